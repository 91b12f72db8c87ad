"""Files at and past their limits, and backups."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.age import measured_cli
from tests.benchmarks.building import build
from tests.benchmarks.tools import LARGE, Stopwatch, deployed, megabytes, show
from tests.support.documents import LIBRARY, TOO_LARGE, Sent, ogres, send, tales

_WITHIN_THE_LIMITS = {
    "JSON of 19,000 monsters": Sent(LIBRARY, lambda: ogres(19_000)),
    "CSV of 5,000 long rows": Sent(LIBRARY, lambda: tales(5000)),
}


def documents(cluster):
    """One large document for each new server, while another campaign plays ten commands a second"""
    for name, sent in (TOO_LARGE | _WITHIN_THE_LIMITS).items():
        content = sent.make()
        with deployed(cluster) as deployment, deployment.serve() as server, ThreadPoolExecutor(1) as sender:
            gm, other, watch = server.campaign("custom", {"preset": "fifth"}), server.campaign(), Stopwatch(server)
            before, waits = megabytes(server.process.pid, "VmHWM"), []
            sending = sender.submit(send, server, gm, sent, content)
            while not (waits and sending.done()):
                waits.append(watch.play(other, {"type": "note", "note": "Rain."}))
                time.sleep(0.1)
            answer, memory = sending.result(), megabytes(server.process.pid, "VmHWM") - before
        assert answer.status_code == (422 if sent.refusal else 200), answer.text
        more = f"s, {memory:,.0f} MB more memory, {len(answer.content):,} bytes back, longest wait {max(waits):,.0f} ms"
        show(f"{name}, {len(content) / 1e6:.2f} MB", answer.elapsed.total_seconds(), more)


def backups(cluster):
    """`retcon backup` and `restore` of one campaign, from start to end"""
    for database, label in ((cluster, "Postgres"), (None, "SQLite")):
        for entries in (1000, LARGE):
            with deployed(database) as deployment:
                build(deployment, entries)
                for command in ("backup", "restore"):
                    seconds, memory = measured_cli(deployment, command, file := deployment.folder / "retcon.backup")
                    more = f"s, {memory:,.0f} MB of memory, a file of {file.stat().st_size / 1e6:,.1f} MB"
                    show(f"retcon {command} on {label}, {entries:,} entries", seconds, more)
