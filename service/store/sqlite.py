"""SQLite, the database that needs no set-up."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar

from pydantic_core import to_json

from retcon.service.store import schema
from retcon.service.store.database import Database
from retcon.service.store.errors import Rejected, Unavailable, UnusableDatabase, Unwritable
from retcon.service.store.schema import Table
from retcon.service.store.sql import Definition, Row, Transaction

OLDEST = (3, 35)
"""The first with RETURNING."""
_PATIENCE = 10
_REFUSALS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
# On macOS, a plain fsync leaves a commit in the drive's cache.
_PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, _PATIENCE, isolation_level=None, check_same_thread=False)
    connection.executescript(_PRAGMAS)
    _switch_to_wal(connection)
    return connection


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """When processes open a new file together, SQLite fails this at once where it would otherwise wait for the lock."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.executescript("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


class Cursor:
    list_items: ClassVar = "json_each({})"

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, statement: str, **parameters: Any) -> list[Any]:
        lists = {name: to_json(value).decode() for name, value in parameters.items() if isinstance(value, list)}
        return self._connection.execute(statement, parameters | lists).fetchall()

    def insert(self, table: Table, campaign_id: str, rows: Sequence[Row]) -> None:
        if rows:
            values = ", ".join("?" * (len(table.columns) + 1))
            insert = f"INSERT INTO {table.name} ({table.owner}, {table.column_list}) VALUES ({values})"
            self._connection.executemany(insert + table.on_conflict, [(campaign_id, *row) for row in rows])


class SQLite(Database):
    types: ClassVar = {"id": "text", "word": "text", "bytea": "blob"}
    row_lock = ""
    clock = "CAST((julianday('now') - julianday('1970-01-01')) * 86400000 AS bigint)"
    object_names = "SELECT lower(name) FROM sqlite_master"

    def __init__(self, path: Path) -> None:
        super().__init__()
        if sqlite3.sqlite_version_info < OLDEST:
            raise UnusableDatabase(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Retcon needs {OLDEST[0]}.{OLDEST[1]} or later."
                " Use a newer Python, or set RETCON_DATABASE_URL to a Postgres."
            )
        self.label = f"SQLite at {path}"
        if not path.exists():
            path.touch(mode=0o600)
        self._path = path
        self._idle: list[sqlite3.Connection] = []
        # Threads queue here, because SQLite's own wait for the write lock is a series of sleeps.
        self._writing = Lock()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            connection = self._idle_or_new()
            try:
                yield connection
            finally:
                self._idle.append(connection)
        except sqlite3.OperationalError as error:
            failure = Unwritable if error.sqlite_errorname.startswith(_REFUSALS) else Unavailable
            raise failure(f"{self.label}: {error}") from error
        except (sqlite3.DataError, sqlite3.IntegrityError) as error:
            raise Rejected(f"{self.label}: {error}") from error
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise UnusableDatabase(f"{self.label}: {error}. Restore it from a backup.") from error
            raise

    def _idle_or_new(self) -> sqlite3.Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return _connect(self._path)

    def _run_alone(self, statement: str, parameters: Mapping[str, Any]) -> list[Any]:
        is_write = statement.startswith(("INSERT", "UPDATE", "DELETE"))
        with self._writing if is_write else nullcontext(), self._connection() as connection:
            return Cursor(connection).run(statement, **parameters)

    @contextmanager
    def _transaction(self, waits_for_locks: bool) -> Iterator[Transaction]:
        """It always waits: the file has one lock, so no other campaign could be written meanwhile."""
        with self._writing, self._connection() as connection:
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield Cursor(connection)
                connection.commit()
            finally:
                connection.rollback()

    def purge_deleted(self) -> bool:
        """`secure_delete` blanks the new pages, but the old ones stay in the write-ahead log until it is emptied."""
        with self._writing, self._connection() as connection:
            connection.execute("PRAGMA busy_timeout = 250")  # Play waits meanwhile, and a backup may read for long.
            try:
                [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.execute(f"PRAGMA busy_timeout = {_PATIENCE * 1000}")
        return not is_busy

    def back_up(self, target: Path, tables: Iterable[Table]) -> None:
        """In one step, as between steps each write would start it over. It is a reader, and holds no writer up."""
        with self._connection() as connection, closing(sqlite3.connect(target)) as copy:
            try:
                connection.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # So that the one file is all of it.
            except sqlite3.OperationalError as error:
                raise OSError(f"The backup could not be written: {error}.") from error

    def among(self, column: str, kind: str = "bigint") -> str:
        return f"{column} IN (SELECT value FROM json_each(:values))"

    def definitions(self) -> list[Definition]:
        return [*map(self._defined, schema.TABLES), self._event_log("CAST(state AS text)")]

    def _defined(self, table: Table) -> Definition:
        append_only = (
            f"CREATE TRIGGER {table.name}_are_append_only BEFORE UPDATE ON {table.name}"
            " BEGIN SELECT raise(ABORT, 'events are append only'); END"
        )
        # Without a rowid the key is stored once, but a row of over a quarter of a page takes a whole page more.
        options = "" if table in (schema.JOURNAL, schema.SHEETS) else " WITHOUT ROWID"
        return self._table(table, options, *[append_only] * (table in schema.APPEND_ONLY))

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
