"""Measures what a YAML document comes to with its aliases written out, before any of it is built."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from yaml import AliasEvent, CollectionEndEvent, CollectionStartEvent, DocumentStartEvent, ScalarEvent

from retcon.service.concurrency.time_slicing import give_way
from retcon.service.files.faults import Fault, InvalidDocument
from retcon.service.files.syntax import NotStrictYaml, lenient_events, line_of, strict_events

_DEEPEST = 100


class Size(NamedTuple):
    values: int
    characters: int


def events_within(most: Size, source: bytes) -> Iterator[Any]:
    """Of a document that has proved to be whole, and no larger."""
    try:
        _check(strict_events(source), most)
        return strict_events(source)
    except NotStrictYaml:
        _check(lenient_events(source), most)
        return lenient_events(source)


def _check(events: Iterator[Any], most: Size) -> None:
    values = characters = documents = deepest = 0
    anchored: dict[str, tuple[int, int, int] | None] = {}
    opened: list[tuple[str | None, int, int, int]] = []
    for event in events:
        cause = None
        if (kind := type(event)) is ScalarEvent:
            values, characters = values + 1, characters + len(event.value)
            if event.anchor:
                anchored[event.anchor] = (1, len(event.value), 0)
        elif kind is AliasEvent:
            if its := anchored.get(event.anchor):
                values, characters, deepest = values + its[0], characters + its[1], max(deepest, len(opened) + its[2])
            else:
                cause = "an alias contains itself" if event.anchor in anchored else _no_anchor(event.anchor)
        elif isinstance(event, CollectionStartEvent):
            opened.append((event.anchor, values, characters, deepest))
            anchored[event.anchor or ""], values, deepest = None, values + 1, len(opened)
            give_way()
        elif isinstance(event, CollectionEndEvent):
            anchor, values_before, characters_before, deepest_before = opened.pop()
            anchored[anchor or ""] = (values - values_before, characters - characters_before, deepest - len(opened))
            deepest = max(deepest, deepest_before)
        elif kind is DocumentStartEvent and (documents := documents + 1) > 1:
            cause = "`---` starts a second document; remove it"
        if cause or values > most.values or characters > most.characters or deepest > _DEEPEST:
            aliases = "with its aliases written out, " * (kind is AliasEvent)
            raise InvalidDocument(Fault(line_of(event), (), cause or aliases + _excess(Size(values, characters), most)))
    if not documents:
        raise InvalidDocument(Fault(None, (), "the file is empty"))


def _no_anchor(name: str) -> str:
    return f"`*{name[:40]}` is an alias, and no `&{name[:40]}` comes before it; if it is text, put it in quotes"


def _excess(size: Size, most: Size) -> str:
    if size.values > most.values:
        return f"this is over {most.values:,} values"
    if size.characters > most.characters:
        return f"this is over {most.characters:,} characters"
    return "it is nested too deeply"
