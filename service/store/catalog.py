"""Which campaigns exist. One comes into being, or ceases to, in a single transaction, however large it is.

Rows that belong to no campaign, those of an unfinished import or erasure, are noted in `unlisted_campaigns`.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from retcon.domain.base.model import Frozen
from retcon.service.store import revocations, schema
from retcon.service.store.database import Database
from retcon.service.store.errors import NoSuchCampaign, Unavailable

_ABANDONED_AFTER_SECONDS = 3600
_ERASED_AT_ONCE = 2000


class CampaignSummary(Frozen):
    """A campaign in the list of them."""

    id: str
    name: str
    ruleset: str
    version: int
    created_at: datetime


class Creation(NamedTuple):
    """What an idempotency key made."""

    campaign_id: str
    fingerprint: str
    version: int


def summaries(database: Database, after: str | None = None, limit: int = 2**62) -> list[CampaignSummary]:
    """Oldest first. `after` is the `cursor` of the last one seen."""
    created_at, _, campaign_id = (after or "").partition("_")
    onward = "WHERE (created_at, id) > (:created_at, :id)" if after else ""
    rows = database.run(
        f"SELECT CAST(id AS text), name, ruleset, version, created_at FROM campaigns {onward}"
        " ORDER BY created_at, id LIMIT :limit",
        created_at=created_at,
        id=campaign_id,
        limit=limit,
    )
    return [CampaignSummary(**dict(zip(CampaignSummary.model_fields, row, strict=True))) for row in rows]


def cursor(summary: CampaignSummary) -> str:
    return f"{timestamp(summary.created_at)}_{summary.id}"


def timestamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def creation(database: Database, key: str) -> Creation | None:
    rows = database.run(
        "SELECT CAST(campaign_id AS text), fingerprint, version FROM creations WHERE key = :key", key=key
    )
    made = Creation(*rows[0]) if rows else None
    # On Citus the key and the campaign may be on two workers, which commit one after the other.
    if made and made.fingerprint and not database.run("SELECT 1 FROM campaigns WHERE id = :id", id=made.campaign_id):
        raise Unavailable("The campaign of this key is still being stored or deleted.")
    return made


def use_up(database: Database, key: str) -> None:
    """Gives the key a creation that belongs to no campaign, and that no erasure therefore frees."""
    with database.transaction() as sql:
        sql.run("INSERT INTO creations VALUES (:key, :id, '', 0) ON CONFLICT DO NOTHING", key=key, id=str(uuid4()))


def erase(database: Database, campaign_id: str, check: Callable[[int], None] = lambda _: None) -> Iterator[None]:
    """The campaign is gone after the first step, unless `check` refuses its version. The others remove its rows."""
    with database.transaction(waits_for_locks=False) as sql:
        if not (erased := sql.run("DELETE FROM campaigns WHERE id = :id RETURNING version", id=campaign_id)):
            raise NoSuchCampaign
        check(erased[0][0])
        with suppress(ValueError, LookupError):  # A damaged campaign can be erased too.
            revocations.remember(sql, campaign_id, revocations.made_by(sql, campaign_id))
        sql.run("DELETE FROM creations WHERE campaign_id = :id", id=campaign_id)
        sql.run("INSERT INTO unlisted_campaigns VALUES (:id, 0)", id=campaign_id)
    yield
    yield from erase_rows(database, campaign_id)


def sweep(database: Database) -> Iterator[None]:
    """Finishes what a crash interrupted."""
    statement = "UPDATE unlisted_campaigns SET touched = 0 WHERE touched < :stale RETURNING CAST(campaign_id AS text)"
    for (campaign_id,) in database.run(statement, stale=int(time.time()) - _ABANDONED_AFTER_SECONDS):
        yield from erase_rows(database, campaign_id)


def erase_rows(database: Database, campaign_id: str) -> Iterator[None]:
    def deleted(rows: str, **more: object) -> bool:
        """Not once a restore has brought the campaign back."""
        with database.transaction() as sql:
            unlisted = f"SELECT 1 FROM unlisted_campaigns WHERE campaign_id = :id{database.row_lock}"
            if is_unlisted := bool(sql.run(unlisted, id=campaign_id)):
                sql.run(f"DELETE {rows}", id=campaign_id, **more)
        return is_unlisted

    for table in (table for table in schema.TABLES if table.owner):
        column, rows = table.position, f"FROM {table.name} WHERE {table.owner} = :id"
        probe = f"SELECT {column} {rows} ORDER BY {column} DESC LIMIT 1 OFFSET {_ERASED_AT_ONCE}"
        while edge := database.run(probe, id=campaign_id):
            if not deleted(f"{rows} AND {column} >= :edge", edge=edge[0][0]):
                return
            yield
        deleted(rows)
    if database.purge_deleted():  # Or else the next sweep tries again.
        database.run("DELETE FROM unlisted_campaigns WHERE campaign_id = :id", id=campaign_id)
