"""Conditions, keys and addresses, as clients and proxies really send them."""

import json
from urllib.parse import urljoin

import pytest

from tests.support.client import hit, ok, pony, problem


@pytest.fixture
def server(sqlite_server):
    return sqlite_server


@pytest.mark.parametrize("tag", ["2", '"2"', 'W/"2"', '"2-gzip"', '"2--gzip"', '"2.1"', '"1", "a,b", W/"2-br"', "*"])
def test_if_match_takes_any_form_of_the_version(gm, tag):
    gm.play(pony("Rosie"))
    ok(gm.post(hit("Rosie"), if_match=tag))
    assert gm.post(hit("Rosie"), if_match=tag).status_code == (200 if tag == "*" else 412)


def test_a_list_may_come_on_several_lines(gm):
    headers = [("Authorization", f"Bearer {gm.token}"), ("If-Match", '"1"'), ("If-Match", '"9"')]
    ok(gm.http.post(gm.url("/commands"), headers=headers, json=pony("Rosie")))


@pytest.mark.parametrize("path", ["", "/characters/rosie"])
def test_if_none_match_takes_any_form_of_the_tag(gm, path):
    gm.play(pony("Rosie"))
    tags = {"*": 304, '"2"': 304, '"1", W/"2-gzip"': 304, '"12"': 200, '"2.1"': 200, "nonsense": 200}
    assert {tag: gm.request("GET", path, {"If-None-Match": tag}).status_code for tag in tags} == tags


def test_a_seat_whose_role_changes_is_sent_its_new_view(gm):
    gm.play(pony("Lurker", hidden=True))
    sam = gm.seat()
    tag = sam.get().headers["etag"]
    for role, seen in (("gm", 1), ("player", 0), ("gm", 1)):
        ok(gm.request("PATCH", f"/seats/{sam.seat_id}", json={"role": role}))
        response = sam.request("GET", headers={"If-None-Match": tag})
        assert len(ok(response)["characters"]) == seen
        tag = response.headers["etag"]
        assert sam.request("GET", headers={"If-None-Match": tag}).status_code == 304
    ok(sam.post(hit("Lurker"), if_match=tag))


def test_every_write_to_a_campaign_obeys_if_match(server, gm):
    gm.play(pony("Rosie"))
    seat, body = f"/seats/{gm.seat().seat_id}", {"name": "New"}
    writes = [("POST", "/seats", body | {"role": "viewer"}), ("POST", f"{seat}/token", None), ("PATCH", seat, body)]
    for method, path, sent in [*writes, ("DELETE", seat, None), ("PATCH", "", body), ("DELETE", "", None)]:
        stale, fresh = (
            server.admin.request(method, gm.url(path), {"If-Match": it}, json=sent) for it in ('"1"', '"2"')
        )
        assert problem(stale) == (412, "version_mismatch")
        assert fresh.is_success


def test_a_key_is_the_same_in_quotes(gm):
    gm.play(pony("Rosie"))
    assert gm.play(hit("Rosie"), key='k"1') == gm.play(hit("Rosie"), key=r'"k\"1"')


def test_a_contradicted_dry_run_is_not_played(gm):
    assert problem(gm.post(pony("Rosie"), dry_run=["true", "false"])) == (422, "invalid_request")


@pytest.mark.parametrize(("sent", "prefix"), [("/games/", "/games"), ("/a, /b", "/a/b"), ("//elsewhere", ""), ("", "")])
def test_location_has_the_proxys_prefix(server, sent, prefix):
    body = {"name": "Thistledown", "ruleset": "rim"}
    response = server.admin.request("POST", "/v1/campaigns", {"X-Forwarded-Prefix": sent}, json=body)
    assert response.headers["location"] == f"{prefix}/v1/campaigns/{response.json()['id']}"


@pytest.mark.parametrize(("asked", "meant"), [("/v1/campaigns/?limit=1", "/v1/campaigns?limit=1"), ("/docs/", "/docs")])
def test_a_redirect_holds_behind_any_proxy(server, asked, meant):
    public = "https://table.example/games"
    assert urljoin(public + asked, server.http.get(asked).headers["location"]) == public + meant


def test_no_character_of_a_note_ends_a_line(server, gm):
    note = "one\u2028two\u2029three\x85four"
    gm.play({"type": "note", "note": note})
    with gm.stream(after=1) as stream:
        assert stream.take(1)[0]["entry"]["command"]["note"] == note
    printed = server.deployment.cli("log", gm.id, "--json").stdout
    assert json.loads(printed.splitlines()[-1])["command"]["note"] == note


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/forks?at=4"),
        ("DELETE", "?dry_run=true"),
        ("PUT", "/library/imp?dry_run=true"),
        ("POST", "/seats?dry_run=true"),
        ("DELETE", "/webhooks/0123456789abcdef?dry_run=true"),
    ],
)
def test_a_write_does_not_pass_over_a_query_parameter(server, gm, method, path):
    answer = server.admin.request(method, gm.url(path), json={"name": "Imp"})
    assert (problem(answer), "takes no query parameter" in answer.text) == ((422, "invalid_request"), True)
    assert gm.read("/library")["total"] == 0
