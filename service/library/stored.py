"""A stored campaign's library. Each change is one transaction, with the campaign's row locked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Raw, json
from pydantic_core import to_json

from retcon.domain.base.model import Frozen, sparse
from retcon.domain.base.names import normalized, slug
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.wording import listed
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.library import LibraryItem, PreparedEncounter
from retcon.service.library.shelving import ImportNote, Shelving
from retcon.service.store import library
from retcon.service.store.database import Database
from retcon.service.store.errors import NoSuchCampaign
from retcon.service.store.library import ItemRow, LibraryListing
from retcon.service.store.sql import Transaction


class Imported(Frozen):
    """What is in the library as a result, and what was not understood."""

    added: list[LibraryListing]
    notes: list[ImportNote]
    items: list[LibraryItem] | None = sparse(None)
    """In a dry run: each one whole."""

    model_config = Frozen.model_config | {"json_schema_serialization_defaults_required": False}


class StoredLibrary:
    def __init__(self, database: Database, campaign_id: str, campaign: Campaign) -> None:
        self._database, self._id, self._campaign = database, campaign_id, campaign

    def find(self, item_id: str) -> LibraryItem | None:
        return library.find(self._database, self._id, item_id)

    def require(self, reference: str) -> LibraryItem:
        if item := self.find(normalized(reference)) or self.find(slug(reference)):
            return item
        raise Refusal("unknown_item", f"The library has no '{reference}'. Search it for the id.")

    def add(self, rows: Sequence[ItemRow], replace: bool = False, dry_run: bool = False) -> bytes:
        """`Imported`, as JSON."""
        shelving = self._shelve(rows, replace, dry_run)
        placed = shelving.rows.values()
        added = [{"id": row.id, "name": row.name, "type": row.type} for row in placed]
        items = {"items": [Raw(row.json) for row in placed]} if dry_run else {}
        return json.encode({"added": added, "notes": [dict(note) for note in shelving.notes], **items})

    def _shelve(self, rows: Sequence[ItemRow], replace: bool, dry_run: bool = False) -> Shelving:
        """The slow part is done before the lock is taken, and again if the library changed meanwhile."""
        while True:
            contents = library.contents(self._database, self._id)
            shelving = Shelving(contents, self.find, replace)
            shelving.take(rows, self._campaign)
            if dry_run or self._store(shelving.changed, contents):
                return shelving

    def put(self, item: LibraryItem) -> LibraryItem:
        if (old := self.find(item.id)) and old.type != item.type:
            raise Refusal("item_exists", f"'{item.id}' is the id of the {old.type} {old.name}. Choose another.")
        [placed] = self._shelve([ItemRow.of(item)], replace=True).rows
        return self.require(placed)

    def remove(self, reference: str) -> None:
        with self._locked() as sql:
            item = self.require(reference)
            encounters = map(PreparedEncounter.model_validate_json, library.as_json(sql, self._id, "encounter"))
            if users := [each.name for each in encounters if any(member.from_ == item.id for member in each.members)]:
                raise Refusal("template_in_use", f"First take {item.name} out of {listed(users[:10])}.")
            library.remove(sql, self._id, item.id)

    def download(self) -> bytes:
        """JSON, with an item on each line."""
        items = b",\n".join(library.as_json(self._database, self._id))
        return b'{"format":"retcon-library","ruleset":%s,"items":[\n%s\n]}\n' % (to_json(self._campaign.ruleset), items)

    def _store(self, rows: Sequence[ItemRow], expected: dict[str, library.Shelved]) -> bool:
        with self._locked() as sql:
            if library.contents(sql, self._id) != expected:
                return False
            for row in (row for row in rows if row.id in expected):
                library.remove(sql, self._id, row.id)
            library.add(sql, self._id, rows)
        return True

    @contextmanager
    def _locked(self) -> Iterator[Transaction]:
        with self._database.holding(self._id) as sql:
            if not sql.run("SELECT 1 FROM campaigns WHERE id = :id", id=self._id):
                raise NoSuchCampaign
            yield sql
