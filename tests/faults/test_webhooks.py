"""Delivery through crashes, restores and other instances."""

import signal
from contextlib import ExitStack

from tests.faults.probes import logged
from tests.support.client import Client, hit, problem
from tests.support.host import mounted, running_host
from tests.support.load import table_on
from tests.support.pooler import pooled
from tests.support.receivers import LOOPBACK, Receiver, caught_up, standing
from tests.support.server import ADMIN_KEY, Deployment
from tests.support.waiting import eventually


def test_one_of_two_instances_delivers_through_a_pooler_and_the_other_takes_over_at_its_death(postgres):
    with pooled(postgres.url) as url, Receiver() as receiver, ExitStack() as stack:
        pooled_deployment = Deployment(postgres.folder, url, webhook_networks=LOOPBACK)
        servers = stack.enter_context(pooled_deployment.serve_several(2))
        gm = table_on(servers[0])
        webhook = receiver.subscribe(gm)
        for server in servers * 20:
            gm.on(server).play(hit("rosie"))
        caught_up(gm, webhook)
        assert receiver.numbers == list(range(3, 43))

        victim, survivor = servers
        receiver.is_awake.clear()
        survivor.process.send_signal(signal.SIGSTOP)
        gm.play(hit("rosie"), hit("rosie"))
        eventually(lambda: len(receiver.attempts) == 41)
        survivor.process.send_signal(signal.SIGCONT)
        lease = postgres.sql("SELECT due_at FROM webhooks")
        eventually(lambda: postgres.sql("SELECT due_at FROM webhooks") > lease)  # It is renewed.
        assert len(receiver.attempts) == 41
        victim.stop(signal.SIGKILL)
        receiver.is_awake.set()
        caught_up(gm.on(survivor), webhook)
        assert receiver.numbers[40:] == [43, 43, 44]
        assert len({each.headers["webhook-id"] for each in receiver.attempts}) == 42
        assert not logged(survivor, "error")


def test_what_waits_at_a_stop_goes_out_after_it_but_only_while_its_network_is_allowed(tmp_path):
    allowing = Deployment(tmp_path, webhook_networks=LOOPBACK)
    with Receiver() as receiver:
        with allowing.serve() as server:
            gm = table_on(server)
            webhook, receiver.status = receiver.subscribe(gm), 503
            gm.play(hit("rosie"), hit("rosie"))
            eventually(lambda: standing(gm, webhook)["last_error"])
        receiver.status = 200
        with Deployment(tmp_path).serve() as server:
            gm = gm.on(server)
            assert problem(gm.request("POST", "/webhooks", json={"url": receiver.url})) == (422, "invalid_request")
            eventually(lambda: "RETCON_WEBHOOK_NETWORKS" in standing(gm, webhook)["last_error"]["detail"])
        assert receiver.numbers == []
        with running_host(allowing) as http:
            caught_up(Client(mounted(http), ADMIN_KEY, gm.id), webhook)
        assert receiver.numbers == [3, 4]
