"""The way into the domain: a command and its occasion in, the entries to append out."""

from typing import Any

from pydantic import ValidationError

from domain.campaign import UNBORN, Campaign
from domain.command import Command, PlayCommand
from domain.decide import decide
from domain.entry import Step
from domain.events import CampaignCreated
from domain.refusal import Forbidden, Malformed, Refusal, listed
from domain.rulesets.registry import RULESETS
from domain.stage import Stage
from domain.timeline import moves
from domain.timeline.commands import Batch, Redo, Retcon, Rewind, Undo
from domain.timeline.past import Past
from domain.timeline.retcon import retcon
from domain.timeline.scribe import Occasion, Scribe, derived_seed


def create(ruleset: str, settings: dict[str, Any], occasion: Occasion) -> list[Step]:
    if not (game := RULESETS.get(ruleset)):
        raise Malformed.from_faults([("ruleset", f"choose {listed(RULESETS, 'or')}")])
    try:
        event = CampaignCreated(
            settings=game.settings.model_validate(settings), stage=Stage(board=game.opening_board())
        )
    except ValidationError as error:
        raise Malformed.from_validation(error, within="settings") from None
    return Scribe(UNBORN, occasion).begin(event)


def handle(campaign: Campaign, command: Command, occasion: Occasion, past: Past) -> list[Step]:
    """Only a `TimelineCommand` reads the past."""
    seat = occasion.seat
    if seat.role == "viewer":
        raise Forbidden("A viewer only reads. Ask the GM for a player's seat.")
    if isinstance(command, PlayCommand):
        decision = decide(campaign, command, occasion.seed, seat, dry_run=occasion.dry_run, give_way=past.give_way)
        return Scribe(campaign, occasion).play(decision, occasion.seed)
    if any(faces != "server" for faces in (command.dice or {}).values()):
        raise Refusal("invalid_dice", f"A {command.type} makes no roll. Give dice to the command that does.")
    match command:
        case Batch():
            return _batch(campaign, command, occasion, past)
        case Undo():
            return moves.undo(campaign, command, occasion, past)
        case _ if seat.role != "gm":
            raise Forbidden(f"Only the GM may send a {command.type}.")
        case Redo():
            return moves.redo(campaign, command, occasion, past)
        case Rewind():
            return moves.rewind(campaign, command, occasion, past)
    assert isinstance(command, Retcon)
    return retcon(campaign, command, occasion, past)


def _batch(campaign: Campaign, batch: Batch, occasion: Occasion, past: Past) -> list[Step]:
    scribe = Scribe(campaign, occasion, entries=len(batch.commands))
    for index, command in enumerate(batch.commands):
        seed = derived_seed(occasion.seed, index)
        if batch.note or batch.by:
            command = command.but(note=command.note or batch.note, by=command.by or batch.by)
        try:
            decision = decide(campaign, command, seed, occasion.seat, dry_run=occasion.dry_run, give_way=past.give_way)
        except Refusal as refusal:
            refusal.detail = f"Command {index + 1} of the batch is refused, so none was applied. {refusal.detail}"
            refusal.facts["index"] = index
            raise
        campaign = scribe.play(decision, seed)[-1].after
        past.give_way()
    return scribe.steps
