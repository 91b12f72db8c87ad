"""Input that would give another number than its sender meant is understood, told of, or refused."""

from fractions import Fraction

import pytest

from retcon.domain.rulesets.custom.commands import Gain, JoinEncounter, RollInitiative, StartEncounter, Write
from retcon.domain.rulesets.custom.presets import preset
from tests.domain.rulesets.custom.cast import act, check, condition, has, hero, hit, hp, odds, outcomes, playing
from tests.support.table import MemoryTable, player

pytestmark = pytest.mark.must_hold

SWORD = {"name": "Sword", "like": "attack", "bonus": "str_mod + proficiency", "damage": "1d8+3[slashing]"}
DARTS = {"name": "Darts", "like": "damage", "damage": "1d4+1[force]"}
BLAST = {"name": "Blast", "like": "save", "ability": "dex", "dc": 13, "damage": "2d6[fire]"}
VENOM = SWORD | {"name": "Venom", "ability": "con", "dc": 12, "condition": "poisoned"}


@pytest.fixture
def settings():
    return {"preset": "fifth"}


@pytest.fixture
def fight(table):
    table.given(
        hero("ash", stats={"str": 16, "wis": 16, "ac": 15}, actions=[SWORD, DARTS, BLAST, VENOM]),
        hero("orc", 30, kind="npc", stats={"ac": 14}),
        hero("imp", 5, kind="npc"),
    )
    return table


def with_action(**action):
    return {"type": "custom.add_character", "name": "Elm", "pools": {"hp": 9}, "actions": [{"name": "It", **action}]}


def test_a_player_adds_a_modifier_to_their_bonus(fight):
    fight.when(act("ash", "sword", "orc", options={"modifier": 2}, attack=[7], damage=[1]), player("ash"))
    assert outcomes(fight) == ["hit"]
    assert "+3 from Str Mod, +2 from Proficiency and a modifier of +2. That is 14 against Orc's 14" in fight.text


def test_a_modifier_to_an_attack_is_not_added_to_the_save_against_its_poison(fight):
    fight.given(act("ash", "venom", "orc", options={"modifier": 5}, attack=[9], damage=[1], save=[11]))
    assert outcomes(fight) == ["hit", "failure"]
    fight.given(act("ash", "blast", "orc", options={"modifier": 2}, save=[11]))
    assert outcomes(fight) == ["success"]


@pytest.mark.parametrize("name", ["fifth", "degrees", "forged", "percentile"])
def test_every_check_of_a_preset_and_every_action_that_opens_with_one_takes_a_modifier(name):
    game = MemoryTable("custom", {"preset": name}).campaign.settings
    rolling = [it for it in preset(name)["actions"] if any(step.check for step in game.action(it).rule.steps)]
    assert all("modifier" in filled.options for filled in (*map(game.check, game.checks), *map(game.action, rolling)))


@playing(preset="forged")
def test_in_a_pool_a_modifier_is_dice(table):
    table.given({"type": "custom.add_character", "name": "Wren", "stats": {"prowl": 1}})
    table.when(check("wren", "prowl", options={"modifier": 2}, pool=[1, 2, 6]), player("wren"))
    assert outcomes(table) == ["success"]


@playing(preset="percentile")
def test_in_rolling_under_a_modifier_raises_the_chance(table):
    table.given({"type": "custom.add_character", "name": "Edith", "stats": {"spot": 40}})
    table.when(check("edith", "spot", options={"modifier": 20}, skill=[60]), player("edith"))
    assert "That is 60 against 60: Success." in table.text


@pytest.mark.parametrize(
    ("command", "told"),
    [
        (act("ash", "sword", "orc", options={"bonus": 2}), "For Ash's bonus, 2 replaces the usual 5."),
        (act("ash", "blast", "orc", options={"dc": 9}), "For Ash's dc, 9 replaces the usual 13."),
        (act("ash", "darts", "orc", options={"damage": 3}), "For Ash's damage, 3 replaces the usual 1d4+1[force]."),
        (check("ash", "perception", options={"bonus": 1}), "For Ash's bonus, 1 replaces the usual 3."),
    ],
)
def test_the_text_says_when_the_gm_replaces_a_number(fight, command, told):
    fight.given(command)
    assert told in fight.text


def test_the_text_says_when_the_gm_replaces_a_checks_own_difficulty(fight):
    fight.given(hit("ash", amount=20), check("ash", "death save", against=15))
    assert "For Ash's difficulty, 15 replaces the usual 10." in fight.text


def test_nothing_is_said_to_be_replaced_where_there_was_no_number(fight):
    fight.given(act("ash", "attack", "orc", options={"bonus": 2, "damage": 3, "cover": 2}))
    assert "replaces" not in fight.text


def test_three_darts_at_one_target_hit_three_times(fight):
    fight.when(act("ash", "darts", "Orc", "orc", "ORC", damage=[3]), player("ash"))
    assert hp(fight, "orc") == 30 - 3 * 4


def test_each_of_several_attacks_on_one_target_has_its_own_dice_which_a_retcon_keeps(fight):
    fight.given(act("ash", "sword", "orc", "orc", "orc", **{"attack:orc": [8, 9, 20], "damage:orc": [1, 2, 3]}))
    assert (outcomes(fight), hp(fight, "orc")) == (["miss", "hit", "critical"], 30 - 4 - 8)
    fight.given({"type": "retcon", "edits": [{"amend": 3, "set": {"pools": {"hp": 40}}}]})
    assert (outcomes(fight), hp(fight, "orc")) == (["miss", "hit", "critical"], 40 - 4 - 8)


def test_whatever_else_names_a_character_twice_is_refused(fight):
    fight.when(act("ash", "blast", "Orc", "imp", "orc"))
    fight.then_refused("wrong_targets", "Blast falls on each target once, and Orc is named twice.")
    for command in (hit("Orc", "orc", amount=1), StartEncounter(order=["orc", "ash", "Orc"])):
        fight.when(command)
        fight.then_refused("invalid_request", "'orc' is named twice")


@pytest.mark.parametrize(
    ("command", "meant"),
    [
        (with_action(like="heal", healing="1d8+wis"), "did you mean wis_mod?"),
        (with_action(like="attack", bonus="dex"), "did you mean dex_mod?"),
        (with_action(like="attack", damage="max(1, 1d8 + str)[slashing]"), "did you mean str_mod?"),
        (with_action(like="save", dc="8 + proficiency + target.cha"), "did you mean target.cha_mod?"),
        (with_action(like="feature", steps=[{"heal": "1d10 + con"}]), "did you mean con_mod?"),
        (act("ash", "sword", "orc", options={"extra": "wis"}), "did you mean wis_mod?"),
        (condition("ash", "warded", modifiers={"ac": "wis"}), "did you mean wis_mod?"),
        (with_action(like="damage", damage="2d6[blunt]"), "did you mean bludgeoning?"),
        (with_action(like="attack", damage="1d8[slashing]+1d6[flame]"), "did you mean fire?"),
        (with_action(like="attack", damage="2d6[sneak]"), "as in [sneak acid]"),
        (with_action(like="attack", dc=9, save_damage="2d6[sting]"), "'sting' is not a damage type"),
        (hit("orc", amount="2d6[blunt]"), "did you mean bludgeoning?"),
        (hit("orc", amount="2d6[sneak]"), "'sneak' is not a damage type"),
        (hit("orc", amount="2d6[firee]", damage_type="cold"), "did you mean fire?"),
        (hit("orc", amount="2d6[magical]", damage_type="cold"), "'magical' is not a damage type"),
        (condition("ash", "poisoned", rounds=2, recurring={"damage": "1d4[venom]"}), "did you mean poison?"),
        (
            {"type": "custom.adjust", "character": "ash", "field": "actions", "note": "New."}
            | {"add": {"name": "Cure", "like": "heal", "healing": "1d8+wis"}},
            "did you mean wis_mod?",
        ),
        (
            {"type": "change_settings", "settings": {"extend": {"actions": {"wind": {"steps": [{"heal": "con"}]}}}}},
            "settings.actions.wind.steps.0.heal: 'con' is the whole score",
        ),
    ],
)
def test_a_score_or_a_label_that_is_probably_a_slip_is_refused(fight, command, meant):
    fight.when(command)
    fight.then_refused("invalid_request", meant)


def test_what_only_looks_like_a_slip_is_taken(fight):
    fight.given(
        with_action(like="heal", healing="1d8[holy] + (wis - 10) / 2 + con / 1 if str > 12"),
        condition("ash", "mighty", modifiers={"str": "max(0, 19 - str)"}),
        {"type": "custom.adjust", "character": "orc", "field": "resistant", "add": "slashing", "note": "Tough."},
        act("ash", "sword", "orc", options={"extra": "2d6[sneak]"}, attack=[15], damage=[1, 3, 3]),
    )
    assert hp(fight, "orc") == 30 - 5
    fight.given(hit("orc", amount="2d6[sneak]", damage_type="slashing", dice={"damage": [3, 3]}))
    assert hp(fight, "orc") == 30 - 5 - 3


@playing(
    stats={"str": 10, "str_mod": "(str - 10) / 3"},
    pools={"hp": {"max": "str + 2"}},
    checks={
        "under": {"takes": {"goal": None}, "roll": "d20", "outcomes": [{"success": "total <= goal"}, "failure"]},
        "heave": {"like": "under", "with": {"goal": "str"}},
    },
)
def test_a_game_may_roll_under_a_score(table):
    table.given(hero("ash"), check("ash", "heave", under=[10]))
    assert outcomes(table) == ["success"]


def counting_ones(roll):
    ones = {"roll": roll, "outcomes": [{"glitch": "faces.1 >= 2"}, "fine"]}
    return {"pools": ["hp"], "checks": {"ones": ones}}


@pytest.mark.parametrize(
    ("settings", "faces", "outcome"),
    [
        (counting_ones("2d6!"), [1, 6, 1], "fine"),
        (counting_ones("2d6!!"), [1, 6, 1], "fine"),
        (counting_ones("{d8!, d6!}kh1"), [8, 1, 1], "fine"),
        (counting_ones("{d8!, d6!}kh1"), [1, 1], "glitch"),
        (counting_ones("2d6r1"), [1, 4, 1], "fine"),
        (counting_ones("2d6r1"), [1, 1, 1, 1], "glitch"),
        (counting_ones("3d6kh1"), [1, 1, 5], "glitch"),
    ],
)
def test_faces_counts_one_face_for_each_die(table, faces, outcome):
    table.given(hero("ash"), check("ash", "ones", ones=faces))
    assert outcomes(table) == [outcome]


def test_the_odds_count_faces_the_same_way():
    table = MemoryTable("custom", counting_ones("2d6!"))
    table.given(hero("ash"))
    assert odds(table, check("ash", "ones"))["ash", "glitch"] == Fraction(1, 36)


SOURCED = {
    "pools": ["hp"],
    "actions": {
        "drain": {"steps": [{"damage": 3}, {"heal": 3, "to": "source"}]},
        "mark": {"steps": [{"give": "marked"}]},
    },
    "conditions": {"marked": {"triggers": {"begins": [{"lose": 2, "to": "source"}]}}},
}


@playing(**SOURCED)
def test_the_source_of_an_action_and_of_what_it_gives_is_its_user(table):
    table.given(hero("ash"), hero("orc"), hit("ash", amount=10), act("ash", "drain", "orc"))
    assert hp(table, "ash") == 13
    table.given(act("ash", "mark", "orc"), act("ash", "mark"))
    assert hp(table, "ash") == 9


@playing(**SOURCED)
def test_a_step_for_a_source_that_there_is_not_says_so(table):
    table.given(hero("ash"), condition("ash", "marked"))
    assert "Ash's 'lose' step in Marked does nothing, as no source or attacker was named." in table.text


@pytest.mark.parametrize("step", [{"heal": 1, "to": "source"}, {"heal": "source.level"}])
def test_a_source_is_refused_where_there_never_is_one(table, step):
    table.when({"type": "change_settings", "settings": {"extend": {"triggers": {"turn_end": [step]}}}})
    table.then_refused("invalid_request", "there is no source here")


@pytest.mark.parametrize(
    ("typed", "again", "told"),
    [
        ("Longsword +1", "LONGSWORD  +1", "Longsword +1"),
        ("Healer\u2019s kit", "healer's kit", "Healer's Kit"),
        ("Axe -1", "axe -1", "Axe -1"),
        ("St. Elmo (relic), 2/3", "st. elmo (relic), 2/3", "St. Elmo (Relic), 2/3"),
        ("\N{DRAGON} <egg>", "\N{DRAGON} <EGG>", "\N{DRAGON} <Egg>"),
    ],
)
def test_what_can_name_a_character_can_name_an_item_a_clock_or_a_piece_of_text(table, typed, again, told):
    table.given(hero("ash", items={typed: 1}), Gain(character="ash", thing=again, amount=2))
    assert f"{told} and has 3." in table.text
    table.given({"type": "custom.adjust", "character": "ash", "field": f"items.{typed}", "delta": 1, "note": "Loot."})
    assert list(table.sheet("ash").items.values()) == [4]
    table.given(
        Write(character="ash", field=typed, text="Mine."), Gain(thing=typed, max=4), Gain(thing=again, amount=1)
    )
    assert table.text == f"{told} stands at 1 of 4."


def test_an_action_can_cost_such_an_item_and_give_such_a_condition(table):
    steps = [{"give": "Can\u2019t see", "modifiers": {"attack": -2}}]
    dust = {"name": "Hag\u2019s dust", "like": "feature", "cost": {"items.Hag's dust": 1}, "steps": steps}
    table.given(hero("ash", items={"Hag's dust": 1}, actions=[dust]), act("ash", "hag's dust"))
    assert (table.sheet("ash").items, has(table, "ash", "can't_see")) == ({}, True)
    table.given(condition("ash", "Can't see", active=False), condition("ash", "Can't see", modifiers={"ac": -2}))
    assert table.text == "Ash is now Can't See."


def test_the_dead_make_no_saves(fight):
    fight.given(hit("imp"), act("ash", "blast", "imp", "orc"))
    assert {roll.name for roll in fight.rolls} - {"damage"} == {"save:orc"}
    assert "Imp is Dead, and makes no Dex Save." in fight.text
    fight.when(check("imp", "dex save"))
    fight.then_refused("out_of_play", "Imp is Dead")


def test_the_dead_roll_no_initiative_alone_or_for_their_group(fight):
    fight.given(hit("imp"), StartEncounter(participants=["ash"], groups={"foes": ["imp", "orc"]}))
    assert [roll.name for roll in fight.rolls] == ["initiative:ash", "initiative:orc"]
    fight.given(RollInitiative(), {"type": "custom.leave_encounter", "character": "imp"})
    fight.given(JoinEncounter(character="imp", initiative="roll"))
    assert not fight.rolls
