"""A sheet as named values: `fortitude`, `fortitude.max`, `stats.dex`. Adjustments and histories use these names."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from retcon.domain.base.refusal import Refusal
from retcon.domain.base.wording import listed, nearest
from retcon.domain.campaign.sheet import Pool, Sheet

GameSheet = TypeVar("GameSheet", bound=Sheet)
Change = tuple[str, Any, Any]
"""A field, before and after."""

_HOLDERS = re.compile(r"^(?:board\.)?(?:(?:pools|stats|items|text)\.)?")


def changes(before: Any, after: Any, path: str = "") -> list[Change]:
    """The values that differ between two sheets, either of which may be None. Lists count as one value."""
    found: list[Change] = []
    _add_changes(found, before, after, path)
    return found


def _add_changes(found: list[Change], before: Any, after: Any, path: str) -> None:
    if type(before) is Pool and type(after) is Pool:
        if before.current != after.current:
            found.append((path, before.current, after.current))
        if before.max != after.max:
            found.append((f"{path}.max", before.max, after.max))
        return
    old, new = _parts(before), _parts(after)
    if old is None and new is None:
        if before != after:
            found.append((path, _plain(before), _plain(after)))
        return
    old, new, prefix = old or {}, new or {}, f"{path}." if path else ""
    # A changed sheet shares every part that it did not change, so most are passed over by identity.
    names = [name for name, value in new.items() if value is not old.get(name)]
    if type(before) is not type(after) or type(before) is dict:
        names += [name for name in old if name not in new]
    for name in names:
        is_level = name == "current" and isinstance(before or after, Pool)
        _add_changes(found, old.get(name), new.get(name), path if is_level else prefix + name)


def in_words(field: str, word: Callable[[str], str]) -> str:
    """`HP Max` for `pools.hp.max`."""
    return " ".join(map(word, _HOLDERS.sub("", field).split(".")))


def leaves(sheet: Sheet) -> dict[str, Any]:
    return dict.fromkeys(_unset(sheet)) | {field: value for field, _, value in changes(None, sheet)}


def _unset(value: Any, path: str = "") -> Iterator[str]:
    for name, part in (_parts(value) or {}).items():
        yield from [path + name] if part is None else _unset(part, f"{path}{name}.")


def find_field(sheet: Sheet, typed: str) -> str:
    """The full name for `hp`, `pools.hp` or `hp.current`, or for a new key of a mapping such as `stats`."""
    known, wanted = leaves(sheet), typed.removesuffix(".current")
    parent, _, key = wanted.partition(".")
    if wanted in known or (key and isinstance(mapping := getattr(sheet, parent, None), dict) and _is_key(key, mapping)):
        return wanted
    matches = [field for field in known if field.endswith(f".{wanted}")]
    if len(matches) == 1:
        return matches[0]
    choices = matches or nearest(wanted, known) or known
    raise Refusal("unknown_field", f"The sheet has no one field '{typed}'. Use {listed(choices, 'or')}.")


def _is_key(path: str, mapping: dict[str, Any]) -> bool:
    """And not a part of one of its values. A key such as an item's name may have dots of its own."""
    return "." not in path or not isinstance(mapping.get(path.partition(".")[0]), dict | BaseModel)


def with_value(sheet: GameSheet, field: str, value: Any) -> GameSheet:
    """Validated, because the value comes as JSON."""
    data = holder = sheet.model_dump(mode="json")
    last = field
    while "." in last and (holder is data or not _is_key(last, holder)):
        parent, _, last = last.partition(".")
        holder = holder.setdefault(parent, {})
    if isinstance(holder.get(last), dict) and "current" in holder[last]:
        holder, last = holder[last], "current"
    holder[last] = value
    return sheet.model_validate(data)


def _parts(value: Any) -> dict[str, Any] | None:
    # Not `isinstance`, which pydantic makes several times slower.
    return value if type(value) is dict else value.__dict__ if BaseModel in type(value).__mro__ else None


def _plain(value: Any) -> Any:
    return to_jsonable_python(value) if isinstance(value, tuple) else value
