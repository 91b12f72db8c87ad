"""YAML or JSON as plain data, with the line of each part."""

import re
from typing import Any

from yaml import AliasEvent, CollectionEndEvent, MappingStartEvent, NodeEvent, ScalarEvent

from retcon.domain.base.vocabulary import as_keyword
from retcon.service.concurrency.time_slicing import give_way
from retcon.service.files.expansion import Size, events_within
from retcon.service.files.faults import Fault, InvalidDocument, Place
from retcon.service.files.syntax import IN_QUOTES, line_of

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.0*)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}


class Document:
    """Unlike YAML 1.1, it leaves `no`, `on`, `1:30` and dates as text. An alias shares its anchor's value.

    Raises `InvalidDocument` if it cannot be read at all. Lesser mistakes are among its `faults`.
    """

    def __init__(self, source: bytes, most: Size, keeps_lines: bool = True) -> None:
        self.faults: list[Fault] = []
        self._events = events_within(most, source)
        self._anchored: dict[Any, tuple[Any, Any]] = {}
        self._lines: dict[int, dict[Any, int]] | None = {} if keeps_lines else None
        """By the `id` of each list or mapping, the line of each of its parts."""
        self.data = self._read(next(each for each in self._events if isinstance(each, NodeEvent)), ())

    def line_of(self, place: Place) -> int | None:
        """Of the part itself, or of the nearest that holds it."""
        holder, line = self.data, None
        for step in place:
            lines = (self._lines or {}).get(id(holder), {}) if isinstance(holder, dict | list) else {}
            alike = (name for name in lines if as_keyword(name) == as_keyword(step))
            if (name := step if step in lines else next(alike, None)) is None:
                break
            holder, line = holder[name], lines[name]
        return line

    def _read(self, event: Any, place: Place) -> Any:
        if type(event) is AliasEvent:
            return self._anchored[event.anchor][1]
        if event.tag and event.tag.startswith("!"):
            # Passed over, `if: !dead` would always hold.
            cause = f"YAML drops `{event.tag[:40]}`; write `not` in place of `!`"
            self.faults.append(Fault(line_of(event), place, cause))
        if type(event) is ScalarEvent:
            value = event.value if event.style else _plain(event.value)
        else:
            give_way()
            value, lines = self._mapping(place) if type(event) is MappingStartEvent else self._list(place)
            if self._lines is not None:
                self._lines[id(value)] = lines
        if event.anchor:
            self._anchored[event.anchor] = event, value
        return value

    def _list(self, place: Place) -> tuple[Any, dict[Any, int]]:
        items, lines = list[Any](), {}
        while not isinstance(event := next(self._events), CollectionEndEvent):
            if self._lines is not None:
                lines[len(items)] = line_of(event)
            items.append(self._read(event, (*place, len(items))))
        return items, lines

    def _mapping(self, place: Place) -> tuple[Any, dict[Any, int]]:
        own, merged, lines, merged_lines = dict[str, Any](), dict[str, Any](), dict[str, int](), dict[str, int]()
        while not isinstance(event := next(self._events), CollectionEndEvent):
            name, line, start = self._name(event, place), line_of(event), next(self._events)
            if cause := _cut_short(name, event, start):
                raise InvalidDocument(Fault(line, place, cause))
            value = self._read(start, place if name == "<<" else (*place, name))
            if name == "<<":
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise InvalidDocument(Fault(line, place, "`<<` merges only `name: value` pairs"))
                    for each in source.keys() - merged.keys():
                        merged_lines[each] = (self._lines or {}).get(id(source), {}).get(each, line)
                    merged |= {each: part for each, part in source.items() if each not in merged}
            elif name in own:
                self.faults.append(Fault(line, (*place, name), f"this is given on line {lines[name]} too; keep one"))
            else:
                own[name], lines[name] = value, line
        return (merged | own, merged_lines | lines) if merged else (own, lines)

    def _name(self, event: Any, place: Place) -> str:
        written = self._anchored[event.anchor][0] if type(event) is AliasEvent else event
        if type(written) is not ScalarEvent:
            raise InvalidDocument(Fault(line_of(event), place, "a name must be plain text"))
        if event.anchor:
            self._read(event, place)
        return str(written.value)


def _plain(text: str) -> Any:
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text.partition(".")[0])
    return _CONSTANTS.get(text[:6].lower(), text)


def _cut_short(name: str, key: Any, value: Any) -> str | None:
    """YAML makes a name of whatever it cannot take for a pair."""
    is_quoted, is_empty = getattr(key, "style", True), getattr(value, "value", None) == ""
    if " " in name and re.match(r"[\w ]+ [{\[]", name) and not is_quoted:
        return f"put a colon after '{name.split()[0]}'"
    if name == "if" and is_empty and not (value.tag or "").startswith("!"):
        return "`if` has no condition, so it would always hold"
    if is_quoted or not is_empty:
        return None
    if name.count(")") > name.count("("):
        return f"inside {{ }}, the comma before '{name[:40]}' ends the formula; {IN_QUOTES}"
    return f"put a space after the colon in '{name[:40]}'" if ":" in name else None


def data_in(source: bytes, most: Size) -> Any:
    """Raises `InvalidDocument` for any mistake."""
    if (document := Document(source, most, keeps_lines=False)).faults:
        raise InvalidDocument(*document.faults[:10])
    return document.data
