"""An outcome that the GM keeps: the same things happen, to the sheets as they now stand."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from pydantic import BaseModel, ValidationError

from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.campaign import Campaign, fold
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.campaign.sheet import Pool, Sheet
from retcon.domain.dice.roll import Roll
from retcon.domain.dice.roller import DiceRoller
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.event import Event
from retcon.domain.engine.play import Play
from retcon.domain.engine.prior_decision import PriorDecision
from retcon.domain.engine.ruleset import Settling, ruleset_of
from retcon.domain.rulesets.shared import pools
from retcon.domain.timeline.events import RulingCarriedOver
from retcon.domain.timeline.replay.script import Original


def can_stand_alone(original: Original) -> bool:
    """Who is present, whose turn it is and which scene is open can be changed only by the rules."""
    before, after = original.before, original.after
    same_stage = before.stage.but(board=None) == after.stage.but(board=None)
    return same_stage and before.settings is after.settings and len(before.cast) == len(after.cast)


class _Unsettled(Struct, frozen=True):
    """The last sheet whose pool moved, as it was before that in the old story and in the new."""

    was: Sheet
    now: Sheet
    aftermath: Settling | None
    """The game's own way to settle it, if the move now brings a fall that it did not, or the other way round."""


def repeat(play: Play[Any, Any], original: Original, command: PlayCommand) -> list[Roll]:
    """Emits the original's events, and returns those of its rolls that stand, each in its new place."""
    ruleset, then, places = ruleset_of(play), original.before, list[int | None]()
    unsettled: _Unsettled | None = None
    settled: dict[str, Sheet] = {}
    while (index := len(places)) < len(original.events) or unsettled:
        if unsettled and (found := _consequences(play, then, unsettled, original, index)):
            count, settle = found
            places += [None] * count
            then = fold(then, original.events[index : index + count])
            settle(play, unsettled.now)
            settled[unsettled.now.id], unsettled = play.sheet(unsettled.now.id), None
            continue
        if index == len(original.events):
            break
        event = original.events[index]
        places.append(len(play.events))
        was, now, then = then, play.campaign, event.evolve(then)
        if gone := [character for character in event.touched() if character not in now.cast]:
            raise Refusal("unknown_character", f"There is no character '{gone[0]}'.")
        if isinstance(event, pools.PoolEvent):
            following, who = original.events[index + 1 : index + 2], event.character
            play.emit(_shifted(event, was.cast[who], now.cast[who], following))
            if event.tally() or not unsettled:
                footing = [ruleset.is_down(each, who) for each in (was, then, now, play.campaign)]
                sheets, aftermath = (was.cast[who], now.cast[who]), None
                if footing[:2] != footing[2:]:
                    aftermath = ruleset.aftermath(_trial(play, original.before, original, 0), command, event)
                unsettled = _Unsettled(*sheets, aftermath) if sheets[0] != sheets[1] else None
            continue
        play.emit(event)
        for character in event.touched():
            sheet = _carried_over(was.cast[character], then.cast[character], now.cast[character])
            if sheet and sheet != play.sheet(character):
                play.emit(RulingCarriedOver(character=character, sheet=sheet))
    for character in dict.fromkeys(each for event in original.events for each in event.touched()):
        if play.sheet(character) != then.cast[character]:
            ruleset.settle(play, settled.get(character) or then.cast[character])
    places.append(len(play.events))
    moved = ((roll, places[min(roll.event, len(places) - 1)]) for roll in original.record.rolls)
    return [roll.but(event=place) for roll, place in moved if place is not None]


def _consequences(
    play: Play[Any, Any], then: Campaign, unsettled: _Unsettled, original: Original, index: int
) -> tuple[int, Settling] | None:
    """How many of the next events only followed from a pool's new level, as a fall does, and what made them.

    They are not the outcome.
    """
    following = list(original.events[index:])
    may_be_none = not (following and _tells_more_of_the_blow(following[0], unsettled.was.id, then))
    for settle in filter(None, (unsettled.aftermath, ruleset_of(play).settle)):
        settle(trial := _trial(play, then, original, index), unsettled.was)
        count = len(trial.events)
        if trial.events == following[:count] and (count or (may_be_none and settle is unsettled.aftermath)):
            return count, settle
    return None


def _tells_more_of_the_blow(event: Event, character: str, then: Campaign) -> bool:
    """As a buffer's part does, or a resistance."""
    is_aside = isinstance(event, pools.PoolEvent) and not event.tally()
    return event.touched() == (character,) and (is_aside or event.evolve(then) is then)


def _trial(play: Play[Any, Any], then: Campaign, original: Original, index: int) -> Play[Any, Any]:
    """The old story from one of its events on, with its dice."""
    rolls = [roll for roll in original.record.rolls if roll.event >= index]
    roller = DiceRoller(original.record.seed, recalled=rolls, asks=False)
    return Play(then, play.ruleset, roller, ADMIN.sees, play.allowance, PriorDecision(original.record, {}))


def _shifted(event: pools.PoolEvent, was: Sheet, now: Sheet, following: Sequence[Event]) -> Event:
    """By the same amount, from the present level."""
    try:
        pool = now.pool(event.to)
    except KeyError:
        raise Refusal("cannot_keep", f"{now.name} has no '{event.to}' for that outcome to change.") from None
    if pool == was.pool(event.to):
        return event
    # Damage states its whole amount, though a buffer takes its part in the next event.
    buffers = (it for it in following if isinstance(it, pools.PoolEvent) and it.character == event.character)
    absorbed = sum(it.applied for it in buffers if isinstance(event, pools.DamageTaken) and not it.tally())
    rises = event.after > event.before if event.applied else event.before > was.floor(event.to) and event.amount > 0
    was_cut_short = event.after in (was.floor(event.to), was.pool(event.to).max)
    amount = max(event.applied, event.amount - absorbed) if was_cut_short else event.applied
    shift = (pools.gained if rises else pools.lost)(now, event.to, amount)
    return event.but(**shift | {"amount": event.amount})


def _carried_over(was: Sheet, became: Sheet, now: Sheet) -> Sheet | None:
    """None if no sheet can be like that, and then the event's own values stand."""
    try:
        return became if was == now else now.model_validate_json(_merged(was, became, now).as_json())
    except ValidationError:
        return None


def _merged(was: Any, became: Any, now: Any) -> Any:
    """`now`, changed as `was` changed: a number by as much, and a list by the same items."""
    if was == became:
        return now
    if was == now or not type(was) is type(became) is type(now):
        return became
    if type(now) is int:
        moved = now + became - was
        return max(0, moved) if min(was, became, now) >= 0 else moved
    if isinstance(now, tuple):
        staying = [each for each in now if each in became or each not in was]
        return (*staying, *(each for each in became if each not in was and each not in staying))
    if isinstance(now, dict):
        staying = [name for name in now | became if name in became or name not in was]
        return {name: _merged(was.get(name), became.get(name), now.get(name, became.get(name))) for name in staying}
    if not isinstance(now, BaseModel):
        return became
    merged = now.model_copy(update=_merged(was.__dict__, became.__dict__, now.__dict__))
    return merged.but(current=min(merged.current, merged.max)) if isinstance(merged, Pool) else merged
