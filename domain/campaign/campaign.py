"""The Campaign aggregate: the state that a campaign's events fold into."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from retcon.domain.campaign.attempts import Attempts
from retcon.domain.campaign.cast import Cast
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.campaign.register import Identity, Register
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.campaign.stage import Settings, Stage

ChapterKind = Literal["session", "episode", "scene"]


class Numbers(NamedTuple):
    """The highest number given to each kind of chapter. No undo lowers them."""

    session: int = 0
    episode: int = 0
    scene: int = 0


class Campaign(Struct, frozen=True):
    settings: Settings
    cast: Cast
    stage: Stage
    numbers: Numbers
    latest: EntryRecorded | None
    register: Register = Register()
    attempts: Attempts = Attempts()

    @property
    def ruleset(self) -> str:
        return self.settings.ruleset

    @property
    def version(self) -> int:
        return self.latest.number if self.latest else 0

    @property
    def record(self) -> EntryRecorded:
        assert self.latest is not None, "a campaign is created by its first entry"
        return self.latest

    def with_sheet(self, sheet: Sheet) -> "Campaign":
        return replace(self, cast=self.cast.with_sheet(sheet))

    def with_stage(self, **changes: object) -> "Campaign":
        return replace(self, stage=self.stage.but(**changes))

    def recorded(self, record: EntryRecorded, before: "Campaign", facts: Sequence["Fact"]) -> "Campaign":
        """At the end of an entry, which made this state from the one `before` by these facts."""
        register = before.register
        if record.withdraws or record.secrets or not record.is_play or not self.cast.has_members_of(before.cast):
            touched = (character for fact in facts for character in fact.touched())
            register = register.after(record, before.cast, self.cast, touched)
        if record.acting:
            for fact in facts:
                if borrowed := fact.borrowed():
                    register = register.lent_by(record.acting, borrowed)
        return replace(self, latest=record, register=register)

    def sheet_of(self, who: Identity) -> Sheet | None:
        """Unless it has left."""
        return self.cast.get(who.id) if self.register.holder(who.id) == who else None


UNBORN = Campaign(Settings(ruleset=""), Cast.of(), Stage.model_construct(), Numbers(), None)


class Fact(Protocol):
    def evolve(self, campaign: Campaign) -> Campaign: ...

    def touched(self) -> tuple[str, ...]: ...

    def borrowed(self) -> tuple[tuple[str, str], ...]: ...


def fold(campaign: Campaign, facts: Iterable[Fact | EntryRecorded]) -> Campaign:
    before = campaign
    of_entry: list[Any] = []
    for fact in facts:
        # Not `isinstance`, which pydantic makes several times slower.
        if type(fact) is EntryRecorded:
            campaign = campaign.recorded(fact, before, of_entry)
        else:
            campaign = fact.evolve(campaign)  # type: ignore[union-attr]
            of_entry.append(fact)
        if campaign.latest is not before.latest:  # After a record, or a snapshot.
            before, of_entry = campaign, []
    return campaign
