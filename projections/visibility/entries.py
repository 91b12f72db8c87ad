"""One journal line, as a player or viewer may know it."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic_core import from_json, to_json

from retcon.domain.base.mentions import mentioned
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import Seat
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.campaign.stage import Stage
from retcon.domain.dice.roll import Roll
from retcon.domain.engine.claims import with_modifiers
from retcon.domain.engine.event import Event
from retcon.domain.engine.narration import narrate
from retcon.domain.engine.parsing import parse_recorded
from retcon.domain.rulesets.registry import RULESETS
from retcon.projections.frames import Frame
from retcon.projections.journal import Line, entry_of, notes_of
from retcon.projections.json_text import Json
from retcon.projections.visibility import parts
from retcon.projections.visibility.hidden_turns import cover
from retcon.projections.visibility.sight import SightOfEntry

_FOR_ANYONE = (
    *("number", "request", "at", "played_at", "actor", "by", "session", "scene", "round", "replaces"),
    *("command", "rolls", "events", "text", "hash", "status", "status_by"),
)


class ShownEntry(NamedTuple):
    data: Json
    characters: Collection[str]
    """Those that `data` names."""


class RedactedLine:
    def __init__(self, seat: Seat, now: Campaign, line: Line) -> None:
        self.notes = notes_of(line)
        self.sight = SightOfEntry(now, line.number, self.notes)
        self._seat = seat
        self._now = now
        self._line = line

    def entry(self, has_present_status: bool = True) -> ShownEntry | None:
        """An entry that was amended to secret is seen again only while that is undone, and so it is live."""
        line, notes, whole = self._line, self.notes, entry_of(self._line)
        is_own = whole["actor"]["seat"] == self._seat.id
        register, origin = self._now.register, notes.get("origin", line.number)
        is_withdrawn = register.is_withdrawn(origin, line.number)
        is_secret = whole["command"].get("secret") or origin in register.kept_entries
        is_private = is_secret or whole["events"][0]["type"] == "Attempted"
        if not is_own and (is_private or (is_withdrawn and not (has_present_status and line.status == "live"))):
            return None
        involved = notes["involved"]
        if involved and notes["play"] and not notes["stage"] and not any(map(self.sight.is_visible, involved)):
            return None
        return self._cut_down({field: whole[field] for field in _FOR_ANYONE}, is_own)

    def _cut_down(self, entry: Json, is_own: bool) -> ShownEntry | None:
        notes, sight = self.notes, self.sight
        events = parts.read_events(entry["events"])
        hidden_turns = cover(events, notes, sight)
        involved, bystanders = notes["involved"], hidden_turns.characters
        own_events = dict(enumerate(events))
        if bystanders:
            # An entry in which a hidden character only has its turn must look like one in which there is no such one.
            own_events = {index: event for index, event in own_events.items() if index not in hidden_turns.skipped}
            others = (event for event in own_events.values() if bystanders.isdisjoint(mentioned(event)))
            involved = [*notes["named"], *mentioned(parse_recorded(entry["command"]), *others)]
        shown, is_whole = {}, all(map(sight.is_open, involved)) and not any(map(self._is_borrowed, entry["rolls"]))
        for index, event in own_events.items():
            if part := self._event(event, data := entry["events"][index]):
                shown[index] = part
            is_whole &= part.data == data if part else bool(bystanders and not bystanders.isdisjoint(mentioned(event)))
        if is_whole and not bystanders:
            return ShownEntry(entry, involved)
        for index, event in enumerate(hidden_turns.foretold, len(events)):
            if part := self._event(event, data := event.model_dump(mode="json")):
                shown[index] = part
            entry["round"] = data.get("round", entry["round"])
            is_whole &= all(map(sight.is_open, mentioned(event)))
        if not shown:
            return None

        places = {index: place for place, index in enumerate(shown)}
        rolls = [
            roll | {"event": places.get(roll["event"], len(places) - 1)}
            for roll in entry["rolls"]
            if self._is_open_roll(roll, entry["events"]) or (is_whole and not roll["character"])
        ]
        sentences = [part.sentence for part in shown.values()]
        text = narrate(sentences, map(Roll.model_validate, rolls), sight.name, RULESETS[self._now.ruleset])
        if bystanders and not text:
            return None
        if not entry["replaces"] and (acting := notes["acting"]) and sight.is_open(acting):
            text = with_modifiers(text, entry["command"], entry["actor"]["role"])
        # A replacement keeps its actor, though the GM may have amended its command.
        is_as_sent = is_own and not entry["replaces"] and notes["play"] and all(map(sight.is_visible, involved))
        command = entry["command"] if is_whole or is_as_sent else None
        characters = {character for part in shown.values() for character in part.characters}
        characters.update(notes["named"] if command else (), (roll["character"] for roll in rolls))
        cut = {"command": command, "rolls": rolls, "events": [part.data for part in shown.values()], "text": text}
        return ShownEntry(entry | cut, characters)

    def _event(self, event: Event, data: Json) -> parts.ShownEvent | None:
        return parts.event_part(event, data, self.sight, self.notes["play"])

    def _is_open_roll(self, roll: Json, events: list[Json]) -> bool:
        """A helper's roll is named for the one it helps, who may be hidden. An effect's dice are its source's."""
        roller, named = roll["character"], roll["name"].partition(":")[2]
        source = events[min(roll["event"], len(events) - 1)].get("source") if roll.get("cause") else None
        is_open = self.sight.is_open
        is_theirs = bool(roller) and is_open(roller) and is_open(source or roller) and not self._is_borrowed(roll)
        return is_theirs and self.sight.is_visible(named or roller)

    def _is_borrowed(self, roll: Json) -> bool:
        """Whether it was logged as its bearer's, though its dice are someone's secret."""
        return bool(roll.get("cause")) and not self.sight.is_open_amount(roll["character"], roll["expression"])

    def frame(self, has_present_status: bool) -> Frame:
        sight, entry = self.sight, self.entry(has_present_status)
        told_of = {event.get("character") for event in entry.data["events"]} if entry else set()
        sheets = [
            parts.sheet_part(sheet, sight)
            for sheet in self._sheets()
            if sight.is_visible(sheet.id)
            and (sight.is_open(sheet.id) or sheet.id in told_of or self._changed_outwardly(sheet))
        ]
        in_view = {who: (each.hidden_before is False, each.hidden_after is False) for who, each in sight.cast.items()}
        removed = [who for who, (before, after) in in_view.items() if before and not after]
        withheld = (who for who, (before, after) in in_view.items() if after and not (before or sight.is_visible(who)))
        stage = self.notes["stage"]
        return Frame(
            to_json(entry.data).decode() if entry else None,
            to_json(sheets).decode(),
            removed,
            to_json(
                stage and parts.stage_part(Stage.model_validate(stage), sight, self.notes.get("idle", ()))
            ).decode(),
            tuple(withheld),
        )

    def _sheets(self) -> list[Sheet]:
        sheets = {sheet["id"]: sheet for sheet in from_json(self._line.sheets)}
        if seeming := self.notes.get("seeming"):
            sheets |= seeming["sheets"]
        return parts.read_sheets(list(filter(None, sheets.values())))

    def _changed_outwardly(self, sheet: Sheet) -> bool:
        outward = parts.outward_fields(sheet)
        return any(who == sheet.id and field.partition(".")[0] in outward for who, field, *_ in self.notes["changes"])
