"""From a file's bytes, whichever format they are in, to characters and encounters that are not yet checked."""

import math
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

from charset_normalizer import from_bytes
from pydantic import ValidationError

from retcon.domain.base import limits
from retcon.domain.base.large_data import check_width
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.base.wording import listed
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.library import Fields
from retcon.domain.engine.templating import Reading
from retcon.domain.rulesets.registry import RULESETS
from retcon.service.library import records, spreadsheet
from retcon.service.library.checking import invalid, of_sheet

MOST_BYTES = 64 * 2**20
_MOST_TEXT, _MOST_LINES = 16_000_000, 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_OPENS_AS_JSON = re.compile(rb'\s*+(\[\s*+)?\{\s*+"')
_NAMES_AS_YAML = re.compile(rb"^[-\t\[{ ]*+(\w++:[\[{ ]*+)?[\"']?name[\"']? *+:", re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile(rb"```(?<![^\n]```)\w*+$", re.MULTILINE)


def read(file: bytes, campaign: Campaign) -> Iterator[Reading]:
    """One at a time, and from bytes: as text, a file with one emoji would take four times its size."""
    source = _in_utf_8(file)
    if _OPENS_AS_JSON.match(source):
        return _of_records(records.in_json(source), campaign)
    if readings := spreadsheet.read(source, campaign):
        return readings
    if _NAMES_AS_YAML.search(source, endpos=records.MOST_YAML_BYTES):
        return _of_records(records.in_yaml(source), campaign)
    return _of_text(source, campaign)


def _in_utf_8(file: bytes) -> bytes:
    if len(file) > MOST_BYTES:
        raise invalid(f"A file can be {MOST_BYTES // 2**20} MiB at most.")
    # The first that fits, and not the likeliest, which a short file in UTF-8 often is not.
    if not (fitting := from_bytes(file, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)):
        raise invalid("The file is not text. Save it as CSV, YAML, JSON or plain text, in UTF-8.")
    best = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding))
    source = file.removeprefix(BOM_UTF8) if best.encoding == "utf_8" else str(best).encode()
    return _CODE_FENCE.sub(b"", source.replace(b"\r\n", b"\n").replace(b"\r", b"\n"), 2 * limits.LIBRARY_ITEMS)


def _unknown(campaign: Campaign) -> Malformed:
    others = RULESETS[campaign.ruleset].templating.formats(campaign.settings)
    known = ("Retcon's own YAML or JSON", "a CSV with a column called Name and a row for each character", *others)
    return invalid(f"This is none of the formats that this campaign reads: {listed(known, 'or')}.")


def _of_text(source: bytes, campaign: Campaign) -> Iterator[Reading]:
    if source.count(b"\n") > _MOST_LINES or len(text := source.decode()) > _MOST_TEXT:
        most = f"{_MOST_TEXT:,} characters on {_MOST_LINES:,} lines"
        raise invalid(f"It is not JSON or CSV, and pasted text can be {most} at most.")
    reading = None
    try:
        for reading in RULESETS[campaign.ruleset].templating.read_text(text, campaign.settings):
            yield reading
    except Malformed as fault:
        raise invalid(fault.detail) from None
    if not reading:
        raise _unknown(campaign)


def _of_records(found: records.Records, campaign: Campaign) -> Iterator[Reading]:
    if found.ruleset is not None:
        _check_ruleset(found.ruleset, campaign)
    for number, record in enumerate(found.each, 1):
        try:
            reading = reading_of(record, campaign) if isinstance(record, dict) else None
        except Malformed as fault:
            raise invalid(f"Record {number:,}: {fault.detail}") from None
        if not reading:
            raise invalid(f"Record {number:,} has no `name`.") if number > 1 else _unknown(campaign)
        reading.place = f"record {number:,}"
        yield reading


def reading_of(record: Fields, campaign: Campaign) -> Reading | None:
    game = RULESETS[campaign.ruleset]
    check_width(record)
    if foreign := game.templating.read_record(record, campaign.settings):
        return foreign
    fields = {as_keyword(name): value for name, value in record.items()}
    if "name" not in fields:
        return None
    if "ruleset" not in fields:
        return Reading(fields)
    _check_ruleset(fields["ruleset"], campaign)
    try:
        return of_sheet(game.sheet.model_validate(fields), campaign)
    except ValidationError as error:
        raise Malformed.from_validation(error) from None


def _check_ruleset(ruleset: Any, campaign: Campaign) -> None:
    if ruleset != campaign.ruleset:
        raise invalid(f"It is for the ruleset '{str(ruleset)[:40]}', and this campaign plays {campaign.ruleset}.")
