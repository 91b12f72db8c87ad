"""Replacing a token ends what it set up."""

from tests.contract.document import check
from tests.support.client import Client, hit, ok, pony, problem
from tests.support.receivers import LOOPBACK, caught_up, standing, tried
from tests.support.waiting import eventually


def renewal(by, seat_id, key="k"):
    return by.request("POST", f"/seats/{seat_id}/token", {"Idempotency-Key": key})


def names(items):
    return [each["name"] for each in items]


def test_a_new_token_ends_the_webhooks_and_gms_seats_that_the_old_one_made(server, gm, receivers):
    admin, (spy, honest) = Client(gm.http, server.admin.token, gm.id), (receivers(), receivers())
    helper, own_id = admin.seat("gm", name="Helper"), gm.read("/v1/me")["seat"]["id"]
    kept = honest.subscribe(helper, role="gm", name="Kept")
    sam, promoted = gm.seat("player", "Rosie"), helper.seat("viewer", name="Promoted")
    ok(gm.request("PATCH", f"/seats/{promoted.seat_id}", json={"role": "gm"}))
    second = gm.seat("gm", name="Back door").seat("gm", name="Second door")
    spy.subscribe(gm, role="gm", name="Direct")
    spy.subscribe(second, role="gm", name="Indirect")

    answer = ok(renewal(gm, own_id))
    check(answer, "RenewedSeat")
    assert names(answer["ended_webhooks"]) == ["Direct", "Indirect"]
    assert names(answer["ended_seats"]) == ["Promoted", "Back door", "Second door"]
    assert names(answer["invited"]) == ["Sam"]
    assert ok(renewal(gm, own_id)) == answer

    renewed = Client(gm.http, answer["token"], gm.id)
    fresh = honest.subscribe(renewed, name="Fresh")
    renewed.play(pony("Lurker", hidden=True))
    caught_up(renewed, kept, fresh)
    assert (spy.attempts, honest.numbers, names(renewed.read("/webhooks")["items"])) == ([], [3], ["Kept", "Fresh"])
    assert [each.get().status_code for each in (gm, second, promoted, sam, helper)] == [401, 401, 401, 200, 200]


def test_whoever_replaces_the_token_keeps_their_own_seat_and_webhooks(gm, receiver):
    helper = gm.seat("gm", name="Helper")
    webhook = receiver.subscribe(helper)
    answer = ok(renewal(helper, gm.read("/v1/me")["seat"]["id"]))
    assert (answer["ended_seats"], answer["ended_webhooks"]) == ([], [])
    helper.play(hit("Rosie"))
    caught_up(helper, webhook)


def test_the_holder_of_the_old_token_cannot_guess_their_way_to_the_new_one(gm):
    seat_id = gm.read("/v1/me")["seat"]["id"]
    ok(renewal(gm, seat_id, key="2"))
    assert {problem(renewal(gm, seat_id, key)) for key in "123"} == {(401, "unauthorized")}


def test_a_webhook_that_outlived_the_renewal_by_a_crash_sends_nothing(deployment, receiver):
    with deployment.serve(webhook_networks=LOOPBACK) as server:
        gm = server.campaign()
        webhook = receiver.subscribe(gm, role="gm")
        deployment.sql("CREATE TABLE before_the_crash AS SELECT * FROM webhooks")
        renewed = Client(gm.http, ok(renewal(gm, gm.read("/v1/me")["seat"]["id"]))["token"], gm.id)
        deployment.sql("DELETE FROM webhooks")
        deployment.sql("INSERT INTO webhooks SELECT * FROM before_the_crash")
        renewed.play(pony("Lurker", hidden=True))
        eventually(lambda: standing(renewed, webhook)["status"] == "stopped")
        assert "was replaced" in tried(renewed, webhook)["error"]
        assert receiver.attempts == []


def test_a_new_admin_key_stops_the_webhooks_that_the_old_one_made(deployment, receiver):
    with deployment.serve(webhook_networks=LOOPBACK, admin_key=(leaked := "a-key-that-has-got-out")) as server:
        gm = Client(server.http, leaked).created("/v1/campaigns", json={"name": "Fen", "ruleset": "rim"})
        webhook = receiver.subscribe(Client(server.http, leaked, gm.id), role="gm")
    with deployment.serve(webhook_networks=LOOPBACK) as server:
        (gm := gm.on(server)).play(pony("Lurker", hidden=True))
        eventually(lambda: standing(gm, webhook)["status"] == "stopped")
        assert receiver.attempts == []
