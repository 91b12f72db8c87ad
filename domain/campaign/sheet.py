"""What every character sheet has, whatever the game."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Self

from retcon.domain.base.kinds import AnyKind
from retcon.domain.base.model import Frozen, Guarded
from retcon.domain.base.vocabulary import Kind, Name


class Pool(Frozen):
    """A number that is spent and restored."""

    current: int
    max: int

    @classmethod
    def full(cls, maximum: int) -> Self:
        return cls(current=maximum, max=maximum)


class Sheet(Guarded):
    """One character, as things stand. `public` lists what players see of an NPC beside its identity."""

    identity: ClassVar[tuple[str, ...]] = ("ruleset", "id", "name", "kind", "hidden")

    ruleset: str
    id: str
    name: Name
    kind: Kind
    hidden: bool
    """A hidden character does not exist for players and viewers."""

    def as_kept(self) -> Self:
        """Of one that was shown: without what was worked out for its readers."""
        return self

    def without_borrowed(self, is_open: Callable[[str], bool]) -> Self:
        """As it is shown, less what was worked out from the numbers of any character that is not open."""
        return self

    def pool(self, name: str) -> Pool:
        pool: Pool = getattr(self, name)
        return pool

    def floor(self, pool: str) -> int:
        return 0

    def with_level(self, name: str, level: int) -> Self:
        """Sets the number that damage, healing and rests move: by default, a pool's current value."""
        return self.but(**{name: Pool(current=level, max=self.pool(name).max)})


AnySheet = Annotated[Sheet, AnyKind("ruleset")]
