import pytest


@pytest.fixture
def ruleset():
    """The dice are the same in every game. This one rolls for each of several characters."""
    return "tracks"
