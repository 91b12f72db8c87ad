"""Statements and transactions on a pool of connections, which may each lead to a pooler in transaction mode."""

import asyncio
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar
from uuid import UUID

import psycopg
from psycopg_pool import ConnectionPool, PoolTimeout

from retcon.service.store import schema
from retcon.service.store.database import Database
from retcon.service.store.errors import Unavailable, UnusableDatabase
from retcon.service.store.postgres import dumps, group_commit
from retcon.service.store.postgres.connecting import Server, loop_can_drive_psycopg
from retcon.service.store.postgres.hints import Hints
from retcon.service.store.postgres.poolers import SERVER_PROCESS, Connection, PoolerFull, is_direct
from retcon.service.store.schema import Table
from retcon.service.store.sql import Definition, Row, Transaction
from retcon.service.store.writes import Group

_SET_UP_LOCK = int.from_bytes(b"retcon")
_ROWS_AT_ONCE = 250
_WIRE_TYPES = {"id": "uuid", "word": "text"}
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'"
_WITHOUT_WAITING = "SET LOCAL lock_timeout = '50ms'"


class _Disconnected(Unavailable):
    """A connection turned out to be of no more use. A new one may be."""


@lru_cache(maxsize=512)
def _in_psycopg_style(statement: str) -> tuple[bytes, bool | None]:
    """With whether to prepare it. Of two indexes, a plan made while their table was small may take the wrong one."""
    prepare = False if re.search(r"FROM (journal|statuses)", statement) else None
    return re.sub(r"(?<![:\w]):(\w+)", r"%(\1)s", statement.replace("%", "%%")).encode(), prepare


def append_only_trigger(table: Table) -> str:
    return f"CREATE TRIGGER append_only BEFORE UPDATE ON {table.name} EXECUTE FUNCTION refuse_update()"


class Cursor:
    list_items: ClassVar = group_commit.LIST_ITEMS

    def __init__(self, connection: Connection, may_stream: bool = False) -> None:
        """No timeout ends a COPY whose sender has frozen, so it is not for a transaction that holds a campaign."""
        self._connection = connection
        self._may_stream = may_stream

    def run(self, statement: str, **parameters: Any) -> list[Any]:
        query, prepare = _in_psycopg_style(statement) if parameters else (statement.encode(), False)
        cursor = self._connection.execute(query, parameters or None, prepare=prepare, binary=True)
        return cursor.fetchall() if cursor.rownumber is not None else []

    def insert(self, table: Table, campaign_id: str, rows: Sequence[Row]) -> None:
        if self._may_stream and len(rows) > 1 and not table.overwrites:
            self._copy(table, UUID(campaign_id), rows)
            return
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            self._insert_some(table, campaign_id, rows[start : start + _ROWS_AT_ONCE])

    def _insert_some(self, table: Table, campaign_id: str, rows: Sequence[Row]) -> None:
        statement = group_commit.insert_from_json(table, ":id::uuid", "jsonb_array_elements(:rows::jsonb)")
        self.run(statement, id=campaign_id, rows=group_commit.as_json(rows).decode())

    def _copy(self, table: Table, campaign_id: UUID, rows: Sequence[Row]) -> None:
        statement = f"COPY {table.name} ({table.owner}, {table.column_list}) FROM STDIN (FORMAT binary)"
        with self._connection.cursor().copy(statement.encode()) as copy:
            copy.set_types(["uuid", *(_WIRE_TYPES.get(kind, kind) for kind in table.columns.values())])
            for row in rows:
                copy.write_row((campaign_id, *row))


class Postgres(Database):
    types: ClassVar = {"id": "uuid", "word": 'text COLLATE "C"'}
    row_lock = " FOR NO KEY UPDATE"
    clock = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)"
    object_names = """
        WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
        SELECT relname::text FROM pg_class WHERE relnamespace = (TABLE here)
        UNION ALL SELECT proname::text FROM pg_proc WHERE pronamespace = (TABLE here)"""
    cursor: ClassVar = Cursor

    def __init__(self, server: Server, connections: int) -> None:
        super().__init__()
        self._server = server
        self.label = self._server.label
        self._local_settings = "; ".join(f"SET LOCAL {each}" for each in self._server.settings)
        self._down_until, self._why_down = 0.0, ""
        self._connected = 0
        self._pool = ConnectionPool(
            connection_class=Connection,
            kwargs=self._server.options,
            configure=self._on_connecting,
            min_size=connections,
            timeout=2,
            reconnect_timeout=2,  # Or its retries would back off for minutes after an outage.
            open=True,
        )
        if server.pooler == "session":
            self._claim_connections(connections)
        self._group_commit = group_commit.GroupCommit(self._server)
        self.commit_group = self._commit_group
        self._hints = Hints(self._server)

    def _claim_connections(self, wanted: int) -> None:
        """Such a pooler would keep the rest of them waiting for as long as this process has the first."""
        try:
            self._pool.wait((self._server.patience or 0) + wanted / 10)
        except PoolTimeout:
            raise UnusableDatabase(
                f"{self.label} is a pooler in session mode, which gave {self._connected} of the {wanted} connections"
                " that this process holds. Lower RETCON_POOL_SIZE, give the pooler more, or use its transaction mode."
            ) from None

    def _on_connecting(self, connection: Connection) -> None:
        if is_direct(connection, connection.promptly(SERVER_PROCESS, self._server.patience).fetchone()):
            self._configure_session(connection)
        self._connected += 1

    def _configure_session(self, connection: Connection) -> None:
        """With a session to itself, it is spared a transaction around each read."""
        connection.execute("; ".join(f"SET {each}" for each in self._server.settings))
        connection.is_direct, connection.prepare_threshold = True, 5

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        if time.monotonic() < self._down_until:
            raise Unavailable(self._why_down)
        try:
            connection = self._pool.getconn()
        except psycopg.OperationalError as error:
            raise self._down(f"{error}. Its pooler may have none free" if self._server.pooler else error) from error
        try:
            yield connection
        except PoolerFull as error:
            raise self._down(error) from error
        except psycopg.Error as error:
            if connection.broken or isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
                self._pool.drain()  # Its other connections went to the same server.
                raise _Disconnected(f"{self.label}: {error}") from error
            if failure := self._server.failure(error):
                raise failure from error
            raise
        finally:
            self._pool.putconn(connection)

    def _down(self, cause: object) -> Unavailable:
        """Those queued behind this would otherwise each wait out the same timeout, one after another."""
        self._down_until, self._why_down = time.monotonic() + 0.5, f"{self.label}: {cause}"
        return Unavailable(self._why_down)

    @contextmanager
    def _begun(self, connection: Connection, *opening: str) -> Iterator[None]:
        settings = () if connection.is_direct else (self._local_settings,)
        try:
            connection.promptly("; ".join((_BEGIN, *settings, *opening)), self._server.patience)
            yield
            connection.commit()
        except BaseException:
            with suppress(psycopg.Error):
                connection.rollback()
            raise

    def _run_alone(self, statement: str, parameters: Mapping[str, Any]) -> list[Any]:
        with suppress(_Disconnected):  # The first try may be what discovers that the database has restarted.
            return self._run_once(statement, parameters)
        return self._run_once(statement, parameters)

    def _run_once(self, statement: str, parameters: Mapping[str, Any]) -> list[Any]:
        with self._connection() as connection:
            if connection.is_direct:
                return self.cursor(connection).run(statement, **parameters)
            with self._begun(connection):
                return self.cursor(connection).run(statement, **parameters)

    @contextmanager
    def _transaction(self, waits_for_locks: bool) -> Iterator[Transaction]:
        opening = [
            f"SELECT {group_commit.DURABLY} WHERE {group_commit.IS_UNDURABLE}",
            *[_WITHOUT_WAITING] * (not waits_for_locks),
        ]
        has_begun = False  # Until then, it too can be tried again.
        try:
            with self._connection() as connection, self._begun(connection, *opening):
                has_begun = True
                yield self.cursor(connection, may_stream=waits_for_locks)
        except _Disconnected:
            if has_begun:
                raise
            with self._connection() as connection, self._begun(connection, *opening):
                yield self.cursor(connection, may_stream=waits_for_locks)

    async def _commit_group(self, group: Group) -> set[str]:
        return await self._commit_with(self._group_commit, group)

    async def _commit_with(self, commit: group_commit.GroupCommit, group: Group) -> set[str]:
        # In session mode, a connection of its own would be one more than the process has claimed.
        if self._server.pooler != "session" and loop_can_drive_psycopg():
            return await commit.run(group)
        return await asyncio.to_thread(self._commit_here, commit, group)

    def _commit_here(self, commit: group_commit.GroupCommit, group: Group) -> set[str]:
        with self._connection() as connection:
            return commit.run_on(connection, group)

    async def exchange_hints(self, changed: set[str], on_hint: Callable[[Iterable[str]], None]) -> None:
        await self._hints.exchange(changed, on_hint)

    def among(self, column: str, kind: str = "bigint") -> str:
        return f"{column} = ANY(:values::{kind}[])"

    def exclude_other_set_ups(self, sql: Transaction) -> None:
        sql.run("SELECT pg_advisory_xact_lock(:lock)::text", lock=_SET_UP_LOCK)

    def exclude_writers(self, sql: Transaction) -> None:
        """Each write begins at one of these. They are in the order in which writes reach them, against deadlocks."""
        sql.run("SET LOCAL idle_in_transaction_session_timeout = 0")
        sql.run("LOCK TABLE creations, unlisted_campaigns, campaigns, webhooks IN EXCLUSIVE MODE")

    def back_up(self, target: Path, tables: Iterable[Table]) -> None:
        dumps.write(self._server, tables, target)

    def definitions(self) -> list[Definition]:
        refuse_update = (
            "CREATE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE 'events are append only'; END $$"
        )
        return [
            Definition("FUNCTION", "refuse_update", (refuse_update,)),
            *map(self._defined, schema.TABLES),
            self._event_log("convert_from(state, 'UTF8')::json"),
            group_commit.definition(self._server),
        ]

    def _defined(self, table: Table) -> Definition:
        return self._table(table, "", *[append_only_trigger(table)] * (table in schema.APPEND_ONLY))

    def close(self) -> None:
        self._group_commit.close()
        self._pool.close()
