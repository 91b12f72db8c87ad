"""Clients that play without pause and retry with their keys, and the audit of what they were told."""

import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle
from threading import Event

import httpx

from tests.support.client import UNDO, hit, ok, pony, problem
from tests.support.waiting import PATIENCE, eventually

IS_SOAK = os.environ.get("RETCON_SOAK") == "1"
ROUNDS = 4 if IS_SOAK else 1
"""How often a test repeats its fault."""
STRETCH = 500 if IS_SOAK else 60
"""The commands between one fault and the next."""
FORTITUDE = 1_000_000

_CLIENTS = 8


def table_on(server):
    """The GM of a new campaign, whose Rosie outlasts any load."""
    gm = server.campaign()
    gm.play(pony("Rosie", max_fortitude=FORTITUDE))
    return gm


def notes_in(entries):
    return [note for entry in entries if (note := entry["command"].get("note"))]


class Load:
    """Runs within `with`. Each client takes the servers in turn, and a test may replace one in `servers`."""

    def __init__(self, gms, servers):
        self.servers = list(servers)
        self.failures = []
        """`no answer`, or a problem's code, for each try that had to be repeated."""
        self.acknowledged = {gm.id: {} for gm in gms}
        self._gms = gms
        self._stopping = Event()

    def __enter__(self):
        self._began = time.monotonic()
        self._threads = ThreadPoolExecutor(_CLIENTS)
        self._clients = [self._threads.submit(self._play, number) for number in range(_CLIENTS)]
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._threads.shutdown()
        self._raise_any_failure()
        print(
            f"{self._count():,} commands in {time.monotonic() - self._began:.0f} s; retried: {Counter(self.failures)}"
        )

    def advance(self, commands=STRETCH):
        goal = self._count() + commands
        while (done := self._count()) < goal:
            eventually(lambda: self._raise_any_failure() or self._count() > done)

    def audit(self, server):
        """Each command was retried until acknowledged, so the log must hold just those, as they were answered."""
        eventually(lambda: server.http.get("/readyz").is_success)
        for gm in (gm.on(server) for gm in self._gms):
            entries, acknowledged = gm.all(limit=1000), self.acknowledged[gm.id]
            assert acknowledged
            assert sorted(notes_in(entries)) == sorted(acknowledged)
            assert set(acknowledged.values()) <= {entry["hash"] for entry in entries}
            hits = [it for it in entries if it["command"]["type"] == "rim.damage" and it["status"] == "live"]
            assert gm.sheet("rosie")["fortitude"]["current"] == FORTITUDE - len(hits)
            assert gm.read("/verify")["ok"]

    def _count(self):
        return sum(map(len, self.acknowledged.values()))

    def _raise_any_failure(self):
        for client in self._clients:
            if client.done():
                client.result()

    def _play(self, client):
        gm, places = self._gms[client % len(self._gms)], cycle(range(len(self.servers)))
        for number in count(1):
            if self._stopping.is_set():
                return
            key = f"{client}-{number}"
            command = (hit("rosie") if number % 5 else UNDO) | {"note": key}
            self.acknowledged[gm.id][key] = self._send(gm, command, key, places)["entries"][0]["hash"]

    def _send(self, gm, command, key, places):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                response = gm.on(self.servers[next(places)]).post(command, key=key)
            except httpx.TransportError:
                self.failures.append("no answer")
            else:
                if response.status_code != 503:
                    return ok(response)
                assert response.headers["retry-after"]
                self.failures.append(problem(response)[1])
            time.sleep(0.05)
        raise AssertionError(f"Command {key} was never acknowledged.")
