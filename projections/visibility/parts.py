"""The part of a sheet, a stage, an event or a value that players and viewers get."""

from collections.abc import Collection, Sequence
from functools import cache
from string import Formatter
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, TypeAdapter

from retcon.domain.base.grammar import gained
from retcon.domain.base.mentions import character_fields, mentioned, rename_characters
from retcon.domain.base.model import Guarded
from retcon.domain.campaign.sheet import AnySheet, Sheet
from retcon.domain.campaign.stage import Stage, Turns
from retcon.domain.engine.event import AnyEvent, Event, Voice
from retcon.domain.engine.narration import Sentence
from retcon.domain.engine.turn_marker import marker
from retcon.domain.rulesets.shared.effects import AffectedSheet, Effect
from retcon.domain.rulesets.shared.pools import PoolEvent
from retcon.projections.json_text import Json
from retcon.projections.visibility.effects import effect_part, tells_of_secret_numbers
from retcon.projections.visibility.sight import Sight

Model = TypeVar("Model", bound=BaseModel)


class ShownEvent(NamedTuple):
    data: Json
    sentence: Sentence
    characters: list[str]
    """Those that `data` names."""


@cache
def _adapter(kind: Any) -> TypeAdapter[list[Any]]:
    return TypeAdapter(list[kind])


def read_events(data: Sequence[Json]) -> list[Event]:
    return _adapter(AnyEvent).validate_python(data)


def read_sheets(data: Sequence[Json]) -> list[Sheet]:
    return _adapter(AnySheet).validate_python(data)


def scrubbed(model: Model, sight: Sight) -> Model:
    return rename_characters(model, lambda character: character if sight.is_visible(character) else None)


def outward_fields(sheet: Sheet) -> tuple[str, ...]:
    return (*sheet.identity, *(sheet.public or ()))


def sheet_part(sheet: Sheet, sight: Sight) -> Sheet | Json:
    if not sight.is_open(sheet.id):
        return _public_part(scrubbed(sheet, sight).but(kind="npc"), *sheet.identity)
    if isinstance(sheet, AffectedSheet) and sheet.effects:
        sheet = sheet.but(effects=tuple(effect_part(each, sheet.id, sight) for each in sheet.effects))
    return scrubbed(sheet.without_borrowed(sight.is_open), sight)


def stage_part(stage: Stage, sight: Sight, idle: Collection[str]) -> Json:
    """`idle` are those in the turn order whose turn would be skipped."""
    seen = scrubbed(stage, sight)
    if stage.turns and (turns := seen.turns):
        if shown := marker(stage.turns, sight.is_visible, idle):
            delayed = tuple(each for each in turns.delayed if each not in shown.holders)
            turns = turns.but(current=shown.holders[0], sharing=shown.holders[1:], delayed=delayed)
            if shown.is_next_round and seen.scene and seen.scene.round:
                seen = seen.but(scene=seen.scene.but(round=seen.scene.round + 1))
        totals = {each: total for each, total in turns.initiative.items() if sight.is_open(each)}
        seen = seen.but(turns=Turns.model_construct(**_public_part(turns), initiative=totals))
    return _public_part(seen) | {"board": seen.board and _public_part(seen.board, "ruleset")}


def event_part(event: Event, data: Json, sight: Sight, is_play: bool) -> ShownEvent | None:
    """Harm and healing are seen whoever their source is, which is named only if it is visible."""
    if tells_of_secret_numbers(event, sight):
        return None
    source = data.get("source") if isinstance(event, PoolEvent) else None
    about = event.but(source=None) if source else event
    if source and not sight.is_visible(source):
        event, data, source = about, {field: value for field, value in data.items() if field != "source"}, None
    seen = scrubbed(event, sight)
    if seen is not event and any(value is None and getattr(event, field) is not None for field, value in seen):
        return None
    if is_play and (characters := mentioned(about)) and all(map(sight.is_open, characters)):
        return ShownEvent(data, event.tell, [*characters, source] if source else characters)
    if event.public is None:
        return None
    public = seen.model_dump(mode="json", include={"type", *event.public, *(["source"] if source else [])})
    named = mentioned(seen.but(**{field: None for field in character_fields(type(seen)) if field not in public}))
    is_whole = public.keys() >= data.keys()
    return ShownEvent(public, seen.tell if is_whole else lambda voice: _glimpse(seen, public, voice), named)


def field_part(sheet: Sheet, field: str, value: Any, sight: Sight, unseen: Collection[str]) -> Any:
    """Of a value that this character's sheet once had, as JSON."""
    if value and field == "effects" and isinstance(sheet, AffectedSheet):
        effects = (effect_part(Effect.model_validate(each), sheet.id, sight) for each in value)
        return [scrubbed(each, sight).model_dump(mode="json") for each in effects]
    return _value_part(value, unseen)


def _value_part(value: Any, unseen: Collection[str]) -> Any:
    if isinstance(value, list):
        return [_value_part(each, unseen) for each in value if not (isinstance(each, str) and each in unseen)]
    if isinstance(value, dict):
        return {key: _value_part(each, unseen) for key, each in value.items() if key not in unseen}
    return None if isinstance(value, str) and value in unseen else value


def _public_part(model: Guarded, *always: str) -> Json:
    return {field: getattr(model, field) for field in (*always, *(model.public or ()))}


def _glimpse(event: Event, public: Json, voice: Voice) -> str:
    def spelled(field: str, form: str | None) -> str:
        if field in character_fields(type(event)):
            return voice.name(public[field])
        if form == "gained":
            return gained(voice.word(public[field]))
        return voice.word(public[field]) if form == "word" else str(public[field])

    parts = Formatter().parse(event.glimpse)
    return "".join(text + (spelled(field, form) if field else "") for text, field, form, _ in parts)
