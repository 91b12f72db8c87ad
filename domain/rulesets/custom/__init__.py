"""A game of your own, defined as data in the campaign's settings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, cast

from retcon.domain.base import limits
from retcon.domain.base.kinds import defined_in
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.event import Event
from retcon.domain.engine.ruleset import Odds, Rules, Settling
from retcon.domain.rulesets.custom import (
    actions,
    aftermath,
    amendments,
    characters,
    commands,
    conditions,
    durations,
    odds,
    rests,
    rulings,
    standing,
    steps,
    totals,
    turn_checks,
)
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.formula import joined, rollable
from retcon.domain.rulesets.custom.scope import Scope
from retcon.domain.rulesets.custom.sheet import CustomBoard, CustomPlay, CustomSheet
from retcon.domain.rulesets.custom.templating import CustomTemplating
from retcon.domain.rulesets.shared import turn_order, turns


class Custom(turns.TurnBased[CustomSheet, Definition]):
    name = "custom"
    title = "Your own game"
    sheet = CustomSheet
    settings = Definition
    board = CustomBoard
    sample_files = ("sample.yaml", *(f"{name}.sample.yaml" for name in ("fifth", "degrees", "forged", "percentile")))
    words: ClassVar[Mapping[str, str]] = {"hp": "HP", "temp_hp": "Temp HP", "mp": "MP", "xp": "XP", "ac": "AC"}
    templating = CustomTemplating()
    events = defined_in(__name__, Event)
    rules: ClassVar[Rules] = {
        commands.AddCharacter: characters.add_character,
        commands.Act: actions.act,
        commands.Check: actions.make_check,
        commands.Damage: rulings.damage,
        commands.Heal: rulings.heal,
        commands.Spend: rulings.spend,
        commands.SetCondition: rulings.set_condition,
        commands.Gain: rulings.gain,
        commands.Write: rulings.write,
        commands.Rest: rests.rest,
        commands.Adjust: characters.adjust,
        commands.Discard: characters.discard,
        commands.StartEncounter: turn_order.start_encounter,
        commands.JoinEncounter: turn_order.join_encounter,
        commands.LeaveEncounter: turns.leave_encounter,
        commands.EndTurn: turns.end_turn,
        commands.DelayTurn: turns.delay_turn,
        commands.GoToTurn: turns.go_to_turn,
        commands.MoveInOrder: turn_order.move_in_order,
        commands.RollInitiative: turn_order.roll_initiative,
        commands.EndEncounter: turns.end_encounter,
    }
    odds: ClassVar[Odds] = {commands.Act: odds.of_action, commands.Check: odds.of_check}

    def initiative(self, play: CustomPlay, character: str, command: object) -> int | None:
        formula = play.settings.initiative
        if formula is None or standing.out_of_play(play, character):
            return None
        return _rolled(play, character, "initiative", formula)

    def tiebreak(self, play: CustomPlay, character: str) -> int:
        if standing.out_of_play(play, character):
            return -limits.NUMBER
        return _rolled(play, character, "tiebreak", play.settings.initiative_ties or "0")

    def rolls_each_round(self, play: CustomPlay) -> bool:
        return play.settings.initiative_each_round

    def shown(self, campaign: Campaign, sheet: CustomSheet) -> CustomSheet:
        return totals.with_totals(self, campaign, sheet)

    def shown_anew(self, before: Campaign, after: Campaign) -> Iterable[str]:
        return totals.following(before, after)

    def can_act(self, campaign: Campaign, character: str) -> bool:
        game, sheet = cast(Definition, campaign.settings), cast(CustomSheet, campaign.cast[character])
        return not standing.preventing(game, sheet, "actions")

    def is_down(self, campaign: Campaign, character: str) -> bool:
        game, sheet = cast(Definition, campaign.settings), cast(CustomSheet, campaign.cast[character])
        return conditions.is_down(game, sheet)

    def takes_turns(self, play: CustomPlay, character: str) -> bool:
        return standing.takes_turns(play.settings, durations.as_turn_starts(play.sheet(character)))

    def rolls_due(self, play: CustomPlay, character: str) -> Sequence[str]:
        return turn_checks.still_required(play, character, play.sheet(character).due)

    def settle(self, play: CustomPlay, before: CustomSheet) -> None:
        steps.settle(play, before)

    def aftermath(self, rehearsal: CustomPlay, command: PlayCommand, event: Event) -> Settling | None:
        return aftermath.of_blow(self.rules, rehearsal, command, event)

    def turn_started(self, play: CustomPlay, character: str) -> None:
        durations.start_turn(play, character)

    def turn_ending(self, play: CustomPlay, character: str) -> None:
        durations.end_turn(play, character)

    def turn_skipped(self, play: CustomPlay, character: str) -> None:
        """A lost turn still counts, and still has its saves."""
        durations.start_turn(play, character)
        durations.end_turn(play, character)

    def round_passed(self, play: CustomPlay) -> None:
        durations.pass_round(play)

    def encounter_over_for(self, play: CustomPlay, character: str) -> None:
        durations.end_encounter_for(play, character)

    def character_leaving(self, play: CustomPlay, character: str) -> None:
        super().character_leaving(play, character)
        durations.forget(play, character)

    def opening_board(self, settings: Definition) -> CustomBoard | None:
        return (
            CustomBoard(pools={name: rule.new() for name, rule in settings.table.items()}) if settings.table else None
        )

    def settings_changed(self, play: CustomPlay, before: Definition) -> None:
        amendments.amend(play, before)


def _rolled(play: CustomPlay, character: str, purpose: str, formula: str) -> int:
    scope = Scope.of(play, character)
    read = len(scope.work.read)
    boost = 0 if purpose in play.settings.stats else scope.boost(play.sheet(character), purpose)
    dice = scope.guarded(formula, lambda: rollable(joined(scope.value(formula), "+", boost)))
    return play.amount(purpose, dice, character, scope.owner(scope.work.read[read:], character))
