"""From JSON data to a command, or to a message that names the field at fault."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from domain import limits
from domain.command import AnyCommand, Command
from domain.model import kinds_of
from domain.refusal import Malformed, listed, nearest


@cache
def _any_command() -> TypeAdapter[Command]:
    return TypeAdapter(AnyCommand)


def parse_command(data: Any) -> Command:
    try:
        return _any_command().validate_python(data)
    except ValidationError as error:
        raise _malformed(error) from None


def _malformed(error: ValidationError) -> Malformed:
    """Says it as its sender would: no union tags in the path, and a suggestion in place of every known type."""
    known = kinds_of(Command)
    faults = []
    for fault in error.errors(include_url=False, include_input=False):
        path = _fields_in(fault["loc"], known)
        detail = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "union_tag_not_found":
            path, detail = [*path, "type"], "every command needs one"
        elif fault["type"] == "union_tag_invalid":
            tag = fault["ctx"]["tag"][: limits.NAME_LENGTH]
            hints = [kind for kind in known if kind.endswith(f".{tag}")] or nearest(tag, known)
            hint = f"did you mean {listed(hints, 'or')}?" if hints else "GET /v1/rulesets lists them"
            detail = f"a {tag} cannot go inside another command" if tag in known else f"no command is '{tag}'; {hint}"
            path.append("type")
        faults.append((".".join(path), detail))
    return Malformed.from_faults(faults)


def _fields_in(location: Sequence[int | str], commands: Collection[str]) -> list[str]:
    """Pydantic puts the tag of each union that it entered among the names of the fields."""
    fields: list[str] = []
    expects_tag = True
    for part in map(str, location):
        if not (expects_tag and part in commands) and not re.match(r"<.*>$|(function-\w+|tuple|literal)\[", part):
            fields.append(part)
        expects_tag = part == "command" or part.isdigit()
    return fields
