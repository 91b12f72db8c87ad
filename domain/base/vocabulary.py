"""The small types that commands are made of, each as forgiving of typing as it can safely be."""

import re
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, StringConstraints

from retcon.domain.base import limits
from retcon.domain.base.mentions import NAMES_A_CHARACTER
from retcon.domain.base.names import is_letter, loosely, normalized, slug

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


def as_keyword(value: Any) -> Any:
    """`Second Wind` is `second_wind`."""
    if not isinstance(value, str) or len(value) > limits.NAME_LENGTH:
        return value
    if value.isascii() and value.islower() and value.replace(".", "_").isidentifier():
        return value
    return normalized(value).replace(" ", "_").replace("-", "_")


@lru_cache(maxsize=1024)
def in_title_case(keyword: str) -> str:
    """`healer's_kit` is `Healer's Kit`, and `sword__1` is `Sword -1`."""
    words = re.sub(r"__(?=\d)", " -", keyword).replace("_", " ").title()
    return re.sub(r"(?<=\w')(S|T|D|M|Ll|Re|Ve)\b", lambda ending: ending[0].lower(), words)


def _printable(text: str) -> str:
    if found := _CONTROL_CHARACTER.search(text):
        raise ValueError(f"remove the control character U+{ord(found[0]):04X}")
    return text


def _one_line(text: str) -> str:
    if line := " ".join(_printable(text).split()):
        return line
    raise ValueError("this cannot be blank")


def _lines(text: str) -> str:
    return _printable(re.sub("\r\n?", "\n", text))


def _short(normal: str) -> str:
    """Folding can lengthen a word, and what is stored must pass the same check when it is read."""
    if len(normal) > limits.NAME_LENGTH:
        raise ValueError(f"use at most {limits.NAME_LENGTH} characters, counting any such as ß as they are spelled out")
    return normal


def _is_word(text: str, joiners: str) -> bool:
    is_plain = text.isascii() and text.isidentifier()
    return is_plain or (bool(text) and all(each in joiners or is_letter(each) for each in text))


def _label(text: str) -> str:
    if not _is_word(label := as_keyword(text), "_"):
        raise ValueError("use only letters, digits, spaces, hyphens and underscores")
    return _short(label)


def as_phrase(text: str) -> str:
    """`Healer's kit` is `healer's_kit`, however a phone has curled it. What can be a label is spelled as one."""
    if _is_word(label := as_keyword(text), "_"):
        return str(label)
    return loosely(loosely(text)).replace(" ", "_").replace("-", "_")  # Folding can make what is folded in turn.


def checked_phrase(text: str) -> str:
    return _short(_one_line(as_phrase(_one_line(text))))


def _slug(text: str) -> str:
    if not _is_word(normal := normalized(text), "-_"):
        raise ValueError(f"an id has only letters, digits, hyphens and underscores, such as '{slug(text)}'")
    return _short(normal)


def _plain(value: JsonValue, depth: int = 0) -> JsonValue:
    if depth > limits.NESTING:
        raise ValueError(f"nest it at most {limits.NESTING} deep")
    if isinstance(value, int | float) and abs(value) > limits.NUMBER:
        raise ValueError(f"numbers cannot pass {limits.NUMBER:,}")
    if isinstance(value, str):
        _printable(value)
    for part in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
        _plain(part, depth + 1)
    return value


Choice = TypeVar("Choice")
Keyword = Annotated[Choice, BeforeValidator(as_keyword)]
"""One of a few fixed words, in any letter case: `Keyword[Literal["light", "heavy"]]`."""

_Short = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_LENGTH)]
Name = Annotated[_Short, AfterValidator(_one_line)]
Slug = Annotated[_Short, AfterValidator(_slug)]
Label = Annotated[_Short, AfterValidator(_label)]
"""A word that the table chooses, such as a status or a stat, kept in lower case with underscores."""
Phrase = Annotated[_Short, AfterValidator(checked_phrase)]
"""The same for what is named in play, such as an item. No formula needs it, so it may hold whatever a name may."""
Prose = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NOTE_LENGTH), AfterValidator(_lines)
]

Number = Annotated[int, Field(strict=True, ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(strict=True, ge=0, le=limits.NUMBER)]
Positive = Annotated[int, Field(strict=True, ge=1, le=limits.NUMBER)]
PlainJson = Annotated[JsonValue, BeforeValidator(lambda value: _plain(value))]
"""A value of any shape, held to the same limits as those that have one. It is recorded as it was sent."""

CharacterId = Annotated[str, NAMES_A_CHARACTER]
"""In an event, sheet or board. Redaction and the `character` filter find characters by this type."""
NAMELESS = "(nameless)"
"""In place of a `CharacterId`, the owner of secret numbers that no sheet accounts for, such as an NPC who has left."""
Character = Annotated[Name, NAMES_A_CHARACTER, Field(json_schema_extra={"format": "character"})]
"""In a command: an id or a name. Rules always receive the id."""
Characters = Annotated[tuple[Character, ...], Field(min_length=1, max_length=limits.TARGETS)]

Kind = Literal["pc", "npc"]
Mode = Literal["narrative", "cinematic"]
Role = Literal["gm", "player", "viewer"]
