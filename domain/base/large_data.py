"""JSON takes thirty times its size once it is read, so these measure it, or take it apart, before that."""

import re
from itertools import count
from typing import Any

from msgspec import Raw, Struct, json

from retcon.domain.base import limits
from retcon.domain.base.faults import path_of
from retcon.domain.base.refusal import Malformed

_THOUSAND_VALUES = re.compile(rb'(?:(?:[^",\[{]++|"(?:[^"\\]++|\\.)*+")*+[,\[{]){1000}+')


class TooMany(Exception):
    pass


def objects_in(array: bytes | Raw, most: int) -> list[Raw]:
    """Unread. Raises `TooMany`, or msgspec's errors if it is not a list of objects."""
    counter = count(1)

    class Counted(Struct):
        def __post_init__(self) -> None:
            if next(counter) > most:
                raise TooMany

    json.decode(array, type=list[Counted])  # Its own `max_length` is checked only when all are in memory.
    return json.decode(array, type=list[Raw])


def members_of(data: bytes | Raw, most: int) -> dict[str, Raw]:
    """Of an object, unread. Raises `TooMany`, or msgspec's errors."""
    counter = count(1)

    class Name(str):
        pass

    def counted(_: type, name: str) -> Name:
        if next(counter) > most:
            raise TooMany
        return Name(name)

    return {str(name): part for name, part in json.decode(data, type=dict[Name, Raw], dec_hook=counted).items()}


def has_more_values(text: bytes | bytearray, most: int) -> bool:
    """To within a thousand."""
    if sum(map(text.count, b",[{")) <= most:  # Those within strings too, which is quicker.
        return False
    reached = 0
    for _ in range(most // 1000 + 1):
        if not (found := _THOUSAND_VALUES.match(text, reached)):
            return False
        reached = found.end()
    return True


def check_width(data: Any, *path: int | str) -> int:
    """Pydantic would describe each of 500,000 wrong values, in a gigabyte, while no other thread could run.

    Gives how many of its values could be found wrong at once.
    """
    if not isinstance(data, dict | list):
        return 1
    if len(data) > limits.ITEMS:
        raise Malformed.from_faults([(path_of(path), f"no list or object takes more than {limits.ITEMS:,} items")])
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    widths = [check_width(part, *path, key) for key, part in parts]
    is_read_until_a_fault = path in (("commands",), ("edits",)) or path[-1:] == ("dice",)
    if (width := 1 + (max(widths, default=0) if is_read_until_a_fault else sum(widths))) > limits.VALUES:
        raise Malformed.from_faults([(path_of(path), f"this has more than {limits.VALUES:,} values")])
    return width
