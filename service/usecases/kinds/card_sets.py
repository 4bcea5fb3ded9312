"""Card sets in the store."""

from domain.card_sets.stream import CARD_SET, StoredSet
from domain.stream import Record
from service.store.kinds import Kind, Summary


class SetDetails(Record, frozen=True):
    name: str
    cards: int


def _summary(stored: StoredSet) -> Summary:
    card_set = stored.card_set
    details = SetDetails(card_set.name, len(card_set.cards))
    return Summary(stored.owner, False, stored.created_at, card_set.game, "stored", details=details)


CARD_SETS: Kind[StoredSet] = Kind("c_", "card set", CARD_SET, _summary, lambda before, after: ())
