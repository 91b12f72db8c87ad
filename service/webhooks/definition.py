"""What a GM asks of a webhook, and what is kept and shown of it."""

import re
from datetime import UTC, datetime
from typing import Annotated, Literal

import httpx
from pydantic import AfterValidator, Field, StringConstraints

from retcon.domain.base.model import Frozen, Input
from retcon.domain.base.vocabulary import Keyword, Name, Role
from retcon.domain.campaign.roster import ADMIN, Roster, Seat
from retcon.projections.journal import microseconds
from retcon.projections.json_text import Json
from retcon.service.base.tokens import keyed_digest

Format = Literal["json", "discord"]

_HOST = re.compile(rb"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|[0-9a-f:.]+", re.IGNORECASE)
_DISCORD_HOST = re.compile(r"((ptb|canary|www)\.)?discord(app)?\.com\.?")
_DISCORD_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?")


def _whole_url(typed: str) -> str:
    """The fault never quotes it."""
    try:
        url = httpx.URL(typed)
        if (
            url.scheme in ("http", "https")
            and url.host
            and _HOST.fullmatch(url.raw_host)
            and 0 <= (url.port or 0) < 2**16
        ):
            return str(url)
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise ValueError("give a whole URL, which starts with https:// or http://")


def format_for(url: httpx.URL) -> Format:
    return "discord" if _DISCORD_HOST.fullmatch(url.host) and _DISCORD_PATH.fullmatch(url.path) else "json"


class NewWebhook(Input):
    """Where to post a campaign's entries, and which."""

    url: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000), AfterValidator(_whole_url)]
    """It is kept secret: no answer or log shows more than its origin."""
    name: Name | None = None
    """To tell it from others in the list."""
    role: Keyword[Role] = "viewer"
    """It is sent what a seat with this role and no characters sees."""
    events: Annotated[tuple[Name, ...], Field(max_length=200)] | None = None
    """Only entries with an event of one of these types. Without any, every entry."""
    format: Keyword[Format] | None = None
    """By default `discord` for a Discord webhook's URL, and otherwise `json`."""

    model_config = Input.model_config | {
        "json_schema_extra": {"examples": [{"url": "https://bot.example/retcon", "events": ["DamageTaken"]}]}
    }


class Described(Frozen):
    name: str | None
    role: Role
    events: tuple[str, ...]
    """Empty for every entry."""
    format: Format
    created_at: datetime
    seat: str
    """The id of the seat that made it. It delivers only while that seat is a GM's, and has the same token."""


class Definition(Described):
    url: str = Field(repr=False)
    secret: str = Field(repr=False)
    fingerprint: str
    """Of the request that made it."""
    roster_version: int | None = None
    """When its maker's token was checked. Format 2 has only `created_at`, and a roster's version is a time too."""
    admin_key: str | None = Field(None, repr=False)
    """A digest of it, if that made the webhook."""

    model_config = Frozen.model_config | {"hide_input_in_errors": True}

    @property
    def reader(self) -> Seat:
        """No real seat has this id, so no secret note or attempt is its own."""
        return Seat(id="webhook", name="Webhook", role=self.role)

    def orphaned(self, roster: Roster, admin_key_hash: str) -> str | None:
        """Why it must send no more, if the token that made it is no longer a GM's."""
        if not any(seat.id == self.seat and seat.role == "gm" for seat in (ADMIN, *roster.seats.values())):
            return "The seat that made this webhook is not a GM's any more."
        is_renewed = roster.renewals.get(self.seat, 0) > (self.roster_version or microseconds(self.created_at))
        if is_renewed or self.admin_key not in (None, keyed_digest(self.secret, admin_key_hash)):
            return "The token that made this webhook was replaced. If it is yours, add it again."
        return None

    def wants(self, shown: Json | None) -> bool:
        """By the entry as it is shown, or the filter would tell of events that are not."""
        return not self.events or (shown is not None and any(each["type"] in self.events for each in shown["events"]))


class WebhookError(Frozen):
    """Why a message to a webhook did not arrive."""

    at: datetime
    detail: str


def error_now(detail: str) -> str:
    """As it is stored."""
    return WebhookError(at=datetime.now(UTC), detail=detail).model_dump_json()


class Webhook(Described):
    """A webhook, and how delivery to it stands."""

    id: str
    origin: str
    """The scheme, host and port of its URL."""
    status: Literal["ok", "failing", "stopped"]
    """One that is `failing` is tried again by itself. One that is `stopped` waits for a test to succeed."""
    delivered: int
    """The entry up to which nothing is left to send."""
    last_error: WebhookError | None
    """It stays after delivery recovers."""


class CreatedWebhook(Webhook):
    """A new webhook, with the secret that signs its messages."""

    secret: str
    """Shown only here."""
