import pytest


@pytest.fixture
def ruleset():
    return "rise"
