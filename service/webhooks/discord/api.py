"""Discord's address, rate limits and errors, as its documentation gives them."""

import asyncio
import re
import time
from contextlib import suppress
from functools import cache
from importlib.metadata import version

import httpx
from pydantic_core import from_json

from retcon.projections.json_text import Json
from retcon.service.webhooks.messages import Answer, Message, Outcome, outcome_of, seconds
from retcon.service.webhooks.sending import Sender

_SECONDS_BETWEEN_REQUESTS = 1 / 45  # It takes 50 a second from one address.
_LIMITED = "Discord asks for a pause between messages."
_INVALID_FORM = 50035
_REJECTIONS = {
    20009: "it was too explicit for the channel",
    40005: "it was too large",
    50006: "it was empty",
    _INVALID_FORM: "it was malformed",
    200000: "automatic moderation blocked it",
    240000: "its filter of harmful links blocked it",
}
"""Of one message. The next may be taken."""
_PASSING = {
    **dict.fromkeys((20016, 20028, 20029, 40062), "the channel or its server is getting too many messages"),
    **dict.fromkeys((40004, 40006), "it has turned messages off for now"),
    40333: "Cloudflare is blocking this server",
    130000: "it is overloaded",
    160006: "the server has too many active threads",
}
_REMEDIES = {
    10003: "The channel or thread is gone, or is not this webhook's.",
    50083: "The thread is archived.",
    160005: "The thread is locked.",
    220001: "That is a forum channel. Add it again with ?thread_id= and a post's id.",
    _INVALID_FORM: "Check the URL, and its thread_id.",
}


def address(url: httpx.URL) -> httpx.URL:
    """A URL as Discord hands it out has no version, and so gets an old API, whose waits are in milliseconds.

    Without `wait`, Discord answers before it has saved the message, and so reports no failure to.
    """
    path = re.sub(r"/api(/v\d+)?(?=/webhooks/)", "/api/v10", url.raw_path.decode(), count=1)
    return url.copy_with(raw_path=path.encode()).copy_set_param("wait", "true")


@cache
def user_agent() -> str:
    """In the form that Discord requires, which has a place for a site. Retcon has none."""
    return f"DiscordBot (https://retcon.invalid, {version('retcon-service')})"


class GlobalLimit:
    """What all of this process's messages to one host share."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._next_at = 0.0
        self._paused_until = 0.0

    async def post(self, sender: Sender, message: Message) -> Outcome:
        async with self._queue:
            if (pause := self._paused_until - time.monotonic()) > 0:
                return Outcome("limited", _LIMITED, pause)
            await asyncio.sleep(self._next_at - time.monotonic())
            self._next_at = time.monotonic() + _SECONDS_BETWEEN_REQUESTS
        answer = await sender.post(message)
        outcome = read(answer)
        if _is_global(answer):
            self._paused_until = time.monotonic() + outcome.wait
        return outcome


def read(answer: Answer) -> Outcome:
    said, headers = _said(answer), answer.headers
    if answer.status == 429:
        return Outcome("limited", _LIMITED, seconds(said.get("retry_after")) or answer.retry_after or 5)
    outcome = _refusal(answer, said) if 400 <= answer.status < 500 else outcome_of(answer)
    is_used_up = headers.get("x-ratelimit-remaining") == "0"
    return outcome._replace(wait=max(outcome.wait, seconds(is_used_up and headers.get("x-ratelimit-reset-after"))))


def _refusal(answer: Answer, said: Json) -> Outcome:
    """What does not pass by itself stops the webhook, as Discord bans an address that goes on after such answers."""
    code, fields = said["code"] if isinstance(said.get("code"), int) else 0, said.get("errors")
    if code in _PASSING or answer.status == 408 or (answer.status == 403 and not said):
        cause = _PASSING.get(code, "something on the way turned it back")
        return Outcome("failed", f"Discord cannot take a message now: {cause}.", answer.retry_after)
    if code in _REJECTIONS and not (isinstance(fields, dict) and "content" not in fields):
        return Outcome("rejected", f"Discord did not take a message: {_REJECTIONS[code]}.")
    remedy = _REMEDIES.get(code, "Was the webhook deleted there?")
    return Outcome("gone", f"Discord answered {answer.in_words}{f', with its code {code}' if code else ''}. {remedy}")


def _is_global(answer: Answer) -> bool:
    """One that is not Discord's own is Cloudflare's, which bans the whole address."""
    return answer.status == 429 and bool((said := _said(answer)).get("global") or not said)


def _said(answer: Answer) -> Json:
    with suppress(ValueError):
        if isinstance(said := from_json(answer.body), dict):
            return said
    return {}
