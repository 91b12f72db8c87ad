"""The characters of a campaign. Changing one shares all the others with the cast before."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import count
from typing import Any

from msgspec import Struct
from rpds import HashTrieMap

from retcon.domain.base import limits
from retcon.domain.base.names import exactly, loosely, normalized, slug
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.wording import listed, nearest
from retcon.domain.campaign.sheet import Sheet

_MOST_RECENT = 32


@dataclass(slots=True)
class _Names:
    """Who is in a cast, by their names as they loosely compare."""

    ids: "HashTrieMap[str, frozenset[str]]"
    count: int = 0
    shared: int = 0
    """How many have the name of an earlier one."""

    def of(self, name: str) -> frozenset[str]:
        return self.ids.get(loosely(name), frozenset())

    def with_(self, sheet: Sheet) -> "_Names":
        namesakes = self.of(sheet.name)
        ids = self.ids.insert(loosely(sheet.name), namesakes | {sheet.id})
        return _Names(ids, self.count + 1, self.shared + bool(namesakes))

    def without(self, sheet: Sheet) -> "_Names":
        name, namesakes = loosely(sheet.name), self.of(sheet.name) - {sheet.id}
        ids = self.ids.insert(name, namesakes) if namesakes else self.ids.remove(name)
        return _Names(ids, self.count - 1, self.shared - bool(namesakes))


class Cast(Struct, eq=False):
    """Plain dicts, which are far quicker to read than a persistent map. A change copies only the small one."""

    _settled: dict[str, Sheet]
    _recent: dict[str, Sheet]
    """These come first."""
    _names: _Names
    _passing: dict[object, list[str]] = {}
    """By a test, those of `_settled` who pass it."""

    @classmethod
    def of(cls, sheets: Iterable[Sheet] = ()) -> "Cast":
        by_id = {sheet.id: sheet for sheet in sheets}
        return cls(by_id, {}, reduce(_Names.with_, by_id.values(), _Names(HashTrieMap())))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cast) and self._settled | self._recent == other._settled | other._recent

    def __len__(self) -> int:
        return self._names.count

    def __contains__(self, character: str) -> bool:
        return character in self._recent or character in self._settled

    def __getitem__(self, character: str) -> Sheet:
        return self._recent.get(character) or self._settled[character]

    def __iter__(self) -> Iterator[Sheet]:
        """In no fixed order: whatever is recorded or shown goes through `in_order`."""
        return iter((self._settled | self._recent).values())

    def get(self, character: str) -> Sheet | None:
        return self._recent.get(character) or self._settled.get(character)

    def passing(self, test: Callable[[Any], bool]) -> list[str]:
        """For a test that is put at every entry, and reads only the sheet. Most sheets are not tested again."""
        if (settled := self._passing.get(test)) is None:
            settled = self._passing[test] = [each for each, sheet in self._settled.items() if test(sheet)]
        recent = [each for each, sheet in self._recent.items() if test(sheet)]
        return recent + [each for each in settled if each not in self._recent]

    def with_sheet(self, sheet: Sheet) -> "Cast":
        names, recent = self._names, {**self._recent, sheet.id: sheet}
        if (old := self.get(sheet.id)) is None:
            names = names.with_(sheet)
        elif old.name != sheet.name:
            names = names.without(old).with_(sheet)
        if len(recent) > _MOST_RECENT:
            return Cast(self._settled | recent, {}, names)
        return Cast(self._settled, recent, names, self._passing)

    def without(self, character: str) -> "Cast":
        if character not in self:
            return self
        sheets = self._settled | self._recent
        return Cast(sheets, {}, self._names.without(sheets.pop(character)))

    def has_members_of(self, other: "Cast") -> bool:
        """True only if nobody came or went between the two. It takes no time, and may say no when nobody did."""
        return self._names is other._names

    def label(self, character: str) -> str:
        """Its name, with its id if it has a namesake. One that is hidden does not count, or this would betray it."""
        sheet = self[character]
        if not self._names.shared:
            return sheet.name
        others = (self[each] for each in self._names.of(sheet.name) if each != character)
        return f"{sheet.name} ({character})" if any(sheet.hidden or not it.hidden for it in others) else sheet.name

    def id_for(self, name: str) -> str:
        """For a newcomer. It is numbered if another name gave the same one; the very same name is likely a slip."""
        stem = slug(name)
        numbered = (f"{stem[: limits.NAME_LENGTH - 6]}-{number}" for number in count(2))
        character = stem
        while (sheet := self.get(character)) and loosely(sheet.name) != loosely(name):
            character = next(numbered)
        return character

    def find(self, reference: str, sees: Callable[[Sheet], bool]) -> Sheet:
        """Among those that the caller sees: by its exact id, or else its exact name, or else either, loosely."""
        if (sheet := self.get(reference)) and sees(sheet):
            return sheet
        loose = sorted({*self._names.of(reference), normalized(reference)})
        seen = [sheet for sheet in map(self.get, loose) if sheet and sees(sheet)]
        found = [sheet for sheet in seen if exactly(sheet.name) == exactly(reference)] or seen
        if len(found) == 1:
            return found[0]
        if named := [sheet.id for sheet in found]:
            detail = f"Several characters are called '{reference}'. Use an id: {listed(named, 'or')}."
            raise Refusal("ambiguous_character", detail, matches=named)
        spellings = {
            spelling: each
            for name, namesakes in self._names.ids.items()
            for each in namesakes
            if sees(self[each])
            for spelling in (name, each)
        }
        matches = list(dict.fromkeys(spellings[spelling] for spelling in nearest(loosely(reference), spellings)))
        hint = f" Did you mean {listed(matches, 'or')}?" if matches else ""
        raise Refusal("unknown_character", f"There is no character '{reference}'.{hint}", matches=matches)

    def id_of(self, reference: str) -> str | None:
        """Whom the GM means by it, the hidden included. None where `find` would refuse."""
        try:
            return self.find(reference, lambda _: True).id
        except Refusal:
            return None


def in_order(sheets: Iterable[Sheet]) -> list[Sheet]:
    """Player characters first, then by id."""
    return sorted(sheets, key=lambda sheet: (sheet.kind != "pc", sheet.id))
