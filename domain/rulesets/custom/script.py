"""The parts of a definition that say what happens: steps, checks and actions."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    WithJsonSchema,
    model_validator,
)

from retcon.domain.base.model import Input, sparse
from retcon.domain.base.names import normalized
from retcon.domain.base.vocabulary import Keyword, Label, Name, Number, Positive, Prose, as_keyword, checked_phrase
from retcon.domain.base.wording import listed
from retcon.domain.rulesets.custom.formula import Formula
from retcon.domain.rulesets.shared.defences import MOST_NAMES, Defence, Labels

BOUNDED = Field(max_length=MOST_NAMES)
SPLICE = re.compile(r"<(\w+)>")
_PATH = re.compile(r"(\w|<\w+>)+(\.(\w|<\w+>)+)*")
IN_TEXT = re.compile(r"<(\w+(?:\.\w+)*)>")
"""What `say` and `write` fill in: any name, even `target.hp` or `text.harm`."""


def _free_path(text: str) -> str:
    return str(path) if _PATH.fullmatch(path := as_keyword(text)) else checked_phrase(text)


def _path(text: str) -> str:
    if not (_PATH.fullmatch(path := _free_path(text)) or path.startswith(("items.", "table."))):
        raise ValueError("give a name such as hp, items.arrows or slots_<level>")
    return path


def _shape_of(value: Any) -> str:
    """True and false stay as they are written, so that a client can offer a switch."""
    if isinstance(value, bool):
        return "<switch>"
    return "<words>" if isinstance(value, list | tuple) else "<formula>" if isinstance(value, str) else "<number>"


def _counted(value: Any) -> Any:
    return int(value) if isinstance(value, bool) else value


Path = Annotated[Name, AfterValidator(_path)]
"""A name that may have dots, and in which `<level>` stands for a parameter's value."""
_FreePath = Annotated[Name, AfterValidator(_free_path)]
"""The same for a name that a step may make up."""
_Number = Annotated[Number, BeforeValidator(_counted), Tag("<number>")]
_Formula = Annotated[Formula, Tag("<formula>")]
_SCALARS = [{"type": "integer"}, {"type": "boolean"}, {"type": "string"}]
Argument = Annotated[
    _Number | _Formula,
    Discriminator(lambda value: "<formula>" if isinstance(value, str) else "<number>"),
    WithJsonSchema({"anyOf": _SCALARS}),
]
"""A number, true or false, a formula or a word."""
Default = Annotated[
    _Number | _Formula | Annotated[bool, Tag("<switch>")] | Annotated[Labels, Tag("<words>")],
    Discriminator(_shape_of),
    WithJsonSchema({"anyOf": [*_SCALARS, {"type": "array", "items": {"type": "string"}}]}),
]
Arguments = Annotated[dict[Label, Argument], BOUNDED]
Parameters = Annotated[dict[Label, Default | None], BOUNDED]
Amounts = Annotated[dict[Path, Argument], BOUNDED]
Defences = Annotated[tuple[Defence, ...], BOUNDED]
_Inner = Annotated[tuple["Step", ...], BOUNDED]
_Outcomes = Annotated[Name, AfterValidator(normalized)]
Who = Keyword[Literal["self", "target", "source"]]

_VERBS = {
    "check": ("by", "against", "with_", "then"),
    "use": ("with_",),
    "do": (),
    "damage": ("to", "pool", "type", "tags", "dice", "times", "plus", "halved"),
    "heal": ("to", "pool"),
    "gain": ("to", "pool"),
    "lose": ("to", "pool"),
    "set": ("to", "pool"),
    "give": ("to", "value", "rounds", "until", "parent", "save", "recurring", "type", "modifiers", "defences"),
    "end": ("to", "value"),
    "say": ("to",),
    "write": ("to", "field"),
    "erase": ("to",),
}
"""Each with the fields that go with it."""


class SaveRule(Input):
    """A check at the end of each of the bearer's turns. Passing it ends the effect."""

    if_: Formula | None = sparse(None, alias="if")
    check: Path
    against: Formula | None = sparse(None)
    with_: Arguments = sparse({}, alias="with")


class RecurringRule(Input):
    """Damage or healing, once a round."""

    damage: Formula | None = sparse(None)
    healing: Formula | None = sparse(None)


class Step(Input):
    """One thing that happens. It has one verb, such as `check`, `damage`, `give` or `say`, and what goes with that."""

    if_: Formula | None = sparse(None, alias="if")
    else_: _Inner = sparse((), alias="else")
    to: Who | None = sparse(None)
    """By default the target, or without one the character."""
    check: Path | None = sparse(None)
    by: Who | None = sparse(None)
    against: Formula | None = sparse(None)
    with_: Arguments = sparse({}, alias="with")
    then: Annotated[dict[_Outcomes, _Inner], BOUNDED] = sparse({})
    """Steps for each outcome, or for several: `hit or critical`."""
    use: Path | None = sparse(None)
    """Another action, whose steps run here."""
    do: _Inner = sparse(())
    damage: Formula | None = sparse(None)
    type: Path | None = sparse(None)
    tags: Annotated[tuple[Path, ...], BOUNDED] = sparse(())
    dice: Formula | None = sparse(None)
    """How many times over the damage's dice are rolled."""
    times: Formula | None = sparse(None)
    plus: Formula | None = sparse(None)
    """More damage in the same blow, which `dice` and `times` leave alone."""
    halved: Formula | None = sparse(None)
    heal: Formula | None = sparse(None)
    gain: Formula | None = sparse(None)
    lose: Formula | None = sparse(None)
    set: Formula | None = sparse(None)
    pool: Path | None = sparse(None)
    give: _FreePath | None = sparse(None)
    end: Path | None = sparse(None)
    value: Formula | None = sparse(None)
    rounds: Formula | None = sparse(None)
    until: Path | None = sparse(None)
    parent: Label | None = sparse(None)
    save: SaveRule | None = sparse(None)
    recurring: RecurringRule | None = sparse(None)
    modifiers: Amounts = sparse({})
    defences: Defences = sparse(())
    say: Prose | None = sparse(None)
    write: Prose | None = sparse(None)
    field: _FreePath | None = sparse(None)
    erase: _FreePath | None = sparse(None)

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        given = [name for name, value in self if value]
        verbs = [name for name in given if name in _VERBS]
        if len(verbs) != 1:
            hint = "; start each with a `-` of its own" if verbs else ""
            raise ValueError(f"a step has exactly one of {', '.join(verbs or _VERBS)}{hint}")
        if stray := [name for name in given if name not in (*verbs, *_VERBS[verbs[0]], "if_", "else_")]:
            fields = listed((f"`{name.rstrip('_')}`" for name in (*_VERBS[verbs[0]], "if", "else")), "or")
            raise ValueError(f"`{stray[0].rstrip('_')}` does not go with `{verbs[0]}`, which takes {fields}")
        if self.else_ and not self.if_:
            raise ValueError("`else` needs an `if`")
        if self.write and not self.field:
            raise ValueError("`write` needs a `field`")
        return self

    @property
    def verb(self) -> str:
        return next(filter(self.__dict__.get, _VERBS))


def all_steps(steps: Iterable[Step]) -> Iterator[Step]:
    """With those within them."""
    unread = list(steps)
    for step in unread:
        unread += (*step.do, *step.else_, *(inner for branch in step.then.values() for inner in branch))
        yield step


Steps = Annotated[tuple[Step, ...], BOUNDED]
Branches = Annotated[dict[_Outcomes, Steps], BOUNDED]


@lru_cache(maxsize=1024)
def outcomes_in(key: str) -> tuple[str, ...]:
    return tuple(as_keyword(name.strip()) for name in re.split(r",| or ", key))


def _spell_out_outcome(given: Any) -> Any:
    if isinstance(given, dict) and len(given) > 1:
        raise ValueError("start each outcome with a `-` of its own, as in `- hit: total >= against`")
    return {given: 1} if isinstance(given, str) else given


Outcome = Annotated[
    dict[Label, Formula],
    Field(min_length=1, max_length=1),
    BeforeValidator(_spell_out_outcome, json_schema_input_type=str | dict[str, int | str]),
]


class Pattern(Input):
    like: Label | None = sparse(None)
    """Another, from which it takes all that it does not say."""
    with_: Arguments = sparse({}, alias="with")
    """Values for that one's parameters."""
    takes: Parameters = sparse({})
    """Its parameters, each with a default, with a list of words to choose from, or with null if it is required."""
    options: Parameters = sparse({})
    """Parameters that a player may give in `with`."""
    requires: Formula | None = sparse(None)


class CheckRule(Pattern):
    """A roll, what it is against, and what can come of it."""

    roll: Formula | None = sparse(None)
    against: Formula | None = sparse(None)
    outcomes: Annotated[tuple[Outcome, ...], BOUNDED] = sparse(())
    """The first whose condition holds is the outcome."""
    passes: Labels = sparse(())
    """The outcomes that shake off an effect. By default, `success`."""
    then: Branches = sparse({})
    each_turn: bool = sparse(False)
    """In an encounter it is made once for each of its roller's turns that begins with `requires` holding."""


class Usage(Input):
    """What an action costs, and how often it can be used."""

    text: Prose | None = sparse(None)
    tags: Labels = sparse(())
    """Such as `magical`. Defences and modifiers can ask for them."""
    cost: Amounts = sparse({})
    uses: Argument | None = sparse(None)
    per: Label | None = sparse(None)
    """The rest that gives its uses back, or `turn`. By default, any rest."""
    recharge: Positive | None = sparse(None)
    """It comes back at the start of a turn, if the game's recharge roll is at least this."""
    steps: Steps = sparse(())
    """For each target. On a sheet, they follow the pattern's."""


class ActionRule(Pattern, Usage):
    """Something that any character can do, or a pattern for the actions on sheets."""

    pattern: bool = sparse(False)
    """Only for other actions to be `like`."""
    targets: Keyword[Literal["none", "one", "some", "repeatable", "any"]] | None = sparse(None)
    """By default `any`: without a target, it falls on its user. Only `repeatable` may have one target several times."""
    needs_turn: bool | None = sparse(None)
    first: Steps = sparse(())
    """Once, before any target's steps. So too `last`, after them."""
    last: Steps = sparse(())


class SheetAction(Usage):
    """One line that fills a pattern in. Any other field is a parameter of that pattern."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Label, Argument] = Field(init=False)

    name: Name
    like: Label
    choices: Annotated[dict[Label, Arguments], BOUNDED] = sparse({})
    """Other ways to use it, each changing some parameters or `like`. The option `choice` picks one."""

    @property
    def key(self) -> str:
        return str(as_keyword(self.name))
