"""The GM's correction of any value on a sheet."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, JsonValue, ValidationError, ValidationInfo, model_validator
from pydantic_core import to_json

from retcon.domain.base import limits
from retcon.domain.base.faults import cause_of
from retcon.domain.base.model import Input
from retcon.domain.base.names import loosely
from retcon.domain.base.refusal import Malformed, Needless, Refusal
from retcon.domain.base.vocabulary import Character, Name, Number, PlainJson, Prose, as_keyword, as_phrase
from retcon.domain.base.wording import listed
from retcon.domain.campaign.fields import find_field, in_words, leaves, with_value
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.dice.notation import TYPED, check_is_unambiguous, tidy
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.event import CharacterEvent, Voice
from retcon.domain.engine.play import Play

_MOST_CHANGES = 100


def _fitting(value: JsonValue, info: ValidationInfo) -> JsonValue:
    if len(to_json(value)) > limits.NOTE_LENGTH * 10:
        raise ValueError("this value is too large for a sheet")
    for dice in _dice_in(value) if info.context == TYPED else ():
        check_is_unambiguous(dice)
    return value


def _dice_in(value: JsonValue) -> Iterator[str]:
    if isinstance(value, str) and "x" in value.lower():
        with suppress(ValueError):
            yield tidy(value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _dice_in(part)


class SheetChange(Input):
    """One change to a sheet."""

    field: Name | None = None
    """A value on the sheet, with dots for what is nested. A pool's name means its current value; add `.max` for
    its maximum."""
    value: Annotated[PlainJson, AfterValidator(_fitting)] = None
    """What it becomes."""
    delta: Number | None = None
    """Or what is added to it."""
    add: Annotated[PlainJson, AfterValidator(_fitting)] = None
    """Or one more for a list, such as an action, a weapon or a resistance. It replaces one of the same name."""
    remove: Name | None = None
    """Or the name of one to take from a list."""

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        given = sum(each is not None for each in (self.value, self.delta, self.add, self.remove))
        if getattr(self, "changes", None):
            if given or self.field:
                raise ValueError("with `changes`, put each change in that list")
        elif not self.field:
            raise ValueError("give the `field` to change")
        elif given != 1:
            raise ValueError("give either `value` or `delta`; or, for a list, `add` or `remove`")
        return self


class _OfCharacter(PlayCommand):
    character: Character


class Adjustment(SheetChange, _OfCharacter):
    """What each game's `adjust` starts from."""

    changes: Annotated[tuple[SheetChange, ...], Field(min_length=1, max_length=_MOST_CHANGES)] | None = None
    """Or several changes, made in this order."""
    note: Prose
    """Why, for the audit."""


GamePlay = TypeVar("GamePlay")
GameAdjustment = TypeVar("GameAdjustment", bound=Adjustment)
_Rule = Callable[[GamePlay, GameAdjustment], None]


def for_each_change(rule: _Rule[GamePlay, GameAdjustment]) -> _Rule[GamePlay, GameAdjustment]:
    """Lets a game's rule, which makes one change and applies what follows from it, take `changes`."""

    def apply(play: GamePlay, command: GameAdjustment) -> None:
        for change in command.changes or [command]:
            rule(play, command.but(**change.__dict__ | {"changes": None}))

    return apply


class Adjusted(CharacterEvent):
    """The GM corrected a value. It is neither damage nor healing."""

    type: Literal["Adjusted"] = "Adjusted"
    field: str
    before: JsonValue
    after: JsonValue

    def change(self, sheet: Sheet) -> Sheet:
        return with_value(sheet, self.field, self.after)

    def tell(self, voice: Voice) -> str:
        field = in_words(self.field, voice.word)
        before, after = _shown(self.before, self.after), _shown(self.after, self.before)
        return f"{voice.name(self.character)}'s {field} is adjusted from {before} to {after}."


def _shown(value: JsonValue, beside: JsonValue = None) -> str:
    """A named thing is its name, with whatever sets it apart from its namesake in the list `beside` it."""
    if isinstance(value, list):
        others = {str(it.get("name")): it for it in beside if isinstance(it, dict)} if isinstance(beside, list) else {}
        shown = (_shown(it, others.get(str(it.get("name"))) if isinstance(it, dict) else None) for it in value)
        return ", ".join(shown) or "nothing"
    if isinstance(value, dict):
        if "name" not in value:
            return " ".join(f"{key} {_shown(part)}" for key, part in value.items() if part is not None) or "nothing"
        other = beside if isinstance(beside, dict) else value
        apart = [f"{key} {_shown(value.get(key))}" for key in value | other if value.get(key) != other.get(key)]
        return f"{value['name']} ({', '.join(apart)})" if apart else str(value["name"])
    return "nothing" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def adjust(play: Play[Any, Any], command: Adjustment, fixed: Collection[str] = ()) -> str:
    """Applies the correction and gives the field's full name. `fixed` are those that only the rules may change."""
    sheet: Sheet = play.sheet(command.character)
    field = find_field(sheet, as_phrase(command.field or ""))
    if field.partition(".")[0] in (*fixed, "id", "ruleset", "hidden"):
        raise Refusal("not_adjustable", f"'{field}' follows from play or has its own command. Change it there.")
    before = leaves(sheet).get(field)
    value = command.value
    if command.delta is not None:
        if not isinstance(before, int | None) or isinstance(before, bool):
            raise Malformed.from_faults([("delta", f"'{field}' is not a number; give `value`")])
        value = (before or 0) + command.delta
    elif value is None:
        value = _list_changed(before, field, command)
    set_value(play, command.character, field, value)
    return field


def _list_changed(before: Any, field: str, change: SheetChange) -> list[JsonValue]:
    how = "remove" if change.remove else "add"
    if not isinstance(before, list):
        raise Malformed.from_faults([(how, f"'{field}' is not a list; give `value`")])
    wanted = _key(change.remove or change.add)
    place = next((place for place, item in enumerate(before) if _key(item) == wanted), len(before))
    if change.remove and place == len(before):
        there = listed(map(_shown, before))
        raise Needless("unknown_name", f"There is no '{change.remove}' in '{field}', which has {there}.")
    others = [item for item in before[place:] if _key(item) != wanted]
    return [*before[:place], *([] if change.remove else [change.add]), *others]


def _key(item: Any) -> Any:
    """What makes two items of a list the same: their name, or else all of them."""
    name = item.get("name", item) if isinstance(item, dict) else item
    return as_keyword(loosely(name)) if isinstance(name, str) else name


def set_value(play: Play[Any, Any], character: str, field: str, value: JsonValue) -> None:
    """Emits the correction, keeping a pool between its floor and its maximum."""
    sheet: Sheet = play.sheet(character)
    before = _values(sheet, field)
    pool = field.removesuffix(".max")
    is_pool = pool in before and f"{pool}.max" in before
    if is_pool:
        if type(value) is not int:
            raise Malformed.from_faults([("value", f"'{field}' takes a whole number")])
        value = max(0, value) if field != pool else max(sheet.floor(pool), min(value, before[f"{pool}.max"]))
    try:
        after = _values(with_value(sheet, field, value), field)[field]
    except ValidationError as error:
        raise Malformed.from_faults(("value", f"for '{field}', {cause_of(it)}") for it in error.errors()) from None
    except KeyError:
        raise Malformed.from_faults([("value", f"'{field}' cannot be set to that")]) from None
    play.emit(Adjusted(character=character, field=field, before=before.get(field), after=after))
    if is_pool and field != pool and before[pool] > after:
        set_value(play, character, pool, after)


def _values(sheet: Sheet, field: str) -> dict[str, Any]:
    """With the whole of a mapping, if that is what the field names."""
    whole = getattr(sheet, field, None)
    return leaves(sheet) | ({field: whole} if isinstance(whole, dict) else {})
