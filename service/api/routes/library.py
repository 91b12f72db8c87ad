"""The GM's library of templates and prepared encounters."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import ConfigDict

from retcon.domain.base import limits
from retcon.domain.base.model import Frozen, Input
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import Keyword, Name, Slug
from retcon.domain.engine.library import LibraryItem
from retcon.domain.engine.templating import Reading
from retcon.service.api import wire
from retcon.service.api.access import CampaignAccess, GmSeat
from retcon.service.api.openapi import describing
from retcon.service.api.problems import documented
from retcon.service.application.backend import when_unlocked
from retcon.service.library import checking, reading
from retcon.service.library.stored import Imported, StoredLibrary
from retcon.service.store import library
from retcon.service.store.library import ItemType, LibraryListing

Result = TypeVar("Result")
router = APIRouter(tags=["library"], prefix="/campaigns/{campaign}")
ItemId = Annotated[Name, Path(description="Its id.")]


class Importing(Input):
    """Only these, so that a misspelt dry run is not done for real."""

    dry_run: Annotated[bool, Query(description="Change nothing, and show what would be added.")] = False
    replace: Annotated[bool, Query(description="Replace an item that has the same id, in place of numbering.")] = False


class LibraryPage(Frozen):
    """A page of the library, by id."""

    items: list[LibraryListing]
    next: str | None
    """If there is more, send this as `after`."""
    total: int
    """How many match, on all pages."""


class LibraryFile(Frozen):
    """A whole library, which another campaign of its ruleset can import."""

    format: Literal["retcon-library"]
    ruleset: str
    items: list[LibraryItem]


class _Object(Input):
    model_config = ConfigDict(extra="allow")


@router.get("/library")
async def search_library(
    here: GmSeat,
    q: Annotated[Name | Literal[""], Query(description="Only those with all of these words, anywhere.")] = "",
    kind: Annotated[Keyword[ItemType] | None, Query(alias="type", description="Only this kind.")] = None,
    after: Annotated[Slug | None, Query(description="The last page's `next`.")] = None,
    limit: wire.Limit = 100,
) -> LibraryPage:
    """The templates and prepared encounters. Like all of the library, it is the GM's."""
    database = here.caller.runtime.backend.store.database
    found, total = await here.read(library.search, database, here.handler.id, q, kind, after or "", limit + 1)
    return LibraryPage(items=found[:limit], next=found[limit - 1].id if len(found) > limit else None, total=total)


@router.post(
    "/library",
    response_model=Imported,
    responses=documented(413),
    openapi_extra=describing.takes({"type": "string", "format": "binary"}, media_type="application/octet-stream"),
)
async def import_to_library(request: Request, here: GmSeat, options: Annotated[Importing, Query()]) -> Response:
    """Add what is in a file or in pasted text, all or nothing. Sent again, it changes nothing more."""
    pieces = wire.pieces(request, reading.MOST_BYTES, f"{reading.MOST_BYTES // 2**20} MiB")
    async with here.handler.library_upload:
        source = b"".join([piece async for piece in pieces])
        return await _import(here, lambda: reading.read(source, here.loaded.campaign), options)


@router.post("/characters/{character:path}/template", response_model=Imported, responses=documented(409))
async def save_to_library(
    here: GmSeat,
    character: Annotated[str, Path(description="An id, or a name in any letter case.")],
    options: Annotated[Importing, Query()],
) -> Response:
    """Make a template of a character's sheet."""
    campaign = here.loaded.campaign
    sheet = campaign.cast.find(character[: limits.NAME_LENGTH + 1], here.seat.sees)
    return await _import(here, lambda: [checking.of_sheet(sheet, campaign)], options)


@router.get("/library.json", response_model=LibraryFile)
async def download_library(here: GmSeat) -> Response:
    """The whole library as one file."""
    headers = {"Content-Disposition": 'attachment; filename="library.json"'}
    return Response(await _slowly(here, _library(here).download), headers=headers, media_type="application/json")


@router.get("/library/{item}", response_model=LibraryItem, response_description="The item.")
async def read_library_item(here: GmSeat, item: ItemId) -> Response:
    """One template or prepared encounter."""
    return wire.json_response(await here.read(_library(here).require, item))


@router.put(
    "/library/{item}",
    response_model=LibraryItem,
    response_description="The item as it is stored.",
    dependencies=wire.STRICT_WRITES,
    responses=documented(409, 413),
    openapi_extra=describing.takes({"type": "object", "additionalProperties": True}),
)
async def put_library_item(request: Request, here: GmSeat, item: ItemId) -> Response:
    """Make or replace one. The body is an item, a sheet, or the fields of an `add_character`."""
    fields: dict[str, Any] = (await wire.body(request, _Object)).model_extra or {}

    def put() -> LibraryItem:
        if not (read := reading.reading_of(fields, here.loaded.campaign)):
            raise Malformed.from_faults([("name", "this is required")])
        read.fields["id"] = item
        return _library(here).put(checking.item_of(read, here.loaded.campaign))

    return wire.json_response(await _slowly(here, put))


@router.delete(
    "/library/{item}",
    status_code=204,
    response_description="It is gone.",
    responses=documented(409),
    dependencies=wire.STRICT_WRITES,
)
async def delete_library_item(here: GmSeat, item: ItemId) -> None:
    """No undo brings it back. Characters that were made from it stay."""
    await _slowly(here, lambda: _library(here).remove(item))


def _library(here: CampaignAccess) -> StoredLibrary:
    return StoredLibrary(here.caller.runtime.backend.store.database, here.handler.id, here.loaded.campaign)


async def _slowly(here: CampaignAccess, work: Callable[[], Result]) -> Result:
    return await when_unlocked(lambda: here.caller.runtime.backend.slow.run(work))


async def _import(here: CampaignAccess, read: Callable[[], Iterable[Reading]], options: Importing) -> Response:
    items = await _slowly(here, lambda: checking.checked(read(), here.loaded.campaign))
    imported = await _slowly(here, lambda: _library(here).add(items, options.replace, options.dry_run))
    return Response(imported, media_type="application/json")
