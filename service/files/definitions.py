"""Checks a game's definition in YAML or JSON, and says on which line each fault is."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from retcon.domain.base import limits
from retcon.domain.base.faults import cause_of, faults_in, steps_of
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.base.wording import listed, nearest
from retcon.domain.rulesets.written_as_data import PRESET_FILES, Definition
from retcon.service.files.document import Document
from retcon.service.files.expansion import Size
from retcon.service.files.faults import Fault, InvalidDocument, Place

MOST_BYTES = 1024 * 1024
"""What a request may hold."""
MOST_FAULTS = limits.FAULTS_OF_A_DEFINITION
_MOST = Size(values=limits.VALUES, characters=MOST_BYTES)

Schema = dict[str, Any]
_SHAPES = {
    "dict_type": "this takes `name: value` pairs",
    "model_type": "this takes `name: value` pairs",
    "tuple_type": "this takes a list, such as [one, two], or lines that each start with `- `",
    "string_type": "this takes text",
    "int_type": "give a whole number, without quotes; it cannot be a formula",
}


def read_definition(file: Path) -> Definition:
    """Raises InvalidDocument for what the file holds, and OSError if it cannot be read."""
    with file.open("rb") as opened:
        return definition_in(opened.read(MOST_BYTES + 1))


def definition_in(source: bytes) -> Definition:
    if len(source) > MOST_BYTES:
        raise InvalidDocument(Fault(None, (), "a definition can be 1 MiB at most"))
    document = Document(source, _MOST)
    if not isinstance(document.data, dict) or not document.data:
        raise InvalidDocument(Fault(1, (), "a definition is `name: value` pairs, such as `pools: [hp]`"))
    try:
        definition = Definition.model_validate(document.data).for_new_campaign()
    except ValidationError as error:
        document.faults += (_fault(details, document) for details in islice(faults_in(error), MOST_FAULTS))
    if document.faults:
        raise InvalidDocument(*sorted(document.faults, key=lambda fault: fault.line or 0)[:MOST_FAULTS])
    return definition


def as_yaml(definition: Definition) -> str:
    """Whole, so that it needs no preset, and without what is at its default."""
    values = definition.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"preset"})
    return yaml.safe_dump(values, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)


def preset_named(typed: str) -> tuple[str, Definition]:
    """Its file's text, and its values."""
    if (name := as_keyword(typed)) not in PRESET_FILES:
        raise Refusal("unknown_preset", f"There is no preset '{typed[:40]}'. Choose {listed(PRESET_FILES, 'or')}.")
    return PRESET_FILES[name].read_text("utf-8"), Definition.model_validate({"preset": name})


def preset_titles() -> dict[str, str]:
    return {name: Definition.model_validate({"preset": name}).name or name for name in PRESET_FILES}


def _fault(details: ErrorDetails, document: Document) -> Fault:
    place = steps_of(details["loc"])
    if details["type"] == "extra_forbidden":
        cause = f"there is no such field here; {_meant(place)}"
    else:
        cause = _SHAPES.get(details["type"]) or cause_of(details)
    return Fault(document.line_of(place), place, cause)


def _meant(place: Place) -> str:
    """A field of the part above, which it was indented too far for, or one that is spelled alike, or all there are."""
    typed, fields = str(as_keyword(place[-1])), _fields_at(place[:-1])
    if any(typed in _fields_at(place[:depth]) for depth in range(len(place) - 1)):
        return "it belongs further out, so indent it less"
    if close := nearest(typed, fields, likeness=70):
        return f"did you mean {listed(close, 'or')}?"
    return f"check its indentation, or choose {listed(fields, 'or')}"


def _fields_at(place: Place) -> list[str]:
    schemas = list(_forms(_schema()))
    for step in place:
        inner = (
            it.get("properties", {}).get(step) or it.get("additionalProperties") or it.get("items") for it in schemas
        )
        schemas = [form for schema in inner if isinstance(schema, dict) for form in _forms(schema)]
    return [name for schema in schemas for name in schema.get("properties", ())]


def _forms(schema: Schema) -> Iterator[Schema]:
    if reference := schema.get("$ref"):
        schema = _schema()["$defs"][reference.rpartition("/")[2]]
    yield schema
    for form in schema.get("anyOf") or schema.get("oneOf") or ():
        yield from _forms(form)


@cache
def _schema() -> Schema:
    return Definition.model_json_schema()
