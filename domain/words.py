"""The keys under which people's words are kept beside a stream. The log itself never holds them."""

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


def sealed_key(seal: str) -> str:
    """For a claim or a reason, by the seal that stands for it in the log."""
    return SEALED_PREFIX + seal


def amendment(key: str, erased: bool) -> str:
    if key == DESCRIPTION_KEY:
        return f"The organizer {'removes' if erased else 'changes'} the description."
    what = "a name" if key.startswith(NAME_PREFIX) else "a statement"
    return f"The organizer {'erases' if erased else 'corrects'} {what}."
