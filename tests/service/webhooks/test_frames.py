"""Webhooks in the `json` format, through the API."""

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.contract.document import check
from tests.support.client import REDO, UNDO, batch, hit, ok, pony, problem
from tests.support.receivers import SECRET_PATH, caught_up, standing, tried
from tests.support.waiting import eventually


def note(text, **more):
    return {"type": "note", "note": text, **more}


def test_frames_are_signed_and_are_what_that_roles_stream_gives(gm, receivers):
    everyone, secret = receivers(), receivers()
    viewers, gms = everyone.subscribe(gm), secret.subscribe(gm, role="GM")
    check(viewers, "CreatedWebhook")
    player, viewer = gm.seat("player", "Rosie"), gm.seat("viewer")
    gm.play(pony("Lurker", kind="npc", hidden=True), hit("Lurker"), note("A trap", secret=True), hit("Rosie"))
    player.play(note("I pocket it", secret=True))
    assert "attempt" in player.post(batch([{"type": "roll", "expression": "1d20"}, {"type": "next_round"}])).json()
    last = gm.play({"type": "retcon", "edits": [{"amend": 6, "command": hit("Rosie", amount=3)}]}, hit("Rosie"), UNDO)
    caught_up(gm, viewers, gms)

    with viewer.stream(after=2) as stream:
        streamed = list(stream.until(last["version"]))
    assert everyone.numbers == [frame["id"] for frame in streamed]
    assert [frame["characters"] for frame in everyone.frames] == [frame["characters"] for frame in streamed]
    assert secret.numbers == list(range(3, last["version"] + 1))
    for word in (b"Lurker", b"A trap", b"I pocket it", b"Attempted"):
        assert not any(word in each.body for each in everyone.attempts)
        assert any(word in each.body for each in secret.attempts)
    for each in everyone.accepted:
        data = Webhook(viewers["secret"]).verify(each.body, each.headers)["data"]
        assert (data.pop("campaign"), data.pop("webhook"), data.pop("number") > 2) == (gm.id, viewers["id"], True)
        check(data, "Frame")
        with pytest.raises(WebhookVerificationError):
            Webhook(gms["secret"]).verify(each.body, each.headers)


def test_a_filter_goes_by_the_events_that_are_shown(gm, receiver):
    webhook = receiver.subscribe(gm, events=["damage taken"])
    gm.play(pony("Lurker", hidden=True), hit("Lurker"), *[batch([note("Talk")] * 150)] * 2, hit("Rosie"))
    caught_up(gm, webhook)
    assert (webhook["events"], receiver.numbers) == (["DamageTaken"], [305])


def test_a_filter_hears_what_becomes_of_the_entries_that_it_was_sent(gm, receiver):
    webhook = receiver.subscribe(gm, events=["DamageTaken"])
    for command, is_sent in [
        (hit("Rosie"), True),
        (note("Talk"), False),
        (UNDO, False),
        (UNDO, True),
        (REDO, True),
        ({"type": "retcon", "edits": [{"strike": 3}]}, True),
        (UNDO, True),
        ({"type": "set_hidden", "character": "Rosie", "hidden": True}, False),
        (pony("Lurker", hidden=True), False),
        (hit("Lurker"), False),
        (UNDO, False),
        ({"type": "rewind", "to": 2}, True),
    ]:
        number = gm.play(command)["entries"][0]["number"]
        caught_up(gm, webhook)
        assert (number in receiver.numbers) == is_sent, (number, command)
    assert receiver.frames[1]["entry"]["events"][0]["statuses"] == [{"first": 3, "last": 3, "status": "undone"}]


def test_a_late_message_leaves_out_what_was_hidden_meanwhile(gm, receiver):
    webhook = receiver.subscribe(gm)
    receiver.is_awake.clear()
    gm.play(hit("Rosie"))
    eventually(lambda: receiver.attempts)
    hide = {"type": "set_hidden", "character": "Lurker", "hidden": True}
    gm.play(pony("Lurker"), hit("Rosie"), hide)
    receiver.is_awake.set()
    caught_up(gm, webhook)
    assert receiver.numbers == [3, 5]
    assert not any(b"lurker" in each.body.lower() for each in receiver.attempts)


def test_a_failing_receiver_gets_everything_in_order_once_it_recovers(gm, receiver, server):
    webhook, receiver.status, receiver.content = receiver.subscribe(gm), 500, SECRET_PATH.encode()
    gm.play(*[hit("Rosie")] * 3)
    eventually(lambda: len(receiver.attempts) > 1)
    failing = standing(gm, webhook)
    assert (failing["status"], failing["delivered"]) == ("failing", 2)
    assert failing["last_error"]["detail"] == "The receiver answered 500 Internal Server Error."
    receiver.status = 200
    caught_up(gm, webhook)
    assert (receiver.numbers, standing(gm, webhook)["status"]) == ([3, 4, 5], "ok")
    assert len({each.headers["webhook-id"] for each in receiver.attempts}) == 3
    check(listed := gm.read("/webhooks"), "WebhookList")
    assert not any(word in f"{listed}{server.log}" for word in (SECRET_PATH, webhook["secret"]))


def test_410_stops_it_and_a_test_that_arrives_starts_it_again(gm, receiver):
    webhook, receiver.status = receiver.subscribe(gm), 410
    gm.play(hit("Rosie"))
    eventually(lambda: standing(gm, webhook)["status"] == "stopped")
    gm.play(hit("Rosie"))
    receiver.status = 302
    assert tried(gm, webhook) == {"ok": False, "error": "The receiver answered 302 Found. Retcon follows no redirect."}
    assert "302" in standing(gm, webhook)["last_error"]["detail"]
    receiver.status = 200
    assert tried(gm, webhook) == {"ok": True, "error": None}
    caught_up(gm, webhook)
    trial = receiver.accepted[0]
    assert Webhook(webhook["secret"]).verify(trial.body, trial.headers)["type"] == "webhook.test"
    assert (receiver.numbers, len(receiver.attempts)) == ([3, 4], 5)


def test_a_receiver_that_hangs_holds_up_no_command_or_other_webhook_and_can_be_deleted(gm, receivers):
    slow, quick = receivers(), receivers()
    slow.is_awake.clear()
    hanging, other = slow.subscribe(gm), quick.subscribe(gm)
    gm.play(*[hit("Rosie")] * 5)
    caught_up(gm, other)
    eventually(lambda: slow.attempts)
    assert gm.request("DELETE", f"/webhooks/{hanging['id']}").status_code == 204
    slow.is_awake.set()
    gm.play(hit("Rosie"))
    caught_up(gm, other)
    assert (len(slow.attempts), len(quick.attempts)) == (1, 6)
    assert problem(gm.request("DELETE", f"/webhooks/{hanging['id']}")) == (404, "unknown_webhook")
    assert problem(gm.request("POST", f"/webhooks/{hanging['id']}/test")) == (409, "unknown_webhook")


def test_it_stops_with_the_seat_that_made_it(gm, receiver):
    webhook = receiver.subscribe(helper := gm.seat("gm"), role="gm")
    gm.request("DELETE", f"/seats/{helper.seat_id}")
    gm.play(note("Behind their back", secret=True))
    eventually(lambda: standing(gm, webhook)["status"] == "stopped")
    assert not receiver.attempts


def test_a_retried_creation_makes_one_webhook_and_revives_none(gm, receiver):
    def again(**more):
        return gm.request("POST", "/webhooks", {"Idempotency-Key": "k"}, json={"url": receiver.url} | more)

    webhook = receiver.subscribe(gm, key="k")
    assert ok(again(), 201) == webhook
    assert problem(again(role="gm")) == (422, "idempotency_key_reused")
    assert len(gm.read("/webhooks")["items"]) == 1
    gm.request("DELETE", f"/webhooks/{webhook['id']}")
    assert problem(again()) == (409, "unknown_webhook")
    assert gm.read("/webhooks")["items"] == []


def test_only_the_gm_has_them_and_no_copy_or_erased_campaign_does(gm, receiver, server):
    webhook, player = receiver.subscribe(gm), gm.seat()
    one = f"/webhooks/{webhook['id']}"
    for method, path in [("POST", "/webhooks"), ("GET", "/webhooks"), ("POST", f"{one}/test"), ("DELETE", one)]:
        assert problem(player.request(method, path, json={"url": receiver.url})) == (403, "forbidden")
    export = gm.get("/export").content
    assert SECRET_PATH.encode() not in export
    for copy in (gm.created("/forks", json={"name": "Fork"}), server.admin.created("/v1/imports", content=export)):
        assert copy.read("/webhooks")["items"] == []
        assert problem(copy.request("DELETE", one)) == (404, "unknown_webhook")
    rows = f"SELECT count(*) FROM webhooks WHERE campaign_id = '{gm.id}'"
    assert server.deployment.sql(rows) == [(1,)]
    server.admin.request("DELETE", gm.url(""))
    assert server.deployment.sql(rows) == [(0,)]


def test_bad_input_is_named_without_quoting_the_url(gm, receiver):
    urls = ["", SECRET_PATH, "http://", receiver.url.replace("http", "ftp"), f"{receiver.origin}0000{SECRET_PATH}"]
    urls += [f"{receiver.url}\n.", receiver.url + "x" * 2000, f"http://[::1{SECRET_PATH}", 7]
    bodies = [*({"url": url} for url in urls), {"events": ["Damaged"]}, {"role": "king"}, {"format": "slack"}]
    for body in bodies:
        response = gm.request("POST", "/webhooks", json={"url": receiver.url} | body)
        assert (problem(response), response.json()["errors"][0]["field"]) == ((422, "invalid_request"), *body)
        assert SECRET_PATH not in response.text
    for _ in range(20):
        receiver.subscribe(gm, url=f"  {receiver.url.replace('http', 'HTTP')}\r\n")
    assert problem(gm.request("POST", "/webhooks", json={"url": receiver.url})) == (409, "too_many_webhooks")
