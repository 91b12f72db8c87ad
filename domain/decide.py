"""From a command to its events: names resolved, the sender's rights checked, the rule applied."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.command import PlayCommand
from domain.dice.cup import Cup, Given, Roll
from domain.dice.questions import Question
from domain.event import Event
from domain.events import NothingChanged
from domain.mentions import NamedTwice, mentioned, rename_characters
from domain.play import Play
from domain.precedent import Precedent
from domain.refusal import Forbidden, Malformed, Refusal, listed
from domain.roster import ADMIN, Seat
from domain.rules import COMMON_RULES
from domain.ruleset import Ruleset
from domain.rulesets.registry import RULESETS
from domain.vocabulary import fold


class Decision(NamedTuple):
    command: PlayCommand
    """With names resolved to ids."""
    named: Sequence[str]
    """The characters in it, those in the names of its dice included."""
    acting: str | None
    events: Sequence[Event]
    rolls: Sequence[Roll]
    after: Campaign


def decide(
    campaign: Campaign,
    command: PlayCommand,
    seed: str,
    seat: Seat = ADMIN,
    precedent: Precedent | None = None,
    dry_run: bool = False,
    give_way: Callable[[], None] = lambda: None,
) -> Decision:
    ruleset = RULESETS[campaign.ruleset]
    rule, purposes = _rule_for(command, ruleset)
    command, named = _resolved(command, campaign, seat)
    if seat.role != "gm" and not command.is_open_to(seat.own(campaign.cast), campaign):
        raise Forbidden(
            f"This {command.type} is the GM's to send. A player acts with their own characters and ends their own turn."
        )
    if dry_run:
        _check_may_preview(seat, named, campaign)
    command = command.completed(campaign)

    asks = precedent is None or precedent.brings_dice
    dice = precedent.dice_for(command) if precedent and command.dice is None else command.dice
    given = None if dice is None else _named_rolls(dice, purposes, campaign, seat, asks)
    giver = seat if asks or not precedent else seat.but(role=precedent.original.actor.role)
    recalled = precedent.rolls_for(command) if precedent else ()
    cup = Cup(seed, given, recalled, asks, lambda who: giver.knows(campaign.cast.get(who)))
    play: Play[Any, Any] = Play(campaign, ruleset, cup, seat.sees, precedent.numbers if precedent else {}, give_way)
    rule(play, command)
    if dry_run:
        affected = mentioned(*(event for event in play.events if event.tally()))
        _check_may_preview(seat, affected + [roll.character for roll in cup.rolls if roll.character], campaign)
    cup.check_no_face_is_left()
    if not play.events:
        play.emit(NothingChanged())
    if given is not None:
        command = command.but(dice=given)
        named += [name.partition(":")[2] for name in given if ":" in name]
    return Decision(command, named, play.acting or command.acting(), play.events, cup.rolls, play.campaign)


def questions(campaign: Campaign, command: PlayCommand) -> Sequence[Question]:
    """The odds worth knowing before a resolved command is sent."""
    ruleset = RULESETS[campaign.ruleset]
    ask = ruleset.odds.get(type(command))
    return ask(Play(campaign, ruleset, Cup(seed=""), ADMIN.sees, {}), command) if ask else ()


def _check_may_preview(seat: Seat, characters: Iterable[str], campaign: Campaign) -> None:
    """Dry runs are free, so enough of them would give away an NPC's numbers."""
    if any(sheet and seat.sees(sheet) and not seat.knows(sheet) for sheet in map(campaign.cast.get, characters)):
        raise Forbidden("Only the GM may preview a command against an NPC.")


def _rule_for(command: PlayCommand, ruleset: Ruleset[Any, Any]) -> tuple[Callable[[Any, Any], None], tuple[str, ...]]:
    if rule := ruleset.rules.get(type(command)):
        return rule, command.rolls
    if rule := COMMON_RULES.get(type(command)):
        return rule, command.rolls + ruleset.common_rolls
    raise Refusal("wrong_ruleset", f"This campaign plays {ruleset.name}, which has no command {command.type}.")


def _resolved(command: PlayCommand, campaign: Campaign, seat: Seat) -> tuple[PlayCommand, list[str]]:
    named: dict[str, str] = {}

    def resolve(reference: str) -> str:
        character = campaign.cast.find(reference, seat.sees).id
        return named.setdefault(character, character)

    try:
        return rename_characters(command, resolve), list(named)
    except NamedTwice as twice:
        raise Malformed("invalid_request", f"The character '{twice}' is named twice. Name each once.") from None


def _named_rolls(dice: Given, purposes: Sequence[str], campaign: Campaign, seat: Seat, strict: bool) -> Given:
    """The given faces under the names that the rules use. A retcon passes over names that no longer mean anything."""
    named: Given = {}
    for typed, faces in dice.items():
        purpose, _, who = (part.strip() for part in fold(typed).partition(":"))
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
