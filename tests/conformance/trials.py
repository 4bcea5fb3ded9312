"""Trying a move on a match without making it."""

from functools import cache

import msgspec

from domain.match.aggregate import MATCH, move_type
from domain.refusal import Refusal
from domain.stream import CHECKS, Context, Entry
from tests.support.matches import ORGANIZER, SALT, move_command, plain, player


@cache
def _decoder(game):
    return msgspec.json.Decoder(move_type(game))


def posted(game, move):
    """As the API would read it, or None if it does not fit the game's schema."""
    try:
        return _decoder(game).decode(msgspec.json.encode(move))
    except msgspec.ValidationError:
        return None


def tried(match, seat, move, now):
    """The entry that the move would make, or its Refusal. A seat of None is the scorekeeper."""
    actor = ORGANIZER if seat is None else player(seat)
    try:
        command = move_command(match, move)
        events = MATCH.decide(match, command, Context(actor, now, "00" * 32, CHECKS))
    except Refusal as refusal:
        return refusal
    return Entry(now, actor, command, tuple(events), SALT, CHECKS)


def garbled(move, chance):
    """The move with one value changed or left out, as a careless client might send it."""
    move = plain(move)
    places = [place for place in _places(move) if place != (move, "type")]
    if places:
        holder, key = chance.choice(places)
        value = holder[key]
        if type(value) is int and chance.random() < 0.8:
            holder[key] = chance.choice([value + 1, value - 1, 0, -1, 11, 99])
        elif isinstance(value, list) and chance.random() < 0.5:
            holder[key] = value + value[:1]
        else:
            del holder[key]
    return move


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
