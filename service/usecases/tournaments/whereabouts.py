"""Where and whom an entrant plays next."""

from msgspec import Struct

from domain.tournament.directions import is_called
from domain.tournament.series import SeriesStatus
from domain.tournament.state import EntrantStatus, Tournament
from domain.tournament.titles import round_title
from domain.words import name_key
from service.usecases.cairn import Cairn
from service.usecases.tournaments.views import name_of


class Opponent(Struct):
    id: str
    name: str


class Whereabouts(Struct, kw_only=True):
    """An entrant with nothing left to play has only a `status`."""

    status: EntrantStatus | None = None
    series: str | None = None
    series_status: SeriesStatus | None = None
    # The round's title.
    title: str | None = None
    opponent: Opponent | None = None
    match: str | None = None
    seat: int | None = None
    # The station's name.
    station: str | None = None
    # Whether it is time to play: the series is neither held nor waiting for a station or an earlier round.
    called: bool | None = None


async def whereabouts(cairn: Cairn, state: Tournament, entrant_id: str) -> Whereabouts:
    entrant = state.entrant(entrant_id)
    series = state.next_series_of(entrant_id) if entrant.is_active and state.status != "cancelled" else None
    if series is None:
        return Whereabouts(status=entrant.status)
    opponent, match = series.opponent_of(entrant_id), next(iter(series.open_matches), None)
    words = await cairn.texts.read(state.id, [name_key(id) for id in (opponent, series.station) if id])
    may_play = series.is_live and state.status == "running" and series.id not in state.held
    return Whereabouts(
        status=entrant.status,
        series=series.id,
        series_status=series.status,
        title=round_title(state, series),
        opponent=Opponent(opponent, name_of(words, opponent)) if opponent else None,
        match=state.match_id(match.slot) if match else None,
        seat=match.entrants.index(entrant_id) if match else None,
        station=name_of(words, series.station) if series.station else None,
        called=may_play and is_called(state, series),
    )
