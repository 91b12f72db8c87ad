"""Odds as a rule asks for them. Working them out is costly, so it happens elsewhere."""

from typing import NamedTuple


class Reaches(NamedTuple):
    """The expression's total is at least the target; with `holds` false, it is not."""

    expression: str
    target: int
    holds: bool = True


class Beats(NamedTuple):
    """The expression's total is above 0 and, with the head start added, above the rival's."""

    expression: str
    rival: str
    head_start: int = 0


Condition = Reaches | Beats


class Question(NamedTuple):
    """The chance that several independent rolls all come out as stated."""

    outcome: str
    """A keyword such as `sidelined` or `success`."""
    character: str
    conditions: tuple[Condition, ...]
