"""Puts a backup's campaigns in the place of the database's, in one transaction, while instances may be running."""

import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from retcon.saving import drafting, private_folder
from retcon.service.base.settings import Settings
from retcon.service.store import revocations, schema, webhooks
from retcon.service.store.application import Store
from retcon.service.store.backups import damaged, files
from retcon.service.store.backups.contents import Contents, Listed
from retcon.service.store.errors import BadBackup
from retcon.service.store.opening import open_store
from retcon.service.store.revocations import Revocations
from retcon.service.store.sql import Transaction


@dataclass
class Restored:
    kept: Path | None = None
    """What the database held, if it held anything."""
    revoked_again: Counter[str] = field(default_factory=Counter)
    """By the type of a roster's event, or `webhook`."""
    is_doubtful: bool = False
    """Some of what it had revoked could not be read."""


def restore(settings: Settings, file: BinaryIO, takes_damage: bool, stops_webhooks: bool) -> Restored:
    """The projections are left to be rebuilt."""
    kept = settings.data_folder() / f"replaced-{datetime.now(UTC):%Y-%m-%dT%H-%M-%S-%fZ}.backup"
    with _copied(settings, file) as copy, files.opened(settings, copy, file.name, takes_damage) as contents:
        restored = Restored()
        revoked = revocations.remembered(contents) if schema.REVOKED in contents.tables else {}
        if not settings.database_url and damaged.is_damaged(settings.sqlite_file):
            restored.is_doubtful = not damaged.salvage(settings.sqlite_file, revoked)
            restored.kept = damaged.set_aside(settings.sqlite_file, kept.with_suffix(".damaged"))
        with closing(open_store(settings)) as store:
            with store.database.transaction() as sql:
                store.database.exclude_writers(sql)
                if sql.run("SELECT 1 FROM campaigns LIMIT 1"):
                    with drafting(kept) as draft:
                        store.database.back_up(draft, schema.LASTING)
                    restored.kept = kept
                restored.is_doubtful |= not revocations.gather(sql, revoked)
                _replace_rows(sql, contents, stops_webhooks)
                for campaign_id, its in revoked.items():
                    revocations.remember(sql, campaign_id, its)
                for campaign in (each for each in contents.campaigns if each.id in revoked):
                    restored.revoked_again.update(_revoke_again(store, sql, campaign, revoked[campaign.id]))
            store.database.purge_deleted()
    return restored


@contextmanager
def _copied(settings: Settings, file: BinaryIO) -> Iterator[Path]:
    """So that what is checked is what is restored, and the user's file is never written to."""
    if files.is_database_itself(settings, Path(file.name)):
        raise FileExistsError(f"{file.name} is the database itself. Nothing was changed.")
    with private_folder(settings.data_folder()) as folder:
        with (copy := Path(folder, "backup")).open("wb") as written:
            shutil.copyfileobj(file, written)
        # A copy of a data folder has its latest commits there.
        if (log := Path(f"{file.name}-wal")).is_file():
            shutil.copyfile(log, f"{copy}-wal")
        yield copy


def _replace_rows(sql: Transaction, contents: Contents, stops_webhooks: bool) -> None:
    for table in schema.TABLES:
        if table not in (schema.FORMATS, schema.OBJECTS, schema.REVOKED):
            sql.run(f"DELETE FROM {table.name}")
    for row in contents.run(f"SELECT {schema.CREATIONS.column_list} FROM creations"):
        values = dict(zip(schema.CREATIONS.columns, row, strict=True))
        sql.run("INSERT INTO creations VALUES (:key, :campaign_id, :fingerprint, :version)", **values)
    for campaign in contents.campaigns:
        sql.run(f"INSERT INTO campaigns VALUES (:{', :'.join(Listed._fields)}, '')", **campaign._asdict())
        for table in (each for each in contents.tables if each.owner):
            for rows in contents.pages(table, campaign.id):
                sql.insert(table, campaign.id, rows)
    sql.run(f"UPDATE webhooks SET lease = '', due_at = {'NULL' if stops_webhooks else 0} WHERE due_at IS NOT NULL")


def _revoke_again(store: Store, sql: Transaction, campaign: Listed, revoked: Revocations) -> Iterator[str]:
    roster = revocations.roster_of(sql, campaign.id)
    for event in list(revocations.made_again(roster, revoked)):
        changed = store.change_roster_within(sql, campaign.id, campaign.name, roster, event)
        if not changed:
            raise BadBackup(f"lacks some of the seats of '{campaign.name}'")
        roster = changed
        yield event.type
    for webhook in webhooks.of_campaign(store.database, campaign.id):
        if f"webhook {webhook.id}" in revoked:
            webhooks.blank(store.database, webhooks.Key(campaign.id, webhook.id))
            yield "webhook"
