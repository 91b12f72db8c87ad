"""The command line against a server, with no database of its own."""

import json
import subprocess

import pytest

from tests.contract.samples import demo
from tests.support.server import RETCON, ROOT, Deployment


@pytest.fixture
def remote(sqlite_server, tmp_path):
    def run(token, *arguments, url=sqlite_server.url):
        environment = Deployment(tmp_path / "none").environment(token=token)
        command = [*RETCON, *map(str, arguments), "--url", url]
        return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)

    yield run
    assert not (tmp_path / "none").exists()


def test_it_prints_what_the_database_would_and_keeps_a_seat_s_secrets(sqlite_server, remote, tmp_path):
    gm, player = demo(sqlite_server, "custom")
    for arguments in (["log", gm.id, "--character", "wick", "--limit", 3], ["report", gm.id], ["export", gm.id]):
        assert remote(gm.token, *arguments).stdout == sqlite_server.deployment.cli(*arguments, check=True).stdout
    seen = remote(player.token, "log", "thistledown", "--after", 0).stdout
    assert ("its chimney is smoking" in seen, "The wight is the potter" in seen) == (True, False)

    remote(gm.token, "export", gm.id, "-o", file := tmp_path / "export.jsonl")
    copy = json.loads(remote(sqlite_server.admin.token, "import", file, "--json").stdout)
    assert copy["hash"] == gm.read()["hash"]
    assert copy["id"] in remote(sqlite_server.admin.token, "campaigns").stdout


def test_each_fault_is_one_line(sqlite_server, remote):
    player = sqlite_server.campaign().seat()
    for done, cause in [
        (remote(None, "campaigns"), "Set RETCON_TOKEN"),
        (remote(player.token, "export", player.id), "Only the GM"),
        (remote(player.token, "campaigns", url="127.0.0.1:8000"), "must start with http"),
    ]:
        assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (1, 1, True), done.stderr


def test_the_library_from_the_database_or_from_a_server(sqlite_server, remote, tmp_path):
    gm = sqlite_server.campaign()
    (file := tmp_path / "wolves.csv").write_text("Name,Body,Den\nGrey Wolf,3,Hills\n")

    def local(*arguments):
        return sqlite_server.deployment.cli("library", *arguments, check=True).stdout

    preview = remote(gm.token, "library", "import", gm.id, file, "--dry-run").stdout
    assert (gm.all("/library"), "Would add 1 item, with 1 note" in preview) == ([], True)
    assert local("import", gm.id, file) == preview.replace("Would add", "Added")
    assert "grey-wolf" in remote(gm.token, "library", "list", gm.id).stdout
    assert "grey-wolf" in local("list", gm.id, "WOLF")
    assert json.loads(local("export", gm.id)) == json.loads(remote(gm.token, "library", "export", gm.id).stdout)
