"""Threads for the database and for long work, so that the event loop never waits for either."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from retcon.service.concurrency import time_slicing

Item = TypeVar("Item")
Result = TypeVar("Result")

_SMALL_BATCH = 16

current_campaign: ContextVar[str | None] = ContextVar("current_campaign", default=None)
"""Whose share of the threads this task's jobs take. Work that is for no campaign has one share in all."""


class _Job(NamedTuple):
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    future: asyncio.Future[Any]


def _do(work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    """It is given no future. An error's traceback would hold that, and so all its work until the next collection."""
    time_slicing.begin_slice()
    return work(*arguments)


class Workers:
    """Campaigns take a free thread in rotation, and none has more than its `share` of them at once.

    So however much one campaign has waiting, another's job starts at once, or after one job of each busy campaign.
    """

    def __init__(self, name: str, threads: int, share: int = 1) -> None:
        self._executor = ThreadPoolExecutor(threads, name)
        self._free = threads
        self._share = share
        self._waiting: dict[str | None, deque[_Job]] = {}
        """In the order of the rotation."""
        self._running: Counter[str | None] = Counter()

    def run(self, work: Callable[..., Result], *arguments: Any) -> asyncio.Future[Result]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(current_campaign.get(), deque()).append(_Job(work, arguments, future))
        self._start_what_can()
        return future

    def backlog(self) -> int:
        """The current campaign's jobs that wait or run."""
        campaign = current_campaign.get()
        return len(self._waiting.get(campaign, ())) + self._running[campaign]

    def _start_what_can(self) -> None:
        while self._free and (due := list(islice(filter(self._has_room, self._waiting), 1))):
            jobs = self._waiting.pop(campaign := due[0])
            job = jobs.popleft()
            if jobs:
                self._waiting[campaign] = jobs
            if not job.future.cancelled():
                ended = partial(self._ended, campaign, job.future)
                self._executor.submit(_do, job.work, job.arguments).add_done_callback(ended)
                self._free -= 1
                self._running[campaign] += 1

    def _has_room(self, campaign: str | None) -> bool:
        return self._running[campaign] < self._share

    def _ended(self, campaign: str | None, future: asyncio.Future[Any], outcome: Future[Any]) -> None:
        future.get_loop().call_soon_threadsafe(self._done, campaign, future, outcome)

    def _done(self, campaign: str | None, future: asyncio.Future[Any], outcome: Future[Any]) -> None:
        self._free += 1
        self._running[campaign] -= 1
        if not self._running[campaign]:
            del self._running[campaign]
        resolve(future, outcome.exception() or outcome.result())
        self._start_what_can()

    async def each(self, steps: Iterator[Item]) -> AsyncIterator[Item]:
        """A step at a time, so that long jobs share the threads."""
        while taken := await self.run(lambda: next(([step] for step in steps), None)):
            yield taken[0]

    async def finish(self, steps: Iterator[Any]) -> None:
        async for _ in self.each(steps):
            pass

    def close(self) -> None:
        for job in (job for jobs in self._waiting.values() for job in jobs):
            job.future.cancel()
        self._executor.shutdown()


class Batcher(Generic[Item, Result]):
    """Does one piece of work for everything that is waiting, then again for what arrived meanwhile. It has no timer."""

    def __init__(self, work: Callable[[list[Item]], Awaitable[Result]]) -> None:
        self.is_crowded = False
        """Whether the latest batch had more than one item."""
        self._work = work
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        """The result is that of the whole batch, which starts only after this call."""
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._waiting.append((item, future))
        self._draining = self._draining or loop.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        batch: list[tuple[Item, asyncio.Future[Result]]] = []
        while self._waiting:
            # Half of all that is under way, so that this process has the other half to work on meanwhile.
            size = max(_SMALL_BATCH, (len(batch) + len(self._waiting) + 1) // 2)
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            self.is_crowded = len(batch) > 1
            result: Result | Exception
            try:
                result = await self._work([item for item, _ in batch])
            except Exception as error:
                result = error
            for _, future in batch:
                resolve(future, result)
        self._draining = None


def resolve(future: asyncio.Future[Result], result: Result | BaseException) -> None:
    if future.cancelled():
        return
    if isinstance(result, BaseException):
        future.set_exception(result)
    else:
        future.set_result(result)
