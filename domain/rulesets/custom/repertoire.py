"""Finding an action by name, on a sheet or in the game, and what may be given to it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from retcon.domain.base.names import loosely
from retcon.domain.base.refusal import Forbidden, Refusal
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.base.wording import listed, nearest
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.formula import Value, parsed
from retcon.domain.rulesets.custom.patterns import Filled, said
from retcon.domain.rulesets.custom.script import ActionRule, SheetAction
from retcon.domain.rulesets.custom.sheet import CustomSheet

CHOICE = "choice"


class Known(Struct, frozen=True):
    """An action that a character has."""

    key: str
    title: str | None
    """None for one of the game's."""
    filled: Filled[ActionRule]
    rule: ActionRule
    own: Mapping[str, Value]
    """The parameters that the sheet fills in."""


def action_of(game: Definition, sheet: CustomSheet, name: str, choice: Value | None = None) -> Known:
    key = str(as_keyword(name))
    if line := next((action for action in sheet.actions if action.key == key), None):
        return _filled_in(game, line, choice)
    if key not in game.actions:
        if line := next(
            (it for it in sheet.actions if as_keyword(loosely(it.name)) == as_keyword(loosely(name))), None
        ):
            return _filled_in(game, line, choice)
        known = [
            *(action.key for action in sheet.actions),
            *(it for it in game.actions if not game.actions[it].pattern),
        ]
        choices = listed(nearest(key, known) or known, "or")
        advice = f"Use {choices}" if known else "Add `actions` to the settings"
        raise Refusal("unknown_action", f"{sheet.name} has no action '{name}'. {advice}.")
    if choice is not None:
        raise Refusal("unknown_option", f"'{name}' has no choices. Leave out `{CHOICE}`.")
    filled = game.action(key)
    return Known(key, None, filled, filled.rule, {})


def _filled_in(game: Definition, line: SheetAction, choice: Value | None) -> Known:
    own = line.model_extra or {}
    if choice is not None:
        if (chosen := line.choices.get(as_keyword(choice))) is None:
            raise Refusal("unknown_option", f"{line.name} has no choice '{choice}'. It has {listed(line.choices)}.")
        own = own | chosen
    filled = game.action(as_keyword(str(own.get("like", line.like))))
    usage = said(line, filled.rule.__dict__, only=("tags", "cost", "uses", "per", "recharge", "steps"))
    if "steps" in usage:
        usage["steps"] = filled.rule.steps + usage["steps"]
    return Known(line.key, line.name, filled, filled.rule.but(pattern=False, **usage), own)


def check_are_parameters(filled: Filled[Any], given: Mapping[str, Value]) -> None:
    for name in given:
        if name not in filled.defaults:
            choices = listed(nearest(name, filled.options) or sorted(filled.options), "or")
            raise Refusal("unknown_option", f"This has no option '{name}'. Its options: {choices}.")


def check_are_a_players(filled: Filled[Any], given: Mapping[str, Value]) -> None:
    """A player gives options, as plain values: a formula could read an NPC's sheet."""
    for name, value in given.items():
        if name in filled.defaults and name not in filled.options:
            raise Forbidden(f"`{name}` is the GM's to give. A player may give {listed(sorted(filled.options), 'or')}.")
        if name in filled.words and "<" not in str(value):
            continue
        if name in filled.words or (name in filled.defaults and _has_names(value)):
            raise Forbidden(f"For `{name}`, a player gives a number, true or false, or plain dice.")


def _has_names(value: Value) -> bool:
    try:
        return bool(parsed(value).names or parsed(value).words)
    except ValueError:
        return False
