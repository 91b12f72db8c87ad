"""The threads that talk to the database, so that the event loop never waits for it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from service import pace

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers:
    def __init__(self, threads: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(threads, name)

    def run(self, work: Callable[..., Result], *arguments: Any) -> asyncio.Future[Result]:
        return asyncio.get_running_loop().run_in_executor(self._executor, _in_turn, work, arguments)

    async def each(self, steps: Iterator[Item]) -> AsyncIterator[Item]:
        """A step at a time, so that long jobs share the threads."""
        while taken := await self.run(lambda: next(([step] for step in steps), None)):
            yield taken[0]

    async def finish(self, steps: Iterator[Any]) -> None:
        async for _ in self.each(steps):
            pass

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _in_turn(work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    pace.begin_turn()
    return work(*arguments)


class Batcher(Generic[Item, Result]):
    """Does one piece of work for everything that is waiting, then again for what arrived meanwhile. It has no timer."""

    def __init__(self, work: Callable[[list[Item]], Result], name: str) -> None:
        self._work = work
        self._thread = Workers(1, name)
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
        while self._waiting:
            batch, self._waiting = self._waiting, []
            result: Result | Exception
            try:
                result = await self._thread.run(self._work, [item for item, _ in batch])
            except Exception as error:
                result = error
            for _, future in batch:
                resolve(future, result)
        self._draining = None

    def close(self) -> None:
        self._thread.close()


def resolve(future: asyncio.Future[Result], result: Result | Exception) -> None:
    if future.cancelled():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
