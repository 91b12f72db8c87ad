"""`openapi.yaml` as it is checked in, and what it allows."""

from functools import cache

import jsonschema_rs
import yaml

from tests.support.server import ROOT

PATH = ROOT / "openapi.yaml"


@cache
def document():
    return yaml.load(PATH.read_bytes(), yaml.CSafeLoader)


def schemas():
    return document()["components"]["schemas"]


def operations():
    return [
        (method.upper(), path, operation)
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    ]


@cache
def _validator(name):
    schema = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas()}}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def check(value, name):
    """Raises unless the value fits the schema of this name."""
    _validator(name).validate(value)


def fits(value, name):
    return _validator(name).is_valid(value)
