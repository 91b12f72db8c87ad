"""What a GM does with a campaign's webhooks: add, list, test and delete."""

import secrets
from contextlib import aclosing
from datetime import UTC, datetime
from functools import partial

import httpx

from retcon.domain.base.refusal import Malformed, Refusal
from retcon.domain.campaign.roster import ADMIN, Roster
from retcon.service.application.backend import Backend, when_unlocked
from retcon.service.application.campaigns import Campaigns
from retcon.service.application.queries import event_type
from retcon.service.base import tokens
from retcon.service.base.errors import KeyReused
from retcon.service.store import webhooks
from retcon.service.store.application import Loaded
from retcon.service.store.webhooks import Key, StoredWebhook
from retcon.service.webhooks.addresses import NOT_PUBLIC, Guard, spelled_by
from retcon.service.webhooks.definition import (
    CreatedWebhook,
    Definition,
    NewWebhook,
    Webhook,
    WebhookError,
    error_now,
    format_for,
)
from retcon.service.webhooks.dispatcher import Dispatcher
from retcon.service.webhooks.receivers import Receivers
from retcon.service.webhooks.sending import new_secret

MOST_WEBHOOKS = 20


class Webhooks:
    def __init__(self, backend: Backend, campaigns: Campaigns, guard: Guard, admin_key_hash: str) -> None:
        self._admin_key_hash = admin_key_hash
        self._receivers = Receivers(guard)
        self.dispatcher = Dispatcher(backend, campaigns, self._receivers, admin_key_hash)
        self._run = backend.quick.run
        self._database = backend.store.database

    async def add(
        self, campaign_id: str, seat: str, roster: Roster, new: NewWebhook, idempotency_key: str | None
    ) -> CreatedWebhook:
        definition = self._defined(new, seat, roster)
        digest = tokens.keyed_digest(seat, f"webhook {campaign_id} {idempotency_key or secrets.token_hex()}")
        key, text = Key(campaign_id, digest[:16]), definition.model_dump_json()
        stored = await when_unlocked(partial(self._run, webhooks.add, self._database, key, text, MOST_WEBHOOKS))
        if not stored:
            raise Refusal("too_many_webhooks", f"A campaign holds {MOST_WEBHOOKS} webhooks. Delete one first.")
        if not stored.definition:
            raise Refusal("unknown_webhook", "The webhook that this Idempotency-Key made was deleted. Use a new key.")
        if (first := Definition.model_validate_json(stored.definition)).fingerprint != definition.fingerprint:
            raise KeyReused
        self.dispatcher.listen(campaign_id)
        return CreatedWebhook(**dict(_shown(stored)), secret=first.secret)

    async def of_campaign(self, campaign_id: str) -> list[Webhook]:
        stored = await self._run(webhooks.of_campaign, self._database, campaign_id)
        return sorted(map(_shown, stored), key=lambda each: each.created_at)

    async def test(self, key: Key, campaign: Loaded) -> str | None:
        """Why the message did not arrive. If it did, a webhook that was resting or stopped goes on at once."""
        if not (stored := await self._run(webhooks.find, self._database, key)) or not stored.definition:
            raise _unknown()
        definition = Definition.model_validate_json(stored.definition)
        if reason := definition.orphaned(campaign.roster, self._admin_key_hash):
            return reason
        async with aclosing(self._receivers.open(definition)) as receiver:
            outcome = await receiver.send(receiver.trial_message(key, campaign.name))
        if outcome.error:
            await self._run(webhooks.note_error, self._database, key, error_now(outcome.error))
        else:
            await self._run(webhooks.resume, self._database, key, outcome.wait)
            self.dispatcher.wake(key.campaign_id)
        return outcome.error

    async def delete(self, key: Key) -> None:
        if not await self._run(webhooks.remove, self._database, key):
            raise _unknown()
        self.dispatcher.abandon(key)

    def _defined(self, new: NewWebhook, seat: str, roster: Roster) -> Definition:
        """A name is not looked up here, as only the answer at each delivery counts."""
        url = httpx.URL(new.url)
        if (addresses := spelled_by(url.raw_host.decode())) and not self._receivers.guard.permitted(addresses):
            raise Malformed.from_faults([("url", f"this host {NOT_PUBLIC}")])
        return Definition(
            name=new.name,
            role=new.role,
            events=tuple(dict.fromkeys(event_type(each, "events") for each in new.events or ())),
            format=new.format or format_for(url),
            created_at=datetime.now(UTC),
            seat=seat,
            url=new.url,
            secret=(secret := new_secret()),
            fingerprint=tokens.token_hash(new.model_dump_json()),
            roster_version=roster.version,
            admin_key=tokens.keyed_digest(secret, self._admin_key_hash) if seat == ADMIN.id else None,
        )


def _shown(stored: StoredWebhook) -> Webhook:
    definition = Definition.model_validate_json(stored.definition)
    url = httpx.URL(definition.url)
    return Webhook(
        **definition.model_dump(include=set(Webhook.model_fields)),
        id=stored.id,
        origin=f"{url.scheme}://{url.netloc.decode()}",
        status="stopped" if stored.is_stopped else "failing" if stored.failures else "ok",
        delivered=stored.delivered,
        last_error=WebhookError.model_validate_json(stored.last_error) if stored.last_error else None,
    )


def _unknown() -> Refusal:
    return Refusal("unknown_webhook", "There is no such webhook. List the campaign's webhooks to see their ids.")
