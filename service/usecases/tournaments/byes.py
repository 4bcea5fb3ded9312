"""Booking a bye for a round that is still to be paired."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.contest import ByeKind
from service.store.commands import Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.tournaments.commanding import Accepted, accepted, send_command
from service.usecases.tournaments.views import ByeView, bye_views


class NewBye(Record, frozen=True):
    round: Annotated[int, Meta(ge=1, le=100)]
    kind: ByeKind


class BookedByes(Accepted, kw_only=True):
    # All that the entrant has ahead.
    byes: list[ByeView]


async def change_byes(
    cairn: Cairn, caller: Caller, tournament_id: str, command: c.BookBye | c.CancelBye, terms: Terms
) -> BookedByes:
    outcome = await send_command(cairn, caller, tournament_id, command, terms)
    byes = bye_views(outcome.head.state, command.entrant)
    return BookedByes(**asdict(accepted(cairn, outcome, terms)), byes=byes)
