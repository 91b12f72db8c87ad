"""A game that is data, played and edited with no code of its own in the console."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.console.test_play import last_command, say
from tests.service.console.window import PHONE, on_both
from tests.support.client import batch

BRAND = {"name": "Brand", "like": "attack", "bonus": 5, "damage": "1d8+3[slashing]+1d6[fire]"}
GUST = {"name": "Gust", "like": "save", "ability": "dex", "dc": 13, "damage": "2d6[cold]", "on_success": "half"}
BITE = {"name": "Bite", "like": "attack", "bonus": 4, "damage": "1d6[piercing]"}


def character(name, hp, *actions, **more):
    return {"type": "custom.add_character", "name": name, "pools": {"hp": hp}, "actions": actions, **more}


@pytest.fixture
def fen(server):
    """The GM of Ash against the Hag and a Toad."""
    gm = server.campaign("custom", {"preset": "fifth"})
    monsters = [character(name, 40, BITE, kind="npc", stats={"ac": 14}) for name in ("Hag", "Toad")]
    gm.play(batch([character("Ash", 30, BRAND, GUST), *monsters]))
    return gm


@on_both
def test_a_player_rolls_to_hit_hears_that_it_hit_and_rolls_damage(fen, window):
    player = window(fen.seat("player", "ash"), PHONE)
    player.expect_failed_requests(409)
    player.press("Brand")
    player.press("Target Hag")
    player.field("Advantage").check()
    player.field("Physical dice").check()
    player.press("Confirm")
    player.throw("Attack", "3 15")
    expect(player.dialog.locator(".outcome")).to_contain_text("Hit")
    # Giving up now does not buy another roll to hit.
    player.press("Cancel", player.dialog)
    player.press("Confirm")
    player.throw("Damage", "6 4")
    expect(player.dialog).to_have_count(0)
    assert fen.sheet("hag")["pools"]["hp"]["current"] == 27


def test_a_card_and_a_sheet_show_the_armor_class_that_an_attack_meets(fen, window):
    player = window(fen.seat("player", "ash"), PHONE)
    expect(player.card("Ash")).to_contain_text(re.compile(r"AC\s*10.*Speed\s*30"))
    fen.play(
        *({"type": "custom.set_condition", "character": "Ash", "condition": it} for it in ("shielded", "grappled"))
    )
    expect(player.card("Ash")).to_contain_text(re.compile(r"AC\s*15.*Speed\s*0"))
    player.press("Ash", player.card("Ash"))
    expect(player.dialog).to_contain_text(re.compile(r"AC\s*10 \(now 15\).*Totals\s*Proficiency\s*2"))
    gm = window(fen)
    gm.press("Ash")
    expect(gm.dialog).to_contain_text("(now 0)")


def test_each_target_of_an_area_has_a_save_of_its_own(fen, window):
    gm = window(fen)
    gm.expect_failed_requests(409)
    gm.page.get_by_label("Physical dice").check()
    say(gm, "ash gust hag toad")
    for roll, faces in {"Save, Hag": "19", "Damage": "4 4", "Save, Toad": "2"}.items():
        gm.throw(roll, faces)
    expect(gm.level("Hag", "HP")).to_have_text("36")
    expect(gm.level("Toad", "HP")).to_have_text("32")


def test_the_line_knows_actions_options_and_saves(fen, window):
    gm = window(fen)
    say(gm, "ash brand hag adv")
    expect(gm.entry(5)).to_be_visible()
    assert {"action": "Brand", "targets": ["hag"], "with": {"advantage": 1}}.items() <= last_command(fen).items()
    say(gm, "toad dex save")
    gm.field("Against").fill("12")
    gm.page.keyboard.press("Enter")
    expect(gm.entry(6)).to_be_visible()
    assert {"character": "toad", "check": "dex_save", "against": 12}.items() <= last_command(fen).items()


def test_the_line_is_not_misled_by_what_a_stat_block_brings(fen, window):
    gaff = BITE | {"name": "Gaff", "choices": {"with_advantage": {"damage": "2d6[piercing]"}}}
    defences = [{"resistant": ["slashing"], "unless": ["magical"]}]
    fen.play(character("Goblin", 20, gaff, kind="npc", defences=defences, count=2))
    gm = window(fen)
    say(gm, "gob 1 gaff ash adv")
    expect(gm.entry(7)).to_be_visible()
    assert last_command(fen)["with"] == {"advantage": 1}
    gm.page.get_by_role("combobox").fill("gob 2 -8 slashing magical")
    expect(gm.page.get_by_role("option")).to_have_text(["Harm Goblin 2: 8, Slashing, Magical"])
    gm.page.keyboard.press("Enter")
    expect(gm.level("Goblin 2", "HP")).to_have_text("12")


def test_ending_a_turn_warns_of_a_death_save_until_it_is_rolled(fen, window):
    fen.play({"type": "custom.damage", "targets": ["ash"], "amount": 30})
    fen.play({"type": "custom.start_encounter", "order": ["ash", "hag"]})
    player = window(fen.seat("player", "ash"))
    player.expect_failed_requests(403)  # A preview would read the next NPC's sheet.
    player.press("End turn")
    expect(player.dialog).to_contain_text("Ash has not rolled this turn's Death save.")
    fen.play({"type": "custom.check", "character": "ash", "check": "death_save", "dice": {"save": [12]}})
    player.press("End turn", player.dialog)
    expect(player.card("Hag")).to_contain_text("Their turn")


def test_actions_items_and_traits_are_edited_on_the_sheet(fen, window):
    gm = window(fen)
    gm.press("Ash")
    gm.press("Edit Actions")
    gm.dialog.get_by_role("button", name="Add", exact=True).last.click()
    new = gm.dialog.locator(".item").last
    for label, value in {"Name": "Sling", "Bonus": "4", "Damage": "1d4[bludgeoning]"}.items():
        new.get_by_label(label, exact=True).fill(value)
    gm.submit()
    expect(gm.dialog).to_contain_text("SlingAttack, Bonus 4, Damage 1d4[bludgeoning]")

    for field, name, value in [
        ("Items", "Arrows", "20"),
        ("Modifiers", "save.advantage", "1"),
        ("Text", "Bond", "Hag"),
    ]:
        gm.press(f"Edit {field}")
        gm.press("Add", gm.dialog)
        gm.field("Name").fill(name)
        gm.field("Value").fill(value)
        gm.submit()
        expect(gm.dialog.get_by_role("heading")).to_have_text("Ash")
    sheet = fen.sheet("ash")
    assert sheet["actions"][:2] == fen.sheet("ash", at=4)["actions"]
    assert [sheet[it] for it in ("items", "modifiers", "text")] == [
        {"arrows": 20},
        {"save.advantage": 1},
        {"bond": "Hag"},
    ]


def test_a_party_and_a_dozen_monsters_fit_one_screen(server, window):
    campaign = server.campaign("custom", {"preset": "fifth"})
    party = [character(name, 30, BRAND, GUST) for name in ("Ash", "Bran", "Mirel", "Tobb")]
    campaign.play(batch([*party, *(character(f"Goblin {it}", 7, BITE, kind="npc") for it in range(1, 13))]))
    gm = window(campaign)
    gm.press("Start encounter")
    gm.submit()
    expect(gm.page.get_by_role("list", name="Turn order").get_by_role("listitem")).to_have_count(16)
    campaign.post({"type": "custom.go_to_turn", "character": "goblin-3"})
    expect(gm.card("Goblin 3")).to_contain_text("Their turn")
    for name in ("Ash", "Goblin 12"):
        expect(gm.card(name)).to_be_in_viewport(ratio=0.99)
