"""The way into the domain: a command and its context in, the entries to append out."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pydantic import ValidationError

from retcon.domain.base.refusal import Forbidden, Malformed, Refusal
from retcon.domain.base.wording import listed
from retcon.domain.campaign.campaign import UNBORN, Campaign
from retcon.domain.campaign.stage import Stage
from retcon.domain.engine.allowance import Allowance
from retcon.domain.engine.command import Command, PlayCommand
from retcon.domain.engine.decide import Decision, DecisionContext, Progress, decide
from retcon.domain.rulesets.common.events import CampaignCreated
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline import forks, moves
from retcon.domain.timeline.arrivals import needs_spelling_out, spelled_out
from retcon.domain.timeline.attempts import fairly
from retcon.domain.timeline.commands import Batch, Redo, Retcon, Rewind, Undo
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.entry_builder import EntryBuilder, RequestContext, derived_seed
from retcon.domain.timeline.past import Past
from retcon.domain.timeline.retcon import retcon
from retcon.domain.timeline.work import Work, finish


def create(ruleset: str, settings: dict[str, Any], context: RequestContext) -> list[Step]:
    if ruleset not in RULESETS and ruleset not in RULESETS.faults():
        raise Malformed.from_faults([("ruleset", f"choose {listed(RULESETS, 'or')}")])
    game = RULESETS.require(ruleset)
    try:
        chosen = game.settings.model_validate(settings).for_new_campaign()
        event = CampaignCreated(settings=chosen, stage=Stage(board=game.opening_board(chosen)))
    except ValidationError as error:
        raise Malformed.from_validation(error, within="settings") from None
    return EntryBuilder(UNBORN, context).begin(event)


def handle(campaign: Campaign, command: Command, context: RequestContext, past: Past) -> list[Step]:
    return finish(handling(campaign, command, context, past))


def allowance_for(command: Command) -> Allowance:
    return Allowance.for_retcon() if isinstance(command, Retcon) else Allowance()


def handling(campaign: Campaign, command: Command, context: RequestContext, past: Past) -> Work[list[Step]]:
    """`handle`, a step at a time. Only a `TimelineCommand` reads the past. An `Unfinished` brings entries too."""
    if not context.allowance:
        context = replace(context, allowance=allowance_for(command))
    seat = context.seat
    if seat.role == "viewer":
        raise Forbidden("A viewer only reads. Ask the GM for a player's seat.")
    if seat.role == "gm" and needs_spelling_out(command):
        command = spelled_out(command, campaign, context.library, past)
    if isinstance(command, PlayCommand):
        return (yield from fairly(partial(_single, command), campaign, command, context))
    if any(faces != "server" for faces in (command.dice or {}).values()):
        raise Refusal("invalid_dice", f"A {command.type} makes no roll. Give dice to the command that does.")
    if isinstance(command, Batch):
        return (yield from fairly(partial(_batch, command), campaign, command, context))
    return forks.kept_through((yield from _move(campaign, command, context, past)), context)


def _move(campaign: Campaign, command: Command, context: RequestContext, past: Past) -> Work[list[Step]]:
    match command:
        case Undo():
            return moves.undo(campaign, command, context, past)
        case _ if context.seat.role != "gm":
            raise Forbidden(f"Only the GM may send a {command.type}.")
        case Redo():
            return moves.redo(campaign, command, context, past)
        case Rewind():
            return moves.rewind(campaign, command, context, past)
    assert isinstance(command, Retcon)
    return retcon(campaign, command, context, past)


def _single(
    command: PlayCommand, campaign: Campaign, context: RequestContext, progress: list[Progress]
) -> Work[list[Step]]:
    decision = _decide(campaign, command, context.seed, context, progress)
    yield
    steps = EntryBuilder(campaign, context).play(decision, context.seed)
    yield
    return steps


def _batch(batch: Batch, campaign: Campaign, context: RequestContext, progress: list[Progress]) -> Work[list[Step]]:
    builder = EntryBuilder(campaign, context, entries=len(batch.commands))
    note = batch.note
    for index, command in enumerate(batch.commands):
        seed = derived_seed(context.seed, index)
        if batch.by and not command.by:
            command = command.but(by=batch.by)
        if note and not command.note:
            command, note = command.but(note=note), None
        try:
            decision = _decide(campaign, command, seed, context, progress)
            campaign = builder.play(decision, seed)[-1].after
        except Refusal as refusal:
            refusal.detail = f"Command {index + 1} of the batch is refused, so none was applied. {refusal.detail}"
            refusal.facts["index"] = index
            raise
        yield
    return builder.steps


def _decide(
    campaign: Campaign, command: PlayCommand, seed: str, context: RequestContext, progress: list[Progress]
) -> Decision:
    progress.append(Progress(campaign, command))
    return decide(
        RULESETS[campaign.ruleset],
        campaign,
        command,
        DecisionContext(seed, context.seat, None, context.dry_run, context.allowance, progress[-1]),
    )
