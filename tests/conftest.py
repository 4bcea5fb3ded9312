import gc
import os

import pytest

from tests.support.client import Client
from tests.support.postgres import Databases, any_postgres, reachable_folder
from tests.support.server import Server

gc.set_threshold(50_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a clock, a feed or a restart, and would leave a core of their own idle."""
    return 2 * (os.cpu_count() or 1)


def pytest_collection_modifyitems(config, items):
    """The folders of short files go last, so that no worker begins a long file as the others finish."""
    short = [config.rootpath / "tests" / name for name in ("usecases", "store")]
    items.sort(key=lambda item: any(map(item.path.is_relative_to, short)))


def pytest_collection_finish():
    """Otherwise the collector walks every test and library again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def databases():
    with any_postgres() as url:
        databases = Databases(url)
        yield databases
        databases.drop_all()


@pytest.fixture
def database_url(databases):
    """A fresh, migrated database."""
    url = databases.create()
    yield url
    databases.drop(url)


@pytest.fixture
def data_dir():
    """Where a data folder can be made, as root too."""
    with reachable_folder() as parent:
        yield parent / "data"


@pytest.fixture(scope="session")
def server(databases):
    """Shared by many tests: do not stop it, and expect other tests' data in it."""
    server = Server(databases.create()).start()
    yield server
    server.stop()


@pytest.fixture
def api(server):
    return Client(server)


@pytest.fixture
def start_server(request, data_dir):
    """Starts a server of the test's own, with the options of `Server`.

    It gets a fresh database, unless `database_url` or `data_dir` says otherwise. For a second process on one
    database: `start_server(database_url=first.database_url)`.

    It asks for `data_dir` so that the servers have stopped by the time that folder is removed.
    """

    def start(wait=True, **options):
        if "database_url" not in options and "data_dir" not in options:
            databases = request.getfixturevalue("databases")
            url = options["database_url"] = databases.create()
            request.addfinalizer(lambda: databases.drop(url))
        server = Server(**options).launch()
        request.addfinalizer(server.stop)
        return server.start() if wait else server

    return start
