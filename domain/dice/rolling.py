"""Works out an expression's total from whatever faces it is handed."""

from collections.abc import Callable

from retcon.domain.dice.tree import (
    Clamp,
    Compound,
    Count,
    Dice,
    Explode,
    Keep,
    Modifier,
    Operation,
    Reroll,
    Tree,
    calculate,
    selected,
)

Throw = Callable[[int], int]
"""Gives the face of the next die, which has this many sides."""


class Observer:
    """Is told of a roll's progress. This one takes no notice."""

    def term_begins(self, dice: Dice) -> None: ...

    def modified(self, modifier: Modifier, before: list[int], after: list[int]) -> None: ...


NOBODY = Observer()


def total(tree: Tree, throw: Throw, observer: Observer = NOBODY) -> int:
    if isinstance(tree, int):
        return tree
    if isinstance(tree, Operation):
        return calculate(total(tree.left, throw, observer), tree.sign, total(tree.right, throw, observer))
    if isinstance(tree, Dice):
        observer.term_begins(tree)
        pool = [throw(tree.sides) for _ in range(tree.number)]
        for modifier in tree.modifiers:
            observer.modified(modifier, pool, pool := _modified(pool, modifier, tree.sides, throw))
    else:
        pool = [total(member, throw, observer) for member in tree.members]
        if tree.modifier:
            observer.modified(tree.modifier, pool, pool := selected(pool, tree.modifier))
    return calculate(sum(pool), "+", 0)


def _modified(pool: list[int], modifier: Modifier, sides: int, throw: Throw) -> list[int]:
    match modifier:
        case Keep() | Count():
            return selected(pool, modifier)
        case Clamp():
            return list(map(modifier.applied, pool))
        case Reroll(on, repeats):
            pool = [throw(sides) if face in on else face for face in pool]
            while repeats and any(face in on for face in pool):
                pool = [throw(sides) if face in on else face for face in pool]
        case Explode(on):
            added = pool
            while added := [throw(sides) for face in added if face in on]:
                pool = pool + added
        case Compound(on):
            latest, pool = dict(enumerate(pool)), list(pool)
            while latest := {place: throw(sides) for place, face in latest.items() if face in on}:
                for place, face in latest.items():
                    pool[place] += face
    return pool


def with_own_faces(tree: Tree, throw: Throw) -> tuple[int, list[int]]:
    """The total, and one face for each die as written, kept or not: after any reroll, and before any explosion."""
    dice = _OwnDice(throw)
    return total(tree, dice.throw, dice), dice.faces


class _OwnDice(Observer):
    def __init__(self, throw: Throw) -> None:
        self.faces: list[int] = []
        self._throw = throw
        self._first = self._number = 0
        """Of the present term's dice among the faces."""

    def term_begins(self, dice: Dice) -> None:
        self._first, self._number = len(self.faces), dice.number

    def throw(self, sides: int) -> int:
        face = self._throw(sides)
        if len(self.faces) < self._first + self._number:
            self.faces.append(face)
        return face

    def modified(self, modifier: Modifier, before: list[int], after: list[int]) -> None:
        if isinstance(modifier, Reroll):
            own = self.faces[self._first :]
            new = (face for old, face in zip(before, after, strict=True) if old in modifier.on)
            self.faces[self._first :] = [next(new, face) if face in modifier.on else face for face in own]
