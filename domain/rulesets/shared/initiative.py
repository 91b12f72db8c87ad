"""Initiative: totals, and the order that they give."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol, cast

from retcon.domain.engine.command import PlayCommand
from retcon.domain.rulesets.common.rules import AnyPlay
from retcon.domain.rulesets.shared import turn_events as events

Group = tuple[str, ...]
"""Those who share a place in the order, most often one character alone."""


class _Game(Protocol):
    def initiative(self, play: Any, character: str, command: Any) -> int | None: ...

    def tiebreak(self, play: Any, character: str) -> int: ...


def roll(play: AnyPlay, group: Group, command: PlayCommand | None) -> None:
    """The first of its members who has a roll to make rolls for all."""
    for roller in group:
        if (total := cast(_Game, play.ruleset).initiative(play, roller, command)) is not None:
            play.emit(events.InitiativeRolled(character=roller, total=total))
            give(play, tuple(each for each in group if each != roller), total)
            return


def give(play: AnyPlay, group: Group, total: int) -> None:
    for character in group:
        play.emit(events.InitiativeSet(character=character, total=total))


def placed(play: AnyPlay, newcomers: Sequence[Group], among: Sequence[Group] = ()) -> tuple[str, ...]:
    """The order with each newcomer ahead of the first that it beats. One with no total goes last."""
    totals, order = play.stage.turns.initiative if play.stage.turns else {}, list(among)

    @cache
    def tiebreak(character: str) -> int:
        return cast(_Game, play.ruleset).tiebreak(play, character)

    def beats(one: str, other: str) -> bool:
        return totals[one] > totals[other] or (totals[one] == totals[other] and tiebreak(one) > tiebreak(other))

    for group in newcomers:
        rivals = [place for place, other in enumerate(order) if other[0] in totals and group[0] in totals]
        beaten = (place for place in rivals if beats(group[0], order[place][0]))
        order.insert(next(beaten, rivals[-1] + 1 if rivals else len(order)), group)
    return tuple(character for group in order for character in group)


def ranked(play: AnyPlay, groups: Sequence[Group]) -> tuple[str, ...]:
    """The highest first. Ties that the game does not break keep the order listed."""
    totals = play.stage.turns.initiative if play.stage.turns else {}
    return placed(play, sorted(groups, key=lambda group: group[0] not in totals))
