"""All that a season takes from one tournament."""

from datetime import datetime

from msgspec import Struct

from domain.stream import Visibility
from domain.tournament.heat import Heat
from domain.tournament.series import Series
from domain.tournament.standings import standings
from domain.tournament.state import Status, Tournament

# Begins the id of an entrant who is linked to no player.
_GUEST = "guest:"


class Played(Struct, frozen=True, array_like=True, gc=False):
    """A series or a heat. A lower rank is better, and equal ranks are a draw."""

    sides: tuple[str, ...]
    ranks: tuple[int, ...]


class EventResults(Struct, frozen=True, kw_only=True, gc=False):
    id: str
    game: str
    status: Status
    visibility: Visibility
    # None for one that has not started and has no date.
    at: datetime | None
    entrant_count: int
    unlinked: int
    # The players in its field, each with a rank once it is finished.
    places: dict[str, int | None]
    # In playing order.
    played: tuple[Played, ...]


def results_of(state: Tournament) -> EventResults:
    field = [entrant.id for entrant in state.in_order_of_entry() if entrant.in_field]
    players = {id: player for id in field if (player := state.player_of(id))}
    sides = {id: players.get(id, _GUEST + id) for id in state.entrants}
    ranks = {row.entrant: row.rank for row in standings(state)} if state.status == "finished" else {}
    played = []
    for contest in state.all_contests():
        places = _in_heat(contest) if isinstance(contest, Heat) else _in_series(contest)
        if len(places) > 1:
            played.append(Played(tuple(sides[id] for id in places), tuple(places.values())))
    return EventResults(
        id=state.id,
        game=state.setup.game,
        status=state.status,
        visibility=state.visibility,
        at=state.setup.starts_at or state.calendar.started_at,
        entrant_count=len(field or state.entrants),
        unlinked=sum(state.player_of(id) is None for id in field or state.entrants),
        places={player: ranks.get(id) for id, player in players.items()},
        played=tuple(played),
    )


def _in_series(series: Series) -> dict[str, int]:
    """However many matches it took, a series is one result."""
    if series.result is None or series.result.outcome not in ("played", "draw"):
        return {}
    return {id: 1 if series.result.winner in (id, None) else 2 for id in series.entrants}


def _in_heat(heat: Heat) -> dict[str, int]:
    result = heat.result
    if result is None or result.by not in ("matches", "hand"):
        return {}
    if result.by == "matches":
        verdict = heat.standing_matches[0].verdict
        if verdict is None or verdict.outcome not in ("played", "draw"):
            return {}
    return {id: rank for id, rank in zip(heat.entrants, result.ranks, strict=True) if id not in result.absent}
