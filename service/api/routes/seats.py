"""Who sits at the table."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request
from pydantic import Field

from retcon.domain.base import limits
from retcon.domain.base.model import Frozen, Input
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import Character, Keyword, Name, Role
from retcon.domain.campaign.roster import ADMIN, EndedWebhook, Seat, SeatChanged, SeatGranted, SeatRevoked
from retcon.service.api import conditions, wire
from retcon.service.api.access import AnyToken, GmChange, GmSeat, access, caller_of, gm_seat
from retcon.service.api.openapi import describing
from retcon.service.api.problems import documented
from retcon.service.application.seating import Issued, TokenRequest
from retcon.service.base import tokens
from retcon.service.base.errors import Unauthorized
from retcon.service.store.application import Loaded
from retcon.service.store.webhooks import Key
from retcon.service.webhooks.registry import Webhooks

router = APIRouter(tags=["seats"], dependencies=wire.STRICT_WRITES)
_Characters = Annotated[tuple[Character, ...], Field(max_length=limits.TARGETS)]
_SeatId = Annotated[str, Path(description="The seat's id.")]


class NewSeat(Input):
    """A place for one person or bot."""

    name: Name
    role: Keyword[Role]
    characters: _Characters = ()
    """Those that a player acts with, by id or name."""
    shared: bool = False
    """Whether other seats keep those characters too."""

    model_config = Input.model_config | {
        "json_schema_extra": {"examples": [{"name": "Sam", "role": "player", "characters": ["Rosie"]}]}
    }


class SeatChanges(Input):
    """What to change; the rest stays, the token included."""

    name: Name | None = None
    role: Keyword[Role] | None = None
    characters: _Characters | None = None
    shared: bool = False
    """Whether other seats keep the characters that this one gains."""

    model_config = Input.model_config | {"json_schema_extra": {"examples": [{"role": "viewer"}]}}


class GrantedSeat(Seat):
    """A seat with its new token."""

    token: str
    """Shown only here."""


class RenewedSeat(GrantedSeat):
    """A seat with its new token, and what became of all that the old one set up."""

    ended_webhooks: list[EndedWebhook]
    """Deleted."""
    ended_seats: list[Seat]
    """Revoked, as they were GMs'."""
    invited: list[Seat]
    """The other seats that it may have made. They stay, so revoke any that you do not know."""


class SeatList(Frozen):
    """Every seat of a campaign."""

    items: list[Seat]


class Me(Frozen):
    """Whose token this is."""

    admin: bool
    campaign: str | None
    seat: Seat


@router.get("/me")
async def read_me(home: AnyToken) -> Me:
    """The seat and campaign of the token that is sent."""
    if not home:
        return Me(admin=True, campaign=None, seat=ADMIN)
    seat, campaign = home.seat, home.loaded.campaign
    seen = [each for each in seat.own(campaign) if seat.sees(campaign.cast[each])]
    return Me(admin=False, campaign=home.handler.id, seat=seat.but(**_given(seen, home.loaded)))


@router.post(
    "/campaigns/{campaign}/seats",
    status_code=201,
    responses=documented(409, 412, 413),
    openapi_extra=describing.takes(NewSeat.model_json_schema()),
)
async def create_seat(
    request: Request, here: GmSeat, key: wire.IdempotencyKey = None, if_match: conditions.IfMatch = None
) -> GrantedSeat:
    """Make a seat and its token."""
    new = await wire.body(request, NewSeat)

    def grant(loaded: Loaded, token_hash: str) -> SeatGranted:
        conditions.require(if_match, loaded.campaign.version)
        seat = tokens.new_seat(new.name, new.role).but(**_given(new.characters, loaded))
        return loaded.roster.grant(seat, token_hash, () if new.shared else _gained(seat)).but(by=here.gm_in(loaded).id)

    return _granted(await TokenRequest(here.handler, here.caller.token, key, new.model_dump_json()).issue(grant))


@router.post("/campaigns/{campaign}/seats/{seat}/token", responses=documented(409, 412))
async def renew_token(
    request: Request, seat: _SeatId, key: wire.IdempotencyKey = None, if_match: conditions.IfMatch = None
) -> RenewedSeat:
    """Give a seat a new token. The old one stops, with its streams and the webhooks and GMs' seats that it made."""
    caller, campaign_id = caller_of(request), request.path_params["campaign"].lower()
    try:
        here = await gm_seat(await access(request, campaign_id))
    except Unauthorized:
        handler = await caller.runtime.campaigns.handler(campaign_id)
        if renewed := TokenRequest(handler, caller.token, key, seat).own_renewal():
            return await _renewed(renewed, campaign_id, caller.runtime.webhooks)
        raise
    webhooks = await caller.runtime.webhooks.of_campaign(campaign_id)

    def renew(loaded: Loaded, token_hash: str) -> SeatGranted:
        conditions.require(if_match, loaded.campaign.version)
        renewal = loaded.roster.renew(seat, token_hash, by := here.gm_in(loaded).id)
        makers = {seat, *(each.id for each in renewal.ended_seats)}
        ended = (EndedWebhook(id=it.id, name=it.name, origin=it.origin) for it in webhooks if it.seat in makers)
        return renewal.but(by=by, ended_webhooks=tuple(ended))

    issued = await TokenRequest(here.handler, caller.token, key, seat).issue(renew)
    return await _renewed(issued, campaign_id, caller.runtime.webhooks)


@router.get("/campaigns/{campaign}/seats")
async def list_seats(here: GmSeat) -> SeatList:
    """Every seat, without its token."""
    return SeatList(items=list(here.loaded.roster.seats.values()))


@router.patch(
    "/campaigns/{campaign}/seats/{seat}",
    responses=documented(409, 412, 413),
    openapi_extra=describing.takes(SeatChanges.model_json_schema()),
)
async def change_seat(request: Request, here: GmChange, seat: _SeatId) -> Seat:
    """Rename a seat, or change its role or characters."""
    asked = await wire.body(request, SeatChanges)

    def change(loaded: Loaded) -> SeatChanged:
        old, changes = loaded.roster.seat(seat), asked.model_dump(include={"name", "role"}, exclude_none=True)
        given = {} if asked.characters is None else _given(asked.characters, loaded)
        new = Seat(**old.model_dump() | changes | given)
        by, taken = here.gm_in(loaded).id, () if asked.shared else _gained(new, old.own(loaded.campaign))
        return SeatChanged(seat=new, taken=taken, promoted_by=by if new.role == "gm" != old.role else None)

    return (await here.handler.change_roster(change)).seat


@router.delete(
    "/campaigns/{campaign}/seats/{seat}",
    status_code=204,
    response_description="It is revoked.",
    responses=documented(412),
)
async def revoke_seat(here: GmChange, seat: _SeatId) -> None:
    """Its token stops working on every instance, and its streams end."""
    await here.handler.change_roster(lambda loaded: SeatRevoked(seat=loaded.roster.seat(seat).id))


def _granted(issued: Issued) -> GrantedSeat:
    return GrantedSeat(**issued.grant.seat.model_dump(), token=issued.token)


async def _renewed(issued: Issued, campaign_id: str, webhooks: Webhooks) -> RenewedSeat:
    """The roster has stopped those webhooks already, so a crash before this leaks nothing."""
    grant = issued.grant
    for webhook in grant.ended_webhooks:
        with suppress(Refusal):  # A retry finds it gone.
            await webhooks.delete(Key(campaign_id, webhook.id))
    ended = {name: list(getattr(grant, name)) for name in ("ended_webhooks", "ended_seats", "invited")}
    return RenewedSeat(**dict(_granted(issued)), **ended)


def _gained(seat: Seat, had: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Only a player acts through `characters`, so only a player takes one from another seat."""
    return tuple(each for each in seat.characters if each not in had) if seat.role == "player" else ()


def _given(references: Iterable[str], loaded: Loaded) -> dict[str, Any]:
    """The fields of a seat that has these characters."""
    sheets = (loaded.campaign.cast.find(reference, ADMIN.sees) for reference in references)
    kinds = {sheet.id: sheet.kind for sheet in sheets}
    joined = dict(map(loaded.campaign.register.holder, kinds))
    return {"characters": tuple(kinds), "npcs": tuple(each for each in kinds if kinds[each] == "npc"), "joined": joined}
