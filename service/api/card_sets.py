"""Routes for the card sets of Jokemon and the online Pokémon TCG."""

from typing import Any

from domain.games.battles.cards import CardSet
from service.api.bodies import UPLOAD_BYTES
from service.api.operation import Call, JsonFile, any_organizer, operation
from service.usecases.card_sets import shelf


@operation(
    "POST",
    "/v1/card-sets",
    status=201,
    body_limit=UPLOAD_BYTES,
    admit=any_organizer,
    uploads=("text/plain", "application/octet-stream"),
    shown_body=CardSet | list[dict[str, Any]],
)
async def upload_card_set(call: Call, query: shelf.UploadQuery, body: JsonFile) -> shelf.UploadedCardSet:
    """Upload a card set. It is checked whole, and never changes.

    The body is a JSON file in Cairn's format or in the common Pokémon card format: a list of cards, bare or as
    `cards` or `data`. A card's `id` may be left out, and so may the set's `name` and `game`.
    """
    return await shelf.upload(call.cairn, call.caller, body, query, call.terms)


@operation("GET", "/v1/card-sets")
async def list_card_sets(call: Call, query: shelf.CardSetQuery) -> shelf.CardSetList:
    """List an organizer's own card sets, newest first, and then the starter sets."""
    return await shelf.list_sets(call.cairn, call.caller, query)


@operation("GET", "/v1/card-sets/{id}")
async def get_card_set(call: Call, id: str) -> shelf.CardSetView:
    """A set's cards and its ready decks or kits, for anyone who has its id."""
    return await shelf.read(call.cairn, id)
