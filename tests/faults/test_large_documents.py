"""Documents at and past their limits, sent to a process with a cap on memory and processor time."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.conftest import DATABASES
from tests.support.client import ok, problem
from tests.support.documents import LIBRARY, TOO_LARGE, compact, ogres, send, tales
from tests.support.postgres import scratch_database
from tests.support.server import RETCON, Deployment, Server

CAPPED = ["sh", "-c", 'ulimit -d 700000 && ulimit -t 60 && exec "$@"', "sh", *RETCON]


@pytest.fixture(scope="module", params=DATABASES)
def server(request, postgres_url, tmp_path_factory):
    with scratch_database(postgres_url) as url:
        deployment = Deployment(tmp_path_factory.mktemp("capped"), url if request.param == "postgres" else None)
        with Server(deployment.environment(), command=CAPPED) as server:
            yield server
        assert '"level": "error"' not in server.log


@pytest.fixture
def gm(server):
    return server.campaign("custom", {"preset": "fifth"})


@pytest.mark.parametrize("name", TOO_LARGE)
def test_one_that_would_come_to_too_much_gets_a_short_refusal(server, gm, name):
    answer = send(server, gm, TOO_LARGE[name], TOO_LARGE[name].make())
    assert problem(answer)[0] == 422
    assert TOO_LARGE[name].refusal in answer.json()["detail"]
    assert len(answer.content) < 1000


def test_a_campaigns_files_are_taken_in_one_at_a_time(server, gm):
    sent = TOO_LARGE["JSON of empty records"]
    content = sent.make()
    with ThreadPoolExecutor(14) as senders:
        answers = list(senders.map(lambda _: send(server, gm, sent, content), range(14)))
    assert set(map(problem, answers)) == {(422, "invalid_import")}


def test_a_library_at_its_limit_is_imported_exported_and_imported_again(server, gm):
    assert len(ok(gm.request("POST", LIBRARY, content=tales(5000)))["added"]) == 5000
    assert len(ok(gm.request("POST", LIBRARY, content=ogres(300), params={"dry_run": True}))["items"]) == 300
    copy = server.admin.created("/v1/imports", content=gm.get("/export").content)
    assert copy.read(LIBRARY)["total"] == 5000


def test_an_answer_lists_only_so_many_notes_and_the_templates_keep_theirs(gm):
    templates = [
        {"name": f"Rat {n}", "character": {"pools": {"hp": 1}}, "notes": [*map(str, range(900))]} for n in range(50)
    ]
    notes = ok(gm.request("POST", LIBRARY, content=compact(templates)))["notes"]
    assert len(notes) < 50 * 900
    assert "too many to list" in notes[-1]["detail"]
    assert len(gm.read("/library/rat-49")["notes"]) == 900
