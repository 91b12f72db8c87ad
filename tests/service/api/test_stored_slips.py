"""A campaign that release 0.2.0 stored, with all that it took and today's rules refuse or decide otherwise."""

import gzip

import pytest

from tests.fixtures import HERE
from tests.support.client import problem


@pytest.fixture
def gm(server):
    return server.admin.created("/v1/imports", content=gzip.decompress((HERE / "slips.format-2.jsonl.gz").read_bytes()))


def test_its_past_is_decided_again_as_it_was_played_however_often(gm):
    texts = [entry["text"] for entry in gm.all(story=True)]
    for speed in (25, 20):
        answer = gm.play({"type": "retcon", "edits": [{"amend": 2, "set": {"stats": {"speed": speed}}}]})
        assert (answer["conflicts"], answer["unneeded"]) == ([], [])
        assert [change["field"] for change in answer["changes"]] == ["stats.speed"]
        assert [entry["text"] for entry in gm.all(story=True)] == texts


def test_its_sheets_and_its_game_can_be_changed_without_mending_what_they_hold(gm):
    axe = {"name": "Axe", "like": "attack", "damage": "1d12[slashing]"}
    gm.play({"type": "custom.adjust", "character": "Ash", "field": "actions", "add": axe, "note": "Found."})
    gm.play({"type": "change_settings", "settings": {"extend": {"damage_types": ["iron"]}}})
    assert gm.read("/verify")["ok"]


def test_its_new_input_gets_todays_rules(gm):
    retyped = {"type": "retcon", "edits": [{"amend": 5, "set": {"amount": "20[blunt]"}}]}
    assert problem(gm.post(retyped)) == (422, "invalid_request")
    assert problem(gm.post({"type": "custom.damage", "targets": ["Orc"], "amount": "30[sneak]"}))[0] == 422
    assert problem(gm.post({"type": "custom.check", "character": "Imp", "check": "dex_save"})) == (409, "out_of_play")
    ones = {"type": "custom.check", "character": "Ash", "check": "ones", "dice": {"ones": [1, 6, 1]}}
    assert gm.play(ones)["entries"][0]["text"].endswith("Fine.")
