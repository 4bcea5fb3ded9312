"""A tournament's public page and audit report. The browser fills both from the API, with any token that it holds."""

import re

from litestar import Response
from litestar.datastructures import State

from domain.refusal import not_found
from service.web.pages import at, page

VIEWS = ("embed", "print", "screen")
TOURNAMENT_ID = re.compile(r"t_[\w-]+")
STREAM_ID = re.compile(r"[tm]_[\w-]+")


@at(["/t/{id:str}", "/t/{id:str}/{view:str}"])
async def tournament(state: State, id: str, view: str | None = None) -> Response[str]:
    if not TOURNAMENT_ID.fullmatch(id) or view not in (None, *VIEWS):
        raise not_found("No tournament has this address. Check that the link is whole.")
    return page(
        "tournament.html",
        embeddable=view == "embed",
        id=id,
        view=view or "page",
        public_url=state.cairn.config.public_url,
    )


@at("/audit/{id:str}")
async def audit_report(id: str) -> Response[str]:
    if not STREAM_ID.fullmatch(id):
        raise not_found("No match or tournament has this address. Check that the link is whole.")
    return page("audit.html", id=id)
