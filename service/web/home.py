"""The front page."""

from litestar import Response

from domain.games.registry import GAMES
from service.web.pages import at, page


@at("/")
async def home() -> Response[str]:
    return page("home.html", games=GAMES.values())
