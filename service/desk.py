"""One campaign in this process: its cached state, and the queue in which its commands take turns.

The cache is only a guess. Nothing is answered until the database has agreed with the state that it was decided on.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from domain.campaign import Campaign
from domain.roster import RosterEvent
from domain.timeline.commands import Batch, Retcon, Undo
from service import metrics, pace
from service.backend import Backend
from service.errors import Overloaded
from service.feed import Feed
from service.store.application import Loaded
from service.store.errors import NoSuchCampaign, Rejected, Unavailable
from service.store.past import StoredPast
from service.turn import Order, Reply, Turn
from service.workers import resolve

SeatEvent = TypeVar("SeatEvent", bound=RosterEvent)

_LONGEST_QUEUE = 1000
_ORDERS_IN_A_TURN = 32
_RECENT_STATES = 8


class Desk:
    def __init__(self, backend: Backend, campaign_id: str) -> None:
        self.id = campaign_id
        self.feed: Feed | None = None
        """While streams are open."""
        self._backend = backend
        self._loaded: Loaded | None = None
        self._recent: dict[int, Campaign] = {}
        self._lock = asyncio.Lock()
        self._queue: deque[tuple[Order, asyncio.Future[Reply]]] = deque()
        self._serving: asyncio.Task[None] | None = None

    @property
    def is_loaded(self) -> bool:
        return self._loaded is not None

    @property
    def loaded(self) -> Loaded:
        if self._loaded is None:
            raise NoSuchCampaign
        return self._loaded

    def past(self, seen_from: Loaded | None = None) -> StoredPast:
        return StoredPast(self._backend.store, self.id, (seen_from or self.loaded).campaign, self._recent)

    async def confirm(self) -> Loaded:
        """The campaign with every write that any instance had acknowledged when this was called."""
        known = self._loaded
        head = (await self._backend.heads.submit(self.id)).get(self.id) if known else None
        if known and head in (known.head, self.loaded.head):
            return self.loaded
        async with self._lock:
            ours = self._loaded and self._loaded is not known and self._loaded.head
            if not (head and ours and ours.version >= head.version and ours.roster_version >= head.roster_version):
                await self._catch_up()
        return self.loaded

    async def change_roster(self, decide: Callable[[Loaded], SeatEvent]) -> SeatEvent:
        backend = self._backend
        async with self._lock:
            while True:
                await self._catch_up()
                event = decide(loaded := self.loaded)
                if roster := await backend.quick.run(backend.store.change_roster, self.id, loaded.roster, event):
                    self._advance(loaded._replace(roster=roster))
                    backend.changed.add(self.id)
                    return event

    def forget(self) -> None:
        self._advance(None)

    def submit(self, order: Order) -> asyncio.Future[Reply]:
        """Its turn runs in a task of its own, so a client that goes away never cancels a commit."""
        if len(self._queue) >= _LONGEST_QUEUE:
            raise Overloaded
        loop = asyncio.get_running_loop()
        self._queue.append((order, future := loop.create_future()))
        self._serving = self._serving or loop.create_task(self._serve())
        return future

    async def _serve(self) -> None:
        while self._queue:
            async with self._lock:
                orders, futures = zip(*self._next_in_line(), strict=True)
                results = await self._results(orders)
            for future, result in zip(futures, results, strict=True):
                resolve(future, result)
        self._serving = None

    def _next_in_line(self) -> list[tuple[Order, asyncio.Future[Reply]]]:
        """Light orders share a turn. One that reads the past, or repeats a key, must find those before it stored."""
        taken = [self._queue.popleft()]
        while self._queue and len(taken) < _ORDERS_IN_A_TURN and taken[0][0].is_light:
            order = self._queue[0][0]
            if not order.is_light or (order.key and any(order.key == other.key for other, _ in taken)):
                break
            taken.append(self._queue.popleft())
        return taken

    async def _results(self, orders: Sequence[Order]) -> Sequence[Reply | Exception]:
        try:
            return await self._settle(orders)
        except Exception as error:
            if isinstance(error, Rejected) and len(orders) > 1:  # Singly, only the one that is to blame fails.
                return [result for order in orders for result in await self._results([order])]
            return [error] * len(orders)

    async def _settle(self, orders: Sequence[Order]) -> Sequence[Reply | Exception]:
        backend = self._backend
        decide = partial(Turn, backend.store, self.id, self.loaded, self._recent, orders)
        if is_light := orders[0].is_light or (isinstance(orders[0].command, Undo) and self._remembers_last_entry()):
            pace.note_command()
        workers = backend.slow if not is_light and isinstance(orders[0].command, Retcon | Batch) else backend.quick
        inline: Turn | None = pace.briefly(decide) if is_light else None
        turn: Turn = inline or await workers.run(decide)

        if not turn.lines and not turn.write.keys:
            stands = (await backend.heads.submit(self.id)).get(self.id) == turn.write.expected
        elif turn.write.is_ordinary:
            stands = self.id in await backend.writer.submit(turn.write)
        else:
            stands = self.id in await backend.commit_alone(turn.write, workers)
        if stands:
            self._advance(turn.loaded, turn)
        else:
            metrics.CONTESTED.inc()
            try:
                turn, loaded = await backend.contests.run(self._contest, orders, turn)
            except NoSuchCampaign:
                self.forget()
                raise
            self._advance(loaded, turn if loaded is turn.loaded else None)
        if turn.lines:
            backend.changed.add(self.id)
        return turn.results

    def _remembers_last_entry(self) -> bool:
        """The commonest undo then reads nothing."""
        last = self.loaded.campaign.record
        return last.is_play and last.undo == last.number and last.number - 1 in self._recent

    def _contest(self, orders: Sequence[Order], first_try: Turn) -> tuple[Turn, Loaded]:
        """The cache was behind, a key was used, or a commit's answer was lost: holding the head settles all three."""
        tries = [first_try]
        with suppress(Unavailable):
            return self._take_turn_holding_the_head(orders, tries)
        return self._take_turn_holding_the_head(orders, tries)

    def _take_turn_holding_the_head(self, orders: Sequence[Order], tries: list[Turn]) -> tuple[Turn, Loaded]:
        store = self._backend.store
        with store.holding(self.id) as sql:
            loaded = store.load(self.id, self._loaded)
            for tried in tries:
                version, our_hash, _ = tried.write.head
                if tried.lines and version <= loaded.head.version and store.record(self.id, version).hash == our_hash:
                    return tried, loaded
            turn = Turn(store, self.id, loaded, {}, orders, partial(store.entry_for_key, self.id))
            tries.append(turn)
            if turn.lines and not turn.write.apply(sql):
                raise Unavailable("The campaign changed while its head was held.")
        return turn, turn.loaded

    async def _catch_up(self) -> None:
        try:
            self._advance(await self._backend.quick.run(self._backend.store.load, self.id, self._loaded))
        except NoSuchCampaign:
            self.forget()
            raise

    def _advance(self, loaded: Loaded | None, turn: Turn | None = None) -> None:
        follows = (
            turn is not None
            and self._loaded is not None
            and turn.write.expected.hash == self._loaded.campaign.record.hash
        )
        if turn and follows:
            # A new one, because threads may be reading the old.
            self._recent = self._recent | turn.states
            while len(self._recent) > _RECENT_STATES:
                del self._recent[next(iter(self._recent))]
        elif not (loaded and self._loaded and loaded.campaign is self._loaded.campaign):
            # What is remembered may be of a history that a restored database no longer has.
            self._recent = {}
            if self.feed:
                self.feed.forget()
        self._loaded = loaded
        if self.feed:
            self.feed.publish(turn.lines if turn else ())
