"""Giving new items their ids, so that nothing in the library is lost and no encounter is left without a template."""

from collections.abc import Mapping, Sequence
from itertools import chain, count

from msgspec import json

from retcon.domain.base import limits
from retcon.domain.base.model import Frozen
from retcon.domain.base.names import normalized, slug
from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.command import NewCharacter
from retcon.domain.engine.library import Library, Member, PreparedEncounter, Template
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.arrivals import made_from
from retcon.service.concurrency.time_slicing import sliced
from retcon.service.library.checking import check_bytes, check_count, invalid, tried
from retcon.service.store.library import ItemRow, Shelved

_BYTES_OF_NOTES = 4 * 2**20
_BYTES_AROUND_A_NOTE = 100


class ImportNote(Frozen):
    """Something about an item that the GM should know."""

    name: str
    detail: str


class Shelving:
    """Where a file's items would go. An item that is there already, unchanged, keeps its place."""

    def __init__(self, contents: Mapping[str, Shelved], stored: Library, replace: bool) -> None:
        self.rows: dict[str, ItemRow] = {}
        self.notes: list[ImportNote] = []
        self._room_for_notes = _BYTES_OF_NOTES
        self._contents, self._stored, self._replace = contents, stored, replace
        self._moved: dict[str, str] = {}
        self._numbers: dict[str, count[int]] = {}

    @property
    def changed(self) -> list[ItemRow]:
        return [row for row in self.rows.values() if self._contents.get(row.id) != row.shelved]

    def take(self, rows: Sequence[ItemRow], campaign: Campaign) -> None:
        wanted = {row.id for row in rows}
        for row in sliced(sorted(rows, key=lambda row: row.type == "encounter")):
            if row.type == "encounter" and isinstance(item := row.item(), PreparedEncounter):
                row = ItemRow.of(item.but(members=tuple(self._member(each, item, campaign) for each in item.members)))
            free = self._id_for(row, wanted)
            self._moved.setdefault(row.id, free)
            self.rows[free] = row if free == row.id else ItemRow.of(row.item().but(id=free))
            for note in json.decode(row.json).get("notes", ()):
                self._note(row.name, note)
            if free != row.id:
                self._note(row.name, f"Another has the id '{row.id}', so it is '{free}'.")
        sizes = {**self._contents, **{row.id: row.shelved for row in self.rows.values()}}
        check_count(len(sizes))
        check_bytes(sum(each.size for each in sizes.values()))

    def _note(self, name: str, detail: str) -> None:
        if self._room_for_notes > 0:
            self._room_for_notes -= len(name) + len(detail) + _BYTES_AROUND_A_NOTE
            more = "From here on the notes are too many to list. Each template keeps its own."
            self.notes.append(ImportNote(name=name, detail=detail if self._room_for_notes > 0 else more))

    def _id_for(self, item: ItemRow, wanted: set[str]) -> str:
        new, numbers = item.shelved, self._numbers.setdefault(item.id, count(2))
        numbered = (f"{item.id[: limits.NAME_LENGTH - 6]}-{number}" for number in numbers)

        def is_free(candidate: str) -> bool:
            old = self._contents.get(candidate, new)
            return candidate not in self.rows and (old == new or (self._replace and old.type == new.type))

        return next(filter(is_free, chain([item.id], (each for each in numbered if each not in wanted))))

    def _member(self, member: Member, encounter: PreparedEncounter, campaign: Campaign) -> Member:
        ids = (normalized(member.from_), slug(member.from_))
        own = (self.rows[self._moved[each]].item() for each in ids if each in self._moved)
        template = next(filter(None, chain(own, map(self._stored, ids))), None)
        if not isinstance(template, Template):
            raise invalid(f"{encounter.name}: the library has no template '{member.from_}'.")
        if member.model_extra:
            try:
                kind = str(RULESETS[campaign.ruleset].command_like(NewCharacter))
                tried(made_from(template, kind, member.model_extra, rolled=False).as_recorded(), campaign)
            except Refusal as fault:
                raise invalid(f"{encounter.name}, {template.name}: {fault.detail}") from None
        return member.model_copy(update={"from_": template.id})
