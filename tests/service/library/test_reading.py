"""Files and pasted text, to the templates that they give."""

import json
import re
import textwrap

import pytest

from retcon import Game
from retcon.domain.base.refusal import Malformed
from retcon.domain.rulesets.registry import RULESETS
from tests.service.library import monsters


def imported(source, ruleset="custom"):
    game = Game(ruleset, {"preset": "fifth"} if ruleset == "custom" else {})
    notes = game.import_library(source if isinstance(source, str | bytes) else json.dumps(source))
    return game, notes


def only(source, ruleset="custom"):
    [template] = imported(source, ruleset)[0].library.values()
    return template


def actions_of(template):
    return {
        each["name"]: {k: v for k, v in each.items() if k not in ("name", "text")}
        for each in template.character["actions"]
    }


def with_action(text, heading="Strike"):
    return monsters.WARDEN_2014.partition("Rusted")[0] + f"Actions\n{heading}. {text}"


def test_a_stat_block_of_2014():
    game, notes = imported(monsters.WARDEN_2014)
    warden = game.library["sluice-warden"]
    assert warden.character["pools"] == {"hp": 68, "legendary_actions": 2}
    assert warden.if_rolled == {"pools": {"hp": "8d10+24"}}
    assert warden.character["stats"] == {
        "str": 19,
        "dex": 8,
        "con": 16,
        "int": 5,
        "wis": 12,
        "cha": 3,
        "ac": 16,
        "speed": 25,
        "proficiency": 3,
        "level": 8,
        "hit_die": 10,
        "con_save": 6,
        "wis_save": 4,
        "perception": 4,
        "sleight_of_hand": -1,
    }
    assert [warden.character[name] for name in ("vulnerable", "resistant", "immune", "defences")] == [
        ["thunder"],
        ["cold"],
        ["charmed", "poison", "poisoned"],
        [{"resistant": ["bludgeoning", "piercing", "slashing"], "unless": ["magical", "adamantine"]}],
    ]
    assert actions_of(warden) == {
        "Stubborn Gears": {"like": "feature", "uses": 2, "per": "long"},
        "Gaff": {"like": "attack", "bonus": 7, "damage": "2d6+4[piercing]+1d4[cold]"}
        | {"choices": {"two_handed": {"damage": "2d8+4[piercing]+1d4[cold]"}}},
        "Thrown Bolt": {"like": "attack", "bonus": 2, "ranged": True, "damage": "1d6-1[bludgeoning]"},
        "Open the Gate": {"like": "save", "ability": "str", "dc": 14, "damage": "4d8[bludgeoning]"}
        | {"on_success": "half", "recharge": 5},
        "Grind": {"like": "save", "ability": "wis", "dc": 13, "condition": "frightened", "rounds": 10}
        | {"save_ends": True, "cost": {"legendary_actions": 2}},
    }
    assert warden.character["text"]["multiattack"] == "The warden swings its gaff twice."
    assert warden.character["text"]["languages"] == "understands the languages of its builder"
    assert all(words in " ".join(notes) for words in ("12 while prone", "Rusted Hinges", "Multiattack"))


def test_a_stat_block_of_2024():
    game, notes = imported(monsters.WARDEN_2024)
    warden = game.library["sluice-warden"]
    assert warden.character["stats"] == only(monsters.WARDEN_2014).character["stats"]
    assert warden.character["modifiers"] == {"initiative": 3}
    assert warden.character["immune"] == ["charmed", "poison", "poisoned"]
    wet = {"damage": "2d6+4[piercing]+1d4[cold]"}
    assert actions_of(warden) == {
        "Gaff": {"like": "attack", "bonus": 7, "damage": "2d6+4[piercing]"}
        | {"choices": {"gaff_wet": wet, "prone": {"condition": "prone"}}},
        "Open the Gate": {"like": "save", "ability": "str", "dc": 14, "damage": "4d8[bludgeoning]", "recharge": 5}
        | {"on_success": "half", "condition": "restrained", "until": "source_turn_end"},
        "Shut the Gate": {"like": "feature", "uses": 1, "per": "long"},
    }
    assert any("choice 'prone' if the target is a Medium or smaller creature" in note for note in notes)


def wrapped(width):
    return lambda text: "\n".join(part for line in text.splitlines() for part in textwrap.wrap(line, width))


AS_PEOPLE_PASTE = {
    **{f"{width} columns": wrapped(width) for width in (28, 33, 40, 47, 61)},
    "minus signs": lambda text: text.replace("-1", "\u22121").replace(" - ", " \u2013 ").replace("5-6", "5\u20146"),
    "curly quotes": lambda text: text.replace("'", "\u2019").replace(" ft", "\u00a0ft"),
    "hyphens": lambda text: text.replace("ludgeoning damage", "ludgeon-\ning damage"),
    "empty lines": lambda text: text.replace("\n", " \r\n\r\n"),
    "markdown": lambda text: "> ## " + text.replace("\n", "\n> ").replace("Gaff.", "***Gaff.***"),
    "a line for each score": lambda text: (
        text.replace(") 8", ")\n8").replace(" DEX ", "\nDEX\n").replace(" Dex", "\nDex")
    ),
    "hit points first": lambda text: re.sub(r"(A\w+ (?:Class )?16.*\n)(.*\n)", r"\2\1", text),
    "a code block": lambda text: f"```text\n{text}```\n",
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("'", "\u2019").encode("cp1252"),
}


@pytest.mark.parametrize("text", [monsters.WARDEN_2014, monsters.WARDEN_2024], ids=["2014", "2024"])
@pytest.mark.parametrize("change", AS_PEOPLE_PASTE)
def test_text_as_people_paste_it_gives_the_same_template(text, change):
    assert only(AS_PEOPLE_PASTE[change](text)) == only(text)


def test_an_imported_attack_can_be_used_at_once():
    game, _ = imported(monsters.WARDEN_2014)
    game.send({"type": "custom.add_character", "from": "sluice-warden", "count": 2})
    act = {"type": "custom.act", "character": "Sluice Warden 1", "action": "gaff", "targets": ["Sluice Warden 2"]}
    game.send(act | {"dice": {"attack": [8]}})
    game.send(act | {"dice": {"attack": [9], "damage": [6, 4, 4]}})
    assert game.sheet("Sluice Warden 2").pool("hp").current == 68 - 7 - 2


HIT = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
ATTACK = {"like": "attack", "bonus": 5}


@pytest.mark.parametrize(
    ("text", "action", "noted"),
    [
        (HIT + "1 piercing damage.", ATTACK | {"damage": "1[piercing]"}, None),
        (
            HIT + "3 (1d6) slashing damage plus 2 (1d4) fire or cold damage (its choice).",
            ATTACK | {"damage": "1d6[slashing]+1d4[fire]", "choices": {"cold": {"damage": "1d6[slashing]+1d4[cold]"}}},
            None,
        ),
        (
            HIT + "3 (1d6) acid damage. The mud dries and deals 7 (2d6) fire damage at dawn.",
            ATTACK | {"damage": "1d6[acid]"},
            "The mud dries",
        ),
        (
            "Each creature within 5 ft. of the warden must succeed on a DC 12 Dexterity saving throw or take 3 (1d6)"
            " fire damage and be knocked prone.",
            {"like": "save", "ability": "dex", "dc": 12, "damage": "1d6[fire]", "condition": "prone"},
            None,
        ),
        (HIT + "22 (Sd8) acid damage.", ATTACK, "Sd8"),
        (HIT + "The target is grappled (escape DC 12).", ATTACK | {"condition": "grappled"}, "escape DC 12"),
        (
            "It must succeed on a DC 12 Dexterity saving throw or take 3 (1d6) fire damage for every 10 feet it slid.",
            {"like": "save", "ability": "dex", "dc": 12},
            "for every 10 feet",
        ),
        (
            "If it is tickled, the warden must succeed on a DC 9 Wisdom saving throw or be stunned.",
            {"like": "feature"},
            "Strike",
        ),
    ],
)
def test_what_a_sentence_does_not_state_is_never_guessed(text, action, noted):
    warden = only(with_action(text))
    assert actions_of(warden) == {"Strike": action}
    assert warden.character["actions"][0]["text"] == text
    assert [noted in note for note in warden.notes if "Strike" in note] == ([True] if noted else [])


def test_breaths_that_share_a_recharge_are_choices_of_one_action():
    text = (
        "It uses one of the following.\nFog Breath. Each creature must succeed on a DC 12 Wisdom saving throw or be"
        " blinded for 1 round.\nSteam Breath. Each creature must make a DC 13 Dexterity saving throw, taking 7 (2d6)"
        " fire damage on a failed save, or half as much damage on a successful one."
    )
    [action] = actions_of(only(with_action(text, "Breath Weapons (Recharge 6)"))).values()
    assert (action["recharge"], action["damage"]) == (6, "2d6[fire]")
    fog = {"ability": "wis", "dc": 12, "condition": "blinded", "rounds": 1, "damage": 0, "on_success": "none"}
    assert action["choices"]["fog_breath"] == fog


@pytest.mark.parametrize("record", [monsters.MIDGE_5E_BITS, monsters.MIDGE_IMPROVED_INITIATIVE])
def test_other_programs_json(record):
    game, notes = imported([record, record])
    assert list(game.library) == ["midge-queen-swollen", "midge-queen-swollen-2"]
    midge = game.library["midge-queen-swollen"]
    assert [midge.character["stats"][name] for name in ("ac", "dex", "dex_save")] == [14, 15, 4]
    assert (midge.character["resistant"], midge.character["immune"]) == (["acid"], ["prone"])
    assert midge.character["defences"] == [
        {"resistant": ["bludgeoning", "piercing", "slashing"], "unless": ["magical"]}
    ]
    assert actions_of(midge)["Sting"] == {"like": "attack", "bonus": 4, "damage": "1[piercing]"} | {
        "ability": "con",
        "dc": 11,
        "save_damage": "2d6[poison]",
        "on_success": "half",
        "uses": 3,
        "per": "long",
    }
    assert midge.character["text"]["habitat"] == "Still water"
    assert all(words in " ".join(notes) for words in ("17", "abitat", "midge-queen-swollen-2"))


@pytest.mark.parametrize(
    "split",
    [
        ["fire", "bludgeoning", "piercing", "and slashing from weapons of glass"],
        ["fire; enchanted bludgeoning", "piercing", "and slashing"],
        ["fire; cold", "and acid while it is wet"],
    ],
)
def test_no_part_of_a_resistance_that_is_not_understood_is_applied(split):
    midge = only(monsters.MIDGE_IMPROVED_INITIATIVE | {"DamageResistances": split})
    assert (midge.character["resistant"], midge.character.get("defences")) == (["fire"], None)
    assert split[-1] in midge.character["text"]["resistant"]
    assert any(split[-1] in note for note in midge.notes)


def test_a_spreadsheet():
    library = imported(monsters.SPREADSHEET)[0].library
    assert library["mire-imp"].character == {"kind": "npc", "pools": {"hp": 9}, "stats": {"ac": 12, "dex": 15}} | {
        "resistant": ["acid", "cold"],
        "text": {"lair": "Reeds"},
    }
    assert (library["hulk-elder"].name, library["hulk-elder"].character["hidden"]) == ("Hulk, Élder", True)
    rat = library["bog-rat"]
    assert (rat.character["pools"], rat.if_rolled) == ({"hp": 5}, {"pools": {"hp": "2d4"}})


AS_PEOPLE_SAVE = {
    "semicolons": lambda text: "sep=;\r\n" + text.replace(",", ";").replace("; ", ", "),
    "tabs": lambda text: text.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
    "a title": lambda text: "\ufeffThe fen,,,\n\n" + text.replace("\n", "\n,,,,,,\n"),
    "spaces and case": lambda text: text.replace("Name,Hit Points,AC", " NAME , hit points, Armor Class "),
    "exponents": lambda text: text.replace(",12,", ",1.2E+01,"),
    "decimals": lambda text: text.replace(",12,", ",12.0,").replace("yes", "TRUE").encode("cp1252"),
}


@pytest.mark.parametrize("change", AS_PEOPLE_SAVE)
def test_a_spreadsheet_as_people_save_it_gives_the_same_templates(change):
    assert (
        imported(AS_PEOPLE_SAVE[change](monsters.SPREADSHEET))[0].library == imported(monsters.SPREADSHEET)[0].library
    )


@pytest.mark.parametrize(
    ("ruleset", "source", "character"),
    [
        (
            "rim",
            "name,body,fortitude,edges\nA,3,25,Second Wind",
            {"body": 3, "max_fortitude": 25, "edges": ["second_wind"]},
        ),
        ("tracks", "name;body;mind;spirit;rank\nA;d8;6;4;1", {"body": 8, "mind": 6, "spirit": 4, "rank": 1}),
        (
            "rise",
            "name,hp,mp,speed,dex,skills.lore\nA,9,0,6,\u22121,2",
            {"hp": 9, "mp": 0, "speed": 6, "stats": {"dex": -1}, "skills": {"lore": 2}},
        ),
        ("custom", "templates:\n  - name: A\n    pools: {HP: 4}\n", {"pools": {"hp": 4}}),
    ],
)
def test_every_game_reads_its_own_formats(ruleset, source, character):
    assert only(source, ruleset).character == {"kind": "npc"} | character


@pytest.mark.parametrize(("ruleset", "sample"), [(name, it) for name in RULESETS for it in RULESETS[name].samples()])
def test_a_sheet_is_accepted_back_and_gives_the_same_character(ruleset, sample):
    game = Game(ruleset, sample.settings, seed=1)
    for command in sample.play:
        game.send(command) if command["type"].endswith("add_character") else None
    sheets = game.sheets
    assert game.import_library(json.dumps([sheet.model_dump(mode="json") for sheet in sheets])) == []
    for sheet in sheets:
        game.send({"type": "remove_character", "character": sheet.id})
        game.send({"type": f"{ruleset}.add_character", "from": sheet.id, "id": sheet.id, "hidden": sheet.hidden})
    assert game.sheets == sheets


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Dear diary, today we fought a hag.", "none of the formats"),
        ("", "none of the formats"),
        ('{"spells": [1, 2]}', "none of the formats"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x81\x8d\xff", "not text"),
        ('[{"name": "A"', "not valid JSON"),
        ('[{"name": "A"},\n{"name": "B",}]', "at line 2 column 14"),
        ('{"items": [{"name": "A"}, 7]}', "Record 2 is not an object"),
        ('{"name": "A", "format": 1e999}', "format"),
        ("name,hp\nA,4\nB,lots", "B (row 3): pools.hp"),
        ("name,hp\nA,4,5", "Row 2 has more cells"),
        ("name,hp,hit points\nA,4,5", "mean the same"),
        ('{"name": "A", "pools": {"hp": 1}, "stats": {"luck": 3}}', "luck"),
        ('{"name": "A", "members": [{"from": "nobody"}]}', "no template 'nobody'"),
        ('{"format": "retcon-library", "ruleset": "rim", "items": []}', "for the ruleset 'rim'"),
        (monsters.WARDEN_2014.replace(" 3 (-4)", ""), "six ability scores"),
        (monsters.WARDEN_2014.replace("68 (", "6B ("), "needs Hit Points"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_faulty_file_names_its_cause_and_changes_nothing(source, cause):
    game = Game("custom", {"preset": "fifth"})
    with pytest.raises(Malformed) as refusal:
        game.import_library(source)
    assert (refusal.value.code, game.library) == ("invalid_import", {})
    assert cause in refusal.value.detail
