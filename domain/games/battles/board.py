"""Where every card is. A fighter is a Jokemon or a Pokémon in play, and its place is 0 if active, else 1 to 5."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from domain.games.battles.cards import AnyCard, FighterCard, PokemonCard, Title
from domain.games.battles.effects import Condition, Effects, Energy, Modifier, MoreHpEffect
from domain.games.interface import Settings
from domain.stream import Record

ACTIVE = 0
BENCH_SIZE = 5

Place = Annotated[int, Meta(ge=0, le=BENCH_SIZE)]
Phase = Literal["bringing", "choosing", "turn", "between_turns"]
ModifierT = TypeVar("ModifierT", bound=Modifier)
T = TypeVar("T")


class BattleSettings(Settings, frozen=True, kw_only=True):
    card_set: Annotated[
        Annotated[str, Meta(max_length=100)] | None,
        Meta(
            title="Card set", description="One that the organizer uploaded, or else the game's starter set."
        ),
    ] = None
    ready_decks: Annotated[
        tuple[Title, ...],
        Meta(description="Filled in from the card set.", extra_json_schema={"readOnly": True}),
    ] = ()


class Fighter(Record, frozen=True):
    card: str
    # The turn in which it came into play or evolved.
    since: int
    # What it evolved from, the Basic first.
    under: tuple[str, ...] = ()
    damage: int = 0
    attached: tuple[str, ...] = ()
    energy: tuple[Energy, ...] = ()
    conditions: tuple[Condition, ...] = ()
    # Modifiers that its player stated for its prose.
    stated: Effects = ()
    # Changes to the next attack that it makes, and to the next that it suffers.
    next_dealt: int = 0
    next_taken: int = 0


class Side(Record, frozen=True):
    brought: bool = False
    # The first active, still secret and still in the hand.
    chosen: str | None = None
    active: Fighter | None = None
    bench: tuple[Fighter, ...] = ()
    hand: tuple[str, ...] = ()
    # Top card first.
    deck: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    # The Basics in the discard pile that got there by a knockout.
    fallen: tuple[str, ...] = ()
    reserve: tuple[Energy, ...] = ()
    points: int = 0
    gx_used: bool = False

    def at(self, place: int) -> Fighter | None:
        if place == ACTIVE:
            return self.active
        return self.bench[place - 1] if place <= len(self.bench) else None

    @property
    def fighters(self) -> list[tuple[int, Fighter]]:
        return [(place, one) for place, one in enumerate((self.active, *self.bench)) if one is not None]

    @property
    def bench_places(self) -> range:
        return range(1, len(self.bench) + 1)

    @property
    def has_room(self) -> bool:
        return len(self.bench) < BENCH_SIZE


class TerrainInForce(Record, frozen=True):
    seat: int
    card: str
    effects: Effects


class Battle(Record, frozen=True):
    settings: BattleSettings
    cards: Mapping[str, AnyCard] = {}
    sides: tuple[Side, ...] = (Side(), Side())
    phase: Phase = "bringing"
    # Counts both players' turns, from 1.
    turn: int = 0
    terrain: TerrainInForce | None = None
    energy_moved: int = 0
    retreated: bool = False

    @property
    def to_play(self) -> int:
        return (self.turn - 1) % 2

    @property
    def promoting(self) -> int | None:
        """The seat that must replace its active before play goes on."""
        for seat in (self.to_play, 1 - self.to_play):
            if self.sides[seat].active is None and self.sides[seat].bench:
                return seat
        return None

    def card_of(self, fighter: Fighter) -> FighterCard:
        card = self.cards[fighter.card]
        assert isinstance(card, FighterCard)
        return card

    def can_lead(self, card_id: str) -> bool:
        """Whether the card comes into play by itself: any Jokemon, or a Basic Pokémon."""
        card = self.cards[card_id]
        return card.evolves_from is None if isinstance(card, PokemonCard) else isinstance(card, FighterCard)

    def modifiers(self, fighter: Fighter, kind: type[ModifierT]) -> Iterator[ModifierT]:
        """Those that hold for it now: its own, its attachments' and the terrain's."""
        card = self.card_of(fighter)
        sources = [card.effects, fighter.stated, *(self.cards[id].effects for id in fighter.attached)]
        if self.terrain:
            sources.append(self.terrain.effects)
        return (one for source in sources for one in source if isinstance(one, kind) and suits(one, card))

    def hp(self, fighter: Fighter) -> int:
        return self.card_of(fighter).hp + sum(more.amount for more in self.modifiers(fighter, MoreHpEffect))


def suits(modifier: Modifier, card: FighterCard) -> bool:
    return modifier.for_type is None or (isinstance(card, PokemonCard) and modifier.for_type in card.types)


def without(items: tuple[T, ...], taken: Iterable[T]) -> tuple[T, ...]:
    """`items` less one copy of each that is taken, the last such copy."""
    left = list(reversed(items))
    for item in taken:
        left.remove(item)
    return tuple(reversed(left))
