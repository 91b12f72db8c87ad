"""Sending a command."""

import os
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from retcon.domain.base.refusal import Refusal
from retcon.domain.engine.parsing import parse_command
from retcon.domain.timeline.commands import Retcon
from retcon.projections import reading
from retcon.projections.answers import Answer
from retcon.projections.previews import questions_about
from retcon.projections.visibility import Audience
from retcon.service.api import conditions, wire
from retcon.service.api.access import CampaignAccess, UnconfirmedSeat
from retcon.service.api.middleware.fast_path import fast
from retcon.service.api.openapi import describing
from retcon.service.api.problems import documented
from retcon.service.application.backend import SMALL
from retcon.service.application.envelope import CommandEnvelope, Reply
from retcon.service.base import metrics

router = APIRouter(tags=["play"])


@router.post(
    "/campaigns/{campaign}/commands",
    response_model=Answer,
    responses=describing.VERSIONED | documented(409, 412, 413),
    openapi_extra=describing.takes({"$ref": "#/components/schemas/Command"}),
)
@fast
async def send_command(
    request: Request,
    here: UnconfirmedSeat,
    dry_run: Annotated[bool, Query(description="Write nothing, and show what would happen.")] = False,
    key: wire.IdempotencyKey = None,
    if_match: conditions.IfMatch = None,
) -> Response:
    """Apply one command. Without If-Match, concurrent commands all apply, in some order."""
    if request.scope["query_string"]:
        wire.check_query(request, "dry_run")
    body = await wire.whole_body(request)
    envelope = CommandEnvelope(
        here.caller.token_hash,
        await wire.parsed(request, body, parse_command),
        seed=os.urandom(16).hex(),
        key=None if dry_run else key,
        if_match=conditions.versions(if_match),
        dry_run=dry_run,
        is_large=wire.is_large(body),
    )
    reply = await here.handler.submit(envelope)
    audience = Audience(reply.seat, here.handler.loaded.campaign)
    more = await _preview(here, reply) if dry_run else {}
    if not dry_run and not reply.is_repeat:
        metrics.COMMANDS.inc()
    if reply.size > SMALL:
        return await here.caller.runtime.backend.workers_for(reply.size).run(_answer, envelope, reply, audience, more)
    return _answer(envelope, reply, audience, more)


def _answer(envelope: CommandEnvelope, reply: Reply, audience: Audience, more: dict[str, Any]) -> Response:
    if isinstance(envelope.command, Retcon):
        more |= reading.retcon_summary(reply.outcome)
    version = (reply.outcome.before if envelope.dry_run else reply.outcome.after).version
    return wire.json_response(reading.answer(reply.outcome, audience, version=version, **more), version=version)


async def _preview(here: CampaignAccess, reply: Reply) -> dict[str, Any]:
    try:
        asked = questions_about(reply.outcome)
        return {"dry_run": True} | ({} if asked is None else {"odds": await here.caller.runtime.odds.answer(asked)})
    except Refusal as refusal:
        return {"dry_run": True, "odds_refused": refusal.detail}
