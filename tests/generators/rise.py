from tests.generators import anyone, some

SETTINGS = [{}, {"round_halves": "up"}, {"negative_statuses": ["poisoned", "burning"], "afflictions": ["cursed"]}]
STATUSES = ["poisoned", "prone", "slowed", "cursed", "hidden"]
WEAPONS = [
    {"name": "Axe", "damage": "1d8+2", "bonus": 2},
    {"name": "Dart", "damage": "1d4", "bonus": 3, "short_range": 5, "long_range": 15, "on_hit": "poisoned"},
]
SPELLS = [
    {"name": "Flare", "tn": 11, "mp": 2, "damage": "2d6", "save": {"stat": "dex", "on_success": "half"}},
    {"name": "Mend", "tn": 9, "mp": 1, "action": "minor", "healing": "1d6+2"},
    {"name": "Ward", "tn": 9, "mp": 1, "action": "free", "concentration": True, "status": "warded"},
    {"name": "Rot", "tn": 10, "mp": 2, "concentration": True, "duration": 4, "recurring": {"damage": "1d4"}},
]


def new_character(rng):
    return {
        "type": "rise.add_character",
        "hp": rng.randint(15, 40),
        "mp": rng.randint(8, 30),
        "speed": rng.randint(5, 9),
        "armor": rng.randint(0, 3),
        "stats": {stat: rng.randint(-1, 3) for stat in ("dex", "end", "hrt", "int")},
        "weapons": WEAPONS,
        "spells": SPELLS,
    }


def command(rng, campaign):
    turns, chance = campaign.stage.turns, rng.random()
    if chance < 0.2:
        return _ruling(rng, campaign)
    if not turns:
        return _downtime(rng, campaign) if chance < 0.7 else _action(rng, campaign, _someone_up(rng, campaign))
    if chance < 0.28:
        return _comings_and_goings(rng, campaign, turns.order)
    if chance < 0.32:
        return _action(rng, campaign, _someone_up(rng, campaign)) | {"free": True}
    if chance < 0.5 or not turns.current or not campaign.cast[turns.current].actions_left.minor:
        return {"type": "rise.end_turn"}
    return _action(rng, campaign, turns.current)


def _someone_up(rng, campaign):
    return anyone(rng, campaign, lambda sheet: not sheet.down)


def _action(rng, campaign, actor):
    sheet, target = campaign.cast[actor], anyone(rng, campaign)
    opponent = anyone(rng, campaign, lambda other: other.id != actor)
    attack = {"type": "rise.attack", "target": opponent, "weapon": "axe", "advantage": rng.random() < 0.3}
    cast = {"type": "rise.cast", "targets": some(rng, campaign), "separate_rolls": rng.random() < 0.3}
    cures = [{"status": status, "tn": 10} for status in campaign.cast[target].statuses]
    major = [
        attack,
        attack | {"targeting": {"body_part": "leg", "penalty": 3}},
        attack | {"weapon": "DART", "distance": rng.randint(1, 16)},
        *(cast | {"spell": spell} for spell in ("flare", "rot")),
        {"type": "rise.first_aid", "target": target, "cure": rng.choice([None, *cures])},
        {"type": "rise.hide", "opponents": [opponent], "aware": rng.choice([None, [opponent]])},
    ]
    options = [
        *(major if sheet.actions_left.major or not campaign.stage.turns else ()),
        *(cast | {"spell": spell} for spell in ("mend", "ward")),
        {"type": "rise.move", "meters": rng.randint(0, 4), "gait": rng.choice(["walk", "swim"])},
        {"type": "rise.move", "maneuver": "stand_up" if "prone" in sheet.statuses else "lie_down"},
        *({"type": f"rise.{action}"} for action in ("activate", "defend", "feat")),
        *[{"type": "rise.concentrate"}] * (5 if sheet.concentrating_on else 0),
        *[{"type": "rise.push"}] * (10 if sheet.failed_cast else 0),
    ]
    return rng.choice(options) | {"character": actor}


def _comings_and_goings(rng, campaign, order):
    latecomer = anyone(rng, campaign, lambda sheet: sheet.id not in order)
    return rng.choice(
        [
            {"type": "rise.join_encounter", "character": latecomer, "before": rng.choice([None, *order])},
            {"type": "rise.leave_encounter", "character": rng.choice(order)},
            {"type": "rise.end_encounter"},
        ]
    )


def _downtime(rng, campaign):
    winded = anyone(rng, campaign, lambda sheet: sheet.rests.breather == "earned")
    return rng.choice(
        [
            {"type": "rise.start_encounter"},
            {"type": "rise.start_encounter", rng.choice(["order", "participants"]): some(rng, campaign, 6)},
            {"type": "rise.pass_time", "minutes": rng.choice([1, 400])},
            {"type": "rise.rest", "kind": "breather", "characters": [winded]},
            {"type": "rise.rest", "kind": "short", "characters": some(rng, campaign)},
            {"type": "rise.rest", "kind": "long", "interrupted": rng.random() < 0.3},
        ]
    )


def _ruling(rng, campaign):
    someone = {"character": anyone(rng, campaign)}
    status = someone | {"type": "rise.set_status", "status": rng.choice(STATUSES)}
    field = rng.choice(["hp", "mp.max", "dex", "armor"])
    return rng.choice(
        [
            {"type": "rise.damage", "targets": some(rng, campaign), "amount": "3d6"},
            {"type": "rise.heal", "targets": [anyone(rng, campaign, lambda sheet: sheet.down)], "amount": "4d6"},
            {"type": "rise.heal", "targets": some(rng, campaign), "amount": 10, "to": "mp"},
            status | {"rounds": rng.choice([None, 2])},
            status | {"active": False},
            status | {"status": "burning", "rounds": 3, "recurring": {rng.choice(["damage", "healing"]): "1d4"}},
            someone | {"type": "rise.dispel"},
            someone | {"type": "rise.test", "stat": "int", "tn": 11},
            someone | {"type": "rise.set_fatigue", "level": rng.randint(0, 3)},
            someone | {"type": "rise.adjust", "field": field, "delta": rng.randint(-1, 2), "note": "Fix."},
        ]
    )
