"""The rows that entries become."""

from collections.abc import Sequence

from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.engine.event import Event
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.statuses import StatusSpan
from retcon.domain.timeline.stored import RECORD_TOPIC
from retcon.projections.journal import Line, Projected, microseconds, project
from retcon.projections.json_text import as_text
from retcon.projections.statuses import spans_of
from retcon.service.projecting.packing import joined, packer_for
from retcon.service.store import schema
from retcon.service.store.mapper import Snapshot
from retcon.service.store.sql import Row
from retcon.service.store.writes import Rows, request_key

_SNAPSHOT_SPACING = 100
_MANY_EVENTS = 20


class RowBuilder:
    def __init__(self) -> None:
        self.sheets: dict[str, str | None] = {}
        """Each is written once, as it finally stands. None for one that is gone."""
        self.keys: list[Row] = []
        self.spans: list[StatusSpan] = []
        self.snapshots: list[Row] = []
        self._ruleset = ""
        self._events: list[Row] = []
        self._journal: list[Row] = []
        self._added: list[StatusSpan] = []
        self._overlapping: list[StatusSpan] = []

    def add(self, step: Step, projected: Projected | None = None) -> Line:
        """Gives the entry's journal line."""
        record, events, states = step.record, step.events, step.rows
        position = record.number * schema.ROWS_PER_ENTRY
        for event, state in zip(events, states, strict=False):
            self._events.append((position := position + 1, event.type, state))
        self._events.append((schema.record_position(record.number), RECORD_TOPIC, states[-1]))
        projected = projected or project(step)
        self._ruleset = step.after.ruleset
        self._journal.append(journal_row(record, projected))
        self.sheets |= projected.sheets
        self.add_key_and_statuses(record, events, step.before.latest)
        self.add_any_snapshot(step)
        return projected.line

    def add_key_and_statuses(
        self, record: EntryRecorded, events: Sequence[Event], previous: EntryRecorded | None
    ) -> None:
        if record.key:
            self.keys.append((record.number, request_key(record.actor.seat, record.key)))
        for span in spans_of(record, events):
            self.spans.append(span)
            (self._added if previous and _covers_no_other(span, previous) else self._overlapping).append(span)

    def add_any_snapshot(self, step: Step) -> None:
        if _is_time_for_a_snapshot(step):
            position = schema.record_position(step.record.number)
            self.snapshots.append((position, "Snapshot", Snapshot.of(step.after).as_json()))

    def rows(self) -> Rows:
        sheets = [row for row in self.sheets.items() if row[1]]
        removed = [who for who, sheet in self.sheets.items() if not sheet] if len(sheets) < len(self.sheets) else ()
        appended = (self._events, self._journal, self.keys, sheets, self._added, self.snapshots)
        compress = packer_for(self._ruleset).compressed if self._journal else bytes
        return Rows(*appended, removed, self._overlapping, compress)


def journal_row(record: EntryRecorded, projected: Projected) -> Row:
    """Its line is not yet compressed. The index adds up each tag's bits, so none may be there twice."""
    played_at, tags = record.played_at and microseconds(record.played_at), list(dict.fromkeys(projected.tags))
    return record.number, microseconds(record.at), played_at, as_text(tags), joined(projected.line)


def sheet_rows(campaign: Campaign) -> list[tuple[str, str]]:
    game = RULESETS[campaign.ruleset]
    return sorted((sheet.id, game.shown(campaign, sheet).as_json().decode()) for sheet in campaign.cast)


def _covers_no_other(span: StatusSpan, previous: EntryRecorded) -> bool:
    """Only a timeline entry gives a status, and there has been none since the story's latest stretch began."""
    return previous.is_play and previous.story.first <= span.first and span.last <= previous.number


def _is_time_for_a_snapshot(step: Step) -> bool:
    """Between requests, and the larger the cast the further apart, so that each entry's share of the cost is even."""
    record, after = step.record, step.after
    if record.number != record.request_end:
        return False
    spacing = max(_SNAPSHOT_SPACING, len(after.cast) + len(after.register) // 10)
    if (record.request - 1) // spacing != record.number // spacing:
        return True
    # As likely as its share of the spacing, and by its hash, so that a rebuild chooses the same entries.
    return len(step.events) > _MANY_EVENTS and int(record.hash or "0", 16) % spacing < len(step.events)
