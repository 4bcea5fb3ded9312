"""What makes a kit (PK-1)."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice
from typing import TypeVar

from msgspec.structs import replace

from domain.games.battles.cards import (
    LARGEST_KIT,
    AnyCard,
    CardSet,
    Catalogue,
    HealCard,
    KitList,
    PokemonCard,
    ReadyKit,
    SupporterCard,
    TerrainCard,
)
from domain.games.battles.effects import Energy, Fault

ENERGIES = 5
EXAMPLE = "Example kit"

KitT = TypeVar("KitT", bound=KitList)


def by_id(kit: KitT, catalogue: Catalogue) -> KitT:
    """The kit with an id wherever it had a name."""
    slots = {"legendary": kit.legendary, "ex": kit.ex, "heal": kit.heal, "terrain": kit.terrain}
    named = {field: catalogue.find(card, field).id for field, card in slots.items() if card}
    return replace(kit, pokemon=tuple(catalogue.find(card, "pokemon").id for card in kit.pokemon), **named)


def check_kit(kit: KitList, cards: Mapping[str, AnyCard]) -> None:
    slots = [
        ("legendary", kit.legendary, PokemonCard, "a Pokémon"),
        ("ex", kit.ex, PokemonCard, "a Pokémon"),
        ("heal", kit.heal, HealCard, "a heal card"),
        ("terrain", kit.terrain, TerrainCard, "a terrain card"),
        *(("pokemon", id, PokemonCard, "a Pokémon") for id in kit.pokemon),
    ]
    for field, id, kind, wanted in slots:
        if id is None:
            continue
        card = cards[id]
        if isinstance(card, SupporterCard):
            raise Fault(field, f"{card.name} is a Supporter, and a kit may hold none")
        if not isinstance(card, kind):
            raise Fault(field, f"{card.name} is not {wanted}")
        if isinstance(card, PokemonCard):
            _check_standing(kit, field, card)
    if len(kit.cards) > LARGEST_KIT:
        raise Fault("pokemon", f"a kit has at most {LARGEST_KIT} cards, not {len(kit.cards)}")
    if not any(_is_basic(cards[id]) for id in kit.cards):
        raise Fault("pokemon", "a kit needs at least one Basic Pokémon")
    if len(kit.energies) != ENERGIES:
        raise Fault("energies", f"a kit has {ENERGIES} energies, not {len(kit.energies)}")


def example_kit(card_set: CardSet) -> ReadyKit:
    """From any set that has a Basic. Its Pokémon are those that one choice of energies lets attack."""
    basics = [card for card in card_set.cards if isinstance(card, PokemonCard) and _is_basic(card)]
    ordinary = [card for card in basics if not card.mark and not card.legendary]
    costs = [move.cost for card in ordinary or basics for move in card.moves if move.damage]
    needed = [energy for energy in min(costs, key=len, default=()) if energy != "Colorless"]
    energies: tuple[Energy, ...] = tuple(islice(cycle(needed or ["Colorless"]), ENERGIES))

    def armed(cards: list[PokemonCard]) -> list[PokemonCard]:
        return [card for card in cards if any(m.damage and covers(energies, m.cost) for m in card.moves)]

    heal = next((card.id for card in card_set.cards if isinstance(card, HealCard)), None)
    terrain = next((card.id for card in card_set.cards if isinstance(card, TerrainCard)), None)
    kit = ReadyKit(name=EXAMPLE, heal=heal, terrain=terrain, energies=energies)
    team = (armed(ordinary) or ordinary)[:4]
    grown = [
        card
        for card in card_set.cards
        if isinstance(card, PokemonCard)
        and not card.mark
        and not card.legendary
        and any(map(card.goes_on, team))
    ]
    kit = replace(kit, pokemon=tuple(card.id for card in team + armed(grown)[:4]))
    special = [card for card in basics if card.mark or card.legendary]
    for star in (armed(special) or ([] if team else special))[:1]:
        kit = replace(kit, ex=star.id) if star.mark else replace(kit, legendary=star.id)
    return kit


def covers(energy: tuple[Energy, ...], cost: tuple[Energy, ...]) -> bool:
    """Whether `energy` meets a move's cost (PK-5)."""
    if len(energy) < len(cost):
        return False
    return all(energy.count(kind) >= count for kind, count in Counter(cost).items() if kind != "Colorless")


def _check_standing(kit: KitList, field: str, card: PokemonCard) -> None:
    if field == "ex" and not card.mark:
        raise Fault(field, f"{card.name} is neither an EX nor a GX")
    if card.mark and (field == "pokemon" or (field == "legendary" and kit.ex)):
        raise Fault(
            field, f"{card.name} is marked {card.mark}, and a kit has just one such card, its EX or GX"
        )
    if card.legendary and (field == "pokemon" or (field == "ex" and kit.legendary)):
        raise Fault(field, f"{card.name} is legendary, and a kit has just one such card, its legendary")
    if field == "pokemon" and card.id == kit.legendary:
        raise Fault(field, f"{card.name} is this kit's legendary, so it is not an ordinary Pokémon too")


def _is_basic(card: AnyCard) -> bool:
    return isinstance(card, PokemonCard) and card.evolves_from is None
