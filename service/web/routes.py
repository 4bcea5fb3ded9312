"""Every page."""

from litestar.handlers import HTTPRouteHandler

from service.web import assets, home

MODULES = [
    assets,
    home,
]

PAGES = [
    value for module in MODULES for value in vars(module).values() if isinstance(value, HTTPRouteHandler)
]
