"""The handler of every kind of job."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from domain.released import moved_from
from service.store.jobs import Claimed
from service.store.notices import ANNOUNCE
from service.usecases.cairn import Cairn
from service.usecases.matches.clocks import check_clock
from service.usecases.messages.to_match import send_directions
from service.usecases.messages.to_tournament import send_report
from service.usecases.notices.announcing import announce
from service.usecases.players.messages import run_to_events, run_to_players
from service.usecases.tournaments.calendar import check_calendar
from service.usecases.tournaments.pairing import pair_round

JOB_HANDLERS: dict[str, Callable[[Cairn, Claimed], Awaitable[None]]] = {
    ANNOUNCE: announce,
    "calendar": check_calendar,
    "clock": check_clock,
    "direct": send_directions,
    "pair": pair_round,
    "report": send_report,
    "to_events": run_to_events,
    "to_players": run_to_players,
}


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
