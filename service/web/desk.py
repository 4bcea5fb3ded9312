"""The organizer's desk."""

from litestar import Response
from litestar.datastructures import State

from service.web.pages import at, page


@at("/desk")
async def desk(state: State) -> Response[str]:
    return page("desk.html", public_url=state.cairn.config.public_url)
