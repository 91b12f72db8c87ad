import json

import pytest

from retcon.domain.base.large_data import has_more_values
from retcon.domain.rulesets.registry import RULESETS
from tests.support.client import batch, hit, pony, problem
from tests.support.random_play import export_of, played


def load(server, content):
    return server.admin.request("POST", "/v1/imports", content=content)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_campaign_moves_between_the_databases_with_every_state_and_hash_intact(
    sqlite_server, postgres_server, ruleset
):
    here = sqlite_server.admin.created("/v1/imports", content=export_of(played(ruleset, seed=1, requests=80)))
    here.play({"type": "note", "note": 'Ünïcödé 🎲 \u2028 \\u0000 "quoted"\nand a new line'}, key="k")
    there = postgres_server.admin.created("/v1/imports", content=(export := here.get("/export").content))
    assert (there.get("/export").content, there.all()) == (export, here.all())
    for number in range(1, here.read()["version"] + 1):
        assert there.read(at=number) == here.read(at=number) | {"id": there.id}
    assert there.read("/verify") == here.read("/verify") | {"ok": True}
    assert here.token.partition(".")[2].encode() not in export


@pytest.fixture
def lines(gm):
    gm.play(pony("Rosié", max_fortitude=9999), *[batch([hit("rosie")] * 200)] * 2)
    return gm.get("/export").text.splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        lambda lines: "\ufeff" + "\r\n".join(lines) + "\r\n\r\n",
        lambda lines: "\n".join(json.dumps(json.loads(line)) for line in lines),
    ],
)
def test_an_export_saved_by_another_program_imports_the_same(server, lines, saved):
    assert load(server, saved(lines)).json()["hash"] == json.loads(lines[0])["hash"]


@pytest.mark.parametrize(
    ("spoil", "line", "saying"),
    [
        (lambda lines: lines[:-1], 403, "cut short"),
        (lambda lines: [*lines[:-1], lines[-1][:50]], 403, "cut short"),
        (lambda lines: [*lines[:399], lines[399].replace('"amount":1', '"amount":0'), *lines[400:]], 400, "hash"),
        (lambda lines: lines[:5] + lines[6:], 6, "stands in its place"),
        (lambda lines: [*lines, lines[-1]], 404, "promises only"),
        (lambda lines: [*lines[:3], "[]", *lines[3:]], 4, "not an entry"),
        (lambda lines: lines[1:], 1, "not the first line"),
        (lambda lines: [lines[0].replace('"version":', '"version":9'), *lines[1:]], 1, "newer Retcon"),
        (lambda lines: [], 1, "empty"),
    ],
)
def test_a_spoiled_import_names_the_line_and_leaves_nothing(server, lines, spoil, line, saying):
    def stored():
        return [server.deployment.sql(f"SELECT count(*) FROM {table}") for table in ("campaigns", "events", "journal")]

    before = stored()
    response = load(server, "\n".join(spoil(lines)))
    assert (problem(response), response.json()["line"]) == ((422, "invalid_import"), line)
    assert (saying in response.json()["detail"], stored()) == (True, before)


def test_an_entry_with_a_great_many_commas_in_its_text_is_not_taken_for_too_many_values():
    line = b'{"note":"%s","list":[%s]}' % (b',[{\\"' * 3000, b",".join([b"1"] * 2500))
    assert (has_more_values(line, 3000), has_more_values(line, 1000)) == (False, True)
