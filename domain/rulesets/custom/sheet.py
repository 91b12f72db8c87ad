"""A sheet whose pools, stats and conditions are those that the campaign defines."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field

from domain.model import Frozen
from domain.play import Play
from domain.rulesets.custom.definition import Definition
from domain.rulesets.custom.parts import MOST_NAMES, Labels
from domain.rulesets.shared.effects import AffectedSheet
from domain.sheet import Pool
from domain.vocabulary import Label, Number

Stats = Annotated[dict[Label, Number], Field(max_length=MOST_NAMES)]


class Floor(Frozen):
    """How far below zero a pool can go."""

    pool: str
    lowest: int


class CustomSheet(AffectedSheet):
    """A character in a game of your own."""

    public = ("conditions",)
    status_field = "conditions"

    ruleset: Literal["custom"] = "custom"
    pools: dict[str, Pool]
    floors: tuple[Floor, ...] = ()
    """Those that are not 0."""
    stats: Stats
    conditions: tuple[str, ...] = ()
    resistant: Labels = ()
    """Damage types that do half, rounded down."""
    immune: Labels = ()
    vulnerable: Labels = ()
    """Damage types that do double."""

    def pool(self, name: str) -> Pool:
        return self.pools[name]

    def floor(self, pool: str) -> int:
        """An adjustment names the pool by its field, `pools.hp`."""
        return next((floor.lowest for floor in self.floors if floor.pool == pool.removeprefix("pools.")), 0)

    def with_level(self, name: str, level: int) -> Self:
        return self.but(pools=self.pools | {name: Pool(current=level, max=self.pools[name].max)})

    def borrowed_names(self) -> Iterator[tuple[str, str]]:
        """Each name that only the definition gives a meaning, with its section there."""
        for section in ("pools", "stats", "conditions"):
            yield from ((section, name) for name in getattr(self, section))
        yield from (("damage_types", name) for name in (*self.resistant, *self.immune, *self.vulnerable))


CustomPlay = Play[CustomSheet, Definition]
