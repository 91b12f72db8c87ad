"""Turns: how one passes to the next, how they make rounds, and how an encounter ends."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

from retcon.domain.base.refusal import Needless, Refusal
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.campaign.stage import Turns
from retcon.domain.dice.roller import DiceRoller
from retcon.domain.engine.allowance import Allowance
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.event import Event
from retcon.domain.engine.play import GameSettings, GameSheet, Play
from retcon.domain.engine.ruleset import Ruleset
from retcon.domain.engine.turn_keeping import TURN_ROLLS, TurnDelay, TurnEnd, TurnJump
from retcon.domain.engine.turn_marker import Marker, marker_in
from retcon.domain.rulesets.common import rules
from retcon.domain.rulesets.common.events import ModeSet, RoundStarted
from retcon.domain.rulesets.common.rules import AnyPlay
from retcon.domain.rulesets.shared import initiative
from retcon.domain.rulesets.shared import turn_events as events
from retcon.domain.rulesets.shared.turn_commands import EncounterLeave


class TurnBased(Ruleset[GameSheet, GameSettings]):
    """A game with encounters. The first methods are the further moments at which it has a say."""

    common_rolls = TURN_ROLLS

    def initiative(self, play: Play[GameSheet, GameSettings], character: str, command: Any) -> int | None:
        """The highest goes first. None, for one who does not roll. A new round's roll has no command."""
        raise NotImplementedError

    def tiebreak(self, play: Play[GameSheet, GameSettings], character: str) -> int:
        """Asked only of those who tie. The highest goes first."""
        return 0

    def rolls_each_round(self, play: Play[GameSheet, GameSettings]) -> bool:
        return False

    def takes_turns(self, play: Play[GameSheet, GameSettings], character: str) -> bool:
        return self.can_act(play.campaign, character)

    def idle(self, campaign: Campaign) -> list[str]:
        play: AnyPlay = Play(campaign, self, DiceRoller(seed=""), ADMIN.sees, Allowance())
        return [each for each in turns_of(play).order if not self.takes_turns(play, each)]

    def turn_opening(self, campaign: Campaign, character: str) -> Sequence[Event]:
        roller = DiceRoller(seed="")
        play: AnyPlay = Play(campaign, self, roller, ADMIN.sees, Allowance())
        with suppress(Refusal):
            if self.takes_turns(play, character):
                self.turn_started(play, character)
            if not roller.rolls and not any(event.tally() for event in play.events):
                return play.events
        return ()

    def round_passed(self, play: Play[GameSheet, GameSettings]) -> None:
        """Whether by turns or by `next_round`."""

    def round_cut_short(self, play: Play[GameSheet, GameSettings]) -> None:
        """An encounter, a scene or a mode is beginning or ending."""

    def turn_started(self, play: Play[GameSheet, GameSettings], character: str) -> None: ...

    def turn_ending(self, play: Play[GameSheet, GameSettings], character: str) -> None: ...

    def turn_skipped(self, play: Play[GameSheet, GameSettings], character: str) -> None:
        """Its place in the order came, and it could not take the turn."""

    def encounter_over_for(self, play: Play[GameSheet, GameSettings], character: str) -> None: ...

    def encounter_ended(self, play: Play[GameSheet, GameSettings]) -> None: ...

    def scene_started(self, play: Play[GameSheet, GameSettings]) -> None:
        self.round_cut_short(play)

    def scene_ending(self, play: Play[GameSheet, GameSettings], revive: bool) -> None:
        if play.stage.turns:
            _close_encounter(play)
        else:
            self.round_cut_short(play)

    def mode_changing(self, play: Play[GameSheet, GameSettings]) -> None:
        check_no_encounter(play, "An encounter is counted in rounds")
        self.round_cut_short(play)

    def round_ending(self, play: Play[GameSheet, GameSettings]) -> None:
        check_no_encounter(play, "In an encounter a round ends with its last turn")
        self.round_passed(play)

    def character_leaving(self, play: Play[GameSheet, GameSettings], character: str) -> None:
        if play.stage.turns and character in play.stage.turns.order:
            _leave(play, character)


def game_of(play: AnyPlay) -> TurnBased[Any, Any]:
    return cast(TurnBased[Any, Any], play.ruleset)


def end_turn(play: AnyPlay, command: TurnEnd) -> None:
    if command.character:
        check_turn(play, command.character)
    if not (turns := turns_of(play)).order:
        raise Needless("no_participants", "Nobody has joined the encounter, so there is no turn to pass.")
    for character in turns.holders:
        _close_turn(play, character)
    _next_turn(play, turns.upcoming)


def delay_turn(play: AnyPlay, command: TurnDelay) -> None:
    if command.character:
        check_turn(play, command.character)
    turns = turns_of(play)
    upcoming = turns.upcoming
    if not (turns.holders and upcoming) or (command.after and command.after not in upcoming):
        raise Needless("nobody_to_wait_for", "A turn can wait only for someone who has yet to go in this round.")
    awaited = turns.group_of(command.after or upcoming[-1])
    place = 1 + max(place for place, character in enumerate(upcoming) if character in awaited)
    _delay(play, turns.holders)
    _next_turn(play, (*upcoming[:place], *turns.holders, *upcoming[place:]))


def go_to_turn(play: AnyPlay, command: TurnJump) -> None:
    turns = turns_of(play)
    group = group_in_encounter(play, command.character)
    if command.character in turns.holders:
        return
    if command.extra:
        _delay(play, turns.holders)
        upcoming = (each for each in turns.upcoming if each not in group or each not in turns.delayed)
        _next_turn(play, (*group, *turns.holders, *upcoming))
        return
    for character in turns.holders:
        _close_turn(play, character)
    from_there = turns.order[turns.order.index(group[0]) :]
    _next_turn(play, (*from_there, *(each for each in turns.delayed if each not in from_there)))


def _delay(play: AnyPlay, holders: Sequence[str]) -> None:
    for character in holders:
        play.emit(events.TurnDelayed(character=character))


def _close_turn(play: AnyPlay, character: str) -> None:
    game_of(play).turn_ending(play, character)
    play.emit(events.TurnEnded(character=character))


def _next_turn(play: AnyPlay, upcoming: tuple[str, ...]) -> None:
    """If nobody can act, one round passes and it is nobody's turn."""
    if offer_turn(play, upcoming):
        return
    _start_round(play)
    if not offer_turn(play, turns_of(play).order):
        set_upcoming(play, turns_of(play).order)


def _start_round(play: AnyPlay) -> None:
    game_of(play).round_passed(play)
    play.emit(RoundStarted(round=(rules.open_scene(play).round or 0) + 1))
    if game_of(play).rolls_each_round(play):
        groups = list(turns_of(play).grouped(turns_of(play).order))
        for group in groups:
            initiative.roll(play, group, None)
        play.emit(events.OrderChanged(order=initiative.ranked(play, groups)))


def offer_turn(play: AnyPlay, upcoming: tuple[str, ...]) -> bool:
    """Gives the turn to the first of these who can take it, and says whether any could."""
    passed = 0
    for group in turns_of(play).grouped(upcoming):
        passed += len(group)
        # The hidden come last, so that `current` is someone whom players see.
        for character in sorted(group, key=lambda each: play.sheet(each).hidden) if group[1:] else group:
            _begin_turn(play, character)
        if turns_of(play).current:
            set_upcoming(play, upcoming[passed:])
            return True
    return False


def _begin_turn(play: AnyPlay, character: str) -> None:
    game = game_of(play)
    is_able = game.takes_turns(play, character)
    if character in turns_of(play).delayed:
        if is_able:
            play.emit(events.TurnResumed(character=character))
        else:
            _close_turn(play, character)
    elif is_able:
        play.emit(events.TurnStarted(character=character))
        game.turn_started(play, character)
    else:
        game.turn_skipped(play, character)


def set_upcoming(play: AnyPlay, upcoming: tuple[str, ...]) -> None:
    """Says who has yet to go in this round. Nothing is recorded while that is simply the rest of the order."""
    turns = turns_of(play)
    if (waiting := None if upcoming == turns.rest_of_order else upcoming) != turns.waiting:
        play.emit(events.RoundOrderSet(waiting=waiting))


def leave_encounter(play: AnyPlay, command: EncounterLeave) -> None:
    group_in_encounter(play, command.character)
    _leave(play, command.character)


def _leave(play: AnyPlay, character: str) -> None:
    turns = turns_of(play)
    if character in turns.holders:
        _close_turn(play, character)
    play.emit(events.EncounterLeft(character=character))
    game_of(play).encounter_over_for(play, character)
    if not turns_of(play).order:
        end_encounter(play)
    elif turns.holders == (character,):
        _next_turn(play, tuple(each for each in turns.upcoming if each != character))


def end_encounter(play: AnyPlay, _: PlayCommand | None = None) -> None:
    _close_encounter(play)
    play.emit(ModeSet(mode="narrative"))


def _close_encounter(play: AnyPlay) -> None:
    order = turns_of(play).order
    play.emit(events.EncounterEnded())
    game_of(play).round_cut_short(play)
    for character in order:
        game_of(play).encounter_over_for(play, character)
    game_of(play).encounter_ended(play)


def party(play: AnyPlay) -> tuple[str, ...]:
    return tuple(sheet.id for sheet in play.sheets(lambda sheet: sheet.kind == "pc"))


def turns_of(play: AnyPlay) -> Turns:
    if not (turns := play.stage.turns):
        raise Needless("no_encounter", "No encounter is under way. Start one first.")
    return turns


def group_in_encounter(play: AnyPlay, character: str) -> tuple[str, ...]:
    if character not in (turns := turns_of(play)).order:
        raise Needless("not_in_encounter", f"{play.name(character)} is not in the encounter. They can join it first.")
    return turns.group_of(character)


def check_turn(play: AnyPlay, character: str) -> None:
    if character in turns_of(play).holders:
        return
    go_ahead_if_due(play, character)
    if character not in (turns := turns_of(play)).holders:
        shown = marker_in(play.campaign, game_of(play))
        holder = shown.holders[0] if shown and not play.sees(turns.holders[0]) else turns.current
        whose = play.name(holder) if holder else "someone else"
        remedy = "must wait for their own" if character in turns.order else "must join the encounter to have one"
        raise Refusal("not_your_turn", f"It is {whose}'s turn, and {play.name(character)} {remedy}.")


def go_ahead_if_shown(play: AnyPlay, character: str) -> None:
    """For what needs no turn. A player means the turn that they are shown, where the GM means a reaction."""
    if play.is_from_player:
        go_ahead_if_due(play, character)


def go_ahead_if_due(play: AnyPlay, character: str) -> None:
    """During a hidden character's turn, the one whose turn it seems to be may act: a refusal would give it away."""
    if (shown := marker_in(play.campaign, game_of(play))) and character in shown.holders:
        _go_ahead(play, shown)


def _go_ahead(play: AnyPlay, shown: Marker) -> None:
    """The hidden keep their turns for just afterwards, even if that is in the next round."""
    while shown.is_next_round and len(set(owed := _hidden_turns(play))) < len(owed):
        # Each keeps one turn, or those of a forgotten character would pile up.
        end_turn(play, TurnEnd(type="end_turn"))
    turns, first = turns_of(play), shown.holders[0]
    if not all(play.sheet(each).hidden for each in turns.holders) or not (
        shown.is_next_round or first in turns.upcoming
    ):
        return
    kept, queue = _hidden_turns(play) if shown.is_next_round else turns.holders, turns.upcoming
    _delay(play, turns.holders)
    if shown.is_next_round:
        if offer_turn(play, tuple(each for each in queue if each not in kept)):
            set_upcoming(play, (*kept, *turns_of(play).upcoming))
            return
        _start_round(play)
        queue = turns_of(play).order
    group, place = turns.group_of(first), queue.index(first)
    ahead = [each for each in queue[:place] if each not in group]
    kept += tuple(each for each in ahead if play.sheet(each).hidden)
    seen = (each for each in ahead if not play.sheet(each).hidden)
    _next_turn(play, (*seen, *group, *kept, *(each for each in queue[place:] if each not in group)))


def _hidden_turns(play: AnyPlay) -> tuple[str, ...]:
    """Those that are still to be taken in this round."""
    turns = turns_of(play)
    able = (each for each in turns.upcoming if play.sheet(each).hidden and game_of(play).takes_turns(play, each))
    return (*turns.holders, *able)


def check_no_encounter(play: AnyPlay, rule: str) -> None:
    if play.stage.turns:
        raise Refusal("encounter_in_progress", f"{rule}. Play on, or end the encounter first.")
