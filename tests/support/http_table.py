"""The same evening at the table, through a real server."""

from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.dice.roll import Roll
from retcon.domain.rulesets.registry import RULESETS
from tests.support.table import EVENTS, Table


class HttpTable(Table):
    def __init__(self, server, ruleset, settings):
        super().__init__()
        self._gm = server.campaign(ruleset, settings)
        self._sheet = RULESETS[ruleset].sheet

    def sheet(self, character):
        return self._sheet.model_validate(self._gm.sheet(character)).as_kept()

    def _send(self, command, seat):
        sender = self._gm if seat is ADMIN else self._gm.seat(seat.role, *seat.characters)
        before = self._gm.read()["version"]
        response = sender.post(command)
        if response.status_code != 200:
            facts = response.json()
            raise Refusal(facts.pop("code"), facts.pop("detail"), **facts)
        entries = self._gm.all(after=before)
        events = [EVENTS[event["type"]].model_validate(event) for entry in entries for event in entry["events"]]
        rolls = [Roll.model_validate(roll) for entry in entries for roll in entry["rolls"]]
        return events, rolls, " ".join(entry["text"] for entry in entries)
