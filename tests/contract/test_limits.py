"""Each limit, at its edge and one past it."""

import json
import socket

import pytest

from tests.support.client import batch, hit, ok, pony, problem

NOTE = {"type": "note", "note": "Rain."}
BILLION, MEBIBYTE = 10**9, 2**20


def roll(expression, **more):
    return {"type": "roll", "expression": expression, **more}


def adjust(value):
    return {"type": "rim.adjust", "character": "rosie", "field": "mind", "value": value, "note": "Wiser."}


EDGES = {
    "name": (200, lambda size: pony("🐴" * size)),
    "by": (200, lambda size: NOTE | {"by": "x" * size}),
    "note": (10_000, lambda size: NOTE | {"note": "é" * size}),
    "expression": (500, lambda size: roll("d6".ljust(size))),
    "amount": (BILLION, lambda size: hit("rosie", amount=size)),
    "value": (BILLION, adjust),
    "targets": (200, lambda size: hit(*(f"guard-{number}" for number in range(size)))),
    "commands": (200, lambda size: batch([NOTE] * size)),
    "edits": (200, lambda size: {"type": "retcon", "edits": [{"insert_after": 2, "command": NOTE}] * size}),
    "dice.roll": (1000, lambda size: roll("1000d6", dice={"roll": [1] * size})),
}


@pytest.mark.parametrize("field", EDGES)
def test_a_field_takes_its_limit_and_names_it_beyond(gm, refused, field):
    most, command = EDGES[field]
    if field == "targets":
        gm.play(batch(pony(f"Guard {number}") for number in range(most)))
    [fault] = refused("POST", "/commands", json=command(most + 1))["errors"]
    assert fault["field"] == field
    assert f"{most:,}" in fault["detail"]
    assert gm.play(command(most))["entries"]


@pytest.mark.parametrize(
    ("most", "too_much"),
    [
        (roll("1000d6"), roll("500d6+501d6")),
        (roll("1000d2!", dice={"roll": [1] * 1000}), roll("1000d2!", dice={"roll": [2] + [1] * 999})),
        (roll("d1000000000"), roll("d1000000001")),
        (roll("1d1*1000000000"), roll("2d1*1000000000")),
    ],
    ids=["dice", "explosions", "sides", "total"],
)
def test_a_roll_has_limits(gm, refused, most, too_much):
    assert "1,000" in refused("POST", "/commands", json=too_much)["detail"]
    assert gm.play(most)["entries"][0]["rolls"]


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["with a length", "chunked"])
def test_a_body_takes_a_mebibyte(gm, refused, framed):
    body = json.dumps(NOTE).encode().ljust(MEBIBYTE)
    assert refused("POST", "/commands", content=framed(body + b" "))["status"] == 413
    assert ok(gm.request("POST", "/commands", content=framed(body)))["version"] == 3


@pytest.mark.parametrize(("length", "status"), [(4 * 2**30, b"422"), (4 * 2**30 + 1, b"413")])
def test_an_import_past_four_gibibytes_is_refused_unread(server, length, status):
    head = f"POST /v1/imports HTTP/1.1\r\nHost: retcon\r\nAuthorization: Bearer {server.admin.token}\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(f"{head}Content-Length: {length}\r\n\r\nNot an export.\n".encode())
        assert connection.recv(1000).split()[1] == status


def test_a_campaign_takes_5000_characters_and_still_suggests_a_name(gm):
    for first in range(1, 5000, 200):
        gm.play(batch(pony(f"Guard {number}") for number in range(first, min(first + 200, 5000))))
    assert problem(gm.post(pony("One more"))) == (409, "too_many_characters")
    assert gm.post(hit("Gaurd 4321")).json()["matches"][0] == "guard-4321"


def test_a_retcon_decides_at_most_10000_entries_again(gm):
    gm.play(NOTE, NOTE, *[batch([NOTE] * 200)] * 50)
    too_far, furthest = ({"type": "retcon", "edits": [{"strike": number}]} for number in (3, 4))
    assert "10,000" in gm.post(too_far).json()["detail"]
    assert len(gm.play(furthest)["entries"]) == 1 + 10_000


def test_a_player_or_viewer_is_slowed_down_and_nobody_else(deployment):
    with deployment.serve(seat_rate=2) as server:
        gm = server.campaign()
        for seat in (gm.seat("player"), gm.seat("viewer")):
            answers = [seat.get() for _ in range(30)]
            assert [answer.status_code for answer in answers[:2]] == [200, 200]
            slowed = next(answer for answer in answers if answer.is_error)
            assert (problem(slowed), slowed.headers["retry-after"]) == ((429, "rate_limited"), "1")
        assert all(gm.get().is_success for _ in range(30))
