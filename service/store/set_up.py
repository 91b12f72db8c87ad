"""Makes what a database lacks, and migrates one of an older format. It touches only what Retcon provably made."""

from retcon.service.store import schema
from retcon.service.store.database import Database
from retcon.service.store.errors import UnusableDatabase, Unwritable
from retcon.service.store.sql import Definition, Reader, Transaction

_SIGNS_OF_FORMAT_1 = {"formats", "campaigns", "creations", "scraps", "events", "roster_events", "event_log"}
_MADE_BY_FORMAT_1 = {"snapshots", "journal", "journal_tags", "request_keys", "sheets", "statuses", "refuse_update"}


def set_up(database: Database) -> None:
    """A database that is ready is only read, so a start neither waits for running instances nor holds them up."""
    if format_of(database) == schema.FORMAT and not _lacking(database) and not database.placing_steps():
        return
    try:
        with database.transaction() as sql:
            database.exclude_other_set_ups(sql)
            _bring_up_to_date(database, sql)
    except Unwritable as refusal:
        remedy = "Retcon must make or alter its tables, so it needs the right to create in its schema, and to own them."
        raise UnusableDatabase(f"{refusal}. {remedy}") from refusal


def _bring_up_to_date(database: Database, sql: Transaction) -> None:
    stored_format = format_of(database)
    if schema.OBJECTS.name not in _present(database):
        _make(sql, next(each for each in database.definitions() if each.name == schema.OBJECTS.name))
    if stored_format == 1:
        _adopt_format_1(database, sql)
    if schema.REVOKED.name in _present(database):  # `pg_restore --clean` of an older dump leaves it, but off the list.
        _note(sql, schema.REVOKED.name, "")
    lacking = _lacking(database)
    ours = _present(database) & _made(sql).keys()
    for definition in (each for each in lacking if each.name in ours):
        sql.run(f"DROP {definition.kind} {definition.name}")
    wanted = {name for each in lacking for name in (each.name, *each.indexes)}
    if taken := _present(database) & wanted:
        raise UnusableDatabase(
            f"{database.label} has tables of another program ({', '.join(sorted(taken))})."
            " Give Retcon a database or schema of its own."
        )
    for definition in lacking:
        _make(sql, definition)
    if stored_format == 1:
        sql.run("INSERT INTO unlisted_campaigns SELECT * FROM scraps WHERE 1 = 1 ON CONFLICT DO NOTHING")
        sql.run("DROP TABLE scraps")
    if stored_format != schema.FORMAT:
        sql.run("DELETE FROM formats")
        sql.run("INSERT INTO formats VALUES (:format, 0)", format=schema.FORMAT)
    if {each.name for each in lacking} & {table.name for table in schema.PROJECTIONS}:
        sql.run("UPDATE campaigns SET projected_by = ''")
    for statement in database.placing_steps():
        sql.run(statement)


def _adopt_format_1(database: Database, sql: Transaction) -> None:
    """It kept no list of what it made. With no definition on record, each of its disposable tables is made afresh."""
    for name in _present(database) & (_SIGNS_OF_FORMAT_1 | _MADE_BY_FORMAT_1) - {"scraps"}:
        _note(sql, name, "")
    sql.run("ALTER TABLE campaigns ADD COLUMN projected_by text")
    sql.run("DROP TABLE formats")  # It had no key.


def format_of(database: Database) -> int:
    """0 where Retcon has made nothing."""
    present = _present(database)
    if not (schema.OBJECTS.name in present or present >= _SIGNS_OF_FORMAT_1):
        return 0
    [(stored_format,)] = database.run("SELECT format FROM formats")
    if stored_format > schema.FORMAT:
        raise UnusableDatabase(f"{database.label} was last used by a newer Retcon. Upgrade this one.")
    return int(stored_format)


def _lacking(database: Database) -> list[Definition]:
    present, made = _present(database), _made(database)
    return [
        each
        for each in database.definitions()
        if each.name not in present or each.name not in made or (each.is_disposable and made[each.name] != each.text)
    ]


def _present(database: Database) -> set[str]:
    return {name for (name,) in database.run(database.object_names)}


def _made(sql: Reader) -> dict[str, str]:
    return dict(sql.run("SELECT name, definition FROM retcon_objects"))


def _make(sql: Transaction, definition: Definition) -> None:
    for statement in definition.statements:
        sql.run(statement)
    _note(sql, definition.name, definition.text)


def _note(sql: Transaction, name: str, definition: str) -> None:
    sql.run(
        "INSERT INTO retcon_objects VALUES (:name, :definition)"
        " ON CONFLICT (name) DO UPDATE SET definition = :definition",
        name=name,
        definition=definition,
    )
