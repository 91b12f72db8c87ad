"""The stored timeline and its indexes, against plain models, after random play in every game."""

import json
from random import Random

import pytest

from retcon.domain.campaign.cast import in_order
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.past import point_at
from tests.support.random_play import export_of, played, random_request
from tests.support.table import as_data


def sheets_of(campaign):
    return [
        json.loads(RULESETS[campaign.ruleset].shown(campaign, sheet).as_json()) for sheet in in_order(campaign.cast)
    ]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_server_does_what_the_campaign_in_memory_does(server, ruleset):
    table, rng = played(ruleset, seed=7, requests=120), Random(7)
    gm = server.admin.created("/v1/imports", content=export_of(table))
    for _ in range(60):
        request = as_data(random_request(rng, table))
        if request["type"] not in ("undo", "redo", "rewind"):
            # The same dice on both sides: a strike reuses those in the log, and a note has none.
            entry = rng.randint(max(2, table.campaign.version - 20), table.campaign.version)
            strike = {"type": "retcon", "edits": [{"strike": entry}], "on_conflict": "drop"}
            request = rng.choice([strike, {"type": "note", "note": "Later."}])
        table.when(request)
        response = gm.post(request)
        assert response.json().get("code") == (table.refusal and table.refusal.code), request
        assert gm.read()["characters"] == sheets_of(table.campaign)
    for number in rng.sample(range(1, table.campaign.version), 25):
        then = table.memory.campaign_after(point_at(number, table.memory))
        assert gm.read(at=number)["characters"] == sheets_of(then)
    fork = gm.created("/forks", json={"name": "Fork", "at": table.campaign.version - 10})
    assert (gm.read("/verify")["ok"], fork.read("/verify")["ok"]) == (True, True)


def test_every_filter_and_page_agrees_with_filtering_the_whole_log(server):
    table = played("rim", seed=3, requests=700)
    gm, holder = server.admin.created("/v1/imports", content=export_of(table)), table.campaign.register.holder
    gm.seat("gm").play({"type": "note", "note": "Another seat."})
    gm.play({"type": "rewind", "to": 40}, {"type": "undo"})
    gm = gm.created("/forks", json={"name": "Longer than one step of a copy"})
    entries, rng = gm.all(limit=1000), Random(3)
    assert gm.read("/verify")["ok"]
    assert sum(entry["status"] == "replaced" for entry in entries) > 50
    matches = {
        "status": lambda entry, status: entry["status"] == status,
        "session": lambda entry, session: entry["session"] == session,
        "scene": lambda entry, scene: entry["scene"] == scene,
        "seat": lambda entry, seat: entry["actor"]["seat"] == seat,
        "event": lambda entry, kind: any(event["type"] == kind for event in entry["events"]),
        "character": lambda entry, who: (
            f'"{who}"' in json.dumps([entry["events"], entry["command"].get("edits") or entry["command"]])
        ),
        "joined": lambda entry, joined: holder(query["character"], entry["number"]).joined == joined,
        "after": lambda entry, number: entry["number"] > number,
        "before": lambda entry, number: entry["number"] < number,
    }
    for _ in range(80):
        like = rng.choice(entries)
        values = {
            **{name: like[name] for name in ("status", "session", "scene")},
            "seat": like["actor"]["seat"],
            "event": like["events"][0]["type"],
            "character": like["events"][0].get("character"),
            "after": rng.randrange(like["number"]),
            "before": like["number"] + rng.randint(1, 300),
        }
        query = {name: values[name] for name in rng.sample(sorted(values), rng.randint(1, 3)) if values[name]}
        if "character" in query:
            query |= {"event": values["event"], "joined": holder(query["character"], like["number"]).joined}
        order = rng.choice(["asc", "desc"])
        expected = [entry for entry in entries if all(matches[name](entry, value) for name, value in query.items())]
        assert gm.all(**query, order=order, limit=rng.choice([20, 300])) == expected[:: 1 if order == "asc" else -1], (
            query
        )


def test_since_and_until_include_their_own_moment(gm):
    times = [gm.play({"type": "note", "note": "Tick."})["entries"][0]["at"] for _ in range(4)]
    assert [entry["at"] for entry in gm.all(since=times[1], until=times[2])] == times[1:3]
