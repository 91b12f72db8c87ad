"""Creating, listing, renaming, forking, moving, checking and erasing campaigns."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from retcon.domain.base.model import Frozen, Input
from retcon.domain.base.vocabulary import Keyword, Name
from retcon.domain.campaign.roster import ADMIN, CampaignRenamed
from retcon.domain.rulesets.registry import RULESETS
from retcon.projections import reading, views
from retcon.projections.visibility import Audience
from retcon.service.api import conditions, wire
from retcon.service.api.access import Admin, GmChange, GmSeat, access, caller_of, check_admin
from retcon.service.api.openapi import describing
from retcon.service.api.problems import documented
from retcon.service.application.campaigns import Created, Creator
from retcon.service.base import tokens
from retcon.service.projecting import transfer
from retcon.service.projecting.verify import Verdict, Verify
from retcon.service.store import catalog
from retcon.service.store.catalog import CampaignSummary

router = APIRouter(tags=["campaigns"], dependencies=wire.STRICT_WRITES)
_JSON_LINES = "application/jsonl"
_BYTES = "application/octet-stream"
_FILE = {"type": "string", "format": "binary"}
_HEADERS = describing.ETAG | {"Location": describing.header("The new campaign's URL.")}
_CREATING: dict[str, Any] = {"status_code": 201, "responses": {201: {"headers": _HEADERS}} | documented(409, 413)}


class NewCampaign(Input):
    """A campaign to create."""

    name: Name
    ruleset: Annotated[Keyword[str], Field(json_schema_extra={"enum": [*RULESETS]})]
    settings: dict[str, Any] | None = None
    """House rules, as `GET /v1/rulesets` describes them."""

    model_config = Input.model_config | {
        "json_schema_extra": {"examples": [{"name": "Thistledown", "ruleset": next(iter(RULESETS))}]}
    }


class NewFork(Input):
    """A copy of a campaign, independent of it from then on."""

    name: Name
    at: wire.EntryOrTime | None = None
    """The entry or time to copy up to. By default, now."""

    model_config = Input.model_config | {"json_schema_extra": {"examples": [{"name": "What if we had run", "at": 1}]}}


class CampaignChanges(Input):
    """A campaign's new name."""

    name: Name

    model_config = Input.model_config | {"json_schema_extra": {"examples": [{"name": "Thistledown, year two"}]}}


class RenamedCampaign(Frozen):
    """The campaign under its new name."""

    id: str
    name: str
    ruleset: str
    version: int


class CreatedCampaign(views.Campaign):
    """A new campaign, with the token of its GM's seat."""

    gm_token: str
    """Shown only here."""


class CampaignList(Frozen):
    """A page of the campaigns."""

    items: list[CampaignSummary]
    next: str | None
    """If there is more, send this as `after`."""


@router.post(
    "/campaigns",
    response_model=CreatedCampaign,
    openapi_extra=describing.takes(NewCampaign.model_json_schema()),
    **_CREATING,
)
async def create_campaign(request: Request, admin: Admin, key: wire.IdempotencyKey = None) -> Response:
    """Needs the admin key."""
    new = await wire.body(request, NewCampaign)
    return _created(
        request,
        await admin.runtime.campaigns.create(Creator(admin.token, key), new.name, new.ruleset, new.settings or {}),
    )


@router.get("/campaigns")
async def list_campaigns(
    admin: Admin,
    after: Annotated[
        str | None,
        Query(description="The last page's `next`.", pattern=rf"^[0-9T:.Z-]{{27}}_{tokens.CAMPAIGN_ID.pattern}$"),
    ] = None,
    limit: wire.Limit = 100,
) -> CampaignList:
    """Oldest first. Needs the admin key."""
    backend = admin.runtime.backend
    found = await backend.quick.run(catalog.summaries, backend.store.database, after, limit + 1)
    return CampaignList(items=found[:limit], next=catalog.cursor(found[limit - 1]) if len(found) > limit else None)


@router.patch(
    "/campaigns/{campaign}",
    responses=documented(412, 413),
    openapi_extra=describing.takes(CampaignChanges.model_json_schema()),
)
async def rename_campaign(request: Request, here: GmChange) -> RenamedCampaign:
    """This writes no entry, so no undo takes it back."""
    name, campaign = (await wire.body(request, CampaignChanges)).name, here.loaded.campaign
    await here.handler.change_roster(lambda _: CampaignRenamed(name=name))
    return RenamedCampaign(id=here.handler.id, name=name, ruleset=campaign.ruleset, version=campaign.version)


@router.delete(
    "/campaigns/{campaign}", status_code=204, response_description="It is erased.", responses=documented(412)
)
async def delete_campaign(request: Request, if_match: conditions.IfMatch = None) -> None:
    """Erase a campaign for good. Needs the admin key."""
    caller, campaign_id = caller_of(request), request.path_params["campaign"].lower()
    if caller.token_hash:  # For the admin it is not loaded, so that one which cannot be is erased too.
        check_admin((await access(request, campaign_id)).seat)
    await caller.runtime.campaigns.erase(campaign_id, lambda version: conditions.require(if_match, version))


@router.post(
    "/campaigns/{campaign}/forks",
    response_model=CreatedCampaign,
    openapi_extra=describing.takes(NewFork.model_json_schema()),
    **_CREATING,
)
async def fork_campaign(request: Request, here: GmSeat, key: wire.IdempotencyKey = None) -> Response:
    """Copy the log up to an entry into a new campaign. No seat is copied."""
    new = await wire.body(request, NewFork)
    return _created(
        request,
        await here.caller.runtime.campaigns.fork(Creator(here.caller.token, key), new.name, here.handler, new.at),
    )


@router.get(
    "/campaigns/{campaign}/export",
    response_class=StreamingResponse,
    response_description="A line that describes the campaign, then a line for each entry.",
    responses={200: {"content": {media_type: {"schema": _FILE} for media_type in (_JSON_LINES, _BYTES)}}},
)
async def export_campaign(request: Request, here: GmSeat) -> Response:
    """The whole log as JSON Lines, without tokens."""
    backend, name, now = here.caller.runtime.backend, here.loaded.name, here.loaded.campaign
    chunks = backend.slow.each(transfer.export(backend.store, here.handler.id, name, now.ruleset, now.version))
    headers = {"Content-Disposition": f'attachment; filename="{here.handler.id}.jsonl"'}
    # Client generators know no JSON Lines, so the same bytes are offered as a plain file.
    media_type = _BYTES if _BYTES in request.headers.get("accept", "") else _JSON_LINES
    return StreamingResponse(chunks, media_type=media_type, headers=headers)


@router.post(
    "/imports",
    response_model=CreatedCampaign,
    openapi_extra=describing.takes(_FILE, media_type=_BYTES),
    **_CREATING,
)
async def import_campaign(
    request: Request,
    admin: Admin,
    name: Annotated[Name | None, Query(description="In place of the export's.")] = None,
    key: wire.IdempotencyKey = None,
) -> Response:
    """Make a new campaign from an export, all or nothing. Needs the admin key."""
    pieces = wire.pieces(request, 4 * 2**30, "4 GiB")
    return _created(request, await admin.runtime.campaigns.import_(Creator(admin.token, key), name, pieces))


@router.get("/campaigns/{campaign}/verify")
async def verify_campaign(here: GmSeat) -> Verdict:
    """Check the hash chain, and that the projections equal a fresh fold of the log."""
    backend = here.caller.runtime.backend
    verify = Verify(backend.store, here.handler.id)
    await backend.slow.finish(verify.steps())
    return verify.verdict


def _created(request: Request, new: Created) -> Response:
    view = reading.campaign_view(new.id, new.name, new.campaign, Audience(ADMIN, new.campaign))
    response = wire.json_response(view | {"gm_token": new.gm_token}, status=201, version=new.campaign.version)
    response.headers["Location"] = f"{wire.prefix(request)}/v1/campaigns/{new.id}"
    return response
