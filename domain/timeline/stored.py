"""Entries as a database or an export holds them: read, brought up to today's shapes, and checked."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pydantic_core import from_json

from retcon.domain.base.kinds import kinds_of, tag_of
from retcon.domain.base.model import Frozen
from retcon.domain.campaign.campaign import Campaign, Fact, fold
from retcon.domain.campaign.record import EntryRecorded, read_record
from retcon.domain.engine.attempts import Attempted
from retcon.domain.engine.event import Event
from retcon.domain.rulesets.common.events import CampaignCreated
from retcon.domain.timeline.entry import Step, is_sealed, sealed_by
from retcon.domain.timeline.events import HeadMoved

RECORD_TOPIC = "EntryRecorded"
StoredEntry = Sequence[tuple[str, bytes]]
"""The topic and state of each event, and last of the record."""
_CHANGED = "it does not match its hash, so it was changed after it was written."
_OUTSIDE_THE_STORY = {Attempted, *HeadMoved.__subclasses__()}


class BrokenLog(Exception):
    def __init__(self, entry: int, reason: str) -> None:
        super().__init__(f"Entry {entry}: {reason}")
        self.entry = entry
        self.reason = reason


class Readers(dict[str, Callable[[bytes], Any]]):
    """By topic. To change an event's shape, give it `revision: int = 2` and `upcast_v1(data) -> data`, and so on."""

    def __init__(self, others: Iterable[type[Frozen]] = ()) -> None:
        self._others = {tag_of(kind): kind for kind in others}
        self[RECORD_TOPIC] = read_record

    def __missing__(self, topic: str) -> Callable[[bytes], Any]:
        """Builds each validator when it is first needed, which keeps the command line quick to start."""
        kind = self._others.get(topic) or kinds_of(Event)[topic]
        kind.model_rebuild()
        has_history = "revision" in kind.model_fields
        self[topic] = partial(_read_upcasting, kind) if has_history else kind.__pydantic_validator__.validate_json
        return self[topic]


def _read_upcasting(kind: type[Frozen], state: bytes) -> Frozen:
    data = from_json(state)
    for revision in range(data.pop("revision", 1), kind.model_fields["revision"].default):
        data = getattr(kind, f"upcast_v{revision}")(data)
    return kind.model_validate(data)


READERS = Readers()


def fold_stored(campaign: Campaign, facts: Iterable[Fact | bytes]) -> Campaign:
    """`fold`, with each record still as it is stored. Reading one costs more than its events do, and few matter."""
    before, unread = campaign, b""
    events: list[Any] = []
    for fact in facts:
        if not isinstance(fact, bytes):
            campaign = fact.evolve(campaign)
            if campaign.latest is before.latest:  # It was no snapshot.
                events.append(fact)
                continue
        elif campaign.cast.has_members_of(before.cast) and _adds_nothing(fact, events):
            unread = fact
        else:
            campaign, unread = campaign.recorded(read_record(fact), before, events), b""
        before, events = campaign, []
    return replace(campaign, latest=read_record(unread)) if unread else campaign


def _adds_nothing(record: bytes, events: list[Event]) -> bool:
    """To the register: it is part of the story, and lends, withdraws and keeps nothing. It may say no wrongly."""
    for event in events:
        if type(event) in _OUTSIDE_THE_STORY or event.borrowed():
            return False
    return bool(events) and b"origin" not in record and b'"secrets":' not in record


def as_stored(step: Step) -> StoredEntry:
    return list(zip([*(event.type for event in step.events), RECORD_TOPIC], step.rows, strict=True))


def replayed(before: Campaign, stored: StoredEntry) -> Step:
    number = before.version + 1
    try:
        *events, record = facts = [READERS[topic](state) for topic, state in stored]
        if not (isinstance(record, EntryRecorded) and events and all(isinstance(event, Event) for event in events)):
            raise BrokenLog(number, "its events or its record are missing.")
        return Step(before, fold(before, facts), events, [state for _, state in stored])
    except (ValueError, LookupError, AssertionError, AttributeError, TypeError) as error:
        raise BrokenLog(number, f"its events cannot be read or applied ({str(error).splitlines()[:2]}).") from error


def check(step: Step) -> None:
    """That the entry is the next one, is as it was written, and points only at entries before it."""
    record, number, earlier = step.record, step.before.version + 1, step.before.latest
    if record.number != number:
        raise BrokenLog(number, f"entry {record.number} stands in its place.")
    if not is_sealed(step):
        raise BrokenLog(number, _CHANGED)
    story = record.story
    continues = earlier is not None and earlier.request_end >= number
    request = (earlier.request, earlier.request_end) if earlier and continues else (number, record.request_end)
    if not (
        0 <= story.base < story.first <= story.head <= number <= record.request_end
        and (record.request, record.request_end) == request
        and all(1 < pointer <= number for pointer in (record.undo, record.redo, record.origin) if pointer is not None)
        and record.is_play != (type(step.events[0]) in _OUTSIDE_THE_STORY)
        and (number == 1) == (type(step.events[0]) is CampaignCreated)
    ):
        raise BrokenLog(number, "its place in the timeline is impossible.")


def last_hash(entries: Iterable[StoredEntry], after: EntryRecorded | None = None) -> str:
    """Checks entries' bytes against their chain of hashes, which is far quicker than a replay and needs no game."""
    first, digest = (after.number + 1, after.hash or "") if after else (1, "")
    for number, (*events, (last_topic, record)) in enumerate(entries, first):
        # A topic is not hashed, but it repeats its event's type, which is.
        is_labelled = last_topic == RECORD_TOPIC and all(f'"type":"{topic}"'.encode() in it for topic, it in events)
        if not (is_labelled and (following := sealed_by(digest, [*(state for _, state in events), record]))):
            raise BrokenLog(number, _CHANGED)
        digest = following
    return digest
