"""An entry as the log holds it: the bytes of its events and record, chained to the entry before by a hash."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.engine.event import Event


class Entry(Struct, frozen=True):
    record: EntryRecorded
    events: Sequence[Event]


class Step(Struct, frozen=True):
    """An entry with the campaign on each side of it, and its stored rows: each event, then the record."""

    before: Campaign
    after: Campaign
    events: Sequence[Event]
    rows: Sequence[bytes]
    is_new: bool = False
    """Rows that were read may have older shapes than today's."""

    @property
    def record(self) -> EntryRecorded:
        return self.after.record


def seal(before: Campaign, evolved: Campaign, record: EntryRecorded, events: Sequence[Event]) -> Step:
    rows = [event.as_json() for event in events]
    unhashed = record.as_json()
    digest = _digest(_hash_of(before), [*rows, unhashed])
    after = evolved.recorded(replace(record, hash=digest), before, events)
    return Step(before, after, events, [*rows, unhashed[:-1] + _ending(digest)], is_new=True)


def is_sealed(step: Step) -> bool:
    """Whether the rows are the very ones that were hashed, after that very entry."""
    return (step.record.hash or "") == sealed_by(_hash_of(step.before), step.rows)


def sealed_by(previous: str, rows: Sequence[bytes]) -> str | None:
    """The hash that the rows end in, if it is theirs after an entry with the previous one. It reads no event."""
    *event_rows, record_row = rows
    digest = _digest(previous, [*event_rows, record_row.rpartition(b',"hash":')[0] + b"}"])
    return digest if record_row.endswith(_ending(digest)) else None


def _hash_of(campaign: Campaign) -> str:
    return (campaign.latest and campaign.latest.hash) or ""


def _digest(previous: str, rows: Sequence[bytes]) -> str:
    return sha256(b"\n".join([previous.encode(), *rows])).hexdigest()


def _ending(digest: str) -> bytes:
    return b',"hash":"%s"}' % digest.encode()
