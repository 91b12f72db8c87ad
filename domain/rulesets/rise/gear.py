"""The weapons and spells on a sheet."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from retcon.domain.base.model import Input
from retcon.domain.base.vocabulary import Count, Keyword, Label, Number, Phrase, Positive
from retcon.domain.dice.notation import Amount
from retcon.domain.rulesets.shared.effects import Recurring
from retcon.domain.rulesets.shared.gear import Gear, named_once

ActionKind = Literal["major", "minor", "free"]


class Weapon(Gear):
    """A melee weapon, or with `short_range` and `long_range` a ranged one. Distances are in meters."""

    damage: Amount
    bonus: Number = 0
    """Added to the attack roll."""
    on_hit: Phrase | None = None
    """A status that any hit gives, even one that armor absorbs."""
    on_hit_rounds: Positive | None = None
    """How long that status lasts. By default, until it is removed."""
    reach: Count | None = None
    """Of a melee weapon; by default 1."""
    short_range: Count | None = None
    long_range: Count | None = None

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if (self.short_range is None) != (self.long_range is None):
            raise ValueError("a ranged weapon needs both `short_range` and `long_range`")
        if self.reach is not None and self.long_range is not None:
            raise ValueError("give `reach` or the two ranges, not both")
        if (self.short_range or 0) > (self.long_range or 0):
            raise ValueError("`short_range` cannot pass `long_range`")
        if self.on_hit_rounds and not self.on_hit:
            raise ValueError("`on_hit_rounds` needs `on_hit`")
        return self

    @property
    def farthest(self) -> int:
        return next(limit for limit in (self.long_range, self.reach, 1) if limit is not None)


class Save(Input):
    """The test with which a target resists a spell. Success also avoids its status and recurring effect."""

    stat: Label | None = None
    skill: Phrase | None = None
    tn: Number | None = None
    """By default, the spell's own."""
    on_success: Keyword[Literal["none", "half"]] = "none"
    """How much of the damage is still taken."""


class Spell(Gear):
    """A spell that a character knows."""

    tn: Number
    """The Target Number that the casting roll must meet."""
    mp: Count
    action: Keyword[ActionKind] = "major"
    power: Number = 0
    """Added to the casting roll."""
    concentration: bool = False
    range: Count | None = None
    """In meters."""
    max_targets: Positive | None = None
    save: Save | None = None
    damage: Amount | None = None
    healing: Amount | None = None
    status: Phrase | None = None
    duration: Positive | None = None
    """In rounds, that of the casting included."""
    recurring: Recurring | None = None
    """Needs a `duration`."""

    @model_validator(mode="after")
    def _stops_recurring(self) -> Self:
        if self.recurring and not self.duration:
            raise ValueError("a recurring effect needs a `duration`")
        return self


Weapons = Annotated[tuple[Weapon, ...], Field(max_length=50), AfterValidator(named_once)]
Spells = Annotated[tuple[Spell, ...], Field(max_length=100), AfterValidator(named_once)]
