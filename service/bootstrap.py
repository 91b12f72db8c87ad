"""Everything that one running instance holds, put together in one place."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from retcon.domain.rulesets.registry import RULESETS
from retcon.service.application.backend import Backend
from retcon.service.application.background import once, repeat
from retcon.service.application.campaigns import Campaigns
from retcon.service.application.rates import SeatRates
from retcon.service.application.watcher import Watcher
from retcon.service.base import tokens
from retcon.service.base.logs import logger
from retcon.service.base.settings import Settings
from retcon.service.odds.answers import Odds
from retcon.service.projecting.rebuild import rebuild_all_stale
from retcon.service.store import catalog
from retcon.service.streaming.streams import Streams
from retcon.service.webhooks.addresses import Guard
from retcon.service.webhooks.registry import Webhooks

_SWEEP_SECONDS = 600


@dataclass(frozen=True)
class Runtime:
    admin_key_hash: str
    backend: Backend
    campaigns: Campaigns
    streams: Streams
    webhooks: Webhooks
    odds: Odds
    rates: SeatRates


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Runtime]:
    for ruleset, fault in RULESETS.faults().items():
        logger.error("A ruleset was turned away", ruleset=ruleset, reason=fault)
    backend = Backend(settings)
    watcher = Watcher(backend)
    campaigns = Campaigns(backend, settings.cached_campaigns)
    admin_key_hash = tokens.token_hash(settings.resolved_admin_key())
    runtime = Runtime(
        admin_key_hash,
        backend,
        campaigns,
        Streams(backend, watcher, settings.max_streams),
        Webhooks(backend, campaigns, Guard(settings.webhook_networks), admin_key_hash),
        Odds(),
        SeatRates(settings.seat_rate),
    )
    sweeping = repeat(lambda: backend.slow.finish(catalog.sweep(backend.store.database)), _SWEEP_SECONDS)
    rebuilding = once(lambda: backend.slow.finish(rebuild_all_stale(backend.store)))
    jobs = (watcher.run(), runtime.streams.keep_alive(), runtime.webhooks.dispatcher.run(), sweeping, rebuilding)
    background = [asyncio.create_task(job) for job in jobs]
    try:
        yield runtime
    finally:
        for task in background:
            task.cancel()
        runtime.streams.close()
        runtime.odds.close()
        await runtime.webhooks.dispatcher.close()
        backend.close()
