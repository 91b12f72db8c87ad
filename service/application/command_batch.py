"""The commands that were waiting for one campaign, decided in order, as a single write."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

from msgspec import Struct
from pydantic_core import from_json

from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import Seat
from retcon.domain.engine.allowance import Allowance
from retcon.domain.timeline import requests
from retcon.domain.timeline.attempts import Unfinished
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.entry_builder import RequestContext, derived_seed
from retcon.domain.timeline.text import text_of
from retcon.domain.timeline.work import Work
from retcon.projections.attempts import refusal_of
from retcon.projections.journal import Line, project
from retcon.projections.reading import Outcome
from retcon.service.application.envelope import CommandEnvelope, Reply, seat_of
from retcon.service.application.rates import SeatBytes
from retcon.service.base.errors import KeyReused, Stale
from retcon.service.base.sizes import line_size
from retcon.service.projecting.journal import Search
from retcon.service.projecting.past import StoredPast
from retcon.service.projecting.rows import RowBuilder
from retcon.service.store import library
from retcon.service.store.application import Loaded, Store
from retcon.service.store.writes import Checkpoint, Write, request_key


class BatchRequest(Struct):
    """Commands, and what they are decided against."""

    envelopes: Sequence[CommandEnvelope]
    store: Store
    campaign_id: str
    loaded: Loaded
    recent: Mapping[int, Campaign]
    seat_bytes: SeatBytes
    entry_for_key: Callable[[str], int | None] | None = None
    """Without it every key is taken to be new, and the write checks that."""


class CommandBatch(Struct):
    """Its results, refusals included, hold only if the database turns out to be as `write` expects."""

    results: Sequence[Reply | Exception]
    """For each command. One that is refused may have written an entry all the same."""
    write: Write
    loaded: Loaded
    lines: Sequence[Line]
    states: Mapping[int, Campaign]
    """Before and after each request, by entry."""
    size: int
    """Bytes of the log and the journal."""
    size_by_player: Mapping[str, int]


class _TooLargeWhenProjected(Exception):
    """The domain counts the log's bytes. The journal's can be far more, as each line repeats the sheets it changed."""

    def __init__(self, envelope: CommandEnvelope, log_bytes_that_fit: int) -> None:
        self.envelope = envelope
        self.allowance = requests.allowance_for(envelope.command)
        self.allowance.spend_bytes(self.allowance.size - log_bytes_that_fit)


def deciding(request: BatchRequest, allowance: Allowance) -> Work[CommandBatch]:
    narrowed: dict[int, Allowance] = {}
    while True:
        builder = _BatchBuilder(request)
        try:
            for envelope in request.envelopes:
                yield from builder.take(envelope, narrowed.get(id(envelope), allowance))
            return builder.build()
        except _TooLargeWhenProjected as excess:
            # Decided again for the domain to refuse, as it alone knows what a refusal must record of a player's dice.
            narrowed[id(excess.envelope)] = excess.allowance


class _BatchBuilder:
    def __init__(self, request: BatchRequest) -> None:
        self._request = request
        self._campaign = campaign = request.loaded.campaign
        self._past = StoredPast(request.store, request.campaign_id, campaign, request.recent)
        self._library = partial(library.find, request.store.database, request.campaign_id)
        self._results: list[Reply | Exception] = []
        self._rows = RowBuilder()
        self._keys: list[str] = []
        self._lines: list[Line] = []
        self._states = {campaign.version: campaign}
        self._size = 0
        self._size_by_player: dict[str, int] = {}

    def take(self, envelope: CommandEnvelope, allowance: Allowance) -> Work[None]:
        try:
            seat = seat_of(envelope.token_hash, self._request.loaded.roster)
            if envelope.key and (repeat := self._claim_key(envelope.key, envelope, seat)):
                self._results.append(repeat)
                return
            if envelope.if_match is not None and self._campaign.version not in envelope.if_match:
                raise Stale(self._campaign.version)
            if seat.role != "gm":
                self._request.seat_bytes.check(seat)
            now, seed = datetime.now(UTC), self._seed(envelope)
            context = RequestContext(
                seat, now, seed, envelope.key, envelope.fingerprint, envelope.dry_run, allowance, self._library
            )
            steps = yield from requests.handling(self._campaign, envelope.command, context, self._past)
        except Unfinished as unfinished:
            if unfinished.steps:
                yield from self._record(envelope, seat, unfinished.steps)
            self._results.append(_without_frames(refusal_of(unfinished, seat)))
        except Exception as error:
            # Not only refusals: a fault may come of a stale cache too, and must not fail the other commands.
            self._results.append(_without_frames(error))
            yield
        else:
            self._results.append((yield from self._record(envelope, seat, steps)))

    def build(self) -> CommandBatch:
        before, roster = self._request.loaded, self._request.loaded.roster
        reached = Checkpoint.of(self._campaign, roster.version)
        write = Write(self._request.campaign_id, before.checkpoint, reached, self._keys, self._rows.rows())
        after = Loaded(before.name, self._campaign, roster)
        return CommandBatch(self._results, write, after, self._lines, self._states, self._size, self._size_by_player)

    def _seed(self, envelope: CommandEnvelope) -> str:
        """A command that is asked for another face comes again, and the server's dice must then fall as they did."""
        if envelope.dry_run or not (command := envelope.command.without_dice()):
            return envelope.seed
        return derived_seed(self._request.loaded.roster.secret, (self._campaign.record.hash, command.as_json()))

    def _record(self, envelope: CommandEnvelope, seat: Seat, steps: Sequence[Step]) -> Work[Reply]:
        """Projects the entries and, unless this is a dry run, adds them to the write."""
        rows = RowBuilder() if envelope.dry_run else self._rows
        # One entry's line is no larger than the campaign, and an undo or a rewind must never be too large.
        most = requests.allowance_for(envelope.command).size if len(steps) > 1 else None
        lines: list[Line] = []
        touched: dict[str, None] = {}
        log_bytes = journal_bytes = 0
        for step in steps:
            text = text_of(step)
            yield
            projected = project(step, text)
            yield
            lines.append(line := rows.add(step, projected))
            touched |= dict.fromkeys(projected.sheets)
            journal_bytes += line_size(line)
            own_bytes = sum(map(len, step.rows))
            if most and log_bytes + own_bytes + journal_bytes > most:
                raise _TooLargeWhenProjected(envelope, _played_bytes(steps[: len(lines) - 1]))
            log_bytes += own_bytes
        yield
        after = steps[-1].after
        if not envelope.dry_run:
            self._lines += lines
            self._campaign = self._states[after.version] = after
            self._size += (size := log_bytes + journal_bytes)
            if seat.role != "gm":
                self._size_by_player[seat.id] = self._size_by_player.get(seat.id, 0) + size
        return Reply(seat, Outcome(steps[0].before, after, lines, touched), journal_bytes)

    def _claim_key(self, sent: str, envelope: CommandEnvelope, seat: Seat) -> Reply | None:
        """The first answer again, made from the log, if the key is known to be used."""
        key, look_up = request_key(seat.id, sent), self._request.entry_for_key
        if not (first := look_up and look_up(key)):
            self._keys.append(key)
            return None
        past, record = self._past, self._past.record(first)
        if record.fingerprint != envelope.fingerprint:
            raise KeyReused
        lines = [
            Line(it.number, it.entry, it.sheets, it.notes)
            for it in past.journal.lines(Search(record.request_end, first))
        ]
        touched = {change[0]: None for line in lines for change in from_json(line.notes)["changes"]}
        touched |= {sheet["id"]: None for line in lines for sheet in from_json(line.sheets)}
        outcome = Outcome(past.campaign_after(first - 1), past.campaign_after(record.request_end), lines, touched)
        return Reply(seat, outcome, sum(map(line_size, lines)), is_repeat=True)


def _without_frames(error: Exception) -> Exception:
    """A refusal's traceback would keep all that was decided, in a cycle that waits for the garbage collector."""
    if isinstance(error, Refusal):
        error.__traceback__ = error.__context__ = error.__cause__ = None
    return error


def _played_bytes(steps: Sequence[Step]) -> int:
    """Of the rows that an allowance is charged for, which a retcon's own entry is not."""
    return sum(len(row) for step in steps if step.record.is_play for row in step.rows)
