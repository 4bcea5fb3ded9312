"""What a player can do in the online Pokémon TCG, and what happens between turns."""

from collections import Counter

from domain.games.battles import events, moves
from domain.games.battles.board import ACTIVE, Battle, Fighter
from domain.games.battles.cards import AnyCard, CardMove, HealCard, PokemonCard, TerrainCard
from domain.games.battles.effects import Effects, Fault, Modifier, check_effects
from domain.games.battles.events import named
from domain.games.battles.interpreter import Interpreter, Play
from domain.games.pokemon_tcg.events import EffectStated, EnergyMoved, PokemonEvolved, TerrainLaid
from domain.games.pokemon_tcg.kits import covers
from domain.games.pokemon_tcg.moves import (
    Acting,
    BenchPokemon,
    EvolvePokemon,
    MoveEnergy,
    PlaySpecialCard,
    PokemonAttack,
    PokemonRetreat,
    energy_moves_left,
)
from domain.refusal import Refusal, against, invalid

POISON = 10
BURN = 20
CONFUSION = 30


def bench(play: Play, move: BenchPokemon) -> None:
    battle, seat = play.state, move.by
    card, side = moves.held(battle, seat, move.card, "PK-2"), battle.sides[seat]
    if not battle.can_lead(card.id):
        raise against("PK-2", f"Only a Basic Pokémon goes on the bench, and {card.name} is none.")
    if not side.has_room:
        raise against("PK-2", "Your bench is full: it holds five.")
    place = len(side.bench) + 1
    play.add(events.FighterFielded(seat, place, named(battle, card.id)))
    _carry_out(play, move, card, place, "PK-2")


def evolve(play: Play, move: EvolvePokemon) -> None:
    battle, seat, place = play.state, move.by, move.on or ACTIVE
    card = moves.held(battle, seat, move.card, "PK-3")
    if refusal := why_not_evolve(battle, card, moves.own_fighter(battle, seat, place, "PK-3")):
        raise refusal
    play.add(PokemonEvolved(*play.who(seat, place), named(battle, card.id)))
    _carry_out(play, move, card, place, "PK-3")


def why_not_evolve(battle: Battle, card: AnyCard, fighter: Fighter) -> Refusal | None:
    under = battle.card_of(fighter)
    if not (isinstance(card, PokemonCard) and card.goes_on(under)):
        return against("PK-3", f"{card.name} does not evolve from {under.name}.")
    if battle.turn <= 2:
        return against("PK-3", "Nothing evolves in your first turn.")
    if fighter.since == battle.turn:
        return against("PK-3", f"{under.name} came into play or evolved in this very turn.")
    return None


def move_energy(play: Play, move: MoveEnergy) -> None:
    battle, seat = play.state, move.by
    if not energy_moves_left(battle):
        raise against("PK-4", "You have moved all the energy that you may in this turn.")
    moves.own_fighter(battle, seat, move.to, "PK-4")
    if move.source == move.to:
        raise against("PK-4", "The energy is there already.")
    giver, held = None, battle.sides[seat].reserve
    if move.source is not None:
        source = moves.own_fighter(battle, seat, move.source, "PK-4")
        giver, held = named(battle, source.card), source.energy
    if move.energy not in held:
        raise against("PK-4", f"{giver.name if giver else 'Your reserve'} has no {move.energy} energy.")
    play.add(EnergyMoved(*play.who(seat, move.to), move.energy, move.source, giver))


def retreat(play: Play, move: PokemonRetreat) -> None:
    battle, seat = play.state, move.by
    active = moves.own_fighter(battle, seat, ACTIVE, "PK-2")
    moves.check_benched(battle, seat, move.to, "PK-2")
    if refusal := why_not_retreat(battle, active):
        raise refusal
    cost = pokemon(battle, active).retreat_cost
    pay = active.energy[len(active.energy) - cost :] if move.pay is None else move.pay
    if len(pay) != cost or Counter(pay) - Counter(active.energy):
        raise against("PK-2", f"You must pay {cost} of the energies on your active.", field="pay")
    if pay:
        play.add(events.EnergyReturned(*play.who(seat, ACTIVE), pay))
    play.add(events.ActiveSwitched(*play.who(seat, move.to), "retreat"))


def why_not_retreat(battle: Battle, active: Fighter) -> Refusal | None:
    card = pokemon(battle, active)
    if battle.retreated:
        return against("PK-2", "You may retreat only once in a turn.")
    if refusal := _why_stuck(card, active, "retreat"):
        return refusal
    if len(active.energy) < card.retreat_cost:
        has = len(active.energy)
        return against("PK-2", f"{card.name} needs {card.retreat_cost} energy to retreat, and has {has}.")
    return None


def attack(play: Play, order: PokemonAttack) -> None:
    battle, seat = play.state, order.by
    active = moves.own_fighter(battle, seat, ACTIVE, "PK-5")
    move = moves.move_of(battle, active, order.move, "PK-5")
    if refusal := why_not_attack(battle, seat, active, move):
        raise refusal
    if must_be_stated(move) and order.effects is None:
        printed = f"{move.damage}{move.damage_sign}"
        raise against(
            "PK-9", f"{move.name} does {printed} damage, so state how much that is.", field="effects"
        )
    effects = _effects(battle, order, move, "PK-5", stays=False)
    if "confused" in active.conditions and not play.heads(seat, "confused"):
        play.add(events.FighterDamaged(*play.who(seat, ACTIVE), CONFUSION, "confusion"))
        return
    play.add(events.FighterAttacked(*play.who(seat, ACTIVE), move.name, order.target or ACTIVE, move.gx))
    if is_prose(move):
        text = move.text or f"{move.damage}{move.damage_sign}"
        play.add(EffectStated(seat, named(battle, active.card), move.name, text, effects))
    Interpreter(play, seat, ACTIVE, order.on, order.target, order.revive).attack(move.sure_damage, effects)


def why_not_attack(battle: Battle, seat: int, active: Fighter, move: CardMove) -> Refusal | None:
    if battle.turn == 1:
        return against("PK-2", "Whoever starts may not attack in their first turn.")
    if refusal := _why_stuck(pokemon(battle, active), active, "attack"):
        return refusal
    if move.gx and battle.sides[seat].gx_used:
        return against("PK-5", "You have used your one GX attack.")
    if not covers(active.energy, move.cost):
        has = ", ".join(active.energy) or "none"
        return against("PK-5", f"{move.name} needs {', '.join(move.cost)} energy, and your active has {has}.")
    return None


def play_special(play: Play, move: PlaySpecialCard) -> None:
    battle, seat = play.state, move.by
    card = moves.held(battle, seat, move.card, "PK-6")
    if not isinstance(card, HealCard | TerrainCard):
        raise against("PK-6", f"{card.name} is a Pokémon: bench it or evolve into it, in your turn.")
    play.add(events.BattleCardPlayed(seat, named(battle, card.id)))
    effects = _carry_out(play, move, card, move.on or ACTIVE, "PK-6")
    if isinstance(card, TerrainCard):
        lasting = tuple(effect for effect in effects if isinstance(effect, Modifier))
        play.add(TerrainLaid(seat, named(battle, card.id), lasting))


def between_turns(play: Play) -> None:
    """PK-7, first for the player whose turn has ended."""
    ended = play.state.to_play
    for seat in (ended, 1 - ended):
        active = play.state.sides[seat].active
        if active is None or not active.conditions:
            continue
        who = play.who(seat, ACTIVE)
        if "poisoned" in active.conditions:
            play.add(events.FighterDamaged(*who, POISON, "poison"))
        if "burned" in active.conditions:
            play.add(events.FighterDamaged(*who, BURN, "burn"))
            if play.heads(seat, "burned"):
                play.add(events.ConditionEnded(*who, "burned"))
        if "asleep" in active.conditions and play.heads(seat, "asleep"):
            play.add(events.ConditionEnded(*who, "asleep"))
        if "paralyzed" in active.conditions and seat == ended:
            play.add(events.ConditionEnded(*who, "paralyzed"))


def pokemon(battle: Battle, fighter: Fighter) -> PokemonCard:
    card = battle.cards[fighter.card]
    assert isinstance(card, PokemonCard)
    return card


def is_prose(source: AnyCard | CardMove) -> bool:
    """Whether its player says what it does (PK-9)."""
    if source.effects:
        return False
    if isinstance(source, CardMove):
        return bool(source.text or source.damage_sign)
    # A heal or terrain card does something, even if its file left the words out.
    return bool(source.text) or isinstance(source, HealCard | TerrainCard)


def must_be_stated(move: CardMove) -> bool:
    return is_prose(move) and move.damage_sign in ("×", "-")


def _why_stuck(card: PokemonCard, active: Fighter, deed: str) -> Refusal | None:
    for condition in active.conditions:
        if condition in ("asleep", "paralyzed"):
            return against("PK-7", f"{card.name} is {condition} and cannot {deed}.")
    return None


def _carry_out(play: Play, move: Acting, card: AnyCard, own: int, rule: str) -> Effects:
    effects = _effects(play.state, move, card, rule, stays=card.stays)
    if is_prose(card):
        place = own if isinstance(card, PokemonCard) else None
        play.add(
            EffectStated(move.by, named(play.state, card.id), None, card.text or card.name, effects, place)
        )
    Interpreter(play, move.by, own, move.on, move.target, move.revive).act(effects, stays=card.stays)
    return effects


def _effects(battle: Battle, move: Acting, source: AnyCard | CardMove, rule: str, *, stays: bool) -> Effects:
    """The typed effects, or those that the player states, once all that the move names has been checked."""
    if move.effects and not is_prose(source):
        why = "is carried out by Cairn" if source.effects else "has no text"
        raise against("PK-9", f"{source.name} {why}, so no effects may be stated for it.")
    try:
        check_effects(move.effects or (), "pokemon_tcg", stays=stays)
    except Fault as fault:
        raise invalid(fault.sentence, "PK-9", field=fault.field) from None
    effects = move.effects or source.effects
    moves.check_aim(battle, move.by, effects, move.on, move.target, rule)
    if move.revive is not None and move.revive not in battle.sides[move.by].fallen:
        raise against(rule, "That is not one of your knocked-out Basics.", field="revive")
    return effects
