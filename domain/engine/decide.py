"""From a command to its events: names resolved, the sender's rights checked, the rule applied."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from retcon.domain.base.mentions import NamedTwice, check_named_once, rename_characters
from retcon.domain.base.refusal import Forbidden, Malformed, Refusal
from retcon.domain.base.wording import listed
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import ADMIN, Seat
from retcon.domain.dice.given import purpose_and_character
from retcon.domain.dice.held import Die, HeldDice
from retcon.domain.dice.odds.questions import Question
from retcon.domain.dice.roll import Roll
from retcon.domain.dice.roller import DiceRoller, Given
from retcon.domain.engine.allowance import Allowance
from retcon.domain.engine.attempts import AttemptResumed
from retcon.domain.engine.claims import as_permitted
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.event import Event, NothingChanged
from retcon.domain.engine.play import Play
from retcon.domain.engine.prior_decision import PriorDecision
from retcon.domain.engine.ruleset import Ruleset


class Decision(Struct, frozen=True):
    command: PlayCommand
    """With names resolved to ids."""
    named: Sequence[str]
    """The characters in it, those in the names of its dice included."""
    acting: str | None
    events: Sequence[Event]
    rolls: Sequence[Roll]
    after: Campaign
    rules_version: int


class Progress(Struct):
    """How far a command has got. It is filled in on the way, and so outlasts a refusal."""

    before: Campaign
    command: PlayCommand
    named: Sequence[str] = ()
    holder: str = ""
    """Whose held faces it may carry on with."""
    dice: HeldDice | None = None
    roller: DiceRoller | None = None
    play: Play[Any, Any] | None = None

    @property
    def session(self) -> int | None:
        return session.number if (session := self.before.stage.session) else None

    @property
    def events(self) -> Sequence[Event]:
        return self.play.events if self.play else ()

    @property
    def rolls(self) -> Sequence[Roll]:
        return self.roller.rolls if self.roller else ()

    @property
    def unfinished(self) -> tuple[int, ...]:
        return self.roller.unfinished if self.roller else ()

    @property
    def fresh(self) -> Sequence[Die]:
        return self.dice.fresh if self.dice else ()

    def decision(self) -> Decision:
        play = self.play
        assert play
        acting = play.acting or self.command.acting()
        return Decision(self.command, self.named, acting, play.events, self.rolls, play.campaign, play.rules_version)


class DecisionContext(Struct, frozen=True):
    """Who sends a command, and where its dice come from."""

    seed: str
    seat: Seat = ADMIN
    prior: PriorDecision | None = None
    """In a retcon."""
    dry_run: bool = False
    allowance: Allowance | None = None
    """What is left of the request's. Without one, the command is a request by itself."""
    progress: Progress | None = None
    """Given for a command that is being sent now. Only such a one carries on with held faces."""


def decide(ruleset: Ruleset[Any, Any], campaign: Campaign, command: PlayCommand, context: DecisionContext) -> Decision:
    seat, prior, dry_run = context.seat, context.prior, context.dry_run
    progress = context.progress or Progress(campaign, command)
    rule, purposes = _rule_for(command, ruleset)
    command, named = _resolved(command, campaign, seat)
    if seat.role != "gm":
        command = as_permitted(command, seat, campaign, ruleset)
    if dry_run:
        _check_may_preview(seat, [*named, *command.rivals(campaign)], campaign)
    command = command.completed(campaign)
    progress.command, progress.named = command, named
    if context.progress and not dry_run and (seat.role != "gm" or campaign.attempts.holds):
        progress.holder = command.acting() or f"seat {seat.id}"
        progress.dice = HeldDice(campaign.attempts.held_by(progress.holder, progress.session), seat.role != "gm")

    asks = prior is None or prior.brings_dice
    dice = prior.dice_for(command) if prior and command.dice is None else command.dice
    purposes += campaign.settings.roll_purposes() if dice is not None else ()
    given = None if dice is None else _named_rolls(dice, purposes, campaign, seat, asks)
    if given is not None:
        progress.command = command.but(dice=given)
        named += [name.partition(":")[2] for name in given if ":" in name]
    giver = seat if asks or not prior else seat.but(role=prior.original.actor.role)
    recalled = prior.rolls_for(command) if prior else ()
    roller = DiceRoller(
        context.seed, given, recalled, asks, lambda who: giver.knows(campaign.cast.get(who)), progress.dice
    )
    play: Play[Any, Any] = Play(campaign, ruleset, roller, seat.sees, context.allowance or Allowance(), prior)
    play.is_from_player = (prior.original.actor.role if prior else seat.role) == "player"
    progress.roller, progress.play = roller, play
    rule(play, command)
    roller.check_no_face_is_left()
    if not ruleset.emits.issuperset(map(type, play.events)):
        undeclared = listed({type(event).__name__ for event in play.events if type(event) not in ruleset.emits})
        raise Refusal("undeclared_event", f"The ruleset {ruleset.name} must list {undeclared} in its `events`.")
    if not play.events:
        play.emit(NothingChanged())
    if progress.dice and (hold := progress.dice.resumed):
        play.emit(AttemptResumed(attempt=hold.attempt, index=hold.index))
    return progress.decision()


def questions(ruleset: Ruleset[Any, Any], campaign: Campaign, command: PlayCommand) -> Sequence[Question]:
    """The odds worth knowing before a resolved command is sent."""
    ask = ruleset.odds.get(type(command))
    return ask(Play(campaign, ruleset, DiceRoller(seed=""), ADMIN.sees, Allowance()), command) if ask else ()


def _check_may_preview(seat: Seat, characters: Iterable[str], campaign: Campaign) -> None:
    """Dry runs are free, so enough of them would give away an NPC's numbers."""
    if any(sheet and seat.sees(sheet) and not seat.knows(sheet) for sheet in map(campaign.cast.get, characters)):
        raise Forbidden("Only the GM may preview a command against an NPC.")


def _rule_for(command: PlayCommand, ruleset: Ruleset[Any, Any]) -> tuple[Callable[[Any, Any], None], tuple[str, ...]]:
    if rule := ruleset.rules.get(type(command)):
        return rule, command.rolls
    if rule := ruleset.common_rules.get(type(command)):
        return rule, command.rolls + ruleset.common_rolls
    raise Refusal("wrong_ruleset", f"This campaign plays {ruleset.name}, which has no command {command.type}.")


def _resolved(command: PlayCommand, campaign: Campaign, seat: Seat) -> tuple[PlayCommand, list[str]]:
    mentions: list[str] = []

    def resolve(reference: str) -> str:
        mentions.append(campaign.cast.find(reference, seat.sees).id)
        return mentions[-1]

    try:
        command, named = rename_characters(command, resolve), list(dict.fromkeys(mentions))
        if len(named) < len(mentions):
            check_named_once(command, command.may_repeat)
    except NamedTwice as twice:
        raise Malformed("invalid_request", f"The character '{twice}' is named twice. Name each once.") from None
    return command, named


def _named_rolls(dice: Given, purposes: Sequence[str], campaign: Campaign, seat: Seat, strict: bool) -> Given:
    """The given faces under the names that the rules use. A retcon passes over names that no longer mean anything."""
    named: Given = {}
    for typed, faces in dice.items():
        purpose, who = purpose_and_character(typed)
        try:
            if purpose not in purposes and typed != "*":
                raise Refusal("invalid_dice", f"This command's rolls: {listed(dict.fromkeys(purposes))}.")
            name = f"{purpose}:{campaign.cast.find(who, seat.sees).id}" if who else purpose
            if name in named:
                raise Refusal("invalid_dice", "That roll is given twice.")
            if name == "*" and faces != "server":
                raise Refusal("invalid_dice", "It takes only the value 'server'.")
            named[name] = faces
        except Refusal as refusal:
            if strict:
                raise Refusal("invalid_dice", f"'{typed}' cannot be given dice. {refusal.detail}") from None
    return named
