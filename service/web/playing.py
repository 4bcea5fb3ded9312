"""The player's page and the match page. Their scripts read the API, with whatever token the visitor holds."""

from litestar import Response

from service.web.pages import at, page


@at("/play")
async def player_page() -> Response[str]:
    return page("play.html")


@at("/m/{id:str}")
async def match_page(id: str) -> Response[str]:
    return page("match.html", id=id)
