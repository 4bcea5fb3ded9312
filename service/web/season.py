"""A season's public page. The browser fills it from the API, with any token that it holds."""

import re

from litestar import Response

from domain.refusal import not_found
from service.web.pages import at, page

_SEASON_ID = re.compile(r"s_[\w-]+")


@at("/s/{id:str}")
async def season(id: str) -> Response[str]:
    if not _SEASON_ID.fullmatch(id):
        raise not_found("No season has this address. Check that the link is whole.")
    return page("season.html", id=id)
