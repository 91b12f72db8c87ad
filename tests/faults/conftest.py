import resource

import pytest

from tests.conftest import lacking
from tests.support.postgres import Cluster, scratch_database, server_binaries
from tests.support.server import Deployment


@pytest.fixture
def postgres(postgres_url, tmp_path):
    """An empty database, with nothing running on it."""
    with scratch_database(postgres_url) as url:
        yield Deployment(tmp_path, url)


@pytest.fixture(scope="package")
def shared(postgres_url, tmp_path_factory):
    """The database of `pair`."""
    with scratch_database(postgres_url) as url:
        yield Deployment(tmp_path_factory.mktemp("shared"), url)


@pytest.fixture(scope="package")
def pair(shared):
    """Two instances, for the tests that leave them running."""
    with shared.serve_several(2) as servers:
        yield servers
    assert all('"level": "error"' not in server.log for server in servers)


@pytest.fixture
def cluster():
    """A Postgres that a test may stop."""
    if not server_binaries():
        lacking("Postgres server binaries")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def many_files():
    """Lets this process open a thousand connections and more."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
