"""This Retcon beside another that is installed. `RETCON_BENCH_BESIDE` is the path of the other's `retcon`."""

import os
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from typing import NamedTuple

from tests.benchmarks import mixes
from tests.benchmarks.age import long_retcon
from tests.benchmarks.tools import Stopwatch, compare, deployed, in_turns, load, show, tables
from tests.support.server import RETCON, ROOT, Deployment, Server

_ENTRIES = 20_000
_ROUNDS, _SECONDS = 3, 3
_SIZES = """SELECT relname, pg_total_relation_size(oid) FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace ORDER BY 2 DESC"""
_OURS, _THEIRS = "this release", "the other"


class _Release(NamedTuple):
    """With a database of its own."""

    command: list[str]
    deployment: Deployment

    @property
    def environment(self):
        """Each keeps its bytecode, as an installed program does, and neither finds the other's modules."""
        unwanted = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
        inherited = {name: value for name, value in self.deployment.environment().items() if name not in unwanted}
        return inherited | {"PYTHONPYCACHEPREFIX": str(self.deployment.folder / "bytecode")}

    def serve(self):
        return Server(self.environment, command=self.command)

    def seconds(self, *arguments):
        began = time.perf_counter()
        subprocess.run([*self.command, *arguments], env=self.environment, cwd=ROOT, check=True, capture_output=True)
        return time.perf_counter() - began


@contextmanager
def _releases(cluster):
    commands = {_OURS: RETCON}
    if other := os.environ.get("RETCON_BENCH_BESIDE"):
        commands[_THEIRS] = [other]
    with ExitStack() as stack:
        yield {name: _Release(command, stack.enter_context(deployed(cluster))) for name, command in commands.items()}


@contextmanager
def _servers(cluster):
    with _releases(cluster) as releases, ExitStack() as stack:
        yield {name: stack.enter_context(release.serve()) for name, release in releases.items()}


def _report(label, figures, unit, **target):
    for name, figure in figures.items():
        show(f"{label}: {name}", figure, unit)
    if _THEIRS in figures:
        compare("of the other's", figures[_OURS] / figures[_THEIRS], **target)


def _each_in_turns(rounds, measure, subjects):
    return in_turns(rounds, **{name: lambda it=it: measure(it) for name, it in subjects.items()})


def commands(cluster):
    """Commands, reads and a retcon, beside the other release"""
    with _servers(cluster) as servers:
        seated = {name: (server, tables(server, 64)) for name, server in servers.items()}

        def under_load(steps, connections=32):
            return lambda table: load(*table, steps, connections, _SECONDS)

        for table in seated.values():
            load(*table, mixes.HITS, 32, 1)
        rates = _each_in_turns(_ROUNDS, lambda it: under_load(mixes.HITS)(it).per_second, seated)
        _report("Commands, 32 connections", rates, "a second", at_least=1)
        times = _each_in_turns(_ROUNDS, lambda it: under_load(mixes.HITS, 1)(it).median_ms, seated)
        _report("Median latency on one connection", times, "ms", at_most=1)
        rates = _each_in_turns(_ROUNDS, lambda it: under_load(mixes.SHEET_PATHS)(it).per_second, seated)
        _report("Reading a current sheet", rates, "a second", at_least=1)
        retcons = {name: long_retcon(server) for name, server in servers.items()}
        _report("A retcon across 567 entries", in_turns(8, **retcons), "ms", at_most=1)


def games(cluster):
    """Each game's mix, beside the other release"""
    with _servers(cluster) as servers:
        for mix in mixes.MIXES:

            def rate(server, mix=mix):
                return load(server, tables(server, 64, mix), mixes.MIXES[mix], 32, _SECONDS, keys=True).per_second

            _report(f"A {mix} mix", _each_in_turns(_ROUNDS, rate, servers), "a second", at_least=1)


def start(cluster):
    """The whole run of a command-line tool on a campaign of nine entries, beside the other release"""
    for database, label in ((None, "SQLite"), (cluster, "Postgres")):
        with _releases(database) as releases:
            for release in releases.values():
                with release.serve() as server:
                    tables(server, 1)
            for tool in (["campaigns"], ["log", "Thistledown"], ["export", "Thistledown"]):
                times = _each_in_turns(7, lambda it, tool=tool: it.seconds(*tool) * 1000, releases)
                _report(f"retcon {tool[0]} on {label}", times, "ms", at_most=1)


def storage(cluster):
    """The disk, and the time to verify, rebuild and import, for an entry of a RISE fight, beside the other release"""
    with _releases(cluster) as releases:
        sizes = {name: _stored_fight(release) for name, release in releases.items()}
        _report("An entry on disk", {name: sum(it.values()) for name, it in sizes.items()}, "bytes", at_most=1)
        for table in islice(sizes[_OURS], 3):
            show(f"  {table}, in {_OURS}", sizes[_OURS][table], "bytes")
        starts = _each_in_turns(3, lambda it: it.seconds("campaigns"), releases)
        for tool in ("verify", "rebuild", "import"):
            rates = {
                name: _ENTRIES / (it.seconds(tool, _export(it) if tool == "import" else "Thistledown") - starts[name])
                for name, it in releases.items()
            }
            _report(f"retcon {tool}, less its start", rates, "entries a second", at_least=1)


def _export(release):
    return release.deployment.folder / "export.jsonl"


def _stored_fight(release):
    """Each table's bytes for an entry, largest first."""
    with release.serve() as server:
        [gm], watch = tables(server, 1, "rise"), Stopwatch(server)
        for step in islice(cycle(mixes.MIXES["rise"]), _ENTRIES - gm.read()["version"]):
            watch.play(gm, step)
        _export(release).write_bytes(gm.get("/export").content)
    return {table: size / _ENTRIES for table, size in release.deployment.sql(_SIZES)}
