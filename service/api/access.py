"""Who is calling, and which campaign they may reach."""

import hmac
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from msgspec import Struct

from retcon.domain.base.refusal import Forbidden
from retcon.domain.campaign.roster import ADMIN, Seat
from retcon.projections.visibility import Audience
from retcon.service.api.conditions import IfMatch, require
from retcon.service.application.campaign_handler import CampaignHandler
from retcon.service.application.envelope import gm_of, seat_of
from retcon.service.base import tokens
from retcon.service.base.errors import Unauthorized
from retcon.service.bootstrap import Runtime
from retcon.service.projecting.past import StoredPast
from retcon.service.store.application import Loaded
from retcon.service.store.errors import NoSuchCampaign

Result = TypeVar("Result")


class Caller(Struct):
    runtime: Runtime
    token: str
    token_hash: str | None
    """None for the admin."""


class CampaignAccess(Struct):
    """A caller at one campaign, as it stood when the request arrived."""

    caller: Caller
    handler: CampaignHandler
    loaded: Loaded
    seat: Seat

    @property
    def audience(self) -> Audience:
        return Audience(self.seat, self.loaded.campaign)

    @property
    def past(self) -> StoredPast:
        return self.handler.past(self.loaded)

    @property
    def view_number(self) -> int:
        return self.loaded.roster.view_number(self.seat)

    def gm_in(self, loaded: Loaded) -> Seat:
        """Asked again as a seat is changed, or a slow request could outlast its token."""
        return gm_of(self.caller.token_hash, loaded.roster)

    async def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return await self.caller.runtime.backend.quick.run(work, *arguments)


def caller_of(request: Request) -> Caller:
    runtime, token = request.scope["state"]["runtime"], request.scope["state"]["token"]
    token_hash = tokens.token_hash(token)
    if hmac.compare_digest(token_hash, runtime.admin_key_hash):
        return Caller(runtime, token, None)
    if tokens.campaign_of(token):
        return Caller(runtime, token, token_hash)
    raise Unauthorized


async def access(request: Request, campaign_id: str, confirmed: bool = True) -> CampaignAccess:
    caller, campaign_id = caller_of(request), campaign_id.lower()
    if caller.token_hash and not caller.token.startswith(f"{campaign_id}."):
        raise NoSuchCampaign
    handler = await caller.runtime.campaigns.handler(campaign_id, confirmed)
    if not confirmed and caller.token_hash and caller.token_hash not in handler.loaded.roster.seats:
        await handler.confirm()  # Another instance may just have granted the seat.
    seat = seat_of(caller.token_hash, handler.loaded.roster)
    caller.runtime.rates.count(seat)
    return CampaignAccess(caller, handler, handler.loaded, seat)


async def _any_seat(request: Request) -> CampaignAccess:
    return await access(request, request.path_params["campaign"])


async def _unconfirmed_seat(request: Request) -> CampaignAccess:
    return await access(request, request.path_params["campaign"], confirmed=False)


async def gm_seat(access: Annotated[CampaignAccess, Depends(_any_seat)]) -> CampaignAccess:
    access.gm_in(access.loaded)
    return access


async def _gm_change(here: Annotated[CampaignAccess, Depends(gm_seat)], if_match: IfMatch = None) -> CampaignAccess:
    require(if_match, here.loaded.campaign.version)
    return here


async def _home_access(request: Request) -> CampaignAccess | None:
    """A seat's access to its own campaign, which proves its token. None for the admin."""
    caller = caller_of(request)
    try:
        return await access(request, caller.token.partition(".")[0]) if caller.token_hash else None
    except NoSuchCampaign:
        raise Unauthorized from None


async def _admin(request: Request) -> Caller:
    check_admin(home.seat if (home := await _home_access(request)) else ADMIN)
    return caller_of(request)


def check_admin(seat: Seat) -> None:
    if seat is not ADMIN:
        raise Forbidden("This needs the admin key.")


AnySeat = Annotated[CampaignAccess, Depends(_any_seat)]
UnconfirmedSeat = Annotated[CampaignAccess, Depends(_unconfirmed_seat)]
"""From the cache, which is enough to queue a command on: its commit does the confirming."""
GmSeat = Annotated[CampaignAccess, Depends(gm_seat)]
GmChange = Annotated[CampaignAccess, Depends(_gm_change)]
"""For a write that is not a command. It obeys If-Match."""
AnyToken = Annotated[CampaignAccess | None, Depends(_home_access)]
Admin = Annotated[Caller, Depends(_admin)]
