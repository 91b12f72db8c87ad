"""Every way in which some dice can fall, for odds that turn on the faces and not only on the total."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from retcon.domain.dice.odds.budget import Budget
from retcon.domain.dice.rolling import with_own_faces
from retcon.domain.dice.tree import Dice, Tree, faces_of

_NEGLIGIBLE = Fraction(1, 10**20)
Faces = tuple[int, ...]


class _AnotherDie(Exception):
    """With its sides."""


def throws(tree: Tree, budget: Budget) -> Iterator[tuple[int, Faces, Fraction]]:
    """Each total, with its own dice's faces and its chance."""
    unfinished = list(_first_throws(tree, budget)) if isinstance(tree, Dice) else [((), Fraction(1))]
    while unfinished:
        faces, chance = unfinished.pop()
        budget.pay(40 + 2 * len(faces))
        try:
            yield *_thrown(tree, faces), chance
        except _AnotherDie as needed:
            options = faces_of(needed.args[0])
            budget.pay(10 * len(options))
            unfinished += [((*faces, face), chance / len(options)) for face in options if chance > _NEGLIGIBLE]


def _first_throws(dice: Dice, budget: Budget) -> Iterator[tuple[Faces, Fraction]]:
    """The order of a pool's dice makes no difference."""
    options = faces_of(dice.sides)
    budget.pay(min(comb(len(options) + dice.number - 1, dice.number), 10**12) * (30 + dice.number))
    for faces in combinations_with_replacement(options, dice.number):
        orders = factorial(dice.number) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, len(options) ** dice.number)


def _thrown(tree: Tree, faces: Faces) -> tuple[int, Faces]:
    left = list(reversed(faces))

    def throw(sides: int) -> int:
        if not left:
            raise _AnotherDie(sides)
        return left.pop()

    total, own = with_own_faces(tree, throw)
    return total, tuple(own)
