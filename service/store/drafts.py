"""A new campaign's rows go in a stretch at a time. Nobody sees them until one last transaction lists the campaign."""

import secrets
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from uuid import uuid4

from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import RosterEvent, RosterOpened, SeatGranted
from retcon.service.store import catalog, library, schema
from retcon.service.store.application import Store
from retcon.service.store.errors import Unavailable
from retcon.service.store.sql import Transaction
from retcon.service.store.writes import Checkpoint, Rows


class UnlistedCampaign:
    def __init__(self, store: Store) -> None:
        self.id = str(uuid4())
        self._store = store
        self._has_stored_rows = False

    def add(self, rows: Rows) -> None:
        with self._store.database.transaction() as sql:
            self._add(sql, rows)

    def copy(self, source_id: str, first: int, last: int, others: Rows) -> None:
        """The database copies what is kept by entry, as no such row holds a campaign's id."""
        with self._store.database.transaction() as sql:
            self._add(sql, others)
            tables = (schema.EVENTS, schema.SNAPSHOTS, schema.JOURNAL, schema.TAGS)
            sources = [(table, table.within(first, last)) for table in tables]
            for table, rows in sources + ([(schema.LIBRARY, library.OWN_ROWS)] if first == 1 else []):
                select = f"SELECT CAST(:copy AS {self._store.database.types['id']}), {table.column_list}"
                sql.run(f"{table.insert_into} {select} {rows}", id=source_id, copy=self.id)

    def add_to_library(self, rows: Sequence[library.ItemRow], others: Rows) -> None:
        with self._store.database.transaction() as sql:
            self._add(sql, others)
            library.add(sql, self.id, rows)

    def publish(
        self, rows: Rows, campaign: Campaign, name: str, gm: SeatGranted, key: str | None, request: str
    ) -> bool:
        """False if another request has published with this idempotency key. `request` tells a retry from a reuse."""
        roster: tuple[RosterEvent, ...] = (RosterOpened(secret=secrets.token_hex(16)), gm)
        claim = "INSERT INTO creations VALUES (:key, :id, :request, :version) ON CONFLICT DO NOTHING RETURNING 1"
        with self._store.database.transaction() as sql:
            if key and not sql.run(claim, key=key, id=self.id, request=request, version=campaign.version):
                return False
            self._add(sql, rows)
            sql.run("DELETE FROM unlisted_campaigns WHERE campaign_id = :id", id=self.id)
            sql.run(
                "INSERT INTO campaigns"
                " VALUES (:id, :name, :ruleset, :created_at, :version, :hash, :roster_version, :projected_by)",
                id=self.id,
                name=name,
                ruleset=campaign.ruleset,
                created_at=catalog.timestamp(datetime.now(UTC)),
                **Checkpoint.of(campaign, roster_version=len(roster))._asdict(),
            )
            for version, event in enumerate(roster, 1):
                self._store.append_to_roster(sql, self.id, version, event)
        return True

    def abandon(self) -> Iterator[None]:
        """Erases what was stored so far, unless the campaign was published."""
        database = self._store.database
        give_up = "UPDATE unlisted_campaigns SET touched = 0 WHERE campaign_id = :id RETURNING 1"
        if self._has_stored_rows and database.run(give_up, id=self.id):
            yield from catalog.erase_rows(database, self.id)

    def _add(self, sql: Transaction, rows: Rows) -> None:
        touch = "UPDATE unlisted_campaigns SET touched = :now WHERE campaign_id = :id AND touched > 0 RETURNING 1"
        first_touch = "INSERT INTO unlisted_campaigns VALUES (:id, :now) RETURNING 1"
        if not sql.run(touch if self._has_stored_rows else first_touch, id=self.id, now=int(time.time())):
            raise Unavailable("This import stalled for so long that it was swept away.")
        self._has_stored_rows = True
        self._store.append(sql, {self.id: rows})
