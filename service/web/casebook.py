"""The casebook's page. The browser fills it from the API, with any token that it holds."""

from litestar import Response

from service.web.pages import at, page


@at("/casebook")
async def casebook() -> Response[str]:
    return page("casebook.html")
