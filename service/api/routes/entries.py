"""Reading the log: entries, and the history of one value."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from retcon.domain.base import limits
from retcon.domain.base.names import normalized
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import Name, as_phrase
from retcon.domain.timeline.past import check_exists
from retcon.projections import reading, views
from retcon.projections.journal import Line, field_tag, is_in_story, notes_of
from retcon.service.api import paging, wire
from retcon.service.api.access import AnySeat
from retcon.service.api.paging import Paging
from retcon.service.api.problems import documented
from retcon.service.application import queries

router = APIRouter(tags=["log"], responses=documented(409))
_Joined = Annotated[
    wire.Ordinal | None, Query(description="Of the characters that have had this id, the one that this entry added.")
]
_Story = Annotated[bool, Query(description="Only live play: no undo, redo, rewind, retcon or attempt.")]


@router.get("/campaigns/{campaign}/entries", response_model=views.Page[views.Entry])
async def list_entries(
    here: AnySeat,
    window: Paging,
    character: Annotated[Name | None, Query(description="Only about this character, by id or name.")] = None,
    joined: _Joined = None,
    session: wire.Session = None,
    scene: Annotated[wire.Ordinal | None, Query(description="Only from the scene with this number.")] = None,
    event: Annotated[
        Name | None, Query(description="Only with an event of this type.", examples=["DamageTaken"])
    ] = None,
    seat: Annotated[Name | None, Query(description="Only sent by the seat with this id.")] = None,
    status: wire.Standing = None,
    story: _Story = False,
    since: Annotated[wire.Time | None, Query(description="Only written at or after this time.")] = None,
    until: Annotated[wire.Time | None, Query(description="Only written at or before this time.")] = None,
    played_since: Annotated[wire.Time | None, Query(description="Only first played at or after this time.")] = None,
    played_until: Annotated[wire.Time | None, Query(description="Only first played at or before this time.")] = None,
) -> Response:
    """Entries that match every filter given, oldest first."""
    audience, event_type = here.audience, event and queries.event_type(event)

    def read() -> str:
        who = queries.anyone_ever(here.past, audience, character, session, joined).who if character else None

        def show(line: Line) -> str | None:
            if (who and not audience.is_about(line, who)) or (story and not is_in_story(line)):
                return None
            return audience.entry_json(line, who.id if who else None, event_type)

        filters = {
            "seat": seat and normalized(seat),
            "session": session,
            "scene": scene,
            "status": status or ("live" if story else None),
            "since": since,
            "until": until,
            "played_since": played_since,
            "played_until": played_until,
        }
        search = window.search(here, tags=queries.tags(who.id if who else None, event_type), **filters)
        return paging.page(here, queries.within_reach(search, who, audience.now), window.limit, show)

    return wire.json_response(await here.read(read))


@router.get("/campaigns/{campaign}/entries/{number}", response_model=views.Entry)
async def read_entry(
    here: AnySeat, number: Annotated[int, Path(description="The entry's number.", ge=1, le=limits.NUMBER)]
) -> Response:
    """One entry, whatever its status."""
    check_exists(number, here.loaded.campaign.version)
    line = await here.read(here.past.journal.line, number)
    if entry := line and here.audience.entry_json(line):
        return wire.json_response(entry)
    raise Refusal("unknown_entry", f"There is no entry {number} for you to read.")


@router.get("/campaigns/{campaign}/characters/{character:path}/history", response_model=views.Page[views.HistoryItem])
async def read_history(
    here: AnySeat,
    window: Paging,
    character: Annotated[Name, Path(description="An id, or a name in any letter case.")],
    field: Annotated[Name, Query(description="A pool's name means its current value.", examples=["fortitude"])],
    joined: _Joined = None,
    session: wire.Session = None,
    status: wire.Standing = None,
    story: _Story = False,
) -> Response:
    """Each change of one value, with its entry, actor and cause. Undos and retcons are changes too."""
    audience = here.audience

    def read() -> str:
        who, then = subject = queries.anyone_ever(here.past, audience, character, session, joined)
        name = audience.field_to_follow(subject.sheet, then, as_phrase(field))

        def show(line: Line) -> str | None:
            if (story and not is_in_story(line)) or (session and notes_of(line).get("crosses_sessions")):
                return None
            return paging.as_json(reading.history_item(line, who, subject.sheet, name, audience))

        standing = status or ("live" if story else None)
        search = window.search(here, tags=[field_tag(who.id, name)], session=session, status=standing)
        return paging.page(here, queries.within_reach(search, who, audience.now), window.limit, show)

    return wire.json_response(await here.read(read))
