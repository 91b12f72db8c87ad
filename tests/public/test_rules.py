"""Rulesets from other packages: a real one is built, installed, and played over HTTP."""

import os
import re
import shutil
import sys

import pytest

from tests.support.programs import run
from tests.support.server import ROOT, Deployment, Server

PACKAGE = ROOT / "tests" / "plugins" / "duel"
CAST = [{"type": "duel.add_character", "name": "Aster"}, {"type": "duel.add_character", "name": "Bram", "kind": "npc"}]


def lunge(character, target, face):
    return {"type": "duel.lunge", "character": character, "target": target, "dice": {"lunge": [face]}}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duel")
    run(
        sys.executable, "-m", "pip", "install", "--target", folder / "site", shutil.copytree(PACKAGE, folder / "source")
    )
    return folder / "site"


def with_site(site, deployment):
    return deployment.environment() | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(site)])}


def altered(site, tmp_path, old, new, file="__init__.py"):
    source = shutil.copytree(site, tmp_path / "altered") / "retcon_duel" / file
    assert old in source.read_text()
    source.write_text(source.read_text().replace(old, new))
    return tmp_path / "altered"


def test_it_is_played_retconned_redacted_and_described(site, deployment):
    with Server(with_site(site, deployment), "--demo") as server:
        gm = server.campaign("duel")
        gm.play(*CAST)
        gm.seat("player", "aster").play(lunge("Aster", "Bram", 6))
        assert gm.seat("viewer").read("/characters/bram") == {
            "ruleset": "duel",
            "id": "bram",
            "name": "Bram",
            "kind": "npc",
            "hidden": False,
            "yielded": True,
        }
        gm.play({"type": "retcon", "edits": [{"amend": 4, "command": lunge("Aster", "Bram", 2)}]})
        assert gm.read("/characters/bram")["nerve"]["current"] == 4
        assert gm.read("/verify")["ok"]
        schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
        assert schemas["DuelLunge"]["examples"][0]["type"] == "duel.lunge"
        assert "Pistols at dawn" in [it["name"] for it in server.admin.all("/v1/campaigns")]


def test_a_campaign_waits_for_its_ruleset_and_harms_no_other(site, deployment):
    with Server(with_site(site, deployment)) as server:
        duel, spare, rim = server.campaign("duel"), server.campaign("duel"), server.campaign()
        duel.play(*CAST, lunge("Aster", "Bram", 6))
        exported, entries = duel.get("/export").content, duel.all("/entries")
    deployment.sql("DELETE FROM journal")  # As after an upgrade, so that the next start rebuilds.
    with deployment.serve() as server:
        for answer in (duel.on(server).get(""), server.admin.request("POST", "/v1/imports", content=exported)):
            assert (answer.status_code, answer.json()["code"]) == (409, "ruleset_not_installed")
            assert "'duel' is not installed" in answer.json()["detail"]
        assert server.admin.request("DELETE", f"/v1/campaigns/{spare.id}").status_code == 204
        rim.on(server).play({"type": "note", "note": "All is well."})
    verified = deployment.cli("verify")
    assert (verified.returncode, "is not installed" in verified.stdout, "ok " in verified.stdout) == (1, True, True)
    with Server(with_site(site, deployment)) as server:
        assert duel.on(server).all("/entries") == entries


def test_a_clash_is_named_and_the_other_games_keep_their_events(site, tmp_path):
    clashing = altered(site, tmp_path, '"DuelYielded"', '"Revived"')
    with Server(with_site(clashing, Deployment(tmp_path))) as server:
        answer = server.admin.request("POST", "/v1/campaigns", json={"name": "Dawn", "ruleset": "duel"})
        assert "the name of its event 'Revived' is taken; try 'DuelRevived'" in answer.json()["detail"]
        assert "'Revived' is taken" in server.log
        assert "fortitude" in server.http.get("/openapi.json").json()["components"]["schemas"]["Revived"]["properties"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from retcon import rules", "import missing", "No module named 'missing'"),
        ('"duel.lunge"', '"rim.damage"', "Lunge needs a `type` of its own"),
        ('ruleset: Literal["duel"] = "duel"', 'ruleset: Literal["rim"] = "rim"', "Duellist needs the field"),
        ("    events = (DuelYielded,)\n", "", "it must declare events"),
        ("yielded: bool = False", "yielded: rules.Play | None = None", "Unable to generate pydantic-core schema"),
        ("events = (DuelYielded,)", "events = ()", "must list DuelYielded in its `events`"),
    ],
)
def test_a_faulty_ruleset_says_why_and_harms_no_other(site, tmp_path, old, new, cause):
    script = f"""
import retcon
try:
    game = retcon.Game("duel")
    game.send({{"type": "batch", "commands": {[*CAST, lunge("Aster", "Bram", 6)]}}})
except retcon.Refusal as refusal:
    print(refusal)
print(retcon.Game("rim").send({{"type": "rim.add_character", "name": "Rosie"}}).entries[0].text)
"""
    printed = run(sys.executable, "-c", script, env=with_site(altered(site, tmp_path, old, new), Deployment(tmp_path)))
    assert cause in printed
    assert printed.endswith("Rosie joins the campaign.\n")


def test_the_manual_shows_this_very_package():
    page = (ROOT / "docs" / "rulesets.md").read_text("utf-8")
    shown = dict(re.findall(r"`([\w./]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL))
    files = [each for each in PACKAGE.rglob("*.*") if "__pycache__" not in each.parts]
    assert shown == {str(each.relative_to(PACKAGE)): each.read_text("utf-8") for each in files}
