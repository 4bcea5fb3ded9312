import pytest

from tests.support.feed import Organizer
from tests.support.receiver import Receiver


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def org(server, receiver):
    organizer = Organizer(server)
    yield organizer
    # Before the receiver's port is free for another test to take.
    organizer.delete_hooks()
