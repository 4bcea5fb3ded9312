"""Uploading, listing and reading card sets."""

import asyncio
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from domain.card_sets.reading import read_card_set
from domain.card_sets.starters import STARTERS
from domain.card_sets.stream import UploadCardSet
from domain.games.battles.cards import AnyCard, BattleGameId, CardSet, ReadyDeck, ReadyKit
from domain.games.jokemon.decks import example_deck
from domain.games.pokemon_tcg.kits import example_kit
from domain.proof.receipts import Receipt
from service.store.commands import Order, Terms
from service.store.summaries import Filter
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.kinds.card_sets import CARD_SETS, SetDetails
from service.usecases.paging import DryRunQuery, ListQuery


class UploadQuery(DryRunQuery, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=100)] | None = None
    game: BattleGameId | None = None


class CardSetQuery(ListQuery, frozen=True, kw_only=True):
    game: BattleGameId | None = None


class _Listed(Struct, kw_only=True):
    # Only in a list: whether its log has been found damaged.
    damaged: bool | UnsetType = UNSET


class ListedCardSet(_Listed):
    # Null in a dry run.
    id: str | None
    name: str
    game: BattleGameId
    starter: bool
    created_at: datetime | None
    card_count: int


class CardSetView(ListedCardSet):
    cards: tuple[AnyCard, ...]
    # The set's own, or else one example.
    decks: tuple[ReadyDeck, ...]
    kits: tuple[ReadyKit, ...]


class UploadedCardSet(CardSetView):
    notes: list[str]
    receipt: Receipt | UnsetType = UNSET


class CardSetList(Struct):
    card_sets: list[ListedCardSet]
    next: str | None


async def upload(
    cairn: Cairn, caller: Caller, content: bytes, query: UploadQuery, terms: Terms
) -> UploadedCardSet:
    actor = as_organizer(caller)
    reading = await asyncio.to_thread(read_card_set, content, query.name, query.game)
    id = cairn.ids.new_stream(CARD_SETS.prefix, None if terms.dry_run else terms.idempotency)
    order = Order(actor, UploadCardSet(id, reading.card_set))
    head = (await cairn.commands.create(CARD_SETS, id, order, terms)).head
    if terms.dry_run:
        return UploadedCardSet(**asdict(_view(None, head.state.card_set)), notes=reading.notes)
    view = _view(id, head.state.card_set, head.state.created_at)
    receipt = cairn.signer.receipt(id, head.version, head.hash)
    return UploadedCardSet(**asdict(view), notes=reading.notes, receipt=receipt)


async def read(cairn: Cairn, id: str) -> CardSetView:
    """For whoever has the id: the players need it to build their decks."""
    if id in STARTERS:
        return _view(id, STARTERS[id])
    stored = (await cairn.log.read(CARD_SETS, id)).state
    return _view(id, stored.card_set, stored.created_at)


async def list_sets(cairn: Cairn, caller: Caller, query: CardSetQuery) -> CardSetList:
    starters = [_listed(id, one) for id, one in STARTERS.items() if query.game in (None, one.game)]
    listed: list[ListedCardSet] = []
    if query.after in STARTERS:
        passed = list(STARTERS)[: list(STARTERS).index(query.after) + 1]
        starters = [one for one in starters if one.id not in passed]
    elif caller.role == "organizer":
        own = Filter(owner=caller.id, game=query.game)
        rows, _ = await cairn.summaries.page(CARD_SETS, [own], query.after, query.limit + 1)
        for row in rows:
            details = msgspec.json.decode(row["details"], type=SetDetails)
            listed.append(
                ListedCardSet(
                    id=row["stream"],
                    name=details.name,
                    game=row["game"],
                    starter=False,
                    created_at=row["created_at"],
                    card_count=details.cards,
                    damaged=row["stream"] in cairn.log.damage.known,
                )
            )
    listed += starters
    return CardSetList(
        listed[: query.limit], listed[query.limit - 1].id if len(listed) > query.limit else None
    )


def _listed(id: str | None, card_set: CardSet, created_at: datetime | None = None) -> ListedCardSet:
    return ListedCardSet(id, card_set.name, card_set.game, id in STARTERS, created_at, len(card_set.cards))


def _view(id: str | None, card_set: CardSet, created_at: datetime | None = None) -> CardSetView:
    decks, kits = card_set.decks, card_set.kits
    if card_set.game == "jokemon":
        decks = decks or (example_deck(card_set),)
    else:
        kits = kits or (example_kit(card_set),)
    return CardSetView(
        **asdict(_listed(id, card_set, created_at)), cards=card_set.cards, decks=decks, kits=kits
    )
