"""The stream, resumed by itself, and a copy of the table that is kept up from it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import httpx

from retcon.client import shapes
from retcon.client.requests import Requests, parsed
from retcon.client.shapes import NumberedFrame
from retcon.client.steps import Give, Pause, Plan, Read
from retcon.projections import views
from retcon.saving import replacing

_SEATS_CHANGED = ": seats changed"
_PAUSE = 0.5
# A frame has no settings, and these events may change them.
_RESETTLING = ("SettingsChanged", "Undone", "Redone", "Rewound", "Retconned")


def frames(requests: Requests, after: int | None, bookmark: Path | None) -> Plan[None]:
    if bookmark and bookmark.exists():
        campaign, _, number = bookmark.read_text("utf-8").partition(" ")
        if campaign != requests.campaign:
            raise ValueError(f"{bookmark} is not this campaign's bookmark. Give each campaign a file of its own.")
        after = int(number)
    last: int = (yield from _campaign(requests)).version if after is None else after

    def remember() -> None:
        if bookmark:
            with replacing(bookmark, waits_for_disk=False) as file:
                file.write(f"{requests.campaign} {last}".encode())

    def hand_over(frame: NumberedFrame | None) -> Plan[None]:
        nonlocal last
        if frame:
            yield Give(frame)
            # Only once it has been acted on, so that a crash shows a frame again and never skips one.
            last = frame.number
            remember()

    remember()
    while True:
        yield from _listen(requests, last, hand_over)


def mirror(requests: Requests) -> Plan[None]:
    """Reads the campaign afresh whenever frames alone may not tell all, which also carries it through a restore."""
    table: views.Campaign | None = None

    def keep_up(frame: NumberedFrame | None) -> Plan[None]:
        nonlocal table
        if frame and table and frame.number <= table.version:
            return
        if frame and table and not (frame.entry and any(event.type in _RESETTLING for event in frame.entry.events)):
            yield Give(table := _applied(table, frame))
        elif (fresh := (yield from _campaign(requests))) != table:
            yield Give(table := fresh)

    while True:
        yield from _listen(requests, None, keep_up)


def _campaign(requests: Requests) -> Plan[views.Campaign]:
    return parsed(shapes.CAMPAIGN, (yield from requests.send("GET", requests.path(), is_tireless=True)).content)


def _listen(requests: Requests, after: int | None, heard: Callable[[NumberedFrame | None], Plan[None]]) -> Plan[None]:
    """Over one connection. None is heard whenever the seat may have changed: on connecting, and when it is told so."""
    yield from requests.send("GET", requests.path("stream"), query={"after": after}, reading="lines", is_tireless=True)
    yield from heard(None)
    event: dict[str, str] = {}
    with suppress(httpx.TransportError):
        while (line := (yield Read())) is not None:
            name, _, value = line.partition(": ")
            event[name] = value
            if line == _SEATS_CHANGED:
                yield from heard(None)
            elif not line and "data" in event:
                yield from heard(parsed(shapes.FRAME, event.pop("data")).but(number=int(event["id"])))
    yield Pause(_PAUSE)


def _applied(table: views.Campaign, frame: NumberedFrame) -> views.Campaign:
    sheets = {sheet.id: sheet for sheet in table.characters if sheet.id not in frame.removed}
    sheets |= {sheet.id: sheet for sheet in frame.characters}
    return table.but(
        version=frame.number,
        hash=frame.entry.hash if frame.entry else table.hash,
        characters=sorted(sheets.values(), key=lambda sheet: (sheet.kind != "pc", sheet.id)),
        **dict(frame.stage or ()),
    )
