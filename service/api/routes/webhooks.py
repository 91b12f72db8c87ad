"""Where a campaign's entries are posted."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from retcon.domain.base.model import Frozen
from retcon.domain.base.vocabulary import Name
from retcon.service.api import wire
from retcon.service.api.access import GmChange, GmSeat
from retcon.service.api.openapi import describing
from retcon.service.api.problems import documented
from retcon.service.store.webhooks import Key
from retcon.service.webhooks.definition import CreatedWebhook, NewWebhook, Webhook

router = APIRouter(tags=["webhooks"], dependencies=wire.STRICT_WRITES)
_WebhookId = Annotated[Name, Path(description="The webhook's id.")]


class WebhookList(Frozen):
    """Every webhook of a campaign, oldest first."""

    items: list[Webhook]


class WebhookTest(Frozen):
    """What became of a test message."""

    ok: bool
    error: str | None


@router.post(
    "/campaigns/{campaign}/webhooks",
    status_code=201,
    responses=documented(409, 413),
    openapi_extra=describing.takes(NewWebhook.model_json_schema()),
)
async def create_webhook(request: Request, here: GmSeat, key: wire.IdempotencyKey = None) -> CreatedWebhook:
    """Post each entry from now on to a URL."""
    new = await wire.body(request, NewWebhook)
    return await here.caller.runtime.webhooks.add(here.handler.id, here.seat.id, here.loaded.roster, new, key)


@router.get("/campaigns/{campaign}/webhooks")
async def list_webhooks(here: GmSeat) -> WebhookList:
    """Every webhook with its last error, and without its URL or secret."""
    return WebhookList(items=await here.caller.runtime.webhooks.of_campaign(here.handler.id))


@router.post("/campaigns/{campaign}/webhooks/{webhook}/test", responses=documented(409))
async def test_webhook(here: GmSeat, webhook: _WebhookId) -> WebhookTest:
    """Send a test message now. If it arrives, a webhook that was failing or stopped goes on from where it was."""
    error = await here.caller.runtime.webhooks.test(Key(here.handler.id, webhook), here.loaded)
    return WebhookTest(ok=error is None, error=error)


@router.delete(
    "/campaigns/{campaign}/webhooks/{webhook}",
    status_code=204,
    response_description="It is deleted.",
    responses=documented(412),
)
async def delete_webhook(here: GmChange, webhook: _WebhookId) -> None:
    """Nothing more is sent to it, beyond a message that is already on its way."""
    await here.caller.runtime.webhooks.delete(Key(here.handler.id, webhook))
