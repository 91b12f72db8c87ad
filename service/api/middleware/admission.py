"""A limit on the requests that are under way, of which no token can take more than about half of what is left."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retcon.service.api import problems
from retcon.service.base.errors import Overloaded

_ALWAYS_ADMITTED = ("/healthz", "/metrics")
_BYTES_THAT_WEIGH_AS_A_REQUEST = 2**16
_HEAVIEST_BODY = 16
"""Only two are longer: an import, which is not kept in memory, and a library's file, of which one is at a time."""


class Admission:
    def __init__(self, app: ASGIApp, most_requests: int) -> None:
        self._app = app
        self._room = most_requests
        self._largest_share = most_requests // 2
        self._held: dict[str, int] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token, held = scope["state"]["token"], self._held
        is_full = self._room <= 0 or held.get(token, 0) > min(self._room, self._largest_share)
        if is_full and scope["state"]["path"] not in _ALWAYS_ADMITTED:
            return await problems.response_for(503, Overloaded())(scope, receive, send)
        weight, received = 1, 0

        async def upload() -> Message:
            """A request that waits for its sender counts against that sender alone."""
            nonlocal weight, received
            self._room += 1
            try:
                message = await receive()
            finally:
                self._room -= 1
            if weight and message.get("more_body"):
                received += len(message["body"])
                gained = 1 + min(received // _BYTES_THAT_WEIGH_AS_A_REQUEST, _HEAVIEST_BODY) - weight
                if gained and held[token] > max(self._largest_share, _HEAVIEST_BODY):
                    raise Overloaded
                weight += gained
                held[token] += gained
            return message

        def leave() -> None:
            nonlocal weight
            self._room += 1
            if rest := held.pop(token) - weight:
                held[token] = rest
            weight = 0

        async def answer(message: Message) -> None:
            if weight:  # Its place is given up here, so that open streams do not count as waiting work.
                leave()
            await send(message)

        self._room -= 1
        held[token] = held.get(token, 0) + 1
        try:
            await self._app(scope, receive if scope["method"] == "GET" else upload, answer)
        finally:
            if weight:
                leave()
