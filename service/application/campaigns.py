"""All the campaigns: finding one's handler, and bringing them into being or erasing them."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.timeline import requests
from retcon.domain.timeline.entry_builder import RequestContext
from retcon.projections.export import Import
from retcon.service.application.backend import Backend, when_unlocked
from retcon.service.application.campaign_handler import CampaignHandler
from retcon.service.base import tokens
from retcon.service.base.errors import KeyReused
from retcon.service.concurrency.workers import current_campaign
from retcon.service.projecting.draft import CampaignDraft
from retcon.service.store import catalog
from retcon.service.store.errors import NoSuchCampaign, Unavailable

_CHARACTERS_THAT_WEIGH_AS_A_CAMPAIGN = 50


class Creator(NamedTuple):
    """Who asks for a new campaign, and what makes a second asking a retry."""

    token: str
    key: str | None

    @property
    def claim(self) -> str | None:
        return self.key and tokens.keyed_digest(self.token, f"creation {self.key}")

    def gm_token(self, campaign_id: str) -> str:
        return tokens.repeatable_token(campaign_id, self.token, self.key) if self.key else tokens.new_token(campaign_id)


class Created(NamedTuple):
    id: str
    name: str
    campaign: Campaign
    gm_token: str


class Campaigns:
    def __init__(self, backend: Backend, cached: int) -> None:
        self._backend = backend
        # A handler that is in use outlives its place in the cache, so a campaign never has two.
        self._handlers: WeakValueDictionary[str, CampaignHandler] = WeakValueDictionary()
        self._cache: LRUCache[str, CampaignHandler] = LRUCache(
            cached, getsizeof=lambda handler: min(cached, _weight(handler))
        )

    async def handler(self, campaign_id: str, confirmed: bool = True) -> CampaignHandler:
        """Unconfirmed, its state may be behind the database's: enough to queue a command on, but not to answer from."""
        current_campaign.set(campaign_id)
        if not (handler := self._handlers.get(campaign_id)):
            if not tokens.CAMPAIGN_ID.fullmatch(campaign_id):
                raise NoSuchCampaign
            handler = self._handlers[campaign_id] = CampaignHandler(self._backend, campaign_id)
        if confirmed or not handler.is_loaded:
            await handler.confirm()
        self._cache[campaign_id] = handler
        return handler

    async def create(self, creator: Creator, name: str, ruleset: str, settings: dict[str, Any]) -> Created:
        async def fill(draft: CampaignDraft) -> str:
            [step] = requests.create(ruleset, settings, _by_the_admin())
            await self._backend.quick.run(draft.add, step)
            return name

        return await self._create(creator, repr((name, ruleset, settings)), fill)

    async def fork(self, creator: Creator, name: str, source: CampaignHandler, at: int | datetime | None) -> Created:
        async def fill(draft: CampaignDraft) -> str:
            past = source.past()
            point = await self._backend.quick.run(past.point_at, past.now.version if at is None else at)
            await self._backend.slow.finish(draft.fork(source.id, past, point, _by_the_admin()))
            return name

        return await self._create(creator, repr((name, source.id, at)), fill)

    async def import_(self, creator: Creator, name: str | None, pieces: AsyncIterator[bytes]) -> Created:
        # The first line has the hash of the whole log, so it tells a retry from another file.
        opening = b""
        while (
            b"\n" not in opening.lstrip() and len(opening) < 2**16 and (piece := await anext(pieces, None)) is not None
        ):
            opening += piece

        async def fill(draft: CampaignDraft) -> str:
            reader = Import(draft.add, name)
            await self._backend.slow.run(reader.feed, opening)
            async for piece in pieces:
                await self._backend.slow.run(reader.feed, piece)
            title = await self._backend.slow.run(reader.finish)
            await self._backend.slow.run(draft.add_library, reader.library())
            return title

        return await self._create(creator, repr((name, opening.lstrip().partition(b"\n")[0])), fill)

    async def _create(self, creator: Creator, request: str, fill: Callable[[CampaignDraft], Awaitable[str]]) -> Created:
        backend, fingerprint = self._backend, tokens.token_hash(request)
        if repeated := await self._repeated(creator, fingerprint):
            return repeated
        draft = CampaignDraft(backend.store)
        try:
            name, token = await fill(draft), creator.gm_token(draft.id)
            if await backend.quick.run(draft.finish, name, tokens.first_gm(token), creator.claim, fingerprint):
                return Created(draft.id, name, draft.campaign, token)
        except Exception:
            await self._abandon(draft)
            raise
        await self._abandon(draft)
        if repeated := await self._repeated(creator, fingerprint):
            return repeated
        raise NoSuchCampaign

    async def _abandon(self, draft: CampaignDraft) -> None:
        with suppress(Unavailable):  # A later sweep removes what is left.
            await self._backend.slow.finish(draft.abandon())

    async def _repeated(self, creator: Creator, fingerprint: str) -> Created | None:
        quick, database = self._backend.quick, self._backend.store.database
        if not (creation := await quick.run(catalog.creation, database, creator.claim) if creator.claim else None):
            return None
        if creation.fingerprint != fingerprint:
            raise KeyReused
        handler = await self.handler(creation.campaign_id)
        campaign = await quick.run(handler.past().campaign_after, creation.version)
        return Created(handler.id, handler.loaded.name, campaign, creator.gm_token(handler.id))

    async def erase(self, campaign_id: str, check: Callable[[int], None]) -> None:
        """Without loading it, so that one whose ruleset is not installed can go too. `check` may refuse its version."""
        if not tokens.CAMPAIGN_ID.fullmatch(campaign_id):
            raise NoSuchCampaign
        current_campaign.set(campaign_id)

        def begin() -> Iterator[None]:
            next(steps := catalog.erase(self._backend.store.database, campaign_id, check))
            return steps

        steps = await when_unlocked(lambda: self._backend.quick.run(begin))
        if handler := self._handlers.get(campaign_id):
            handler.forget()
        self._cache.pop(campaign_id, None)
        self._backend.changed.add(campaign_id)
        await self._backend.slow.finish(steps)


def _by_the_admin() -> RequestContext:
    return RequestContext(ADMIN, datetime.now(UTC), secrets.token_hex(16))


def _weight(handler: CampaignHandler) -> int:
    return 1 + len(handler.loaded.campaign.cast) // _CHARACTERS_THAT_WEIGH_AS_A_CAMPAIGN
