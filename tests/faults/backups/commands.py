"""Runs the commands, and reads what they print."""

import re
from pathlib import Path


def done(deployment, *arguments):
    result = deployment.cli(*arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def refusal(deployment, *arguments):
    result = deployment.cli(*arguments)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def kept_by(printed):
    return Path(re.search("is kept as (.+)", printed)[1])


def lose(deployment):
    if deployment.url:
        deployment.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    else:
        (deployment.folder / "retcon.sqlite").unlink()
