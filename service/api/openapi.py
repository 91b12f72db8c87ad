"""The OpenAPI document: FastAPI's, with readable names, problem responses and examples from real play."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

import yaml
from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from domain.parsing import parse_command
from domain.roster import Seat
from domain.rulesets.registry import RULESETS
from domain.timeline.memory import Memory
from domain.timeline.scribe import Occasion
from projections.journal import project, with_status
from service.api import problems
from service.samples import sample_of

Json = dict[str, Any]
_REFERENCE = "#/components/schemas/"


def document(app: FastAPI) -> Json:
    spec = _with_plain_names(get_openapi(title=app.title, version=app.version, summary=app.summary, routes=app.routes))
    schemas = spec["components"]["schemas"]
    for title, example in _examples():
        schemas.get(title, {}).setdefault("examples", [example])
    for schema in schemas.values():
        # It has a default for Python's sake, but a client must send it.
        if "const" in schema.get("properties", {}).get("type", {}):
            schema["required"] = list(dict.fromkeys(["type", *schema.get("required", [])]))
    spec["components"]["responses"] = {_problem_name(status): _problem(status) for status in problems.EXAMPLES}
    for responses in (operation["responses"] for path in spec["paths"].values() for operation in path.values()):
        for status in responses.keys() & set(map(str, problems.EXAMPLES)):
            responses[status] = {"$ref": f"#/components/responses/{_problem_name(int(status))}"}
    bearer = {"type": "http", "scheme": "bearer", "description": "The admin key, or a seat's token."}
    spec["components"]["securitySchemes"] = {"token": bearer}
    return spec | {"security": [{"token": []}]}


def _with_plain_names(spec: Json) -> Json:
    """Pydantic tells namesakes apart by module path; their titles already do, and read better."""
    used = set(re.findall(rf"{_REFERENCE}([\w.-]+)", json.dumps(spec)))
    # FastAPI also lists the base class of each union, which nothing refers to.
    schemas = {name: schema for name, schema in spec["components"]["schemas"].items() if name in used}
    names = {name: re.sub(r"Page\[(\w+)\]", r"\1Page", schema.get("title", name)) for name, schema in schemas.items()}
    assert len(set(names.values())) == len(names), "two schemas share a title"
    renamed = {names[name]: schema | {"title": names[name]} for name, schema in schemas.items()}
    spec["components"]["schemas"] = dict(sorted(renamed.items()))
    text = re.sub(rf"{_REFERENCE}([\w.-]+)", lambda it: _REFERENCE + names.get(it[1], it[1]), json.dumps(spec))
    return dict(json.loads(text))


def _problem_name(status: int) -> str:
    return f"Problem{status}"


def _problem(status: int) -> Json:
    example = problems.body_of(status, problems.EXAMPLES[status])
    content = {"schema": {"$ref": f"{_REFERENCE}Problem"}, "example": example}
    return {"description": example["title"], "content": {problems.MEDIA_TYPE: content}}


def _examples() -> Iterator[tuple[str, Any]]:
    """Each game's sample is played with fixed seeds, so every example is one that really occurs."""
    gm, start = Seat(id="5f2c81d09a47", name="GM", role="gm"), datetime(2027, 1, 4, 19, 30, tzinfo=UTC)
    for ruleset in RULESETS:
        sample = sample_of(ruleset)
        memory = Memory(ruleset, sample.settings, Occasion(gm, start, seed=ruleset))
        for index, data in enumerate(sample.play + sample.examples):
            command = parse_command(data)
            yield from ((_title(each), each.as_recorded()) for each in (command, *getattr(command, "commands", ())))
            memory.send(command, Occasion(gm, start + timedelta(minutes=index), seed=f"{ruleset} {index}"))
        for step in memory.steps:
            yield from ((_title(event), json.loads(event.as_json())) for event in step.events)
            for character, sheet in project(step).sheets.items():
                yield from [(_title(step.after.cast[character]), json.loads(sheet))] if sheet else ()
            if step.record.rolls and step.record.named:
                yield "Entry", json.loads(with_status(project(step).line))


def _title(model: Any) -> str:
    return str(model.model_config["model_title_generator"](type(model)))


def as_yaml(spec: Json) -> str:
    plain = json.loads(json.dumps(spec))  # So that nothing is written as an alias.
    return "# Made from the code by `make openapi`.\n" + yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=120)
