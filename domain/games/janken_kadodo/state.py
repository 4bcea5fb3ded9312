"""The table, and how each event changes it."""

from typing import Any, Literal, assert_never

from msgspec.structs import replace

from domain.games.interface import put
from domain.games.janken_kadodo import events
from domain.games.janken_kadodo.cards import COLUMNS, SPECIALS_EACH, Card, JankenSettings, Special, in_order
from domain.games.janken_kadodo.events import JankenColumnsTurned, JankenDeclaration, JankenEvent
from domain.games.multiset import without
from domain.stream import Record

Step = Literal["prepare_deck", "pick_specials", "declare", "swap", "place", "over"]
NO_CARDS = (None,) * len(COLUMNS)


class Side(Record, frozen=True):
    deck: tuple[Card, ...]
    # Disabled cards stay in the hand. Cards in the columns have left it.
    hand: tuple[Card, ...] = ()
    disabled: tuple[Card, ...] = ()
    columns: tuple[Card | None, ...] = NO_CARDS
    discards: tuple[Card, ...] = ()
    specials: tuple[Special, ...] = ()
    # Those that have been shown, and the one that was shown in this round.
    used: tuple[Special, ...] = ()
    in_use: Special | None = None
    # This attempt's, which is secret until `shown`.
    declaration: JankenDeclaration | None = None
    shown: bool = False
    rounds_won: int = 0
    columns_won: int = 0
    # The cards in the other hand that this side's Card Swap has picked, until it has given two for them.
    taking: tuple[Card, ...] = ()

    @property
    def playable(self) -> tuple[Card, ...]:
        return without(self.hand, self.disabled)

    @property
    def open_columns(self) -> tuple[int, ...]:
        return tuple(column for column in COLUMNS if self.columns[column - 1] is None)

    @property
    def laid(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.columns))

    @property
    def owes_swap(self) -> bool:
        return bool(self.taking) and not (self.declaration and self.declaration.cards)

    def cleared(self, **changes: Any) -> "Side":
        """With nothing left of the attempt."""
        return replace(self, columns=NO_CARDS, disabled=(), declaration=None, shown=False, **changes)


class State(Record, frozen=True):
    sides: tuple[Side, ...]
    # 0 while the decks are prepared and the specials picked.
    round: int = 0
    attempt: int = 1
    # Columns whose switch came over from the round before.
    carried: tuple[int, ...] = ()
    last_turned: JankenColumnsTurned | None = None
    over: bool = False
    settings: JankenSettings = JankenSettings()

    @property
    def step(self) -> Step:
        if self.over:
            return "over"
        if not self.round:
            return "pick_specials" if all(side.deck for side in self.sides) else "prepare_deck"
        if any(side.taking for side in self.sides):
            return "swap"
        return "declare" if self.owes_declaration(0) or self.owes_declaration(1) else "place"

    def owes_declaration(self, seat: int) -> bool:
        """Rests only on what both players know, since `waiting_on` shows it."""
        side = self.sides[seat]
        if side.declaration is not None:
            return False
        return len(side.used) < SPECIALS_EACH if self.attempt == 1 else side.in_use is not None

    def givable(self, seat: int) -> tuple[Card, ...]:
        """The hand, less what the other player's Card Swap has picked from it."""
        return without(self.sides[seat].hand, self.sides[1 - seat].taking)

    @property
    def switched(self) -> tuple[int, ...]:
        """The columns that go to their loser. Two switches on one cancel (JK-6)."""
        switches: list[int | None] = [*self.carried]
        for side in self.sides:
            if side.shown and side.declaration and side.declaration.special == "switched_outcome":
                switches.append(side.declaration.column)
        return tuple(column for column in COLUMNS if switches.count(column) == 1)


def evolve(state: State, event: JankenEvent) -> State:
    match event:
        case events.JankenDeckPrepared() | events.JankenDeckShuffled():
            return _changed(state, event.seat, deck=event.cards)
        case events.JankenSpecialsPicked():
            return _changed(state, event.seat, specials=event.specials)
        case events.JankenRoundStarted():
            return replace(state, round=event.round, attempt=1)
        case events.JankenCardsDrawn():
            side = state.sides[event.seat]
            hand = in_order(side.hand + side.deck[: event.count])
            return _changed(state, event.seat, hand=hand, deck=side.deck[event.count :])
        case events.JankenDeclared():
            return _changed(state, event.seat, declaration=event.declaration)
        case events.JankenDeclarationShown():
            used = state.sides[event.seat].used
            if event.special is not None and event.special not in used:
                used = (*used, event.special)
            return _changed(state, event.seat, shown=True, in_use=event.special, used=used)
        case events.JankenSwapPicked():
            return _changed(state, event.seat, taking=event.cards)
        case events.JankenSwapOffered():
            return _changed(state, event.seat, declaration=JankenDeclaration("card_swap", event.cards or ()))
        case events.JankenCardsSwapped():
            state = _changed(state, event.seat, taking=())
            gave, took = event.gave or (), event.took or ()
            return _traded(_traded(state, event.seat, gave, took), 1 - event.seat, took, gave)
        case events.JankenCardsDisabled():
            return _changed(state, event.seat, disabled=event.cards)
        case events.JankenCardForced() | events.JankenPlayedBlind() | events.JankenCardsPlaced():
            side, cards = state.sides[event.seat], event.cards or ()
            columns = side.columns
            for column, card in zip(event.columns, cards, strict=True):
                columns = put(columns, column - 1, card)
            return _changed(state, event.seat, hand=without(side.hand, cards), columns=columns)
        case events.JankenColumnsTurned():
            return replace(state, last_turned=event)
        case events.JankenRoundRestarted():
            sides = tuple(side.cleared(hand=in_order(side.hand + side.laid)) for side in state.sides)
            return replace(state, sides=sides, attempt=event.attempt)
        case events.JankenRoundEnded():
            sides = tuple(
                side.cleared(
                    discards=in_order(side.discards + side.laid),
                    in_use=None,
                    rounds_won=side.rounds_won + (event.winner == seat),
                    columns_won=side.columns_won + event.columns_won[seat],
                )
                for seat, side in enumerate(state.sides)
            )
            return replace(state, sides=sides, carried=(), over=not any(side.deck for side in sides))
        case events.JankenSwitchCarried():
            return replace(state, carried=(*state.carried, event.column))
        case _:
            assert_never(event)


def _changed(state: State, seat: int, **changes: Any) -> State:
    return replace(state, sides=put(state.sides, seat, replace(state.sides[seat], **changes)))


def _traded(state: State, seat: int, lost: tuple[Card, ...], gained: tuple[Card, ...]) -> State:
    return _changed(state, seat, hand=in_order(without(state.sides[seat].hand, lost) + gained))
