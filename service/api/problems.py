"""Every error, as RFC 9457 problem details with a stable code."""

from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from domain.refusal import Forbidden, Malformed, Refusal
from domain.timeline.events import Conflict
from projections.views import Partial
from service import errors, metrics
from service.logs import logger
from service.odds_lane import OddsBusy
from service.store.errors import BrokenLog, NoSuchCampaign, Unavailable

MEDIA_TYPE = "application/problem+json"
HANDLED = (Refusal, NoSuchCampaign, Unavailable, BrokenLog, HTTPException, RequestValidationError, ClientDisconnect)

_STATUSES: dict[type[Refusal], int] = {
    errors.Unauthorized: 401,
    Forbidden: 403,
    errors.Stale: 412,
    errors.TooLarge: 413,
    Malformed: 422,
    errors.RateLimited: 429,
    errors.Overloaded: 503,
    OddsBusy: 503,
}
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}  # Python renamed these in 3.13.
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}
_NO_CAMPAIGN = Refusal("unknown_campaign", "There is no such campaign, or this token is for another.")
_NO_DATABASE = Refusal(
    "database_unavailable",
    "The database did not answer, so a write may or may not have been stored. Retry with the same Idempotency-Key.",
)


class Problem(Partial):
    """Why a request was turned down. Some codes add fields, such as `roll`, `die` and `matches`."""

    type: str
    title: str
    status: int
    code: str
    """Stable: branch on this."""
    detail: str
    """What to do about it, in words that can be shown to a person."""
    errors: list[dict[str, str]] | None = None
    """With `invalid_request`: each `field` at fault, and its `detail`."""
    conflicts: list[Conflict] | None = None
    """With `retcon_conflict`."""

    model_config = Partial.model_config | {"json_schema_serialization_defaults_required": False}


def body_of(status: int, refusal: Refusal) -> dict[str, Any]:
    problem = {"type": "about:blank", "title": _TITLES.get(status) or HTTPStatus(status).phrase, "status": status}
    return problem | {"code": refusal.code, "detail": refusal.detail} | refusal.facts


def response_for(status: int, refusal: Refusal, headers: Any = None) -> Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    return Response(to_json(body_of(status, refusal)), status, headers or _HEADERS.get(status), MEDIA_TYPE)


async def handle(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            # What a command cannot find is a conflict with the campaign's state; what a URL names is a 404.
            is_missing = error.code.startswith("unknown_") and request.method != "POST"
            status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), None)
            return response_for(status or (404 if is_missing else 409), error)
        case NoSuchCampaign():
            return response_for(404, _NO_CAMPAIGN)
        case Unavailable():
            logger.warning("The database did not answer", reason=str(error), request_id=request.state.request_id)
            return response_for(503, _NO_DATABASE)
        case BrokenLog():
            return response_for(409, Refusal("broken_log", f"{error} Restore it from a backup.", entry=error.entry))
        case RequestValidationError():
            faults = (
                (".".join(map(str, it["loc"][1:2])), it["msg"].removeprefix("Value error, ")) for it in error.errors()
            )
            return response_for(422, Malformed.from_faults(faults))
        case HTTPException(status_code=status):
            code = HTTPStatus(status).name.lower()
            return response_for(status, Refusal(code, f"{error.detail}. See /openapi.json for the API."), error.headers)
    return response_for(400, Refusal("incomplete_request", "The connection closed before the body was whole."))


EXAMPLES = {
    401: errors.Unauthorized(),
    403: Forbidden("Only the GM may do this."),
    404: _NO_CAMPAIGN,
    409: Refusal("not_enough_valor", "Rosie has 1 Valor, and this takes 2."),
    412: errors.Stale(8),
    413: errors.TooLarge("1 MiB"),
    422: Malformed.from_faults([("targets", "Field required")]),
    429: errors.RateLimited(50),
    503: _NO_DATABASE,
}


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`. The OpenAPI document fills in the rest."""
    return {status: {"model": Problem} for status in statuses}
