"""Formulas and steps that would run, and would give a number that their author did not mean.

Stored campaigns may hold some, so these are refused in new input only, and are no part of what makes a game valid.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from retcon.domain.base.wording import listed, nearest
from retcon.domain.engine.play import Play
from retcon.domain.rulesets.custom.checker import Checker, Fault, Faults, Place, refuse
from retcon.domain.rulesets.custom.damage_parts import type_in
from retcon.domain.rulesets.custom.formula import LABEL, Value, parsed, words_of
from retcon.domain.rulesets.custom.known_names import A_SLIP, NO_NAMES, Names
from retcon.domain.rulesets.custom.script import Step, all_steps
from retcon.domain.rulesets.custom.sections import Sections

Walk = Callable[[Checker], Faults]
"""Takes a checker through a definition, a sheet or a part of a command."""

_TAKE_SCORES = {"stats", "pools", "initiative_ties", "if", "while", "requires", "outcomes", "against", "say", "write"}
_SAME_HARM = (
    ("bludgeoning", "blunt", "bashing", "crushing"),
    ("piercing", "pierce", "stabbing"),
    ("slashing", "slash", "cutting"),
    ("fire", "flame", "flaming", "burn", "burning", "heat"),
    ("cold", "frost", "ice", "freezing"),
    ("lightning", "electricity", "electric", "shock"),
    ("thunder", "sonic", "sound"),
    ("radiant", "vitality", "holy", "positive"),
    ("necrotic", "void", "unholy", "negative"),
    ("psychic", "mental", "mind"),
    ("poison", "venom", "toxic"),
    ("acid", "corrosive"),
)
_USUAL_TAGS = ("magical", "silvered", "adamantine")


class Slip(NamedTuple):
    place: Place
    cause: str
    text: str
    """What was written, by which it is known again."""


def slips_in(game: Sections, walk: Walk) -> list[Slip]:
    """Of what has no fault."""
    finder = _Finder(game)
    for _ in walk(finder):
        pass
    return finder.found


def refuse_new(
    play: Play[Any, Any], slips: Iterable[Slip], stored: Callable[[], Iterable[Slip]] = tuple, within: str = ""
) -> None:
    """`stored` gives those that were there before this command."""
    if new := [slip for slip in slips if play.is_new_input(slip.text)]:
        known = {slip.text for slip in stored()}
        refuse(((within, *slip.place) if within else slip.place, slip.cause) for slip in new if slip.text not in known)


def check_input(play: Play[Any, Any], walk: Walk) -> None:
    """For the part of a command that is written in the game's language."""
    refuse(walk(Checker(play.settings)))
    refuse_new(play, slips_in(play.settings, walk))


def in_damage(game: Sections, place: Place, amount: Value, has_a_type: bool) -> Iterator[Slip]:
    """A label that is no damage type changes nothing, so it must not look like one, nor be all that the blow has."""
    types, labels = game.damage_types, [label[1:-1] for label in LABEL.findall(str(amount))]
    idle = [label for label in labels if types and not type_in(label, types)]
    for label in idle:
        word = words_of(label)[-1]
        alike = [kind for words in _SAME_HARM if word in words for kind in words if kind in types]
        if close := alike or nearest(word, types, A_SLIP):
            yield Slip(place, f"'{label}' is not a damage type; did you mean {listed(close, 'or')}?", str(amount))
        elif word in _USUAL_TAGS or not (has_a_type or len(idle) < len(labels)):
            remedy = f"put one after it, as in [{label} {types[0]}], or leave the label out"
            cause = f"'{label}' is not a damage type, so no defence would count it; {remedy}"
            yield Slip(place, f"{cause}. The types are {listed(types)}", str(amount))


class _Finder(Checker):
    """It goes wherever a checker goes, and looks at each formula and step that it is shown."""

    def __init__(self, game: Sections) -> None:
        super().__init__(game)
        self.found: list[Slip] = []
        self._typed: set[Place] = set()

    def formula(self, place: Place, formula: Value, names: Names = NO_NAMES, may_roll: bool = True) -> Fault:
        if isinstance(formula, str):
            self.found += self._scores_in(place, formula, names)
            if "[" in formula and place[-1] in self._damage:
                is_led = not self._damage.keys().isdisjoint(parsed(formula).names)
                is_typed = is_led or "modifiers" in place or not {place[:-1], place[:-2]}.isdisjoint(self._typed)
                self.found += in_damage(self.game, place, formula, is_typed or not self._damage[place[-1]])
            if any(name.startswith("source.") for name in parsed(formula).names):
                self._needs_a_source(place, formula)
        return place, None

    def steps(self, place: Place, steps: Iterable[Step], names: Names, depth: int = 0) -> Faults:
        for index, step in enumerate(steps):
            if not self._needs_a_label(step):
                self._typed.add((*place, index))
            if "source" in (step.to, step.by):
                self._needs_a_source((*place, index, "to" if step.to else "by"), "source")
        return super().steps(place, steps, names, depth)

    def _needs_a_source(self, place: Place, text: str) -> None:
        is_the_games = place[0] in ("rests", "thresholds") or (place[0] == "triggers" and place[1] != "damaged")
        if is_the_games and "modifiers" not in place:
            cause = "there is no source here; only an action, a condition and a `damaged` trigger have one"
            self.found.append(Slip(place, cause, text))

    def _scores_in(self, place: Place, formula: str, names: Names) -> Iterator[Slip]:
        """A stat is a score if the game derives a `_mod` from it."""
        for name in parsed(formula).added:
            stat = name.rpartition(".")[2] if name.startswith(("self.", "target.", "source.")) else name
            if self._is_score(stat) and name not in names and not self._takes_a_score(place):
                cause = f"'{name}' is the whole score; did you mean {name}_mod? For the score, write {name} / 1"
                yield Slip(place, cause, formula)

    def _is_score(self, name: object) -> bool:
        return name in self.game.stats and isinstance(self.game.stats.get(f"{name}_mod"), str)

    def _takes_a_score(self, place: Place) -> bool:
        return not _TAKE_SCORES.isdisjoint(place) or place[-1] in self._difficulties or self._is_score(place[-1])

    @cached_property
    def _difficulties(self) -> Collection[str]:
        """The parameters that a check's roll is compared with, as in a game of rolling under a score."""
        rules = self.game.checks.values()
        formulas = (it for rule in rules for it in (rule.against, *(c for o in rule.outcomes for c in o.values())))
        return {name for formula in formulas if formula for name in parsed(formula).names}

    def _needs_a_label(self, step: Step) -> bool:
        return not step.type and step.pool in (None, self.game.main_pool)

    @cached_property
    def _damage(self) -> dict[str | int, bool]:
        """The fields and parameters that end up as damage, and whether only its own label can give that a type."""
        found: dict[str | int, bool] = {"damage": True, "plus": False}
        steps = list(all_steps(step for rule in self.game.actions.values() for step in rule.steps))
        for step in steps:
            for place, name in enumerate(parsed(step.damage).added if step.damage else ()):
                found[name] = found.get(name) or (place == 0 and self._needs_a_label(step))
            for formula in filter(None, (step.plus, step.recurring and step.recurring.damage)):
                found = dict.fromkeys(parsed(formula).added, False) | found
        for step in steps:
            found = {
                it: found[name] for name, it in step.with_.items() if name in found and isinstance(it, str)
            } | found
        return found
