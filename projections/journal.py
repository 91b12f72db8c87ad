"""The journal: one line for each entry, ready to send to a GM, with what it takes to show anyone else less."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

from msgspec import Struct
from pydantic_core import from_json

from retcon.domain.base.mentions import mentioned
from retcon.domain.base.names import loosely
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.cast import Cast
from retcon.domain.campaign.fields import changes
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.campaign.stage import Stage
from retcon.domain.engine.turn_marker import idle_in, is_hidden_turn
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.events import Status
from retcon.domain.timeline.text import text_of
from retcon.projections.json_text import Json, Written, as_text
from retcon.projections.seeming import Seeming, seeming_of

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Line(Struct, frozen=True):
    """The three texts are JSON."""

    number: int
    entry: str
    """As it was written, and so live."""
    sheets: str
    """Those that the entry changed, as they then stood."""
    notes: str
    status: Status = "live"
    status_by: str | None = None


class Appearance(NamedTuple):
    """A character as it was on each side of an entry. None: it did not exist."""

    name: str
    kind: str
    hidden_before: bool | None
    hidden_after: bool | None


class Notes(TypedDict):
    cast: dict[str, tuple[str, str, bool | None, bool | None]]
    """The fields of each one's `Appearance`."""
    involved: list[str]
    """Those that the command, rolls and events name. The cast also has any that their sheets name."""
    named: Sequence[str]
    """Those that the command names."""
    acting: str | None
    changes: list[tuple[str, str, Any, Any]]
    """Character, field, before and after."""
    removed: list[str]
    stage: Any
    """If it changed."""
    play: bool
    origin: NotRequired[int]
    """Of a replacement: the entry that it stands in for, through any number of retcons."""
    crosses_sessions: NotRequired[bool]
    """Of an undo, redo, rewind or retcon: one side of it is in another session, or in none."""
    seeming: NotRequired[Seeming]
    idle: NotRequired[list[str]]
    """With the stage, during a hidden character's turn: those whose turns would be skipped."""


class Projected(Struct, frozen=True):
    line: Line
    tags: list[str]
    """What the entry can be looked up by, each once. They are stored with it, so they are short."""
    sheets: dict[str, str | None]
    """By character; None for one that is gone."""


def project(step: Step, text: str | None = None) -> Projected:
    """`text` is the entry's, if it has been told already."""
    before, after, events = step.before, step.after, step.events
    record = after.record
    touched = {character: None for event in events for character in event.touched()}
    values, shown = _changed(before, after, touched)
    sheets = {character: sheet.as_json().decode() if sheet else None for character, sheet in shown.items()}
    on_show: list[Sheet | Stage] = [it for each, now in shown.items() for it in (before.cast.get(each), now) if it]
    has_hidden_turn = is_hidden_turn(before) or is_hidden_turn(after)
    if stage := _stage_to_send(before, after, values, has_hidden_turn):
        on_show.append(stage)
    rollers = [roll.character for roll in record.rolls if roll.character]
    involved = list(dict.fromkeys([*record.named, *touched, *rollers, *mentioned(*events)]))
    notes: Notes = {
        "cast": _appearances(dict.fromkeys(involved + mentioned(*on_show)), before.cast, after.cast),
        "involved": involved,
        "named": record.named,
        "acting": record.acting,
        "changes": values,
        "removed": [character for character, sheet in sheets.items() if sheet is None],
        "stage": stage,
        "play": record.is_play,
    }
    if stage and not record.is_play and before.stage.session != stage.session:
        notes["crosses_sessions"] = True
    if has_hidden_turn and (seeming := seeming_of(step)):
        notes["seeming"] = seeming
    if record.origin:
        notes["origin"] = record.origin
    if stage and has_hidden_turn and (skipped := idle_in(after, RULESETS[after.ruleset])):
        notes["idle"] = skipped
    tags = list({event_tag(event.type): None for event in events})
    tags += map(character_tag, involved)
    tags += place_tags(record.actor.seat, record.session, record.scene)
    tags += [field_tag(character, field) for character, field, _, _ in values]
    if notes["removed"]:
        tags += dict.fromkeys(leaving_tag(before.cast[character].name) for character in notes["removed"])
    if stage and record.is_play:
        tags += _openings(before, after)
    changed = as_text([Written(sheet) for sheet in sheets.values() if sheet])
    line = Line(record.number, _entry(step, text or text_of(step)), changed, as_text(notes))
    return Projected(line, tags, sheets)


def _changed(
    before: Campaign, after: Campaign, touched: Iterable[str]
) -> tuple[list[tuple[str, str, Any, Any]], dict[str, Sheet | None]]:
    """The values that differ, and each sheet that is now shown otherwise. None for one that is gone."""
    game, values, shown = RULESETS[after.ruleset], [], dict[str, Sheet | None]()
    for character in touched:
        was, now = before.cast.get(character), after.cast.get(character)
        if was is not now and (differences := changes(was, now)):
            values += [(character, *difference) for difference in differences]
            shown[character] = now and game.shown(after, now)
    for character in sorted(each for each in game.shown_anew(before, after) if each not in shown):
        if (sheet := game.shown(after, after.cast[character])) != game.shown(before, before.cast[character]):
            shown[character] = sheet
    return values, shown


def _stage_to_send(
    before: Campaign, after: Campaign, values: list[tuple[str, str, Any, Any]], has_hidden_turn: bool
) -> Stage | None:
    """Hiding or revealing a character changes the turn order that players see, and a fall may move their marker."""
    stage = after.stage
    if stage is not before.stage and stage != before.stage:
        return stage
    if not stage.turns:
        return None
    if "hidden" in [field for _, field, _, _ in values]:
        return stage
    game = RULESETS[after.ruleset]
    return stage if has_hidden_turn and idle_in(before, game) != idle_in(after, game) else None


def _entry(step: Step, text: str) -> str:
    record = step.record
    entry = {
        "number": record.number,
        "request": record.request,
        "at": record.at,
        "played_at": record.played_at or record.at,
        "actor": record.actor,
        "by": record.by,
        "session": record.session,
        "scene": record.scene,
        "round": record.round,
        "replaces": record.replaces,
        "command": record.command,
        "rolls": record.rolls,
        "events": list(map(Written, step.rows[:-1])) if step.is_new else step.events,
        "text": text,
        "hash": record.hash,
        "status": "live",
        "status_by": None,
    }
    if record.differs is not None:
        entry |= {"differs": record.differs, "kept": True} if record.kept else {"differs": record.differs}
    return as_text(entry)


def with_status(line: Line) -> str:
    return as_text(entry_of(line)) if line.status_by else line.entry


def entry_of(line: Line) -> Json:
    entry: Json = from_json(line.entry)
    return entry | {"status": line.status, "status_by": from_json(line.status_by)} if line.status_by else entry


def notes_of(line: Line) -> Notes:
    return cast(Notes, from_json(line.notes))


def is_in_story(line: Line) -> bool:
    """Play that stands, and not the undoing or editing of it."""
    return line.status == "live" and notes_of(line)["play"]


def status_author(record: EntryRecorded) -> str:
    return as_text({"entry": record.number, "actor": record.actor, "at": record.at})


def _appearances(characters: Iterable[str], before: Cast, after: Cast) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for character in characters:
        was, now = before.get(character), after.get(character)
        if now is not None:
            kind = "npc" if was is not None and was.kind == "npc" else now.kind
            found[character] = (after.label(character), kind, None if was is None else was.hidden, now.hidden)
        elif was is not None:
            found[character] = (before.label(character), was.kind, was.hidden, None)
    return found


def _openings(before: Campaign, after: Campaign) -> list[str]:
    was, scene = before.stage.scene, after.stage.scene
    if not scene or scene == was:
        return []
    tags = [] if was and was.number == scene.number else [opening_tag(scene.number)]
    return [*tags, opening_tag(scene.number, scene.round)] if scene.round else tags


def event_tag(event: str) -> str:
    return event


def character_tag(character: str) -> str:
    return f"c {character}"


def field_tag(character: str, field: str) -> str:
    return f"f {character} {field}"


def place_tags(seat: str | None, session: int | None, scene: int | None) -> list[str]:
    tags = [] if seat is None else [f"by {seat}"]
    if session is not None:
        tags.append(f"S {session}")
    if scene is not None:
        tags.append(f"s {scene}")
    return tags


def leaving_tag(name: str) -> str:
    return f"leaving {loosely(name)}"


def opening_tag(scene: int, round_number: int | None = None) -> str:
    return f"scene {scene} round {round_number}" if round_number else f"scene {scene}"


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta.resolution
