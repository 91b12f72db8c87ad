"""A campaign played in memory, with no server or database."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import Any, Self

from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.campaign.cast import in_order
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.campaign.stage import Settings, Stage
from retcon.domain.dice.odds.budget import MOST_STEPS, Budget
from retcon.domain.engine.command import Command
from retcon.domain.engine.library import LibraryItem
from retcon.domain.engine.parsing import parse_command
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.commands import Retcon
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.entry_builder import RequestContext, derived_seed
from retcon.domain.timeline.memory import Memory
from retcon.domain.timeline.stored import as_stored
from retcon.projections import export, previews, reading, views
from retcon.projections.answers import Answer
from retcon.projections.statuses import lines_of
from retcon.projections.visibility import Audience
from retcon.saving import replacing


class Game:
    """You are its GM. With a `seed`, the same commands roll the same dice. Use it from one thread at a time."""

    def __init__(
        self,
        ruleset: str,
        settings: Mapping[str, Any] | Settings | None = None,
        *,
        name: str = "Untitled",
        seed: int | str | None = None,
    ) -> None:
        self._begin(name, seed)
        given = settings.model_dump(mode="json") if isinstance(settings, Settings) else dict(settings or {})
        self._memory = Memory(as_keyword(ruleset), given, self._context("creation"))

    @classmethod
    def load(cls, file: str | PathLike[str], *, seed: int | str | None = None) -> Self:
        """From an export, whose every hash is checked."""
        steps: list[Step] = []
        reader = export.Import(steps.append)
        with Path(file).open("rb") as opened:
            while piece := opened.read(2**16):
                reader.feed(piece)
        game = cls.__new__(cls)
        game._begin(reader.finish(), seed)
        game._memory = Memory.of(steps)
        game.library = {item.id: item for item in reader.library()}
        return game

    def _begin(self, name: str, seed: int | str | None) -> None:
        self.name = export.checked_name(name)
        self._seed = secrets.token_hex(16) if seed is None else str(seed)
        self.library: dict[str, LibraryItem] = {}
        """Its templates and prepared encounters, by id."""

    def send(self, command: Mapping[str, Any] | Command, *, dry_run: bool = False) -> Answer:
        """Takes any command of the HTTP API, and gives the same answer. Raises `Refusal`, and then changes nothing."""
        parsed = command if isinstance(command, Command) else parse_command(dict(command))
        # A preview must not show the dice to come, nor shift them.
        purpose = secrets.token_hex(16) if dry_run else self.version
        outcome = reading.Outcome.of(self._memory.send(parsed, self._context(purpose, dry_run)))
        more = {"dry_run": True, **_odds(outcome)} if dry_run else {}
        if isinstance(parsed, Retcon):
            more |= reading.retcon_summary(outcome)
        return Answer.model_validate_json(reading.answer(outcome, self._audience, version=self.version, **more))

    def import_library(self, source: bytes | str, *, replace: bool = False) -> list[str]:
        """Takes a file's content or pasted text, as the HTTP API does. Gives notes on what was not understood."""
        from retcon.service.library import checking, reading, shelving
        from retcon.service.store.library import Shelved

        campaign = self._memory.campaign
        items = checking.checked(
            reading.read(source.encode() if isinstance(source, str) else source, campaign), campaign
        )
        contents = {item.id: Shelved.of(item) for item in self.library.values()}
        shelved = shelving.Shelving(contents, self.library.get, replace)
        shelved.take(items, campaign)
        self.library |= {row.id: row.item() for row in shelved.rows.values()}
        return [f"{note.name}: {note.detail}" for note in shelved.notes]

    def sheet(self, character: str) -> Sheet:
        """By id or name, as its game's own class."""
        return self._shown(self._memory.campaign.cast.find(character, ADMIN.sees))

    @property
    def sheets(self) -> list[Sheet]:
        return list(map(self._shown, in_order(self._memory.campaign.cast)))

    @property
    def stage(self) -> Stage:
        return self._memory.campaign.stage

    @property
    def settings(self) -> Settings:
        return self._memory.campaign.settings

    @property
    def version(self) -> int:
        """The number of the last entry."""
        return self._memory.campaign.version

    def entries(self) -> list[views.Entry]:
        """The whole log, with what was undone or replaced."""
        audience, lines = self._audience, lines_of(self._memory.steps)
        return [views.Entry.model_validate(audience.entry(line)) for line in lines]

    def export(self, file: str | PathLike[str]) -> None:
        """Writes what `Game.load`, `retcon import` and the API read."""
        items = [item.as_json() for item in self.library.values()]
        with replacing(Path(file)) as opened:
            now, entries = self._memory.campaign, map(as_stored, self._memory.steps)
            opened.writelines(export.write(self.name, now.ruleset, now.record, entries, items))

    def _shown(self, sheet: Sheet) -> Sheet:
        shown: Sheet = RULESETS[sheet.ruleset].shown(self._memory.campaign, sheet)
        return shown

    @property
    def _audience(self) -> Audience:
        return Audience(ADMIN, self._memory.campaign)

    def _context(self, purpose: object, dry_run: bool = False) -> RequestContext:
        seed = derived_seed(self._seed, purpose)
        return RequestContext(ADMIN, datetime.now(UTC), seed, dry_run=dry_run, library=self.library.get)


def _odds(outcome: reading.Outcome) -> dict[str, Any]:
    from retcon.domain.dice.odds.calculator import chances  # icepool is slow to load, and most games never ask.

    try:
        asked = previews.questions_about(outcome)
        return {} if asked is None else {"odds": previews.answered(asked, chances(asked, Budget(MOST_STEPS)))}
    except Refusal as refusal:
        return {"odds_refused": refusal.detail}
