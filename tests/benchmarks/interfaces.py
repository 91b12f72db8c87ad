"""The same work through each way in: bare HTTP, the client, the in-memory game and the command line."""

import os
import subprocess
import time
from statistics import median

import retcon
from tests.benchmarks import mixes
from tests.benchmarks.tools import Stopwatch, deployed, show
from tests.support.client import batch
from tests.support.server import RETCON, ROOT

NOTE = {"type": "note", "note": "The rain comes on."}
FIVE_IMPS = {"type": "custom.add_character", "from": "imp-7", "count": 5}


def milliseconds(work, times):
    def once():
        began = time.perf_counter()
        work()
        return (time.perf_counter() - began) * 1000

    return median(once() for _ in range(times))


def _run_remotely(server, gm, *arguments):
    environment = os.environ | {"RETCON_TOKEN": gm.token}
    subprocess.run(
        [*RETCON, *arguments, "--url", server.url], env=environment, cwd=ROOT, capture_output=True, check=True
    )


def interfaces(cluster):
    """A `fifth` attack and a read through each interface, with few and many characters"""
    with deployed(cluster) as deployment, deployment.serve() as server:
        for size in (6, 1000):
            print(f"  {size:,} characters")
            _measure(server, mixes.NAMES + [f"extra{index}" for index in range(size - 6)])


def _measure(server, names):
    gm, game = server.campaign("custom", mixes.SETTINGS["fifth"]), retcon.Game("custom", mixes.SETTINGS["fifth"])
    cast = mixes.cast("fifth", names)
    for start in range(0, len(cast), 200):
        gm.play(arrivals := batch(cast[start : start + 200]))
        game.send(arrivals)
    attack, watch = next(it for it in mixes.MIXES["fifth"] if it["type"] == "custom.act"), Stopwatch(server)
    with retcon.Client(server.url, gm.token) as client:
        tables = client.mirror()
        next(tables)
        for label, work, times in [
            ("A note, until the client's mirror has it", lambda: (watch.play(gm, NOTE), next(tables)), 50),
            ("An attack over bare HTTP", lambda: watch.play(gm, attack), 200),
            ("An attack by the client", lambda: client.send(attack), 200),
            ("An attack in memory", lambda: game.send(attack), 200),
            ("The table over bare HTTP", lambda: watch.time(gm, ""), 20),
            ("The table by the client", client.table, 20),
            ("retcon log --url", lambda: _run_remotely(server, gm, "log", gm.id), 3),
        ]:
            show(f"  {label}", milliseconds(work, times), "ms")
        tables.close()


def library(cluster):
    """A library of `fifth` templates, few and many, through each interface"""
    with deployed(cluster) as deployment, deployment.serve() as server:
        for size in (50, 5000):
            print(f"  {size:,} templates")
            file = deployment.folder / "monsters.csv"
            file.write_text("\n".join(["name,kind,hp,ac", *(f"Imp {index},npc,11,13" for index in range(size))]))
            _measure_library(server, file)


def _measure_library(server, file):
    gm, other = (server.campaign("custom", mixes.SETTINGS["fifth"]) for _ in range(2))
    game, watch = retcon.Game("custom", mixes.SETTINGS["fifth"]), Stopwatch(server)
    with retcon.Client(server.url, gm.token) as client:
        for label, work, times in [
            ("Importing a CSV, by the client", lambda: client.request("POST", "library", file.read_bytes()), 1),
            ("Importing it in memory", lambda: game.import_library(file.read_bytes()), 1),
            (
                "retcon library import --url",
                lambda: _run_remotely(server, other, "library", "import", other.id, file),
                1,
            ),
            ("A search", lambda: watch.time(gm, "/library?q=imp+49"), 20),
            ("Adding five from a template", lambda: watch.play(gm, FIVE_IMPS), 20),
            ("A note", lambda: watch.play(gm, NOTE), 200),
        ]:
            show(f"  {label}", milliseconds(work, times), "ms")
