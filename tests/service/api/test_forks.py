"""A fork holds the story up to its entry, and keeps the secrets that its source has now."""

import json

import pytest

from tests.service.api.test_lasting_secrets import NOTE, all_that_a_viewer_reads, remove, retcon
from tests.support.client import REDO, UNDO, hit, pony, problem

HIDE = {"type": "set_hidden", "character": "grendel", "hidden": True}


@pytest.fixture
def gm(gm):
    """Grendel joins at 5 in plain sight, and is hit at 6."""
    gm.play({"type": "start_session"}, {"type": "start_scene"}, pony("Rosie"), pony("Grendel"), hit("grendel"))
    return gm


def forked(gm, at=None):
    return gm.created("/forks", json={"name": "Fork", "at": at})


def fortitudes(client):
    return {sheet["id"]: sheet.get("fortitude", {}).get("current") for sheet in client.read()["characters"]}


@pytest.mark.parametrize(
    "later",
    [[HIDE], [HIDE, remove("grendel")], [retcon({"amend": 5, "command": pony("Grendel", hidden=True)})]],
    ids=["hidden", "hidden and removed", "retconned"],
)
def test_whoever_was_hidden_later_is_hidden_in_the_fork_and_its_copies(server, gm, later):
    gm.play(*later)
    fork = forked(gm, 6)
    assert (fortitudes(fork), fork.read(at=6)["hash"]) == ({"rosie": 21, "grendel": 20}, gm.read(at=6)["hash"])
    for each in (
        forked(fork, 5),
        forked(fork),
        server.admin.created("/v1/imports", content=fork.get("/export").content),
        fork,
    ):
        assert "grendel" not in all_that_a_viewer_reads(each)
        assert each.read("/verify")["ok"]


def test_only_the_gms_word_reveals_them(gm):
    gm.play(HIDE)
    fork = forked(gm, 6)
    viewer = fork.seat("viewer")
    with viewer.stream(after=0) as stream:
        fork.play(UNDO)
        assert fortitudes(fork)["grendel"] == 21  # The undo takes back play, as it would have in the source.
        fork.play(REDO, retcon({"amend": 6, "command": hit("grendel", amount=2)}), UNDO, {"type": "rewind", "to": 5})
        fork.play(UNDO, {"type": "rewind", "to": 4}, UNDO)
        assert "grendel" not in json.dumps(list(stream.until(fork.play(hit("rosie"))["version"]))).lower()
    assert "grendel" not in all_that_a_viewer_reads(fork)
    fork.play(HIDE | {"hidden": False}, hit("rosie"), UNDO)
    assert fortitudes(viewer) == {"rosie": 20, "grendel": 20}
    assert fork.read("/verify")["ok"]


def test_one_who_was_gone_by_then_keeps_the_secret_that_a_retcon_gave_it(gm):
    gm.play(remove("grendel"), retcon({"amend": 5, "command": pony("Grendel", hidden=True)}))
    assert "grendel" not in all_that_a_viewer_reads(forked(gm, 7))


def test_one_who_was_revealed_later_is_still_hidden_and_a_newcomer_is_not_taken_for_another(gm):
    gm.play(HIDE, HIDE | {"hidden": False}, remove("rosie"), pony("Rosie", hidden=True))
    assert fortitudes(forked(gm, 7).seat("viewer")) == {"rosie": 21}
    assert forked(gm, 6).read()["version"] == 6


def test_one_who_became_an_npc_loses_its_numbers(gm):
    gm.play({"type": "rim.adjust", "character": "grendel", "field": "kind", "value": "npc", "note": "Turned"})
    fork = forked(gm, 6)
    viewer = fork.seat("viewer")
    fork.play(UNDO)
    assert (fortitudes(viewer), "down to 20" in json.dumps(viewer.all())) == ({"rosie": 21, "grendel": None}, False)


def test_a_note_that_was_made_secret_later_is_secret(gm):
    gm.play(NOTE, hit("rosie"), retcon({"amend": 7, "command": NOTE | {"secret": True}}))
    fork = forked(gm, 8)
    fork.play(retcon({"strike": 6}), UNDO, UNDO)
    assert "mayor" in json.dumps(fork.all())
    for each in (forked(fork, 7), fork):
        assert "mayor" not in json.dumps(each.seat("viewer").all())


def test_a_fork_inside_a_retcon_holds_no_play_from_after_it(gm):
    gm.play(hit("rosie", amount=2), {"type": "note", "note": "The twist"}, pony("Latecomer"))
    entries = gm.play(retcon({"amend": 6, "command": hit("grendel", amount=5)}))["entries"]
    fork = forked(gm, next(each["number"] for each in entries if each.get("replaces") == 7))
    assert fortitudes(fork) == {"rosie": 19, "grendel": 16}
    assert [(each["number"], each["status"]) for each in fork.all()] == [(number, "live") for number in range(1, 8)]
    assert not any(word in fork.get("/export").text for word in ("twist", "Latecomer"))
    assert problem(fork.post(REDO))[0] == 409
    fork.play(retcon({"amend": 6, "command": hit("grendel", amount=6)}), UNDO, UNDO)
    assert (fortitudes(fork), fork.read("/verify")["ok"]) == ({"rosie": 21, "grendel": 16}, True)
