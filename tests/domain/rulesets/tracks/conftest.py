import pytest


@pytest.fixture
def ruleset():
    return "tracks"
