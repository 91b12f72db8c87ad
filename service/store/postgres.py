"""Postgres, the reference for every figure and promise."""

import re
import secrets
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from threading import Event
from typing import Any, ClassVar

import psycopg
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from pydantic_core import to_json

from service.store import schema
from service.store.database import Database, Row, Transaction
from service.store.errors import Unavailable, UnusableDatabase
from service.store.recorder import Recorder
from service.store.schema import Table
from service.store.writes import Write

_CHANNEL = "retcon"
_SET_UP_LOCK = int.from_bytes(b"retcon")
_ROWS_AT_ONCE = 250
# Unless the URL says otherwise: find the primary among several hosts, and notice a dead one within seconds.
_URL_DEFAULTS = {
    "application_name": "retcon",
    "target_session_attrs": "read-write",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
# Every statement is meant to walk an index. A plan made while a table was small or unanalysed would scan it instead.
_SESSION = """
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_sort = off; SET jit = off; SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '30s'
"""


class _Recorder(Recorder, PostgresAggregateRecorder):
    def insert_events(self, stored_events: Any, **kwargs: Any) -> None:
        Recorder.insert_events(self, stored_events, **kwargs)


@lru_cache(maxsize=512)
def _in_psycopg_style(statement: str) -> bytes:
    return re.sub(r"(?<![:\w]):(\w+)", r"%(\1)s", statement).encode()


def _insert_from_json(table: Table, campaign_id: str, source: str) -> str:
    """Rows travel as JSON arrays: one parameter, however many there are."""
    casts = {"bigint": "(r->>{})::bigint", "bytea": "convert_to(r->>{}, 'UTF8')"}
    values = ", ".join(casts.get(kind, "r->>{}").format(index) for index, kind in enumerate(table.columns.values()))
    insert = f"INSERT INTO {table.name} ({table.owner}, {table.column_list})"
    return f"{insert} SELECT {campaign_id}, {values} FROM {source} r{table.on_conflict}"


@cache
def _group_commit() -> str:
    """Locks the heads in id order, so that instances never deadlock, and stores the rows of the winners only."""
    inserts = ", ".join(
        f"to_{table.name} AS ({_insert_from_json(table, 'id', f'won, jsonb_array_elements(rows->{index})')})"
        for index, table in enumerate(schema.APPENDED)
    )
    return f"""
        WITH wanted AS (
            SELECT (w->>0)::uuid AS id, w->1 AS expected, w->2 AS head, w->3 AS keys, w->4 AS rows
            FROM jsonb_array_elements(:writes::jsonb) w ORDER BY 1
        ), locked AS (
            SELECT wanted.* FROM wanted, LATERAL (
                SELECT FROM campaigns c
                WHERE c.id = wanted.id AND c.hash = expected->>1 AND c.roster_version = (expected->>2)::bigint
                FOR NO KEY UPDATE
            ) held
            WHERE NOT EXISTS (
                SELECT FROM jsonb_array_elements_text(keys) sent, LATERAL (
                    SELECT FROM request_keys k WHERE k.campaign_id = wanted.id AND k.key = sent LIMIT 1
                ) used
            )
        ), won AS (
            UPDATE campaigns c SET version = (head->>0)::bigint, hash = head->>1
            FROM locked WHERE c.id = (SELECT locked.id) RETURNING c.id, rows
        ), {inserts}
        SELECT id::text FROM won
    """


class _Cursor:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def run(self, statement: str, **parameters: Any) -> list[Any]:
        # The journal has several indexes, and which is best changes as it grows, so its statements are planned afresh.
        prepare = False if re.search(r"FROM (journal|statuses)", statement) else None
        cursor = self._connection.execute(
            _in_psycopg_style(statement), parameters or None, prepare=prepare, binary=True
        )
        return cursor.fetchall() if cursor.rownumber is not None else []

    def insert(self, table: Table, campaign_id: str, rows: Sequence[Row]) -> None:
        statement = _insert_from_json(table, ":id::uuid", "jsonb_array_elements(:rows::jsonb)")
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            self.run(statement, id=campaign_id, rows=to_json(rows[start : start + _ROWS_AT_ONCE]).decode())


class Postgres(Database):
    types: ClassVar = {"id": "uuid", "word": 'text COLLATE "C"'}
    holding_head = " FOR NO KEY UPDATE"
    holding_campaign = " FOR KEY SHARE"
    table_names = "SELECT table_name::text FROM information_schema.tables WHERE table_schema = current_schema()"

    def __init__(self, url: str, connections: int) -> None:
        try:
            given: dict[str, Any] = conninfo_to_dict(url)
        except psycopg.ProgrammingError:
            # libpq's own message may quote the password.
            raise UnusableDatabase("RETCON_DATABASE_URL is not like postgresql://user:password@host/name.") from None
        self._options: dict[str, Any] = _URL_DEFAULTS | given | {"autocommit": True, "client_encoding": "utf8"}
        self._down_until = 0.0
        self._instance = secrets.token_hex(8)
        self.label = f"Postgres at {given.get('host', 'its socket')}/{given.get('dbname', '')}"
        self._datastore = PostgresDatastore("", "", "", "", "", pool_size=connections, connect_timeout=2)
        self._datastore.schema = self._check_reachable()
        # The library takes a URL's five commonest parts. Dropping the others, such as sslmode, would be a leak.
        self._pool = self._datastore.pool
        self._pool.kwargs = self._options
        self._pool._configure = self._configure
        self._pool.reconnect_timeout = 2  # Or its retries would back off for minutes after an outage.
        self._pool.open()

    def _check_reachable(self) -> str:
        """Directly, because the pool would hide the reason behind a timeout."""
        try:
            with psycopg.connect(**self._options) as connection:
                [(encoding, name)] = connection.execute("SELECT current_setting('server_encoding'), current_schema()")
        except psycopg.Error as error:
            raise Unavailable(f"{self.label}: {error}") from error
        if encoding != "UTF8":
            raise UnusableDatabase(f"{self.label} is encoded as {encoding}. Create it with ENCODING 'UTF8'.")
        return str(name)

    @staticmethod
    def _configure(connection: psycopg.Connection[Any]) -> None:
        connection.execute(_SESSION)

    @contextmanager
    def _connection(self) -> Iterator[psycopg.Connection[Any]]:
        if time.monotonic() < self._down_until:
            raise Unavailable(f"{self.label} did not answer a moment ago.")
        try:
            connection = self._pool.getconn()
        except psycopg.OperationalError as error:
            # Those queued behind this would otherwise each wait out the same timeout, one after another.
            self._down_until = time.monotonic() + 0.5
            raise Unavailable(f"{self.label}: {error}") from error
        try:
            yield connection
        except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction) as error:
            self._pool.drain()  # Its other connections went to the same server.
            raise Unavailable(f"{self.label}: {error}") from error
        finally:
            self._pool.putconn(connection)

    def run(self, statement: str, **parameters: Any) -> list[Any]:
        with self._connection() as connection:
            return _Cursor(connection).run(statement, **parameters)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self._connection() as connection, connection.transaction():
            yield _Cursor(connection)

    def commit(self, writes: Sequence[Write]) -> set[str]:
        if not all(write.is_ordinary for write in writes):
            return super().commit(writes)
        batch = [(it.campaign_id, it.expected, it.head, it.keys, list(it.rows.by_table.values())) for it in writes]
        return {campaign for (campaign,) in self.run(_group_commit(), writes=to_json(batch).decode())}

    def among(self, column: str, parameter: str, kind: str) -> str:
        return f"{column} = ANY(:{parameter}::{kind}[])"

    def recorder(self, table: Table) -> _Recorder:
        recorder = _Recorder(self._datastore, events_table_name=table.name)
        recorder.database, recorder.table = self, table
        return recorder

    def exclude_other_set_ups(self, sql: Transaction) -> None:
        sql.run("SELECT pg_advisory_xact_lock(:lock)::text", lock=_SET_UP_LOCK)

    def create_log(self, sql: Transaction) -> None:
        for table in (schema.EVENTS, schema.ROSTER_EVENTS, schema.SNAPSHOTS):
            recorder = self.recorder(table)
            sql.run(recorder.sql_create_statements[recorder.create_table_statement_index].as_string())
        sql.run(
            "CREATE OR REPLACE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE 'events are append only'; END $$"
        )
        for table in (schema.EVENTS, schema.ROSTER_EVENTS):
            sql.run(
                f"CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE ON {table.name} EXECUTE FUNCTION refuse_update()"
            )
        sql.run(
            "CREATE OR REPLACE VIEW event_log AS SELECT originator_id AS campaign_id,"
            f" originator_version / {schema.ROWS_PER_ENTRY} AS entry, originator_version AS position,"
            " topic AS type, convert_from(state, 'UTF8')::json AS data FROM events"
        )

    def announce(self, campaigns: Collection[str]) -> None:
        ids = list(campaigns)
        for start in range(0, len(ids), 200):  # A payload holds 8,000 bytes.
            hint = " ".join([self._instance, *ids[start : start + 200]])
            # A hint need not survive a crash, so it does not wait for the disk.
            statement = "SELECT set_config('synchronous_commit', 'off', true), pg_notify(:channel, :hint)::text"
            self.run(statement, channel=_CHANNEL, hint=hint)

    def listen(self, on_hint: Callable[[Iterable[str]], None], stop: Event) -> None:
        while not stop.is_set():
            with suppress(psycopg.Error), psycopg.connect(**self._options) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                while not stop.is_set():
                    for hint in connection.notifies(timeout=0.5):
                        instance, *campaigns = hint.payload.split(" ")
                        if instance != self._instance:
                            on_hint(campaigns)
            stop.wait(0.5)

    def close(self) -> None:
        self._datastore.close()
