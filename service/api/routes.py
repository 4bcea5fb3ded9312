"""Every route of the API."""

from types import ModuleType

from service.api import (
    analysis,
    card_sets,
    casebook,
    disputes,
    events,
    games,
    imports,
    keys,
    matches,
    mentions,
    meta,
    players,
    seasons,
    webhooks,
)
from service.api.operation import Operation
from service.api.tournaments import bracket, changes, entrants, files, heats, organizing, people

# Each module's operations, under the heading that the API description gives them.
SECTIONS: list[tuple[str, ModuleType]] = [
    ("Games", games),
    ("Card sets", card_sets),
    ("Matches", matches),
    ("Analysis", analysis),
    ("Tournaments", organizing),
    ("Entrants", entrants),
    ("Players", players),
    ("Sign-up and links", people),
    ("Brackets", bracket),
    ("Heats", heats),
    ("Changes on the day", changes),
    ("Seasons", seasons),
    ("Files", files),
    ("Imports", imports),
    ("Disputes and proof", disputes),
    ("Erasing a name", mentions),
    ("Casebook", casebook),
    ("Keys", keys),
    ("The feed", events),
    ("Webhooks", webhooks),
    ("Service", meta),
]


def operations_in(module: ModuleType) -> list[Operation]:
    return [value for value in vars(module).values() if isinstance(value, Operation)]


OPERATIONS = [operation for _, module in SECTIONS for operation in operations_in(module)]
