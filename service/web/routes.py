"""Every page."""

from litestar.handlers import HTTPRouteHandler

from service.web import assets, casebook, desk, home, links, playing, reference, rules, season, tournament

MODULES = [
    assets,
    home,
    desk,
    tournament,
    season,
    casebook,
    playing,
    rules,
    reference,
]

PAGES = [
    value for module in MODULES for value in vars(module).values() if isinstance(value, HTTPRouteHandler)
]

# What only the pages ask for. These pass the API's gate, but are no part of its contract.
PAGE_OPERATIONS = [links.personal_links, links.public_code]
