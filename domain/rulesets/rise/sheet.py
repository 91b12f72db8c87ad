"""A RISE sheet, the game clock, and the house rules."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt

from retcon.domain.base.model import Frozen, sparse
from retcon.domain.base.vocabulary import CharacterId, Count, Keyword, Label, Number, Phrase
from retcon.domain.campaign.sheet import Pool
from retcon.domain.campaign.stage import Board, Settings
from retcon.domain.engine.play import Play
from retcon.domain.rulesets.rise.gear import Spells, Weapons
from retcon.domain.rulesets.shared.effects import AffectedSheet

ROUND, MINUTE, HOUR, DAY = 10, 60, 60 * 60, 24 * 60 * 60
WELL_RESTED, NORMAL, DRAINED, EXHAUSTED = range(4)
CORE_STATS = ("dex", "end", "hrt", "int")
MOST_SCORES = 100
NEGATIVE_STATUSES = (
    *("asleep", "bleeding", "blind", "blinded", "burning", "charmed", "clumsy", "confused", "cursed", "dazed", "deaf"),
    *("deafened", "diseased", "drained", "dying", "enfeebled", "entangled", "exhausted", "fatigued", "frightened"),
    *("frozen", "grabbed", "grappled", "immobilized", "incapacitated", "paralysed", "paralyzed", "petrified"),
    *("poisoned", "prone", "restrained", "sickened", "silenced", "slowed", "staggered", "stunned", "unconscious"),
    "weakened",
)

Scores = Annotated[dict[Label, Number], Field(max_length=MOST_SCORES)]
Fatigue = Annotated[int, Field(strict=True, ge=WELL_RESTED, le=EXHAUSTED)]
Skills = Annotated[dict[Phrase, Number], Field(max_length=MOST_SCORES)]
Statuses = Annotated[tuple[Phrase, ...], Field(max_length=100)]


class RiseSettings(Settings):
    """House rules for RISE."""

    ruleset: Literal["rise"] = "rise"
    round_halves: Keyword[Literal["down", "up"]] = "down"
    negative_statuses: Statuses = NEGATIVE_STATUSES
    """Gaining one of these breaks concentration."""
    afflictions: Statuses = ("poisoned", "diseased")
    """Nobody who falls asleep with one of these wakes Well Rested."""
    credit_casters: bool | None = sparse(None)
    """Whether what a spell does each round is its caster's doing. A new campaign has this unless it says no."""

    def for_new_campaign(self) -> Self:
        return self.but(credit_casters=self.credit_casters is not False)

    def half(self, number: int) -> int:
        return (number + (self.round_halves == "up")) // 2


class Clock(Frozen):
    """A moment of game time."""

    seconds: int
    """Since the midnight that began day 1."""
    day: int
    time: str
    """`08:00`, or `08:00:10` between minutes."""

    @classmethod
    def at(cls, seconds: int) -> Self:
        time = f"{seconds % DAY // HOUR:02}:{seconds % HOUR // MINUTE:02}:{seconds % MINUTE:02}"
        return cls(seconds=seconds, day=seconds // DAY + 1, time=time.removesuffix(":00"))

    def __str__(self) -> str:
        return f"{self.time} on day {self.day}"


class RiseBoard(Board):
    """What a RISE table keeps beside its sheets."""

    public = ("ruleset", "clock")

    ruleset: Literal["rise"] = "rise"
    clock: Clock


class Actions(Frozen):
    """What is left of a turn."""

    major: Count = 0
    minor: Count = 0


class Concentration(Frozen):
    """The upkeep of the spell in `concentrating_on`."""

    targets: tuple[CharacterId, ...]
    until: int | None
    """The clock's `seconds` when the spell's duration is up."""
    due: bool = False
    """The spell lapses unless its caster concentrates this turn."""


class FailedCast(Frozen):
    """A spell that can still be pushed through."""

    spell: str
    targets: tuple[CharacterId, ...]
    separate_rolls: bool


class Rests(Frozen):
    """What limits the next rest. Times are the clock's `seconds`."""

    breather: Keyword[Literal["not_earned", "earned", "taken", "ended_down"]] = "not_earned"
    short_began: StrictInt | None = None
    long_ended: StrictInt | None = None


class RiseSheet(AffectedSheet):
    """A RISE character."""

    public = ("statuses", "down")
    status_field = "statuses"

    ruleset: Literal["rise"] = "rise"
    hp: Pool
    mp: Pool
    speed: Count
    """Meters in one Move."""
    stats: Annotated[dict[Label, Number], Field(max_length=MOST_SCORES + len(CORE_STATS))]
    skills: Skills
    armor: Count
    evasion: StrictInt
    """10 + Dex, and 1 more while defending."""
    fatigue: Fatigue = NORMAL
    """0 is Well Rested, 1 normal, 2 Drained and 3 Exhausted."""
    statuses: tuple[str, ...] = ()
    down: bool = False
    """At 0 HP."""
    weapons: Weapons
    spells: Spells
    actions_left: Actions = Actions()
    """Counted only in the character's own turn."""
    defending: bool = False
    aided: bool = False
    """Has had the benefit of First Aid in this encounter."""
    concentrating_on: str | None = None
    concentration: Concentration | None = None
    failed_cast: FailedCast | None = None
    rests: Rests = Rests()

    def bonus(self, stat: str | None, skill: str | None = None) -> int:
        """A stat or skill that is not on the sheet is 0."""
        return self.stats.get(stat or "", 0) + self.skills.get(skill or "", 0)


RisePlay = Play[RiseSheet, RiseSettings]


def now(play: RisePlay) -> int:
    assert isinstance(play.stage.board, RiseBoard)
    return play.stage.board.clock.seconds
