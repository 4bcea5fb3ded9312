"""Who did something, as audits and the casebook show them."""

from collections.abc import Mapping

from msgspec import UNSET, Struct, UnsetType

from domain.stream import Actor, Role
from domain.words import name_key, office_key


class Person(Struct, gc=False):
    role: Role
    id: str
    # For the organizer, that of the key which acted. Without a key, the name that the organizer first had.
    name: str | None
    key: str | UnsetType = UNSET
    # True where that key is a co-host's, who ranks as the organizer.
    cohost: bool | UnsetType = UNSET


def person_of(actor: Actor, words: Mapping[str, str]) -> Person:
    is_cohost = words.get(office_key(actor.signatory)) == "co-host"
    return Person(actor.role, actor.id, words.get(name_key(actor.signatory)), actor.key, is_cohost or UNSET)
