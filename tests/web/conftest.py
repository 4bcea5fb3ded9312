import pytest

from tests.support.browser import Visitors, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server):
    """`visit.laptop(path)`, `visit.phone(path)` and `visit.desk(path)` each give a page."""
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
    assert visitors.faults == []
