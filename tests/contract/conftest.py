import pytest

from tests.support.client import pony, problem


@pytest.fixture
def gm(gm):
    """With Rosie in the campaign."""
    gm.play(pony("Rosie"))
    return gm


@pytest.fixture
def refused(gm):
    """Sends a request that must be turned down and leave no trace, and gives the problem."""

    def send(method, path, sender=gm, **request):
        before = gm.read(), gm.read("/seats")
        response = sender.request(method, path, **request)
        assert 400 <= problem(response)[0] < 500, response.text
        assert (gm.read(), gm.read("/seats")) == before
        return response.json()

    return send
