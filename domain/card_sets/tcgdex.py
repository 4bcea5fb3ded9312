"""Cards as the TCGdex database gives them, which are the common format under other names."""

import re
from typing import Any

from domain.games.battles.effects import Fault

_COMMON_NAMES = {
    "category": "supertype",
    "evolveFrom": "evolvesFrom",
    "retreat": "convertedRetreatCost",
    "description": "flavorText",
    "effect": "rules",
}
_OWN_NAMES = {common: own for own, common in _COMMON_NAMES.items()} | {"subtypes": "stage"}
_SUBTYPES = ("stage", "suffix", "trainerType")


def is_tcgdex(raw: dict[str, Any]) -> bool:
    return raw.keys().isdisjoint({"kind", "supertype"}) and not raw.keys().isdisjoint({"category", "localId"})


def as_common(raw: dict[str, Any]) -> dict[str, Any]:
    if "category" not in raw:
        raise Fault("", "this is TCGdex's brief form, with no `category`. Fetch each card whole, by its id")
    if str(raw["category"]).casefold().replace("é", "e") not in ("pokemon", "trainer", "energy"):
        raise Fault("category", "it is none of Pokemon, Trainer and Energy. TCGdex's cards load in English")
    card = {_COMMON_NAMES.get(field, field): value for field, value in raw.items()}
    if str(raw.get("retreat")) in map(str, range(11)):
        card["convertedRetreatCost"] = int(raw["retreat"])
    # "TAG TEAM-GX" is a GX.
    subtypes = [str(raw[field]) for field in _SUBTYPES if field in raw]
    card["subtypes"] = [*subtypes, *(each.rpartition("-")[2] for each in subtypes)]
    for field in ("attacks", "abilities"):
        if isinstance(card.get(field), list):
            card[field] = [_with_text(each) for each in card[field]]
    return card


def own_name(field: str) -> str:
    """A field of the common format, as TCGdex calls it."""
    return re.sub(r"\.text$", ".effect", _OWN_NAMES.get(field, field))


def _with_text(part: Any) -> Any:
    return part | {"text": part["effect"]} if isinstance(part, dict) and "effect" in part else part
