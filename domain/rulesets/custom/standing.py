"""What a sheet's effects add up to. Nothing here is stored, so an effect that ends leaves nothing behind."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.formula import Value
from retcon.domain.rulesets.custom.parts import ConditionRule
from retcon.domain.rulesets.custom.sheet import CustomPlay, CustomSheet
from retcon.domain.rulesets.shared.defences import Defence
from retcon.domain.rulesets.shared.effects import Effect

Result = TypeVar("Result")
Effects = tuple[Effect, ...]

_REMEMBERED = 64
MADE_UP = ConditionRule.model_construct()
TRAIT = Effect.model_construct(status="trait")
"""Stands for the cause of a sheet's own modifiers."""


class InForce(Struct, frozen=True):
    """One modifier."""

    to: str
    formula: Value
    effect: Effect


def _remembered(work: Callable[[Definition, Effects], Result]) -> Callable[[Definition, Effects], Result]:
    """One action asks about the same effects many times. They are known by identity, as comparing them costs more."""
    known: dict[int, tuple[Definition, Effects, Result]] = {}

    def recall(game: Definition, effects: Effects) -> Result:
        if not (found := known.get(id(effects))) or found[0] is not game:
            if len(known) >= _REMEMBERED:
                known.clear()
            found = known[id(effects)] = game, effects, work(game, effects)  # Held, so that no other takes its id.
        return found[2]

    return recall


def standing(game: Definition, sheet: CustomSheet) -> Mapping[str, Effect]:
    """Each condition that holds, included ones too, with its effect of the highest value: like ones do not add up."""
    return _standing(game, effects) if (effects := sheet.effects) else {}


@_remembered
def _standing(game: Definition, effects: Effects) -> Mapping[str, Effect]:
    found: dict[str, Effect] = {}
    for effect in effects:
        if effect.status and (effect.status not in found or (effect.value or 1) > (found[effect.status].value or 1)):
            found[effect.status] = effect
    names = list(found)
    for name in names:
        for included in game.conditions.get(name, MADE_UP).includes:
            if included not in found:
                found[included] = Effect(status=included, source=found[name].source)
                names.append(included)
    return found


def rules_on(game: Definition, sheet: CustomSheet) -> Sequence[tuple[ConditionRule, Effect]]:
    return _rules(game, sheet.effects)


@_remembered
def _rules(game: Definition, effects: Effects) -> Sequence[tuple[ConditionRule, Effect]]:
    return [(game.conditions.get(name, MADE_UP), effect) for name, effect in _standing(game, effects).items()]


def modifiers_on(game: Definition, sheet: CustomSheet) -> list[InForce]:
    found = [InForce(to, formula, TRAIT) for to, formula in sheet.modifiers.items()]
    return [*found, *_modifiers(game, effects)] if (effects := sheet.effects) else found


@_remembered
def _modifiers(game: Definition, effects: Effects) -> Sequence[InForce]:
    return [
        InForce(to, formula, effect)
        for rule, effect in _rules(game, effects)
        for to, formula in (rule.modifiers | effect.modifiers).items()
    ]


def defences_of(game: Definition, sheet: CustomSheet) -> list[Defence]:
    found = list(sheet.defences)
    if sheet.resistant or sheet.vulnerable or sheet.immune:
        found.append(_PLAIN.but(resistant=sheet.resistant, vulnerable=sheet.vulnerable, immune=sheet.immune))
    for rule, effect in rules_on(game, sheet) if sheet.effects else ():
        found += (*rule.defences, *effect.defences)
    return found


def preventing(game: Definition, sheet: CustomSheet, what: str) -> str | None:
    """A condition that keeps the character from `actions`, `healing` or `upkeep`."""
    for rule, effect in rules_on(game, sheet) if sheet.effects else ():
        if what in rule.prevents or (what == "actions" and rule.skips_turn):
            return effect.status
    return None


def out_of_play(play: CustomPlay, character: str) -> str | None:
    """A condition that leaves it no turn and no upkeep, as death does. It makes no checks, and rolls no initiative."""
    sheet = play.sheet(character)
    for rule, effect in rules_on(play.settings, sheet) if sheet.effects and play.rules_version else ():
        if rule.skips_turn and "upkeep" in rule.prevents:
            return effect.status
    return None


def takes_turns(game: Definition, sheet: CustomSheet) -> bool:
    rules = [rule for rule, _ in rules_on(game, sheet)] if sheet.effects else []
    return not any(rule.skips_turn for rule in rules) or any(rule.keeps_turn for rule in rules)


_PLAIN = Defence.model_construct()
