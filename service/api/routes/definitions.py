"""Games as data: the ready-made definitions, and checking one of your own."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response

from retcon.domain.base.model import Frozen
from retcon.domain.base.refusal import Malformed
from retcon.service.api import wire
from retcon.service.api.access import AnyToken
from retcon.service.api.openapi import describing
from retcon.service.api.problems import documented
from retcon.service.bootstrap import Runtime
from retcon.service.files.definitions import as_yaml, definition_in, preset_named, preset_titles
from retcon.service.files.faults import InvalidDocument

router = APIRouter(tags=["rulesets"])
_FILE = {"type": "string", "format": "binary"}


class PresetSummary(Frozen):
    """A ready-made definition of a game."""

    name: str
    """What a definition gives as its `preset`."""
    title: str


class PresetList(Frozen):
    """Every ready-made definition."""

    items: list[PresetSummary]


class Preset(PresetSummary):
    """A ready-made definition, in full."""

    yaml: str
    """Its file, with its comments and its credit."""
    settings: dict[str, Any]
    """Its values, as a campaign stores them."""


class CheckedDefinition(Frozen):
    """A definition in which nothing is wrong."""

    settings: dict[str, Any]
    """With all that it takes from its preset. Give it as a new campaign's `settings`."""
    yaml: str
    """The same, written out to be edited."""


@router.get("/presets", response_model=PresetList)
async def list_presets(request: Request, _: AnyToken) -> Response:
    """The games that a `custom` campaign can start from."""
    titles = await _runtime(request).backend.quick.run(preset_titles)
    return wire.json_response(PresetList(items=[PresetSummary(name=name, title=it) for name, it in titles.items()]))


@router.get("/presets/{preset}", response_model=Preset, responses=documented(404))
async def read_preset(request: Request, _: AnyToken, preset: Annotated[str, Path(description="Its name.")]) -> Response:
    """One preset, as its author wrote it and as a campaign stores it."""
    text, settings = await _runtime(request).backend.quick.run(preset_named, preset)
    return wire.json_response({"name": settings.preset, "title": settings.name, "yaml": text, "settings": settings})


@router.post(
    "/definitions/check",
    response_model=CheckedDefinition,
    responses=documented(413),
    openapi_extra=describing.takes(_FILE, "application/octet-stream"),
)
async def check_definition(request: Request, _: AnyToken) -> Response:
    """Checks a game's definition in YAML or JSON, whatever the Content-Type says, and stores nothing.

    One with mistakes is refused as `invalid_definition`, and each of the `errors` has its `line`.
    """
    try:
        settings = await _runtime(request).backend.slow.run(definition_in, await wire.whole_body(request))
    except InvalidDocument as invalid:
        errors = [
            {"field": fault.field, "detail": fault.cause} | ({"line": fault.line} if fault.line else {})
            for fault in invalid.faults
        ]
        first = invalid.faults[0]
        detail = first.told_at(f"Line {first.line}" if first.line else "")
        raise Malformed("invalid_definition", detail if detail.endswith("?") else f"{detail}.", errors=errors) from None
    text = await _runtime(request).backend.slow.run(as_yaml, settings)
    return wire.json_response({"settings": settings, "yaml": text})


def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.state.runtime
    return runtime
