"""Postgres goes away under load."""

from tests.faults.probes import connections, logged
from tests.support.client import problem
from tests.support.listeners import following
from tests.support.load import ROUNDS, Load, table_on
from tests.support.postgres import Cluster
from tests.support.server import Deployment
from tests.support.waiting import eventually


def test_postgres_restarts_under_load_and_streams_carry_on(cluster, tmp_path):
    deployment = Deployment(tmp_path, cluster.url)
    with deployment.serve_several(2) as servers:
        gms = [table_on(server) for server in servers]
        with following(gms[0], after=0) as here, following(gms[0].on(servers[1]), after=0) as there:
            with Load(gms, servers) as load:
                for mode in ("immediate", "fast") * ROUNDS:
                    load.advance()
                    earlier = len(load.failures)
                    cluster.stop(mode)
                    eventually(lambda since=earlier: "database_unavailable" in load.failures[since:])
                    assert problem(servers[0].http.get("/readyz")) == (503, "database_unavailable")
                    assert servers[0].http.get("/healthz").is_success
                    cluster.start()
                load.advance()
            load.audit(servers[0])
            last = gms[0].read()["version"]
            assert here.numbers_until(last) == there.numbers_until(last) == list(range(1, last + 1))
        eventually(lambda: connections(deployment, "query ~ 'LISTEN|pg_notify'") == 2)
        assert not [line for server in servers for line in logged(server, "error")]


def test_the_primary_is_killed_and_its_synchronous_standby_promoted(cluster, tmp_path):
    with Cluster(standby_of=cluster) as standby:
        primary = Deployment(tmp_path, cluster.url)
        cluster.run("psql", cluster.url, "-c", "ALTER SYSTEM SET synchronous_standby_names = '*'")
        primary.sql("SELECT pg_reload_conf()")
        eventually(lambda: primary.sql("SELECT sync_state FROM pg_stat_replication") == [("sync",)])

        # The standby comes first, so it must be passed over while it is one.
        both = f"postgresql://postgres@127.0.0.1:{standby.port},127.0.0.1:{cluster.port}/postgres"
        with primary.serve(database_url=both) as server:
            gms = [table_on(server) for _ in range(3)]
            with following(gms[0], after=0) as follower:
                with Load(gms, [server]) as load:
                    load.advance(ROUNDS * 200)
                    cluster.stop("immediate")
                    eventually(lambda: "database_unavailable" in load.failures)
                    standby.run("pg_ctl", "promote", "-w", "-D", standby.data)
                    load.advance()
                load.audit(server)
                last = gms[0].read()["version"]
                assert follower.numbers_until(last) == list(range(1, last + 1))
