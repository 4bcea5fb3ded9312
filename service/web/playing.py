"""The player's page and the match page. Their scripts read the API, with whatever token the visitor holds."""

from litestar import Response

from domain.refusal import not_found
from service.web.pages import at, page
from service.web.tournament import TOURNAMENT_ID


@at(["/play", "/play/{tournament:str}"])
async def player_page(tournament: str | None = None) -> Response[str]:
    if tournament is not None and not TOURNAMENT_ID.fullmatch(tournament):
        raise not_found("No tournament has this address. Check that the link is whole.")
    return page("play.html", here=f"play/{tournament}" if tournament else "play")


@at("/m/{id:str}")
async def match_page(id: str) -> Response[str]:
    return page("match.html", id=id)
