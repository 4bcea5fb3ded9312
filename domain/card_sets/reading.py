"""From an uploaded file to a checked card set. Whatever the bytes are, the answer is a set or a Refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, get_args

from msgspec import Struct

from domain.card_sets.checks import blaming, check_card, check_count, check_set, stranded
from domain.card_sets.common_format import is_common, their_name, translated
from domain.card_sets.fields import tidied, typed
from domain.card_sets.tcgdex import as_common, is_tcgdex, own_name
from domain.games.battles.cards import (
    AnyCard,
    BattleGameId,
    CardSet,
    ReadyDeck,
    ReadyKit,
    Title,
    id_from,
    with_text,
)
from domain.games.battles.effects import Fault
from domain.json_files import DEEPEST as DEEPEST
from domain.json_files import parse_json_file
from domain.refusal import invalid
from domain.stream import Record

# What the API adds to a set when it is read back, so that the answer can be edited and uploaded again.
_ANSWER_FIELDS = {"id", "starter", "created_at", "card_count", "notes", "receipt", "$schema"}


class Reading(Struct, frozen=True):
    card_set: CardSet
    # What the organizer might not expect.
    notes: list[str]


class _Heading(Record, frozen=True):
    name: Title = "Uploaded cards"
    game: BattleGameId | None = None
    decks: tuple[Any, ...] = ()
    kits: tuple[Any, ...] = ()


def read_card_set(content: bytes, name: str | None = None, game: str | None = None) -> Reading:
    """`name` and `game` are for a file that does not give them."""
    notes: list[str] = []
    wrapper, raw_cards = _unwrapped(tidied(parse_json_file(content, notes, holding="the card set")))
    check_count(len(raw_cards))
    if any(isinstance(raw, dict) and (is_common(raw) or is_tcgdex(raw)) for raw in raw_cards):
        wrapper = {field: wrapper[field] for field in _Heading.__struct_fields__ if field in wrapper}
    wrapper = {field: value for field, value in wrapper.items() if field not in _ANSWER_FIELDS}
    if game and wrapper.setdefault("game", game) != game:
        raise invalid(f"The file says that it is for another game than {game}.", field="game")
    try:
        heading: _Heading = typed(wrapper | ({"name": tidied(name)} if name else {}), _Heading)
    except Fault as fault:
        games = (
            f" The games with cards: {', '.join(get_args(BattleGameId))}." if fault.field == "game" else ""
        )
        raise invalid(f"The set's {fault}.{games}", field=fault.field) from None

    cards = _cards(raw_cards, heading.game, notes)
    if not cards:
        raise invalid("The set has only Energy cards, so nobody could play with it.", field="cards")
    decks, kits = _ready("deck", heading.decks, ReadyDeck), _ready("kit", heading.kits, ReadyKit)
    card_set = CardSet(heading.name, cards[0].game, tuple(cards), decks, kits)
    check_set(card_set)
    if unplayable := stranded(cards):
        notes.append(
            f"What these evolve from is not in the set: {_some([card.name for card in unplayable])}."
        )
    return Reading(card_set, notes)


def _unwrapped(value: Any) -> tuple[dict[str, Any], list[Any]]:
    """What surrounds the cards, and the cards."""
    if isinstance(value, list):
        return {}, value
    if isinstance(value, dict):
        if "supertype" in value or "kind" in value or (is_tcgdex(value) and "cards" not in value):
            return {}, [value]
        for key in ("cards", "data", "card"):
            if isinstance(value.get(key), dict | list):
                inner, cards = _unwrapped(value[key])
                return {field: item for field, item in value.items() if field != key} | inner, cards
    raise invalid(
        "A card set is a list of cards, or an object with that list as `cards` or `data`.", field="cards"
    )


def _cards(raw_cards: list[Any], game: str | None, notes: list[str]) -> list[AnyCard]:
    cards: dict[str, AnyCard] = {}
    energy, repeated = [], []
    given = {str(raw["id"]) for raw in raw_cards if isinstance(raw, dict) and "id" in raw}
    namesakes: dict[str, int] = {}
    for number, raw in enumerate(raw_cards, 1):
        with blaming("card", number, raw.get("name") if isinstance(raw, dict) else None), _in_its_terms(raw):
            if not isinstance(raw, dict):
                raise Fault("", "a card is a JSON object")
            common = is_common(raw) or is_tcgdex(raw)
            ours = translated(as_common(raw) if is_tcgdex(raw) else raw) if common else raw
            if ours is None:
                energy.append(raw["name"])
                continue
            if "id" not in ours:
                ours = ours | {"id": _free_id(id_from(str(ours.get("name"))), given, namesakes)}
            card = _card(ours, game, common)
            game = card.game
            if card.id in cards:
                # A deck list from a database holds a card once for each copy.
                if not (common and cards[card.id] == card):
                    raise Fault("id", f"an earlier card has the id {card.id!r} too")
                repeated.append(card.name)
            cards[card.id] = card
    if energy:
        notes.append(
            f"Energy cards were left out, because a kit names its energies by type: {_some(energy)}."
        )
    if repeated:
        notes.append(f"These were listed more than once, and are kept once: {_some(repeated)}.")
    return list(cards.values())


@contextmanager
def _in_its_terms(raw: Any) -> Iterator[None]:
    """A fault names the field as the file does, and for a card of no known layout, the layouts that are read."""
    try:
        yield
    except Fault as fault:
        if isinstance(raw, dict) and is_tcgdex(raw):
            raise Fault(own_name(fault.field), fault.cause) from None
        if fault.field in ("kind", "supertype") and fault.field not in raw:
            layouts = "`kind` in Cairn's format, `supertype` in the common Pokémon format, or `category` in TCGdex's"
            raise Fault(fault.field, f"{fault.cause}. A card has {layouts}") from None
        raise


def _card(ours: dict[str, Any], game: str | None, common: bool) -> AnyCard:
    try:
        card: AnyCard = typed(ours, AnyCard)
        check_card(card, game or card.game)
    except Fault as fault:
        raise Fault(their_name(fault.field) if common else fault.field, fault.cause) from None
    return with_text(card)


def _free_id(stem: str, taken: set[str], namesakes: dict[str, int]) -> str:
    id = stem
    while id in taken:
        namesakes[stem] = namesakes.get(stem, 1) + 1
        id = f"{stem}-{namesakes[stem]}"
    taken.add(id)
    return id


def _ready(what: str, raws: tuple[Any, ...], wanted: type[ReadyDeck | ReadyKit]) -> tuple[Any, ...]:
    ready = []
    for number, raw in enumerate(raws, 1):
        with blaming(what, number, raw.get("name") if isinstance(raw, dict) else None):
            ready.append(typed(raw, wanted))
    return tuple(ready)


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")
