"""Rendering a template as a page, with the headers that keep people's words harmless in it."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from litestar import HttpMethod, Request, Response, route
from litestar.handlers import HTTPRouteHandler
from markdown_it import MarkdownIt
from markupsafe import Markup

from service.web import schemas

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
SAFE_HEADERS = {
    "x-content-type-options": "nosniff",
    # An unlisted tournament's address is all that guards it.
    "referrer-policy": "no-referrer",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    "cache-control": "no-cache",
}
UNFRAMED = {"content-security-policy": f"{POLICY}; frame-ancestors 'none'", "x-frame-options": "DENY"}
FRAMED = {"content-security-policy": POLICY}

templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_markdown = MarkdownIt("commonmark", {"html": False})
templates.filters["prose"] = lambda text: Markup(_markdown.render(text))
templates.filters["phrase"] = lambda text: Markup(_markdown.renderInline(text))
templates.filters["in_words"] = schemas.in_words
templates.filters["fields_of"] = schemas.fields_of


def at(path: str | list[str]) -> HTTPRouteHandler:
    """Declares a page. Link checkers ask with HEAD."""
    return route(path, http_method=[HttpMethod.GET, HttpMethod.HEAD])


def page(template: str, *, status: int = 200, embeddable: bool = False, **context: Any) -> Response[str]:
    return Response(
        templates.get_template(template).render(context),
        status_code=status,
        media_type="text/html",
        headers=SAFE_HEADERS | (FRAMED if embeddable else UNFRAMED),
    )


def wants_page(request: Request[Any, Any, Any]) -> bool:
    return "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/v1/")


def missing_page(detail: str) -> Response[str]:
    return page("missing.html", status=404, detail=detail)
