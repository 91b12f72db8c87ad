"""The Roster aggregate: who sits at a campaign's table. It is never undone, forked or exported."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import Field

from retcon.domain.base import limits
from retcon.domain.base.model import Frozen, sparse
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import Role
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.record import Actor
from retcon.domain.campaign.register import Register
from retcon.domain.campaign.sheet import Sheet


class Seat(Frozen):
    """One person's or bot's place at the table."""

    id: str
    name: str
    role: Role
    characters: tuple[str, ...] = ()
    """The characters that a player acts with."""
    npcs: tuple[str, ...] = ()
    """Those of them that were NPCs when they were given. Any other is the GM's for as long as it is an NPC."""
    joined: dict[str, int] = Field(default_factory=dict)
    """For each of them, the entry that added it. Another who takes its id is not this seat's."""

    @cached_property
    def actor(self) -> Actor:
        return Actor(seat=self.id, name=self.name, role=self.role)

    def sees(self, sheet: Sheet) -> bool:
        return self.role == "gm" or not sheet.hidden

    def own(self, campaign: Campaign) -> tuple[str, ...]:
        """Whom it acts with now."""
        holder = campaign.register.holder
        given = (
            each for each in self.characters if each not in self.joined or holder(each).joined == self.joined[each]
        )
        return tuple(
            it.id for it in filter(None, map(campaign.cast.get, given)) if it.kind == "pc" or it.id in self.npcs
        )

    def as_given(self, register: Register, after: int) -> "Seat":
        """For one that was stored without `joined`: it was given whoever held those ids right after this entry."""
        return self.but(joined={each: register.holder(each, after).joined for each in self.characters})

    def without(self, characters: tuple[str, ...]) -> "Seat":
        kept = tuple(each for each in self.characters if each not in characters)
        joined = {each: entry for each, entry in self.joined.items() if each in kept}
        return self.but(characters=kept, npcs=tuple(each for each in self.npcs if each in kept), joined=joined)

    def knows(self, sheet: Sheet | None) -> bool:
        """Whether it may learn the numbers on this sheet."""
        return self.role == "gm" or (sheet is not None and sheet.kind == "pc" and not sheet.hidden)


ADMIN = Seat(id="admin", name="Admin", role="gm")


class Roster(NamedTuple):
    version: int = 0
    seats: Mapping[str, Seat] = {}
    """By the hash of their tokens."""
    secret: str = ""
    """Shared by every instance and shown to no seat, so dice can be derived from it."""
    keyed_grants: Mapping[str, "SeatGranted"] = {}
    """Those made with an idempotency key, by token hash. They outlive their seats, so that a retry revives none."""
    changes: Mapping[str, int] = {}
    """How often each seat's role or characters have changed, by its id."""
    renamings: int = 0
    sponsors: Mapping[str, frozenset[str]] = {}
    """By a seat's id, the seats that have given it a token or made it a GM's."""
    renewals: Mapping[str, int] = {}
    """By a seat's id, the version at which its token was last replaced."""

    def after(self, event: "RosterEvent", version: int) -> "Roster":
        return event.evolve(self._replace(version=version))

    def view_number(self, seat: Seat) -> int:
        """Grows whenever what this seat is shown changes with no new entry in the log."""
        return self.renamings + self.changes.get(seat.id, 0)

    def grant(self, seat: Seat, token_hash: str, taken: tuple[str, ...] = ()) -> "SeatGranted":
        if len(self.seats) >= limits.SEATS:
            raise Refusal("too_many_seats", f"A campaign holds {limits.SEATS:,} seats. Revoke one first.")
        return SeatGranted(seat=seat, token_hash=token_hash, taken=taken)

    def renew(self, seat_id: str, token_hash: str, by: str) -> "SeatGranted":
        """The old token may have leaked, so each GM's seat that it set up goes with it, however indirectly."""
        seat, suspects = self.seat(seat_id), [seat_id]
        for suspect in suspects:
            suspects += (each for each, its in self.sponsors.items() if suspect in its and each not in (*suspects, by))
        others = [each for each in self.seats.values() if each.id not in (seat_id, by)]
        ended = tuple(each for each in others if each.id in suspects and each.role == "gm")
        # A seat from before format 3 has no sponsor on record.
        doubtful = (it for it in others if it.id in suspects or (it.id not in self.sponsors and seat.role == "gm"))
        old = next(token for token, each in self.seats.items() if each is seat)
        invited = tuple(each for each in doubtful if each not in ended)
        return SeatGranted(seat=seat, token_hash=token_hash, replaces=old, ended_seats=ended, invited=invited)

    def sponsored(self, seat: Seat, by: str | None) -> "Roster":
        if not by:
            return self
        return self._replace(sponsors={**self.sponsors, seat.id: self.sponsors.get(seat.id, frozenset()) | {by}})

    def without(self, seat_ids: Collection[str]) -> "Roster":
        return self._replace(seats={token: seat for token, seat in self.seats.items() if seat.id not in seat_ids})

    def with_seats(self, changed: Iterable[Seat]) -> "Roster":
        if not (by_id := {seat.id: seat for seat in changed}):
            return self
        seats = {token: by_id.get(seat.id, seat) for token, seat in self.seats.items()}
        counts = {
            old.id: self.changes.get(old.id, 0) + 1
            for old in self.seats.values()
            if old.id in by_id and by_id[old.id].but(name=old.name).as_json() != old.as_json()
        }
        return self._replace(seats=seats, changes={**self.changes, **counts})

    def taking_away(self, characters: tuple[str, ...]) -> "Roster":
        holders = (seat for seat in self.seats.values() if not set(characters).isdisjoint(seat.characters))
        return self.with_seats(seat.without(characters) for seat in holders) if characters else self

    def seat(self, seat_id: str) -> Seat:
        if seat := next((seat for seat in self.seats.values() if seat.id == seat_id), None):
            return seat
        raise Refusal("unknown_seat", "There is no such seat. List the campaign's seats to see their ids.")


class RosterOpened(Frozen):
    type: Literal["RosterOpened"] = "RosterOpened"
    secret: str

    def evolve(self, roster: Roster) -> Roster:
        return roster._replace(secret=self.secret)


class EndedWebhook(Frozen):
    """A webhook that was deleted with the token that made it."""

    id: str
    name: str | None
    origin: str


class SeatGranted(Frozen):
    type: Literal["SeatGranted"] = "SeatGranted"
    by: str | None = None
    """The seat that asked for it."""
    seat: Seat
    token_hash: str
    taken: tuple[str, ...] = ()
    """The characters that other seats lose to it."""
    replaces: str | None = None
    """For a seat that exists, the hash of the token that stops working."""
    fingerprint: str = ""
    """Of the request, if it had an idempotency key."""
    at: int = 0
    """When that request was made, in Unix time."""
    ended_seats: tuple[Seat, ...] = sparse(())
    ended_webhooks: tuple[EndedWebhook, ...] = sparse(())
    invited: tuple[Seat, ...] = sparse(())
    """The other seats that the replaced token may have made. These three are kept for the answer to a retry."""

    def evolve(self, roster: Roster) -> Roster:
        roster = roster.taking_away(self.taken).sponsored(self.seat, self.by)
        if self.fingerprint:
            roster = roster._replace(keyed_grants={**roster.keyed_grants, self.token_hash: self})
        if self.replaces:
            seats = {self.token_hash if token == self.replaces else token: it for token, it in roster.seats.items()}
            renewed = roster._replace(seats=seats, renewals={**roster.renewals, self.seat.id: roster.version})
            return renewed.without({each.id for each in self.ended_seats})
        return roster._replace(seats={**roster.seats, self.token_hash: self.seat})


class SeatChanged(Frozen):
    type: Literal["SeatChanged"] = "SeatChanged"
    seat: Seat
    taken: tuple[str, ...] = ()
    """The characters that other seats lose to it."""
    promoted_by: str | None = sparse(None)
    """The seat that made it a GM's."""

    def evolve(self, roster: Roster) -> Roster:
        return roster.taking_away(self.taken).with_seats([self.seat]).sponsored(self.seat, self.promoted_by)


class SeatRevoked(Frozen):
    type: Literal["SeatRevoked"] = "SeatRevoked"
    seat: str

    def evolve(self, roster: Roster) -> Roster:
        return roster.without({self.seat})


class CampaignRenamed(Frozen):
    """Like a seat, a campaign's name is no part of its play."""

    type: Literal["CampaignRenamed"] = "CampaignRenamed"
    name: str

    def evolve(self, roster: Roster) -> Roster:
        return roster._replace(renamings=roster.renamings + 1)


RosterEvent = RosterOpened | SeatGranted | SeatChanged | SeatRevoked | CampaignRenamed
