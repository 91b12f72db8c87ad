"""Starts a delivery for each webhook that is behind its campaign. One that is not has no task, lease or connection."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from retcon.service.application.backend import Backend
from retcon.service.application.background import repeat
from retcon.service.application.campaigns import Campaigns
from retcon.service.application.listeners import Change
from retcon.service.concurrency.workers import Batcher, Workers
from retcon.service.store import webhooks
from retcon.service.store.errors import NoSuchCampaign, Unavailable
from retcon.service.store.webhooks import Advance, Claim, Key, StoredWebhook
from retcon.service.webhooks.delivery import LEASE_SECONDS, Delivery, LeaseLost, Means
from retcon.service.webhooks.receivers import Receivers

_POLL_SECONDS = 1
_RENEW_SECONDS = 2
_CHANGES_AT_ONCE = 20
"""SQLite has one lock, for which commands wait meanwhile."""
_LISTEN_SECONDS = 1800
_TIMED_REST_SECONDS = 10
"""The poll is soon enough after a longer one."""
_GRACE_SECONDS = 1


class _Running(NamedTuple):
    delivery: Delivery
    task: asyncio.Task[None]


class Dispatcher:
    """It hears of this instance's writes to campaigns that lately had a delivery. The poll finds all else."""

    def __init__(self, backend: Backend, campaigns: Campaigns, receivers: Receivers, admin_key_hash: str) -> None:
        self._listeners = backend.listeners
        self._database = backend.store.database
        # Threads of its own, so that no request waits behind a thousand webhooks.
        self._bookkeeper = Workers("leases", threads=1)
        self._means = Means(
            campaigns,
            receivers,
            Workers("webhooks", threads=3),
            Batcher(self._apply),
            asyncio.Event(),
            admin_key_hash,
        )
        self._deliveries: dict[Key, _Running] = {}
        self._listening_until: dict[str, float] = {}
        self._woken: set[str] = set()
        self._is_woken = asyncio.Event()

    async def run(self) -> None:
        """Until it is cancelled."""
        await asyncio.gather(
            repeat(self._poll, _POLL_SECONDS), repeat(self._check_woken, 0), repeat(self._renew, _RENEW_SECONDS)
        )

    async def close(self) -> None:
        """A message that is answered in time is noted as delivered, and so not sent again."""
        self._means.closing.set()
        if deliveries := [running.task for running in self._deliveries.values()]:
            await asyncio.wait(deliveries, timeout=_GRACE_SECONDS)
        for task in deliveries:
            task.cancel()
        await asyncio.gather(*deliveries, return_exceptions=True)
        self._means.readers.close()
        self._bookkeeper.close()

    def listen(self, campaign_id: str) -> None:
        if campaign_id not in self._listening_until:
            self._listeners.add(campaign_id, self._hear)
        self._listening_until[campaign_id] = time.monotonic() + _LISTEN_SECONDS

    def wake(self, campaign_id: str) -> None:
        self._woken.add(campaign_id)
        self._is_woken.set()

    def abandon(self, key: Key) -> None:
        if running := self._deliveries.get(key):
            running.task.cancel()

    def _hear(self, change: Change) -> None:
        self.wake(change.campaign_id)

    async def _poll(self) -> None:
        now = time.monotonic()
        for campaign_id in [each for each, until in self._listening_until.items() if until < now]:
            del self._listening_until[campaign_id]
            self._listeners.remove(campaign_id, self._hear)
        await self._start_due(None)

    async def _check_woken(self) -> None:
        await self._is_woken.wait()
        self._is_woken.clear()
        woken, self._woken = self._woken, set()
        await self._start_due(woken)

    async def _start_due(self, campaigns: set[str] | None) -> None:
        for key in await self._bookkeeper.run(webhooks.due, self._database, campaigns):
            if key not in self._deliveries:
                self.listen(key.campaign_id)
                delivery = Delivery(self._means, key)
                task = asyncio.create_task(self._deliver(key, delivery))
                self._deliveries[key] = _Running(delivery, task)
                task.add_done_callback(partial(self._deliveries.pop, key))

    async def _deliver(self, key: Key, delivery: Delivery) -> None:
        """Afterwards it looks again, as a write that came while it held the lease found nothing due."""
        with suppress(LeaseLost, NoSuchCampaign, Unavailable):
            if (rest := await delivery.run()) <= _TIMED_REST_SECONDS:
                asyncio.get_running_loop().call_later(rest, self.wake, key.campaign_id)

    async def _apply(self, changes: list[Claim | Advance]) -> dict[Key, StoredWebhook]:
        applied: dict[Key, StoredWebhook] = {}
        for start in range(0, len(changes), _CHANGES_AT_ONCE):
            some = changes[start : start + _CHANGES_AT_ONCE]
            applied |= await self._bookkeeper.run(webhooks.apply, self._database, some)
        return applied

    async def _renew(self) -> None:
        if not (held := {it.delivery.lease: it for it in self._deliveries.values() if it.delivery.leased_until}):
            return
        until = time.monotonic() + LEASE_SECONDS
        kept = await self._bookkeeper.run(webhooks.renew, self._database, list(held), LEASE_SECONDS)
        for lease, (delivery, task) in held.items():
            if lease in kept:
                delivery.leased_until = until
            else:  # If it has only just given the lease up, the poll does what it had left to do.
                task.cancel()
