"""A sheet whose pools, stats and conditions are those that the campaign defines."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal, Self

from retcon.domain.base.model import Frozen, sparse
from retcon.domain.base.vocabulary import CharacterId, Count, Label, Number, Phrase, Prose
from retcon.domain.campaign.sheet import Pool
from retcon.domain.campaign.stage import Board
from retcon.domain.engine.play import Play
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.script import BOUNDED, Amounts, Defences, SheetAction
from retcon.domain.rulesets.shared.defences import Labels
from retcon.domain.rulesets.shared.effects import AffectedSheet, Escape

Stats = Annotated[dict[Label, Number], BOUNDED]
Actions = Annotated[tuple[SheetAction, ...], BOUNDED]
Items = Annotated[dict[Phrase, Count], BOUNDED]
Texts = Annotated[dict[Phrase, Prose], BOUNDED]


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
    """Each maximum includes what effects add to it."""
    floors: tuple[Floor, ...] = ()
    """Those that are not 0."""
    stats: Stats
    conditions: tuple[str, ...] = ()
    resistant: Labels = ()
    """Damage types that do half, rounded down."""
    immune: Labels = ()
    """Damage types and conditions."""
    vulnerable: Labels = ()
    """Damage types that do double."""
    defences: Defences = sparse(())
    modifiers: Amounts = sparse({})
    """Those that it always has."""
    actions: Actions = sparse(())
    used: dict[str, Count] = sparse({})
    """How many uses of each limited action are spent."""
    due: tuple[str, ...] = sparse(())
    """The checks that its latest turn calls for, until they are made."""
    items: Items = sparse({})
    text: Texts = sparse({})
    boosts: dict[str, int] = sparse({})
    """The part of each pool's maximum that is owed to modifiers."""
    difficulties: tuple[Escape, ...] = sparse(())
    """The saves against an NPC's effects on others, which refer to them by their place here."""
    totals: dict[str, int] = sparse({})
    """Each stat as a roll would use it now: derived, and with every modifier. The sheets in events have none."""
    borrowed_totals: dict[CharacterId, tuple[str, ...]] = sparse({})
    """For the GM: the totals that have another character's numbers in them. Players get none that has an NPC's."""

    def as_kept(self) -> Self:
        return self.but(totals={}, borrowed_totals={})

    def without_borrowed(self, is_open: Callable[[str], bool]) -> Self:
        if not self.borrowed_totals:
            return self
        secret = {stat for who, stats in self.borrowed_totals.items() if not is_open(who) for stat in stats}
        return self.but(totals={stat: it for stat, it in self.totals.items() if stat not in secret}, borrowed_totals={})

    def pool(self, name: str) -> Pool:
        return self.pools[name]

    def floor(self, pool: str) -> int:
        """An adjustment names the pool by its field, `pools.hp`."""
        return next((floor.lowest for floor in self.floors if floor.pool == pool.removeprefix("pools.")), 0)

    def with_level(self, name: str, level: int) -> Self:
        return self.but(pools=self.pools | {name: Pool(current=level, max=self.pools[name].max)})

    def borrowed_names(self, game: Definition) -> Iterator[tuple[str, str]]:
        """Each name that only the definition gives a meaning, with its section there."""
        for section in ("pools", "stats"):
            yield from ((section, name) for name in getattr(self, section))
        yield from (("conditions", name) for name in self.conditions if name in game.conditions)
        for name in self.immune:
            is_condition = name in game.conditions and name not in game.damage_types and game.language > 1
            yield "conditions" if is_condition else "damage_types", name
        yield from (("damage_types", name) for name in (*self.resistant, *self.vulnerable))


class CustomBoard(Board):
    """What a game of your own keeps for the whole table."""

    public = ("pools",)

    ruleset: Literal["custom"] = "custom"
    pools: dict[str, Pool]


CustomPlay = Play[CustomSheet, Definition]
