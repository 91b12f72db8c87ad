"""Finds the characters that a command, event or sheet names, from the types of its fields."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel

NAMES_A_CHARACTER = object()

Rename = Callable[[str], str | None]
_Walk = Callable[[Any, Rename], Any]
Model = TypeVar("Model", bound=BaseModel)


class NamedTwice(Exception):
    """Two keys of one mapping, or two items of one list, turned out to be the same character."""


def rename_characters(model: Model, rename: Rename) -> Model:
    """A copy with each mention renamed. One renamed to None leaves its list or mapping, or else becomes None."""
    changes = {}
    for field, walk in _walks(type(model)):
        if (value := getattr(model, field)) is not None and (renamed := walk(value, rename)) != value:
            changes[field] = renamed
    return model.model_copy(update=changes) if changes else model


def mentioned(*models: BaseModel) -> list[str]:
    """The characters named, once each, in order."""
    found: dict[str, str] = {}

    def note(character: str) -> str:
        return found.setdefault(character, character)

    walked: dict[str, Any] = {}  # A sheet before and after a change shares most of its parts.
    for model in models:
        for field, walk in _walks(type(model)):
            if walk is _one_name:
                if (name := getattr(model, field)) is not None:
                    found[name] = name
            elif (value := getattr(model, field)) and value is not walked.get(field):
                walked[field] = value
                walk(value, note)
    return list(found)


def check_named_once(model: BaseModel, but_in: Collection[str] = ()) -> None:
    for field in character_fields(type(model)):
        if field not in but_in and isinstance(items := getattr(model, field), tuple):
            for character, count in Counter(item for item in items if isinstance(item, str)).items():
                if count > 1:
                    raise NamedTwice(character)


def character_fields(model: type[BaseModel]) -> list[str]:
    return [field for field, _ in _walks(model)]


@cache
def _walks(model: type[BaseModel], within: tuple[type, ...] = ()) -> list[tuple[str, _Walk]]:
    """`within` are the models being looked into already, so that one may contain itself."""
    walks = {name: _walk_for(field.rebuild_annotation(), within) for name, field in model.model_fields.items()}
    return [(name, walk) for name, walk in walks.items() if walk]


def _walk_for(annotation: Any, within: tuple[type, ...]) -> _Walk | None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        if NAMES_A_CHARACTER in arguments:
            return _one_name
        return _walk_for(arguments[0], within)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        if not annotation.__subclasses__() and (annotation in within or not _walks(annotation, (*within, annotation))):
            return None
        return lambda value, rename: rename_characters(value, rename) if isinstance(value, BaseModel) else value
    inner = [_walk_for(argument, within) for argument in arguments]
    if not (walk := next(filter(None, inner), None)):
        return None
    if origin in (Union, UnionType):
        return walk
    if origin is dict:
        return _mapping_walk(inner[0] or _unchanged, inner[1] or _unchanged)
    return lambda items, rename: tuple([new for item in items if (new := walk(item, rename)) is not None])


def _one_name(name: str, rename: Rename) -> str | None:
    return rename(name)


def _unchanged(value: Any, _: Rename) -> Any:
    return value


def _mapping_walk(walk_key: _Walk, walk_value: _Walk) -> _Walk:
    def walk(mapping: dict[Any, Any], rename: Rename) -> dict[Any, Any]:
        renamed: dict[Any, Any] = {}
        for key, value in mapping.items():
            if (new_key := walk_key(key, rename)) in renamed:
                raise NamedTwice(new_key)
            if new_key is not None:
                renamed[new_key] = walk_value(value, rename)
        return renamed

    return walk
