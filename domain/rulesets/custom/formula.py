"""Dice notation with names, comparisons and a choice: `level d6 + con`, `max(1, level / 2)`, `2 if raging`.

A formula is parsed once, and never run as code. It comes to a number or to dice. What makes a dice term is left to the
dice's own grammar, which gets the term with its names filled in.
"""

import operator
import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache, reduce
from typing import Annotated, Any, cast

from lark import Lark, Token, Transformer, UnexpectedInput, v_args
from msgspec import Struct
from msgspec.structs import replace
from pydantic import AfterValidator, BeforeValidator, StringConstraints, ValidationInfo

from retcon.domain.base import limits
from retcon.domain.base.names import normalized
from retcon.domain.base.vocabulary import Prose, as_keyword
from retcon.domain.dice.notation import TYPED, check_is_unambiguous, parse, tidy
from retcon.domain.dice.tree import Count, Dice, Keep, Operation, Sign, Tree, calculate, faces_of, selected

Value = int | str
"""A number, or dice to roll for one."""
Find = Callable[[str], Value | None]
"""What a name stands for."""

_GRAMMAR = r"""
?choice: either | either "if" either ["else" choice]
?either: both | both ("or" both)+
?both: negation | negation ("and" negation)+
?negation: comparison | _NOT negation -> denial
?comparison: sum | sum COMPARISON sum
?sum: product | product (ADD product)+
?product: signed | product TIMES signed
?signed: labelled | ADD labelled
?labelled: atom | atom LABEL+
?atom: operand | dice
?operand: NUMBER -> number | NAME -> name | "(" choice ")" -> group | EXTREME "(" _several ")" -> extreme
    | _MOST "(" choice ")" -> most
dice: [operand] (DIE | set) (operand | DIE | NOTATION | COMPARISON)*
set: "{" _several "}"
_several: choice ("," choice)*

DIE.3: /(\d+[d\u043a]\w*|[d\u043a]\d\w*|[d\u043a](?!\w))([!%<>=]+(\d\w*|d\d\w*)?)*/
EXTREME.2: /(min|max)(?=\s*\()/
_MOST.2: /most(?=\s*\()/
_NOT.2: /not(?=\s+[\w<]|\s*\()/
NAME: /([^\W\d]|<\w+>)(\w|\.(?=[\w<])|<\w+>)*/
NUMBER: /[0-9]+/
NOTATION.2: /!(?!=)|%|=(?!=)|[0-9]+[^\W\d]\w*/
COMPARISON: /[<>]=?|==/ | "!="
ADD: /[+-]/
TIMES: /[*\/]/
LABEL: /\[[^\[\]]*\]/
%ignore /\s+/
"""
_TYPOGRAPHY = str.maketrans("\u00d7\u00f7\u2212\u2013", "*/--")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_HABITS = (
    (r"&|\||!\s*[^\W\dd]|^!", "write `and`, `or` and `not`"),
    (r"=>|=<|<>", "write >=, <= or !="),
    (r"[<>]=?[^<>]*\w\s*[<>]=?\s*\w+$", "compare two things at a time, as in total >= 7 and total <= 9"),
    (r"[\w\s)]=[^=]|\bis\b", "to compare, write =="),
    (r"\?|^if\b|\bthen\b", "write a choice as 2 if level >= 5 else 1"),
    (r"\b(floor|ceil|round|int)\s*\(", "/ rounds down by itself; to round up, write (level + 1) / 2"),
    (r"\d\.\d", "numbers are whole; write level * 3 / 2"),
    (r"[@$]|\{\w+\}", "write a name by itself, as in 1d8 + con"),
    (r"\d+\s*(-|to|\.\.)\s*\d+$|\d\+$", "write a range as total >= 7 and total <= 9"),
    (r"^[^(]*\)|\([^)]*$", "a bracket has no partner"),
    (r"\w\s+x\s+\w", "to multiply, write *"),
    (r"\w\(", "the only functions are min, max and most"),
    (r"[^\W\d]{2} [^\W\d]{2}", "join a name's words with _, and put a damage type in brackets: 1d8 + con[fire]"),
    (r"", "write it like 1d8 + con, or 2 if level >= 5"),
)
"""What people write who know another notation, and what to write here."""
DIE = re.compile(r"d(\d\w*)?")
_OWN_WORD = re.compile(r"\[.*?\]|(?<![\w.])(if|else|or|and|not|\u043a(?:\d\w*)?)(?!\w)")
LABEL = re.compile(r"\[.*?\]")


class Parsed(Struct, frozen=True):
    value: Callable[[Find], Value]
    names: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """Inside dice terms, where one that names nothing is notation, as `kh` is."""
    name: str | None = None
    """If the whole is one name."""
    terms: tuple[tuple[Sign, "Parsed"], ...] = ()
    """If the whole is a sum."""
    added: tuple[str, ...] = ()
    """The names whose whole values can end up in the result: not divided, compared or taken away."""


def _made_of(parts: Iterable[Parsed], value: Callable[[Find], Value], adding: Iterable[Parsed] = ()) -> Parsed:
    parts = list(parts)
    names, words = sum((part.names for part in parts), ()), sum((part.words for part in parts), ())
    return Parsed(value, names, words, added=sum((part.added for part in adding), ()))


def joined(left: Value, sign: Sign, right: Value) -> Value:
    """As a person would write it: 1d8 and -1 make `1d8-1`, and 1d8 and 0 make `1d8`."""
    if isinstance(left, int) and isinstance(right, int):
        return calculate(left, sign, right)
    if sign in "*/":
        text = f"{_tight(left)}{sign}{_tight(right)}"
    elif isinstance(right, int):
        text = f"{left}{right if sign == '+' else -right:+}" if right else str(left)
    elif sign == "-":
        text = f"{left or ''}-{_tight(right)}"
    else:
        text = f"{left}{'' if right.startswith('-') else '+'}{right}" if left else right
    if len(text) > limits.EXPRESSION_LENGTH:
        raise ValueError(f"its dice take over {limits.EXPRESSION_LENGTH} characters to write")
    return text


def added(values: Iterable[Value]) -> Value:
    return reduce(lambda total, value: joined(total, "+", value), values, cast(Value, 0))


def _tight(value: Value) -> str:
    return f"({value})" if re.search(r"[-+*/]", LABEL.sub("", str(value))) else str(value)


def rollable(value: Value) -> Value:
    """Raises ValueError for dice that could never be rolled. A number with a label is a number."""
    if isinstance(value, int):
        return value
    return constant if isinstance(constant := parse(expression := tidy(value)), int) else expression


def as_number(value: Value) -> int:
    if isinstance(value, str) and isinstance(value := rollable(value), str):
        raise ValueError("this takes numbers and names, but no dice")
    return value


def highest(value: Value) -> int:
    """With every die at its highest face, and none thrown again."""
    return value if isinstance(value, int) else _highest(parse(tidy(value)))


def _highest(tree: Tree) -> int:
    if isinstance(tree, int):
        return tree
    if isinstance(tree, Operation):
        return calculate(_highest(tree.left), tree.sign, _highest(tree.right))
    if isinstance(tree, Dice):
        pool, modifiers = [faces_of(tree.sides)[-1]] * tree.number, tree.modifiers
    else:
        pool, modifiers = list(map(_highest, tree.members)), (tree.modifier,) if tree.modifier else ()
    return calculate(sum(reduce(selected, (it for it in modifiers if isinstance(it, Keep | Count)), pool)), "+", 0)


@v_args(inline=True)
class _Compiler(Transformer[Token, Any]):
    def number(self, digits: str) -> Parsed:
        number = calculate(int(digits), "+", 0)
        return Parsed(lambda _: number)

    def name(self, token: Token) -> Parsed:
        name = str(token)
        return Parsed(lambda find: find(name) or 0, (name,), name=name, added=(name,))

    def group(self, inner: Parsed) -> Parsed:
        return inner

    def choice(self, chosen: Parsed, condition: Parsed, otherwise: Parsed | None) -> Parsed:
        other = otherwise or self.number("0")
        return _made_of(
            (chosen, condition, other),
            lambda find: (chosen if condition.value(find) else other).value(find),
            (chosen, other),
        )

    def either(self, *parts: Parsed) -> Parsed:
        return _made_of(parts, lambda find: int(any(part.value(find) for part in parts)))

    def both(self, *parts: Parsed) -> Parsed:
        return _made_of(parts, lambda find: int(all(part.value(find) for part in parts)))

    def denial(self, part: Parsed) -> Parsed:
        return _made_of([part], lambda find: int(not part.value(find)))

    def comparison(self, left: Parsed, sign: str, right: Parsed) -> Parsed:
        holds = _COMPARISONS[sign]
        return _made_of(
            (left, right), lambda find: int(holds(as_number(left.value(find)), as_number(right.value(find))))
        )

    def sum(self, first: Parsed, *rest: Any) -> Parsed:
        terms: tuple[tuple[Any, Parsed], ...] = (("+", first), *zip(map(str, rest[::2]), rest[1::2], strict=True))

        def value(find: Find) -> Value:
            total: Value = 0
            for sign, term in terms:
                total = joined(total, sign, term.value(find))
            return total

        adding = (term for sign, term in terms if sign == "+")
        return replace(_made_of((term for _, term in terms), value, adding), terms=terms)

    def product(self, left: Parsed, token: Token, right: Parsed) -> Parsed:
        sign = cast(Sign, str(token))
        adding = (left, right) if sign == "*" else ()
        return _made_of((left, right), lambda find: joined(left.value(find), sign, right.value(find)), adding)

    def signed(self, sign: Token, part: Parsed) -> Parsed:
        return self.sum(self.number("0"), sign, part)

    def labelled(self, part: Parsed, *labels: str) -> Parsed:
        def value(find: Find) -> Value:
            return f"{amount if isinstance(amount := part.value(find), int) else _tight(amount)}{''.join(labels)}"

        return _made_of([part], value, [part])

    def extreme(self, word: Token, *parts: Parsed) -> Parsed:
        pick, keep = (max, "kh1") if word == "max" else (min, "kl1")

        def value(find: Find) -> Value:
            values = [rollable(part.value(find)) for part in parts]
            return _set_of(values) + keep if str in map(type, values) else pick(values)

        return _made_of(parts, value, parts)

    def most(self, part: Parsed) -> Parsed:
        return _made_of([part], lambda find: highest(part.value(find)))

    def set(self, *parts: Parsed) -> Parsed:
        return _made_of(parts, lambda find: _set_of(part.value(find) for part in parts))

    def dice(self, *given: Parsed | Token | None) -> Parsed:
        pieces = [piece for piece in given if piece is not None]
        if len(pieces) == 1 and isinstance(only := pieces[0], Token):
            return Parsed(lambda _: str(only))

        def spelled(piece: Parsed | Token, find: Find) -> str:
            if isinstance(piece, Token):
                return piece
            value = find(piece.name) if piece.name else piece.value(find)
            return str(piece.name if value is None else value)

        holes = [piece for piece in pieces if isinstance(piece, Parsed)]
        whole = _made_of(
            (hole for hole in holes if not hole.name),
            lambda find: tidy(_checked(" ".join(spelled(piece, find) for piece in pieces))),
        )
        return replace(whole, words=whole.words + tuple(hole.name for hole in holes if hole.name))


def _set_of(values: Iterable[Value]) -> str:
    return f"{{{','.join(map(str, values))}}}"


def _checked(term: str) -> str:
    """Written out, -1 dice would read as one die taken away."""
    if "-" in re.sub(r"\{.*\}", "", term):
        raise ValueError("dice cannot take a number below 0")
    return term


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="choice", parser="lalr", transformer=_Compiler())


@lru_cache(maxsize=8192)
def parsed(formula: Value) -> Parsed:
    """Raises ValueError, with the cause."""
    text = normalized(str(formula)).translate(_TYPOGRAPHY)
    try:
        return cast(Parsed, _parser().parse(text))
    except UnexpectedInput as error:
        rest = text[error.pos_in_stream or 0 :]
        ended = getattr(error, "token", None) == Token("$END", "")
        cause = "it ends too soon" if ended else f"{rest[:12]!r} is not understood"
        hint = next(hint for habit, hint in _HABITS if re.search(habit, LABEL.sub("", text)))
        raise ValueError(f"{text[:40]!r} is not a formula: {cause}; {hint}") from None


def with_stats_marked(formula: str, stats: Collection[str]) -> str:
    """A stat that is called by one of the grammar's own words, such as `or`, is told from it as `self.or`."""
    return _OWN_WORD.sub(lambda found: f"self.{found[1]}" if found[1] in stats else found[0], formula)


def as_text(value: Any) -> Any:
    return str(int(value)) if isinstance(value, int) else value


def _normalized(formula: str, info: ValidationInfo) -> str:
    """Folding can lengthen text, and what is stored must pass as a formula again."""
    if len(normal := normalized(formula)) > limits.EXPRESSION_LENGTH:
        raise ValueError(f"use at most {limits.EXPRESSION_LENGTH} characters")
    for term in re.findall(r"\b\d*d\d\w*", LABEL.sub(" ", normal)) if info.context == TYPED else ():
        check_is_unambiguous(term)
    return normal


Formula = Annotated[
    Prose,
    StringConstraints(max_length=limits.EXPRESSION_LENGTH),
    BeforeValidator(as_text, json_schema_input_type=int | bool | str),
    AfterValidator(_normalized),
]


def words_of(label: str) -> list[str]:
    """Of a label on damage. The last is its type, if it has one: `magical fire damage` is magical, and fire."""
    return str(as_keyword(label.strip())).removesuffix("_damage").split("_")
