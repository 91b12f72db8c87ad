"""Webhooks, how far each has got, and which instance delivers to it.

`due_at` is when any instance may next take one: the end of a lease or of a rest, and null once it is stopped. It is
by the database's clock, so the instances' clocks need not agree.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from retcon.service.store.database import Database
from retcon.service.store.errors import NoSuchCampaign

_COLUMNS = "id, definition, delivered, bookmark, failures, due_at IS NULL, last_error"
_ONE = "campaign_id = :campaign_id AND id = :id"
_EXISTS = "definition <> ''"


class Key(NamedTuple):
    campaign_id: str
    id: str


class StoredWebhook(NamedTuple):
    id: str
    definition: str
    """Empty once it is deleted. The row stays, so that a late retry of its creation does not bring it back."""
    delivered: int
    bookmark: str
    """Whatever else says where it has got to."""
    failures: int
    is_stopped: bool
    last_error: str | None


class Claim(NamedTuple):
    """Takes the lease, if the webhook is due."""

    key: Key
    lease: str
    seconds: float

    def run(self, database: Database) -> list[StoredWebhook]:
        change = f"lease = :lease, due_at = {database.clock} + :wait"
        condition = f"due_at <= {database.clock}"
        return _update(database, self.key, change, condition, lease=self.lease, wait=int(self.seconds * 1000))


class Advance(NamedTuple):
    """Stores progress, unless the lease was lost, the webhook deleted or the database restored."""

    key: Key
    lease: str
    before: int
    after: StoredWebhook
    keeps_lease: bool
    seconds: float
    """For which the lease is kept, or else the webhook rests."""
    error: str | None

    def run(self, database: Database) -> list[StoredWebhook]:
        due_at = "NULL" if self.after.is_stopped else f"{database.clock} + :wait"
        return _update(
            database,
            self.key,
            "delivered = :delivered, bookmark = :bookmark, failures = :failures,"
            f" last_error = coalesce(:error, last_error), lease = :kept, due_at = {due_at}",
            "lease = :lease AND delivered = :before",
            delivered=self.after.delivered,
            bookmark=self.after.bookmark,
            failures=self.after.failures,
            error=self.error,
            kept=self.lease if self.keeps_lease else "",
            wait=int(self.seconds * 1000),
            lease=self.lease,
            before=self.before,
        )


def apply(database: Database, steps: Sequence[Claim | Advance]) -> dict[Key, StoredWebhook]:
    """Those that took effect. In the order of their keys, or two instances could deadlock."""
    with database.transaction():
        return {step.key: row for step in sorted(steps, key=lambda it: it.key) for row in step.run(database)}


def renew(database: Database, leases: list[str], seconds: float) -> set[str]:
    """Those that were still held. One statement, however many receivers are slow."""
    statement = f"UPDATE webhooks SET due_at = {database.clock} + :wait WHERE {database.among('lease', 'text')}"
    rows = database.run(f"{statement} RETURNING lease", values=leases, wait=int(seconds * 1000))
    return {lease for (lease,) in rows}


def due(database: Database, campaigns: Collection[str] | None = None) -> list[Key]:
    """Those that are behind their campaign, and neither leased nor resting."""
    among = f"AND {database.among('campaign_id', 'uuid')}" if campaigns else ""
    rows = database.run(
        f"SELECT CAST(campaign_id AS text), id FROM webhooks w WHERE due_at <= {database.clock} {among}"
        " AND delivered < (SELECT version FROM campaigns c WHERE c.id = w.campaign_id)",
        values=list(campaigns or ()),
    )
    return [Key(*row) for row in rows]


def add(database: Database, key: Key, definition: str, most: int) -> StoredWebhook | None:
    """It starts after the campaign's last entry. Gives what the key already has, or None if there is no room."""
    with database.holding(key.campaign_id) as sql:
        if not (versions := sql.run("SELECT version FROM campaigns WHERE id = :id", id=key.campaign_id)):
            raise NoSuchCampaign
        if len(of_campaign(database, key.campaign_id)) < most:
            sql.run(
                "INSERT INTO webhooks VALUES (:campaign_id, :id, :definition, :version, '', 0, NULL, '', 0)"
                " ON CONFLICT DO NOTHING",
                **key._asdict(),
                definition=definition,
                version=versions[0][0],
            )
        return find(database, key)


def find(database: Database, key: Key) -> StoredWebhook | None:
    rows = database.run(f"SELECT {_COLUMNS} FROM webhooks WHERE {_ONE}", **key._asdict())
    return StoredWebhook(*rows[0]) if rows else None


def of_campaign(database: Database, campaign_id: str) -> list[StoredWebhook]:
    rows = database.run(f"SELECT {_COLUMNS} FROM webhooks WHERE campaign_id = :id AND {_EXISTS}", id=campaign_id)
    return [StoredWebhook(*row) for row in rows]


def remove(database: Database, key: Key) -> bool:
    with database.transaction():
        return blank(database, key)


def blank(database: Database, key: Key) -> bool:
    return bool(_update(database, key, "definition = '', last_error = NULL, lease = '', due_at = NULL"))


def resume(database: Database, key: Key, seconds: float) -> None:
    """Ends a rest or a stop, after so long."""
    _update(database, key, f"failures = 0, due_at = {database.clock} + :wait", "lease = ''", wait=int(seconds * 1000))


def note_error(database: Database, key: Key, error: str) -> None:
    _update(database, key, "last_error = :error", error=error)


def _update(database: Database, key: Key, change: str, condition: str = "1 = 1", **more: object) -> list[StoredWebhook]:
    statement = f"UPDATE webhooks SET {change} WHERE {_ONE} AND {_EXISTS} AND {condition} RETURNING {_COLUMNS}"
    return [StoredWebhook(*row) for row in database.run(statement, **key._asdict(), **more)]
