import pytest


@pytest.fixture
def ruleset():
    return "custom"


@pytest.fixture
def settings():
    return {"preset": "d20"}
