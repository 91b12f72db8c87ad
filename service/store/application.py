"""The event store: `eventsourcing`'s application, on aggregate recorders, because campaigns share no order or lock."""

import asyncio
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, cast

from eventsourcing.application import Application
from eventsourcing.persistence import ApplicationRecorder, EventStore
from eventsourcing.utils import Environment, EnvType
from msgspec import Struct
from msgspec.structs import replace

from retcon.domain.campaign.campaign import UNBORN, Campaign
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.campaign.roster import CampaignRenamed, Roster, RosterEvent, SeatChanged, SeatGranted
from retcon.domain.timeline.stored import RECORD_TOPIC, fold_stored
from retcon.service.concurrency.time_slicing import give_way
from retcon.service.store import log, schema
from retcon.service.store.database import Database
from retcon.service.store.errors import NoSuchCampaign, StaleProjections
from retcon.service.store.fingerprint import fingerprint
from retcon.service.store.journal import JournalRows
from retcon.service.store.mapper import Placed, PydanticMapper
from retcon.service.store.readiness import Readiness
from retcon.service.store.recorder import Recorder
from retcon.service.store.sql import Transaction
from retcon.service.store.writes import CHECKPOINT_COLUMNS, Checkpoint, Group, NewEvents, Rows, Write


class Loaded(Struct, frozen=True):
    name: str
    campaign: Campaign
    roster: Roster

    @property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint.of(self.campaign, self.roster.version)


class _CampaignEvents(EventStore[str]):
    def get(self, originator_id: str, *, gt: int | None = None, lte: int | None = None, **_: Any) -> Iterator[Any]:
        """For `fold_stored`: in pages, where the library would hold them all at once."""
        assert lte is not None
        readers, database = cast(PydanticMapper, self.mapper).readers, cast(Recorder, self.recorder).database
        for page in log.pages(database, originator_id, gt or 0, lte):
            yield from [state if topic == RECORD_TOPIC else readers[topic](state) for _, topic, state in page]
            give_way()


def _folded(_: Any, facts: Any) -> Any:
    return fold_stored(UNBORN, facts)


class Store(Application[str]):
    """All its methods but one block, so the service calls them from threads."""

    is_snapshotting_enabled = True
    mapper: PydanticMapper

    def __init__(self, database: Database) -> None:
        self.database = database
        super().__init__()
        self.roster_events = EventStore(self.mapper, Recorder(database, schema.ROSTER_EVENTS))
        self.readiness = Readiness(database)

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """The library would read the process's environment, where only `RETCON_*` may count."""
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "y"})

    def construct_mapper(self) -> PydanticMapper:
        return PydanticMapper()

    def construct_recorder(self) -> ApplicationRecorder:
        return cast(ApplicationRecorder, Recorder(self.database, schema.EVENTS))

    def construct_event_store(self) -> EventStore[str]:
        return _CampaignEvents(self.mapper, self.recorder)

    def construct_snapshot_store(self) -> EventStore[str]:
        return EventStore(self.mapper, Recorder(self.database, schema.SNAPSHOTS))

    def close(self) -> None:
        self.database.close()

    def checkpoints(self, campaign_ids: Iterable[str]) -> dict[str, Checkpoint]:
        among = self.database.among("id", "uuid")
        statement = f"SELECT CAST(id AS text), {CHECKPOINT_COLUMNS} FROM campaigns WHERE {among}"
        return {row[0]: Checkpoint(*row[1:]) for row in self.database.run(statement, values=list(campaign_ids))}

    def projected(self, campaign_id: str) -> tuple[str, Checkpoint]:
        """Its name and how far it has come, if this code made its projections."""
        has_lines = "EXISTS (SELECT 1 FROM journal WHERE campaign_id = :id AND number = version)"
        statement = f"SELECT name, ruleset, {has_lines}, {CHECKPOINT_COLUMNS} FROM campaigns WHERE id = :id"
        if not (rows := self.database.run(statement, id=campaign_id)):
            raise NoSuchCampaign
        (name, ruleset, is_projected), stored = rows[0][:3], Checkpoint(*rows[0][3:])
        if stored.projected_by != fingerprint(ruleset) or not is_projected:
            raise StaleProjections("This campaign's projections are being rebuilt.")
        return name, stored

    def load(self, campaign_id: str, known: Loaded | None = None) -> Loaded:
        """As it stands now. What is `known` is carried forward, unless the database no longer has that history."""
        name, stored = self.projected(campaign_id)
        if known and known.checkpoint.hash == stored.hash:
            campaign = known.campaign
        elif known and self._is_shortly_behind(campaign_id, known.checkpoint, stored):
            since, until = schema.record_position(known.checkpoint.version), schema.record_position(stored.version)
            campaign = fold_stored(known.campaign, cast(Any, self.events.get(campaign_id, gt=since, lte=until)))
        else:
            campaign = self.campaign_after(campaign_id, stored.version)
        is_roster_known = known and known.roster.version == stored.roster_version
        return Loaded(
            name, campaign, known.roster if known and is_roster_known else self._roster(campaign_id, campaign)
        )

    def _is_shortly_behind(self, campaign_id: str, known: Checkpoint, stored: Checkpoint) -> bool:
        return 0 < stored.version - known.version < 1000 and self.record(campaign_id, known.version).hash == known.hash

    def _roster(self, campaign_id: str, campaign: Campaign) -> Roster:
        roster = Roster()
        for stored in self.roster_events.recorder.select_events(campaign_id):
            event, version = self.mapper.to_domain_event(stored), stored.originator_version
            if isinstance(event, SeatGranted | SeatChanged) and event.seat.characters and not event.seat.joined:
                # Format 1 says only when a seat was given its characters: a roster's version is a time.
                then = JournalRows(self.database, campaign_id).latest_before(version + 1)
                event = event.but(seat=event.seat.as_given(campaign.register, then))
            roster = roster.after(event, version)
        return roster

    def campaign_after(self, campaign_id: str, entry: int) -> Campaign:
        campaign: Any = self.repository.get(campaign_id, version=schema.record_position(entry), projector_func=_folded)
        if campaign.version != entry:
            raise NoSuchCampaign  # It is being erased.
        return cast(Campaign, campaign)

    def record(self, campaign_id: str, entry: int) -> EntryRecorded:
        position = schema.record_position(entry)
        for stored in self.recorder.select_events(campaign_id, gt=position - 1, lte=position):
            return cast(EntryRecorded, self.mapper.to_domain_event(stored))
        raise NoSuchCampaign

    def commit(self, writes: Sequence[Write]) -> set[str]:
        """Stores each write whose campaign is still as it expects, and gives those campaigns' ids. Raises `Held`."""
        with self.database.transaction(waits_for_locks=False) as sql:
            return self.commit_within(sql, writes)

    def commit_within(self, sql: Transaction, writes: Sequence[Write]) -> set[str]:
        standing = {write.campaign_id: write.rows for write in writes if write.advance(sql)}
        self.append(sql, standing)
        return set(standing)

    async def commit_together(self, writes: Sequence[Write]) -> set[str]:
        """The same for ordinary writes, from the event loop."""
        if not (commit_group := self.database.commit_group):
            return await asyncio.to_thread(self.commit, writes)
        group = Group(writes)
        self.save(cast(Any, NewEvents({write.campaign_id: write.rows for write in writes})), sql=group)
        return await commit_group(group)

    def append(self, sql: Transaction, by_campaign: Mapping[str, Rows]) -> None:
        self.save(cast(Any, NewEvents(by_campaign)), sql=sql)
        for campaign_id, rows in by_campaign.items():
            rows.store_projections(sql, campaign_id)

    def change_roster(self, campaign_id: str, loaded: Loaded, event: RosterEvent) -> Loaded | None:
        """The campaign as it becomes, or None if another instance changed its roster first."""
        roster, name = loaded.roster, event.name if isinstance(event, CampaignRenamed) else loaded.name
        with self.database.transaction(waits_for_locks=False) as sql:
            changed = self.change_roster_within(sql, campaign_id, name, roster, event)
        return changed and replace(loaded, name=name, roster=changed)

    def change_roster_within(
        self, sql: Transaction, campaign_id: str, name: str, roster: Roster, event: RosterEvent
    ) -> Roster | None:
        # From the clock: a count would be given out again after a restore, and a cache of the lost roster would pass.
        version = max(roster.version + 1, time.time_ns() // 1000)
        statement = (
            "UPDATE campaigns SET roster_version = :version, name = :name"
            " WHERE id = :id AND roster_version = :was RETURNING 1"
        )
        if not sql.run(statement, id=campaign_id, version=version, name=name, was=roster.version):
            return None
        self.append_to_roster(sql, campaign_id, version, event)
        return roster.after(event, version)

    def append_to_roster(self, sql: Transaction, campaign_id: str, version: int, event: RosterEvent) -> None:
        self.roster_events.put([Placed(campaign_id, version, event)], sql=sql)

    def entry_for_key(self, campaign_id: str, key: str) -> int | None:
        statement = "SELECT number FROM request_keys WHERE campaign_id = :id AND key = :key"
        return next((number for (number,) in self.database.run(statement, id=campaign_id, key=key)), None)
