"""Campaigns in the database itself, as the GM would see them. Each method loads only the code that it needs."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, BinaryIO

from msgspec.structs import replace

from retcon.domain.base import limits
from retcon.domain.campaign.roster import ADMIN
from retcon.service.cli import terminal
from retcon.service.cli.options import Filters
from retcon.service.store import catalog
from retcon.service.store.application import Store
from retcon.service.store.catalog import CampaignSummary

if TYPE_CHECKING:
    from retcon.projections.journal import Line
    from retcon.projections.report_rows import Report
    from retcon.service.projecting.journal import Search
    from retcon.service.projecting.past import StoredPast
    from retcon.service.store.library import LibraryListing


class Local:
    def __init__(self, store: Store) -> None:
        self._store = store

    def campaigns(self) -> list[CampaignSummary]:
        return catalog.summaries(self._store.database)

    def entries(self, campaign: CampaignSummary, filters: Filters) -> Iterator[str]:
        from retcon.projections.journal import with_status
        from retcon.service.projecting.journal import Journal, Search

        character, event, session, scene, status, after, limit = filters
        search = Search(campaign.version, (after or 0) + 1, after is None, session=session, scene=scene, status=status)
        if character or event:
            found = self._lines_about(campaign, filters, search)
        else:
            terminal.bring_up_to_date(self._store, campaign)
            found = Journal(self._store.database, campaign.id, campaign.ruleset).lines(search, expected=limit)
        return map(with_status, islice(found, limit))

    def _lines_about(self, campaign: CampaignSummary, filters: Filters, search: "Search") -> Iterator["Line"]:
        from retcon.projections.visibility import Audience
        from retcon.service.application import queries

        audience = Audience(ADMIN, (past := self._past(campaign)).now)
        who = queries.anyone_ever(past, audience, filters.character, filters.session).who if filters.character else None
        tags = queries.tags(who.id if who else None, filters.event and queries.event_type(filters.event))
        found = past.journal.lines(queries.within_reach(replace(search, tags=tags), who, past.now), filters.limit)
        return (line for line in found if not who or audience.is_about(line, who))

    def report(self, campaign: CampaignSummary, session: int | None) -> "Report":
        from retcon.projections.visibility import Audience
        from retcon.service.application import queries

        past = self._past(campaign)
        number = session or queries.latest_session(past) or 1
        return queries.session_report(past, Audience(ADMIN, past.now), campaign.name, number)

    def export(self, campaign: CampaignSummary) -> Iterator[bytes]:
        from retcon.service.projecting import transfer

        return transfer.export(self._store, campaign.id, campaign.name, campaign.ruleset, campaign.version)

    def import_(self, file: BinaryIO, name: str | None) -> dict[str, Any]:
        from retcon.projections.export import Import
        from retcon.service.base import tokens
        from retcon.service.projecting.draft import CampaignDraft

        draft = CampaignDraft(self._store)
        reader, token = Import(draft.add, name), tokens.new_token(draft.id)

        def read() -> Iterator[tuple[int, int | None]]:
            while piece := file.read(2**16):
                reader.feed(piece)
                yield draft.campaign.version, reader.header.entries if reader.header else None

        try:
            terminal.with_progress("Importing", read())
            name = reader.finish()
            draft.add_library(reader.library())
            draft.finish(name, tokens.first_gm(token))
        finally:
            terminal.with_progress("Cleaning up", ((0, None) for _ in draft.abandon()))
        record = draft.campaign.record
        return {"id": draft.id, "name": name, "version": record.number, "hash": record.hash, "gm_token": token}

    def add_to_library(self, campaign: CampaignSummary, file: bytes, replace: bool, dry_run: bool) -> bytes:
        from retcon.service.library import checking, reading
        from retcon.service.library.stored import StoredLibrary

        now = self._past(campaign).now
        items = checking.checked(reading.read(file, now), now)
        return StoredLibrary(self._store.database, campaign.id, now).add(items, replace, dry_run)

    def search_library(self, campaign: CampaignSummary, words: str) -> list["LibraryListing"]:
        from retcon.service.store import library

        return library.search(self._store.database, campaign.id, words, None, "", limits.LIBRARY_ITEMS)[0]

    def library_file(self, campaign: CampaignSummary) -> bytes:
        from retcon.service.library.stored import StoredLibrary

        return StoredLibrary(self._store.database, campaign.id, self._past(campaign).now).download()

    def _past(self, campaign: CampaignSummary) -> "StoredPast":
        from retcon.service.projecting.past import StoredPast

        return StoredPast(self._store, campaign.id, terminal.loaded(self._store, campaign).campaign)
