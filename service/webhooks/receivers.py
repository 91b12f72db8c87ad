"""A webhook's far end, spoken to in its format."""

from collections.abc import Callable

import httpx
from cachetools import LRUCache

from retcon.service.base import metrics
from retcon.service.store.webhooks import Key
from retcon.service.webhooks import frames
from retcon.service.webhooks.addresses import Guard
from retcon.service.webhooks.definition import Definition
from retcon.service.webhooks.discord import api, channel
from retcon.service.webhooks.discord.api import GlobalLimit
from retcon.service.webhooks.messages import Message, Next, Outcome, Reading, outcome_of
from retcon.service.webhooks.sending import Sender, Unreachable


class Receiver:
    next_message: Callable[[Reading], Next] = staticmethod(frames.next_message)

    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    def trial_message(self, key: Key, campaign_name: str) -> Message:
        return frames.trial_message(key)

    async def send(self, message: Message) -> Outcome:
        try:
            outcome = await self._post(message)
        except Unreachable as cause:
            outcome = Outcome("failed", str(cause))
        metrics.WEBHOOK_MESSAGES.labels(outcome.verdict).inc()
        return outcome

    async def aclose(self) -> None:
        await self._sender.aclose()

    async def _post(self, message: Message) -> Outcome:
        return outcome_of(await self._sender.post(message))


class DiscordReceiver(Receiver):
    next_message = staticmethod(channel.next_message)

    def __init__(self, sender: Sender, limit: GlobalLimit) -> None:
        super().__init__(sender)
        self._limit = limit

    def trial_message(self, key: Key, campaign_name: str) -> Message:
        return channel.trial_message(campaign_name)

    async def _post(self, message: Message) -> Outcome:
        return await self._limit.post(self._sender, message)


class Receivers:
    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        # By host and port, or anyone's own server could pause every channel.
        self._limits: LRUCache[bytes, GlobalLimit] = LRUCache(1000)

    def open(self, definition: Definition) -> Receiver:
        url = httpx.URL(definition.url)
        if definition.format == "json":
            return Receiver(Sender(self.guard, url, definition.secret))
        sender = Sender(self.guard, api.address(url), definition.secret, api.user_agent())
        return DiscordReceiver(sender, self._limits.setdefault(url.netloc, GlobalLimit()))
