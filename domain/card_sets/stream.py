"""A card set as a kind of stream. It has one entry, because a set never changes."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from domain.card_sets.checks import check_set
from domain.games.battles.cards import CardSet
from domain.refusal import forbidden, wrong_state
from domain.stream import Aggregate, AnyEntry, Context, Entry, Record, Tagged


class UploadCardSet(Tagged, tag="upload", frozen=True):
    id: str
    card_set: CardSet


class CardSetUploaded(Tagged, tag="card_set_uploaded", frozen=True):
    cards: int


class StoredSet(Record, frozen=True):
    id: str
    owner: str
    created_at: datetime
    card_set: CardSet


_ENTRY = msgspec.json.Decoder(Entry[UploadCardSet, CardSetUploaded])


def _decode(stored: StoredSet | None, body: bytes) -> AnyEntry:
    return _ENTRY.decode(body)


def _decide(stored: StoredSet | None, command: UploadCardSet, context: Context) -> Sequence[CardSetUploaded]:
    if stored is not None:
        raise wrong_state("A card set never changes. Upload a new one.")
    if context.actor.role != "organizer":
        raise forbidden("Only an organizer may upload a card set.")
    check_set(command.card_set)
    return [CardSetUploaded(len(command.card_set.cards))]


def _apply(stored: StoredSet | None, entry: AnyEntry) -> StoredSet:
    return StoredSet(entry.command.id, entry.actor.id, entry.at, entry.command.card_set)


CARD_SET: Aggregate[StoredSet] = Aggregate(_decode, _decide, _apply)
