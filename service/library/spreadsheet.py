"""A spreadsheet's CSV, with a row for each character."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import Any, NamedTuple

from retcon.domain.base import limits
from retcon.domain.base.names import loosely
from retcon.domain.base.refusal import Malformed
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.command import NewCharacter
from retcon.domain.engine.templating import Reading
from retcon.domain.rulesets.registry import RULESETS
from retcon.service.concurrency.time_slicing import sliced
from retcon.service.files.document import data_in
from retcon.service.files.expansion import Size
from retcon.service.files.faults import InvalidDocument
from retcon.service.library.checking import check_count, invalid

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_THE_HEADER = 30
_NAMES = ("name", "character", "character_name", "monster", "creature")
_NOT_COLUMNS = ("type", "from", "count", "rolled", "note", "by", "dice")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,15}([.,]0{1,2}|(\.[0-9]{1,15})?e\+?[0-9]{1,2})?")
_SWITCHES = dict.fromkeys(("true", "yes", "y", "x", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)
_BLANKS = ("", "-", "n/a", "na", "null", "#n/a")
_MOST_IN_A_CELL = Size(values=10_000, characters=limits.LIBRARY_ITEM_BYTES)
_LONGEST_ROW = 2**20
_MOST_LINES = 2_000_000
_SAYS_SOMETHING = re.compile(r"[^-:\s]")

_Rows = Iterator[tuple[int, list[str]]]


class _Column(NamedTuple):
    heading: str
    path: tuple[str, ...] | None
    shape: str
    """The JSON type that the field takes, where that is known."""


def read(source: bytes, campaign: Campaign) -> Iterator[Reading] | None:
    """From UTF-8. None if there is no header with a column of names."""
    for delimiter in _DELIMITERS:
        if header := _header(rows := _rows(source, delimiter)):
            columns = _columns(header, campaign)
            if source.count(b"\n") > _MOST_LINES:
                raise invalid(f"A spreadsheet can have {_MOST_LINES:,} lines.")
            # Counting takes a hundredth of the time that checking does.
            check_count(count := sum(1 for _ in islice(_filled(rows, header), limits.LIBRARY_ITEMS + 1)))
            if not count:
                raise invalid("The spreadsheet has a header, and no row below it.")
            _header(rows := _rows(source, delimiter))
            return (_character(number, cells, columns) for number, cells in _filled(rows, header))
    return None


def _header(rows: _Rows) -> list[str] | None:
    with suppress(Malformed):
        for _, cells in islice(rows, _ROWS_ABOVE_THE_HEADER):
            if any(_key(cell) in _NAMES for cell in cells[: limits.ITEMS]):
                header = [cell.strip() for cell in cells]
                if sum(map(bool, header)) > 1:
                    return header
    return None


def _rows(source: bytes, delimiter: str) -> _Rows:
    text, room = TextIOWrapper(BytesIO(source), "utf-8"), _LONGEST_ROW

    def lines() -> Iterator[str]:
        nonlocal room
        while line := text.readline(room + 1):
            if (room := room - len(line)) < 0:
                raise csv.Error(f"its row is over {_LONGEST_ROW:,} characters")
            yield line

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in enumerate(reader, 1):
            room = _LONGEST_ROW
            yield row
    except csv.Error as error:
        raise invalid(f"Line {reader.line_num:,}: {error}. Look for a quotation mark that is not closed.") from None


def _filled(rows: _Rows, header: list[str]) -> _Rows:
    """Without empty rows, Markdown's rules, and the header where it comes again."""
    for number, cells in sliced(rows):
        is_header = len(cells) == len(header) and all(map(str.__eq__, map(str.strip, cells), header))
        if _SAYS_SOMETHING.search("".join(cells)) and not is_header:
            yield number, cells


def _key(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", loosely(heading[: limits.NAME_LENGTH]))


def _character(number: int, cells: list[str], columns: list[_Column]) -> Reading:
    if "".join(cells[len(columns) :]).strip():
        raise invalid(f"Row {number:,} has more cells than the header. Put a value that has commas in quotes.")
    reading = Reading({}, place=f"row {number:,}")
    for column, cell in zip(columns, cells, strict=False):
        _take(reading, column, cell.strip())
    return reading


def _columns(header: Sequence[str], campaign: Campaign) -> list[_Column]:
    if any(header[limits.ITEMS :]):
        raise invalid(f"A spreadsheet can have {limits.ITEMS:,} columns.")
    header, game = header[: limits.ITEMS], RULESETS[campaign.ruleset]
    schema = next(kind for kind in game.rules if issubclass(kind, NewCharacter)).model_json_schema()
    fields = {name: field for name, field in schema["properties"].items() if name not in _NOT_COLUMNS}
    keys = list(map(_key, header))
    keys[keys.index(next(name for name in _NAMES if name in keys))] = "name"
    columns: dict[object, _Column] = {}
    for place, (heading, key) in enumerate(zip(header, keys, strict=True)):
        path: tuple[str, ...] | None = tuple(key.split(".", 1))
        if key.partition(".")[0] not in fields:
            path = game.templating.column(key, campaign.settings) if key else None
        if path in columns:
            raise invalid(f"The columns '{columns[path].heading}' and '{heading}' mean the same. Keep one.")
        columns[path or place] = _Column(
            heading[: limits.NAME_LENGTH] or f"column {place + 1}", path, _shape(fields, path or ())
        )
    return list(columns.values())


def _shape(fields: dict[str, Any], path: tuple[str, ...]) -> str:
    field: Any = {"properties": fields}
    for name in path:
        inner = field.get("properties", {}).get(name) or field.get("additionalProperties")
        field = inner or next(iter(field.get("patternProperties", {}).values()), {})
        field = field.get("anyOf", [field])[0]
    return str(field.get("type", ""))


def _take(reading: Reading, column: _Column, cell: str) -> None:
    if not cell or (column.shape != "string" and loosely(cell[:10]) in _BLANKS):
        return
    if not column.path:
        reading.notes.append(f"This game has no place for the column {column.heading}: {cell}")
        return
    holder = reading.fields
    for name in column.path[:-1]:
        if not isinstance(holder := holder.setdefault(name, {}), dict):
            raise invalid(f"The column '{column.heading}' is a part of the column '{name}'. Keep one.")
    try:
        value = _value(cell, column.shape)
    except InvalidDocument as error:
        raise invalid(f"{reading.place.capitalize()}, {column.heading}: {error.faults[0].cause}.") from None
    earlier = holder.get(column.path[-1])
    holder[column.path[-1]] = earlier | value if isinstance(earlier, dict) and isinstance(value, dict) else value


def _value(cell: str, shape: str) -> Any:
    """A cell that fits no reading stays text, for the game to refuse by name."""
    if shape == "string":
        return cell
    if shape == "boolean":
        return _SWITCHES.get(cell.lower(), cell)
    if shape == "array" and cell[0] not in "[{":
        return [word.strip() for word in re.split(r"[,;|\n]", cell) if word.strip()]
    if shape in ("array", "object"):
        opening, closing = "[]" if shape == "array" else "{}"
        return data_in((cell if cell[0] == opening else opening + cell + closing).encode(), _MOST_IN_A_CELL)
    number = _WHOLE_NUMBER.fullmatch(loosely(cell[:40]).replace("\u2212", "-"))
    return int(value) if number and (value := float(number[0].replace(",", "."))).is_integer() else cell
