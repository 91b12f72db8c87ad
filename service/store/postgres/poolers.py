"""Tells a pooler from Postgres itself, and keeps a statement from waiting long in a pooler's queue."""

from typing import Any, Literal, TypeVar

import psycopg
from psycopg.abc import PQGen

Pooler = Literal["session", "transaction"]
"""For how long it lends a client a connection to Postgres."""
Result = TypeVar("Result")

SERVER_PROCESS = "SELECT pg_backend_pid()"


class PoolerFull(psycopg.OperationalError):
    pass


class Connection(psycopg.Connection[Any]):
    is_direct = False
    _patience: float | None = None

    def promptly(self, statement: str, seconds: float | None) -> psycopg.Cursor[Any]:
        """For one that Postgres answers at once. A pooler with no connection free would queue it for minutes."""
        self._patience = seconds
        try:
            return self.execute(statement.encode(), prepare=False)
        except psycopg.OperationalError as error:
            if self.closed or error.sqlstate or not seconds:
                raise
            self.close()
            raise PoolerFull(f"its pooler had no connection free for {seconds:g} seconds") from error
        finally:
            self._patience = None

    def wait(self, gen: PQGen[Result], interval: float = 0.1, timeout: float | None = None) -> Result:
        return super().wait(gen, interval, timeout or self._patience)


def is_direct(connection: psycopg.BaseConnection[Any], server_process: Any) -> bool:
    """Whether it has a server session to itself. A pooler has no one process to name, and makes a number up.

    Only then may anything outlast a transaction: a setting, a prepared statement or a LISTEN.
    """
    return bool(server_process == (connection.info.backend_pid,))


def pooler_behind(connection: Connection, options: dict[str, Any], seconds: float) -> Pooler | None:
    """In transaction mode, a client's statements reach different sessions, or another client's reach the same."""

    def sessions(client: Connection) -> set[Any]:
        return {client.promptly(SERVER_PROCESS, seconds).fetchone() for _ in range(3)}

    if is_direct(connection, connection.promptly(SERVER_PROCESS, seconds).fetchone()):
        return None
    ours = sessions(connection)
    try:
        with Connection.connect(**options) as other:
            theirs = sessions(other)
    except psycopg.OperationalError:  # The first client keeps the last one that was free.
        return "session"
    return "session" if len(ours) == len(theirs) == 1 and ours != theirs else "transaction"
