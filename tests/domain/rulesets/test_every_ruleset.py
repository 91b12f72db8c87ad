"""What each game owes the rest of Retcon."""

from importlib.resources import files
from string import Formatter

import pytest
import yaml

from domain.command import Command
from domain.event import Event
from domain.model import kinds_of
from domain.rulesets.registry import RULESETS
from tests.support.table import MemoryTable


def test_the_samples_use_every_command_and_cause_every_event():
    commands, events = {"batch"}, set()
    for ruleset in RULESETS:
        sample = yaml.safe_load(files(f"domain.rulesets.{ruleset}").joinpath("sample.yaml").read_bytes())
        table = MemoryTable(ruleset, sample.get("settings"))
        table.given(*sample["play"], *sample["examples"])
        commands |= {step.record.command["type"] for step in table.memory.steps}
        events |= {event.type for step in table.memory.steps for event in step.events}
    assert (set(kinds_of(Command)) - commands, set(kinds_of(Event)) - events) == (set(), set())


def test_no_two_events_share_a_name():
    def named(base):
        for kind in base.__subclasses__():
            yield from [kind.model_fields["type"].default] if "type" in kind.__annotations__ else []
            yield from named(kind)

    assert sorted(named(Event)) == sorted(kinds_of(Event))


@pytest.mark.parametrize("event", kinds_of(Event).values())
def test_an_event_shown_in_part_has_a_sentence_made_of_that_part(event):
    fields, public = set(event.model_fields) - {"type"}, set(event.public or ())
    assert public <= fields
    assert {name for _, name, _, _ in Formatter().parse(event.glimpse) if name} <= public
    assert event.glimpse or event.public is None or public == fields
