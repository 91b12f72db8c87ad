"""What an entry seems to do to those whose turns only seem to have begun, as a hidden character's comes first."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, TypedDict

from retcon.domain.engine.turn_marker import foreseen, seeming
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.entry import Step


class Seeming(TypedDict):
    told: Sequence[Any]
    """The events that were foreseen before the entry."""
    foretold: Mapping[str, Sequence[Any]]
    """Those that are foreseen after it, by whose turn they open."""
    sheets: Mapping[str, Any]
    """The sheets that any of them change, as they then seem. None for one that seems not to change."""


def seeming_of(step: Step) -> Seeming | None:
    game = RULESETS[step.after.ruleset]
    told, foretold = list(chain(*foreseen(step.before, game).values())), foreseen(step.after, game)
    if not told and not foretold:
        return None
    before, after = seeming(step.before, game), seeming(step.after, game)
    touched = (character for event in chain(told, *foretold.values()) for character in event.touched())
    sheets = {
        each: None if after.get(each) == before.get(each) else game.shown(step.after, after[each]) for each in touched
    }
    return {"told": told, "foretold": foretold, "sheets": sheets}
