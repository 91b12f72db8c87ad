"""The store, with the threads and batches through which the event loop uses it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from retcon.domain.rulesets.registry import RULESETS
from retcon.service.application.listeners import Listeners
from retcon.service.base import metrics
from retcon.service.base.logs import logger
from retcon.service.base.settings import Settings
from retcon.service.concurrency.workers import Batcher, Workers
from retcon.service.projecting.rebuild import Rebuild
from retcon.service.store.errors import Held, StaleProjections, Unavailable
from retcon.service.store.fingerprint import fingerprint
from retcon.service.store.opening import open_store
from retcon.service.store.writes import Checkpoint, Write

Result = TypeVar("Result")

SMALL = 2**16
"""Bytes of journal lines that the event loop may work on."""
_LARGE = 2**20
_LONGEST_WAIT_FOR_A_LOCK = 35  # Postgres ends a frozen instance's transaction after 30 seconds.


class Backend:
    def __init__(self, settings: Settings) -> None:
        for ruleset in RULESETS:  # Now, before an upgrade replaces the files under this process.
            fingerprint(ruleset)
        self.store = store = open_store(settings, connections=settings.pool_size)
        self.seat_bytes = settings.seat_bytes
        self.quick = Workers("quick", threads=8, share=2)
        self.slow = Workers("slow", threads=4)
        """For work that grows with a campaign, which must not keep ordinary reads waiting."""
        self.heavy = Workers("heavy", threads=2)
        """For deciding requests that proved large. Few, because each may hold much memory."""
        self.conflicts = Workers("conflicts", threads=2)
        """For deciding again with a campaign's row locked."""
        self._checker = Workers("checkpoints", threads=1)
        self.writer: Batcher[Write, set[str]] = Batcher(lambda writes: _won(writes, store.commit_together(writes)))
        self.checkpoints: Batcher[str, dict[str, Checkpoint]] = Batcher(
            lambda ids: self._checker.run(self.store.checkpoints, set(ids))
        )
        self.listeners = Listeners()
        self.changed: set[str] = set()
        """The campaigns that other instances have not yet been told about."""

    def workers_for(self, size: int) -> Workers:
        """For work on so many bytes of journal lines."""
        return self.quick if size <= _LARGE else self.slow

    async def commit_alone(self, write: Write, size: int) -> set[str]:
        return await _won([write], self.workers_for(size).run(self.store.commit, [write]))

    async def when_projected(self, campaign_id: str, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """A campaign that another release projected is rebuilt first."""
        with suppress(StaleProjections):
            return await attempt()
        await self.slow.finish(Rebuild(self.store, campaign_id).steps())
        return await attempt()

    def close(self) -> None:
        for each in (self._checker, self.conflicts, self.quick, self.slow, self.heavy, self.store):
            each.close()


async def when_unlocked(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """Waits here for a campaign that another instance has locked, where the wait takes no thread or connection."""
    deadline, pause = time.monotonic() + _LONGEST_WAIT_FOR_A_LOCK, 0.01
    while time.monotonic() < deadline:
        with suppress(Held):
            return await attempt()
        await asyncio.sleep(pause := min(2 * pause, 0.5))
    return await attempt()


async def _won(writes: Sequence[Write], commit: Awaitable[set[str]]) -> set[str]:
    """The campaigns that are known to be written. Each of the others finds out for itself what happened."""
    began = time.perf_counter()
    try:
        return await commit
    except Unavailable:
        return set()
    except Exception:
        logger.exception("A commit failed, so its campaigns are tried singly")
        return set()
    finally:
        metrics.BATCH_SIZE.observe(len(writes))
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
