"""The table as one viewer sees it. A null field is one that the viewer may not see."""

from domain.games.interface import Viewer
from domain.games.janken_kadodo.cards import Card, Special
from domain.games.janken_kadodo.events import JankenColumn, JankenDeclaration
from domain.games.janken_kadodo.state import Side, State, Step
from domain.stream import Record


class JankenSideView(Record, frozen=True):
    deck_size: int
    deck: tuple[Card, ...] | None
    hand_size: int
    hand: tuple[Card, ...] | None
    # The hand, parted into what may be placed and what may not.
    playable: tuple[Card, ...] | None
    disabled: tuple[Card, ...] | None
    # A column that is not open holds a face-down card.
    open_columns: tuple[int, ...]
    columns: tuple[Card | None, ...] | None
    discards: tuple[Card, ...]
    specials: tuple[Special, ...] | None
    specials_used: tuple[Special, ...]
    special_in_use: Special | None
    declaration: JankenDeclaration | None
    rounds_won: int
    columns_won: int
    # What this side's Card Swap has picked from the other hand, while it waits for the two to be given.
    taking: tuple[Card, ...] | None = ()


class JankenAttempt(Record, frozen=True):
    round: int
    attempt: int
    columns: tuple[JankenColumn, ...]


class JankenView(Record, frozen=True):
    step: Step
    # 0 while the decks are prepared and the specials picked.
    round: int
    attempt: int
    sides: tuple[JankenSideView, ...]
    switched_columns: tuple[int, ...]
    carried_switches: tuple[int, ...]
    # The cards that were last turned over.
    last_attempt: JankenAttempt | None


def table_view(state: State, viewer: Viewer) -> JankenView:
    turned = state.last_turned
    return JankenView(
        step=state.step,
        round=state.round,
        attempt=state.attempt,
        sides=tuple(_side(side, seat, viewer) for seat, side in enumerate(state.sides)),
        switched_columns=state.switched,
        carried_switches=state.carried,
        last_attempt=JankenAttempt(turned.round, turned.attempt, turned.columns) if turned else None,
    )


def _side(side: Side, seat: int, viewer: Viewer) -> JankenSideView:
    known, declaration = viewer.knows(seat), side.declaration
    if declaration and not known:
        declaration = (
            JankenDeclaration(declaration.special, column=declaration.column) if side.shown else None
        )
    return JankenSideView(
        deck_size=len(side.deck),
        deck=side.deck if viewer.sees_all else None,
        hand_size=len(side.hand),
        hand=side.hand if known else None,
        playable=side.playable if known else None,
        disabled=side.disabled if known else None,
        open_columns=side.open_columns,
        columns=side.columns if known else None,
        discards=side.discards,
        specials=side.specials if known else None,
        specials_used=side.used,
        special_in_use=side.in_use,
        declaration=declaration,
        rounds_won=side.rounds_won,
        columns_won=side.columns_won,
        taking=side.taking if known or viewer.knows(1 - seat) else None,
    )
