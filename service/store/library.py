"""The rows of a campaign's library. Nothing that loads a campaign or stores a command touches them."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Literal, NamedTuple

from msgspec import json

from retcon.domain.base.model import Frozen
from retcon.domain.base.names import loosely
from retcon.domain.engine.library import LIBRARY_ITEM, LibraryItem
from retcon.service.store import schema
from retcon.service.store.sql import Reader, Transaction

ItemType = Literal["template", "encounter"]
_READ_AT_ONCE, _WRITTEN_AT_ONCE = 200, 50
OWN_ROWS = "FROM library WHERE campaign_id = :id"


class LibraryListing(Frozen):
    """An item of the library, by name."""

    id: str
    name: str
    type: ItemType


class Shelved(NamedTuple):
    """Enough of a stored item to tell whether another is the same."""

    type: str
    digest: str
    size: int

    @classmethod
    def of(cls, item: LibraryItem) -> "Shelved":
        content = json.encode(item.but(id="").model_dump(mode="json"), order="sorted")
        return cls(item.type, blake2b(content, digest_size=16).hexdigest(), len(content))


class ItemRow(NamedTuple):
    """An item as it is stored, which takes a tenth of the memory that the item does."""

    id: str
    name: str
    type: ItemType
    digest: str
    size: int
    words: str
    json: bytes

    @classmethod
    def of(cls, item: LibraryItem) -> "ItemRow":
        (_, digest, size), text = Shelved.of(item), item.as_json()
        return cls(item.id, item.name, item.type, digest, size, _words(text), text)

    @property
    def shelved(self) -> Shelved:
        return Shelved(self.type, self.digest, self.size)

    def item(self) -> LibraryItem:
        return LIBRARY_ITEM.validate_json(self.json)


def find(sql: Reader, campaign_id: str, item_id: str) -> LibraryItem | None:
    rows = sql.run(f"SELECT item {OWN_ROWS} AND id = :item", id=campaign_id, item=item_id)
    return LIBRARY_ITEM.validate_json(rows[0][0]) if rows else None


def contents(sql: Reader, campaign_id: str) -> dict[str, Shelved]:
    return {row[0]: Shelved(*row[1:]) for row in sql.run(f"SELECT id, type, digest, size {OWN_ROWS}", id=campaign_id)}


def as_json(sql: Reader, campaign_id: str, kind: ItemType | None = None) -> Iterator[bytes]:
    """Each item, by id."""
    after, only = "", "AND type = :kind" if kind else ""
    statement = f"SELECT id, item {OWN_ROWS} AND id > :after {only} ORDER BY id LIMIT {_READ_AT_ONCE}"
    while rows := sql.run(statement, id=campaign_id, after=after, kind=kind):
        yield from (item.encode() for _, item in rows)
        after = rows[-1][0]


def search(
    sql: Reader, campaign_id: str, text: str, kind: ItemType | None, after: str, limit: int
) -> tuple[list[LibraryListing], int]:
    """A page of those that have every word, and how many do."""
    words = {f"word{place}": f"%{_literally(word)}%" for place, word in enumerate(loosely(text).split())}
    conditions = [OWN_ROWS, *(f"words LIKE :{name} ESCAPE '!'" for name in words), *(["type = :kind"] if kind else [])]
    rows = sql.run(f"SELECT id, name, type {' AND '.join(conditions)} ORDER BY id", id=campaign_id, kind=kind, **words)
    page = [row for row in rows if row[0] > after][:limit]
    return [LibraryListing(id=item, name=name, type=its_type) for item, name, its_type in page], len(rows)


def _literally(word: str) -> str:
    return word.replace("!", "!!").replace("%", "!%").replace("_", "!_")


def _words(item: bytes) -> str:
    """Each once: a search asks only whether they occur."""
    texts, unread = [], [json.decode(item) | {"type": None, "notes": None}]
    for part in unread:
        if isinstance(part, str):
            texts.append(part)
        elif isinstance(part, dict | list):
            unread += part.values() if isinstance(part, dict) else part
    return " ".join(dict.fromkeys(loosely(" ".join(texts)).split()))


def add(sql: Transaction, campaign_id: str, rows: Sequence[ItemRow]) -> None:
    for start in range(0, len(rows), _WRITTEN_AT_ONCE):
        some = [(*row[:-1], row.json.decode()) for row in rows[start : start + _WRITTEN_AT_ONCE]]
        sql.insert(schema.LIBRARY, campaign_id, some)


def remove(sql: Transaction, campaign_id: str, item_id: str) -> None:
    sql.run(f"DELETE {OWN_ROWS} AND id = :item", id=campaign_id, item=item_id)
