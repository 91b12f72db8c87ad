"""A dice expression, parsed."""

import operator
from collections.abc import Callable
from typing import Literal, NamedTuple


class Keep(NamedTuple):
    """Keeps or drops the highest or lowest few dice."""

    highest: bool
    dice: int
    drops: bool

    def kept_of(self, pool: int) -> tuple[bool, int]:
        """Whether the highest are kept, and how many."""
        return (not self.highest, max(0, pool - self.dice)) if self.drops else (self.highest, min(pool, self.dice))


class Explode(NamedTuple):
    """Each die on one of these faces adds another die to the pool."""

    on: range


class Reroll(NamedTuple):
    """Each die on one of these faces is rolled again, once."""

    on: range


class Minimum(NamedTuple):
    face: int


Modifier = Keep | Explode | Reroll | Minimum


class Dice(NamedTuple):
    number: int
    sides: int
    modifiers: tuple[Modifier, ...]
    """Applied in the order written."""


Sign = Literal["+", "-", "*", "/"]
ARITHMETIC: dict[Sign, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Operation(NamedTuple):
    left: "Tree"
    sign: Sign
    right: "Tree"


Tree = int | Dice | Operation
