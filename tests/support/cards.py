"""Positions of the 52-card games, laid out by hand."""

import pytest
from msgspec.structs import replace

from domain.games.deck import in_order
from domain.match.evolve import with_state
from domain.refusal import Refusal


def cards(text):
    return tuple(text.split())


def hands(texts):
    return tuple(in_order(cards(text)) for text in texts)


def rigged(bench, **fields):
    """The match with these fields of its state replaced. Its log no longer leads there."""
    bench.match = with_state(bench.match, replace(bench.state, **fields))
    return bench


def hand(bench, seat):
    return " ".join(bench.view(seat)["state"]["hands"][seat]["cards"])


def listed(bench, seat):
    """The seat's legal moves, each as the values of its type and fields."""
    moves = bench.view(seat)["legal_moves"]
    return [tuple(value for field, value in move.items() if field != "seat") for move in moves]


def refused(bench, seat, move, **fields):
    with pytest.raises(Refusal) as caught:
        bench.move(seat, move, **fields)
    return caught.value


def refusal(bench, seat, move, **fields):
    caught = refused(bench, seat, move, **fields)
    return caught.code, caught.rule


def told(bench, seat=None):
    """The newest entry in words."""
    return bench.log(seat)[-1]["text"]
