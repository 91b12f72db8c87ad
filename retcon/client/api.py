"""The calls that a client offers."""

from collections.abc import Mapping
from datetime import datetime
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

import httpx
from pydantic import TypeAdapter
from pydantic_core import to_json

from retcon.client import following, proxies, shapes
from retcon.client.requests import Requests, Unreachable, parsed
from retcon.client.runners import Awaiting, Blocking, Call, SeriesOf
from retcon.client.shapes import NewCampaign, NumberedFrame
from retcon.client.steps import Give, Plan, Read
from retcon.domain.engine.command import Command
from retcon.projections import views
from retcon.projections.answers import Answer
from retcon.projections.report_rows import Report

_PAGE = 200
_TIMEOUT = 30  # An idle stream sends a comment more often than this.


class _Api:
    _http_class: type[httpx.Client | httpx.AsyncClient]
    http: Any

    def __init__(
        self, url: str, token: str, *, campaign: str | None = None, patience: float = 60, **options: Any
    ) -> None:
        """`campaign` is for the admin key. A call is retried for `patience` seconds. `options` go to httpx."""
        self._requests = Requests(token, campaign, patience)
        self.http = proxies.opened(self._http_class, url.strip(), {"timeout": _TIMEOUT, **options})

    @Call
    def send(
        self,
        command: Mapping[str, Any] | Command,
        *,
        key: str | None = None,
        if_match: int | None = None,
        dry_run: bool = False,
    ) -> Plan[Answer]:
        """Applies it once, however often it must be sent. Give a `key` to make that hold across your own restarts."""
        response = yield from self._requests.send(
            "POST",
            self._requests.path("commands"),
            command,
            query={"dry_run": dry_run or None},
            key=key,
            if_match=if_match,
        )
        return parsed(shapes.ANSWER, response.content)

    @Call
    def table(self, at: int | datetime | None = None) -> Plan[views.Campaign]:
        """The campaign with every sheet that the seat may see, now or at an entry or time."""
        return self._requests.read(shapes.CAMPAIGN, self._requests.path(), at=at)

    @Call
    def sheet(self, character: str, at: int | datetime | None = None) -> Plan[views.SheetView]:
        return self._requests.read(shapes.SHEET, self._requests.path("characters", character), at=at)

    @Call
    def report(self, session: int) -> Plan[Report]:
        return self._requests.read(shapes.REPORT, self._requests.path("sessions", session, "report"))

    @SeriesOf[views.Entry]()
    def entries(self, /, **filters: Any) -> Plan[None]:
        """Takes the filters of `GET {c}/entries`, and turns the pages. `limit` bounds the whole."""
        return self._paged(shapes.ENTRY, self._requests.path("entries"), filters)

    @SeriesOf[views.HistoryItem]()
    def history(self, /, character: str, field: str, **filters: Any) -> Plan[None]:
        path = self._requests.path("characters", character, "history")
        return self._paged(shapes.HISTORY_ITEM, path, {"field": field, **filters})

    @SeriesOf[NumberedFrame]()
    def follow(self, after: int | None = None, *, bookmark: str | PathLike[str] | None = None) -> Plan[None]:
        """Each frame after an entry, by default from now, through any outage. A `bookmark` file keeps the place."""
        return following.frames(self._requests, after, None if bookmark is None else Path(bookmark))

    @SeriesOf[views.Campaign]()
    def mirror(self) -> Plan[None]:
        """The table as it stands, and again whenever it changes."""
        return following.mirror(self._requests)

    @SeriesOf[bytes]()
    def export(self) -> Plan[None]:
        """In pieces. Raises `Unreachable` if it is cut short."""
        yield from self._requests.send("GET", self._requests.path("export"), reading="bytes")
        try:
            while (piece := (yield Read())) is not None:
                yield Give(piece)
        except httpx.TransportError as error:
            raise Unreachable("the export was cut short.", None) from error

    @Call
    def create_campaign(
        self, name: str, ruleset: str, settings: Mapping[str, Any] | None = None, *, key: str | None = None
    ) -> Plan[NewCampaign]:
        """Needs the admin key."""
        body = {"name": name, "ruleset": ruleset, "settings": settings}
        return parsed(
            shapes.NEW_CAMPAIGN, (yield from self._requests.send("POST", "/v1/campaigns", body, key=key)).content
        )

    @Call
    def import_campaign(self, file: BinaryIO, name: str | None = None, *, key: str | None = None) -> Plan[NewCampaign]:
        """From an export, opened in binary. Needs the admin key."""
        sending = self._requests.send("POST", "/v1/imports", query={"name": name}, key=key, upload=file, is_slow=True)
        return parsed(shapes.NEW_CAMPAIGN, (yield from sending).content)

    @Call
    def request(
        self,
        /,
        method: str,
        path: str,
        body: Any = None,
        *,
        key: str | None = None,
        if_match: int | None = None,
        **query: Any,
    ) -> Plan[Any]:
        """Any route, in plain JSON. The path is below the campaign, unless it starts with `/`. Text goes as it is."""
        body = body.encode() if isinstance(body, str) else body
        method, content = method.upper(), {"upload": body} if isinstance(body, bytes) else {"body": body}
        is_slow = path in ("verify", "forks", "library", "library.json")
        response = yield from self._requests.send(
            method, self._in_full(path), query=query, key=key, if_match=if_match, is_slow=is_slow, **content
        )
        return (
            response.json()
            if "json" in response.headers.get("Content-Type", "") and response.content
            else response.text or None
        )

    @SeriesOf[Any]()
    def items(self, /, path: str, **query: Any) -> Plan[None]:
        """The same for a route that answers in pages."""
        return self._paged(None, self._in_full(path), query)

    def _in_full(self, path: str) -> str:
        return path if path.startswith("/") else f"{self._requests.path()}/{path}".rstrip("/")

    def _paged(self, shape: TypeAdapter[Any] | None, path: str, query: dict[str, Any]) -> Plan[None]:
        most, cursor = query.pop("limit", None), "before" if query.get("order") == "desc" else "after"
        given = count(1)
        while True:
            page = yield from self._requests.read(shapes.JSON, path, **query, limit=min(most or _PAGE, _PAGE))
            for item in page["items"]:
                yield Give(parsed(shape, to_json(item)) if shape else item)
                if next(given) == most:
                    return
            if page.get("next") is None:
                return
            query[cursor] = page["next"]


class Client(_Api, Blocking):
    """`Client(url, token)`. A refused request raises `Refusal`, with the API's `code`."""

    _http_class = httpx.Client


class AsyncClient(_Api, Awaiting):
    """The same calls, to `await` and to loop over with `async for`."""

    _http_class = httpx.AsyncClient
