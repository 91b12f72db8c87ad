"""Entries as a channel's messages. Those that are waiting share one, and a long one takes several."""

import re
import secrets

from pydantic_core import to_json

from retcon.projections.journal import entry_of
from retcon.projections.json_text import Json
from retcon.service.projecting.journal import Search
from retcon.service.webhooks.discord import markup
from retcon.service.webhooks.discord.moves import summary
from retcon.service.webhooks.messages import MOVES, Bookmark, Message, Next, Reading

_MOST_PARTS = 15
"""Enough for the longest note, with every character escaped."""
_SUPPRESS_EMBEDS = 1 << 2
_HEADINGS = re.compile("(Session|Episode|Scene)(Started|Ended)")


def next_message(reading: Reading) -> Next:
    audience, delivered, bookmark = reading.audience, reading.delivered, reading.bookmark
    texts: list[str] = []
    identity = ""
    for line in reading.past.journal.lines(Search(reading.last, first=delivered + 1), expected=8):
        entry, end = entry_of(line), line.number
        if is_move := entry["events"][0]["type"] in MOVES:
            if texts:
                break
            end = reading.past.record(line.number).request_end
            parts = summary(reading, line, end)
        else:
            shown = audience.entry(line)
            parts = _parts(shown) if shown and reading.definition.wants(shown) else []
        if texts and (len(parts) > 1 or markup.length("\n".join(texts + parts)) > markup.MESSAGE_LENGTH):
            break
        sent = bookmark.part if line.number == reading.delivered + 1 else 0
        if sent < len(parts):
            texts.append(parts[sent])
            identity += f"{entry['hash']} {sent} "
        if sent + 1 < len(parts):
            return Next(_message(texts, identity), delivered, bookmark.but(part=sent + 1))
        delivered = end
        if is_move or (texts and (sent or line.number <= bookmark.singly_until)):
            break
    return Next(_message(texts, identity) if texts else None, delivered, Bookmark(singly_until=bookmark.singly_until))


def trial_message(campaign_name: str) -> Message:
    return _message([f"Retcon will post the play of **{markup.escaped(campaign_name)}** here."], secrets.token_hex())


def _parts(entry: Json) -> list[str]:
    """Each opens with the entry's number as code, which no note can imitate."""
    if not entry["text"]:
        return []
    actor = entry["actor"]
    sender = entry["by"] or (actor["name"] if actor["role"] != "gm" else None)
    opening = f"`{entry['number']}` " + (f"**{markup.escaped(sender)}**: " if sender else "")
    mark = "**" if all(_HEADINGS.fullmatch(event["type"]) for event in entry["events"]) else ""
    room = markup.MESSAGE_LENGTH - markup.length(opening + 2 * mark)
    return [f"{opening}{mark}{piece.strip()}{mark}" for piece in markup.pieces(entry["text"], room, _MOST_PARTS)]


def _message(texts: list[str], identity: str) -> Message:
    body = {"content": "\n".join(texts), "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    return Message(to_json(body), identity, is_shared=len(texts) > 1)
