"""Damage in typed parts: `1d8+3[slashing]+1d6[fire]` is two."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from retcon.domain.base import limits
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.dice.notation import parse, tidy
from retcon.domain.dice.rolling import total
from retcon.domain.dice.tree import calculate
from retcon.domain.rulesets.custom.formula import LABEL, Value, words_of
from retcon.domain.rulesets.custom.sections import Sections

_DICE = re.compile(r"\[.*?\]|(?<![\w!%}])(\d*)([d\u043a][\d%f][\w!<>=]*)")


class Part(Struct, frozen=True):
    amount: Value
    type: str | None
    tags: tuple[str, ...] = ()
    times: int = 1
    """What its result is multiplied by."""


def parts_in(game: Sections, amount: Value) -> tuple[Part, ...]:
    """Of an amount in a command."""
    return parts_of(amount, game.damage_types) if game.language > 1 else (Part(amount, None),)


@lru_cache(maxsize=1024)
def parts_of(amount: Value, types: tuple[str, ...]) -> tuple[Part, ...]:
    """A label that names a damage type covers the terms since the last label. Words before it are tags."""
    if isinstance(amount, int):
        return (Part(amount, None),)
    parts, covered = [], ""
    for term in _terms(amount):
        covered += term
        if labels := LABEL.findall(term):
            typed = list(dict.fromkeys(filter(None, (type_in(label[1:-1], types) for label in labels))))
            if typed[1:]:
                detail = "One term of the damage has two types. Write a sum, such as 2*1d6[fire]+2*1d4[cold]."
                raise Refusal("mixed_damage", detail)
            kind, tags = typed[0] if typed else (None, ())
            parts.append(Part(covered.removeprefix("+"), kind, tags))
            covered = ""
    return (*parts, Part(covered.removeprefix("+"), None)) if covered else tuple(parts)


def type_in(label: str, types: Collection[str]) -> tuple[str, tuple[str, ...]] | None:
    """With the tags before it."""
    if (whole := as_keyword(label.strip())) in types:
        return whole, ()
    *tags, last = words_of(label)
    return (last, tuple(tags)) if last in types else None


def _terms(expression: str) -> Iterator[str]:
    """Each with its sign."""
    depth = start = 0
    for found in re.finditer(r"\[.*?\]|[({]|[)}]|(?<=[^-+*/])[-+]", expression):
        depth += (found[0] in "({") - (found[0] in ")}")
        if found[0] in "+-" and not depth:
            yield expression[start : found.start()]
            start = found.start()
    yield expression[start:]


def with_more_dice(amount: Value, times: int) -> Value:
    """Twice over, `1d8+3` is `2d8+3`. Dice of which some are kept are repeated, so that more are kept too."""

    def more(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        if times and re.search(r".[kdp]", found[2]):
            return f"({'+'.join([found[0]] * min(times, limits.DICE_IN_A_ROLL))})"
        return f"{int(found[1] or 1) * times}{found[2]}"

    return amount if isinstance(amount, int) or times == 1 else _DICE.sub(more, amount)


def rolled(parts: Sequence[Part], faces: Iterable[int], usual_type: str | None) -> list[Part]:
    """What each type comes to, with the faces of one roll of them all. The untyped take `usual_type` or the first."""
    usual = Part(0, usual_type) if usual_type else next((part for part in parts if part.type), Part(0, None))
    totals: dict[tuple[str | None, tuple[str, ...]], int] = {}
    thrown = iter(faces)
    for part in parts:
        kind = (part.type, part.tags) if part.type else (usual.type, usual.tags)
        try:
            amount = total(parse(tidy(str(part.amount))), lambda _: next(thrown))
            totals[kind] = calculate(totals.get(kind, 0), "+", amount * part.times)
        except ValueError:
            raise Refusal("impossible_roll", f"No part of a blow can pass {limits.NUMBER:,}.") from None
    return [Part(max(0, amount), *kind) for kind, amount in totals.items()]
