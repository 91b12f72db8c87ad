"""YAML's events, and its syntax errors in a GM's words."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from retcon.service.files.faults import Fault, InvalidDocument

IN_QUOTES = "put the whole value in quotes"
_LIKELY = (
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
    (r"block end", r"", "line this up with the others of its level"),
)
"""What PyYAML says, what the line holds, and the usual cause of the two together."""
_NEARBY = 2000


class _Loader(yaml.BaseLoader):
    """Mends the two ways in which PyYAML falls short of reading JSON."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        # A tab is white space wherever it cannot be taken for indentation.
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_flow_scalar(self, style: str) -> Any:
        """An emoji is escaped as two halves."""
        token = super().scan_flow_scalar(style)
        token.value = token.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return token


class NotStrictYaml(Exception):
    pass


def strict_events(source: bytes) -> Iterator[Any]:
    """From libyaml, which is far quicker, but refuses some of what people type, such as `{hp:{max: 3}}`."""
    try:
        yield from iter(yaml.CBaseLoader(source).get_event, None)
    except (yaml.YAMLError, UnicodeError) as error:
        raise NotStrictYaml from error


def lenient_events(source: bytes) -> Iterator[Any]:
    try:
        yield from iter(_Loader(source).get_event, None)
    except yaml.MarkedYAMLError as error:
        raise InvalidDocument(_syntax_fault(error)) from None
    except yaml.reader.ReaderError as error:
        cause = f"{error.reason} at byte {error.position}; save the file as UTF-8 text"
        raise InvalidDocument(Fault(None, (), cause)) from None
    except (ValueError, OverflowError):
        raise InvalidDocument(Fault(None, (), "an escape that starts with \\U names no character")) from None


def line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _stands_last(bracket: Any) -> bool:
    """As JSON's do, whose mistakes are far from the bracket that holds them."""
    return (bracket.buffer or "")[bracket.pointer + 1 :][:1] in "\r\n"


def _syntax_fault(error: yaml.MarkedYAMLError) -> Fault:
    """An open bracket or quote, or a name without its colon, is noticed only some lines after the mistake."""
    found, began, problem = error.problem_mark, error.context_mark, error.problem or ""
    is_unfinished = re.search("simple key|quoted scalar", error.context or "") or (
        began and "flow" in (error.context or "") and not _stands_last(began)
    )
    if not (mark := began if began and is_unfinished else found):
        return Fault(None, (), f"not valid YAML or JSON: {problem}")
    lines = (mark.buffer or "").splitlines()
    near = "\n".join(lines[max(0, mark.line - 1) : (found or mark).line + 1])[:_NEARBY]
    hints = (hint for said, held, hint in _LIKELY if re.search(said, problem) and re.search(held, near, re.MULTILINE))
    seen = f" on line {found.line + 1}" if found and found.line != mark.line else ""
    cause = "; ".join(filter(None, (f"not valid YAML or JSON: {problem}{seen}", next(hints, None))))
    return Fault(mark.line + 1, (), cause)
