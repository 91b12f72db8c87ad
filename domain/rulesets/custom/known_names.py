"""Which names mean something where, and what was probably meant by one that does not."""

import re
from collections.abc import Collection
from typing import Any

from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.base.wording import listed, nearest
from retcon.domain.rulesets.custom.formula import LABEL, words_of
from retcon.domain.rulesets.custom.patterns import Filled
from retcon.domain.rulesets.custom.script import SPLICE
from retcon.domain.rulesets.custom.sections import Sections

Names = frozenset[str]
"""Those that a formula may use beside a sheet's."""

NO_NAMES: Names = frozenset()
ROLL_FACTS: Names = frozenset(("total", "natural", "against"))
A_SLIP = 82
"""How alike, in percent, a free word must be to a defined one to be taken for its misspelling."""
_OUT_OF_PLACE = {
    **dict.fromkeys((*ROLL_FACTS, "outcome"), "is known only once a check is rolled: in its `outcomes` and `then`"),
    "faces": "is known only in a check's `outcomes`, with a face's number: faces.6",
    "value": "is known only in a condition's modifiers, triggers and `while`",
    **dict.fromkeys(("amount", "before", "overflow", "pool"), "is known only in `damaged` and `healed` triggers"),
    **dict.fromkeys(("roll", "result", "die"), "is no name; a check's roll is `total`, and its first dice `natural`"),
    **dict.fromkeys(("true", "false"), "is no name; within a formula, write 1 or 0"),
    **dict.fromkeys(("attacker", "enemy", "defender", "actor", "caster"), "is nobody; write self., target. or source."),
    **dict.fromkeys(("stats", "pools", "conditions"), "needs no section before it; write the name alone"),
}


def undefined(name: str, section: str, known: Collection[str]) -> str:
    hint = f"; did you mean {listed(close, 'or')}?" if (close := nearest(name, known)) else "; add it there"
    return f"'{name}' is not among the `{section}`{hint}"


def matching(path: str, known: Collection[str]) -> list[str]:
    """The names that `slots_<level>` could be."""
    if "<" not in path:
        return [path] if path in known else []
    first, *_, last = SPLICE.split(path)
    return [name for name in known if name.startswith(first) and name.endswith(last)]


def names_in(filled: Filled[Any]) -> Names:
    choices = (f"{name}.{word}" for name, words in filled.words.items() for word in words or ("*",))
    return frozenset((*filled.defaults, *choices))


def _words_of(parameter: str, names: Names) -> list[str]:
    return sorted(name.partition(".")[2] for name in names if name.startswith(f"{parameter}."))


class KnownNames:
    """Each method says what is wrong, if anything."""

    def __init__(self, game: Sections) -> None:
        self._game = game
        maxima = (f"{pool}.max" for pool in game.pools)
        self._on_sheets = {*game.stats, *game.pools, *maxima, *game.conditions, "npc", "items.*", "text.*"}
        self._anywhere = self._on_sheets | {"round", "tags.*", "table.*"}

    def in_formula(self, name: str, names: Names) -> str | None:
        head, _, tail = name.partition(".")
        is_anothers = bool(tail) and head in ("self", "target", "source")
        wanted, known = (tail, self._on_sheets) if is_anothers else (name, self._anywhere)
        local = NO_NAMES if is_anothers else names
        if wanted in known or wanted in local:
            return None
        family, _, member = wanted.partition(".")
        if member and (f"{family}.*" in known or f"{family}.*" in local):
            if family == "faces" and not member.isdecimal():
                return f"'{name}' {_OUT_OF_PLACE[family]}"
            return self.spliced(name, names) or (
                self.of_table(member.removesuffix(".max")) if family == "table" else None
            )
        if "<" in name:
            return self.among(wanted, "stats", known | local, names)
        return self._meant(wanted, known, local)

    def _meant(self, name: str, known: set[str], local: Names) -> str:
        family, _, member = name.partition(".")
        if member and (words := _words_of(family, local)):
            return f"'{member}' is not among the words for `{family}`; choose {listed(words, 'or')}"
        if member and family in self._game.pools:
            return f"'{name}' is no name; write {family} for the pool's level, or {family}.max"
        if family in _OUT_OF_PLACE:
            return f"'{name}' {_OUT_OF_PLACE[family]}"
        if name in self._game.table:
            return f"'{name}' is the table's; write table.{name}"
        if name in self._game.damage_types:
            return f"'{name}' is a damage type; write 1d6[{name}] to deal it, or tags.{name} to ask for it"
        if choice := next((it for it in sorted(local) if it.endswith(f".{name}") and "*" not in it), None):
            return f"'{name}' is a word to choose; did you mean {choice}?"
        return undefined(name, "stats", [each for each in known | local if "*" not in each])

    def among(self, path: str, section: str, known: Collection[str], names: Names) -> str | None:
        """Each word that `<ability>` can be must make a name, and a number must be able to."""
        if cause := self.spliced(path, names):
            return cause
        if not (fitting := matching(path, known)):
            return undefined(path, section, [name for name in known if "*" not in name])
        if len(parameters := SPLICE.findall(path)) != 1:
            return None
        if words := _words_of(parameters[0], names):
            spelled = (SPLICE.sub(word, path) for word in words if word != "*")
            return next((undefined(name, section, fitting) for name in spelled if name not in known), None)
        if not any(re.search(r"\d", name) for name in fitting):
            return f"`{parameters[0]}` is a number or a formula; to make it a word, declare it with a list, or with []"
        return None

    def spliced(self, path: str, names: Names) -> str | None:
        unknown = (name for name in SPLICE.findall(path) if name not in names and name not in self._on_sheets)
        return next((undefined(name, "takes", [it for it in names if "." not in it]) for name in unknown), None)

    def as_word(self, word: str, names: Names) -> str | None:
        """A number in a word would be told wherever the word is, whoever's number it was."""
        numbers = (name for name in SPLICE.findall(word) if not _words_of(name, names))
        return self.spliced(word, names) or next(
            (f"this takes a word, and `{name}` is a number" for name in numbers), None
        )

    def of_table(self, name: str) -> str | None:
        """The GM can make more in play, so only a near miss is a fault."""
        is_slip = name not in self._game.table and "<" not in name and nearest(name, self._game.table, A_SLIP)
        return undefined(name, "table", self._game.table) if is_slip else None

    def in_labels(self, formula: str) -> str | None:
        """A label may say anything, so only a near miss of a damage type is a fault."""
        types = self._game.damage_types
        for label in LABEL.findall(formula):
            if "<" in label:
                return "a label is not filled in; give the step a `type`, such as type: <element>"
            whole = str(as_keyword(label[1:-1].strip()))
            word = words_of(label[1:-1])[-1]
            stems = [kind for kind in types if len(word) >= 5 and kind.startswith(word[:-1])]
            if whole not in types and word not in types and (close := stems or nearest(word, types, A_SLIP)):
                return undefined(word, "damage_types", close)
        return None
