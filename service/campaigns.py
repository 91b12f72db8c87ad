"""All the campaigns: finding one's desk, and bringing them into being or erasing them."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from domain.campaign import Campaign
from domain.roster import ADMIN
from domain.timeline import requests
from domain.timeline.scribe import Occasion
from service import tokens
from service.backend import Backend
from service.desk import Desk
from service.errors import KeyReused
from service.store import catalog, transfer
from service.store.catalog import Founding
from service.store.errors import NoSuchCampaign, Unavailable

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


class Founded(NamedTuple):
    id: str
    name: str
    campaign: Campaign
    gm_token: str


class Campaigns:
    def __init__(self, backend: Backend, cached: int) -> None:
        self._backend = backend
        # A desk that is in use outlives its place in the cache, so a campaign never has two.
        self._desks: WeakValueDictionary[str, Desk] = WeakValueDictionary()
        self._cache: LRUCache[str, Desk] = LRUCache(cached, getsizeof=lambda desk: min(cached, _weight(desk)))

    async def desk(self, campaign_id: str, confirmed: bool = True) -> Desk:
        """Unconfirmed, its state may be behind the database's: enough to queue a command on, but not to answer from."""
        if not (desk := self._desks.get(campaign_id)):
            if not tokens.CAMPAIGN_ID.fullmatch(campaign_id):
                raise NoSuchCampaign
            desk = self._desks[campaign_id] = Desk(self._backend, campaign_id)
        if confirmed or not desk.is_loaded:
            await desk.confirm()
        self._cache[campaign_id] = desk
        return desk

    async def create(self, creator: Creator, name: str, ruleset: str, settings: dict[str, Any]) -> Founded:
        async def fill(founding: Founding) -> str:
            [step] = requests.create(ruleset, settings, Occasion(ADMIN, datetime.now(UTC), secrets.token_hex(16)))
            await self._backend.quick.run(founding.add, step)
            return name

        return await self._found(creator, repr((name, ruleset, settings)), fill)

    async def fork(self, creator: Creator, name: str, source: Desk, at: int | datetime | None) -> Founded:
        async def fill(founding: Founding) -> str:
            past = source.past()
            last = await self._backend.quick.run(past.request_end, past.now.version if at is None else at)
            await self._backend.slow.finish(founding.copy(source.id, last))
            return name

        return await self._found(creator, repr((name, source.id, at)), fill)

    async def import_(self, creator: Creator, name: str | None, pieces: AsyncIterator[bytes]) -> Founded:
        # The first line has the hash of the whole log, so it tells a retry from another file.
        opening = b""
        while (
            b"\n" not in opening.lstrip() and len(opening) < 2**16 and (piece := await anext(pieces, None)) is not None
        ):
            opening += piece

        async def fill(founding: Founding) -> str:
            reader = transfer.Import(self._backend.store, founding, name)
            await self._backend.slow.run(reader.feed, opening)
            async for piece in pieces:
                await self._backend.slow.run(reader.feed, piece)
            return await self._backend.slow.run(reader.finish)

        return await self._found(creator, repr((name, opening.lstrip().partition(b"\n")[0])), fill)

    async def _found(self, creator: Creator, request: str, fill: Callable[[Founding], Awaitable[str]]) -> Founded:
        backend, fingerprint = self._backend, tokens.token_hash(request)
        if repeated := await self._repeated(creator, fingerprint):
            return repeated
        founding = Founding(backend.store)
        try:
            name, token = await fill(founding), creator.gm_token(founding.id)
            if await backend.quick.run(founding.finish, name, tokens.first_gm(token), creator.claim, fingerprint):
                return Founded(founding.id, name, founding.campaign, token)
        except Exception:
            await self._abandon(founding)
            raise
        await self._abandon(founding)
        if repeated := await self._repeated(creator, fingerprint):
            return repeated
        raise NoSuchCampaign

    async def _abandon(self, founding: Founding) -> None:
        with suppress(Unavailable):  # A later sweep removes what is left.
            await self._backend.slow.finish(founding.abandon())

    async def _repeated(self, creator: Creator, fingerprint: str) -> Founded | None:
        quick, database = self._backend.quick, self._backend.store.database
        if not (creation := await quick.run(catalog.creation, database, creator.claim) if creator.claim else None):
            return None
        if creation.fingerprint != fingerprint:
            raise KeyReused
        desk = await self.desk(creation.campaign_id)
        campaign = await quick.run(desk.past().campaign_after, creation.version)
        return Founded(desk.id, desk.loaded.name, campaign, creator.gm_token(desk.id))

    async def erase(self, desk: Desk) -> None:
        steps = catalog.erase(self._backend.store.database, desk.id)
        await self._backend.quick.run(next, steps)
        desk.forget()
        self._cache.pop(desk.id, None)
        self._backend.changed.add(desk.id)
        await self._backend.slow.finish(steps)


def _weight(desk: Desk) -> int:
    return 1 + len(desk.loaded.campaign.cast) // _CHARACTERS_THAT_WEIGH_AS_A_CAMPAIGN
