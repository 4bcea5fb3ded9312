"""The moves that both battle games have, and the checks on the cards and places that a move names."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from domain.games.battles import effects as fx
from domain.games.battles.board import Battle, Fighter, Place
from domain.games.battles.cards import AnyCard, CardId, CardMove, Title
from domain.games.interface import Move
from domain.refusal import against

Definitions = Annotated[
    tuple[AnyCard, ...],
    Meta(description="The service copies these from the card set.", extra_json_schema={"readOnly": True}),
]
# A move's name, or its position on the card from 0.
MoveName = Title | Annotated[int, Meta(ge=0, le=100)]


class Bring(Move, frozen=True, kw_only=True):
    needs_material = True
    definitions: Definitions = ()


class ChooseActive(Move, tag="choose_active", frozen=True):
    """Pick the card to start with, in secret."""

    card: CardId


class PromoteFighter(Move, tag="promote", frozen=True):
    """Replace a knocked-out active from the bench, whose places are 1 to 5."""

    place: Place


class EndBattleTurn(Move, tag="end_turn", frozen=True):
    """End the turn without attacking."""


def held(battle: Battle, seat: int, card_id: str, rule: str) -> AnyCard:
    if card_id not in battle.sides[seat].hand:
        raise against(rule, "That card is not in your hand.", field="card")
    return battle.cards[card_id]


def own_fighter(battle: Battle, seat: int, place: int, rule: str) -> Fighter:
    fighter = battle.sides[seat].at(place)
    if fighter is None:
        raise against(
            rule, f"You have nobody on the bench at place {place}." if place else "You have no active."
        )
    return fighter


def check_benched(battle: Battle, seat: int, place: int, rule: str) -> None:
    if place not in battle.sides[seat].bench_places:
        raise against(
            rule,
            f"You have nobody on the bench at place {place}."
            if place
            else "That is your active. Pick one of your bench.",
        )


def move_of(battle: Battle, fighter: Fighter, wanted: str | int, rule: str) -> CardMove:
    card = battle.card_of(fighter)
    for index, move in enumerate(card.moves):
        if wanted in (index, move.name):
            return move
    known = ", ".join(move.name for move in card.moves) or "none"
    raise against(rule, f"{card.name} has no move {wanted!r}. Its moves: {known}.")


def check_aim(
    battle: Battle, seat: int, effects: Sequence[fx.Effect], on: int | None, target: int | None, rule: str
) -> None:
    if on is not None:
        own_fighter(battle, seat, on, rule)
    if target and not _reaches_bench(effects):
        raise against(
            rule,
            "This cannot pick out a benched fighter, so its target is the opposing active.",
            field="target",
        )
    if target and target not in battle.sides[1 - seat].bench_places:
        raise against(rule, f"Your opponent has nobody on the bench at place {target}.")


def aims(
    battle: Battle, seat: int, effects: Sequence[fx.Effect], *, has_fighter: bool
) -> list[tuple[int | None, int | None]]:
    """Each `on` and `target` that makes a difference. A card without a fighter of its own is played on one."""
    side = battle.sides[seat]
    own: Sequence[int] = ()
    if fx.SwitchEffect("own") in fx.within(effects):
        own = side.bench_places
    elif not has_fighter and any(map(_is_for_one_fighter, fx.within(effects))):
        own = [place for place, _ in side.fighters]
    opposing = battle.sides[1 - seat].bench_places if _reaches_bench(effects) else ()
    return [(on, target) for on in own or (None,) for target in opposing or (None,)]


def strongest_first(moves: Sequence[CardMove]) -> list[CardMove]:
    return sorted(moves, key=lambda move: -move.damage)


def _reaches_bench(effects: Sequence[fx.Effect]) -> bool:
    return any(
        effect == fx.SwitchEffect("opponent")
        or (isinstance(effect, fx.DamageEffect) and effect.target == "bench")
        for effect in fx.within(effects)
    )


def _is_for_one_fighter(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.DamageEffect | fx.HealEffect):
        return effect.target == "self"
    if isinstance(effect, fx.DiscardEffect):
        return (effect.whose, effect.what) == ("own", "attached")
    return isinstance(effect, fx.Modifier)
