"""Prints `openapi.yaml`."""

import sys

from service.api.app import create_app
from service.api.openapi import as_yaml

sys.stdout.buffer.write(as_yaml(create_app().openapi()).encode())
