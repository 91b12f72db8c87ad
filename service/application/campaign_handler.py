"""One campaign in this process. Its commands are decided against the cache, written, and retried if that fails.

Nothing is answered until the database has agreed with the state that it was decided on.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from retcon.domain.campaign.roster import RosterEvent, SeatGranted
from retcon.domain.timeline.commands import Undo
from retcon.service.application import scheduling
from retcon.service.application.backend import SMALL, Backend, when_unlocked
from retcon.service.application.campaign_cache import CampaignCache
from retcon.service.application.command_batch import BatchRequest, CommandBatch, deciding
from retcon.service.application.command_queue import CommandQueue
from retcon.service.application.conflicts import Conflict
from retcon.service.application.envelope import CommandEnvelope, Reply
from retcon.service.application.rates import SeatBytes
from retcon.service.base import metrics
from retcon.service.projecting.past import StoredPast
from retcon.service.store.application import Loaded
from retcon.service.store.errors import NoSuchCampaign, Rejected

SeatEvent = TypeVar("SeatEvent", bound=RosterEvent)

_LARGEST_SHARED_WRITE = 2**19


class CampaignHandler:
    def __init__(self, backend: Backend, campaign_id: str) -> None:
        self.id = campaign_id
        self.library_upload = asyncio.Lock()
        """Such a file is held in memory, so the next one waits unread."""
        self._backend = backend
        self._cache = CampaignCache(backend, campaign_id)
        self._lock = asyncio.Lock()
        """Held by whatever may change the cache."""
        self._queue = CommandQueue(self._lock)
        self._seat_bytes = SeatBytes(backend.seat_bytes)
        self._last_write_was_small = False

    @property
    def is_loaded(self) -> bool:
        return self._cache.loaded is not None

    @property
    def loaded(self) -> Loaded:
        if (loaded := self._cache.loaded) is None:
            raise NoSuchCampaign
        return loaded

    def past(self, seen_from: Loaded | None = None) -> StoredPast:
        return StoredPast(self._backend.store, self.id, (seen_from or self.loaded).campaign, self._cache.recent)

    def forget(self) -> None:
        self._cache.replace(None)

    async def confirm(self) -> Loaded:
        """The campaign with every write that any instance had acknowledged when this was called."""
        known = self._cache.loaded
        stored = (await self._backend.checkpoints.submit(self.id)).get(self.id) if known else None
        if known and stored in (known.checkpoint, self.loaded.checkpoint):
            return self.loaded
        async with self._lock:
            newer = self._cache.loaded
            ours = newer and newer is not known and newer.checkpoint
            if not (
                stored and ours and ours.version >= stored.version and ours.roster_version >= stored.roster_version
            ):
                await self._cache.catch_up()
        return self.loaded

    async def change_roster(self, decide: Callable[[Loaded], SeatEvent]) -> SeatEvent:
        backend = self._backend
        async with self._lock:
            while True:
                await self._cache.catch_up()
                event = decide(loaded := self.loaded)
                if isinstance(event, SeatGranted) and event.token_hash in loaded.roster.keyed_grants:
                    return event  # A retry.
                change = partial(backend.quick.run, backend.store.change_roster, self.id, loaded, event)
                if changed := await when_unlocked(change):
                    self._cache.replace(changed)
                    backend.changed.add(self.id)
                    return event

    def submit(self, envelope: CommandEnvelope) -> asyncio.Future[Reply]:
        return self._queue.submit(envelope, self._results)

    async def _results(self, envelopes: Sequence[CommandEnvelope]) -> Sequence[Reply | Exception]:
        try:
            return await self._decide_and_write(envelopes)
        except Exception as error:
            if isinstance(error, NoSuchCampaign):
                self.forget()
            # Singly, only the one that is to blame fails.
            if isinstance(error, Rejected | scheduling.TooMuchTogether) and len(envelopes) > 1:
                return [result for envelope in envelopes for result in await self._results([envelope])]
            return [error] * len(envelopes)

    async def _decide_and_write(self, envelopes: Sequence[CommandEnvelope]) -> Sequence[Reply | Exception]:
        backend, cache = self._backend, self._cache
        request = BatchRequest(envelopes, backend.store, self.id, self.loaded, cache.recent, self._seat_bytes)
        is_light = envelopes[0].is_light or self._is_undo_of_a_remembered_entry(envelopes[0])
        batch, workers = await scheduling.decide(backend, envelopes, partial(deciding, request), is_light)
        loaded = batch.loaded
        if not await self._write(batch):
            metrics.CONFLICTS.inc()
            resolve = partial(when_unlocked, partial(workers.run, Conflict(request, batch).resolve))
            batch, loaded = await backend.when_projected(self.id, resolve)
        cache.replace(loaded, batch if loaded is batch.loaded else None)
        if batch.lines:
            backend.changed.add(self.id)
            self._last_write_was_small = batch.size <= SMALL
            for seat, size in batch.size_by_player.items():
                self._seat_bytes.count(seat, size)
        return batch.results

    async def _write(self, batch: CommandBatch) -> bool:
        """Whether the database is known to have been as the batch expects, and to have stored it."""
        backend, write = self._backend, batch.write
        if not batch.lines and not write.keys:
            return (await backend.checkpoints.submit(self.id)).get(self.id) == write.expected
        if write.is_ordinary and batch.size <= _LARGEST_SHARED_WRITE:
            return self.id in await backend.writer.submit(write)
        return self.id in await backend.commit_alone(write, batch.size)

    def _is_undo_of_a_remembered_entry(self, envelope: CommandEnvelope) -> bool:
        """The commonest undo, which reads nothing from the database."""
        if not (isinstance(envelope.command, Undo) and self._last_write_was_small):
            return False
        last = self.loaded.campaign.record
        return last.is_play and last.undo == last.number and last.number - 1 in self._cache.recent
