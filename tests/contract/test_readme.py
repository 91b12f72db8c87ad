"""The README and the page on time, run as printed."""

import json
import os
import re

from tests.contract.test_guides import blocks
from tests.support.client import problem
from tests.support.programs import run
from tests.support.server import ROOT, Deployment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_retcon_prints_what_its_comments_say(tmp_path):
    script = blocks((ROOT / "README.md").read_text("utf-8"), "sh")[1]
    with Deployment(tmp_path).serve("--demo") as server:
        token = next(line.split()[-1] for line in server.process.stdout if "GM token" in line)
        environment = os.environ | {"TOKEN": token, "no_proxy": "127.0.0.1"}
        printed = run("sh", "-c", script.replace("http://127.0.0.1:8000", server.url), env=environment)
    *answers, original = map(json.loads, printed.splitlines())
    texts = {str(entry["number"]): entry["text"] for answer in answers for entry in answer["entries"]}
    promised = dict(re.findall(r'# Entry (\d+): "(.*)"', script))
    assert (len(promised), promised) == (4, {number: texts[number] for number in promised})
    assert original["status"] == "replaced"


def test_the_worked_retcon(sqlite_server):
    play, edit = blocks((ROOT / "docs/time-and-audit.md").read_text("utf-8"), "json")
    gm, edit = sqlite_server.campaign(), json.loads(edit)
    gm.play(*map(json.loads, play.splitlines()))
    preview = gm.play(edit, dry_run=True)
    assert [conflict["entry"] for conflict in preview["conflicts"]] == [5]
    assert problem(gm.post(edit)) == (409, "retcon_conflict")
    gm.play(edit | {"on_conflict": "drop"}, if_match=preview["version"])
    assert (gm.sheet("rosie")["sidelined"], gm.sheet("flint")["valor"]["current"]) == (True, 3)


def test_every_link_between_pages_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)
