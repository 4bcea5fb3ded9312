"""The API's description, to browse and to download."""

import asyncio
from functools import cache
from typing import Any

import msgspec
from litestar import Request, Response

from domain.refusal import not_found
from service.api import openapi
from service.web.assets import revalidated
from service.web.pages import at, page
from service.web.schemas import Schema

_description = cache(openapi.describe)
_yaml = cache(openapi.as_yaml)


@at("/reference")
async def routes() -> Response[str]:
    description = await asyncio.to_thread(_description)
    sections: dict[str, list[Schema]] = {}
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = {**operation, "method": method.upper(), "path": path}
            sections.setdefault(operation["tags"][0], []).append(route)
    return page(
        "reference.html", info=description["info"], sections=sections, components=description["components"]
    )


@at("/reference/{name:str}")
async def shape(name: str) -> Response[str]:
    shapes = (await asyncio.to_thread(_description))["components"]["schemas"]
    if name not in shapes:
        raise not_found("The API has no shape of this name.")
    return page("shape.html", name=name, shapes=shapes)


@at("/openapi.json")
async def as_json(request: Request[Any, Any, Any]) -> Response[bytes]:
    return revalidated(
        request, msgspec.json.encode(await asyncio.to_thread(_description)), "application/json"
    )


@at("/openapi.yaml")
async def as_yaml(request: Request[Any, Any, Any]) -> Response[bytes]:
    return revalidated(request, (await asyncio.to_thread(_yaml)).encode(), "application/yaml")
