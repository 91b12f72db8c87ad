import os

import pytest

from tests.conftest import DATABASES, lacking
from tests.support.postgres import Cluster, scratch_database, server_binaries
from tests.support.receivers import LOOPBACK
from tests.support.server import Deployment


@pytest.fixture(scope="module")
def own_postgres():
    """Of the same version as its tools."""
    if not server_binaries():
        lacking("Postgres server binaries")
    with Cluster() as cluster:
        yield cluster.url


@pytest.fixture
def postgres(own_postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{server_binaries()}{os.pathsep}{os.environ['PATH']}")
    with scratch_database(own_postgres) as url:
        yield Deployment(tmp_path / "data", url, webhook_networks=LOOPBACK)


@pytest.fixture(params=DATABASES)
def deployment(request, tmp_path):
    (tmp_path / "data").mkdir()
    sqlite = Deployment(tmp_path / "data", webhook_networks=LOOPBACK)
    return request.getfixturevalue("postgres") if request.param == "postgres" else sqlite


@pytest.fixture
def file(tmp_path):
    return tmp_path / "retcon.backup"
