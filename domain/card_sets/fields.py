"""From loose JSON values to typed ones, with faults that say which field is wrong and why."""

import re
import unicodedata
from typing import Any, get_args

import msgspec

from domain.games.battles.cards import AnyCard
from domain.games.battles.effects import Condition, Effect, Energy, Fault

_COMPLAINT = re.compile(r"(?P<cause>.*?)(?: - at (?:`key` in )?`\$\.?(?P<field>.*)`)?", re.DOTALL)
_ABOUT_A_FIELD = re.compile(r"Object (?:missing required|contains unknown) field `(.*)`", re.DOTALL)
_CHOICES = {
    "kind": [card.__struct_config__.tag for card in get_args(AnyCard)],
    "type": [effect.__struct_config__.tag for effect in get_args(Effect)],
    "condition": get_args(Condition),
    **dict.fromkeys(["cost", "types", "energies", "for_type"], get_args(Energy)),
}


def typed(value: Any, wanted: Any) -> Any:
    try:
        return msgspec.convert(value, wanted)
    except msgspec.ValidationError as error:
        found = _COMPLAINT.fullmatch(str(error))
    assert found is not None
    cause, field = found["cause"][:300], found["field"] or ""
    if about := _ABOUT_A_FIELD.fullmatch(cause):
        field = f"{field}.{about[1]}".lstrip(".")
        raise Fault(
            field, "it is missing" if cause.startswith("Object missing") else "there is no such field here"
        )
    last = re.sub(r".*\.|\[\d+\]", "", field)
    # A tag is an "Invalid value". Anything else that is named `kind` or `type` is an "Invalid enum value".
    if cause.startswith("Invalid value" if last in ("kind", "type") else "Invalid enum") and last in _CHOICES:
        cause += f", which is none of: {', '.join(map(str, _CHOICES[last]))}"
    raise Fault(field, cause[:1].lower() + cause[1:])


def tidied(value: Any) -> Any:
    """Values that look alike made alike: 30.0 is 30, text is composed one way, and a null field is left out."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("\xa0", " ").strip())
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, list):
        return [tidied(item) for item in value]
    if isinstance(value, dict):
        return {tidied(key): tidied(item) for key, item in value.items() if item is not None}
    return value
