"""The tables, the same on both databases. Every campaign's rows are keyed by its id first.

To add one, describe it here and list it in `TABLES`. It is then made at the next start, in new and existing databases,
and its rows are erased with their campaign. One that the log cannot fill again belongs in `LASTING`.
"""

from collections.abc import Mapping
from typing import NamedTuple

FORMAT = 3
"""Of what cannot be rebuilt: the log, the rosters and the list of campaigns."""

ENTRIES_PER_BLOCK = 63
"""Of the index of tags: as many as a `bigint` has bits beside its sign."""

ROWS_PER_ENTRY = 1_000_000
"""A row's `originator_version` is its entry's number times this, plus its place. The record takes the last place."""


def record_position(entry: int) -> int:
    return (entry + 1) * ROWS_PER_ENTRY - 1


class Table(NamedTuple):
    name: str
    columns: Mapping[str, str]
    """All but the owner, each `bigint`, `text`, `bytea`, `id` (a campaign's) or `word` (text compared byte by byte)."""
    key: str
    """The columns that follow the owner in the primary key."""
    owner: str = "campaign_id"
    """The column with the campaign's id. Empty if the rows are not kept by campaign."""
    indexes: Mapping[str, str] = {}
    overwrites: str | None = None
    """The column that a row with the same key replaces."""
    is_disposable: bool = False
    """The log can fill it again, so it is dropped and made afresh when its description here changes."""
    ranged_by: str | None = None
    """What its rows are copied and removed by, in stretches, where that is not its key."""
    since: int = 1
    """The first format that had it."""

    @property
    def position(self) -> str:
        return self.ranged_by or self.key.partition(",")[0]

    @property
    def on_conflict(self) -> str:
        column = self.overwrites
        return f" ON CONFLICT ({self.primary_key}) DO UPDATE SET {column} = excluded.{column}" if column else ""

    def within(self, first: int, last: int) -> str:
        """The rows of campaign `:id` that belong to these entries, as a FROM clause."""
        column = self.position
        if column == "originator_version":
            first, last = record_position(first - 1) + 1, record_position(last)
        elif "block" in self.columns:  # Each belongs to the entry that completes it.
            first, last = (first - 1) // ENTRIES_PER_BLOCK, last // ENTRIES_PER_BLOCK - 1
        return f"FROM {self.name} WHERE {self.owner} = :id AND {column} BETWEEN {first} AND {last}"

    @property
    def column_list(self) -> str:
        return ", ".join(self.columns)

    @property
    def insert_into(self) -> str:
        return f"INSERT INTO {self.name} ({self.owner}, {self.column_list})"

    @property
    def primary_key(self) -> str:
        return ", ".join(filter(None, (self.owner, self.key)))


FORMATS = Table("formats", {"format": "bigint", "probed_at": "bigint"}, "format", owner="")
"""One row. Format 1 reads both of its columns before it refuses a newer database, so it cannot have a third."""
OBJECTS = Table("retcon_objects", {"name": "word", "definition": "text"}, "name", owner="")
"""Each table, view and function that Retcon made. It alters and drops no other."""

CAMPAIGNS = Table(
    "campaigns",
    {"id": "id", "name": "text", "ruleset": "text", "created_at": "text"}
    | {"version": "bigint", "hash": "text", "roster_version": "bigint", "projected_by": "text"},
    "id",
    owner="",
    indexes={"campaigns_by_age": "(created_at, id)"},
)
CREATIONS = Table(
    "creations",
    {"key": "word", "campaign_id": "id", "fingerprint": "text", "version": "bigint"},
    "key",
    owner="",
    indexes={"creations_by_campaign": "(campaign_id)"},
)
UNLISTED = Table("unlisted_campaigns", {"campaign_id": "id", "touched": "bigint"}, "campaign_id", owner="")
"""Those that have rows but are not in `campaigns`: an import under way, or an erasure."""

# These three have the columns that `eventsourcing` gives an aggregate's events.
_STORED_EVENT = {"originator_version": "bigint", "topic": "text", "state": "bytea"}
EVENTS = Table("events", _STORED_EVENT, "originator_version", "originator_id")
ROSTER_EVENTS = Table("roster_events", _STORED_EVENT, "originator_version", "originator_id")
SNAPSHOTS = Table(
    "snapshots", _STORED_EVENT, "originator_version", "originator_id", overwrites="state", is_disposable=True
)

JOURNAL = Table(
    "journal",
    {"number": "bigint", "at": "bigint", "played_at": "bigint", "tags": "text", "line": "bytea"},
    "number",
    indexes={"journal_by_played_at": "(campaign_id, played_at) WHERE played_at IS NOT NULL"},
    is_disposable=True,
)
"""Times are in microseconds, and only a retcon's entries have a `played_at`. The tags are a JSON list."""
# By an expression, because Postgres would walk a plain index of blocks to look for a tag that it took to be common.
TAGS = Table(
    "journal_tags",
    {"block": "bigint", "tag": "word", "entries": "bigint"},
    "tag, block",
    indexes={"journal_tags_by_block": "(campaign_id, (block + 0))"},
    is_disposable=True,
    ranged_by="(block + 0)",
)
KEYS = Table("request_keys", {"number": "bigint", "key": "word"}, "key", overwrites="number", is_disposable=True)
STATUSES = Table(
    "statuses",
    {"first_entry": "bigint", "last_entry": "bigint", "status": "word", "status_by": "text"},
    "first_entry",
    indexes={"statuses_by_status": "(campaign_id, status, first_entry)"},
    is_disposable=True,
)
SHEETS = Table("sheets", {"id": "word", "sheet": "text"}, "id", overwrites="sheet")
"""A projection too, but never dropped: other programs read it, and may have views and grants on it."""

LIBRARY = Table(
    "library",
    {"id": "word", "name": "text", "type": "text", "digest": "text", "size": "bigint", "words": "text", "item": "text"},
    "id",
    since=2,
)
"""Templates and prepared encounters. They are not in the log, so nothing can rebuild them."""

WEBHOOKS = Table(
    "webhooks",
    {"id": "word", "definition": "text", "delivered": "bigint", "bookmark": "text", "failures": "bigint"}
    | {"last_error": "text", "lease": "text", "due_at": "bigint"},
    "id",
    since=2,
)

REVOKED = Table(
    "retcon_revoked", {"campaign_id": "id", "key": "word", "value": "text"}, "campaign_id, key", owner="", since=3
)
"""What no restore may bring back, where the roster or webhook that told of it is gone. It outlives its campaign."""

APPENDED = (EVENTS, JOURNAL, KEYS, SHEETS, STATUSES, SNAPSHOTS)
"""What an ordinary command writes."""
PROJECTIONS = (JOURNAL, TAGS, KEYS, SHEETS, STATUSES, SNAPSHOTS)
APPEND_ONLY = (EVENTS, ROSTER_EVENTS)
LASTING = (FORMATS, CAMPAIGNS, CREATIONS, REVOKED, ROSTER_EVENTS, LIBRARY, WEBHOOKS, EVENTS)
"""What a backup must hold, as nothing can make it again."""
TABLES = (OBJECTS, *LASTING, UNLISTED, *PROJECTIONS)


def lasting_in(stored_format: int) -> list[Table]:
    return [table for table in LASTING if table.since <= stored_format]
