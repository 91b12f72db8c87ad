"""The records in a file of JSON or YAML: one, a list, or lists under names such as `templates` and `encounters`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import DecodeError, Raw, ValidationError
from pydantic_core import from_json

from retcon.domain.base import limits
from retcon.domain.base.large_data import TooMany, members_of, objects_in
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.engine.library import TOO_MANY_ITEMS
from retcon.service.files.document import data_in
from retcon.service.files.expansion import Size
from retcon.service.files.faults import InvalidDocument
from retcon.service.library.checking import check_count, invalid

MOST_YAML_BYTES = 4 * 2**20
_MOST_IN_YAML = Size(values=500_000, characters=MOST_YAML_BYTES)
_LARGEST_RECORD = 2**20
_OPENS_A_LIST = re.compile(rb"\s*+\[")
_TRUNCATED = "Input data was truncated"
_LISTS = ("items", "templates", "characters", "encounters", "monsters", "creatures", "results")


class Records(NamedTuple):
    each: Iterator[Any]
    ruleset: Any = None
    """Where the file is a library's download."""


def in_yaml(source: bytes) -> Records:
    if len(source) > MOST_YAML_BYTES:
        raise invalid(f"YAML can be {MOST_YAML_BYTES // 2**20} MiB at most. Split it, or save it as JSON.")
    try:
        data = data_in(source, _MOST_IN_YAML)
    except InvalidDocument as error:
        raise invalid(*(f"Line {fault.line or 1}: {fault.cause}." for fault in error.faults)) from None
    members = data if isinstance(data, dict) else {}
    lists = [data] if isinstance(data, list) else [part for part in _named_lists(members) if isinstance(part, list)]
    check_count(sum(map(len, lists)))
    return Records((record for part in lists or [[data]] for record in part), _ruleset(members))


def in_json(source: bytes) -> Records:
    """Each is read only when its turn comes."""
    records: list[Raw] = []
    try:
        members = {} if _OPENS_A_LIST.match(source) else members_of(source, limits.LIBRARY_ITEMS)
        lists = [part for part in _named_lists(members) if _OPENS_A_LIST.match(part)] if members else [Raw(source)]
        for part in lists:
            records += objects_in(part, limits.LIBRARY_ITEMS - len(records))
    except TooMany:
        raise invalid(TOO_MANY_ITEMS) from None
    except ValidationError as error:
        place = re.search(r"\$\[(\d+)]", str(error))
        raise invalid(
            f"Record {len(records) + int(place[1] if place else 0) + 1:,} is not an object with a `name`."
        ) from None
    except RecursionError:
        raise invalid("It is nested too deeply.") from None
    except DecodeError as error:
        raise invalid(f"It is not valid JSON: {_by_line(str(error), source)}.") from None
    records = records if lists else [Raw(source)]
    if large := next((number for number, it in enumerate(records, 1) if len(it) > _LARGEST_RECORD), None):
        raise invalid(f"Record {large:,} is over {_LARGEST_RECORD // 2**20} MiB.")
    about = {name: _read(1, members[name]) for name in ("format", "ruleset") if 0 < len(members.get(name, "")) < 99}
    return Records((_read(number, record) for number, record in enumerate(records, 1)), _ruleset(about))


def _read(number: int, record: Raw) -> Any:
    try:
        return from_json(bytes(record), allow_inf_nan=False)
    except ValueError as error:
        raise invalid(f"Record {number:,} is not valid JSON: {error}.") from None


def _named_lists(members: Mapping[str, Any]) -> Iterator[Any]:
    return (part for name, part in members.items() if as_keyword(name[: limits.NAME_LENGTH]) in _LISTS)


def _ruleset(members: Mapping[str, Any]) -> Any:
    return members.get("ruleset", "") if members.get("format") == "retcon-library" else None


def _by_line(fault: str, source: bytes) -> str:
    def line(byte: re.Match[str]) -> str:
        start = source.rfind(b"\n", 0, place := int(byte[1])) + 1
        number, column = source.count(b"\n", 0, start) + 1, len(source[start:place].decode(errors="ignore")) + 1
        return f"at line {number} column {column}"

    return re.sub(
        r"\(byte (\d+)\)", line, fault.removeprefix("JSON is malformed: ").replace(_TRUNCATED, "it is cut short")
    )
