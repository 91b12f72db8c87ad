"""Instances tell each other which campaigns they wrote to, so that streams need not wait for the poll."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import psycopg

from retcon.service.store.postgres.connecting import Server, loop_can_drive_psycopg
from retcon.service.store.postgres.poolers import SERVER_PROCESS, is_direct

_CHANNEL = "retcon"
_SECONDS, _SECONDS_AFTER_A_HINT = 0.02, 0.06
_IDS_IN_A_HINT = 200  # A payload holds 8,000 bytes.
# A hint need not survive a crash, so its transaction does not wait for the disk.
_NOTIFY = "SELECT set_config('synchronous_commit', 'off', true), pg_notify(%s, %s)"


class Hints:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._is_pooled = bool(server.pooler)

    async def exchange(self, changed: set[str], on_hint: Callable[[Iterable[str]], None]) -> None:
        """After the commit: a NOTIFY inside it would make all instances commit one at a time."""
        if self._is_pooled or not loop_can_drive_psycopg():
            changed.clear()
            return
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(**self._server.options) as connection:
                if not is_direct(connection, await (await connection.execute(SERVER_PROCESS)).fetchone()):
                    self._is_pooled = True
                    return
                await connection.execute(f"LISTEN {_CHANNEL}")
                seconds = _SECONDS
                while True:
                    async for hint in connection.notifies(timeout=seconds):
                        if hint.pid != connection.info.backend_pid:
                            on_hint(hint.payload.split())
                    seconds = _SECONDS_AFTER_A_HINT if changed else _SECONDS
                    while ids := [changed.pop() for _ in range(min(len(changed), _IDS_IN_A_HINT))]:
                        await connection.execute(_NOTIFY, [_CHANNEL, " ".join(ids)])
