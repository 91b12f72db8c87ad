from tests.generators import anyone, some

SETTINGS = [{}, {"stand_up_with": "exactly_one"}]
EDGES = ["second_wind", "leadership", "dire_straits", "last_chance", "resilience", "improved_courage", "noble_soul"]


def new_character(rng):
    attributes = {name: rng.randint(1, 3) for name in ("mind", "body", "heart")}
    return {"type": "rim.add_character", **attributes, "edges": rng.sample(EDGES, 4)}


def command(rng, campaign):
    standing = anyone(rng, campaign, lambda sheet: not sheet.sidelined and sheet.valor.current)
    fallen = anyone(rng, campaign, lambda sheet: sheet.sidelined)
    damage = {
        "type": "rim.damage",
        "targets": some(rng, campaign),
        "to": rng.choice(["fortitude", "willpower", "both"]),
        "severity": rng.choice(["light", "light", "average", "heavy", "severe", "massive"]),
        "separate_rolls": rng.random() < 0.3,
    }
    friend = anyone(rng, campaign, lambda sheet: not sheet.sidelined)
    field = rng.choice(["fortitude", "willpower.max", "heart", "valor"])
    return rng.choice(
        [
            *[damage] * 6,
            *[{"type": "rim.spend_valor", "character": standing, "shares": {friend: 1}}] * 3,
            {"type": "rim.use_edge", "character": fallen, "edge": rng.choice(EDGES[:4])},
            {"type": "rim.use_edge", "character": standing, "edge": "leadership"},
            {"type": "rim.sideline", "character": standing},
            *[{"type": "rim.revive", "character": fallen}] * 2,
            {"type": "rim.return_control", "character": fallen},
            {"type": "rim.restore_valor", "character": anyone(rng, campaign)},
            *[{"type": "rim.heal", "targets": some(rng, campaign), "amount": "4d6"}] * 2,
            {"type": "rim.rest"},
            {"type": "rim.adjust", "character": standing, "field": field, "delta": rng.randint(-1, 2), "note": "Fix."},
        ]
    )
