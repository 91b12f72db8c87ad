"""One webhook's waiting entries, sent in order under a lease. The position moves only after the receiver's answer."""

import asyncio
import random
import secrets
import time
from contextlib import aclosing
from typing import NamedTuple

from retcon.service.application.campaigns import Campaigns
from retcon.service.base.logs import logger
from retcon.service.concurrency.workers import Batcher, Workers
from retcon.service.store.errors import NoSuchCampaign, Unavailable
from retcon.service.store.webhooks import Advance, Claim, Key, StoredWebhook
from retcon.service.webhooks.definition import Definition, error_now
from retcon.service.webhooks.messages import Bookmark, Next, Outcome, Reading
from retcon.service.webhooks.receivers import Receiver, Receivers

LEASE_SECONDS = 8
_PAUSE_WORTH_NOTING = 30
_LONGEST_BACK_OFF = 600
_MOST_FAILURES = 500
"""About three days of them."""


class LeaseLost(Exception):
    """Another instance may have taken over, or the webhook was deleted."""


class Means(NamedTuple):
    """What all deliveries share."""

    campaigns: Campaigns
    receivers: Receivers
    readers: Workers
    leases: Batcher[Claim | Advance, dict[Key, StoredWebhook]]
    closing: asyncio.Event
    admin_key_hash: str


class Step(NamedTuple):
    """Where a webhook stands after an attempt."""

    webhook: StoredWebhook
    has_more: bool = False
    """To send at once."""
    rest: float = 0
    error: str | None = None


def back_off(failures: int) -> float:
    return min(2.0 ** (failures - 1), _LONGEST_BACK_OFF) * random.uniform(0.8, 1)


def after_failure(webhook: StoredWebhook, outcome: Outcome) -> Step:
    failures = webhook.failures + 1
    is_stopped = outcome.verdict == "gone" or failures >= _MOST_FAILURES
    rest = 0 if is_stopped else max(back_off(failures), outcome.wait)
    return Step(webhook._replace(failures=failures, is_stopped=is_stopped), rest=rest, error=outcome.error)


def after_sending(reading: Reading, webhook: StoredWebhook, sent: Next, outcome: Outcome) -> Step:
    if outcome.verdict in ("failed", "gone"):
        return after_failure(webhook, outcome)
    if outcome.verdict == "limited":
        return Step(webhook, rest=outcome.wait, error=outcome.error if outcome.wait >= _PAUSE_WORTH_NOTING else None)
    if outcome.verdict == "rejected" and sent.message and sent.message.is_shared:
        sent = Next(None, reading.delivered, reading.bookmark.but(singly_until=sent.delivered))
    moved = webhook._replace(
        delivered=sent.delivered, bookmark=sent.bookmark.model_dump_json(exclude_defaults=True), failures=0
    )
    return Step(moved, sent.delivered < reading.past.now.version and not outcome.wait, outcome.wait, outcome.error)


class Delivery:
    def __init__(self, means: Means, key: Key) -> None:
        self._means = means
        self._key = key
        self.lease = secrets.token_hex(8)
        self.leased_until = 0.0
        """By this process's clock, and 0 unless it has the lease. The dispatcher renews it."""

    async def run(self) -> float:
        """Until it has caught up or must rest, and gives the seconds of that rest. Raises `LeaseLost`."""
        webhook = await self._store(Claim(self._key, self.lease, LEASE_SECONDS))
        definition = Definition.model_validate_json(webhook.definition)
        async with aclosing(self._means.receivers.open(definition)) as receiver:
            while True:
                step = await self._attempt(webhook, definition, receiver)
                step = step._replace(has_more=step.has_more and not self._means.closing.is_set())
                webhook = await self._advance(webhook, step)
                if not step.has_more:
                    return step.rest

    async def _attempt(self, webhook: StoredWebhook, definition: Definition, receiver: Receiver) -> Step:
        try:
            return await self._send_next(webhook, definition, receiver)
        except (LeaseLost, NoSuchCampaign, Unavailable):
            raise
        except Exception:
            logger.exception("A webhook's message could not be made", campaign=self._key.campaign_id)
            return after_failure(webhook, Outcome("failed", "Retcon could not make the message. Its log says why."))

    async def _send_next(self, webhook: StoredWebhook, definition: Definition, receiver: Receiver) -> Step:
        """Each message is made just before it is sent, so that a late one leaves out what has been hidden since."""
        handler = await self._means.campaigns.handler(self._key.campaign_id)
        if reason := definition.orphaned(handler.loaded.roster, self._means.admin_key_hash):
            return after_failure(webhook, Outcome("gone", reason))
        bookmark = Bookmark.model_validate_json(webhook.bookmark or "{}")
        reading = Reading(self._key, definition, handler.past(), webhook.delivered, bookmark)
        due = await self._means.readers.run(receiver.next_message, reading)
        if not due.message and due.delivered == webhook.delivered:  # Its journal is being rebuilt.
            return Step(webhook, rest=1)
        if time.monotonic() > self.leased_until:
            raise LeaseLost
        outcome = await receiver.send(due.message) if due.message else Outcome("delivered")
        return after_sending(reading, webhook, due, outcome)

    async def _advance(self, before: StoredWebhook, step: Step) -> StoredWebhook:
        seconds, error = LEASE_SECONDS if step.has_more else step.rest, step.error and error_now(step.error)
        return await self._store(
            Advance(self._key, self.lease, before.delivered, step.webhook, step.has_more, seconds, error)
        )

    async def _store(self, change: Claim | Advance) -> StoredWebhook:
        until = time.monotonic() + LEASE_SECONDS if isinstance(change, Claim) or change.keeps_lease else 0
        if not (webhook := (await self._means.leases.submit(change)).get(self._key)):
            raise LeaseLost
        self.leased_until = until
        return webhook
