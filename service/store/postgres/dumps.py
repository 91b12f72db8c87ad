"""Runs `pg_dump` and `pg_restore`. A dump is only ever read as rows, so nothing in one is run."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

from psycopg import pq
from psycopg.conninfo import make_conninfo

from retcon.service.store.errors import UnusableDatabase
from retcon.service.store.postgres.connecting import Server
from retcon.service.store.schema import Table

_COPY = re.compile(rb"COPY (.+)\.(\w+) \((.*)\) FROM stdin;\r?\n")
_ESCAPE = re.compile(rb"\\(.)")
_ESCAPED = {b"b": b"\b", b"f": b"\f", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"v": b"\v"}
_NOT_FOR_LIBPQ = ("autocommit", "prepare_threshold", "password")


class DumpedTable(NamedTuple):
    schema: str
    """Quoted, where it must be."""
    table: Table
    columns: list[str]
    rows: Iterator[list[Any]]


def write(server: Server, tables: Iterable[Table], target: Path) -> None:
    if server.pooler == "transaction":
        raise UnusableDatabase(
            f"{server.label} is a pooler in transaction mode, where pg_dump would leave its settings to other clients."
            " For this command, set RETCON_DATABASE_URL to Postgres itself, or to a pooler in session mode."
        )
    address = make_conninfo(**{name: it for name, it in server.options.items() if name not in _NOT_FOR_LIBPQ})
    # Any user of this machine can read a program's arguments.
    secrets = {"PGPASSWORD": server.options["password"]} if "password" in server.options else {}
    options = ["--format=custom", "--encoding=UTF8", "--no-owner", "--no-privileges", "--no-password"]
    chosen = [f"--table={server.schema}.{table.name}" for table in tables]
    with _running("pg_dump", [*options, *chosen, f"--file={target}", f"--dbname={address}"], secrets) as printed:
        printed.read()


def read(dump: Path, tables: Iterable[Table]) -> Iterator[DumpedTable]:
    """Each of these tables, in whichever schemas have it. The whole file is read, so that any damage shows."""
    wanted = {table.name: table for table in tables}
    with _running("pg_restore", ["--data-only", "--file=-", str(dump)], {}) as lines:
        for heading in filter(None, map(_COPY.fullmatch, lines)):
            schema, name, listed = (part.decode(errors="replace") for part in heading.groups())
            rows = takewhile(lambda line: line.rstrip() != b"\\.", lines)
            if table := wanted.get(name):
                columns = [column.strip('"') for column in listed.split(", ")]
                kinds = [table.columns.get(column) for column in columns]
                yield DumpedTable(schema, table, columns, (_values(row, kinds) for row in rows))
            for _ in rows:
                pass


def words_in_contents(dump: Path) -> set[str]:
    """Among them is the name of each of its tables."""
    with _running("pg_restore", ["--list", str(dump.resolve())], {}) as printed:
        return set(printed.read().decode(errors="replace").split())


def _values(line: bytes, kinds: list[str | None]) -> list[Any]:
    return [_value(field, kind) for field, kind in zip(line.rstrip(b"\r\n").split(b"\t"), kinds, strict=True)]


def _value(field: bytes, kind: str | None) -> Any:
    """From COPY's text format."""
    if field == b"\\N":
        return None
    plain = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), field)
    if kind == "bytea":
        return pq.Escaping().unescape_bytea(plain)
    return int(plain) if kind == "bigint" else plain.decode()


@contextmanager
def _running(name: str, arguments: list[str], variables: Mapping[str, str]) -> Iterator[IO[bytes]]:
    """What it prints. Raises `ChildProcessError` with its own words if it fails."""
    if not (program := shutil.which(name)):
        raise FileNotFoundError(f"{name} is not on the PATH. Install Postgres's client programs, as new as the server.")
    with TemporaryFile() as errors:
        environment = os.environ | variables
        with subprocess.Popen([program, *arguments], stdout=subprocess.PIPE, stderr=errors, env=environment) as process:
            assert process.stdout
            try:
                yield process.stdout
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            errors.seek(0)
            raise ChildProcessError(errors.read(1000).decode(errors="replace").strip() or f"{name} was stopped.")
