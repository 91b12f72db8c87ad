"""Posting one signed message, to an address that the guard permits."""

import asyncio
import hmac
import secrets
import socket
import ssl
import time
from base64 import b64decode, b64encode
from contextlib import aclosing, suppress
from functools import cache

import httpx

from retcon.service.base.tokens import keyed_digest
from retcon.service.webhooks.addresses import NOT_PUBLIC, Address, Guard
from retcon.service.webhooks.messages import Answer, Message

TIMEOUT_SECONDS = 15
_CONNECT_SECONDS = 5
_BODY_SECONDS = 1
_BODY_BYTES = 2**14
_SECRET_PREFIX = "whsec_"


class Unreachable(Exception):
    """Its text is ours alone: a library's may quote the URL, or what the receiver sent."""


def new_secret() -> str:
    return _SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()


def signature_headers(secret: str, message: Message, now: int) -> dict[str, str]:
    """Standard Webhooks' symmetric scheme."""
    message_id = f"msg_{keyed_digest(secret, message.identity)[:32]}"
    key = b64decode(secret.removeprefix(_SECRET_PREFIX))
    signature = b64encode(hmac.digest(key, f"{message_id}.{now}.".encode() + message.body, "sha256")).decode()
    return {"webhook-id": message_id, "webhook-timestamp": str(now), "webhook-signature": f"v1,{signature}"}


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()


class Sender:
    """For one URL: connections are pooled by address, so another host's could skip the check of its certificate.

    It is httpx's transport without its client, which logs each URL, obeys proxy variables and inflates answers.
    """

    def __init__(self, guard: Guard, url: httpx.URL, secret: str, user_agent: str = "Retcon") -> None:
        self._user_agent = user_agent
        self._guard = guard
        self._url = url
        self._secret = secret
        self._transport = httpx.AsyncHTTPTransport(verify=_trust())

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def post(self, message: Message) -> Answer:
        """Raises `Unreachable`."""
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await self._respond(message)
        except (httpx.TransportError, OSError) as error:
            raise Unreachable(_cause(error)) from None
        return Answer(response.status_code, response.headers, await _beginning(response))

    async def _respond(self, message: Message) -> httpx.Response:
        if not (addresses := await self._guard.addresses_of(self._url.raw_host.decode())):
            raise Unreachable(f"The host {NOT_PUBLIC}.")
        for address in addresses[:-1]:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await self._transport.handle_async_request(self._request(address, message))
        return await self._transport.handle_async_request(self._request(addresses[-1], message))

    def _request(self, address: Address, message: Message) -> httpx.Request:
        url = self._url
        headers = {"Host": url.netloc.decode(), "User-Agent": self._user_agent, "Content-Type": "application/json"}
        request = httpx.Request(
            "POST",
            url.copy_with(host=str(address)),
            headers=headers | signature_headers(self._secret, message, int(time.time())),
            content=message.body,
            extensions={"sni_hostname": url.raw_host.decode().rstrip("."), "timeout": {"connect": _CONNECT_SECONDS}},
        )
        return next(httpx.BasicAuth(url.username, url.password).auth_flow(request)) if url.userinfo else request


async def _beginning(response: httpx.Response) -> bytes:
    """The status has said what matters, so a body that is huge, endless or broken is only cut short."""
    body = b""
    with suppress(httpx.TransportError, OSError):
        async with aclosing(response), asyncio.timeout(_BODY_SECONDS):
            async for piece in response.aiter_raw():
                if len(body := body + piece) >= _BODY_BYTES:
                    break
    return body[:_BODY_BYTES]


def _cause(error: BaseException) -> str:
    inner: BaseException | None = error
    while inner:
        if isinstance(inner, ssl.SSLCertVerificationError):
            return "The receiver's certificate is not trusted, has expired, or is for another host."
        inner = inner.__cause__ or inner.__context__
    match error:
        case socket.gaierror():
            return "The host's name was not found."
        case TimeoutError():
            return f"The receiver did not answer within {TIMEOUT_SECONDS} seconds."
        case httpx.ConnectError() | httpx.ConnectTimeout():
            return "No connection to the receiver could be made."
    return "The connection broke, or the answer was not HTTP."
