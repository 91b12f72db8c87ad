"""Through PgBouncer. In transaction mode, each transaction may get another server session."""

import signal
from contextlib import ExitStack

import psycopg

from tests.faults.probes import logged
from tests.support.client import hit, problem
from tests.support.listeners import following
from tests.support.load import ROUNDS, STRETCH, Load, table_on
from tests.support.pooler import SERVER_CONNECTIONS, pooled
from tests.support.server import Deployment
from tests.support.waiting import eventually

LEFT_BEHIND = """
    SELECT name FROM pg_settings WHERE source = 'session' AND name NOT IN ('application_name', 'client_encoding')
    UNION ALL SELECT name FROM pg_prepared_statements
    UNION ALL SELECT pg_listening_channels()
"""


def in_every_server_session(url, statement):
    with ExitStack() as stack:
        connections = [stack.enter_context(psycopg.connect(url)) for _ in range(SERVER_CONNECTIONS)]
        cursors = [connection.execute(statement) for connection in connections]
        return [row for cursor in cursors if cursor.description for row in cursor]


def test_two_instances_share_campaigns_while_one_is_killed_and_leave_nothing_in_any_session(postgres):
    with pooled(postgres.url) as url, ExitStack() as stack:
        deployment = Deployment(postgres.folder, url)
        victim, survivor = stack.enter_context(deployment.serve_several(2))
        gms = [table_on(survivor) for _ in range(3)]
        follower = stack.enter_context(following(gms[0], after=0))
        with Load(gms, [victim, survivor]) as load:
            load.advance(3 * STRETCH)
            assert not load.failures
            for _ in range(ROUNDS):
                load.servers[0].stop(signal.SIGKILL)
                load.servers[0] = stack.enter_context(deployment.serve())
                load.advance()
        load.audit(load.servers[0])
        last = gms[0].on(load.servers[0]).play({"type": "note", "note": "Only the poll tells of this."})["version"]
        assert follower.numbers_until(last) == list(range(1, last + 1))
        assert deployment.cli("rebuild").returncode == deployment.cli("export", gms[0].id).returncode == 0
        assert not logged(survivor, "error")
        assert in_every_server_session(url, LEFT_BEHIND) == []


def test_no_acknowledged_command_is_lost_in_a_crash_though_another_client_turned_synchronous_commit_off(
    cluster, tmp_path
):
    with pooled(cluster.url) as url, Deployment(tmp_path, url).serve() as server:
        in_every_server_session(url, "SET synchronous_commit = off")
        with Load([table_on(server) for _ in range(3)], [server]) as load:
            load.advance()
            cluster.stop("immediate")
            eventually(lambda: not server.http.get("/readyz").is_success)
            cluster.start()
            load.advance()
        load.audit(server)


def test_a_session_pooler_with_too_few_connections_fails_the_start_and_a_smaller_pool_serves_a_load(postgres):
    with pooled(postgres.url, "session") as url:
        refused = Deployment(postgres.folder, url).cli("serve", "--port", 0, timeout=60)
        assert refused.returncode == 1
        assert f"gave {SERVER_CONNECTIONS} of the 9 connections" in refused.stderr
        assert "RETCON_POOL_SIZE" in refused.stderr
        deployment = Deployment(postgres.folder, url, pool_size=SERVER_CONNECTIONS)
        with deployment.serve() as server:
            with Load([table_on(server) for _ in range(3)], [server]) as load:
                load.advance()
            assert not load.failures
            load.audit(server)
            shut_out = deployment.cli("campaigns", timeout=60)
            assert (shut_out.returncode, "pooler had no connection free" in shut_out.stderr) == (1, True)


def test_one_connection_is_enough_for_play_a_fork_a_check_and_an_erasure(postgres):
    with pooled(postgres.url, "session", 1) as url, Deployment(postgres.folder, url, pool_size=1).serve() as server:
        gm = table_on(server)
        gm.play(hit("rosie"), {"type": "undo"})
        assert gm.created(f"/v1/campaigns/{gm.id}/forks", json={"name": "Twin"}).read("/verify")["ok"]
        assert server.admin.request("DELETE", f"/v1/campaigns/{gm.id}").status_code == 204


def test_while_others_hold_all_of_a_poolers_connections_writes_are_refused_and_the_instance_is_not_ready(postgres):
    with pooled(postgres.url) as url, Deployment(postgres.folder, url).serve() as server:
        gm = table_on(server)
        with ExitStack() as stack:
            for _ in range(SERVER_CONNECTIONS):
                stack.enter_context(psycopg.connect(url)).execute("SELECT 1")
            assert problem(gm.post(hit("rosie"), key="once")) == (503, "database_unavailable")
            assert server.http.get("/readyz").status_code == 503
            assert "pooler had no connection free" in server.log
        eventually(lambda: server.http.get("/readyz").is_success)
        assert gm.post(hit("rosie"), key="once").json()["version"] == gm.read("/verify")["version"] == 3


def test_a_url_may_say_that_it_leads_to_a_pooler(cluster, tmp_path):
    for query in ("pgbouncer=true", "sslmode=disable&pgbouncer=true", "pgbouncer=true&sslmode=disable"):
        assert Deployment(tmp_path, f"{cluster.url}?{query}").cli("campaigns").returncode == 0


def test_a_parameter_that_postgres_does_not_know_is_named_and_the_password_is_not(tmp_path):
    url = "postgresql://me:hunter2@127.0.0.1:1/games?pgbouncer=true&connection_limit=1"
    refusal = Deployment(tmp_path, url).cli("campaigns").stderr
    assert "has 'connection_limit='" in refusal
    assert "hunter2" not in refusal
