"""Export and import: a campaign's whole log, moved with every hash intact."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Raw, json
from pydantic import TypeAdapter, ValidationError

from retcon.domain.base import limits
from retcon.domain.base.large_data import has_more_values
from retcon.domain.base.model import Frozen, sparse
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import Name, Positive
from retcon.domain.campaign.campaign import UNBORN
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.engine.library import LIBRARY_ITEM, LibraryItem
from retcon.domain.rulesets.registry import RULESETS
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.stored import RECORD_TOPIC, BrokenLog, StoredEntry, check, last_hash, replayed
from retcon.projections.json_text import one_line

EXPORT_VERSION = 3
"""Earlier versions have the same layout, and only events and fields that this one has too."""
LONGEST_LINE = 128 * 2**20
_SHORT_LINE = limits.LIBRARY_ITEM_BYTES
_VALUES_IN_AN_ENTRY = 4_000_000
_CHUNK_BYTES = 65_536
# A fraction is kept as it was spelled, since libraries spell them differently and the spelling was hashed.
_read = json.Decoder(float_hook=Raw).decode


class Header(Frozen):
    """The first line of an export. Each entry's is `{"entry": its record, "events": [...]}`. The library's follow."""

    format: Literal["retcon"]
    version: Positive
    name: Name
    ruleset: str
    entries: Positive
    hash: str | None
    library: int = sparse(0, ge=0, le=limits.LIBRARY_ITEMS)
    """How many items it has, a line each."""


def checked_name(name: str) -> str:
    try:
        return TypeAdapter(Name).validate_python(name)
    except ValidationError as error:
        raise Malformed.from_validation(error, within="name") from None


def write(
    name: str, ruleset: str, last: EntryRecorded, entries: Iterable[StoredEntry], library: Sequence[bytes]
) -> Iterator[bytes]:
    """In chunks of whole lines. `entries` are all of the campaign's, and `library` is each item's JSON."""
    about = {"name": name, "ruleset": ruleset, "entries": last.number, "hash": last.hash}
    header = Header(format="retcon", version=EXPORT_VERSION, library=len(library), **about)
    chunk = bytearray(f"{one_line(header.as_json().decode())}\n".encode())
    for *events, (_, record) in entries:
        chunk += b'{"entry":%s,"events":[%s]}\n' % (record, b",".join([state for _, state in events]))
        if len(chunk) > _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
    yield from (b'{"library":%s}\n' % one_line(item.decode()).encode() for item in library)


class Import:
    """Takes an export in pieces of any size, and hands each entry to `add`. Each fault names its line."""

    def __init__(self, add: Callable[[Step], None], name: str | None = None) -> None:
        self._name = None if name is None else checked_name(name)
        self.header: Header | None = None
        self._library: dict[str, bytes] = {}
        self._add = add
        self._campaign = UNBORN
        self._line_number = self._library_bytes = 0
        self._unfinished = bytearray()

    def feed(self, piece: bytes) -> None:
        self._unfinished += piece
        if b"\n" in piece:
            *lines, self._unfinished = self._unfinished.split(b"\n")
            for line in lines:
                self._take(line)
        if len(self._unfinished) > LONGEST_LINE:
            raise _fault(self._line_number + 1, f"it is longer than {LONGEST_LINE // 2**20} MiB.")

    def finish(self) -> str:
        """Gives the name for the campaign."""
        if self._unfinished:
            self._take(self._unfinished)
        if not self.header:
            raise _fault(1, "the file is empty.")
        campaign = self._campaign
        if campaign.version < self.header.entries or campaign.version < campaign.record.request_end:
            reason = f"the file is cut short: it has {campaign.version:,} of {self.header.entries:,} entries."
            raise _fault(self._line_number + 1, reason)
        if len(self._library) < self.header.library:
            reason = f"the file is cut short: it has {len(self._library):,} of {self.header.library:,} library items."
            raise _fault(self._line_number + 1, reason)
        if campaign.record.hash != self.header.hash:
            raise _fault(1, "its hash is not that of the last entry.")
        return self._name or self.header.name

    def library(self) -> Iterator[LibraryItem]:
        return map(LIBRARY_ITEM.validate_json, self._library.values())

    def _take(self, line: bytearray) -> None:
        self._line_number += 1
        if is_long := len(line) > _SHORT_LINE:
            is_entry = self.header and b'"library"' not in line[:20]
            if has_more_values(line, most := _VALUES_IN_AN_ENTRY if is_entry else _SHORT_LINE):
                raise _fault(self._line_number, f"it has more than {most:,} values, which no export's line has.")
        try:
            if not (text := line.decode().removeprefix("\ufeff").strip()):
                return
            data = _read(text)
        except UnicodeDecodeError:
            raise _fault(self._line_number, "it is not UTF-8. Import the export as it was written.") from None
        except (ValueError, RecursionError) as error:
            is_cut = "truncated" in str(error)
            what = "the file is cut short in this line." if is_cut else "it is not a line of JSON."
            reason = f"{what} Import the export as it was written."
            raise _fault(self._line_number, reason) from None
        if self.header and isinstance(data, dict) and "library" in data:
            self._take_item(data["library"], self.header)
        elif self.header:
            self._take_entry(data, self.header, is_long)
        else:
            self._take_header(data)

    def _take_header(self, data: Any) -> None:
        if isinstance(data, dict) and isinstance(data.get("version"), int) and data["version"] > EXPORT_VERSION:
            raise _fault(self._line_number, f"its format, version {data['version']}, needs a newer Retcon.")
        try:
            self.header = Header.model_validate(data)
        except ValidationError as error:
            reason = f"it is not the first line of a Retcon export ({Malformed.from_validation(error).detail})"
            raise _fault(self._line_number, reason) from None
        RULESETS.require(self.header.ruleset)

    def _take_item(self, data: Any, header: Header) -> None:
        if len(self._library) == header.library:
            raise _fault(self._line_number, f"the first line promises only {header.library:,} library items.")
        try:
            item = LIBRARY_ITEM.validate_json(json.encode(data))
        except ValidationError as error:
            raise _fault(self._line_number, Malformed.from_validation(error, within="library").detail) from None
        self._library_bytes += len(item.but(id="").as_json())
        if self._library_bytes > limits.LIBRARY_BYTES or item.id in self._library:
            raise _fault(self._line_number, "the library is too large, or has this id twice.")
        self._library[item.id] = item.as_json()

    def _take_entry(self, data: Any, header: Header, is_long: bool) -> None:
        if self._campaign.version == header.entries:
            raise _fault(self._line_number, f"the first line promises only {header.entries:,} entries.")
        try:
            # Stored rows are compact JSON, so writing the values again gives the bytes that were hashed.
            stored = [(event["type"], json.encode(event)) for event in data["events"]]
            stored.append((RECORD_TOPIC, json.encode(data["entry"])))
            if is_long:  # Describing each wrong value in it could take gigabytes.
                last_hash([stored], after=self._campaign.latest)
            step = replayed(self._campaign, stored)
            check(step)
            self._add(step)
            self._campaign = step.after
        except BrokenLog as broken:
            raise _fault(self._line_number, f"entry {broken.entry}: {broken.reason}") from None
        except (LookupError, TypeError, ValueError):
            raise _fault(self._line_number, "it is not an entry with its events.") from None


def _fault(line: int, reason: str) -> Malformed:
    return Malformed("invalid_import", f"Nothing was imported. Line {line}: {reason}", line=line)
