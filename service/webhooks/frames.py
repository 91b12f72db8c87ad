"""The `json` format: a stream's frames, one to a message, in Standard Webhooks' envelope."""

import secrets
from datetime import UTC, datetime

from pydantic_core import from_json, to_json

from retcon.projections.journal import entry_of
from retcon.projections.json_text import Json
from retcon.service.projecting.journal import Search
from retcon.service.store.webhooks import Key
from retcon.service.webhooks.messages import Bookmark, Message, Next, Reading


def next_message(reading: Reading) -> Next:
    audience, delivered, withheld = reading.audience, reading.delivered, set(reading.bookmark.withheld)
    message = None
    for line in reading.past.journal.lines(Search(reading.last, first=delivered + 1), expected=2):
        frame, delivered = audience.frame(line).told(withheld), line.number
        if not frame.is_empty and reading.wants((shown := from_json(frame.as_json()))["entry"]):
            entry = entry_of(line)
            body = _envelope("campaign.entry", entry["at"], reading.key, {"number": line.number} | shown)
            message = Message(body, entry["hash"])
            break
    return Next(message, delivered, Bookmark(withheld=frozenset(withheld)))


def trial_message(key: Key) -> Message:
    return Message(_envelope("webhook.test", datetime.now(UTC), key, {}), secrets.token_hex())


def _envelope(kind: str, at: datetime | str, key: Key, data: Json) -> bytes:
    return to_json({"type": kind, "timestamp": at, "data": {"campaign": key.campaign_id, "webhook": key.id} | data})
