"""A match's side of what passes between it and its tournament."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from domain.link import Directions, Report, Slot
from domain.match.commands import Berth, Create, Direct, Setup
from domain.match.results import report
from domain.refusal import Code, Refusal
from domain.stream import SYSTEM, Record, Visibility
from service.store.commands import Order
from service.store.texts import Text
from service.usecases.cairn import Cairn
from service.usecases.matches.kind import MATCHES


class Placement(Record, frozen=True):
    """All that is needed to open a tournament's match. `entrants` is in seat order."""

    tournament: str
    slot: Slot
    owner: str
    visibility: Visibility
    game: str
    settings: dict[str, Any]
    entrants: tuple[str, ...]
    turn_seconds: int | None
    ready_seconds: int | None
    game_version: int = 1


async def conform(
    cairn: Cairn, match_id: str, placement: Placement, directions: Directions, words: Sequence[Text] = ()
) -> None:
    """Open the match unless it is open, and bring it in line with the directions. `words` are its settings'.

    Directions that change nothing are not logged, so older ones could still follow them in. Whoever calls this
    must look at the tournament again afterwards, and repeat if it has moved.
    """
    if await cairn.log.find(MATCHES, match_id) is None:
        setup = Setup(
            match_id,
            placement.game,
            placement.game_version,
            placement.settings,
            len(placement.entrants),
            placement.owner,
            placement.visibility,
            placement.turn_seconds,
            placement.ready_seconds,
            Berth(placement.tournament, placement.slot, tuple(placement.entrants)),
        )
        # A match that is void from the start is opened all the same, or a slower job would open it unvoided.
        opening = Directions(directions.version) if directions.void else replace(directions, left=())
        try:
            await cairn.commands.create(MATCHES, match_id, Order(SYSTEM, Create(setup, opening), words))
        except Refusal as refusal:
            if refusal.code is not Code.WRONG_STATE:
                raise
        else:
            if opening == directions:
                return
    await cairn.commands.execute(MATCHES, match_id, lambda _: Order(SYSTEM, Direct(directions)))


async def report_of(cairn: Cairn, match_id: str) -> Report:
    """Its version is that of the last entry that changed it, so an equal version is an equal report."""
    found = report((await cairn.log.read(MATCHES, match_id)).state)
    if found is None:
        raise LookupError(f"match {match_id} belongs to no tournament")
    return found
