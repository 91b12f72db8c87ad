"""A sheet's `totals` are what its rolls would use, wherever the sheet is read."""

import json

import pytest

from tests.support.client import UNDO, batch, ok

SHIELD = {"type": "custom.set_condition", "character": "Ash", "condition": "shielded"}
CURSE = SHIELD | {"condition": "cursed", "source": "Hag", "modifiers": {"ac": "-source.level"}}


@pytest.fixture
def gm(server):
    gm = server.campaign("custom", {"preset": "fifth"})
    ash = {"name": "Ash", "stats": {"ac": 15, "dex": 14}, "modifiers": {"stealth": "2 * proficiency"}}
    for sheet in (ash, {"name": "Hag", "kind": "npc", "stats": {"level": 3}}):
        gm.play({"type": "custom.add_character", "pools": {"hp": 20}} | sheet)
    return gm


def of_ash(sheets):
    return next(sheet["totals"] for sheet in sheets if sheet["id"] == "ash")


def adjust(character, field, value):
    return {"type": "custom.adjust", "character": character, "field": field, "value": value, "note": "Mended."}


def test_every_reader_gets_the_armor_class_that_an_attack_meets(gm, server):
    sam = gm.seat("player", "Ash")
    with sam.stream(after=3) as stream:
        answer = gm.play(SHIELD)
        [frame] = stream.take(1)
    [(stored,)] = server.deployment.sql(f"SELECT sheet FROM sheets WHERE campaign_id = '{gm.id}' AND id = 'ash'")
    read = [
        answer["characters"],
        frame["characters"],
        sam.read()["characters"],
        [gm.sheet("ash")],
        [json.loads(stored)],
    ]
    assert [of_ash(sheets)["ac"] for sheets in read] == [20] * 5
    attack = {"type": "custom.act", "character": "Hag", "action": "unarmed strike", "targets": ["Ash"]}
    assert "against Ash's 20" in gm.play(attack)["entries"][0]["text"]
    assert (gm.sheet("ash", at=3)["totals"]["ac"], gm.sheet("ash")["stats"]["ac"]) == (15, 15)
    assert "totals" not in sam.sheet("hag")


def test_totals_have_every_stat_and_follow_an_undo_and_a_retcon(gm):
    totals = of_ash(gm.play(SHIELD | {"condition": "grappled"})["characters"])
    assert (totals.keys(), totals["speed"], totals["stealth"]) == (gm.read()["settings"]["stats"].keys(), 0, 6)
    assert of_ash(gm.play(UNDO)["characters"])["speed"] == 30
    mended = gm.play({"type": "retcon", "edits": [{"amend": 2, "set": {"stats": {"dex": 18}}}]})
    assert of_ash(mended["characters"])["stealth"] == 8
    assert [change["field"] for change in mended["changes"]] == ["stats.dex"]


@pytest.mark.parametrize("bystanders", [1, 40])
def test_a_sheet_is_sent_again_when_only_its_totals_change(gm, bystanders):
    gm.play(
        CURSE,
        batch({"type": "custom.add_character", "name": f"Rat {n}", "pools": {"hp": 1}} for n in range(bystanders)),
    )
    assert of_ash(gm.play(adjust("Hag", "level", 5))["characters"])["ac"] == 10
    harder = {"type": "change_settings", "settings": {"extend": {"stats": {"proficiency": "1 + 2 * level"}}}}
    first, again = (gm.play(harder, key="once") for _ in range(2))
    assert of_ash(first["characters"])["stealth"] == of_ash(again["characters"])["stealth"] == 8
    assert gm.read("/verify")["ok"]


def test_a_player_gets_no_total_that_has_an_npcs_number_in_it(gm):
    sam = gm.seat("player", "Ash")
    with sam.stream(after=3) as stream:
        gm.play(CURSE)
        [frame] = stream.take(1)
    for sheet in (sam.sheet("ash"), *frame["characters"]):
        assert "ac" not in sheet["totals"]
        assert (sheet["totals"]["speed"], sheet.get("borrowed_totals")) == (30, None)


def test_a_sheet_that_was_read_makes_a_template_and_totals_cannot_be_adjusted(gm):
    assert ok(gm.request("POST", "/library", json=gm.sheet("ash")))["notes"] == []
    assert gm.post(adjust("Ash", "totals.ac", 30)).json()["code"] == "not_adjustable"
