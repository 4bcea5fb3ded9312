"""Cards in the JSON format that Pokémon card databases and their APIs use. Fields that play no part are ignored."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Meta, Struct

from domain.card_sets.fields import typed
from domain.games.battles.cards import Prose, Title
from domain.games.battles.effects import Energy, Fault

_ENERGIES = {name.lower(): name for name in get_args(Energy)} | {
    "dark": "Darkness",
    "electric": "Lightning",
    "steel": "Metal",
    "normal": "Colorless",
    "colourless": "Colorless",
}
_SIGNS = str.maketrans({"x": "×", "X": "×", "*": "×", "＋": "+", "−": "-", "–": "-", "－": "-", " ": None})
_DAMAGE = re.compile(r"([0-9]{0,4})([+×?-]?)")
_CHANGE = re.compile(r"([+×-]?)([0-9]{1,4})(×?)")
_EVOLVED = {"stage 1", "stage 2", "stage1", "stage2", "vmax", "vstar", "mega", "break", "level-up"}
_AS_EX = {"ex", "v", "vmax", "vstar", "v-union"}
_FREE = {"free", "none", "", "-", "[-]"}
_THEIR_FIELDS = {
    "moves": "attacks",
    "evolves_from": "evolvesFrom",
    "flavor": "flavorText",
    "kind": "supertype",
}

T = TypeVar("T")
Few = Meta(max_length=4)
Cost = Annotated[list[str], Meta(max_length=10)]


class _Attack(Struct):
    name: Title
    cost: Cost = []
    damage: str | int = ""
    text: Prose = ""
    effects: Any = ()


class _Ability(Struct):
    name: str = ""
    text: str = ""


class _TypeValue(Struct):
    type: str
    value: str | int = ""


class _Card(Struct, rename="camel"):
    name: Title
    supertype: str
    id: str | int = ""
    subtypes: list[str] | str = []
    hp: str | int | None = None
    types: Annotated[list[str], Few] = []
    evolves_from: str = ""
    abilities: list[_Ability] = []
    ancient_trait: _Ability | None = None
    attacks: Annotated[list[_Attack], Meta(max_length=6)] = []
    weaknesses: Annotated[list[_TypeValue], Few] = []
    resistances: Annotated[list[_TypeValue], Few] = []
    retreat_cost: Cost | None = None
    converted_retreat_cost: Annotated[int, Meta(ge=0, le=10)] = 0
    rules: list[str] | str = []
    flavor_text: Prose = ""
    # Not of the format, but an organizer may add them, as `effects` to an attack.
    effects: Any = ()
    legendary: bool = False
    # As the format's first version had them.
    subtype: str = ""
    ability: _Ability | None = None
    text: list[str] | str = []


def is_common(raw: dict[str, Any]) -> bool:
    return "supertype" in raw or ("kind" not in raw and not raw.keys().isdisjoint({"subtypes", "attacks"}))


def translated(raw: dict[str, Any]) -> dict[str, Any] | None:
    """The card in Cairn's format, or None for an Energy card: a kit names its energies by type."""
    card: _Card = typed(raw, _Card)
    supertype = card.supertype.casefold().replace("é", "e")
    subtypes = {subtype.casefold() for subtype in (*_lines(card.subtypes), card.subtype)}
    ours: dict[str, Any] = {"name": card.name, "flavor": card.flavor_text, "effects": card.effects}
    if card.id != "":
        ours["id"] = str(card.id)
    if supertype == "energy":
        return None
    if supertype == "trainer":
        kind = "supporter" if "supporter" in subtypes else "terrain" if "stadium" in subtypes else "heal"
        return ours | {"kind": kind, "text": "\n".join(_lines(card.rules) or _lines(card.text))}
    if supertype != "pokemon":
        raise Fault("supertype", f"{card.supertype[:50]!r} is none of Pokémon, Trainer and Energy")
    return ours | _pokemon(card, subtypes)


def their_name(field: str) -> str:
    """A field of the translated card, as the file calls it."""
    return re.sub(r"^\w+", lambda found: _THEIR_FIELDS.get(found[0], found[0]), field)


def _pokemon(card: _Card, subtypes: set[str]) -> dict[str, Any]:
    if not card.evolves_from and subtypes & _EVOLVED and "basic" not in subtypes:
        raise Fault("evolvesFrom", "it is missing, and the card is an evolution")
    # Some Basics name the Baby that they may also grow out of.
    evolves_from = None if "basic" in subtypes else card.evolves_from or None
    suffix = re.split(r"[ -]", card.name)[-1]
    marks = subtypes | ({suffix.lower()} if suffix in ("EX", "GX", "ex") else set())
    abilities = filter(None, (card.ancient_trait, *card.abilities, card.ability))
    retreat_cost = card.retreat_cost and _energies(card.retreat_cost, "retreatCost")
    return {
        "kind": "pokemon",
        "hp": _hp(card.hp),
        "types": _once(_energies(card.types, "types")),
        "legendary": card.legendary,
        "evolves_from": evolves_from,
        "mark": "GX" if "gx" in marks else "EX" if marks & _AS_EX else None,
        "text": "\n".join(f"{ability.name}: {ability.text}" for ability in abilities),
        "moves": _once(_move(attack, f"attacks[{index}]") for index, attack in enumerate(card.attacks)),
        "weaknesses": _once(
            _weakness(one, f"weaknesses[{index}]") for index, one in enumerate(card.weaknesses)
        ),
        "resistances": _once(
            _resistance(one, f"resistances[{index}]") for index, one in enumerate(card.resistances)
        ),
        "retreat_cost": card.converted_retreat_cost if retreat_cost is None else len(retreat_cost),
    }


def _hp(hp: str | int | None) -> int:
    if hp is None:
        raise Fault("hp", "it is missing")
    if not (found := re.fullmatch(r"([0-9]{1,9})(?: ?HP)?", str(hp), re.IGNORECASE)):
        raise Fault("hp", f"{str(hp)[:50]!r} is not a whole number")
    return int(found[1])


def _move(attack: _Attack, field: str) -> dict[str, Any]:
    found = _DAMAGE.fullmatch(str(attack.damage).translate(_SIGNS))
    if not found or int(found[1] or 0) > 1000:
        wanted = 'up to 1000, as in "30", "10+", "50×" or ""'
        raise Fault(f"{field}.damage", f"{str(attack.damage)[:50]!r} is not damage {wanted}")
    return {
        "name": attack.name,
        "damage": int(found[1] or 0),
        "damage_sign": found[2].replace("?", "+") or None,
        "text": attack.text,
        "effects": attack.effects,
        "cost": _energies(attack.cost, f"{field}.cost"),
        "gx": re.search(r"[ -]GX$", attack.name) is not None,
    }


def _weakness(one: _TypeValue, field: str) -> dict[str, Any]:
    weakness = {"type": _energy(one.type, f"{field}.type")}
    found = _CHANGE.fullmatch(str(one.value).translate(_SIGNS) or "×2")
    match found and (found[1] + found[3], int(found[2])):
        case ("×" | "" as sign, int(times)) if 1 <= times <= (10 if sign else 9):
            return weakness | {"times": times}
        case ("+" | "", int(plus)) if 1 <= plus <= 1000:
            return weakness | {"plus": plus}
    raise Fault(f"{field}.value", f'{str(one.value)[:50]!r} is not a weakness such as "×2" or "+20"')


def _resistance(one: _TypeValue, field: str) -> dict[str, Any]:
    found = _CHANGE.fullmatch(str(one.value).translate(_SIGNS) or "-20")
    if not found or found[1] + found[3] not in ("-", "") or int(found[2]) > 1000:
        raise Fault(f"{field}.value", f'{str(one.value)[:50]!r} is not a resistance such as "-20"')
    return {"type": _energy(one.type, f"{field}.type"), "minus": int(found[2])}


def _energies(names: list[str], field: str) -> list[str]:
    return [
        _energy(name, f"{field}[{index}]") for index, name in enumerate(names) if name.lower() not in _FREE
    ]


def _energy(name: str, field: str) -> str:
    if name.lower() not in _ENERGIES:
        raise Fault(field, f"{name[:50]!r} is none of: {', '.join(get_args(Energy))}")
    return str(_ENERGIES[name.lower()])


def _once(items: Iterable[T]) -> list[T]:
    """Some records list an entry twice, and a doubled weakness would quadruple the damage."""
    listed = list(items)
    return [item for index, item in enumerate(listed) if item not in listed[:index]]


def _lines(value: list[str] | str) -> list[str]:
    return [value] if isinstance(value, str) else value
