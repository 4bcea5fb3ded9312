"""What a viewer sees of a battle."""

from collections.abc import Iterable, Sequence
from typing import Any

from domain.games.battles.board import Battle, Fighter, Phase
from domain.games.battles.cards import AnyCard
from domain.games.battles.effects import Condition, Effects, Energy
from domain.games.interface import Viewer
from domain.stream import Record


class FighterView(Record, frozen=True):
    """A Jokemon or Pokémon in play. Its `place` is 0 if it is active, and its `hp` has every bonus counted."""

    place: int
    card: str
    name: str
    hp: int
    damage: int
    under: tuple[str, ...]
    attached: tuple[str, ...]
    energy: tuple[Energy, ...]
    conditions: tuple[Condition, ...]
    stated: Effects
    next_dealt: int
    next_taken: int


class SideView(Record, frozen=True, kw_only=True):
    brought: bool
    has_chosen: bool
    # Null to those who may not know, as the hand is.
    chosen: str | None
    active: FighterView | None
    bench: tuple[FighterView, ...]
    hand: tuple[str, ...] | None
    hand_size: int
    discard: tuple[str, ...]


class BattleView(Record, frozen=True, kw_only=True):
    phase: Phase
    turn: int
    to_play: int | None
    # The seat that must replace its active first.
    promoting: int | None
    # Every card whose id is in this view.
    cards: dict[str, AnyCard]


def is_laid_out(battle: Battle, seat: int, viewer: Viewer) -> bool:
    """Until both have brought their cards, not even their number shows."""
    return battle.phase != "bringing" or viewer.knows(seat)


def side_fields(battle: Battle, seat: int, viewer: Viewer) -> dict[str, Any]:
    side, knows = battle.sides[seat], viewer.knows(seat)
    return {
        "brought": side.brought,
        "has_chosen": side.chosen is not None,
        "chosen": side.chosen if knows else None,
        "active": side.active and _fighter(battle, 0, side.active),
        "bench": tuple(_fighter(battle, place, one) for place, one in enumerate(side.bench, 1)),
        "hand": side.hand if knows else None,
        "hand_size": len(side.hand) if is_laid_out(battle, seat, viewer) else 0,
        "discard": side.discard,
    }


def battle_fields(
    battle: Battle, sides: Sequence[SideView], also_shown: Iterable[str] = ()
) -> dict[str, Any]:
    shown = set(also_shown)
    for side in sides:
        shown.update(side.hand or (), side.discard)
        for fighter in filter(None, (side.active, *side.bench)):
            shown.update((fighter.card,), fighter.under, fighter.attached)
    return {
        "phase": battle.phase,
        "turn": battle.turn,
        "to_play": battle.to_play if battle.turn else None,
        "promoting": battle.promoting,
        "cards": {id: battle.cards[id] for id in sorted(shown)},
        "sides": tuple(sides),
    }


def _fighter(battle: Battle, place: int, fighter: Fighter) -> FighterView:
    return FighterView(
        place,
        fighter.card,
        battle.cards[fighter.card].name,
        battle.hp(fighter),
        fighter.damage,
        fighter.under,
        fighter.attached,
        fighter.energy,
        fighter.conditions,
        fighter.stated,
        fighter.next_dealt,
        fighter.next_taken,
    )
