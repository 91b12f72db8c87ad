"""Where to connect, what must be true of the server, and what each of its errors means to the store."""

import asyncio
import re
import sys
from typing import Any, NamedTuple

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict, timeout_from_conninfo

from retcon.service.store.errors import Held, Rejected, Unavailable, UnusableDatabase, Unwritable
from retcon.service.store.postgres.poolers import Connection, Pooler, pooler_behind

OLDEST = 12
"""The first with `plan_cache_mode`."""
# Unless the URL says otherwise: find the primary among several hosts, and notice a dead one within seconds.
_URL_DEFAULTS = {
    "application_name": "retcon",
    "target_session_attrs": "read-write",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
_OURS = {"autocommit": True, "client_encoding": "utf8", "prepare_threshold": None}
_REFUSALS = (errors.DiskFull, errors.InsufficientPrivilege, errors.IoError, errors.ReadOnlySqlTransaction)
_IS_DISTRIBUTED = """SELECT FROM pg_dist_partition
    WHERE logicalrelid = to_regclass(quote_ident(current_schema()) || '.campaigns') AND partmethod = 'h'"""
_OFF = ("enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "enable_sort", "jit")
PLANNER_SETTINGS = ("max_parallel_workers_per_gather = 0", *(f"{name} = off" for name in _OFF))
"""Each statement is meant to walk an index, however stale a table's statistics are."""


class Server(NamedTuple):
    label: str
    options: dict[str, Any]
    """The whole URL, as arguments for a connection."""
    schema: str
    """Quoted. Retcon reads and writes in no other."""
    has_citus: bool
    is_distributed: bool
    pooler: Pooler | None
    patience: float | None
    """How long a statement may wait for its turn at a pooler."""

    @classmethod
    def at(cls, url: str) -> "Server":
        """Connects directly, because a pool would hide the reason for a failure behind a timeout."""
        given = _parsed(url)
        label = f"Postgres at {given.get('host', 'its socket')}/{given.get('dbname', '')}"
        options: dict[str, Any] = _URL_DEFAULTS | given | _OURS
        try:
            with Connection.connect(**options) as connection:
                pooler = pooler_behind(connection, options, seconds := timeout_from_conninfo(options))
                [(version, encoding, schema, role, has_citus)] = connection.execute(
                    "SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),"
                    " quote_ident(current_schema()), current_user, 'citus' IN (SELECT extname FROM pg_extension)"
                )
                is_distributed = has_citus and bool(connection.execute(_IS_DISTRIBUTED).rowcount)
        except psycopg.Error as error:
            raise Unavailable(f"{label}: {error}") from error
        if version < OLDEST:
            raise UnusableDatabase(f"{label} is version {version}, and Retcon needs {OLDEST} or later.")
        if encoding != "UTF8":
            raise UnusableDatabase(f"{label} is encoded as {encoding}. Create it with ENCODING 'UTF8'.")
        if schema is None:
            remedy = "Create one, or grant it USAGE and CREATE on one."
            raise UnusableDatabase(f"{label} has no schema on the search_path that '{role}' may use. {remedy}")
        return cls(label, options, schema, has_citus, is_distributed, pooler, seconds if pooler else None)

    @property
    def settings(self) -> list[str]:
        """What every statement runs under."""
        return [f"search_path = {self.schema}, pg_temp", *PLANNER_SETTINGS]

    def failure(self, error: psycopg.Error) -> Exception | None:
        """None for one that is a fault in Retcon."""
        message = f"{self.label}: {error.diag.message_primary or error}"
        if isinstance(error, errors.LockNotAvailable):
            return Held(message)
        if isinstance(error, _REFUSALS):
            return Unwritable(message)
        if isinstance(error, psycopg.DataError | psycopg.IntegrityError):
            return Rejected(message)
        if self.is_distributed and isinstance(error, errors.InternalError_):  # Citus gives a lost worker no code.
            return Unavailable(message)
        return Unavailable(message) if isinstance(error, psycopg.OperationalError) else None


def loop_can_drive_psycopg() -> bool:
    """Windows' default event loop cannot watch a socket that it did not open."""
    return sys.platform != "win32" or isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)


def _parsed(url: str) -> dict[str, Any]:
    # A bare @ or / in a password makes the rest of it a host or a database's name, which messages then quote.
    if not re.match(r"[a-z]+://[^/@?]*[/@][^?]*@", url):
        try:
            # Hosts add this for Prisma, which cannot tell a pooler by itself.
            return conninfo_to_dict(re.sub(r"(?<=[?&])pgbouncer=\w*(&|$)", "", url))
        except psycopg.ProgrammingError as error:  # Its message may quote the password too.
            if (unknown := re.search(r'query parameter: "([\w-]+)"', str(error))) and "password=" not in url:
                remedy = "which is no connection parameter of Postgres. Take it out."
                raise UnusableDatabase(f"RETCON_DATABASE_URL has '{unknown[1]}=', {remedy}") from None
    raise UnusableDatabase(
        "RETCON_DATABASE_URL is not like postgresql://user:password@host/name. In a password, write @ as %40, / as %2F."
    )
