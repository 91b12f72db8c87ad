"""What the store needs of a database. Statements are written once, with `:name` parameters, and run on both."""

import math
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, ClassVar

from retcon.service.store import schema
from retcon.service.store.errors import Unwritable
from retcon.service.store.schema import Table
from retcon.service.store.sql import Definition, Transaction
from retcon.service.store.writes import Group

_UNWRITABLE_FOR_SECONDS = 5


class Database(ABC):
    types: ClassVar[dict[str, str]]
    """Its names for the kinds of column that `schema` has, where they differ."""
    row_lock: ClassVar[str]
    """Ends a SELECT that keeps other writers from its rows until the transaction ends."""
    clock: ClassVar[str]
    """Its time, in milliseconds since 1970."""
    object_names: ClassVar[str]
    """Lists every table, index, view and function in the schema, whoever made it."""
    reads_one_moment: ClassVar = True
    """Whether a backup sees all of it as it was at one moment, even while others write."""
    label: str
    """Says which database this is, without any password."""
    commit_group: Callable[[Group], Awaitable[set[str]]] | None = None
    """Where it has a quicker way than a transaction: stores the writes that still stand, and names their campaigns."""

    def __init__(self) -> None:
        self._thread = threading.local()
        self._last_refusal = (-math.inf, "")

    def run(self, statement: str, **parameters: Any) -> list[Any]:
        """A statement that is safe to repeat. Raises `Unavailable`.

        It joins this thread's transaction, if there is one: waiting for a second connection could deadlock a pooler.
        """
        sql: Transaction | None = getattr(self._thread, "transaction", None)
        return sql.run(statement, **parameters) if sql else self._run_alone(statement, parameters)

    @contextmanager
    def transaction(self, waits_for_locks: bool = True) -> Iterator[Transaction]:
        """Commits unless the block raises. Raises `Unavailable`, after which it may or may not have committed.

        One that locks a campaign must not wait, as a frozen instance may have it. It raises `Held` instead.
        """
        try:
            with self._transaction(waits_for_locks) as self._thread.transaction:
                yield self._thread.transaction
        except Unwritable as refusal:
            self._last_refusal = (time.monotonic(), str(refusal))
            raise
        finally:
            self._thread.transaction = None

    @contextmanager
    def holding(self, campaign_id: str) -> Iterator[Transaction]:
        """Lets any commit to this campaign that is under way finish, then keeps all others out. Raises `Held`."""
        with self.transaction(waits_for_locks=False) as sql:
            sql.run(f"SELECT 1 FROM campaigns WHERE id = :id{self.row_lock}", id=campaign_id)
            yield sql

    def check_writable(self) -> None:
        """Raises `Unavailable` unless a command could be stored now."""
        refused_at, reason = self._last_refusal
        if time.monotonic() - refused_at < _UNWRITABLE_FOR_SECONDS:  # A full disk may still take the small write below.
            raise Unwritable(reason)
        with self.transaction() as sql:
            sql.run("UPDATE campaigns SET hash = hash WHERE 1 = 0")
            for table in schema.APPENDED:
                sql.run(f"INSERT INTO {table.name} SELECT * FROM {table.name} WHERE 1 = 0")
        # On its own, so that an instance which freezes here holds no row that the others' checks need.
        self.run("UPDATE formats SET probed_at = :now", now=time.time_ns())

    async def exchange_hints(self, changed: set[str], on_hint: Callable[[Iterable[str]], None]) -> None:
        """Tells other instances of each campaign in `changed`, and passes on their word, for as long as it can.

        They poll as well, so a database need not.
        """
        changed.clear()

    def exclude_other_set_ups(self, sql: Transaction) -> None:  # noqa: B027
        """Where a transaction alone does not."""

    def exclude_writers(self, sql: Transaction) -> None:  # noqa: B027
        """For as long as this transaction takes, where it does not by itself."""

    def placing_steps(self) -> list[str]:
        """Where it has several nodes: the statements that would put all that Retcon made where it belongs."""
        return []

    def purge_deleted(self) -> bool:
        """Takes deleted rows out of the files, where a client can. False if that must be tried again later."""
        return True

    @abstractmethod
    def among(self, column: str, kind: str = "bigint") -> str: ...

    @abstractmethod
    def definitions(self) -> list[Definition]:
        """All that Retcon makes in it, each after what it depends on."""

    @abstractmethod
    def back_up(self, target: Path, tables: Iterable[Table]) -> None:
        """Writes at least these tables, as last committed, to an empty file. Raises `OSError`."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _run_alone(self, statement: str, parameters: Mapping[str, Any]) -> list[Any]: ...

    @abstractmethod
    def _transaction(self, waits_for_locks: bool) -> AbstractContextManager[Transaction]: ...

    def _table(self, table: Table, options: str = "", *triggers: str) -> Definition:
        kinds = ({table.owner: "id"} if table.owner else {}) | dict(table.columns)
        columns = ", ".join(f"{name} {self.types.get(kind, kind)}" for name, kind in kinds.items())
        create = f"CREATE TABLE {table.name} ({columns}, PRIMARY KEY ({table.primary_key})){options}"
        indexes = (f"CREATE INDEX {name} ON {table.name} {on}" for name, on in table.indexes.items())
        return Definition("TABLE", table.name, (create, *indexes, *triggers), table.is_disposable, tuple(table.indexes))

    @staticmethod
    def _event_log(state_as_json: str) -> Definition:
        create = (
            "CREATE VIEW event_log AS SELECT originator_id AS campaign_id,"
            f" originator_version / {schema.ROWS_PER_ENTRY} AS entry, originator_version AS position,"
            f" topic AS type, {state_as_json} AS data FROM events"
        )
        return Definition("VIEW", "event_log", (create,))
