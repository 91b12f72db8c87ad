"""What several routes read from a request or write to a response."""

import codecs
import re
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

from fastapi import Depends, Header, Query, Request, Response
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
)
from pydantic_core import from_json, to_json
from starlette.requests import ClientDisconnect

from retcon.domain.base import limits
from retcon.domain.base.large_data import check_width
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import Keyword
from retcon.domain.timeline.events import Status
from retcon.service.api import conditions
from retcon.service.base.errors import TooLarge
from retcon.service.bootstrap import Runtime

Model = TypeVar("Model", bound=BaseModel)

_LARGEST_BODY = 2**20
_SMALL_BODY = 2**11
_KEY = re.compile(r"[ -~]{1,200}")
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')
_PREFIX = re.compile(r"(?:/[\w.~%!$&'()*+=:@-]+)+", re.ASCII)
_AWARE = TypeAdapter(AwareDatetime)


def header(request: Request, name: bytes) -> str | None:
    """From the mapping that `Exchange` made, where `request.headers` would search a list each time."""
    value: bytes | None = request.scope["state"]["headers"].get(name)
    return None if value is None else value.decode("latin-1")


def check_query(request: Request, *known: str) -> None:
    """Of a write. A dry run that is misspelt, contradicted or not on offer must not be done for real."""
    for name in request.query_params:
        if name not in known:
            only = f"the only query parameter here is {known[0]}" if known else "this route takes no query parameter"
            raise Malformed.from_faults([(name, only)])
        if len(set(request.query_params.getlist(name))) > 1:
            raise Malformed.from_faults([(name, "give it once")])


async def _strict_query(request: Request) -> None:
    if request.method not in ("GET", "HEAD"):
        check_query(request, *(each.alias for each in request.scope["route"].dependant.query_params))


STRICT_WRITES = [Depends(_strict_query)]


def prefix(request: Request) -> str:
    """What the client puts before Retcon's own paths: whatever a proxy takes off, then where Retcon is mounted."""
    parts = (header(request, b"x-forwarded-prefix") or "").split(",")
    forwarded = "".join(part.strip().rstrip("/") for part in parts)
    mounted: str = quote(request.scope.get("root_path", ""))
    # A host that was told of the proxy has its prefix already.
    is_new = _PREFIX.fullmatch(forwarded) and not f"{mounted}/".startswith(f"{forwarded}/")
    return forwarded + mounted if is_new else mounted


async def pieces(request: Request, most: int, in_words: str) -> AsyncIterator[bytes]:
    received, has_more = 0, True
    while has_more:
        piece, has_more = await _next_piece(request, received, most, in_words)
        received += len(piece)
        yield piece


async def whole_body(request: Request) -> bytes:
    """Not through `pieces`: the event loop keeps track of every asynchronous generator, which a command would feel."""
    whole, has_more = bytearray(), True
    while has_more:
        piece, has_more = await _next_piece(request, len(whole), _LARGEST_BODY, "1 MiB")
        whole += piece
    return bytes(whole)


async def _next_piece(request: Request, received: int, most: int, in_words: str) -> tuple[bytes, bool]:
    """And whether more follow. The framework's own limit answers in plain text, where clients expect a problem."""
    if int(header(request, b"content-length") or 0) > most:
        raise TooLarge(in_words)
    if (message := await request.receive())["type"] == "http.disconnect":
        raise ClientDisconnect
    if received + len(piece := message.get("body", b"")) > most:
        raise TooLarge(in_words)
    return piece, message.get("more_body", False)


def is_large(body: bytes) -> bool:
    """Enough to hold seconds of work, which the event loop must not do."""
    return len(body) > _SMALL_BODY


async def parsed(request: Request, body: bytes, parse: Callable[[Any], Model]) -> Model:
    """Whatever the Content-Type says, so that a plain `curl -d` works. A token, not a cookie, guards each request."""
    if not is_large(body):
        return parse(_json(body))
    runtime: Runtime = request.state.runtime
    return await runtime.backend.quick.run(lambda: parse(_narrow(_json(body))))


def _json(body: bytes) -> Any:
    try:
        return from_json(body.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed("invalid_json", f"The body must be JSON in UTF-8: {error}.") from None


def _narrow(data: Any) -> Any:
    check_width(data)
    return data


async def body(request: Request, model: type[Model]) -> Model:
    try:
        return await parsed(request, await whole_body(request), model.model_validate)
    except ValidationError as error:
        raise Malformed.from_validation(error) from None


def _key(sent: str) -> str:
    """The header's specification has it in quotes, which most clients leave out."""
    key = re.sub(r"\\(.)", r"\1", quoted[1]) if (quoted := _QUOTED.fullmatch(sent)) else sent
    if not _KEY.fullmatch(key):
        raise ValueError("use 1 to 200 printable ASCII characters")
    return key


def _time(typed: Any) -> datetime:
    if isinstance(typed, str) and re.match(r"\s*\d{4}-", typed):
        # An unescaped + in a URL arrives as a space.
        text = re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", typed.strip().upper())
        try:
            return _AWARE.validate_python(text).astimezone(UTC)
        except (ValidationError, OverflowError):
            pass
    raise ValueError("give a time with its zone, such as 2027-01-04T19:30:00Z")


def _entry_or_time(typed: Any) -> int | datetime:
    if re.fullmatch(r"[0-9]{1,12}", str(typed).strip()):
        return int(typed)
    try:
        return _time(typed)
    except ValueError as error:
        raise ValueError(f"{error}, or an entry's number") from None


IdempotencyKey = Annotated[
    Annotated[str, AfterValidator(_key), WithJsonSchema({"type": "string", "pattern": f"^{_KEY.pattern}$"})] | None,
    Header(
        alias="Idempotency-Key",
        description="Sent again with the same body, it gives the first answer again and does nothing more.",
    ),
]
Time = Annotated[datetime, PlainValidator(_time), WithJsonSchema({"type": "string", "format": "date-time"})]
EntryOrTime = Annotated[
    int | datetime,
    PlainValidator(_entry_or_time),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1}, {"type": "string", "format": "date-time"}]}),
]
At = Annotated[
    EntryOrTime | None,
    Query(description="The state right after the request that wrote this entry, or as it stood at this time."),
]
Ordinal = Annotated[int, Query(ge=1, le=limits.NUMBER)]
Session = Annotated[Ordinal | None, Query(description="Only from the play session with this number.")]
Standing = Annotated[Keyword[Status] | None, Query(description="Only from entries with this status.")]
After = Annotated[int | None, Query(ge=0, le=limits.NUMBER, description="Only after the entry with this number.")]
Before = Annotated[int | None, Query(ge=0, le=limits.NUMBER, description="Only before the entry with this number.")]
Limit = Annotated[int, Query(ge=1, le=1000, description="The most items on a page.")]


class _JsonResponse(Response):
    """It knows its headers, which the general one works out from a mapping each time."""

    media_type = "application/json"

    def __init__(self, body: bytes, status: int) -> None:
        self.status_code, self.body, self.background = status, body, None
        self.raw_headers = [(b"content-length", b"%d" % len(body)), (b"content-type", b"application/json")]


def json_response(content: Any, status: int = 200, version: int | None = None, view: int = 0) -> Response:
    """A string is JSON already."""
    response = _JsonResponse(content.encode() if isinstance(content, str) else to_json(content), status)
    if version is not None:
        response.raw_headers.append((b"etag", conditions.etag(version, view).encode()))
    return response
