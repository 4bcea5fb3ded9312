import pytest

from domain.dice import Dice


@pytest.fixture
def coins(monkeypatch):
    """`coins("HT")` fixes the next flips. One flip too many or too few fails the test."""
    left = []
    monkeypatch.setattr(Dice, "heads", lambda dice: left.pop(0) == "H")
    yield left.extend
    assert not left
