"""Other programs, run from tests."""

import subprocess


def run(*command, **options):
    """What it printed. If it fails, so does the test, showing all of that."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
