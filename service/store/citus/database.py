"""What differs from one Postgres when statements go through a coordinator."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count

import psycopg
from psycopg.errors import Diagnostic

from retcon.service.store.citus import group_commit, placement
from retcon.service.store.errors import Unavailable
from retcon.service.store.postgres.connecting import PLANNER_SETTINGS, Server
from retcon.service.store.postgres.database import Cursor, Postgres
from retcon.service.store.postgres.poolers import Connection
from retcon.service.store.schema import Table
from retcon.service.store.sql import Definition, Row
from retcon.service.store.writes import Group

_ON_THE_COORDINATOR = (
    # One connection to each worker, however many shards a statement touches.
    "SET LOCAL citus.multi_shard_modify_mode = sequential",
    "SET LOCAL citus.max_adaptive_executor_pool_size = 1",
    "SET LOCAL citus.propagate_set_commands = local",
)
_ON_THE_WORKERS = tuple(f"SET LOCAL {each}" for each in (*PLANNER_SETTINGS, "synchronous_commit = on"))


class _RoutedCursor(Cursor):
    def _insert_some(self, table: Table, campaign_id: str, rows: Sequence[Row]) -> None:
        """As values, which go straight to one shard. Rows from a SELECT would take a two-phase commit."""
        places = count(2)
        values = ", ".join(f"($1, {', '.join(f'${next(places)}' for _ in table.columns)})" for _ in rows)
        statement = f"{table.insert_into} VALUES {values}{table.on_conflict}"
        arguments = [campaign_id, *(value for row in rows for value in row)]
        psycopg.RawCursor(self._connection).execute(statement.encode(), arguments)


class Citus(Postgres):
    # An UPDATE of a distributed table may call nothing volatile.
    clock = Postgres.clock.replace("clock_timestamp", "statement_timestamp")
    cursor = _RoutedCursor
    reads_one_moment = False

    def __init__(self, server: Server, connections: int, shards: int = 0) -> None:
        """`shards` is for a database that has none yet."""
        super().__init__(server, connections)
        self._shards = shards
        self._whereabouts = group_commit.Whereabouts(self)
        self._worker_commits = defaultdict[int, group_commit.WorkerCommit](lambda: group_commit.WorkerCommit(server))

    def _configure_session(self, connection: Connection) -> None:
        """Leaves it as if it were pooled, as only a transaction's settings reach the workers."""

    @contextmanager
    def _begun(self, connection: Connection, *opening: str) -> Iterator[None]:
        warnings: list[str | None] = []

        def note(notice: Diagnostic) -> None:
            if notice.severity_nonlocalized == "WARNING":
                warnings.append(notice.message_primary)

        with ExitStack() as after_the_commit, super()._begun(connection, *_ON_THE_COORDINATOR):
            with connection.pipeline():  # Singly: for each SET, Citus passes on all the text that came with it.
                for statement in (*_ON_THE_WORKERS, *opening):
                    connection.execute(statement)
            yield
            connection.add_notice_handler(note)
            after_the_commit.callback(connection.remove_notice_handler, note)
        # A worker that misses the second phase of a commit is only warned of, though its rows cannot yet be read.
        if warnings:
            raise Unavailable(f"{self.label}: {warnings[0]}")

    async def _commit_group(self, group: Group) -> set[str]:
        """A worker that is away costs only its own campaigns their place in the group."""
        parts = await self._by_worker(group)
        commits = (self._commit_with(self._worker_commits[place], part) for place, part in enumerate(parts))
        won: set[str] = set()
        for outcome in await asyncio.gather(*commits, return_exceptions=True):
            if isinstance(outcome, set):
                won |= outcome
            elif not isinstance(outcome, Unavailable):
                raise outcome
        return won

    async def _by_worker(self, group: Group) -> list[Group]:
        if len(group.writes) == 1:
            return [group]
        if unknown := self._whereabouts.unknown(group):
            await asyncio.to_thread(self._whereabouts.look_up, unknown)
        return self._whereabouts.split(group)

    def definitions(self) -> list[Definition]:
        return [*super().definitions(), group_commit.definition(self._server)]

    def placing_steps(self) -> list[str]:
        return placement.remaining_steps(self, self._shards)

    def close(self) -> None:
        for commit in self._worker_commits.values():
            commit.close()
        super().close()
