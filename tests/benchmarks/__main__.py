"""`make bench`: starts a Postgres of its own, with fsync on, and prints medians and ratios. All load is on loopback."""

import resource
import shutil
import sys
from argparse import ArgumentParser

from tests.benchmarks import age, crowding, interfaces, large_files, melee, releases, rivals, routes, sharding, webhooks
from tests.support.postgres import Cluster, server_binaries

USUAL = [
    *(rivals.throughput, rivals.mixes, rivals.folding),
    *(age.retcon, age.memory, age.age, melee.melee, crowding.interference, crowding.streams),
]
ON_REQUEST = [
    *(releases.commands, releases.games, releases.start, releases.storage),
    *(age.bulk, routes.routes, webhooks.webhooks, interfaces.interfaces, interfaces.library, sharding.citus),
    *(large_files.documents, large_files.backups),
]
SECTIONS = {section.__name__: section for section in (*USUAL, *ON_REQUEST)}

if __name__ == "__main__":
    parser = ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"{', '.join(SECTIONS)}. By default, the first {len(USUAL)}.")
    chosen = parser.parse_args().sections
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"no section {', '.join(unknown)}")
    if not (server_binaries() and shutil.which("wrk") and shutil.which("npm")):
        sys.exit("The benchmark needs the Postgres server, wrk and npm. On Debian: apt install postgresql wrk npm")
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    for section in [SECTIONS[name] for name in chosen] or USUAL:
        print(f"\n{section.__doc__}", flush=True)
        with Cluster() as cluster:
            section(cluster)
