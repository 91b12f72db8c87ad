"""A SQLite database that is too damaged to be written to, which is when a restore is needed most."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from retcon.service.store import revocations
from retcon.service.store.backups.files import SQLITE_ENDINGS
from retcon.service.store.errors import UnusableDatabase
from retcon.service.store.sqlite import Cursor


class _Salvager(Cursor):
    has_lost_rows = False

    def run(self, statement: str, **parameters: Any) -> list[Any]:
        try:
            return super().run(statement, **parameters)
        except sqlite3.DatabaseError as error:
            self.has_lost_rows |= "no such table" not in str(error)
            return []


def is_damaged(path: Path) -> bool:
    if not path.exists():
        return False
    with closing(sqlite3.connect(path)) as connection:
        try:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
        except sqlite3.OperationalError as error:  # Locked or out of reach, which a restore would not mend.
            raise UnusableDatabase(f"SQLite at {path}: {error}") from error
        except sqlite3.DatabaseError:
            return True


def salvage(path: Path, revoked: dict[str, dict[str, str]]) -> bool:
    """Adds what it had revoked. False if some of that could not be read."""
    with closing(sqlite3.connect(path)) as connection:
        return revocations.gather(salvager := _Salvager(connection), revoked) and not salvager.has_lost_rows


def set_aside(path: Path, target: Path) -> Path:
    with closing(sqlite3.connect(path, timeout=1)) as connection, suppress(sqlite3.DatabaseError):
        try:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:  # An instance would go on writing to the file that was moved.
            raise UnusableDatabase(f"SQLite at {path} is damaged and in use. Stop every instance first.") from error
    for ending in SQLITE_ENDINGS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{target}{ending}")
    return target
