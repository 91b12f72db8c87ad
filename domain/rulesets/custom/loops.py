"""Finds rules that could set each other off for ever."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from retcon.domain.rulesets.custom.checker import Faults, Place
from retcon.domain.rulesets.custom.formula import parsed
from retcon.domain.rulesets.custom.known_names import matching
from retcon.domain.rulesets.custom.patterns import Filled
from retcon.domain.rulesets.custom.script import Step, all_steps
from retcon.domain.rulesets.custom.sections import Sections


def loops_in(game: Sections) -> Faults:
    graph: dict[Place, list[Place]] = {}
    for place, onward in _links(game):
        graph.setdefault(place, []).extend(onward)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        loop: list[Place] = error.args[1][::-1]
        by_harm = any(place[-1] in ("damaged", "healed") for place in loop)
        hint = "; `lose` and `gain` set off no `damaged` or `healed` trigger" if by_harm else ""
        cause = f"this goes round in a loop: {' to '.join('.'.join(map(str, each)) for each in loop[:12])}{hint}"
        # Any of them may be the one to change, and the others a preset's.
        yield from ((place, cause) for place in loop[:-1] if place[0] != "triggers" or place[1] in game.triggers)


def _links(game: Sections) -> Iterator[tuple[Place, Iterable[Place]]]:
    for name, stat in game.stats.items():
        yield ("stats", name), [("stats", other.removeprefix("self.")) for other in _names_in(stat)]
    for section, rules in (("checks", game.checks), ("actions", game.actions)):
        yield from (((section, name, "like"), [(section, rule.like or "", "like")]) for name, rule in rules.items())
    for name in game.checks:
        check = Filled(game.checks, name)
        yield ("checks", name), _set_off(game, (step for steps in check.rule.then.values() for step in steps))
        for parameter, default in check.defaults.items():
            others = (other for other in _names_in(default) if other != parameter and other in check.defaults)
            yield ("checks", name, "takes", parameter), [("checks", name, "takes", other) for other in others]
    for name in game.actions:
        yield ("actions", name), _set_off(game, Filled(game.actions, name).rule.steps)
    for moment, steps in game.triggers.items():
        yield ("triggers", moment), _set_off(game, steps)
    for name, rule in game.conditions.items():
        for moment, steps in rule.triggers.items():
            yield ("conditions", name, "triggers", moment), _set_off(game, steps)
            yield ("triggers", moment), [("conditions", name, "triggers", moment)]
    for index, threshold in enumerate(game.thresholds):
        # A threshold's steps run as it is reached, so they may move its own pool.
        yield ("thresholds", index), (it for it in _set_off(game, threshold.steps) if it != ("thresholds", index))
        yield ("thresholds", index), [("conditions", threshold.condition or "", "triggers", "begins")]


def _names_in(formula: object) -> tuple[str, ...]:
    try:
        return parsed(formula).names + parsed(formula).words if isinstance(formula, str) and formula else ()
    except ValueError:
        return ()


def _set_off(game: Sections, steps: Iterable[Step]) -> Iterator[Place]:
    for step in all_steps(steps):
        yield from (("checks", name) for name in matching(step.check or "", game.checks))
        yield from (("actions", name) for name in matching(step.use or "", game.actions))
        for path, moment in ((step.give, "begins"), (step.end, "ends")):
            yield from (("conditions", name, "triggers", moment) for name in matching(path or "", game.conditions))
        if step.damage or step.heal:
            yield "triggers", "damaged" if step.damage else "healed"
        if step.verb in ("damage", "heal", "gain", "lose", "set"):
            pools = matching(step.pool or game.main_pool or "", game.pools)
            yield from (("thresholds", index) for index, it in enumerate(game.thresholds) if it.pool in pools)
