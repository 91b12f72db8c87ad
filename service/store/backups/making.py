"""Writes a backup, and reads it back before it takes the place of an earlier one."""

from contextlib import ExitStack, closing
from pathlib import Path

from retcon.saving import drafting
from retcon.service.base.settings import Settings
from retcon.service.store import schema
from retcon.service.store.backups import files
from retcon.service.store.backups.contents import Listed
from retcon.service.store.database import Database
from retcon.service.store.errors import BadBackup
from retcon.service.store.opening import open_database
from retcon.service.store.set_up import format_of


def back_up(settings: Settings, target: Path, takes_damage: bool) -> list[Listed]:
    """It migrates nothing, so it is safe beside instances of an older release."""
    _check_target(settings, target)
    if not (settings.database_url or settings.sqlite_file.exists()):
        raise _nothing_in(settings.data_folder())
    with closing(open_database(settings)) as database, drafting(target) as draft:
        _write(database, draft)
        with files.opened(settings, draft, "The database", takes_damage) as contents:
            return contents.campaigns


def _write(database: Database, draft: Path) -> None:
    if not ((stored_format := format_of(database)) and database.run("SELECT 1 FROM campaigns LIMIT 1")):
        raise _nothing_in(database.label)
    with ExitStack() as stack:
        if not database.reads_one_moment:
            database.exclude_writers(stack.enter_context(database.transaction()))
        database.back_up(draft, schema.lasting_in(stored_format))


def _check_target(settings: Settings, target: Path) -> None:
    if str(target) == "-" or (target.exists() and not target.is_file()):
        raise FileExistsError(f"A backup goes in a file, which {target} is not. Give a name such as retcon.backup.")
    if files.is_database_itself(settings, target):
        raise FileExistsError(f"{target} is the database itself. Choose another name.")
    if target.exists() and target.stat().st_size:
        try:
            files.check_replaceable(settings, target)
        except BadBackup as fault:
            raise FileExistsError(f"{target} exists, and {fault}. Choose another name, or delete it.") from None


def _nothing_in(place: object) -> FileNotFoundError:
    remedy = "Set RETCON_DATABASE_URL or RETCON_DATA_DIR as the service has it."
    return FileNotFoundError(f"Nothing was backed up: there is no campaign in {place}. {remedy}")
