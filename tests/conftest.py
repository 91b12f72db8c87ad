import pytest

from tests.support.table import MemoryTable


@pytest.fixture
def settings():
    return {}


@pytest.fixture
def table(ruleset, settings):
    return MemoryTable(ruleset, settings)
