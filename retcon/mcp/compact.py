"""The API's answers in few words, because an assistant pays for each one that it reads."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

Json = dict[str, Any]

_IDENTITY = ("ruleset", "id", "name", "kind")
_EMPTY: tuple[Any, ...] = (None, "", [], {})
_ON_EVERY_COMMAND = ("type", "note", "by", "dice")
_FINDINGS = ("conflicts", "warnings", "unneeded")
_LONGEST_IN_A_SUMMARY = 120
_MOST_ENTRIES = 40


def terse(value: Any) -> str:
    return json.dumps(_filled(value), ensure_ascii=False, separators=(",", ":"))


def _filled(value: Any) -> Any:
    """Without what is empty, and with a pool as `12/30`."""
    if isinstance(value, dict):
        if value.keys() == {"current", "max"}:
            return f"{value['current']}/{value['max']}"
        return {name: part for name, given in value.items() if (part := _filled(given)) not in _EMPTY}
    return list(map(_filled, value)) if isinstance(value, list) else value


def sheet_summary(sheet: Json) -> str:
    """Its pools and statuses, the stats that modifiers have changed, and the names of what it can do."""
    shown: Json = {}
    modified = {name: it for name, it in sheet.get("totals", {}).items() if it != sheet["stats"].get(name, it)}
    for name, value in _filled(sheet | {"totals": modified}).items():
        if isinstance(value, list) and all(isinstance(item, dict) and "name" in item for item in value):
            value = [item["name"] for item in value]
        is_brief = name in ("pools", "conditions", "totals") or len(terse(value)) <= _LONGEST_IN_A_SUMMARY
        if name not in (*_IDENTITY, "stats", "text") and value is not False and is_brief:
            shown[name] = value
    return f"{sheet['name']} ({sheet['id']}, {sheet['kind']}) {terse(shown)}"


def table(campaign: Json) -> str:
    stage = {name: campaign[name] for name in ("session", "episode", "scene", "turns", "board")}
    heading = f"{campaign['name']}: ruleset {campaign['ruleset']}, version {campaign['version']} {terse(stage)}"
    return "\n".join([heading, *map(sheet_summary, campaign["characters"])])


def entry_line(entry: Json, with_command: bool = False) -> str:
    marks = [f"round {entry['round']}"] if entry["round"] else []
    marks += [entry["status"]] if entry["status"] != "live" else []
    marks += [f"was #{entry['replaces']}"] if entry["replaces"] else []
    command = f" {terse(entry['command'])}" if with_command and entry["command"] else ""
    about = f" ({', '.join(marks)})" if marks else ""
    return f"#{entry['number']}{about} {json.dumps(entry['text'], ensure_ascii=False)}{command}"


def answer(given: Json) -> str:
    is_retcon = given.get("changes") is not None
    entries = [entry for entry in given["entries"] if entry.get("differs") is not False]
    lines = ["PREVIEW: nothing was written." + ("" if is_retcon else " Its dice are a sample.")] * given.get(
        "dry_run", False
    )
    lines += map(entry_line, entries[:_MOST_ENTRIES])
    if left_out := len(given["entries"]) - len(entries[:_MOST_ENTRIES]):
        lines.append(f"{left_out} more entries, of which {len(entries[_MOST_ENTRIES:])} changed.")
    lines += (f"odds: {it['character']} {it['outcome']} {it['probability']:.1%}" for it in given.get("odds") or ())
    lines += findings(given)
    for it in given.get("changes") or ():
        lines.append(
            f"change: {it['character'] or 'table'} {it['field']} {terse(it['before'])} -> {terse(it['after'])}"
        )
    return "\n".join([*lines, f"version {given['version']}"])


def findings(given: Json) -> Iterator[str]:
    for kind in _FINDINGS:
        yield from (
            f"{kind.removesuffix('s')} #{it['entry']} {it['code']}: {it['detail']}" for it in given.get(kind) or ()
        )
    yield from (f"passed turn: {terse(turn)}" for turn in given.get("passed_turns") or ())


def refusal(code: str, detail: str, facts: Json) -> str:
    others = {name: it for name, it in facts.items() if name not in (*_FINDINGS, "passed_turns", "status", "errors")}
    return "\n".join([f"{code}: {detail}" + (f" {terse(others)}" if _filled(others) else ""), *findings(facts)])


def command_lines(schemas: Iterable[tuple[str, Json]]) -> Iterator[str]:
    for kind, schema in schemas:
        required = schema.get("required", ())
        fields = [name for name in schema["properties"] if name in required or name not in _ON_EVERY_COMMAND]
        signature = ", ".join(name if name in required else f"{name}?" for name in fields)
        yield f"{kind} {{{signature}}} {' '.join(schema.get('description', '').split())}"


def schema_of(schema: Any, are_names: bool = False) -> Any:
    """Without the titles and bounds, which a refusal would give anyway."""
    if isinstance(schema, dict):
        kept = (it for it in schema.items() if are_names or not it[0].startswith(("title", "min", "max", "x-players")))
        return {name: schema_of(part, not are_names and name in ("properties", "$defs")) for name, part in kept}
    return [schema_of(part) for part in schema if part != {"type": "null"}] if isinstance(schema, list) else schema
