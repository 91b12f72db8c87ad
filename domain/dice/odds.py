"""Exact odds of any dice expression, from icepool.

Exploding dice have no largest total. They are followed until what is left is negligible, and that remainder is carried
along as a span such as "at least 140". A chance is exact when no span straddles its target, and bounded otherwise.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from math import inf, lcm, prod
from typing import TypeAlias, cast

from icepool import Die, highest, lowest

from domain.dice.budget import Budget
from domain.dice.hands import Faces, Hand, Table
from domain.dice.notation import parse
from domain.dice.questions import Beats, Bounds, Condition, Question, Summary
from domain.dice.spans import ANYTHING, Span, combined
from domain.dice.tree import Dice, Operation, Tree
from domain.refusal import Refusal

Totals: TypeAlias = Die[Span]
MOST_TOTALS_LISTED = 1_000
RAREST_TOTAL_LISTED = 1e-9
"""Of exploding dice, whose list has to end somewhere."""
_DEEPER = (2, 4, 8, 16)


def summary(expression: str, target: int | None, budget: Budget) -> Summary:
    totals = Calculator(budget).totals(expression)
    budget.pay(10 * len(totals), _bits(totals))
    whole = totals.denominator()
    known = {int(span.low): weight for span, weight in totals.items() if span.low == span.high}
    unbounded = sum(known.values()) < whole
    chances = {total: weight / whole for total, weight in known.items()}
    listed = {total: chance for total, chance in chances.items() if not unbounded or chance >= RAREST_TOTAL_LISTED}
    return Summary(
        chance=None if target is None else _settled(expression, totals, target, budget),
        mean=sum(total * weight for total, weight in known.items()) / whole,
        distribution=listed if len(listed) <= MOST_TOTALS_LISTED else None,
        unbounded=unbounded,
    )


def _settled(expression: str, totals: Totals, target: int, budget: Budget) -> Bounds:
    """Follows explosions further while that may make the chance exact, and can be afforded."""
    chance = _reaching(totals, target)
    with suppress(Refusal):
        for depth in _DEEPER:
            if chance.is_exact or ANYTHING in totals:
                break
            chance = _reaching(Calculator(budget, depth).totals(expression), target)
    return chance


def chances(questions: Sequence[Question], budget: Budget) -> list[float]:
    """As floats, in which what is cut off an explosion is too small to show."""
    calculator = Calculator(budget)
    conditions = dict.fromkeys(condition for question in questions for condition in question.conditions)
    chance = {condition: calculator.chance(condition) for condition in conditions}
    return [float(prod(chance[condition] for condition in question.conditions)) for question in questions]


def _reaching(totals: Totals, target: int) -> Bounds:
    surely = sum(weight for span, weight in totals.items() if span.low >= target)
    possibly = sum(weight for span, weight in totals.items() if span.high >= target)
    return Bounds(Fraction(surely, totals.denominator()), Fraction(possibly, totals.denominator()))


class Calculator:
    """Remembers its work, since the targets of one command mostly roll the same few pools."""

    def __init__(self, budget: Budget, depth: int = 1) -> None:
        self._budget = budget
        self._depth = depth
        self._expressions: dict[str, Totals] = {}
        self._pools: dict[Dice, Totals] = {}
        self._sums: dict[Faces, list[Die[int]]] = {}

    def chance(self, condition: Condition) -> Fraction:
        totals = self.totals(condition.expression)
        self._budget.pay(20 + len(totals), _bits(totals))
        if isinstance(condition, Beats):
            return self._beating(totals, self.totals(condition.rival), condition.head_start)
        chance = _reaching(totals, condition.target)
        return chance.at_least if condition.holds else 1 - chance.at_most

    def _beating(self, ours: Totals, theirs: Totals, head_start: int) -> Fraction:
        self._budget.pay(10 * len(ours) + 4 * len(theirs), _bits(ours) + _bits(theirs))
        their_best: Die[float] = theirs.marginals[1]
        wins = sum(
            weight * their_best.quantity("<", span.low + head_start) for span, weight in ours.items() if span.low > 0
        )
        return Fraction(wins, ours.denominator() * their_best.denominator())

    def totals(self, expression: str) -> Totals:
        if expression not in self._expressions:
            try:
                self._expressions[expression] = self._of(parse(expression))
            except ValueError as error:
                detail = f"'{expression[:40]}' has no odds, because with some faces {error}."
                raise Refusal("impossible_roll", detail) from None
        return self._expressions[expression]

    def _of(self, tree: Tree) -> Totals:
        match tree:
            case Operation(left, sign, right):
                one, other = self._of(left), self._of(right)
                pairs = len(one) * len(other)
                results = pairs if sign == "*" else len(one) + len(other)
                self._budget.pay(100 + 5 * pairs + 10 * results, _bits(one) + _bits(other))
                return one.binary_operator(other, combined, sign)
            case Dice():
                if tree not in self._pools:
                    self._pools[tree] = self._pool(tree)
                return self._pools[tree]
            case _:
                return Die([Span(tree, tree)])

    def _pool(self, dice: Dice) -> Totals:
        table = Table(dice, self._budget, self._depth)
        for hand in table.hands:
            self._budget.pay(_price_of_sum(hand), hand.bits)
        sums = self._mixed([(self._sum(hand), chance) for hand, chance in table.hands.items()])
        self._budget.pay(10 * len(sums))
        known: Totals = Die({Span(total, total): weight for total, weight in sums.items()})
        if not table.cut_off:
            return known
        # One span for them all, or each later operation would have as many more to carry.
        rest, chance = Span(min(span.low for span in table.cut_off), inf), sum(table.cut_off.values(), Fraction())
        return Die([known, rest], times=_weights([1 - chance, chance]))

    def _mixed(self, parts: list[tuple[Die[int], Fraction]]) -> Die[int]:
        bits = max(_bits(die) + chance.denominator.bit_length() for die, chance in parts)
        self._budget.pay(sum(20 + 2 * len(die) for die, _ in parts), bits)
        mixed: Die[int] = Die([die for die, _ in parts], times=_weights(chance for _, chance in parts))
        return mixed.simplify()

    def _sum(self, hand: Hand) -> Die[int]:
        if hand.kept == hand.size:
            return sum((self._sum_of_alike(die, number) for die, number in hand.groups), Die([0]))
        if _keeps_one_end(hand):
            dice: list[Die[int]] = [Die(dict(die)) for die, number in hand.groups for _ in range(number)]
            return highest(dice) if hand.low_dropped else lowest(dice)
        return cast(Die[int], hand.kept_dice().sum())

    def _sum_of_alike(self, die: Faces, number: int) -> Die[int]:
        """A die at a time, as icepool's `@` does, but without its recursion of one level a die."""
        sums = self._sums.setdefault(die, [Die([0])])
        if len(sums) <= number:
            one: Die[int] = Die(dict(die))
            added = range(len(sums), number + 1)
            steps = sum(50 + _totals_of(die, dice - 1) * len(die) + 4 * _totals_of(die, dice) for dice in added)
            self._budget.pay(steps, number * _bits(one) / 4)
            while len(sums) <= number:
                sums.append(sums[-1] + one)
        return sums[number]


def _price_of_sum(hand: Hand) -> float:
    """Apart from the sums of like dice, which hands share."""
    sizes = [_totals_of(die, number) for die, number in hand.groups]
    if hand.kept == hand.size:
        sums = list(accumulate(sizes, initial=1))
        return sum(50 + before * size + 4 * (before + size) for before, size in zip(sums, sizes, strict=False))
    if _keeps_one_end(hand):
        return hand.size * (100 + 15 * len(hand.faces))
    return hand.price_of_keeping(results=min(sum(sizes), hand.kept * len(hand.faces)))


def _keeps_one_end(hand: Hand) -> bool:
    """icepool has a short cut for the single highest or lowest die."""
    return hand.kept == 1 and not (hand.low_dropped and hand.high_dropped)


def _totals_of(die: Faces, number: int) -> int:
    return 1 + number * (die[-1][0] - die[0][0])


def _weights(chances: Iterable[Fraction]) -> list[int]:
    """Whole numbers in the same proportions, which is what icepool takes."""
    chances = list(chances)
    whole = lcm(*(chance.denominator for chance in chances))
    return [chance.numerator * (whole // chance.denominator) for chance in chances]


def _bits(die: Die[int] | Totals) -> int:
    return die.denominator().bit_length()
