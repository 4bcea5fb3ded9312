"""What a card set must be, beyond what its types say."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from domain.games.battles.cards import (
    AnyCard,
    CardMove,
    CardSet,
    Catalogue,
    FighterCard,
    PokemonCard,
    ReadyDeck,
    ReadyKit,
    bare_name,
)
from domain.games.battles.effects import Fault, check_effects
from domain.games.jokemon import decks
from domain.games.pokemon_tcg import kits
from domain.refusal import invalid

MOST_CARDS = 10_000
MOST_DECKS = 20

# Line breaks and tabs pass. So would nothing that a terminal or a page might take as an order.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("[\n\r\u2028\u2029]")


@contextmanager
def blaming(what: str, number: int, name: object) -> Iterator[None]:
    """Turns a Fault into a refusal that names the card, deck or kit. `number` counts from 1."""
    try:
        yield
    except Fault as fault:
        known = name[:100] if isinstance(name, str) else None
        called = f" ({known!r})" if known else ""
        where = f", field `{fault.field}`" if fault.field else ""
        detail = f"{what.title()} {number}{called}{where}: {fault.cause}."
        raise invalid(detail, None, **{what: known, "number": number, "field": fault.field}) from None


def check_set(card_set: CardSet) -> None:
    try:
        _check_name(card_set.name, "name")
    except Fault as fault:
        raise invalid(f"The set's {fault}.", field="name") from None
    check_count(len(card_set.cards))
    numbers: dict[str, int] = {}
    for number, card in enumerate(card_set.cards, 1):
        with blaming("card", number, card.name):
            check_card(card, card_set.game)
            if (first := numbers.setdefault(card.id, number)) != number:
                raise Fault("id", f"card {first} has the id {card.id!r} too")
    if not any(isinstance(card, FighterCard) and not _evolves_from(card) for card in card_set.cards):
        lacking = "Jokemon" if card_set.game == "jokemon" else "Basic Pokémon"
        raise invalid(f"The set has no {lacking}, so nobody could play with it.", field="cards")
    _check_ready(card_set)


def check_count(cards: int) -> None:
    if not 0 < cards <= MOST_CARDS:
        raise invalid(f"A set has 1 to {MOST_CARDS:,} cards, and this one has {cards:,}.", field="cards")


def check_card(card: AnyCard, game: str) -> None:
    if card.game != game:
        raise Fault("kind", f"a {card.kind} card belongs to {card.game}, and this set is for {game}")
    _check_name(card.name, "name")
    _check_name(card.id, "id")
    _check_text(card.text, "text")
    _check_text(card.flavor, "flavor")
    check_effects(card.effects, game, stays=card.stays)
    if isinstance(card, PokemonCard) and card.evolves_from is not None:
        _check_name(card.evolves_from, "evolves_from")
        if card.goes_on(card):
            raise Fault("evolves_from", "a card cannot evolve from itself")
    if isinstance(card, FighterCard):
        for index, move in enumerate(card.moves):
            _check_move(move, game, f"moves[{index}]")
            if any(move.name == earlier.name for earlier in card.moves[:index]):
                raise Fault(f"moves[{index}].name", f"the card has two moves named {move.name!r}")


def stranded(cards: Sequence[AnyCard]) -> list[AnyCard]:
    """The evolutions that have nothing in the set to go on."""
    names = {bare_name(card.name) for card in cards if isinstance(card, PokemonCard)}
    return [card for card in cards if (under := _evolves_from(card)) and bare_name(under) not in names]


def _check_move(move: CardMove, game: str, field: str) -> None:
    _check_name(move.name, f"{field}.name")
    _check_text(move.text, f"{field}.text")
    check_effects(move.effects, game, stays=False, field=f"{field}.effects")
    for name in ("cost", "gx", "damage_sign"):
        if game == "jokemon" and getattr(move, name):
            raise Fault(f"{field}.{name}", "only a Pokémon's move has this")


def _check_ready(card_set: CardSet) -> None:
    ours, theirs = ("deck", "kit") if card_set.game == "jokemon" else ("kit", "deck")
    if getattr(card_set, f"{theirs}s"):
        raise invalid(f"A set for {card_set.game} has `{ours}s`, not `{theirs}s`.", field=f"{theirs}s")
    ready: Sequence[ReadyDeck | ReadyKit] = card_set.decks or card_set.kits
    if len(ready) > MOST_DECKS:
        raise invalid(f"A set has at most {MOST_DECKS} {ours}s, not {len(ready)}.", field=f"{ours}s")
    catalogue = Catalogue(card_set.cards)
    for number, one in enumerate(ready, 1):
        with blaming(ours, number, one.name):
            _check_name(one.name, "name")
            if any(one.name == earlier.name for earlier in ready[: number - 1]):
                raise Fault("name", f"an earlier {ours} has this name")
            if isinstance(one, ReadyDeck):
                # It is offered in each match whose number of prizes it is large enough for.
                decks.check_deck(decks.spelt_out(one.cards, catalogue), catalogue.by_id, prizes=1)
            else:
                kits.check_kit(kits.by_id(one, catalogue), catalogue.by_id)


def _check_name(name: str, field: str) -> None:
    _check_text(name, field)
    if not name.strip():
        raise Fault(field, "it is blank")
    if _LINE_BREAK.search(name):
        raise Fault(field, "it must be on one line")


def _check_text(text: str, field: str) -> None:
    if found := _CONTROL.search(text):
        raise Fault(field, f"it holds the control character U+{ord(found[0]):04X}")


def _evolves_from(card: AnyCard) -> str | None:
    return card.evolves_from if isinstance(card, PokemonCard) else None
