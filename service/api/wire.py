"""What several routes read from a request or write to a response."""

import codecs
import re
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from fastapi import Query, Request, Response
from pydantic import AwareDatetime, BaseModel, PlainValidator, TypeAdapter, ValidationError, WithJsonSchema
from pydantic_core import from_json, to_json

from domain import limits
from domain.refusal import Malformed
from service.errors import TooLarge

Model = TypeVar("Model", bound=BaseModel)

_LARGEST_BODY = 2**20
_KEY = re.compile(r"[ -~]{1,200}")
_AWARE = TypeAdapter(AwareDatetime)


async def pieces(request: Request, most: int, in_words: str) -> AsyncIterator[bytes]:
    """The framework's own limit answers in plain text, where clients expect a problem."""
    if int(request.headers.get("content-length", 0)) > most:
        raise TooLarge(in_words)
    async for piece in request.stream():
        if (most := most - len(piece)) < 0:
            raise TooLarge(in_words)
        yield piece


async def json_body(request: Request) -> Any:
    """Whatever the Content-Type says, so that a plain `curl -d` works. A token, not a cookie, guards each request."""
    body = b"".join([piece async for piece in pieces(request, _LARGEST_BODY, "1 MiB")])
    try:
        return from_json(body.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed("invalid_json", f"The body must be JSON in UTF-8: {error}.") from None


async def body(request: Request, model: type[Model]) -> Model:
    try:
        return model.model_validate(await json_body(request))
    except ValidationError as error:
        raise Malformed.from_validation(error) from None


def idempotency_key(request: Request) -> str | None:
    key = request.headers.get("idempotency-key")
    if key is not None and not _KEY.fullmatch(key):
        raise Malformed.from_faults([("Idempotency-Key", "use 1 to 200 printable ASCII characters")])
    return key


def versions_in(header: str | None, name: str) -> list[int] | None:
    """Of an If-Match or If-None-Match header. None where there is no condition."""
    if header is None or header == "*":
        return None
    tags = [re.fullmatch(r'(?:W/)?"?([0-9]{1,18})"?', tag.strip()) for tag in header.split(",")]
    if not all(tags):
        raise Malformed.from_faults([(name, 'send a version as the ETag gave it, such as "7"')])
    return [int(tag[1]) for tag in tags if tag]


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
Cursor = Annotated[int | None, Query(ge=0, le=limits.NUMBER)]
Limit = Annotated[int, Query(ge=1, le=1000)]


def json_response(content: Any, status: int = 200, version: int | None = None) -> Response:
    """A string is JSON already."""
    headers = None if version is None else {"etag": f'"{version}"'}
    return Response(content if isinstance(content, str) else to_json(content), status, headers, "application/json")


def takes(schema: dict[str, Any], *parameters: dict[str, Any], media_type: str = "application/json") -> dict[str, Any]:
    """Documents a body and headers that the route reads for itself."""
    request_body = {"required": True, "content": {media_type: {"schema": schema}}}
    return {"requestBody": request_body, "parameters": list(parameters)}


def parameter(name: str, place: str, description: str, kind: str = "string") -> dict[str, Any]:
    return {
        "name": name,
        "in": place,
        "required": place == "path",
        "description": description,
        "schema": {"type": kind},
    }


CAMPAIGN = parameter("campaign", "path", "The campaign's id.")
IDEMPOTENCY_KEY = parameter(
    "Idempotency-Key", "header", "Sent again with the same body, it gives the first answer again and does nothing more."
)
