"""Random games in the language of `custom`, and random play of any game that is written in it."""

import json
from copy import deepcopy

from pydantic import ValidationError

from retcon.domain.base.faults import steps_of
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.presets import preset
from tests.generators import anyone, some
from tests.generators.custom import turn_order

STATS, POOLS, TYPES = ["might", "wit", "guard"], ["hp", "mana", "strain"], ["fire", "iron"]
CONDITIONS, CHECKS, ACTIONS = ["dazed", "hexed", "burning", "out"], ["test", "strike"], ["jab", "curse", "blast"]
WORDS = ["might", "wit"]
MOMENTS = ["turn_start", "turn_end", "round_end", "damaged", "healed", "begins", "ends"]
_ON_A_SHEET = [*STATS, *POOLS, *CONDITIONS, "hp.max", "npc", "items.rope"]
_EXTREMES = [
    "1000000000",
    "(0-1000000000)",
    "999",
    "1000d1000",
    "1d2!",
    "4df",
    "1d6rr<6",
    "{1d4,3}kh1",
    "0d6",
    "5d10cs>=8",
]


class Author:
    """One who is `discreet` reads whatever they like, but makes no large number the visible result of a step."""

    def __init__(self, rng, discreet):
        self.rng, self.discreet = rng, discreet

    def pick(self, *makers):
        return self.rng.choice(makers)()

    def several(self, most, **fields):
        chosen = self.rng.sample(sorted(fields), self.rng.randint(0, most))
        return {name.rstrip("_").replace("__", "."): fields[name]() for name in chosen}

    def name(self, names):
        rng = self.rng
        if names and rng.random() < 0.4:
            return rng.choice(names)
        if rng.random() < 0.1:
            return rng.choice(["round", "table.doom", "tags.fire"])
        return rng.choice(["", "", "self.", "target.", "target.", "source."]) + rng.choice(_ON_A_SHEET)

    def number(self, names, depth=2):
        def part():
            return self.number(names, depth - 1)

        if not depth or self.rng.random() < 0.45:
            return self.name(names) if self.rng.random() < 0.75 else str(self.rng.randint(0, 4))
        return self.pick(
            lambda: f"{part()} {self.rng.choice('++-')} {part()}",
            lambda: f"({part()}) {self.rng.choice('*/')} {self.rng.choice(['1', '2', self.name(names)])}",
            lambda: f"{self.rng.choice(['min', 'max'])}({part()}, {part()})",
            lambda: f"(({part()}) {self.rng.choice(['<', '>=', '==', 'and', 'or'])} ({part()}))",
            lambda: f"(({part()}) if ({part()}) else ({part()}))",
            lambda: part() if self.discreet else f"most({self.rng.choice(_EXTREMES)})",
        )

    def dice(self, names):
        return self.pick(
            lambda: f"{self.rng.choice(['d20', '2d6', '3d6kh1'])} + {self.number(names)}",
            lambda: f"d20 + {self.name(names)}",
            lambda: f"d({self.name(names)} + 2)",
            lambda: f"(min(3, {self.number(names, 1)}))d6",
            lambda: "1d4" if self.discreet else self.rng.choice(_EXTREMES),
            lambda: self.number(names),
        )

    def result(self, formula):
        return f"max(0, min(3, {formula}))" if self.discreet else formula

    def amount(self, names):
        return self.result(self.pick(lambda: self.dice(names), lambda: self.number(names, 1)))

    def modifiers(self):
        def number():
            return self.number(["value"], 1)

        def dice():
            return self.dice(["value"])

        rolls = dict.fromkeys(("test", "strike", "against__strike", "initiative"), dice)
        numbers = dict.fromkeys(("might", "guard", "test__edge", "against__strike__power"), number)
        results = {"hp__max": lambda: self.result(number()), "damage": lambda: self.result(dice())}
        return self.several(3, **rolls, **numbers, **results)

    def arguments(self, names):
        words = [*WORDS, *(["<kind>"] if "kind.wit" in names else [])]
        return self.several(
            2,
            power=lambda: self.number(names),
            edge=lambda: self.dice(names),
            kind=lambda: self.rng.choice(words),
            motto=lambda: "onward",
        )

    def effect(self, names):
        def save():
            return {"check": "test", "against": self.number(names), "with": self.arguments(names)}

        return self.several(
            3,
            value=lambda: self.amount(names),
            rounds=lambda: self.result(self.number(names, 1)),
            until=lambda: self.rng.choice(["turn_start", "source_turn_end", "this_turn", "roll", "camp"]),
            parent=lambda: self.rng.choice(CONDITIONS),
            save=save,
            recurring=lambda: {self.rng.choice(["damage", "healing"]): self.amount(names)},
            modifiers=self.modifiers,
            defences=lambda: [{"resistant": ["fire"], "by": 1}],
        )

    def step(self, names, depth):
        rng, someone = self.rng, self.several(1, to=lambda: self.rng.choice(["self", "target", "source"]))

        def number():
            return self.result(self.number(names, 1))

        def check():
            after = [*names, "total", "natural", "against", "outcome.success"]
            then = {rng.choice(["success", "failure", "success or failure"]): self.steps(after, depth - 1)}
            more = {"by": rng.choice(["self", "target", "source"]), "with": self.arguments(names), "then": then}
            return {"check": rng.choice(CHECKS), "against": self.number(names), **more}

        def damage():
            amounts = self.several(2, dice=number, times=number, halved=number, plus=lambda: self.amount(names))
            return {"damage": f"({self.amount(names)})[{rng.choice(TYPES)}]", "pool": rng.choice(POOLS), **amounts}

        things = [*POOLS, "items.rope", "table.doom", "slot_<might>", "slot_<power>" if "power" in names else "hp"]
        step = self.pick(
            *[check, check, lambda: {"do": self.steps(names, depth - 1)}] * (depth > 0),
            lambda: {"use": rng.choice(ACTIONS), "with": self.arguments(names)},
            lambda: damage() | someone,
            lambda: {"heal": self.amount(names), "pool": rng.choice(POOLS)} | someone,
            lambda: {rng.choice(["gain", "lose", "set"]): self.amount(names), "pool": rng.choice(things)} | someone,
            *[lambda: {"give": rng.choice(CONDITIONS)} | self.effect(names) | someone] * 2,
            lambda: {"end": rng.choice(CONDITIONS)} | self.several(1, value=number) | someone,
            lambda: {"say": f"It is <{self.name(names)}>, <{'motto' if 'power' in names else 'wit'}>"} | someone,
            lambda: {"write": "A scar" if self.discreet else f"<text.scar><{self.name(names)}>", "field": "scar"},
        )
        return step | ({"if": self.number(names)} if rng.random() < 0.2 else {})

    def steps(self, names, depth=2):
        return [self.step(names, depth) for _ in range(self.rng.randint(1, 2))]

    def triggers(self, names, moments):
        shift = ["amount", "before", "overflow", "pool.hp"]
        return {
            moment: self.steps([*names, *shift] if moment in ("damaged", "healed") else names, 1)
            for moment in self.rng.sample(moments, self.rng.randint(0, 2))
        }

    def game(self):
        names = ["power", "edge", "kind.wit", "<kind>"]

        def pattern():
            return {"takes": {"power": self.number([], 1), "motto": []}, "options": {"edge": 0, "kind": WORDS}}

        def check():
            judged = self.rng.choice(
                ["total >= against", "natural > 3", "faces.6 or total > power", self.number(names)]
            )
            outcomes = [{"success": judged}, "failure"]
            more = self.several(
                2, then=lambda: {"failure": self.steps(["total"], 0)}, requires=lambda: self.number(names)
            )
            return pattern() | {"roll": self.dice(names), "against": self.number(names), "outcomes": outcomes} | more

        def action():
            return (
                pattern()
                | {"steps": self.steps(names)}
                | self.several(
                    2,
                    cost=lambda: {self.rng.choice(["mana", "items.rope", "slot_<power>"]): self.amount(names)},
                    uses=lambda: self.result(self.number([], 1)),
                    recharge=lambda: 4,
                    requires=lambda: self.number(names),
                    first=lambda: self.steps(names, 1),
                    last=lambda: self.steps(names, 1),
                )
            )

        def condition():
            return {"modifiers": self.modifiers(), "triggers": self.triggers(["value"], MOMENTS)} | self.several(
                2,
                stacks=lambda: True,
                rounds=lambda: 2,
                while_=lambda: self.number(["value"]),
                includes=lambda: [self.rng.choice(CONDITIONS)],
                skips_turn=lambda: self.rng.random() < 0.3,
            )

        pools = {"hp": {"buffer": "mana"}, "mana": {"max": "3 + might"}, "strain": {"max": 5, "counts": "up"}}
        return {
            "stats": {"might": 2, "wit": {"usual": 1, "min": 0}, "guard": "3 + might"},
            "pools": pools | {"slot_2": {"max": 4, "harm": False}},
            "default_pool": "hp",
            "table": {"doom": {"max": 8}},
            "damage_types": TYPES,
            "checks": {name: check() for name in CHECKS},
            "actions": {name: action() for name in ACTIONS},
            "conditions": {name: condition() for name in CONDITIONS},
            "thresholds": [
                {"pool": "hp", "at_most": "half", "condition": "out"},
                {"pool": "strain", "at_least": 3, "steps": self.steps([], 1)},
            ],
            "triggers": self.triggers([], ["turn_start", "turn_end", "damaged", "healed"]),
            "rests": {"camp": {"restores": {"hp": self.amount([]), "mana": "full"}, "steps": self.steps([], 1)}},
            "initiative": self.dice([]) if not self.discreet else f"d6 + {self.amount([])}",
            "recharge": self.dice([]),
        }


def _parts(data, place=()):
    for key, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key, (*place, key)
        yield from _parts(part, (*place, key))


def mutated(rng, name):
    """A preset with some of its parts swapped for others of the same field, or for extreme ones."""
    game = json.loads(json.dumps(preset(name)))  # So that no two places share a part.
    for _ in range(rng.randint(3, 25)):
        parts = [part for part in _parts(game) if len(part[2]) > 2]
        holder, key, _ = rng.choice(parts)
        others = [other[field] for other, field, _ in parts if field == key]
        holder[key] = rng.choice(_EXTREMES) if rng.random() < 0.2 else deepcopy(rng.choice(others))
    return game


def mended(game):
    """With what the checker objects to left out, until it passes. None if nothing is left to leave out."""
    for _ in range(12):
        try:
            Definition.model_validate(deepcopy(game)).for_new_campaign()
        except ValidationError as error:
            parts = {place: (holder, key) for holder, key, place in _parts(game)}
            places = (steps_of(fault["loc"]) for fault in error.errors())
            found = {next((it[:n] for n in range(len(it), 0, -1) if it[:n] in parts), ()) for it in places} - {()}
            for place in sorted(found, key=lambda place: [(isinstance(it, str), it) for it in place], reverse=True):
                holder, key = parts[place]
                if place[0] == "actions" and len(place) == 2:
                    holder[key].pop("steps", None)
                elif place[0] == "checks" and len(place) == 2:
                    holder[key] = holder[key] | {"then": {}, "roll": "d20"}
                else:
                    del holder[key]
        else:
            return game
    return None


def character(rng, game, name, kind, secret):
    """An NPC's every number is near `secret`, if that is given."""

    def number(low, high):
        return secret + rng.randint(1, 999) if secret and kind == "npc" else rng.randint(low, high)

    def action(like):
        filled = game.action(like)
        needed = [name for name, default in filled.defaults.items() if default is None or name in ("power", "dc")]
        return {"name": f"own {like}", "like": like} | {name: number(1, 6) for name in needed}

    pools = {name: number(8, 30) for name, rule in game.pools.items() if rule.max is None}
    stats = {name: number(2, 4) for name in rng.sample(sorted(game.stats), min(3, len(game.stats)))}
    sheet = {
        "pools": pools,
        "stats": stats,
        "items": {"rope": number(1, 5)},
        "actions": list(map(action, game.actions)),
    }
    return {"type": "custom.add_character", "id": name.lower(), "name": name, "kind": kind} | sheet


def _options(rng, filled):
    return {
        name: rng.choice(filled.words[name] or ("some_word",)) if name in filled.words else rng.choice([0, 1, 2, "1d4"])
        for name in rng.sample(sorted(filled.options), min(len(filled.options), rng.randint(0, 2)))
    }


def command(rng, campaign, actor):
    """As `actor` might send it, or the GM for them."""
    game, sheet, chance = campaign.settings, campaign.cast[actor], rng.random()
    if chance < 0.45 and sheet.actions:
        action = rng.choice(sheet.actions)
        targets = {"none": None, "one": some(rng, campaign, 1)}.get(
            game.action(action.like).rule.targets, some(rng, campaign)
        )
        more = {"targets": targets, "with": _options(rng, game.action(action.like))}
        return {"type": "custom.act", "character": actor, "action": action.name} | more
    if chance < 0.55 and game.checks:
        check = rng.choice(sorted(game.checks))
        return {"type": "custom.check", "character": actor, "check": check, "with": _options(rng, game.check(check))}
    if chance < 0.8:
        return turn_order(rng, campaign)
    pool, targets = rng.choice(sorted(game.pools)), some(rng, campaign)
    condition = {"type": "custom.set_condition", "character": actor, "condition": rng.choice(sorted(game.conditions))}
    return rng.choice(
        [
            {"type": "custom.damage", "targets": targets, "amount": "2d6", "attacker": actor},
            {"type": "custom.damage", "targets": targets, "amount": 3, "pool": pool},
            {"type": "custom.heal", "targets": targets, "amount": "3d6"},
            *[condition | {"source": anyone(rng, campaign), "rounds": rng.choice([None, 2])}] * 2,
            condition | {"active": False},
            {"type": "custom.spend", "character": actor, "pool": pool},
            {"type": "next_round"},
        ]
    )
