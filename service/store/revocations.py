"""The tokens, roles and webhooks that a campaign has taken back, so that no restore gives them out again.

| Key | Value |
|---|---|
| `token <hash>` | The hash of the token that replaced it, or nothing if its seat was revoked |
| `seat <id>` | The roster's version when its role last changed, and that role |
| `webhook <id>` | Nothing |
"""

from collections.abc import Iterator, Mapping
from typing import get_args

from retcon.domain.base.vocabulary import Role
from retcon.domain.campaign.roster import Roster, RosterEvent, SeatChanged, SeatGranted, SeatRevoked
from retcon.domain.timeline.stored import Readers
from retcon.service.store.sql import Reader

Revocations = Mapping[str, str]

_READERS = Readers(get_args(RosterEvent))
_RANKS = get_args(Role)


def roster_events(sql: Reader, campaign_id: str) -> Iterator[tuple[int, RosterEvent]]:
    statement = "SELECT originator_version, topic, state FROM roster_events WHERE originator_id = :id ORDER BY 1"
    return ((version, _READERS[topic](state)) for version, topic, state in sql.run(statement, id=campaign_id))


def roster_of(sql: Reader, campaign_id: str) -> Roster:
    roster = Roster()
    for version, event in roster_events(sql, campaign_id):
        roster = roster.after(event, version)
    return roster


def made_by(sql: Reader, campaign_id: str) -> Revocations:
    """As its roster and its webhooks tell."""
    roster, found = Roster(), {}
    seat_ids, roles = dict[str, str](), dict[str, Role]()
    for version, event in roster_events(sql, campaign_id):
        roster = roster.after(event, version)
        if isinstance(event, SeatGranted):
            seat_ids[event.token_hash], roles[event.seat.id] = event.seat.id, event.seat.role
        elif isinstance(event, SeatChanged) and roles.get(event.seat.id) != event.seat.role:
            roles[event.seat.id], found[f"seat {event.seat.id}"] = event.seat.role, f"{version} {event.seat.role}"
    tokens = {seat.id: token for token, seat in roster.seats.items()}
    found |= {f"token {token}": tokens.get(seat, "") for token, seat in seat_ids.items() if token not in roster.seats}
    deleted = sql.run("SELECT id FROM webhooks WHERE campaign_id = :id AND definition = ''", id=campaign_id)
    return found | {f"webhook {webhook}": "" for (webhook,) in deleted}


def remembered(sql: Reader) -> dict[str, dict[str, str]]:
    by_campaign: dict[str, dict[str, str]] = {}
    for campaign_id, key, value in sql.run("SELECT CAST(campaign_id AS text), key, value FROM retcon_revoked"):
        by_campaign.setdefault(campaign_id, {})[key] = value
    return by_campaign


def gather(sql: Reader, known: dict[str, dict[str, str]]) -> bool:
    """Adds all of a database's to those that are `known`, by campaign. False if a roster could not be read."""
    is_whole = True
    for campaign_id, its in remembered(sql).items():
        known.setdefault(campaign_id, {}).update(its)
    for (campaign_id,) in sql.run("SELECT CAST(id AS text) FROM campaigns"):
        try:
            known.setdefault(campaign_id, {}).update(made_by(sql, campaign_id))
        except (ValueError, LookupError):
            is_whole = False
    return is_whole


def remember(sql: Reader, campaign_id: str, revocations: Revocations) -> None:
    statement = "INSERT INTO retcon_revoked VALUES (:id, :key, :value) ON CONFLICT (campaign_id, key) DO UPDATE SET"
    for key, value in revocations.items():
        sql.run(f"{statement} value = :value", id=campaign_id, key=key, value=value)


def made_again(roster: Roster, revocations: Revocations) -> Iterator[SeatRevoked | SeatGranted | SeatChanged]:
    """What an earlier roster lacks of them."""
    for token, seat in roster.seats.items():
        successor = token
        for _ in revocations:  # A token that replaced one may have been replaced in its turn.
            if f"token {successor}" not in revocations:
                break
            successor = revocations[f"token {successor}"]
        if not successor:
            yield SeatRevoked(seat=seat.id)
            continue
        if successor != token:
            yield SeatGranted(seat=seat, token_hash=successor, replaces=token)
        changed_at, role = revocations.get(f"seat {seat.id}", f"0 {seat.role}").split()
        if int(changed_at) > roster.version and _RANKS.index(role) > _RANKS.index(seat.role):
            yield SeatChanged(seat=seat.without(seat.characters).but(role=role))
