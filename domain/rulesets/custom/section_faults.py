"""What is wrong with each section of a definition, or with the actions on a sheet."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.rulesets.custom.checker import Checker, Faults, Place
from retcon.domain.rulesets.custom.checker import outcome_names as outcomes_of
from retcon.domain.rulesets.custom.formula import DIE, LABEL, Value, parsed
from retcon.domain.rulesets.custom.known_names import NO_NAMES, ROLL_FACTS, Names, names_in, undefined
from retcon.domain.rulesets.custom.loops import loops_in
from retcon.domain.rulesets.custom.parts import FULL, Triggers
from retcon.domain.rulesets.custom.patterns import Filled
from retcon.domain.rulesets.custom.script import Amounts, Defences, Pattern, SheetAction, Step, Usage, all_steps
from retcon.domain.rulesets.custom.sections import Sections

_RESERVED = ("max", "current", FULL)


def faults_of(checker: Checker) -> Faults:
    game = checker.game
    for section in (_stats, _pools, _conditions, _thresholds, _rests, _checks, _actions, _turns):
        yield from section(checker, game)
    yield from loops_in(game)


def _stats(checker: Checker, game: Sections) -> Faults:
    for section in ("stats", "pools"):
        for name in getattr(game, section):
            if name in _RESERVED:
                yield (section, name), f"'{name}' has a meaning of its own; choose another name"
    for name, stat in game.stats.items():
        if DIE.fullmatch(name) or name[0].isdigit():
            yield ("stats", name), f"'{name}' would be read as dice or a number; choose another name"
        if name in game.pools:
            yield ("stats", name), f"'{name}' is a pool too; give each a name of its own"
        if isinstance(stat, str):
            yield from _of_one_sheet(checker, ("stats", name), stat)


def _of_one_sheet(checker: Checker, place: Place, formula: Value) -> Faults:
    yield checker.formula(place, formula, may_roll=False)
    if found := re.search(r"\b(target|source)\.", LABEL.sub("", str(formula))):
        yield (
            place,
            f"there is no {found[1]} here, as this is worked out from one sheet; put it in a check or an action",
        )


def _pools(checker: Checker, game: Sections) -> Faults:
    if not game.pools:
        yield ("pools",), "a game needs at least one pool, or a `preset`"
    if game.default_pool:
        yield checker.mention(("default_pool",), game.default_pool, "pools")
    for name, rule in game.pools.items():
        yield from _of_one_sheet(checker, ("pools", name, "max"), rule.max or 0)
        yield from _of_one_sheet(checker, ("pools", name, "starts"), rule.starts or 0)
        if rule.counts == "up" and not rule.stacks:
            yield ("pools", name, "stacks"), "only a pool that counts down can be kept from stacking"
        if rule.buffer:
            yield checker.mention(("pools", name, "buffer"), rule.buffer, "pools")
            if (buffer := game.pools.get(rule.buffer)) and (buffer.buffer or buffer.counts == "up"):
                yield ("pools", name, "buffer"), "a buffer must count down, and have no buffer of its own"


def _conditions(checker: Checker, game: Sections) -> Faults:
    value = frozenset(("value",))
    for name, rule in game.conditions.items():
        place = ("conditions", name)
        for index, included in enumerate(rule.includes):
            yield checker.mention((*place, "includes", index), included, "conditions")
        yield checker.ending((*place, "until"), rule.until)
        yield checker.formula((*place, "while"), rule.while_ or 0, value, may_roll=False)
        if rule.while_ and any(threshold.condition == name for threshold in game.thresholds):
            yield (*place, "while"), "a threshold holds this condition already; keep one of the two"
        yield from checker.modifiers((*place, "modifiers"), rule.modifiers)
        yield from checker.defences((*place, "defences"), rule.defences)
        yield from _triggers(checker, (*place, "triggers"), rule.triggers, value)


def _triggers(checker: Checker, place: Place, triggers: Triggers, names: Names) -> Faults:
    shift = {"amount", "before", "overflow", "pool", *(f"pool.{pool}" for pool in checker.game.pools)}
    for moment, steps in triggers.items():
        yield from checker.steps((*place, moment), steps, names | shift if moment in ("damaged", "healed") else names)


def _thresholds(checker: Checker, game: Sections) -> Faults:
    for index, threshold in enumerate(game.thresholds):
        yield checker.mention(("thresholds", index, "pool"), threshold.pool, "pools")
        if threshold.condition:
            yield checker.mention(("thresholds", index, "condition"), threshold.condition, "conditions")
        yield from checker.steps(("thresholds", index, "steps"), threshold.steps, NO_NAMES)


def _rests(checker: Checker, game: Sections) -> Faults:
    for name, rest in game.rests.items():
        for pool, formula in rest.restores.items():
            yield checker.mention(("rests", name, "restores", pool), pool, "pools")
            if formula != FULL:
                yield checker.formula(("rests", name, "restores", pool), formula)
        for field, section in (("empties", "pools"), ("clears", "conditions"), ("includes", "rests")):
            for index, other in enumerate(getattr(rest, field)):
                yield checker.mention(("rests", name, field, index), other, section)
        yield from checker.steps(("rests", name, "steps"), rest.steps, NO_NAMES)


def _pattern(checker: Checker, place: Place, rule: Pattern, filled: Filled[Any], names: Names) -> Faults:
    if rule.like:
        yield checker.mention((*place, "like"), rule.like, str(place[0]))
    elif rule.with_:
        yield (*place, "with"), "`with` fills in the parameters of what this is `like`; declare its own in `takes`"
        return
    for field in ("takes", "options"):
        for name, default in getattr(rule, field).items():
            if isinstance(default, str):
                yield from checker.amount((*place, field, name), default, names)
    yield from checker.arguments((*place, "with"), rule.with_, filled, names)
    yield checker.formula((*place, "requires"), rule.requires or 0, names_in(filled), may_roll=False)


def _needing_the_roll(filled: Filled[Any]) -> set[str]:
    """The parameters that are worked out from the roll, also by way of each other."""
    users: dict[str, list[str]] = {}
    for name, default in filled.defaults.items():
        for used in _names_used(default) if name not in filled.words else ():
            users.setdefault(used.partition(".")[0], []).append(name)
    found = [name for name in (*ROLL_FACTS, "faces") if name not in filled.defaults]
    for name in found:
        found += users.pop(name, ())
    return filled.defaults.keys() & found


def _names_used(formula: Value | None) -> Collection[str]:
    try:
        return parsed(formula).names if isinstance(formula, str) else ()
    except ValueError:  # The check of the formula itself says why.
        return ()


def _checks(checker: Checker, game: Sections) -> Faults:
    for name, rule in game.checks.items():
        place, filled = ("checks", name), checker.checks[name]
        names = names_in(filled)
        judging = names | ROLL_FACTS | {"faces.*"}
        yield from _pattern(checker, place, rule, filled, judging)
        if not filled.rule.roll:
            yield place, "give a `roll`, or a check that it is `like`"
        yield checker.formula((*place, "roll"), rule.roll or 0, names)
        yield checker.formula((*place, "against"), rule.against or 0, names, may_roll=False)
        late = _needing_the_roll(filled)
        for field in ("requires", "roll", "against"):
            for early in sorted(late.intersection(_names_used(getattr(filled.rule, field)))):
                yield (*place, field), f"`{early}` comes from the roll, so only `outcomes` and `then` can use it"
        for index, outcome in enumerate(rule.outcomes):
            for label, condition in outcome.items():
                yield checker.formula((*place, "outcomes", index, label), condition, judging, may_roll=False)
                if condition == "1" and rule.outcomes[index + 1 :]:
                    yield (
                        (*place, "outcomes", index),
                        f"'{label}' always holds, so those below it never can; put it last",
                    )
        for passing in sorted(set(rule.passes) - set(outcomes := outcomes_of(filled))):
            yield (*place, "passes"), undefined(passing, "outcomes", outcomes)
        yield from checker.branches((*place, "then"), rule.then, filled, names)


def _usage(checker: Checker, place: Place, usage: Usage, names: Names) -> Faults:
    for thing, formula in usage.cost.items():
        yield checker.thing((*place, "cost", thing), thing, names)
        yield checker.formula((*place, "cost", thing), formula, names)
    yield checker.formula((*place, "uses"), usage.uses or 0, may_roll=False)
    if usage.per and usage.per != "turn":
        yield checker.mention((*place, "per"), usage.per, "rests")
    yield from checker.steps((*place, "steps"), usage.steps, names)


def _actions(checker: Checker, game: Sections) -> Faults:
    for name, rule in game.actions.items():
        place, names = ("actions", name), names_in(checker.actions[name])
        yield from _pattern(checker, place, rule, checker.actions[name], names)
        yield from _usage(checker, place, rule, names)
        yield from checker.steps((*place, "first"), rule.first, names)
        yield from checker.steps((*place, "last"), rule.last, names)


def _turns(checker: Checker, game: Sections) -> Faults:
    for field in ("initiative", "initiative_ties", "recharge"):
        yield checker.formula((field,), getattr(game, field) or 0)
    if not game.initiative and game.initiative_each_round:
        yield ("initiative_each_round",), "give the `initiative` to roll"
    yield from _triggers(checker, ("triggers",), game.triggers, NO_NAMES)
    for moment in game.triggers.keys() & {"begins", "ends"}:
        yield ("triggers", moment), f"only a condition {moment}; put this among that condition's `triggers`"
    if not _are_the_tables(game.triggers.get("round_end", ())):
        yield ("triggers", "round_end"), "these run once, for the table, so they can only gain, lose or set its pools"


def _are_the_tables(steps: Iterable[Step]) -> bool:
    return all(
        (step.do or (step.pool or "").startswith("table.")) and _are_the_tables((*step.do, *step.else_))
        for step in steps
    )


def faults_of_sheet(checker: Checker, actions: Iterable[SheetAction], modifiers: Amounts, defences: Defences) -> Faults:
    yield from checker.modifiers(("modifiers",), modifiers)
    yield from checker.defences(("defences",), defences)
    keys = set()
    for index, action in enumerate(actions):
        place = ("actions", index)
        if action.key in keys:
            yield (*place, "name"), f"two actions are called '{action.name}'; give each a name of its own"
        keys.add(action.key)
        ways: dict[Place, dict[str, Any]] = {place: {}}
        ways |= {(*place, "choices", name): choice for name, choice in action.choices.items()}
        for here, choice in ways.items():
            given = {**(action.model_extra or {}), **choice}
            if (like := as_keyword(str(given.pop("like", action.like)))) not in checker.actions:
                yield checker.mention((*here, "like"), like.replace("<", ""), "actions")
                continue
            filled = checker.actions[like]
            names = names_in(filled)
            # A choice with another pattern passes over what only the usual one takes.
            own = {name: value for name, value in given.items() if not choice or name in choice}
            yield from checker.arguments(here, own, filled, names)
            missing = (name for name, default in filled.defaults.items() if default is None and name not in given)
            yield from (((*here, name), "this is required") for name in missing if name not in filled.options)
            yield from _usage(checker, place, action, names) if not choice else ()
            yield from _spliced_names(checker, here, filled, given)


def _spliced_names(checker: Checker, place: Place, filled: Filled[Any], given: dict[str, Any]) -> Faults:
    """A parameter that takes any word still needs one that the steps can use."""
    unread, seen = [filled], {filled.kinds[0]}
    while unread:
        for step in all_steps(unread.pop().rule.steps):
            if step.use in checker.actions and step.use not in seen:
                seen.add(step.use)
                unread.append(checker.actions[step.use])
            for name in given.keys() & filled.words.keys():
                if step.give == f"<{name}>" and not (step.modifiers or step.defences):
                    yield checker.mention((*place, name), as_keyword(str(given[name])), "conditions")
                elif step.until == f"<{name}>":
                    yield checker.ending((*place, name), as_keyword(str(given[name])))
