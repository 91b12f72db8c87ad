"""The API guide and the bot guide, run as printed."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.contract.document import operations
from tests.support.client import Client, batch, hit
from tests.support.programs import run
from tests.support.server import ROOT, Deployment

API, BOTS = ((ROOT / "docs" / page).read_text("utf-8") for page in ("api.md", "bots.md"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_api_guide_lists_every_route():
    listed = re.findall(r"^\| `([A-Z]+) (\S+)` \|", API.replace("{c}", "/v1/campaigns/{campaign}"), re.MULTILINE)
    assert sorted(listed) == sorted((method, path) for method, path, _ in operations())


def test_the_api_guides_examples_happen_as_shown(sqlite_server):
    def curl(line, **variables):
        ours = {"URL": sqlite_server.url, "no_proxy": "127.0.0.1", **variables}
        return json.loads(run("sh", "-c", line, env=os.environ | ours))

    create, add = re.split(r"\n#.*\n", blocks(API, "sh")[0])
    campaign = curl(create, ADMIN_KEY=sqlite_server.admin.token)
    curl(add, CAMPAIGN=campaign["id"], TOKEN=campaign["gm_token"])
    gm = Client(sqlite_server.http, campaign["gm_token"], campaign["id"])
    command, shown, refusal = map(json.loads, blocks(API, "json"))
    [entry] = gm.play(command)["entries"]
    assert {field: entry[field] for field in entry.keys() - {"at", "played_at", "actor", "hash"}} == shown
    assert gm.post(batch([hit("Rosie", amount=-1)])).json() == refusal


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "bot.py").write_text("\n\n".join(blocks(BOTS, "python")))

    @contextmanager
    def running(url, seat, *arguments):
        environment = os.environ | {"RETCON_URL": url, "RETCON_TOKEN": seat.token}
        with subprocess.Popen([sys.executable, *arguments], cwd=tmp_path, env=environment) as process:
            try:
                yield process
            finally:
                process.kill()

    return running


def reply_to(gm, note):
    with gm.stream(after=gm.play({"type": "note", "note": note})["version"]) as stream:
        return stream.take(1)[0]["entry"]


def test_the_bot_replies_once_through_restarts_of_the_server_and_of_itself(bot, tmp_path):
    deployment = Deployment(tmp_path / "data")
    with deployment.serve() as server:
        gm = server.campaign()
        seat = gm.seat(name="Bot")
        with bot(server.url, seat, "bot.py"):
            first = reply_to(gm, "!roll 2d6+3")
            assert (first["actor"]["name"], first["by"], first["rolls"][0]["expression"]) == ("Bot", "GM", "2d6+3")
            assert "cannot be rolled" in reply_to(gm, "!roll the dice")["text"]
            server.stop()
            with deployment.serve("--port", server.port) as again:
                assert reply_to(gm.on(again), "!roll d8")["rolls"][0]["expression"] == "d8"

    (tmp_path / "bot.bookmark").unlink()
    with deployment.serve() as server, bot(server.url, seat, "bot.py") as process:
        gm = gm.on(server)
        assert reply_to(gm, "!roll d4")["rolls"][0]["expression"] == "d4"
        assert len(gm.all(seat=seat.seat_id)) == 4
        gm.request("DELETE", f"/seats/{seat.seat_id}")
        assert process.wait(30) == 1


def test_the_bot_replies_once_to_a_note_that_was_retconned_before_it_read_it(bot, sqlite_server):
    gm = sqlite_server.campaign()
    seat = gm.seat(name="Bot")
    gm.play({"type": "note", "note": "Dusk."}, {"type": "note", "note": "!roll d6"})
    version = gm.play({"type": "retcon", "edits": [{"strike": 2}]})["version"]
    with gm.stream(after=version) as stream, bot(sqlite_server.url, seat, "bot.py"):
        assert stream.take(1)[0]["entry"]["rolls"][0]["expression"] == "d6"
        assert reply_to(gm, "!roll d4")["rolls"][0]["expression"] == "d4"


def test_a_bookmark_of_another_campaign_is_refused(bot, sqlite_server, capfd):
    first, second = sqlite_server.campaign(), sqlite_server.campaign()
    with bot(sqlite_server.url, first, "bot.py"):
        reply_to(first, "!roll d4")
    with bot(sqlite_server.url, second, "bot.py") as process:
        assert process.wait(30) == 1
    assert "bot.bookmark is not this campaign's bookmark" in capfd.readouterr().err


def test_a_command_waits_for_a_server_that_is_down(bot, tmp_path):
    deployment = Deployment(tmp_path / "data")
    with deployment.serve() as server:
        gm = server.campaign()
    sending = f"import retcon; retcon.Client('{server.url}', '{gm.token}').send({{'type': 'note', 'note': 'Hello?'}})"
    with bot(server.url, gm, "-c", sending) as process, deployment.serve("--port", server.port) as again:
        assert process.wait(60) == 0
        assert len(gm.on(again).all(event="NoteWritten")) == 1
