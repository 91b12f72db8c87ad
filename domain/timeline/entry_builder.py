"""Turns the decisions of one request into numbered, sealed entries."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import blake2b
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.record import EntryRecorded, Story
from retcon.domain.campaign.roster import Seat
from retcon.domain.campaign.stage import Stage
from retcon.domain.dice.roll import Roll
from retcon.domain.engine.allowance import Allowance
from retcon.domain.engine.command import Command
from retcon.domain.engine.decide import Decision
from retcon.domain.engine.event import Event
from retcon.domain.engine.library import Library, no_library
from retcon.domain.timeline.entry import Step, seal
from retcon.domain.timeline.events import HeadMoved


class RequestContext(Struct, frozen=True):
    """All that a request brings beside its command. The clock and chance arrive here."""

    seat: Seat
    at: datetime
    seed: str
    key: str | None = None
    fingerprint: str | None = None
    dry_run: bool = False
    allowance: Allowance | None = None
    """In place of the usual one for its command."""
    library: Library = no_library


def derived_seed(seed: str, purpose: object) -> str:
    return blake2b(f"{seed}/{purpose}".encode(), digest_size=16).hexdigest()


class EntryBuilder:
    def __init__(self, campaign: Campaign, context: RequestContext, entries: int = 1) -> None:
        self.steps: list[Step] = []
        self._campaign = campaign
        self._context = context
        self._request = campaign.version + 1
        self._request_end = self._request + entries - 1
        # Instances' clocks differ, and `at=<time>` needs times that never run backwards.
        self._at = max(context.at, campaign.latest.at) if campaign.latest else context.at

    def begin(self, event: Event) -> list[Step]:
        after = event.evolve(self._campaign)
        command = {"type": "create_campaign", "ruleset": after.ruleset}
        return self._write(after, [event], self._record(command, Story(1, 1, 0), after.stage, after.stage))

    def play(self, decision: Decision, seed: str, **provenance: Any) -> list[Step]:
        """An entry of the story. A retcon gives the fields that say what it stands in for."""
        last, after = self._campaign.record, decision.after
        record = replace(
            self._record(
                decision.command.as_recorded(), last.story.followed_by(last.number + 1), after.stage, self._stage
            ),
            named=tuple(decision.named),
            acting=decision.acting,
            rolls=tuple(decision.rolls),
            seed=seed,
            rules_version=decision.rules_version,
            **{"undo": self._request, **provenance},
        )
        self._write(after, decision.events, record)
        if allowance := self._context.allowance:
            allowance.spend_bytes(sum(map(len, self.steps[-1].rows)))
        return self.steps

    def move(self, command: Command, event: HeadMoved, story: Story, undo: int | None, redo: int | None) -> list[Step]:
        """An entry that moves the head. It belongs to the session in which it was sent, for the audit."""
        after = event.evolve(self._campaign)
        record = self._record(command.as_recorded(), story, self._stage, after.stage)
        return self._write(after, [event], replace(record, undo=undo, redo=redo))

    def aside(self, command: Command, event: Event, named: Sequence[str], rolls: Sequence[Roll]) -> list[Step]:
        """An entry that is no part of the story, and leaves its head, the next undo and the next redo as they were."""
        last = self._campaign.record
        record = self._record(command.as_recorded(), last.story, self._stage, self._stage)
        record = replace(record, named=tuple(named), rolls=tuple(rolls), undo=last.undo, redo=last.redo)
        return self._write(event.evolve(self._campaign), [event], record)

    @property
    def _stage(self) -> Stage:
        return self._campaign.stage

    def _record(self, command: dict[str, Any], story: Story, stage: Stage, otherwise: Stage) -> EntryRecorded:
        """What every kind of entry has. One that ends a scene or session is still part of it."""
        context, is_first = self._context, not self.steps
        session, scene = stage.session or otherwise.session, stage.scene or otherwise.scene
        return EntryRecorded(
            number=self._request + len(self.steps),
            request=self._request,
            request_end=self._request_end,
            at=self._at,
            actor=context.seat.actor,
            by=command.get("by"),
            session=session.number if session else None,
            scene=scene.number if scene else None,
            round=scene.round if scene else None,
            command=command,
            named=(),
            rolls=(),
            seed=context.seed,
            key=context.key if is_first else None,
            fingerprint=context.fingerprint if is_first else None,
            story=story,
        )

    def _write(self, after: Campaign, events: Sequence[Event], record: EntryRecorded) -> list[Step]:
        self.steps.append(step := seal(self._campaign, after, record, events))
        self._campaign = step.after
        return self.steps
