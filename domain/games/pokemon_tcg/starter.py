"""The starter set: creatures invented for Cairn. Matches copy the cards that they use, so these may be retuned."""

from typing import Any

from domain.games.battles.cards import (
    AnyCard,
    CardMove,
    CardSet,
    HealCard,
    PokemonCard,
    ReadyKit,
    Resistance,
    TerrainCard,
    Weakness,
    id_from,
    with_text,
)
from domain.games.battles.effects import CoinEffect as Coin
from domain.games.battles.effects import DamageDealtEffect as Dealt
from domain.games.battles.effects import DamageEffect as Damage
from domain.games.battles.effects import DamageTakenEffect as Taken
from domain.games.battles.effects import DiscardEffect as Discard
from domain.games.battles.effects import Effect, Energy
from domain.games.battles.effects import HealEffect as Heal
from domain.games.battles.effects import MoreHpEffect as MoreHp
from domain.games.battles.effects import ReviveEffect as Revive
from domain.games.battles.effects import StatusEffect as Status
from domain.games.battles.effects import SwitchEffect as Switch

_COSTS: dict[str, Energy] = {"F": "Fire", "G": "Grass", "W": "Water", "L": "Lightning", "*": "Colorless"}
_WEAK_TO: dict[Energy, Energy] = {
    "Fire": "Water",
    "Water": "Grass",
    "Grass": "Lightning",
    "Lightning": "Fire",
}
_RESISTS: dict[Energy, Energy] = {"Grass": "Water", "Water": "Fire"}


def _creature(name: str, type: Energy, hp: int, lore: str, *moves: CardMove, **more: Any) -> AnyCard:
    card = PokemonCard(
        id=id_from(name),
        name=name,
        flavor=lore,
        hp=hp,
        moves=moves,
        types=(type,),
        weaknesses=(Weakness(_WEAK_TO[type]),),
        resistances=(Resistance(_RESISTS[type], 10),) if type in _RESISTS else (),
        retreat_cost=1 if hp < 100 else 2,
        **more,
    )
    return with_text(card)


def _card(kind: type[HealCard | TerrainCard], name: str, lore: str, *effects: Effect) -> AnyCard:
    return with_text(kind(id=id_from(name), name=name, flavor=lore, effects=effects))


def _move(name: str, cost: str, damage: int, *effects: Effect) -> CardMove:
    energy = tuple(_COSTS[letter] for letter in cost)
    return CardMove(name, damage, effects=effects, cost=energy, gx=name.endswith("GX"))


# fmt: off
_HEARTH = (
    _creature("Old Solstag", "Fire", 120, "Carries the midwinter sun over the hills in its antlers.",
              _move("First Light", "*", 20, Heal(10)),
              _move("Longest Day", "FF*", 80, Discard(1, "own", "attached"), Revive()), legendary=True),
    _creature("Hedgemonarch-EX", "Grass", 150, "Every garden maze is one of them, asleep.",
              _move("Clip", "*", 30), _move("Wrong Turn", "GG*", 40, Switch("opponent")),
              _move("Thorn Court", "G**", 70), mark="EX"),
    _card(HealCard, "Nettle Broth", "Stings on the way down, then nothing stings at all.", Heal(60, cure=True)),
    _card(TerrainCard, "Charcoal Clearing", "The ground here has been warm for a hundred years.",
          Dealt(10, for_type="Fire"), MoreHp(10, for_type="Grass")),
    _creature("Wickmouse", "Fire", 60, "Trims its own tail every evening.",
              _move("Nibble", "*", 20), _move("Hot Wax", "F*", 20, Status("burned"))),
    _creature("Lanternrat", "Fire", 90, "Leads lost walkers home, by way of the pantry.",
              _move("Swing", "*", 30), _move("Flare Up", "F*", 40, Coin((Damage(30),))), evolves_from="Wickmouse"),
    _creature("Beaconbara", "Fire", 140, "Ships steer by it. It has not noticed.",
              _move("Bask", "*", 40, Heal(10)), _move("Signal Fire", "FF*", 100, Damage(20, "self")),
              evolves_from="Lanternrat"),
    _creature("Burrlet", "Grass", 60, "Has seen the world, mostly from socks.",
              _move("Cling", "*", 20), _move("Itch", "GG", 20, Status("poisoned"))),
    _creature("Thistleboar", "Grass", 100, "Ploughs a field and sows it with weeds in one pass.",
              _move("Bristle", "*", 30, Taken(-10)), _move("Seed Storm", "G*", 40, Damage(10, "whole_bench")),
              evolves_from="Burrlet"),
    _creature("Dozemoss", "Grass", 70, "Grows on the north side of anything that naps.",
              _move("Flop", "*", 20), _move("Soft Bed", "GG", 30, Status("asleep"))),
    _creature("Kilnewt", "Fire", 70, "Potters pay it in crickets.",
              _move("Glaze", "*", 20, Dealt(10)), _move("Crackle", "F*", 40)),
)
_HARBOR = (
    _creature("Gale Heron", "Lightning", 130, "Stands on one leg, and the leg is a thunderbolt.",
              _move("Static Stare", "*", 20, Coin((Status("paralyzed"),))),
              _move("Skyfall", "LL*", 100, Discard(1, "own", "attached")), legendary=True),
    _creature("Moorwhale-GX", "Water", 160, "Charted as an island on three separate occasions.",
              _move("Swell", "*", 30), _move("Undertow", "W**", 80, Discard(what="attached")),
              _move("Spring Tide-GX", "WW*", 120, Damage(10, "whole_bench")), mark="GX"),
    _card(HealCard, "Message in a Bottle", "It says: come back, all is forgiven.", Revive(), Heal(20)),
    _card(TerrainCard, "Fogbound Pier", "Somewhere ahead, it stops being a pier.",
          Taken(-10, for_type="Water"), MoreHp(10, for_type="Lightning")),
    _creature("Puddlepup", "Water", 60, "Shakes itself dry and has to start again.",
              _move("Splosh", "*", 20), _move("Slip Off", "W*", 30, Switch())),
    _creature("Wharfhound", "Water", 100, "Fetches boats.",
              _move("Tug", "*", 30), _move("Bow Wave", "W*", 40, Damage(20, "bench")), evolves_from="Puddlepup"),
    _creature("Tidemastiff", "Water", 140, "The sea goes out when it is told to, and comes back when called.",
              _move("Shake Dry", "*", 40, Heal(10)), _move("Breakwater", "WW*", 90), evolves_from="Wharfhound"),
    _creature("Fusefly", "Lightning", 60, "Blows once a day and is very embarrassed.",
              _move("Zip", "*", 20), _move("Flicker", "L", 20, Status("confused"))),
    _creature("Dynamoth", "Lightning", 90, "Lamps are drawn to it.",
              _move("Hum", "*", 30, Dealt(10)), _move("Arc Wings", "L*", 20, Coin((Damage(30),), times=2)),
              evolves_from="Fusefly"),
    _creature("Buoyster", "Water", 70, "Rings when it is hungry, which confuses sailors.",
              _move("Clam Up", "*", 20, Taken(-10)), _move("Toll", "W*", 50)),
    _creature("Cableel", "Lightning", 70, "Always tangled, though nobody has touched it.",
              _move("Trip", "*", 30), _move("Live Wire", "L*", 50, Damage(10, "self"))),
)
# fmt: on


def _kit(name: str, cards: tuple[AnyCard, ...], energies: str) -> ReadyKit:
    legendary, ex, heal, terrain, *pokemon = (card.id for card in cards)
    return ReadyKit(
        name=name,
        legendary=legendary,
        ex=ex,
        heal=heal,
        terrain=terrain,
        pokemon=tuple(pokemon),
        energies=tuple(_COSTS[letter] for letter in energies),
    )


STARTER = CardSet(
    "Creature starter set",
    "pokemon_tcg",
    (*_HEARTH, *_HARBOR),
    kits=(_kit("Hearth and Hedge", _HEARTH, "FGFGF"), _kit("Storm Harbor", _HARBOR, "WLWLW")),
)
