"""What a campaign remembers outside its story, which no undo takes back: who held each id, and what stays secret.

It follows from the entries alone, so it is in no event.
"""

from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace
from rpds import HashTrieMap

from retcon.domain.base.model import Frozen
from retcon.domain.campaign.cast import Cast
from retcon.domain.campaign.record import EntryRecorded, Secrets
from retcon.domain.campaign.sheet import Sheet

_first = itemgetter(0)


class Identity(NamedTuple):
    """One character for good. An id alone is not that, as a newcomer may take the id of one who left."""

    id: str
    joined: int
    """The entry that first added it, which a retcon does not change."""


class Secrecy(NamedTuple):
    hidden: bool = False
    npc: bool = False


class _Departure(NamedTuple):
    hidden: bool = False
    npc: bool = False
    is_undone: bool = False
    """It left by an undo, rewind or retcon, and not in play."""


_Tenures = tuple[tuple[int, int], ...]
"""From which entry on an id meant the character that joined at which."""


class StoredRegister(Frozen):
    tenures: tuple[tuple[str, _Tenures], ...] = ()
    departures: tuple[tuple[str, int, bool, bool, bool], ...] = ()
    withdrawn: tuple[tuple[int, int], ...] = ()
    lenders: tuple[tuple[tuple[str, str], tuple[Identity, ...]], ...] = ()
    kept_characters: tuple[Identity, ...] = ()
    kept_entries: tuple[int, ...] = ()


class Register(Struct, frozen=True):
    _tenures: "HashTrieMap[str, _Tenures]" = field(default_factory=HashTrieMap)
    _handovers: tuple[tuple[int, str], ...] = ()
    """The entries at which an id changed hands, in order, so that a move looks only at those it crosses."""
    _departures: "HashTrieMap[Identity, _Departure]" = field(default_factory=HashTrieMap)
    """What holds for a character while it is out of the cast."""
    _withdrawn: "HashTrieMap[int, int]" = field(default_factory=HashTrieMap)
    """By the origin of an entry, its latest secret replacement."""
    _lenders: "HashTrieMap[tuple[str, str], tuple[Identity, ...]]" = field(default_factory=HashTrieMap)
    """By a bearer and an amount on its sheet that names no source, those whose actions put it there."""
    kept_characters: frozenset[Identity] = frozenset()
    """In a fork: those whom its source made secret later. No move of the timeline reveals them."""
    kept_entries: frozenset[int] = frozenset()
    """The same for notes and rolls, by their origins."""

    @classmethod
    def of(cls, stored: StoredRegister) -> "Register":
        return cls(
            HashTrieMap(stored.tenures),
            tuple(sorted((since, each) for each, tenures in stored.tenures for since, _ in tenures[1:])),
            HashTrieMap({Identity(*row[:2]): _Departure(*row[2:]) for row in stored.departures}),
            HashTrieMap(stored.withdrawn),
            HashTrieMap(stored.lenders),
            frozenset(stored.kept_characters),
            frozenset(stored.kept_entries),
        )

    def stored(self) -> StoredRegister:
        return StoredRegister(
            tenures=tuple(sorted(self._tenures.items())),
            departures=tuple(sorted((*who, *how) for who, how in self._departures.items())),
            withdrawn=tuple(sorted(self._withdrawn.items())),
            lenders=tuple(sorted(self._lenders.items())),
            kept_characters=tuple(sorted(self.kept_characters)),
            kept_entries=tuple(sorted(self.kept_entries)),
        )

    def __len__(self) -> int:
        return len(self._tenures) + len(self._handovers) + len(self._withdrawn) + len(self._lenders)

    def holder(self, character: str, after: int | None = None) -> Identity:
        """Whom an id means now, or meant right after that entry, even if they had left by then."""
        if not (tenures := self._tenures.get(character)):
            return Identity(character, 0)
        place = len(tenures) if after is None else bisect_right(tenures, after, key=_first)
        return Identity(character, tenures[max(place - 1, 0)][1])

    def everyone(self) -> list[Identity]:
        """Who has ever been in the cast."""
        return sorted({Identity(each, joined) for each, tenures in self._tenures.items() for _, joined in tenures})

    def is_sole_holder(self, character: str) -> bool:
        return len(self._tenures.get(character) or ()) < 2

    def arrival(self, who: Identity) -> int | None:
        """The first entry after which it was in the cast, if there is such a character."""
        return next((since for since, joined in self._tenures.get(who.id) or () if joined == who.joined), None)

    def reach(self, who: Identity) -> tuple[int, int | None]:
        """The first entry that can be about this character, and the last if its id has passed to another."""
        tenures = self._tenures.get(who.id) or ()
        places = [place for place, (_, joined) in enumerate(tenures) if joined == who.joined] or [0]
        successor = tenures[places[-1] + 1 :]
        return tenures[places[0]][0] if places[0] else 1, successor[0][0] if successor else None

    def secrecy(self, who: Identity, cast: Cast) -> Secrecy:
        """As it is in this, the present cast, or as it left. One that was undone is as secret as the next to be added
        under its id, which is most likely the same character put right."""
        hidden = npc = False
        while not (self.holder(who.id) == who and (sheet := cast.get(who.id))):
            left = self._departures.get(who) or _Departure()
            hidden, npc = hidden or left.hidden, npc or left.npc
            if not (left.is_undone and (successor := self._successor(who))):
                return Secrecy(hidden, npc)
            who = successor
        return Secrecy(hidden or sheet.hidden, npc or sheet.kind == "npc")

    def _successor(self, who: Identity) -> Identity | None:
        tenures = self._tenures.get(who.id) or ()
        later = range(bisect_right(tenures, who.joined, key=_first), len(tenures))
        return next((Identity(who.id, tenures[at][1]) for at in later if tenures[at][1] > who.joined), None)

    def is_withdrawn(self, origin: int, number: int) -> bool:
        """Whether a later version of this entry was made secret."""
        return number < (self._withdrawn.get(origin) or 0)

    def withdrawals(self) -> Iterable[tuple[int, int]]:
        """The origin of each entry that was amended to secret, with its latest secret version."""
        return self._withdrawn.items()

    def is_secret_amount(self, bearer: str, amount: object, cast: Cast) -> bool:
        """Of one that names no source. If nobody's action put it on that sheet, it was the GM's own ruling."""
        return any(any(self.secrecy(who, cast)) for who in self._lenders.get((bearer, str(amount))) or ())

    def lent_by(self, character: str, borrowed: Iterable[tuple[str, str]]) -> "Register":
        who, lenders = self.holder(character), self._lenders
        for bearer, amount in borrowed:
            if bearer != character and who not in (known := lenders.get((bearer, amount)) or ()):
                lenders = lenders.insert((bearer, amount), (*known, who))
        return replace(self, _lenders=lenders)

    def after(self, record: EntryRecorded, before: Cast, after: Cast, touched: Iterable[str]) -> "Register":
        """With one more entry taken into account."""
        register, characters = self, dict.fromkeys(touched)
        if not record.is_play:
            head = record.story.head
            crossed = self._handovers[bisect_right(self._handovers, head, key=_first) :]
            for character in dict.fromkeys(character for _, character in crossed):
                register = register._held_by(self.holder(character, head), record.number)
                characters[character] = None
        elif record.origin and record.withdraws:
            register = replace(register, _withdrawn=self._withdrawn.insert(record.origin, record.number))
        for character in characters:
            if was := before.get(character):
                who = self.holder(character)
                is_gone = character not in after or register.holder(character) != who
                register = register._noting(who, was, is_gone, record.is_play)
            elif record.is_play and character in after:
                register = register._held_by(Identity(character, record.origin or record.number), record.number)
        return register._keeping(record.secrets, after) if record.secrets else register

    def _keeping(self, secrets: Secrets, cast: Cast) -> "Register":
        """Those who are in the cast are made secret by the entries that follow."""
        departures, kept = self._departures, set(self.kept_characters)
        for character, joined, hidden, npc in secrets.characters:
            kept.add(who := Identity(character, joined))
            if self.holder(character) != who or character not in cast:
                left = departures.get(who) or _Departure()
                departures = departures.insert(who, left._replace(hidden=left.hidden or hidden, npc=left.npc or npc))
        entries = self.kept_entries.union(secrets.entries)
        return replace(self, _departures=departures, kept_characters=frozenset(kept), kept_entries=entries)

    def _held_by(self, who: Identity, since: int) -> "Register":
        tenures = self._tenures.get(who.id) or ()
        if tenures and tenures[-1][1] == who.joined:
            return self
        handovers = (*self._handovers, (since, who.id)) if tenures else self._handovers
        return replace(
            self, _tenures=self._tenures.insert(who.id, (*tenures, (since, who.joined))), _handovers=handovers
        )

    def _noting(self, who: Identity, was: Sheet, is_gone: bool, is_play: bool) -> "Register":
        """Undoing a hidden character step by step passes through the time when it was in view, which is no reveal."""
        known = self._departures.get(who) or _Departure()
        if is_gone:
            noted = _Departure(was.hidden or (known.hidden and not is_play), was.kind == "npc", not is_play)
        else:
            noted = known._replace(hidden=True) if was.hidden and not is_play else known
        return self if noted == known else replace(self, _departures=self._departures.insert(who, noted))
