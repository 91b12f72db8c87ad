"""Finds what is wrong with a formula, a modifier or a list of steps, before anyone plays it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

from retcon.domain.base.faults import path_of
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.base.wording import listed, nearest
from retcon.domain.rulesets.custom.formula import Parsed, Value, as_number, parsed, rollable
from retcon.domain.rulesets.custom.known_names import (
    NO_NAMES,
    ROLL_FACTS,
    KnownNames,
    Names,
    matching,
    names_in,
    undefined,
)
from retcon.domain.rulesets.custom.parts import ENDINGS
from retcon.domain.rulesets.custom.patterns import Filled
from retcon.domain.rulesets.custom.script import IN_TEXT, ActionRule, CheckRule, Step, outcomes_in
from retcon.domain.rulesets.custom.sections import Sections
from retcon.domain.rulesets.shared.defences import ALL, Defence

Place = tuple[str | int, ...]
Fault = tuple[Place, str | None]
"""A part of the definition, and what is wrong with it, if anything."""
Faults = Iterator[Fault]

_MOST_FAULTS = 20
_DEEPEST = 8
_NUMBERS = ("if_", "against", "dice", "times", "halved", "rounds")
_AMOUNTS = ("damage", "plus", "heal", "gain", "lose", "set", "value")


def first_of(faults: Iterable[Fault]) -> list[tuple[Place, str]]:
    return list(dict.fromkeys(islice(((place, cause) for place, cause in faults if cause), _MOST_FAULTS)))


def refuse(faults: Iterable[Fault]) -> None:
    """For the part of a command that is written in the game's language."""
    if found := first_of(faults):
        raise Malformed.from_faults((path_of(place), cause) for place, cause in found)


def outcome_names(check: Filled[Any]) -> list[str]:
    return [name for outcome in check.rule.outcomes for name in outcome]


def _lacking(place: Place, callee: Filled[Any], given: Collection[str]) -> Fault:
    missing = [f"`{name}`" for name, default in callee.defaults.items() if default is None and name not in given]
    return place, f"{callee.kinds[0]} needs {listed(missing)}; give that in `with`" if missing else None


def _needs_a_difficulty(check: Filled[Any]) -> bool:
    conditions = (condition for outcome in check.rule.outcomes for condition in outcome.values())
    return any(re.search(r"\bagainst\b", condition) for condition in conditions)


class Checker:
    def __init__(self, game: Sections) -> None:
        self.game = game
        self._known = KnownNames(game)
        self._trial = {stat: 2 + place for place, stat in enumerate(game.stats)}

    @cached_property
    def checks(self) -> dict[str, Filled[CheckRule]]:
        return {name: self.game.check(name) for name in self.game.checks}

    @cached_property
    def actions(self) -> dict[str, Filled[ActionRule]]:
        return {name: self.game.action(name) for name in self.game.actions}

    @cached_property
    def _in_modifiers(self) -> Names:
        everything: list[Filled[Any]] = [*self.checks.values(), *self.actions.values()]
        return NO_NAMES.union(ROLL_FACTS, ("value", "outcome", "outcome.*"), *map(names_in, everything))

    def mention(self, place: Place, name: str, section: str, names: Names = NO_NAMES) -> Fault:
        return place, self._known.among(name, section, getattr(self.game, section), names)

    def formula(self, place: Place, formula: Value, names: Names = NO_NAMES, may_roll: bool = True) -> Fault:
        """Why no character could use it."""
        if isinstance(formula, int):
            return place, None
        try:
            whole = parsed(formula)
        except ValueError as error:
            return place, str(error)
        if cause := next(filter(None, (self._known.in_formula(name, names) for name in whole.names)), None):
            return place, cause
        if cause := self._tried(whole, names, may_roll):
            return place, next(filter(None, (self._known.in_formula(word, names) for word in whole.words)), cause)
        return place, None

    def amount(self, place: Place, formula: Value, names: Names, may_roll: bool = True) -> Faults:
        """A formula that may end up as damage."""
        yield self.formula(place, formula, names, may_roll)
        yield place, self._known.in_labels(str(formula))

    def _tried(self, whole: Parsed, names: Names, may_roll: bool) -> str | None:
        """With unequal values, so that one stat less another is no division by zero, and in both orders."""
        used = list(
            dict.fromkeys((*whole.names, *(word for word in whole.words if not self._known.in_formula(word, names))))
        )
        rising = {name: self._trial.get(name, 2 + place) for place, name in enumerate(used)}
        causes = []
        for values in (rising, dict(zip(used, reversed(rising.values()), strict=True)), dict.fromkeys(used, 10)):
            try:
                (rollable if may_roll else as_number)(whole.value(values.get))
            except (ValueError, RecursionError) as error:
                causes.append(str(error))
            else:
                return None
        return causes[0]

    def modifiers(self, place: Place, modifiers: Mapping[str, Value]) -> Faults:
        for to, formula in modifiers.items():
            is_number = to in self.game.stats or to.removesuffix(".max") in self.game.pools
            yield (*place, to), self._unmodifiable(to)
            yield from self.amount((*place, to), formula, self._in_modifiers, may_roll=not is_number)

    def _unmodifiable(self, to: str) -> str | None:
        check, _, parameter = to.removeprefix("against.").partition(".")
        if filled := self.checks.get(check):
            numbers = filled.defaults.keys() - filled.words.keys()
            return None if not parameter or parameter in numbers else undefined(parameter, "takes", numbers)
        known = {*self.game.stats, *(f"{pool}.max" for pool in self.game.pools), "damage", "initiative"}
        if to in known:
            return None
        if to.startswith(("target.", "self.", "source.")):
            return (
                "a modifier is its bearer's, so name the stat alone; `against.attack` is for rolls against the bearer"
            )
        hint = f"; did you mean {listed(close, 'or')}?" if (close := nearest(to, {*known, *self.checks})) else ""
        return f"'{to}' is not a stat, a pool's `.max`, a check, `damage` or `initiative`{hint}"

    def defences(self, place: Place, defences: Iterable[Defence]) -> Faults:
        for index, defence in enumerate(defences):
            for field in ("resistant", "vulnerable", "immune"):
                for name in getattr(defence, field):
                    if name != ALL and not (field == "immune" and name in self.game.conditions):
                        yield self.mention((*place, index, field), name, "damage_types")

    def ending(self, place: Place, until: str | None, names: Names = NO_NAMES) -> Fault:
        known = (*ENDINGS, *self.game.rests)
        if not until or matching(until, known):
            return place, self._known.spliced(until or "", names)
        return place, f"an effect cannot last until '{until}'; choose {listed(known, 'or')}"

    def thing(self, place: Place, thing: str, names: Names) -> Fault:
        if re.fullmatch(r"(items|table)\..+", thing):
            place_name, _, name = thing.partition(".")
            slip = self._known.of_table(name) if place_name == "table" else None
            return place, slip or self._known.spliced(thing, names)
        if thing in self.game.table and thing not in self.game.pools:
            return place, f"'{thing}' is the table's; write table.{thing}"
        if thing in self.game.stats:
            return place, f"'{thing}' is a stat, which no step changes; give a condition with a modifier to it"
        return self.mention(place, thing, "pools", names)

    def arguments(self, place: Place, given: Mapping[str, Value], callee: Filled[Any], names: Names) -> Faults:
        for name, value in given.items():
            if name not in callee.defaults:
                choices = listed(nearest(name, callee.defaults) or callee.defaults, "or")
                yield (*place, name), f"{callee.kinds[0]} has no parameter '{name}'; it takes {choices}"
            elif name not in callee.words:
                yield from self.amount((*place, name), value, names)
            elif (words := callee.words[name]) and not matching(as_keyword(str(value)), words):
                yield (*place, name), f"choose {listed(words, 'or')}"
            elif not re.fullmatch(r"(\w|<\w+>)+", as_keyword(str(value))):
                yield (*place, name), "give one word"
            else:
                yield (*place, name), self._known.as_word(str(value), names)

    def steps(self, place: Place, steps: Iterable[Step], names: Names, depth: int = 0) -> Faults:
        for index, step in enumerate(steps):
            here = (*place, index)
            if depth >= _DEEPEST:
                yield here, f"nest steps at most {_DEEPEST} deep"
                return
            for field in (*_AMOUNTS, *_NUMBERS):
                if formula := getattr(step, field):
                    yield from self.amount((*here, field.rstrip("_")), formula, names, may_roll=field in _AMOUNTS)
            yield from self._names_in_step(here, step, names)
            yield from self._effect_in_step(here, step, names) if step.give else ()
            for inner, nested in (("do", step.do), ("else", step.else_)):
                yield from self.steps((*here, inner), nested, names, depth + 1)
            for check in matching(step.check, self.checks)[:1] if step.check else ():
                yield from self.branches((*here, "then"), step.then, callee := self.checks[check], names, depth + 1)
                if step.then and not (step.against or callee.rule.against) and _needs_a_difficulty(callee):
                    yield here, f"give `against`, without which {check} has no outcome"

    def branches(
        self, place: Place, then: Mapping[str, Iterable[Step]], check: Filled[Any], names: Names, depth: int = 0
    ) -> Faults:
        outcomes = outcome_names(check)
        within = names.union(ROLL_FACTS, ("outcome",), (f"outcome.{outcome}" for outcome in outcomes))
        for key, steps in then.items():
            unknown = (name for name in outcomes_in(key) if name not in outcomes)
            yield from (((*place, key), undefined(name, "outcomes", outcomes)) for name in unknown)
            yield from self.steps((*place, key), steps, within, depth)

    def _names_in_step(self, here: Place, step: Step, names: Names) -> Faults:
        sections = {"check": "checks", "use": "actions", "end": "conditions", "type": "damage_types"}
        for field, section in (sections | {"parent": "conditions"}).items():
            if name := getattr(step, field):
                yield self.mention((*here, field), name, section, names)
        for path, callees in ((step.check, self.checks), (step.use, self.actions)):
            for name in matching(path, callees)[:1] if path else ():
                yield from self.arguments((*here, "with"), step.with_, callees[name], names)
                yield _lacking(here, callees[name], {*step.with_, *(names if step.by in (None, "self") else ())})
        if step.pool and (step.damage or step.heal) and "." in step.pool:
            yield (*here, "pool"), f"only a sheet's pool takes `{step.verb}`; write `gain` or `lose`"
        elif step.pool and (step.damage or step.heal):
            yield self.mention((*here, "pool"), step.pool, "pools", names)
        elif step.pool:
            yield self.thing((*here, "pool"), step.pool, names)
        elif step.verb in ("damage", "heal", "gain", "lose", "set") and not self.game.main_pool:
            yield here, "name a `pool`, or give the game a `default_pool`"
        yield from (
            ((*here, "tags"), self._known.spliced(path, names)) for path in (*step.tags, step.field or step.erase or "")
        )
        for name in IN_TEXT.findall(step.say or step.write or ""):
            yield self.formula((*here, step.verb), name, names)

    def _effect_in_step(self, here: Place, step: Step, names: Names) -> Faults:
        if not (step.modifiers or step.defences):
            yield self.mention((*here, "give"), step.give or "", "conditions", names)
        yield self.ending((*here, "until"), step.until, names)
        yield from self.modifiers((*here, "modifiers"), step.modifiers)
        yield from self.defences((*here, "defences"), step.defences)
        for field, formula in step.recurring or ():
            yield from self.amount((*here, "recurring", field), formula or 0, names)
        if save := step.save:
            yield self.mention((*here, "save", "check"), save.check, "checks", names)
            yield self.formula((*here, "save", "if"), save.if_ or 0, names)
            yield self.formula((*here, "save", "against"), save.against or 0, names, may_roll=False)
            for check in matching(save.check, self.checks)[:1]:
                yield from self.arguments((*here, "save", "with"), save.with_, self.checks[check], names)
                yield _lacking((*here, "save"), self.checks[check], save.with_)
                if not self.checks[check].rule.passes and "success" not in outcome_names(self.checks[check]):
                    yield (
                        (*here, "save", "check"),
                        f"{check} has no outcome `success`; say which end an effect in its `passes`",
                    )
                if not (save.against or self.checks[check].rule.against) and _needs_a_difficulty(self.checks[check]):
                    yield (*here, "save"), f"give `against`, without which {check} has no outcome"
