"""The client against real servers, blocking and under asyncio."""

import asyncio
import inspect
import os
from contextlib import closing
from itertools import islice
from threading import Timer

import httpx
import pytest

import retcon
from retcon.domain.rulesets.rim.commands import AddCharacter, Damage
from retcon.domain.rulesets.rim.sheet import RimSheet
from retcon.domain.rulesets.shared.pools import DamageTaken
from retcon.domain.timeline.commands import Amend, Retcon
from retcon.service.application.samples import all_samples
from tests.faults.relay import HTTP_ANSWER, Relay
from tests.support.client import batch, hit, pony
from tests.support.postgres import free_port
from tests.support.receivers import Receiver
from tests.support.server import Deployment

NOTE = {"type": "note", "note": "Line\u2028and line."}


class Awaited:
    """An async client that a test calls as it would a blocking one."""

    def __init__(self, client, runner):
        self._client, self._runner = client, runner

    def __getattr__(self, name):
        def call(*arguments, **keywords):
            result = getattr(self._client, name)(*arguments, **keywords)
            return self._each(result) if inspect.isasyncgen(result) else self._runner.run(result)

        return call

    def _each(self, items):
        async def step():
            return await anext(items, None)

        return iter(lambda: self._runner.run(step()), None)


@pytest.fixture(params=["blocking", "asyncio"])
def connect(request):
    with asyncio.Runner() as runner:

        def connected(url, token, **options):
            if request.param == "blocking":
                request.addfinalizer((client := retcon.Client(url, token, **options)).close)
                return client
            clients.append(client := retcon.AsyncClient(url, token, **options))
            return Awaited(client, runner)

        clients = []
        yield connected
        for client in clients:
            runner.run(client.aclose())


@pytest.fixture
def gm(sqlite_server):
    return sqlite_server.campaign()


@pytest.fixture
def client(connect, sqlite_server, gm):
    return connect(sqlite_server.url, f" {gm.token}\r\n")


def test_typed_commands_give_typed_answers(client):
    client.send(AddCharacter(name="AC/DC ..", max_fortitude=20, hidden=True))
    [event] = client.send(Damage(targets=["ac-dc"], to="fortitude", amount=7)).entries[0].events
    assert (type(event), event.after) == (DamageTaken, 13)
    client.send(Retcon(edits=[Amend(amend=2, command=AddCharacter(name="AC/DC ..", max_fortitude=30))]))
    sheet = client.sheet("AC/DC ..")
    assert (type(sheet), sheet.fortitude.current, sheet.hidden) == (RimSheet, 23, True)
    assert client.table(at=2).characters[0].fortitude.current == 20
    assert [item.after for item in client.history("ac-dc", "fortitude", status="live")][-1] == 23


def test_a_refusal_is_raised_with_its_code_and_facts(client):
    for command, more, code, fact in [
        ({"type": "roll", "expression": "d6", "dice": {}}, {}, "dice_needed", ("die", "d6")),
        (NOTE, {"if_match": 0}, "version_mismatch", ("version", 1)),
        ({"type": "nope"}, {}, "invalid_request", ("status", 422)),
    ]:
        with pytest.raises(retcon.Refusal) as refused:
            client.send(command, **more)
        assert (refused.value.code, refused.value.facts[fact[0]]) == (code, fact[1])


def test_pages_are_turned_in_either_order(client, gm):
    gm.play(*[batch([NOTE] * 150)] * 2)
    assert [entry.number for entry in client.entries()] == list(range(1, 302))
    assert [entry.number for entry in client.entries(order="desc", limit=205)] == list(range(301, 96, -1))


def test_a_command_whose_answer_is_lost_counts_once(connect, sqlite_server, gm):
    gm.play(pony("Rosie"))
    with Relay("127.0.0.1", sqlite_server.port) as relay:
        relay.lose_answer("rim.damage", HTTP_ANSWER)
        assert connect(f"http://127.0.0.1:{relay.port}", gm.token).send(hit("Rosie")).version == 3
        assert relay.trap is None
        relay.lose_answer("rim.damage", HTTP_ANSWER, stay_down=True)
        with pytest.raises(retcon.Unreachable) as unknown:
            connect(f"http://127.0.0.1:{relay.port}", gm.token, patience=0.5).send(hit("Rosie"))
    assert connect(sqlite_server.url, gm.token).send(hit("Rosie"), key=unknown.value.key).version == 4
    assert gm.read()["version"] == 4


def failing_after(server, *statuses):
    """The server gets every request, and its first answers are replaced by these."""
    left = list(statuses)

    def answer(request):
        response = server.http.send(request)
        return httpx.Response(left.pop(0)) if left else response

    return {"transport": httpx.MockTransport(answer)}


def test_a_server_that_fails_has_refused_nothing(sqlite_server, gm):
    with retcon.Client(sqlite_server.url, gm.token, **failing_after(sqlite_server, 500, 500, 500, 524)) as client:
        with pytest.raises(retcon.Unreachable) as unknown:
            client.send(NOTE)
        assert client.send(NOTE, key=unknown.value.key).version == gm.read()["version"] == 2


def test_a_deletion_whose_answer_is_lost_succeeds(sqlite_server, gm):
    path = f"seats/{gm.seat().seat_id}"
    with retcon.Client(sqlite_server.url, gm.token, **failing_after(sqlite_server, 504)) as client:
        assert client.request("DELETE", path) is None
        with pytest.raises(retcon.Refusal):
            client.request("DELETE", path)


def test_a_seat_over_its_rate_waits_as_it_is_told(connect, tmp_path):
    with Deployment(tmp_path).serve(seat_rate=1) as server:
        player = connect(server.url, server.campaign().seat().token)
        assert [player.send(NOTE).version for _ in range(4)] == [2, 3, 4, 5]
        assert 1 <= server.log.count('"status": 429') <= 3


def test_following_resumes_with_no_gap_or_repeat_until_the_seat_is_revoked(connect, sqlite_server, gm):
    viewer = gm.seat("viewer")
    with Relay("127.0.0.1", sqlite_server.port) as relay:
        frames, seen = connect(f"http://127.0.0.1:{relay.port}", viewer.token).follow(after=1), []
        for _ in range(3):
            gm.play(NOTE, NOTE | {"secret": True}, NOTE)
            seen += islice(frames, 2)
            relay.cut()
        assert [(it.number, it.entry.text) for it in seen] == [(n, NOTE["note"]) for n in (2, 4, 5, 7, 8, 10)]
        gm.request("DELETE", f"/seats/{viewer.seat_id}")
        with pytest.raises(retcon.Refusal, match="valid token"):
            next(frames)


@pytest.mark.parametrize("role", ["gm", "viewer"])
@pytest.mark.parametrize(("ruleset", "sample"), all_samples(), ids=lambda it: getattr(it, "name", it))
def test_the_mirror_is_what_a_fresh_read_gives_after_each_command(sqlite_server, ruleset, sample, role, request):
    def shown(table):
        return table.model_dump(mode="json", exclude={"version", "hash"})

    seat = (gm := sqlite_server.campaign(ruleset, sample.settings)).seat(role)
    # Ends the wait for a frame that never comes.
    (watchdog := Timer(60, gm.request, ["DELETE", f"/seats/{seat.seat_id}"])).start()
    request.addfinalizer(watchdog.cancel)
    with retcon.Client(sqlite_server.url, seat.token) as client, closing(client.mirror()) as tables:
        table = next(tables)
        for command in sample.play + sample.examples:
            version, fresh = gm.play(command)["version"], shown(client.table())
            while table.version < version and shown(table) != fresh:
                table = next(tables)
            assert shown(table) == fresh, command


def test_the_mirror_follows_its_seat(connect, sqlite_server, gm):
    gm.play(pony("Lurker") | {"hidden": True})
    seat = gm.seat("viewer")
    tables = connect(sqlite_server.url, seat.token).mirror()
    assert next(tables).characters == []
    gm.request("PATCH", f"/seats/{seat.seat_id}", json={"role": "gm"})
    assert [sheet.name for sheet in next(tables).characters] == ["Lurker"]


def test_an_export_is_imported_once_though_the_answer_is_lost(connect, sqlite_server, client, gm, tmp_path):
    gm.play(pony("Rosie"))
    (file := tmp_path / "export.jsonl").write_bytes(b"".join(client.export()))
    with Relay("127.0.0.1", sqlite_server.port) as relay, file.open("rb") as opened:
        relay.lose_answer("/v1/imports", HTTP_ANSWER)
        admin = connect(f"http://127.0.0.1:{relay.port}", sqlite_server.admin.token)
        copy = admin.import_campaign(opened, name=gm.id)
        assert [it["id"] for it in admin.items("/v1/campaigns") if it["name"] == gm.id] == [copy.id]
    assert (relay.trap, copy.hash) == (None, gm.read()["hash"])


def test_a_mistyped_address_fails_at_once(connect, gm):
    with pytest.raises(ValueError, match="Check the URL"):
        connect(f"127.0.0.1:{free_port()}", gm.token).table()


@pytest.fixture
def proxy(monkeypatch):
    for name in [each for each in os.environ if each.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with Receiver() as proxy:
        yield proxy


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks4"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_this_machine_is_reached_without_the_environments_proxy(
    connect, sqlite_server, gm, proxy, monkeypatch, scheme, host
):
    monkeypatch.setenv("ALL_PROXY", proxy.origin.replace("http", scheme))
    assert connect(f"http://{host}:{sqlite_server.port}", gm.token, patience=0).send(NOTE).version == 2
    assert proxy.attempts == []


def test_another_machine_is_reached_through_it(connect, gm, proxy, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", proxy.origin)
    proxy.headers, proxy.content = {"Content-Type": "application/json"}, b"{}"
    assert connect("http://table.invalid", gm.token).request("POST", "/v1/campaigns", {}) == {}
    assert proxy.attempts[0].path == "http://table.invalid/v1/campaigns"

    monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{free_port()}")
    with pytest.raises(retcon.Unreachable):
        connect("http://table.invalid", gm.token, patience=0).table()
    monkeypatch.setenv("ALL_PROXY", "socks4://sam:hunter2@127.0.0.1:1")
    with pytest.raises(OSError, match="ALL_PROXY") as raised:
        connect("http://table.invalid", gm.token)
    assert "hunter2" not in str(raised.value)


def test_pasted_text_is_sent_as_it_is(client):
    client.request("POST", "library", "name,max_fortitude\nÉowyn,7\n")
    assert client.request("GET", "library/eowyn")["name"] == "Éowyn"
