"""Following a campaign as server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Annotated, cast

from fastapi import APIRouter, Header, Response
from fastapi.responses import StreamingResponse
from starlette.types import Message, Send

from domain import limits
from domain.timeline.past import check_exists
from service.api import wire
from service.api.access import AnySeat

router = APIRouter(tags=["log"])
_STALLED_SECONDS = 10


class _EventStream(StreamingResponse):
    """Events are encoded once and shared, which the framework's own event streams would do again for each client."""

    media_type = "text/event-stream"

    async def stream_response(self, send: Send) -> None:
        async def send_or_give_up(message: Message) -> None:
            async with asyncio.timeout(_STALLED_SECONDS):
                await send(message)

        async with aclosing(cast(AsyncGenerator[bytes], self.body_iterator)):
            with suppress(TimeoutError):
                await super().stream_response(send_or_give_up)


@router.get(
    "/campaigns/{campaign}/stream",
    response_class=_EventStream,
    responses={200: {"description": "Each event's `id` is an entry's number, and its `data` is a `Frame` as JSON."}},
)
async def follow_campaign(
    here: AnySeat,
    last_event_id: Annotated[int | None, Header(alias="Last-Event-ID", ge=0, le=limits.NUMBER)] = None,
    after: wire.Cursor = None,
) -> Response:
    """Each entry once, in order, with what it changed. It starts after `Last-Event-ID`, `after`, or else now."""
    streams, version = here.caller.runtime.streams, here.loaded.campaign.version
    streams.check_room()
    start = next(number for number in (last_event_id, after, version) if number is not None)
    events = streams.follow(here.desk, here.caller.token_hash, start and check_exists(start, version))
    return _EventStream(events, headers={"X-Accel-Buffering": "no"})
