"""The tables, the same on both databases. Every campaign's rows are keyed by its id first."""

from typing import NamedTuple

FORMAT = 1
"""Of what cannot be rebuilt: the log, the rosters and the list of campaigns."""

OVERLAPPING_STATUSES = """campaign_id = :id AND first_entry <= :last AND last_entry >= :first
    AND first_entry >= coalesce(
        (SELECT max(first_entry) FROM statuses WHERE campaign_id = :id AND first_entry <= :first), 0)"""
"""The spans that reach into `first` to `last`. The last clause adds no condition, but bounds the walk of the index."""

ROWS_PER_ENTRY = 1_000_000
"""A row's `originator_version` is its entry's number times this, plus its place. The record takes the last place."""


def record_position(entry: int) -> int:
    return (entry + 1) * ROWS_PER_ENTRY - 1


class Table(NamedTuple):
    """One that takes rows in bulk. Its rows leave out the campaign's id."""

    name: str
    columns: dict[str, str]
    key: str
    owner: str = "campaign_id"
    overwrites: str | None = None
    """The column that a row with the same key replaces."""
    ranged_by: str | None = None
    """What its rows are copied and removed by, in stretches, where that is not its key."""

    @property
    def position(self) -> str:
        return self.ranged_by or self.key

    @property
    def on_conflict(self) -> str:
        column = self.overwrites
        return f" ON CONFLICT ({self.owner}, {self.key}) DO UPDATE SET {column} = excluded.{column}" if column else ""

    def within(self, first: int, last: int) -> str:
        """The rows of campaign `:id` that belong to these entries, as a FROM clause."""
        column = self.position
        if column == "originator_version":
            first, last = record_position(first - 1) + 1, record_position(last)
        return f"FROM {self.name} WHERE {self.owner} = :id AND {column} BETWEEN {first} AND {last}"

    @property
    def column_list(self) -> str:
        return ", ".join(self.columns)


# The library's recorders make these three.
_STORED_EVENT = {"originator_version": "bigint", "topic": "text", "state": "bytea"}
EVENTS = Table("events", _STORED_EVENT, "originator_version", "originator_id")
ROSTER_EVENTS = Table("roster_events", _STORED_EVENT, "originator_version", "originator_id")
SNAPSHOTS = Table("snapshots", _STORED_EVENT, "originator_version", "originator_id", overwrites="state")

JOURNAL = Table(
    "journal",
    {"number": "bigint", "at": "bigint", "seat": "word", "session": "bigint", "scene": "bigint"}
    | {"entry": "text", "sheets": "text", "notes": "text"},
    "number",
)
# By an expression, because Postgres would walk a plain index of numbers to look for a tag that it took to be common.
TAGS = Table("journal_tags", {"number": "bigint", "tag": "word"}, "tag, number", ranged_by="(number + 0)")
KEYS = Table("request_keys", {"number": "bigint", "key": "word"}, "key", overwrites="number")
SHEETS = Table("sheets", {"id": "word", "sheet": "text"}, "id", overwrites="sheet")
STATUSES = Table(
    "statuses", {"first_entry": "bigint", "last_entry": "bigint", "status": "word", "status_by": "text"}, "first_entry"
)

PROJECTIONS = (JOURNAL, TAGS, KEYS, SHEETS, STATUSES)
APPENDED = (EVENTS, JOURNAL, TAGS, KEYS, SHEETS, STATUSES, SNAPSHOTS)
"""What an ordinary command writes."""

# `{id}` and `{word}` are each database's types for a campaign's id and for text that is compared byte by byte.
LASTING = (
    "CREATE TABLE IF NOT EXISTS formats (format integer NOT NULL, shape integer NOT NULL)",
    """CREATE TABLE IF NOT EXISTS campaigns (
        id {id} PRIMARY KEY, name text NOT NULL, ruleset text NOT NULL, created_at text NOT NULL,
        version bigint NOT NULL, hash text NOT NULL, roster_version bigint NOT NULL)""",
    "CREATE INDEX IF NOT EXISTS campaigns_by_age ON campaigns (created_at, id)",
    """CREATE TABLE IF NOT EXISTS creations (
        key {word} PRIMARY KEY, campaign_id {id} NOT NULL UNIQUE,
        fingerprint text NOT NULL, version bigint NOT NULL)""",
    "CREATE TABLE IF NOT EXISTS scraps (campaign_id {id} PRIMARY KEY, touched bigint NOT NULL)",
)
INDEXES = (
    "CREATE INDEX journal_by_time ON journal (campaign_id, at, number)",
    "CREATE INDEX journal_by_seat ON journal (campaign_id, seat, number)",
    "CREATE INDEX journal_by_session ON journal (campaign_id, session, number) WHERE session IS NOT NULL",
    "CREATE INDEX journal_by_scene ON journal (campaign_id, scene, number) WHERE scene IS NOT NULL",
    f"CREATE INDEX journal_tags_by_entry ON journal_tags (campaign_id, {TAGS.position})",
    "CREATE INDEX statuses_by_status ON statuses (campaign_id, status, first_entry)",
)


def definition(table: Table) -> str:
    columns = ", ".join(f"{name} {kind.replace('word', '{word}')}" for name, kind in table.columns.items())
    return f"CREATE TABLE {table.name} (campaign_id {{id}} NOT NULL, {columns}, PRIMARY KEY (campaign_id, {table.key}))"
