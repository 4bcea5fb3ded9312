"""Cards, decks, kits and sets, as they are uploaded and logged."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from domain.games.battles.effects import Effects, Energy, Fault, in_words
from domain.stream import Record

BattleGameId = Literal["jokemon", "pokemon_tcg"]
# A card's id. Where a deck or a kit is listed, a name that only one card has will do too.
CardId = Annotated[str, Meta(min_length=1, max_length=100)]
Title = Annotated[str, Meta(min_length=1, max_length=100)]
Prose = Annotated[str, Meta(max_length=2000)]
Points = Annotated[int, Meta(ge=0, le=1000)]

LARGEST_DECK = 60
LARGEST_KIT = 12


class CardMove(Record, frozen=True, omit_defaults=True):
    """One of a fighter's moves. `cost`, `gx` and `damage_sign` are Pokémon's alone."""

    name: Title
    damage: Points = 0
    text: Prose = ""
    effects: Effects = ()
    cost: Annotated[tuple[Energy, ...], Meta(max_length=10)] = ()
    gx: bool = False
    # As printed after the number. With "×" or "-" the number is not dealt: the effects give all the damage.
    damage_sign: Literal["+", "×", "-"] | None = None

    @property
    def sure_damage(self) -> int:
        return 0 if self.damage_sign in ("×", "-") else self.damage


class BaseCard(Record, tag_field="kind", frozen=True, kw_only=True, omit_defaults=True):
    game: ClassVar[BattleGameId]
    # Whether its modifiers go on holding after it has been played.
    stays: ClassVar[bool] = True

    id: CardId
    name: Title
    # What it does, in words. `flavor` is the joke or the lore, and does nothing.
    text: Prose = ""
    flavor: Prose = ""
    effects: Effects = ()

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class FighterCard(BaseCard, frozen=True, kw_only=True):
    hp: Annotated[int, Meta(ge=1, le=1000)]
    moves: Annotated[tuple[CardMove, ...], Meta(max_length=6)] = ()


class JokemonCard(FighterCard, tag="jokemon", frozen=True, kw_only=True):
    game = "jokemon"


class ItemCard(BaseCard, tag="item", frozen=True, kw_only=True):
    game = "jokemon"
    stays = False


class SkillCard(BaseCard, tag="skill", frozen=True, kw_only=True):
    game = "jokemon"


class ToolCard(BaseCard, tag="tool", frozen=True, kw_only=True):
    game = "jokemon"


class Weakness(Record, frozen=True):
    """Damage from this type is multiplied by `times`, unless the card adds `plus` instead."""

    type: Energy
    times: Annotated[int, Meta(ge=1, le=10)] = 2
    plus: Points = 0

    def worsened(self, damage: int) -> int:
        return damage + self.plus if self.plus else damage * self.times


class Resistance(Record, frozen=True):
    type: Energy
    minus: Points = 20


class PokemonCard(FighterCard, tag="pokemon", frozen=True, kw_only=True):
    game = "pokemon_tcg"

    types: Annotated[tuple[Energy, ...], Meta(max_length=4)] = ()
    # The name of the card that it goes on. A Basic has none.
    evolves_from: Title | None = None
    mark: Literal["EX", "GX"] | None = None
    legendary: bool = False
    weaknesses: Annotated[tuple[Weakness, ...], Meta(max_length=4)] = ()
    resistances: Annotated[tuple[Resistance, ...], Meta(max_length=4)] = ()
    retreat_cost: Annotated[int, Meta(ge=0, le=10)] = 0

    def goes_on(self, other: BaseCard) -> bool:
        return self.evolves_from is not None and bare_name(self.evolves_from) == bare_name(other.name)


class HealCard(BaseCard, tag="heal", frozen=True, kw_only=True):
    """A card that a kit may name as its heal card. Imported Trainers other than Stadiums and Supporters are these."""

    game = "pokemon_tcg"
    stays = False


class TerrainCard(BaseCard, tag="terrain", frozen=True, kw_only=True):
    game = "pokemon_tcg"


class SupporterCard(BaseCard, tag="supporter", frozen=True, kw_only=True):
    """A set may hold one, but no kit may."""

    game = "pokemon_tcg"
    stays = False


AnyCard = (
    JokemonCard | ItemCard | SkillCard | ToolCard | PokemonCard | HealCard | TerrainCard | SupporterCard
)  # fmt: skip
CardT = TypeVar("CardT", bound=BaseCard)

# The range is checked where the list is spelt out, so that the refusal can name the card.
Copies = Annotated[int, Meta(extra_json_schema={"minimum": 1, "maximum": LARGEST_DECK})]
# Each card once for every copy, or each card with its number of copies.
DeckList = (
    Annotated[tuple[CardId, ...], Meta(max_length=1000)]
    | Annotated[dict[CardId, Copies], Meta(max_length=1000)]
)
KitFill = Annotated[tuple[CardId, ...], Meta(max_length=100)]
KitEnergies = Annotated[tuple[Energy, ...], Meta(max_length=100)]


class ReadyDeck(Record, frozen=True):
    name: Title
    cards: DeckList


class KitList(Record, frozen=True, kw_only=True, omit_defaults=True):
    legendary: CardId | None = None
    ex: CardId | None = None
    heal: CardId | None = None
    terrain: CardId | None = None
    pokemon: KitFill = ()
    energies: KitEnergies = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.legendary, self.ex, self.heal, self.terrain, *self.pokemon)))


class ReadyKit(KitList, frozen=True, kw_only=True):
    name: Title


class CardSet(Record, frozen=True):
    name: Title
    game: BattleGameId
    cards: tuple[AnyCard, ...]
    decks: tuple[ReadyDeck, ...] = ()
    kits: tuple[ReadyKit, ...] = ()


class Catalogue:
    """Finds a set's cards by id, or by name where that is clear."""

    def __init__(self, cards: Iterable[AnyCard]) -> None:
        self.by_id: Mapping[str, AnyCard] = {card.id: card for card in cards}

    @cached_property
    def _by_name(self) -> Mapping[str, list[AnyCard]]:
        by_name: dict[str, list[AnyCard]] = {}
        for card in self.by_id.values():
            by_name.setdefault(card.name.casefold(), []).append(card)
        return by_name

    def find(self, wanted: str, field: str) -> AnyCard:
        if wanted in self.by_id:
            return self.by_id[wanted]
        named = self._by_name.get(unicodedata.normalize("NFC", wanted.strip()).casefold())
        if not named:
            raise Fault(field, f"the set has no card {wanted!r}")
        if len(named) > 1:
            ids = ", ".join(card.id for card in named[:10])
            raise Fault(field, f"{len(named)} cards are named {wanted!r}, so give one's id: {ids}")
        return named[0]

    def needed_for(self, ids: Iterable[str]) -> tuple[AnyCard, ...]:
        return tuple(self.by_id[id] for id in dict.fromkeys(ids))


def with_text(card: CardT) -> CardT:
    """Typed effects get their wording where the card's maker gave none."""
    if card.effects and not card.text:
        card = replace(card, text=in_words(card.effects))
    if isinstance(card, FighterCard) and any(move.effects and not move.text for move in card.moves):
        moves = tuple(replace(move, text=move.text or in_words(move.effects)) for move in card.moves)
        return replace(card, moves=moves)
    return card


def bare_name(name: str) -> str:
    """Card files spell one name with and without hyphens, spaces and curled apostrophes."""
    return re.sub(r"[\s.'’-]", "", name.casefold())


def id_from(name: str) -> str:
    """For a card that was given no id: "Moo-dy Carton" is `moo-dy-carton`."""
    letters = "".join(one for one in unicodedata.normalize("NFKD", name) if not unicodedata.combining(one))
    return "-".join(re.findall(r"\w+", letters.casefold()))[:90] or "card"
