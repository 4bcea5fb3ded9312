"""The match as a kind of stream."""

from functools import cache
from typing import Any

import msgspec

from domain.games.interface import AnyGame
from domain.match.commands import CommandButMove, Create, MakeMove, Resign
from domain.match.decide import decide
from domain.match.events import MatchCreated, MatchEvent, SecretCommitted
from domain.match.evolve import apply
from domain.match.state import Match
from domain.stream import Aggregate, AnyEntry, Entry

_FIRST_ENTRY = msgspec.json.Decoder(Entry[Create, MatchCreated | SecretCommitted])


def move_type(game: AnyGame) -> Any:
    return game.move_type | Resign


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[AnyEntry]:
    command: Any = CommandButMove | MakeMove[move_type(game)]  # type: ignore[misc]
    event: Any = MatchEvent | game.event_type
    return msgspec.json.Decoder(Entry[command, event])


def decode(match: Match | None, body: bytes) -> AnyEntry:
    return (_FIRST_ENTRY if match is None else _decoder(match.game)).decode(body)


MATCH: Aggregate[Match] = Aggregate(decode, decide, apply)
