import csv
from html import escape

import pytest
from markdown_it import MarkdownIt

from tests.support.client import UNDO, hit, pony, problem

AWKWARD = "=1+1 <b>|[x](http://a.b)*;@SUM(A1)"


@pytest.fixture
def evening(gm):
    gm.play({"type": "start_session", "name": "Flood"}, pony("Rosie", heart=3), pony(AWKWARD, id="imp", kind="npc"))
    gm.play(
        {"type": "start_scene", "name": "Bridge"}, hit("rosie", amount="2d6", attacker="imp", dice={"harm": [6, 6]})
    )
    gm.play(hit("rosie", amount=99), UNDO | {"note": "Misheard."})
    spend = {"type": "rim.spend_valor", "character": "rosie", "shares": {"rosie": 2}, "dice": {"recovery": [1, 2]}}
    gm.seat("player", "rosie").play(spend)
    gm.play({"type": "rim.adjust", "character": "rosie", "field": "fortitude", "value": 3, "note": "-ouch"})
    gm.play({"type": "rim.rest", "amount": 0}, {"type": "start_session"}, hit("imp"))
    return gm


def test_why_am_i_at_3(evening):
    history = evening.all("/characters/Rosie/history", field="Fortitude", limit=2)
    assert [(it["before"], it["after"], it["cause"], it["actor"]["name"], it["status"]) for it in history] == [
        (None, 21, "rim.add_character", "GM", "live"),
        (21, 9, "rim.damage", "GM", "live"),
        (9, 0, "rim.damage", "GM", "undone"),
        (0, 9, "undo", "GM", "live"),
        (9, 12, "rim.spend_valor", "Sam", "live"),
        (12, 3, "rim.adjust", "GM", "live"),
    ]
    assert problem(evening.get("/characters/rosie/history", field="fortitud")) == (404, "unknown_field")


def test_a_player_can_tell_an_undo_from_play_in_a_history(evening):
    history = evening.seat("player", "rosie").all("/characters/rosie/history", field="fortitude")
    assert [it["cause"] for it in history[1:4]] == [None, "rim.damage", "undo"]


def test_a_character_who_left_keeps_a_history(evening):
    evening.play({"type": "remove_character", "character": "rosie"})
    assert evening.all("/characters/rosie/history", field="valor")[-1]["before"] == 3
    assert len(evening.all(character="rosie")) == 9


def test_the_session_report(evening):
    report = evening.read("/sessions/1/report")
    assert (report["name"], report["entries"]) == ("Flood", 8)
    assert {each["id"]: each["totals"] for each in report["characters"]} == {
        "imp": {"damage_dealt": 12},
        "rosie": {"damage_taken": 12, "healing_received": 3, "valor_spent": 2, "rests": 1},
    }
    luck = [(seat["name"], seat["total"], seat["expected"], seat["luck"]) for seat in report["seats"]]
    assert luck == [("GM", 12, 7, 2.07), ("Sam", 3, 7, -1.66)]
    assert [(scene["name"], scene["damage"]) for scene in report["scenes"]] == [("Bridge", 12)]
    assert [(it["before"], it["after"], it["note"]) for it in report["adjustments"]] == [(12, 3, "-ouch")]
    assert [(it["event"], it["actor"], it["note"]) for it in report["timeline"]] == [("Undone", "GM", "Misheard.")]
    assert [roll["faces"] for roll in report["physical_rolls"]] == [[6, 6], [1, 2]]
    assert [session["number"] for session in evening.all("/sessions")] == [1, 2]
    assert problem(evening.get("/sessions/3/report")) == (404, "unknown_session")


def test_a_players_report_credits_the_damage_that_they_saw_dealt(evening):
    totals = {each["id"]: each["totals"] for each in evening.seat("viewer").read("/sessions/1/report")["characters"]}
    assert totals["imp"] == {"damage_dealt": 12}


def test_users_text_stays_text_in_a_spreadsheet(evening):
    text = evening.request("GET", "/sessions/1/report", {"Accept": "text/csv"}).content.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["name"] for row in rows if row["id"] == "imp"] == ["'=1+1 <b>|[x](http://a.b)*;'@SUM(A1)"]
    assert [row["note"] for row in rows if row["section"] == "adjustments"] == ["'-ouch"]
    assert [row["luck"] for row in rows if row["section"] == "seats"] == ["2.07", "-1.66"]


def test_users_text_stays_text_in_markdown(evening):
    html = MarkdownIt("commonmark").enable("table").render(evening.get("/sessions/1/report", format="Markdown").text)
    assert f"<td>{escape(AWKWARD)}</td>" in html


def test_the_winner_of_a_roll_off_is_credited_with_its_damage(server):
    gm, sheet = (
        server.campaign("tracks"),
        {"type": "tracks.add_character", "body": 6, "mind": 6, "spirit": 6, "rank": 0},
    )
    roll_off = {"type": "tracks.roll_off", "character": "mara", "against": "wren", "attribute": "body", "amount": 2}
    dice = {"roll_off:mara": [1, 1], "roll_off:wren": [5, 5], "resist": [5, 5]}
    gm.play({"type": "start_session"}, sheet | {"name": "Mara"}, sheet | {"name": "Wren"}, roll_off | {"dice": dice})
    totals = {each["id"]: each["totals"] for each in gm.read("/sessions/1/report")["characters"]}
    assert totals == {"mara": {"damage_taken": 2}, "wren": {"damage_dealt": 2}}


def test_a_nested_value_can_be_followed_and_adjusted_before_it_is_first_set(server):
    gm, field = server.campaign("rise"), "rests.long_ended"
    gm.play({"type": "rise.add_character", "name": "Mara", "hp": 9, "mp": 9, "speed": 5})
    assert gm.all("/characters/mara/history", field=field) == []
    gm.play({"type": "rise.adjust", "character": "mara", "field": field, "value": 600, "note": "She slept."})
    assert [(it["before"], it["after"]) for it in gm.all("/characters/mara/history", field=field)] == [(None, 600)]


def test_a_report_lists_the_retcons_that_changed_its_session_from_outside(gm):
    gm.play(pony("Rosie"), {"type": "start_session"}, hit("rosie", amount=9), {"type": "end_session"})
    gm.play({"type": "note", "note": "Between."}, {"type": "start_session"})
    later = gm.play({"type": "retcon", "edits": [{"strike": 4}]})["entries"][0]["number"]
    gm.play({"type": "end_session"})
    between = gm.play({"type": "retcon", "edits": [{"amend": 2, "command": pony("Rosie", heart=2)}]})["entries"][0]
    assert between["session"] is None
    assert [move["entry"] for move in gm.read("/sessions/1/report")["timeline"]] == [later, between["number"]]


def test_a_scenes_row_counts_this_sessions_rounds_and_keeps_its_name(gm):
    calm, fight = ({"type": "set_mode", "mode": mode} for mode in ("narrative", "cinematic"))
    next_round = {"type": "next_round"}
    gm.play({"type": "start_session"}, {"type": "start_scene", "name": "Bridge"})
    gm.play(fight, next_round, next_round, calm, fight, next_round, {"type": "start_session"}, next_round)
    rows = [gm.read(f"/sessions/{number}/report")["scenes"][0] for number in (1, 2)]
    assert [(row["name"], row["rounds"]) for row in rows] == [("Bridge", 5), ("Bridge", 2)]


def test_an_insertion_does_not_move_the_end_of_a_past_session(gm):
    last = gm.play({"type": "start_session"}, pony("Rosie"))["entries"][0]
    gm.play({"type": "retcon", "edits": [{"insert_after": last["number"], "command": hit("rosie")}]})
    assert gm.read("/sessions/1/report")["ended"] == last["at"]
