"""Opens a backup's file, after checking that it is one, of the right kind, and all there."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from retcon.service.base.settings import Settings
from retcon.service.store import schema
from retcon.service.store.backups.contents import NOT_OURS, Contents, check_is_ours
from retcon.service.store.errors import BadBackup

_SQLITE, _POSTGRES = b"SQLite format 3\0", b"PGDMP"
_WAL_FLAG = 18
"""The byte of SQLite's header that is 2 in a database with a write-ahead log, which no backup has."""
SQLITE_ENDINGS = ("", "-wal", "-shm")
_OTHER_KIND = {
    _SQLITE: "is SQLite's, but RETCON_DATABASE_URL names a Postgres",
    _POSTGRES: "is Postgres's, but RETCON_DATABASE_URL is not set",
}


def check_kind(settings: Settings, path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
    if not start.startswith(_POSTGRES if settings.database_url else _SQLITE):
        other = (fault for magic, fault in _OTHER_KIND.items() if start.startswith(magic))
        raise BadBackup(next(other, NOT_OURS if start else "is empty"))


def check_replaceable(settings: Settings, path: Path) -> None:
    """That it is an earlier backup, or what is left of one."""
    check_kind(settings, path)
    if settings.database_url:
        from retcon.service.store.postgres import dumps

        try:
            check_is_ours(dumps.words_in_contents(path))
        except ChildProcessError as error:
            raise BadBackup(f"cannot be read ({error})") from error
        return
    with path.open("rb") as file:
        if file.read(_WAL_FLAG + 1)[_WAL_FLAG:] == b"\2":
            raise BadBackup("is a database that may be in use")
    untouched = f"{path.resolve().as_uri()}?immutable=1"
    with closing(sqlite3.connect(untouched, uri=True)) as connection, suppress(sqlite3.DatabaseError):
        check_is_ours({name for (name,) in connection.execute("SELECT name FROM sqlite_master")})


def is_database_itself(settings: Settings, path: Path) -> bool:
    """Or one of the files that SQLite keeps beside it."""
    if settings.database_url:
        return False
    own = (Path(f"{settings.sqlite_file.resolve()}{ending}") for ending in SQLITE_ENDINGS)
    return any(path.resolve() == each or (path.exists() and each.exists() and path.samefile(each)) for each in own)


@contextmanager
def opened(settings: Settings, path: Path, name: str, takes_damage: bool) -> Iterator[Contents]:
    """The file must be in a private folder, which is used for scratch. `name` is what the user knows it by."""
    with ExitStack() as stack:
        try:
            check_kind(settings, path)
            rows = _from_dump(settings, path) if settings.database_url else path
            connection = stack.enter_context(closing(sqlite3.connect(rows)))
            if not settings.database_url:
                _check_pages(connection, path)
            contents = Contents(connection)
            for campaign in () if takes_damage else contents.campaigns:
                contents.check(campaign)
            yield contents
        except BadBackup as fault:
            raise BadBackup(f"{name} {fault}. Nothing was changed.") from fault


def _check_pages(connection: sqlite3.Connection, path: Path) -> None:
    try:
        [(page_size,)], [(verdict,)] = map(connection.execute, ("PRAGMA page_size", "PRAGMA integrity_check(1)"))
    except sqlite3.DatabaseError as error:
        raise BadBackup(f"is cut short or damaged: {error}") from error
    # SQLite reads zeros for the missing end of a page.
    if verdict != "ok" or path.stat().st_size % page_size:
        raise BadBackup("is cut short or damaged")


def _from_dump(settings: Settings, dump: Path) -> Path:
    """A dump of a whole database may hold several schemas, and other programs' tables."""
    from retcon.service.store.postgres import dumps
    from retcon.service.store.postgres.connecting import Server

    files: dict[str, Path] = {}
    ours = []
    try:
        for place, table, columns, rows in dumps.read(dump, schema.LASTING):
            if set(columns) <= {table.owner, *table.columns, "shape"}:  # Format 1's `formats` had that.
                file = files.setdefault(place, dump.with_name(f"{dump.name}-{len(files)}"))
                with closing(sqlite3.connect(file)) as connection, connection:
                    connection.execute("PRAGMA synchronous = OFF")
                    connection.execute(f"CREATE TABLE {table.name} ({', '.join(columns)})")
                    connection.executemany(f"INSERT INTO {table.name} VALUES ({', '.join('?' * len(columns))})", rows)
                    if table.owner in columns and table.key in columns:
                        connection.execute(f"CREATE INDEX {table.name}_key ON {table.name} ({table.primary_key})")
                if table is schema.ROSTER_EVENTS:
                    ours.append(place)
    except (ChildProcessError, ValueError) as error:
        raise BadBackup(f"is cut short, damaged or of a newer Postgres: {error}") from error
    if len(ours) > 1 and settings.database_url:
        if (here := Server.at(settings.database_url.get_secret_value()).schema) not in ours:
            raise BadBackup(f"has campaigns in the schemas {', '.join(ours)}, and this Retcon's is {here}")
        return files[here]
    if not ours:
        raise BadBackup(NOT_OURS)
    return files[ours[0]]
