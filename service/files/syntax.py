"""YAML's events, from libyaml, with its syntax errors in a GM's words."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from retcon.service.files.faults import Fault, InvalidDocument

IN_QUOTES = "put the whole value in quotes"
_LIKELY = (
    (r"nesting", r"", "it is nested too deeply"),
    (r"", r"\xa0", "look for no-break spaces, as pasted text has"),
    (r"", r"^ *\t", "indent with spaces, not tabs"),
    (r"", r"[\u2018\u2019\u201c\u201d]", "write straight quotes, not curly ones"),
    (r"", r"^\s*```", "leave out the lines of backticks"),
    (r"", r"^\s*//", "a comment starts with #"),
    (r"expected ','", r"[\w)]\[", f"a label such as [fire] inside {{ }} or [ ] is taken for a list; {IN_QUOTES}"),
    (r"", r": +(\{[^:]*\}\w|[>|*&!%@])", f"YAML gives that first sign a meaning of its own; {IN_QUOTES}"),
    (r"mapping values", r": .*: ", f"a second colon on the line needs {{ }} around its pair, or else {IN_QUOTES}"),
    (r"mapping values|expected ':'", r"", "check the indentation, and that each name has a colon and a space after it"),
    (r"expected ','", r"", "a comma or a closing bracket is missing"),
    (r"expected key|expected '-'", r"", "line this up with the others of its level"),
)
"""What libyaml says, what the line holds, and the usual cause of the two together."""
_NEARBY = 2000
_ESCAPED_PAIR = re.compile(rb"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


def for_libyaml(source: bytes) -> bytes:
    """In UTF-8, and with each emoji that JSON escapes as two halves escaped as one, which is all that libyaml takes."""

    def whole(escape: re.Match[bytes]) -> bytes:
        if not escape[1]:
            return escape[0]
        return b"\\U%08x" % ord(bytes.fromhex((escape[1] + escape[2]).decode()).decode("utf-16-be"))

    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with suppress(UnicodeError):
            source = source.decode("utf-16").encode()
    return _ESCAPED_PAIR.sub(whole, source) if rb"\ud" in source.lower() else source


def events(source: bytes) -> Iterator[Any]:
    try:
        yield from iter(yaml.CBaseLoader(source).get_event, None)
    except yaml.MarkedYAMLError as error:
        raise InvalidDocument(_syntax_fault(error, source)) from None
    except yaml.reader.ReaderError as error:
        cause = f"{error.reason} at byte {error.position}; save the file as UTF-8 text"
        raise InvalidDocument(Fault(None, (), cause)) from None


def line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _syntax_fault(error: yaml.MarkedYAMLError, source: bytes) -> Fault:
    """An open bracket or quote, or a name without its colon, is noticed only some lines after the mistake."""
    found, began, problem, context = error.problem_mark, error.context_mark, error.problem or "", error.context or ""
    if not found:
        return Fault(None, (), f"not valid YAML or JSON: {problem}")
    lines = source.splitlines()
    # JSON's brackets stand last on their lines, and its mistakes are far from the bracket that holds them.
    is_open = (
        "flow" in context
        and began
        and len(b"".join(lines[began.line : began.line + 1]).decode(errors="ignore")) > began.column + 1
    )
    mark = began if began and (is_open or re.search("simple key|quoted scalar", context)) else found
    near = b"\n".join(lines[max(0, mark.line - 1) : found.line + 1])[:_NEARBY].decode(errors="ignore")
    hints = (hint for said, held, hint in _LIKELY if re.search(said, problem) and re.search(held, near, re.MULTILINE))
    seen = f" on line {found.line + 1}" if found.line != mark.line else ""
    cause = "; ".join(filter(None, (f"not valid YAML or JSON: {problem}{seen}", next(hints, None))))
    return Fault(mark.line + 1, (), cause)
