"""The legal moves of the online Pokémon TCG. For prose, one statement is listed, and any other may be sent."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from domain.games.battles import moves
from domain.games.battles.board import ACTIVE, Battle, Fighter
from domain.games.battles.cards import CardMove, HealCard, PokemonCard, TerrainCard
from domain.games.battles.effects import CoinEffect, DamageEffect, Effects, ReviveEffect, within
from domain.games.battles.moves import EndBattleTurn
from domain.games.interface import Move
from domain.games.pokemon_tcg import turn
from domain.games.pokemon_tcg.moves import (
    BenchPokemon,
    EvolvePokemon,
    MoveEnergy,
    PlaySpecialCard,
    PokemonAttack,
    PokemonRetreat,
    energy_moves_left,
)


def turn_moves(battle: Battle, seat: int) -> list[Move]:
    active = battle.sides[seat].active
    assert active is not None
    energy = list(_energy_moves(battle, seat))
    return [
        *_pokemon_plays(battle, seat),
        *(move for move in energy if move.to == ACTIVE),
        *_attacks(battle, seat, active),
        EndBattleTurn(seat=seat),
        *(move for move in energy if move.to != ACTIVE),
        *_retreats(battle, seat, active),
    ]


def special_plays(battle: Battle, seat: int) -> list[Move]:
    cards = (battle.cards[id] for id in battle.sides[seat].hand)
    return [
        PlaySpecialCard(card.id, seat=seat, **aim)
        for card in cards
        if isinstance(card, HealCard | TerrainCard)
        for aim in _aims(battle, seat, card.effects, has_fighter=card.stays)
    ]


def _pokemon_plays(battle: Battle, seat: int) -> Iterator[Move]:
    side = battle.sides[seat]
    for id in dict.fromkeys(side.hand):
        card = battle.cards[id]
        if not isinstance(card, PokemonCard):
            continue
        aims = _aims(battle, seat, card.effects, has_fighter=True)
        if card.evolves_from is None:
            yield from (BenchPokemon(id, seat=seat, **aim) for aim in aims if side.has_room)
            continue
        for place, fighter in side.fighters:
            if card.goes_on(battle.card_of(fighter)) and not turn.why_not_evolve(battle, card, fighter):
                plays = (EvolvePokemon(id, seat=seat, **aim) for aim in aims)
                yield from dict.fromkeys(replace(play, on=place) for play in plays)


def _energy_moves(battle: Battle, seat: int) -> Iterator[MoveEnergy]:
    if not energy_moves_left(battle):
        return
    side = battle.sides[seat]
    fighters = side.fighters
    for source, held in [(None, side.reserve), *((place, fighter.energy) for place, fighter in fighters)]:
        for energy in dict.fromkeys(held):
            yield from (MoveEnergy(energy, to, source, seat=seat) for to, _ in fighters if to != source)


def _attacks(battle: Battle, seat: int, active: Fighter) -> Iterator[Move]:
    for move in moves.strongest_first(battle.card_of(active).moves):
        if not turn.why_not_attack(battle, seat, active, move):
            stated = _example_statement(move) if turn.must_be_stated(move) else None
            for aim in _aims(battle, seat, move.effects, has_fighter=True):
                aim["target"] = aim["target"] or ACTIVE
                yield PokemonAttack(move.name, seat=seat, effects=stated, **aim)


def _example_statement(move: CardMove) -> Effects:
    if not move.damage:
        return ()
    damage = (DamageEffect(move.damage),)
    return (CoinEffect(heads=damage),) if move.damage_sign == "×" else damage


def _retreats(battle: Battle, seat: int, active: Fighter) -> Iterator[Move]:
    if turn.why_not_retreat(battle, active):
        return
    payments = dict.fromkeys(combinations(sorted(active.energy), turn.pokemon(battle, active).retreat_cost))
    for place in battle.sides[seat].bench_places:
        yield from (PokemonRetreat(place, pay or None, seat=seat) for pay in payments)


def _aims(battle: Battle, seat: int, effects: Effects, *, has_fighter: bool) -> list[dict[str, Any]]:
    revives = ReviveEffect() in within(effects)
    fallen: Sequence[str | None] = list(dict.fromkeys(battle.sides[seat].fallen)) if revives else []
    return [
        {"on": on, "target": target, "revive": revive}
        for on, target in moves.aims(battle, seat, effects, has_fighter=has_fighter)
        for revive in fallen or [None]
    ]
