"""What a fork needs beside a copy of the log: a clean end, and the secrets that its source has made since."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.campaign import Campaign, fold
from retcon.domain.campaign.record import EntryRecorded, Secrets
from retcon.domain.campaign.register import Identity, Secrecy
from retcon.domain.campaign.roster import Seat
from retcon.domain.engine.attempts import AttemptResumed
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.decide import Decision, DecisionContext, decide
from retcon.domain.engine.parsing import parse_command, parse_recorded
from retcon.domain.rulesets.common.commands import SetHidden, WriteNote
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.rulesets.shared.adjust import Adjustment
from retcon.domain.timeline.entry import Entry, Step
from retcon.domain.timeline.entry_builder import EntryBuilder, RequestContext
from retcon.domain.timeline.past import EntryRange, Past

_WHY = "It is secret in the campaign that this is a fork of."
_NOTE = "This fork keeps secret what its source made secret later. No undo, rewind or retcon reveals that."


def ending(point: int, past: Past) -> tuple[int, list[EntryRange]]:
    """The last entry that can be copied as it is, and the story from there to this point.

    Inside a retcon they differ: its entries come after all the play that it decided again, and are one request.
    """
    spans, record = list[EntryRange](), past.record(point)
    while record.number < record.request_end:
        spans.append((first := max(record.story.first, record.request), record.number))
        record = past.record(record.story.base if first == record.story.first else first - 1)
    return record.number, spans[::-1]


def retold(campaign: Campaign, entry: Entry) -> Step:
    """The same play, as if it had gone that way in the first place."""
    record = entry.record
    command = parse_recorded(record.command)
    assert isinstance(command, PlayCommand)
    events = [event for event in entry.events if not isinstance(event, AttemptResumed)]
    after = fold(campaign, events)
    decision = Decision(command, record.named, record.acting, events, record.rolls, after, record.rules_version)
    seat = Seat(id=record.actor.seat, name=record.actor.name, role=record.actor.role)
    context = RequestContext(seat, record.played_at or record.at, record.seed)
    return EntryBuilder(campaign, context).play(decision, record.seed, kept=record.kept)[0]


def secrets_of(
    source: Campaign, fork: Campaign, originals: Sequence[EntryRecorded], is_live: Callable[[int], bool]
) -> Secrets:
    """Those that the fork lacks. Its last entries were retold from the `originals`. `is_live` asks the source."""
    copied, register = fork.version - len(originals), source.register
    characters = []
    for who in fork.register.everyone():
        there = who if who.joined <= copied else register.holder(who.id, originals[who.joined - copied - 1].number)
        wanted = register.secrecy(there, source.cast)
        if any(_lacking(wanted, fork.register.secrecy(who, fork.cast))):
            characters.append((*who, *wanted))
    withdrawn = {origin for origin, number in register.withdrawals() if number > copied and not is_live(origin)}
    withdrawn |= register.kept_entries - fork.register.kept_entries
    entries = chain(
        sorted(origin for origin in withdrawn if origin <= copied),
        (number for number, it in enumerate(originals, copied + 1) if (it.origin or it.number) in withdrawn),
    )
    return Secrets(tuple(characters), tuple(entries))


def keeping(secrets: Secrets, campaign: Campaign, context: RequestContext) -> Iterator[Step]:
    """A new fork's last entries."""
    if secrets.characters or secrets.entries:
        yield (step := _unasked(WriteNote(note=_NOTE, secret=True), campaign, context, secrets))
        wanted = {Identity(*each[:2]): Secrecy(*each[2:]) for each in secrets.characters}
        yield from _concealing(wanted, step.after, context)


def kept_through(move: Sequence[Step], context: RequestContext) -> list[Step]:
    """An undo, redo, rewind or retcon, and then what makes secret again whom it would reveal."""
    before = move[0].before
    wanted = {who: before.register.secrecy(who, before.cast) for who in sorted(before.register.kept_characters)}
    return [*move, *_concealing(wanted, move[-1].after, context)]


def _lacking(wanted: Secrecy, present: Secrecy) -> Secrecy:
    return Secrecy(wanted.hidden and not present.hidden, wanted.npc and not present.npc)


def _concealing(wanted: Mapping[Identity, Secrecy], campaign: Campaign, context: RequestContext) -> Iterator[Step]:
    for who, secrecy in wanted.items():
        if sheet := campaign.sheet_of(who):
            hidden, npc = _lacking(secrecy, Secrecy(sheet.hidden, sheet.kind == "npc"))
            if npc and (step := _made_an_npc(who.id, campaign, context)):
                campaign = step.after
                yield step
            elif npc:  # Its numbers can be kept secret only with the rest of it.
                hidden = not sheet.hidden
            if hidden:
                yield (step := _unasked(SetHidden(character=who.id, hidden=True, note=_WHY), campaign, context))
                campaign = step.after


def _made_an_npc(character: str, campaign: Campaign, context: RequestContext) -> Step | None:
    """None in a game that has no way to."""
    adjust = {"type": RULESETS[campaign.ruleset].command_like(Adjustment), "character": character, "note": _WHY}
    try:
        command = parse_command(adjust | {"field": "kind", "value": "npc"})
        assert isinstance(command, PlayCommand)
        return _unasked(command, campaign, context)
    except Refusal:
        return None


def _unasked(command: PlayCommand, campaign: Campaign, context: RequestContext, secrets: Secrets | None = None) -> Step:
    """An entry that nobody sent, so the next undo and redo stay what they were."""
    decision = decide(RULESETS[campaign.ruleset], campaign, command, DecisionContext(context.seed))
    builder, last = EntryBuilder(campaign, RequestContext(context.seat, context.at, context.seed)), campaign.record
    return builder.play(decision, context.seed, undo=last.undo, redo=last.redo, secrets=secrets)[0]
