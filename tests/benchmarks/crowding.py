"""What other work does to a command's slowest answers."""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle

import httpx

from tests.benchmarks import mixes
from tests.benchmarks.building import build
from tests.benchmarks.tools import Stopwatch, compare, deployed, in_turns, p99, raw_request, show, tables
from tests.support.client import Client

HIT = mixes.hit("p0")
SECONDS = 4


def _long_work(kind, url, token, campaign, deployment):
    """In a process of its own, so that it does not slow the one that measures."""
    with httpx.Client(base_url=url, timeout=600, trust_env=False) as http:
        gm, until = Client(http, token, campaign), time.monotonic() + SECONDS
        while time.monotonic() < until:
            if kind == "rebuilt":
                assert deployment.cli("rebuild", campaign).returncode == 0
            elif kind == "retconned":
                edit = {"insert_after": 16_000, "command": HIT}
                gm.post({"type": "retcon", "edits": [edit]}).raise_for_status()
            else:
                gm.get({"exported": "/export", "verified": "/verify"}[kind]).raise_for_status()


def interference(cluster):
    """A command's p99 while a campaign of 20,000 entries is worked on"""
    spawning = multiprocessing.get_context("spawn")
    with deployed(cluster) as deployment, deployment.serve() as server, ProcessPoolExecutor(1, spawning) as other:
        watch, [gm], large = Stopwatch(server), tables(server, 1), build(deployment, 20_000)

        def during(*work):
            running, times = other.submit(*work), []
            while not running.done():
                times.append(watch.play(gm, HIT))
            running.result()
            return p99(times)

        times = in_turns(
            3,
            idle=lambda: during(time.sleep, SECONDS),
            **{
                kind: lambda kind=kind: during(_long_work, kind, server.url, large.token, large.id, deployment)
                for kind in ("exported", "verified", "rebuilt", "retconned")
            },
        )
    show("Idle", idle := times.pop("idle"), "ms")
    for kind, slowest in times.items():
        compare(f"while it is {kind}", slowest / idle, at_most=5)


class _Listener(asyncio.Protocol):
    def __init__(self, on_event):
        self._on_event = on_event

    def data_received(self, data):
        if b"\nid: " in data:
            self._on_event()


async def _deliveries(server, listeners, campaigns):
    """The time from sending each command to its last delivery."""
    loop, waiting, times = asyncio.get_running_loop(), 0, []

    def on_event():
        nonlocal waiting
        if not (waiting := waiting - 1):
            delivered.set_result(time.perf_counter())

    transports = []
    for seat in listeners:
        transports.append((await loop.create_connection(lambda: _Listener(on_event), "127.0.0.1", server.port))[0])
        transports[-1].write(raw_request(seat, "/stream"))
    for _ in range(300):
        if f"retcon_streams {len(listeners)}.0" in server.admin.get("/metrics").text:
            break
        await asyncio.sleep(0.1)
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    for gm, _ in zip(cycle(campaigns), range(2000)):
        waiting, delivered, request = (
            len(listeners) // len(campaigns),
            loop.create_future(),
            raw_request(gm, "/commands", HIT),
        )
        began = time.perf_counter()
        writer.write(request)
        times.append((await asyncio.wait_for(delivered, 10) - began) * 1000)
        await reader.readuntil(b'"version":')
    for transport in (*transports, writer):
        transport.close()
    return times


def streams(cluster):
    """1,000 streams over 100 campaigns: a GM, four players and five viewers in each"""
    with deployed(cluster) as deployment, deployment.serve() as server:
        watch, campaigns = Stopwatch(server), tables(server, 100)
        roles = ["gm", *["player"] * 4, *["viewer"] * 5]
        listeners = [gm.seat(role) for gm in campaigns for role in roles]
        times = in_turns(
            3,
            alone=lambda: time.sleep(1) or p99([watch.play(gm, HIT) for gm in campaigns * 20]),
            delivered=lambda: p99(asyncio.run(_deliveries(server, listeners, campaigns))),
        )
    show("A command's p99 without streams", times["alone"], "ms")
    show("p99 from sending a command to its last delivery", times["delivered"], "ms")
    compare("of the command's", times["delivered"] / times["alone"], at_most=5)
