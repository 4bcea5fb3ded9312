"""JK-6: what a declaration must carry, and what the specials do once they are shown."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from domain.dice import Dice
from domain.games.interface import Steps
from domain.games.janken_kadodo import events
from domain.games.janken_kadodo.cards import COLUMNS, Card, Special, in_order, title, titles
from domain.games.janken_kadodo.events import JankenDeclaration, JankenEvent
from domain.games.janken_kadodo.state import Side, State
from domain.games.multiset import lacking, without
from domain.refusal import against, invalid

SWAPPED_CARDS = 2
DISABLED_CARDS = 2
BLIND_COLUMNS = (1, 2, 3)
NAMES_A_COLUMN = ("force_play", "switched_outcome")


def check_choices(side: Side, declaration: JankenDeclaration, as_written: bool = False) -> None:
    special = declaration.special
    name = title(special) if special else "Declaring no special"
    if special in NAMES_A_COLUMN:
        if declaration.column not in COLUMNS:
            raise invalid(f"{name} needs a column from 1 to 5.", "JK-6", field="column")
    elif declaration.column is not None:
        raise invalid(f"{name} takes no column.", "JK-6", field="column")
    if special == "card_swap" and not as_written:
        check_offer(side.hand, declaration.cards)
    elif special == "card_swap" and declaration.cards:
        detail = "In this match you choose the cards to give once you have seen the two that you take."
        raise invalid(detail, "JK-6", field="cards")
    elif declaration.cards:
        raise invalid(f"{name} takes no cards.", "JK-6", field="cards")


def check_offer(givable: Sequence[Card], cards: Sequence[Card]) -> None:
    if len(cards) != SWAPPED_CARDS:
        raise invalid("Card Swap needs the two cards that you give.", "JK-6", field="cards")
    if missing := lacking(givable, cards):
        raise against("JK-6", f"Your hand is short of {titles(missing)}.")


def offers_from(givable: Sequence[Card]) -> list[tuple[Card, ...]]:
    return list(dict.fromkeys(combinations(givable, SWAPPED_CARDS)))


def ways_to_declare(side: Side, special: Special | None, as_written: bool = False) -> list[JankenDeclaration]:
    if special in NAMES_A_COLUMN:
        return [JankenDeclaration(special, column=column) for column in COLUMNS]
    if special == "card_swap" and not as_written:
        return [JankenDeclaration(special, cards) for cards in offers_from(side.hand)]
    return [JankenDeclaration(special)]


def show_and_apply(steps: Steps[State, JankenEvent], dice: Dice) -> None:
    declared = {seat: side.declaration for seat, side in enumerate(steps.state.sides) if side.declaration}
    for seat, declaration in declared.items():
        steps.add(events.JankenDeclarationShown(seat, declaration.special, declaration.column))
    if steps.state.settings.as_written:
        for seat in _users(steps.state, "card_swap"):
            picked = dice.sample(steps.state.sides[1 - seat].hand, SWAPPED_CARDS)
            steps.add(events.JankenSwapPicked(seat, in_order(picked)))
    apply_once_offered(steps, dice)


def apply_once_offered(steps: Steps[State, JankenEvent], dice: Dice) -> None:
    """Every special waits for the swaps. Switched Outcome has nothing to do until the cards are turned."""
    if not any(side.owes_swap for side in steps.state.sides):
        for special in (_swap, _disable, _force, _play_blind):
            steps.add(*special(steps.state, dice))


def _users(state: State, special: Special) -> dict[int, JankenDeclaration]:
    return {
        seat: side.declaration
        for seat, side in enumerate(state.sides)
        if side.declaration and side.declaration.special == special
    }


def _swap(state: State, dice: Dice) -> Iterator[JankenEvent]:
    offers = {seat: declaration.cards for seat, declaration in _users(state, "card_swap").items()}
    for seat, offer in offers.items():
        if not (taken := state.sides[seat].taking):
            rest = without(state.sides[1 - seat].hand, offers.get(1 - seat, ()))
            taken = in_order(dice.sample(rest, SWAPPED_CARDS))
        yield events.JankenCardsSwapped(seat, offer, taken)


def _disable(state: State, dice: Dice) -> Iterator[JankenEvent]:
    for seat in _users(state, "card_disable"):
        cards = dice.sample(state.sides[1 - seat].hand, DISABLED_CARDS)
        yield events.JankenCardsDisabled(1 - seat, in_order(cards))


def _force(state: State, dice: Dice) -> Iterator[JankenEvent]:
    for seat, declaration in _users(state, "force_play").items():
        if declaration.column is not None:
            card = dice.sample(state.sides[1 - seat].playable, 1)
            yield events.JankenCardForced(1 - seat, card, (declaration.column,))


def _play_blind(state: State, dice: Dice) -> Iterator[JankenEvent]:
    if _users(state, "blind_play"):
        for seat, side in enumerate(state.sides):
            columns = side.open_columns[: len(BLIND_COLUMNS)]
            if not state.settings.as_written:
                columns = tuple(column for column in columns if column in BLIND_COLUMNS)
            yield events.JankenPlayedBlind(seat, dice.sample(side.playable, len(columns)), columns)
