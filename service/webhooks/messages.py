"""What each format deals in: a place in the log, the next message from there, and what became of it."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import responses
from typing import Literal, NamedTuple

import httpx
from msgspec.structs import replace

from retcon.domain.base.model import Frozen
from retcon.domain.campaign.cast import Cast
from retcon.domain.campaign.register import Register
from retcon.projections.journal import event_tag
from retcon.projections.json_text import Json
from retcon.projections.visibility import Audience
from retcon.service.concurrency.time_slicing import sliced
from retcon.service.projecting.journal import Search
from retcon.service.projecting.past import StoredPast
from retcon.service.store.webhooks import Key
from retcon.service.webhooks.definition import Definition

MOVES = {"Undone": "Undo", "Redone": "Redo", "Rewound": "Rewind", "Retconned": "Retcon"}
ENTRIES_AT_ONCE = 200
"""That are looked through for one message."""
_LONGEST_WAIT = 24 * 3600


class Bookmark(Frozen):
    part: int = 0
    """How many messages of the next entry were delivered, where it takes several."""
    singly_until: int = 0
    """Entries up to this one do not share a message, because one of them was rejected."""
    withheld: frozenset[str] = frozenset()
    """Characters that the receiver was never told of, so their leaving is not announced."""


class Reading(NamedTuple):
    """One webhook's place in a campaign."""

    key: Key
    definition: Definition
    past: StoredPast
    delivered: int
    bookmark: Bookmark

    @property
    def audience(self) -> Audience:
        return Audience(self.definition.reader, self.past.now)

    @property
    def last(self) -> int:
        return min(self.past.now.version, self.delivered + ENTRIES_AT_ONCE)

    def wants(self, shown: Json | None) -> bool:
        """A filter also lets through an undo, redo, rewind or retcon of anything that it let through."""
        if self.definition.wants(shown):
            return True
        # As it was seen then: hiding a character since does not take back what was sent.
        then = Audience(self.definition.reader, replace(self.past.now, cast=Cast.of(), register=Register()))
        searches = (
            Search(span["last"], span["first"], tags=[event_tag(event)])
            for span in spans_of(shown)
            for event in self.definition.events
        )
        lines = (line for search in searches for line in self.past.journal.lines(search, expected=1))
        return any(self.definition.wants(then.entry(line)) for line in sliced(lines))


def spans_of(entry: Json | None) -> list[Json]:
    """Of an undo, redo, rewind or retcon: the entries whose status it changed."""
    spans: list[Json] = entry["events"][0].get("statuses", []) if entry and entry["events"][0]["type"] in MOVES else []
    return spans


class Message(NamedTuple):
    body: bytes
    identity: str
    """The same whenever it is sent again. It has its entry's hash, as a restore gives entry numbers out again."""
    is_shared: bool = False
    """By several entries."""


class Next(NamedTuple):
    """A message, if those entries have one for this webhook, and the place after it."""

    message: Message | None
    delivered: int
    bookmark: Bookmark


class Answer(NamedTuple):
    status: int
    headers: httpx.Headers
    body: bytes
    """Only its beginning."""

    @property
    def in_words(self) -> str:
        """None of them are the receiver's own, which may repeat the URL."""
        return f"{self.status} {responses.get(self.status, '')}".strip()

    @property
    def retry_after(self) -> float:
        said = self.headers.get("retry-after", "")
        try:
            return seconds((parsedate_to_datetime(said) - datetime.now(UTC)).total_seconds())
        except (ValueError, TypeError, OverflowError):
            return seconds(said)


class Outcome(NamedTuple):
    verdict: Literal["delivered", "failed", "limited", "rejected", "gone"]
    """`limited` is no fault, only too soon. `rejected` is for this message alone, and `gone` for all."""
    error: str | None = None
    wait: float = 0
    """Seconds that the receiver wants before the next message."""


def seconds(said: object) -> float:
    """A wait that a receiver asks for, whatever it wrote."""
    try:
        return min(max(0.0, float(str(said))), _LONGEST_WAIT)
    except ValueError:
        return 0


def outcome_of(answer: Answer) -> Outcome:
    """As Standard Webhooks reads a status."""
    if 200 <= answer.status < 300:
        return Outcome("delivered")
    redirect = " Retcon follows no redirect." if 300 <= answer.status < 400 else ""
    error = f"The receiver answered {answer.in_words}.{redirect}"
    return Outcome("gone" if answer.status == 410 else "failed", error, answer.retry_after)
