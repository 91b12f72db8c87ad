"""The story that a retcon makes, one decision at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from pydantic import ValidationError

from retcon.domain.base.mentions import mentioned, rename_characters
from retcon.domain.base.refusal import Needless, Refusal
from retcon.domain.base.wording import listed
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.dice.roll import Roll
from retcon.domain.dice.roller import DiceRoller
from retcon.domain.engine.allowance import Allowance, OverAllowance
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.decide import Decision, DecisionContext, decide
from retcon.domain.engine.parsing import parse_recorded
from retcon.domain.engine.play import Play
from retcon.domain.engine.prior_decision import PriorDecision
from retcon.domain.engine.turn_keeping import TurnEnd, TurnKeeping, TurnYielding
from retcon.domain.engine.turn_marker import marker_in
from retcon.domain.rulesets.common.events import ChapterStarted
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.commands import Amend, Keep, Strike
from retcon.domain.timeline.entry_builder import derived_seed
from retcon.domain.timeline.events import Finding, MissedRolls
from retcon.domain.timeline.replay import rulings
from retcon.domain.timeline.replay.amendments import amended
from retcon.domain.timeline.replay.dice import TurnDice, sequel_to
from retcon.domain.timeline.replay.outcomes import differs
from retcon.domain.timeline.replay.reasons import Change, Reasons
from retcon.domain.timeline.replay.script import Original, Round, Script, command_types, round_of


class Redecided(Struct, frozen=True):
    """An entry of the new story."""

    decision: Decision
    seed: str
    place: Original
    """The entry that it replaces, or else follows."""
    replaces: bool
    recalled: Sequence[Roll] = ()
    """What had been rolled for it before."""
    turn_dice: Round | None = None
    """The round from whose dice it took its own."""
    kept: bool = False
    differs: bool = False

    def provenance(self) -> dict[str, Any]:
        """What its record says of where it came from."""
        original = self.place.record
        fields: dict[str, Any] = {"played_at": original.played_at or original.at}
        if not self.replaces:
            return fields
        return fields | {
            "actor": original.actor,
            "replaces": original.number,
            "origin": original.origin or original.number,
            "differs": self.differs,
            "kept": self.kept or None,
        }


class NewStory:
    """`consider` works out what becomes of an entry, and `accept` makes it so."""

    def __init__(self, script: Script, seed: str, allowance: Allowance) -> None:
        self.now = script.base
        self.entries: list[Redecided] = []
        self.conflicts: list[Finding] = []
        self.warnings: list[Finding] = []
        self.unneeded: list[Finding] = []
        self.ruleset = RULESETS[script.base.ruleset]
        self._originals = script.originals
        self._seed = seed
        self._allowance = allowance
        self._reasons = Reasons(self.ruleset, script.originals)
        self._bookkeeping = command_types(script.base, TurnKeeping)
        self._turn_dice = TurnDice()
        for original in script.originals:
            if original.record.rolls and (began_in := self._turn_dice_of(original)):
                self._turn_dice.add(began_in, original.events, original.record.rolls)

    def is_as_played(self, original: Original) -> bool:
        """Whether nothing differs for this entry, so that it need not be decided again."""
        return self.now is original.before and not original.edits.change

    def may_go_ahead(self) -> tuple[str, ...]:
        """Those who could begin their turn now, during a hidden character's."""
        shown = marker_in(self.now, self.ruleset)
        # With nobody left to take a turn, the marker rests on one of the fallen.
        return shown.holders if shown and set(shown.holders).isdisjoint(self.ruleset.idle(self.now)) else ()

    def consider(self, original: Original, in_turn: bool, now: Round | None) -> Redecided | Refusal | None:
        """None if it is struck, or the end of a turn that is not taken."""
        change, record = original.edits.change, original.record
        if isinstance(change, Strike):
            return None
        try:
            if isinstance(change, Amend):
                return self._decide_again(original, amended(record, change, self.now.cast), now, is_amended=True)
            command = parse_recorded(record.command)
            assert isinstance(command, PlayCommand)
            if self.is_as_played(original):
                return self._copy(original, command)
            if isinstance(command, TurnYielding):
                if not (in_turn and (turns := self.now.stage.turns)):
                    return None
                then = original.before.stage.turns
                # A group's turn is still to be ended if the member who was named has fallen.
                able = (*turns.holders, *self.may_go_ahead())
                if then and command.character in then.holders and command.character not in able:
                    command = command.but(character=None)
            command = self._with_those_present(command)
            if (change or record.kept) and rulings.can_stand_alone(original):
                return self._keep(original, command)
            return self._checked(self._decide_again(original, command, now), in_turn)
        except OverAllowance:
            raise
        except Refusal as refusal:
            if change:
                raise refused_edit(refusal, original) from None
            if refusal.code == "not_your_turn" and not in_turn:
                return self._lost_turn(original)
            return refusal

    def accept(self, original: Original, outcome: Redecided | Refusal | None) -> None:
        if isinstance(outcome, Refusal):
            findings = self.unneeded if isinstance(outcome, Needless) else self.conflicts
            findings.append(self._reasons.finding(original, self.now, outcome.code, outcome.detail))
        elif outcome:
            is_ruling = outcome.kept or isinstance(original.edits.change, Keep)
            if not is_ruling and self.now is not original.before:
                self.warnings += self._reasons.warnings(original, self.now, outcome.decision)
            self.add(outcome, is_edit=isinstance(original.edits.change, Amend))

    def consider_new(self, command: PlayCommand, after: Original, now: Round | None) -> Redecided:
        """A command that was not played. In an encounter, one that keeps order takes the dice of its round."""
        seed = derived_seed(self._seed, len(self.entries))
        if now and isinstance(command, TurnKeeping) and command.dice is None:
            decision = self._turn_dice.lend(now, partial(self._decide_with, command, seed, _bare(after.record)))
            return Redecided(decision, seed, after, replaces=False, turn_dice=now)
        return Redecided(self._decide(command, seed), seed, after, replaces=False)

    def add(self, entry: Redecided, is_edit: bool = False) -> None:
        decision, place, before = entry.decision, entry.place, self.now
        if entry.turn_dice and decision.rolls:
            entry = replace(entry, recalled=self._turn_dice.claim(entry.turn_dice, decision))
        if entry.replaces and differs(place, before, decision):
            entry = replace(entry, differs=True)
        is_action = is_edit and decision.command.needs_ability()
        if is_action and decision.acting and self._reasons.lost_ability(place, before, decision.acting):
            detail = f"The edit has {before.cast[decision.acting].name} act all the same."
            self.warnings.append(self._reasons.finding(place, before, "cannot_act", detail, [decision.acting]))
        if isinstance(decision.command, TurnEnd) and before is not place.before:
            self.warnings += self._missed_rolls(entry)
        self.now = decision.after
        self._reasons.new.add(Change(0, place.number, not entry.replaces, before, self.now), decision.events)
        self.entries.append(entry)

    def _missed_rolls(self, entry: Redecided) -> Iterator[Finding]:
        """Of a turn that is ending. What the table left out when it played is not the edit's doing."""
        now, place = self.now, entry.place
        if not now.stage.turns or (entry.replaces and isinstance(place.edits.change, Keep)):
            return
        for character in now.stage.turns.holders:
            due = self._rolls_due(now, character)
            left_out = self._rolls_due(place.before, character) if due and entry.replaces else ()
            if rolls := tuple(name for name in due if name not in left_out):
                missed = MissedRolls(character=character, round=round_of(now), rolls=rolls)
                turn = f"{now.cast[character].name}'s turn in round {missed.round}"
                detail = f"{turn} ends with no {listed(map(self.ruleset.word, rolls), 'or')}."
                yield self._reasons.finding(place, now, "roll_missed", detail, [character]).but(missed=missed)

    def _rolls_due(self, campaign: Campaign, character: str) -> Sequence[str]:
        play: Play[Any, Any] = Play(campaign, self.ruleset, DiceRoller(seed=""), ADMIN.sees, self._allowance)
        return self.ruleset.rolls_due(play, character) if character in campaign.cast else ()

    def rejoin(self, original: Original) -> None:
        """If the edits so far have changed nothing, later entries are as they were played."""
        if self.now == original.after:
            self.now = original.after

    def _copy(self, original: Original, command: PlayCommand) -> Redecided:
        record = original.record
        decision = Decision(
            command, record.named, record.acting, original.events, record.rolls, original.after, record.rules_version
        )
        self._allowance.spend_events(len(original.events))
        return Redecided(
            decision, record.seed, original, True, record.rolls, self._turn_dice_of(original), bool(record.kept)
        )

    def _keep(self, original: Original, command: PlayCommand) -> Redecided:
        record = original.record
        # Only triggers are rolled again, and theirs are the rolls with a cause.
        roller = DiceRoller(record.seed, recalled=[roll for roll in record.rolls if roll.cause], asks=False)
        play: Play[Any, Any] = Play(
            self.now, self.ruleset, roller, ADMIN.sees, self._allowance, PriorDecision(record, {})
        )
        rolls = sorted([*rulings.repeat(play, original, command), *roller.rolls], key=lambda roll: roll.event)
        decision = Decision(command, record.named, record.acting, play.events, rolls, play.campaign, play.rules_version)
        return Redecided(decision, record.seed, original, True, record.rolls, kept=True)

    def _decide_again(
        self, original: Original, command: PlayCommand, now: Round | None, is_amended: bool = False
    ) -> Redecided:
        record, brings_dice = original.record, is_amended and command.dice is not None
        numbers = {event.kind: event.number for event in original.events if isinstance(event, ChapterStarted)}
        if began_in := self._turn_dice_of(original):
            # The end of another's turn does not inherit the rolls of the character whom the original named.
            source = _bare(record) if isinstance(command, TurnYielding) else record
            began_in = now or began_in
            deciding = partial(self._decide_with, command, record.seed, source, numbers=numbers, asks=brings_dice)
            return Redecided(self._turn_dice.lend(began_in, deciding), record.seed, original, True, (), began_in)
        if brings_dice and (sequel := sequel_to(original, self._originals)):
            purposes = (roll.name.partition(":")[0] for roll in sequel.record.rolls)
            left_open = {purpose: "server" for purpose in purposes if purpose in command.rolls}
            command = command.but(dice=left_open | (command.dice or {}))
        recalled = record.rolls
        decision = self._decide(command, record.seed, PriorDecision(record, numbers, brings_dice, is_amended))
        if inherited := self._inherited_rolls(original, decision):
            recalled += inherited
            decision = self._decide_with(command, record.seed, record, recalled, numbers, brings_dice)
        return Redecided(decision, record.seed, original, True, recalled)

    def _inherited_rolls(self, original: Original, decision: Decision) -> tuple[Roll, ...]:
        """Those of a later command that is no longer needed, because this one now makes them."""
        new = {roll.name for roll in decision.rolls} - {roll.name for roll in original.record.rolls}
        if not new or not (sequel := sequel_to(original, self._originals)):
            return ()
        rolls = tuple(roll for roll in sequel.record.rolls if roll.name in new)
        if rolls and not sequel.edits.change:
            command = parse_recorded(sequel.record.command)
            assert isinstance(command, PlayCommand)
            context = DecisionContext(sequel.record.seed, prior=PriorDecision(sequel.record, {}))
            try:
                decide(self.ruleset, decision.after, command, context)
            except Refusal as refusal:
                return rolls if isinstance(refusal, Needless) else ()
        return rolls if isinstance(sequel.edits.change, Strike) else ()

    def _checked(self, entry: Redecided, in_turn: bool) -> Redecided:
        """The rules may let the GM name anyone as an attacker, and so do not ask whether they could have been."""
        original, command = entry.place, entry.decision.command
        if (
            (actor := command.acting())
            and command.needs_ability()
            and self._reasons.lost_ability(original, self.now, actor)
        ):
            raise Refusal("cannot_act", f"{self.now.cast[actor].name} cannot act.")
        if actor in original.holders and not in_turn and not original.edits.change:
            raise self._lost_turn(original)
        return entry

    def _lost_turn(self, original: Original) -> Refusal:
        name = original.before.cast[original.record.acting or original.holders[0]].name
        return Refusal("turn_lost", f"{name} has no turn in which to do this.")

    def _with_those_present(self, command: PlayCommand) -> PlayCommand:
        """A recorded command holds ids. Left to `decide`, one that is gone would be taken for another's name."""
        cast = self.now.cast
        if not (gone := [character for character in mentioned(command) if character not in cast]):
            return command
        is_bookkeeping = isinstance(command, TurnKeeping)
        if is_bookkeeping and getattr(command, "character", None) not in gone:
            with suppress(ValidationError):
                rest = rename_characters(command, lambda character: character if character in cast else None)
                return command.model_validate(rest.as_recorded())
        raise (Needless if is_bookkeeping else Refusal)("unknown_character", f"There is no character '{gone[0]}'.")

    def _turn_dice_of(self, original: Original) -> Round | None:
        """The round in which it began, if it did nothing but pass a turn or begin the first."""
        if original.record.command["type"] not in self._bookkeeping or not original.changes_turn:
            return None
        return Round(original.encounter, round_of(original.before if original.before.stage.turns else original.after))

    def _decide_with(
        self,
        command: PlayCommand,
        seed: str,
        source: EntryRecorded,
        rolls: Sequence[Roll],
        numbers: dict[Any, int] | None = None,
        asks: bool = False,
    ) -> Decision:
        return self._decide(command, seed, PriorDecision(replace(source, rolls=rolls), numbers or {}, asks))

    def _decide(self, command: PlayCommand, seed: str, prior: PriorDecision | None = None) -> Decision:
        return decide(self.ruleset, self.now, command, DecisionContext(seed, prior=prior, allowance=self._allowance))


def refused_edit(refusal: Refusal, at: Original) -> Refusal:
    if not isinstance(refusal, OverAllowance):
        refusal.detail = f"The edit at entry {at.number} is refused. {refusal.detail}"
    return refusal


def _bare(record: EntryRecorded) -> EntryRecorded:
    return replace(record, command={})
