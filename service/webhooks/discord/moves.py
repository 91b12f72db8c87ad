"""An undo, redo, rewind or retcon as one message, however much it changes."""

import re
from itertools import islice
from typing import NamedTuple

from retcon.domain.base import limits
from retcon.domain.base.wording import counted
from retcon.projections.journal import Line, notes_of
from retcon.projections.json_text import Json
from retcon.service.concurrency.time_slicing import sliced
from retcon.service.projecting.journal import Search
from retcon.service.webhooks.discord import markup
from retcon.service.webhooks.messages import MOVES, Reading, spans_of

_MOST_LISTED = 8
_MOST_READ = 2 * limits.ENTRIES_IN_A_RETCON
_EXCERPT = 320
_ROOM_FOR_THE_REST = 40
_SENTENCE_END = re.compile(r"(?<=\.) ")


class _Told(NamedTuple):
    number: int
    origin: int
    text: str


class _Change(NamedTuple):
    place: int
    """The original that it is, or follows."""
    number: int
    was: str
    now: str


def summary(reading: Reading, move: Line, end: int) -> list[str]:
    """It compares the two stories as this audience reads them, so it tells of no change that they could not find."""
    if not (shown := reading.audience.entry(move)):
        return []
    changes, is_all = _changes(reading, spans_of(shown), move.number, end)
    if not (changes or reading.wants(shown)):
        return []
    lines = [f"`{move.number}` **{MOVES[shown['events'][0]['type']]}.** {markup.excerpt(shown['text'], 2 * _EXCERPT)}"]
    for listed, change in enumerate(changes):
        line = _in_words(change)
        is_full = markup.length("\n".join([*lines, line])) > markup.MESSAGE_LENGTH - _ROOM_FOR_THE_REST
        if is_full or listed == _MOST_LISTED:
            lines.append(f"- And {'' if is_all else 'over '}{counted(len(changes) - listed, 'more change')}.")
            break
        lines.append(line)
    return ["\n".join(lines)]


def _changes(reading: Reading, spans: list[Json], move: int, end: int) -> tuple[list[_Change], bool]:
    """And whether those are all. An entry is paired with its replacement, whichever of the two is leaving."""
    leaving = _shown(reading, [(it["first"], it["last"]) for it in spans if it["status"] != "live"])
    coming = _shown(reading, [*((it["first"], it["last"]) for it in spans if it["status"] == "live"), (move + 1, end)])
    gone = {entry.origin: entry for entry in leaving}
    changes, place = [], 0
    for entry in coming:
        twin = gone.pop(entry.origin, None)
        place = twin.number if twin else place
        if (was := twin.text if twin else "") != entry.text:
            changes.append(_Change(place, entry.number, was, entry.text))
    changes += (_Change(it.number, it.number, it.text, "") for it in gone.values() if it.text)
    return sorted(changes), max(len(leaving), len(coming)) < _MOST_READ


def _shown(reading: Reading, spans: list[tuple[int, int]]) -> list[_Told]:
    audience = reading.audience
    lines = (line for first, last in spans for line in reading.past.journal.lines(Search(last, first=first)))
    entries = (
        _Told(line.number, notes.get("origin", line.number), entry["text"])
        for line in sliced(lines)
        if (notes := notes_of(line))["play"] and (entry := audience.entry(line)) and reading.definition.wants(entry)
    )
    return list(islice(entries, _MOST_READ))


def _in_words(change: _Change) -> str:
    was, now = _own_sentences(change.was, change.now), _own_sentences(change.now, change.was)
    return f"- `{change.number}` " + " → ".join(filter(None, (was and f"~~{was}~~", now)))


def _own_sentences(text: str, other: str) -> str:
    """Those that the other lacks, or else all."""
    shared = set(_SENTENCE_END.split(other))
    return markup.excerpt(" ".join(it for it in _SENTENCE_END.split(text) if it not in shared) or text, _EXCERPT)
