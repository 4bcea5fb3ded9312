"""The keys under which people's words are kept beside a stream. The log itself never holds them."""

from collections.abc import Mapping

from domain.stream import Actor

ERASED = "[erased]"

NAME_PREFIX = "name:"
SEALED_PREFIX = "sealed:"
# What the organizer says of a tournament.
DESCRIPTION_KEY = "description"


def name_key(person: str) -> str:
    """For the name of a seat, an entrant or an official, by id."""
    return NAME_PREFIX + person


def external_id_key(entrant: str) -> str:
    """For what the organizer's own records call an entrant or a player."""
    return f"external:{entrant}"


def office_key(key: str) -> str:
    """For what the holder of one of an organizer's keys is: "organizer" or "co-host"."""
    return f"office:{key}"


def sealed_key(seal: str) -> str:
    """For a claim or a reason, by the seal that stands for it in the log."""
    return SEALED_PREFIX + seal


def official_title(official: Actor, words: Mapping[str, str]) -> str:
    """As in the middle of a sentence: "referee Rae", "co-host Kim" or "the organizer"."""
    name = words.get(name_key(official.signatory))
    office = words.get(office_key(official.key)) if official.key else official.role
    if name is None or name.casefold() == (office or official.role):
        return "a co-host" if office == "co-host" else f"the {official.role}"
    # An export names a key, and does not say whether it is the organizer's own.
    return f"{office or 'official'} {name}"


def capital_title(official: Actor, words: Mapping[str, str]) -> str:
    """As at the start of a sentence."""
    title = official_title(official, words)
    return title[0].upper() + title[1:]


def amendment(key: str, erased: bool) -> str:
    if key == DESCRIPTION_KEY:
        return f"The organizer {'removes' if erased else 'changes'} the description."
    what = "a name" if key.startswith(NAME_PREFIX) else "a statement"
    return f"The organizer {'erases' if erased else 'corrects'} {what}."
