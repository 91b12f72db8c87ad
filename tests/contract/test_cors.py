"""Pages on other origins get in only when they are named."""

import pytest

from tests.support.server import Deployment

FRIEND = "https://table.example"


def preflight(server, origin):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,idempotency-key"}
    return server.http.options("/v1/campaigns", headers={"Origin": origin} | asked)


@pytest.fixture(scope="module")
def welcoming(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("cors")).serve(
        cors_origins="http://vtt.example, HTTPS://Table.example/"
    ) as server:
        yield server


def test_it_is_off_by_default(sqlite_server):
    answers = [preflight(sqlite_server, FRIEND), sqlite_server.admin.request("GET", "/v1/me", {"Origin": FRIEND})]
    assert not [name for answer in answers for name in answer.headers if name.startswith("access-control-")]


def test_a_named_origin_may_call_and_read_even_a_refusal(welcoming):
    assert preflight(welcoming, FRIEND).raise_for_status().headers["access-control-allow-origin"] == FRIEND
    refusal = welcoming.http.get("/v1/me", headers={"Origin": FRIEND})
    assert (refusal.status_code, refusal.headers["access-control-allow-origin"]) == (401, FRIEND)
    assert "ETag" in refusal.headers["access-control-expose-headers"]


def test_any_other_origin_may_not(welcoming):
    assert "access-control-allow-origin" not in preflight(welcoming, "https://stranger.example").headers
