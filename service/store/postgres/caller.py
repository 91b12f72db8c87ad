"""One statement, called again and again from the event loop.

It uses libpq through `psycopg.pq`, as a cursor's adapting and waiting take longer than the rest of a small commit.
"""

import asyncio
from collections.abc import Sequence

import psycopg
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGconn, PGresult

from retcon.service.store.postgres.connecting import Server
from retcon.service.store.postgres.poolers import SERVER_PROCESS, PoolerFull, is_direct

_NAME = b"retcon_call"


class Caller:
    """One call at a time. After a failure it connects afresh, and so finds the primary."""

    def __init__(self, server: Server, statement: bytes) -> None:
        self._server = server
        self._statement = statement
        self._connection: psycopg.AsyncConnection | None = None
        self._is_prepared = False

    async def call(self, arguments: Sequence[bytes | None]) -> bytes:
        """The one value that it selects, once its transaction has committed."""
        if not self._server.pooler:
            return await self._call(arguments)
        try:
            return await asyncio.wait_for(self._call(arguments), self._server.patience)
        except TimeoutError:
            raise PoolerFull("its pooler did not answer in time") from None

    async def _call(self, arguments: Sequence[bytes | None]) -> bytes:
        try:
            libpq = (self._connection or await self._connect()).pgconn
            if self._is_prepared:
                libpq.send_query_prepared(_NAME, arguments)
            else:
                libpq.send_query_params(self._statement, arguments)
            return (await _result(libpq)).get_value(0, 0) or b""
        except BaseException:
            self.close()
            raise

    async def _connect(self) -> psycopg.AsyncConnection:
        self._connection = connection = await psycopg.AsyncConnection.connect(**self._server.options)
        self._is_prepared = is_direct(connection, await (await connection.execute(SERVER_PROCESS)).fetchone())
        if self._is_prepared:
            connection.pgconn.send_prepare(_NAME, self._statement)
            await _result(connection.pgconn)
        return connection

    def close(self) -> None:
        if self._connection:
            self._connection.pgconn.finish()
            self._connection = None


async def _result(libpq: PGconn) -> PGresult:
    """Reads to the end: a row is sent before the commit, and an error or a lost connection may follow it."""
    while libpq.flush():
        await _ready(libpq, to_write=True)
    results: list[PGresult] = []
    while True:
        while libpq.is_busy():
            await _ready(libpq)
        if (result := libpq.get_result()) is None:
            return results[0]
        if result.status not in (ExecStatus.TUPLES_OK, ExecStatus.COMMAND_OK):
            raise _error(result)
        results.append(result)


async def _ready(libpq: PGconn, to_write: bool = False) -> None:
    loop, socket = asyncio.get_running_loop(), libpq.socket
    ready = loop.create_future()

    def wake() -> None:
        if not ready.done():
            ready.set_result(None)

    loop.add_reader(socket, wake)
    if to_write:
        loop.add_writer(socket, wake)
    try:
        await ready
    finally:
        loop.remove_reader(socket)
        if to_write:
            loop.remove_writer(socket)
    libpq.consume_input()


def _error(result: PGresult) -> psycopg.Error:
    try:
        kind = psycopg.errors.lookup((result.error_field(DiagnosticField.SQLSTATE) or b"").decode())
    except KeyError:  # libpq's own errors have no code.
        kind = psycopg.OperationalError
    return kind(result.get_error_message())
