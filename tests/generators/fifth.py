from tests.generators import anyone, custom, some

HOMEBREW = {
    "preset": "fifth",
    "table": {"doom": {"max": 6}},
    "triggers": {"round_end": [{"gain": 1, "pool": "table.doom"}]},
    "actions": {"taunt": {"steps": [{"say": "The insult stings."}, {"write": "A grudge", "field": "bond"}]}},
    "conditions": {"poisoned": {"triggers": {"turn_end": [{"say": "The venom works.", "to": "source"}]}}},
}
SETTINGS = [{"preset": "fifth"}, HOMEBREW]
ACTIONS = [
    {"name": "Blade", "like": "attack", "bonus": "str_mod + proficiency", "damage": "1d8+3[slashing]+1d6[fire]"},
    {
        "name": "Bow",
        "like": "attack",
        "bonus": 4,
        "damage": "1d8[piercing]",
        "ranged": True,
        "cost": {"items.arrows": 1},
    },
    {"name": "Sting", "like": "attack", "bonus": 5, "damage": 3, "ability": "con", "dc": 12, "condition": "poisoned"},
    {"name": "Breath", "like": "save", "ability": "dex", "dc": 13, "damage": "4d6[fire]", "on_success": "half"}
    | {"recharge": 5},
    {"name": "Hold", "like": "save", "ability": "wis", "dc": 14, "condition": "paralyzed", "rounds": 3}
    | {"save_ends": True, "concentration": True},
    {"name": "Bless", "like": "effect", "condition": "blessed", "rounds": 3, "concentration": True, "slot": 1},
    {"name": "Aid", "like": "effect", "condition": "aided"},
    {"name": "Rage", "like": "effect", "condition": "raging", "uses": 3, "per": "long"},
    {"name": "Cure", "like": "heal", "healing": "3d8+3"},
]
CONDITIONS = ["prone", "exhaustion", "drained", "stunned", "poisoned", "helped"]


def new_character(rng):
    return {
        "type": "custom.add_character",
        "pools": {"hp": rng.choice([rng.randint(20, 60), "8d8+8"]), "slots_1": 9},
        "stats": {"ac": rng.randint(10, 17), "level": rng.randint(1, 6), "str": rng.randint(8, 18), "con": 14},
        "immune": rng.sample(["poisoned", "fire", "exhaustion"], rng.randint(0, 1)),
        "defences": rng.choice(
            [[], [{"resistant": ["slashing"], "unless": ["magical"]}], [{"resistant": ["all"], "by": 2}]]
        ),
        "items": {"arrows": 20},
        "actions": ACTIONS,
    }


def command(rng, campaign):
    chance = rng.random()
    if chance < 0.3:
        return custom.turn_order(rng, campaign)
    return _act(rng, campaign) if chance < 0.75 else _ruling(rng, campaign)


def _act(rng, campaign):
    dying = anyone(rng, campaign, lambda sheet: "dying" in sheet.conditions)
    if "dying" in campaign.cast[dying].conditions and rng.random() < 0.3:
        if (turns := campaign.stage.turns) is None and rng.random() < 0.5:
            return {"type": "custom.start_encounter", "order": [dying]}
        if turns and dying in turns.order and not campaign.cast[dying].due:
            return {"type": "custom.go_to_turn", "character": dying}
        return {"type": "custom.check", "character": dying, "check": "death_save"}
    able = anyone(rng, campaign, lambda sheet: not {"unconscious", "dead", "paralyzed"} & set(sheet.conditions))
    act = {"type": "custom.act", "character": able, "targets": some(rng, campaign, rng.choice([1, 1, 3]))}
    return rng.choice(
        [
            *(act | {"action": action["name"]} for action in ACTIONS),
            act | {"action": "blade", "with": {rng.choice(["advantage", "disadvantage"]): True, "extra": "1d6"}},
            act | {"action": "blade", "targets": act["targets"] * 2, "with": {"bonus": 9, "modifier": -1}},
            act | {"action": "cure", "free": True},
            act | {"action": "taunt" if "taunt" in campaign.settings.actions else "unarmed strike"},
            act | {"action": rng.choice(["dodge", "spend hit die", "stand up"]), "targets": None},
            {"type": "custom.check", "character": able, "check": rng.choice(["stealth", "dex save"])},
            {"type": "custom.check", "character": able, "check": "athletics", "against": 12},
        ]
    )


def _ruling(rng, campaign):
    someone = {"character": anyone(rng, campaign)}
    condition = someone | {"type": "custom.set_condition", "condition": rng.choice(CONDITIONS)}
    dead = anyone(rng, campaign, lambda sheet: "dead" in sheet.conditions)
    return rng.choice(
        [
            {"type": "custom.damage", "targets": some(rng, campaign), "amount": "1d8[slashing]+1d6[fire]"},
            *[{"type": "custom.heal", "targets": some(rng, campaign), "amount": "6d6"}] * 2,
            {"type": "custom.heal", "targets": some(rng, campaign), "amount": 5, "pool": "temp_hp"},
            *[condition | {"character": dead, "condition": "dead", "active": False}] * 2,
            condition | {"rounds": rng.choice([None, 1, 3])},
            condition | {"active": False},
            condition | {"recurring": {"damage": "1d4[poison]"}, "save": {"check": "con_save", "against": 11}},
            condition | {"condition": "warded", "modifiers": {"ac": 2, "against.attack": -1}, "rounds": 2},
            condition | {"until": "source_turn_start", "source": anyone(rng, campaign)},
            {"type": "custom.discard", "pool": "legendary_actions"},
            someone | {"type": "custom.adjust", "field": "legendary_actions.max", "value": 3, "note": "Promoted."},
            someone | {"type": "custom.gain", "thing": "arrows", "amount": 3},
            someone | {"type": "custom.adjust", "field": rng.choice(["ac", "level"]), "delta": 1, "note": "Fix."},
            {"type": "custom.gain", "thing": "alarm", "amount": 1, "max": rng.choice([0, 4, 4])},
        ]
    )
