"""What a backup holds, read from SQLite whichever database made it, and whether that is whole."""

import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from retcon.domain.engine.library import LIBRARY_ITEM
from retcon.domain.timeline.stored import BrokenLog, last_hash
from retcon.service.store import library, log, revocations, schema
from retcon.service.store.errors import BadBackup
from retcon.service.store.schema import Table
from retcon.service.store.sqlite import Cursor

NOT_OURS = "is no backup of Retcon's"
_ROWS_AT_ONCE = 500


class Listed(NamedTuple):
    """A campaign's row, without what only projections need."""

    id: str
    name: str
    ruleset: str
    created_at: str
    version: int
    hash: str
    roster_version: int


def check_is_ours(names: set[str]) -> None:
    """By the tables that every format has."""
    if not names >= {table.name for table in schema.lasting_in(1)}:
        raise BadBackup(NOT_OURS)


class Contents(Cursor):
    """Of any format so far: each has only added tables."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        present = {name for (name,) in self.run("SELECT name FROM sqlite_master WHERE type = 'table'")}
        check_is_ours(present)
        [(stored_format,)] = self.run("SELECT format FROM formats")
        if stored_format > schema.FORMAT:
            raise BadBackup("was made by a newer Retcon. Upgrade this one")
        self.tables = schema.lasting_in(stored_format)
        if lacking := [table.name for table in self.tables if table.name not in present]:
            raise BadBackup(f"lacks the table {lacking[0]}")
        rows = self.run(f"SELECT {', '.join(Listed._fields)} FROM campaigns ORDER BY created_at, id")
        self.campaigns = [Listed(*row) for row in rows]
        if not self.campaigns:
            raise BadBackup("holds no campaign")

    def pages(self, table: Table, campaign_id: str) -> Iterator[list[Any]]:
        statement = f"SELECT {table.column_list} FROM {table.name} WHERE {table.owner} = ? ORDER BY {table.key}"
        cursor = self._connection.execute(statement, [campaign_id])
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            yield rows

    def check(self, campaign: Listed) -> None:
        try:
            if last_hash(log.stored_entries(self, campaign.id, 1, campaign.version)) != campaign.hash:
                raise BrokenLog(campaign.version, "its hash is not the one that the campaign's row holds.")
            if revocations.roster_of(self, campaign.id).version != campaign.roster_version:
                raise ValueError("Some of its seats are missing.")
            for item in library.as_json(self, campaign.id) if schema.LIBRARY in self.tables else ():
                LIBRARY_ITEM.validate_json(item)
        except (BrokenLog, ValueError, LookupError, TypeError, AttributeError) as fault:
            cause = str(fault).splitlines()[0].rstrip(".")
            raise BadBackup(f"is damaged in '{campaign.name}'. {cause}. --force takes it as it is") from fault
