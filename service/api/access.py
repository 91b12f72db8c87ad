"""Who is calling, and which campaign they may reach."""

import hmac
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends, Request

from domain.refusal import Forbidden
from domain.roster import ADMIN, Seat
from projections.visibility import Audience
from service import tokens
from service.api.wire import header
from service.desk import Desk
from service.errors import Unauthorized
from service.runtime import Runtime
from service.store.application import Loaded
from service.store.errors import NoSuchCampaign
from service.store.past import StoredPast
from service.turn import seat_of

Result = TypeVar("Result")


class Caller(NamedTuple):
    runtime: Runtime
    token: str
    token_hash: str | None
    """None for the admin."""


class Visit(NamedTuple):
    """A caller at one campaign, as it stood when the request arrived."""

    caller: Caller
    desk: Desk
    loaded: Loaded
    seat: Seat

    @property
    def audience(self) -> Audience:
        return Audience(self.seat, self.loaded.campaign)

    @property
    def past(self) -> StoredPast:
        return self.desk.past(self.loaded)

    async def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return await self.caller.runtime.backend.quick.run(work, *arguments)


def caller_of(request: Request) -> Caller:
    runtime: Runtime = request.scope["state"]["runtime"]
    scheme, _, token = (header(request, b"authorization") or "").partition(" ")
    token_hash = tokens.token_hash(token := token.strip())
    if scheme.lower() == "bearer" and hmac.compare_digest(token_hash, runtime.admin_key_hash):
        return Caller(runtime, token, None)
    if scheme.lower() == "bearer" and tokens.campaign_of(token):
        return Caller(runtime, token, token_hash)
    raise Unauthorized


async def visit(request: Request, campaign_id: str, confirmed: bool = True) -> Visit:
    caller, campaign_id = caller_of(request), campaign_id.lower()
    if caller.token_hash and not caller.token.startswith(f"{campaign_id}."):
        raise NoSuchCampaign
    desk = await caller.runtime.campaigns.desk(campaign_id, confirmed)
    if not confirmed and caller.token_hash and caller.token_hash not in desk.loaded.roster.seats:
        await desk.confirm()  # Another instance may just have granted the seat.
    seat = seat_of(caller.token_hash, desk.loaded.roster)
    caller.runtime.rates.count(seat)
    return Visit(caller, desk, desk.loaded, seat)


async def _any_seat(request: Request) -> Visit:
    return await visit(request, request.path_params["campaign"])


async def _gm_seat(visit: Annotated[Visit, Depends(_any_seat)]) -> Visit:
    if visit.seat.role != "gm":
        raise Forbidden("Only the GM may do this.")
    return visit


async def _home_visit(request: Request) -> Visit | None:
    """A seat's visit to its own campaign, which proves its token. None for the admin."""
    caller = caller_of(request)
    try:
        return await visit(request, caller.token.partition(".")[0]) if caller.token_hash else None
    except NoSuchCampaign:
        raise Unauthorized from None


async def _admin(request: Request) -> Caller:
    check_admin(home.seat if (home := await _home_visit(request)) else ADMIN)
    return caller_of(request)


def check_admin(seat: Seat) -> None:
    if seat is not ADMIN:
        raise Forbidden("This needs the admin key.")


AnySeat = Annotated[Visit, Depends(_any_seat)]
GmSeat = Annotated[Visit, Depends(_gm_seat)]
AnyToken = Annotated[Visit | None, Depends(_home_visit)]
Admin = Annotated[Caller, Depends(_admin)]
