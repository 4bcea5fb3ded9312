"""Seeding a tournament by a season's table."""

from domain.refusal import Code, Refusal, invalid, wrong_state
from domain.tournament.commands import Seed
from domain.tournament.state import Tournament
from service.store.commands import Terms
from service.usecases.access import Caller, owns
from service.usecases.cairn import Cairn
from service.usecases.seasons.events import no_such_season, now_if_visible, season_if_visible
from service.usecases.seasons.tallies import tally_of
from service.usecases.tournaments.commanding import load_if_visible, send_command
from service.usecases.tournaments.entrants import Seeding
from service.usecases.tournaments.organizing import TournamentResult, tournament_result


async def seed_by_season(
    cairn: Cairn, caller: Caller, tournament_id: str, request: Seeding, terms: Terms
) -> TournamentResult:
    """Only the order is logged: whoever may see the tournament must not learn the season's id from it."""
    tournament = (await load_if_visible(cairn, caller, tournament_id)).state
    order, refused = request.entrants, None
    try:
        order = await _order(cairn, caller, tournament, request)
    except Refusal as refusal:
        refused = refusal

    async def check(_: Tournament) -> None:
        # Only here, since a repeated request gets its first answer whatever has become of the season.
        if refused is not None:
            raise refused

    outcome = await send_command(cairn, caller, tournament_id, Seed("season", order), terms, check=check)
    return await tournament_result(cairn, outcome, terms)


async def _order(cairn: Cairn, caller: Caller, tournament: Tournament, request: Seeding) -> tuple[str, ...]:
    """The top seeds that were asked for, and then the other entrants who are in the table, in its order."""
    if request.by != "season" or request.season is None:
        raise invalid('To seed by a season, send both `"by": "season"` and its id as `season`.')
    if not owns(caller, (await season_if_visible(cairn, caller, request.season)).state):
        raise no_such_season()
    tally = await tally_of(await now_if_visible(cairn, caller, request.season))
    ranked = [id for line in tally.lines if (id := tournament.entrant_of(line.player))]
    top = set(request.entrants)
    order = (*request.entrants, *(id for id in ranked if id not in top))
    if request.expected not in (None, order):
        raise Refusal(Code.STALE_VIEW, "The season's table or the field has changed. Look at it again.")
    if not ranked:
        raise wrong_state(
            "No entrant is in that season's table. Only those who are linked to a player can be."
        )
    return order
