"""The course of a match: prepare decks and pick specials, then four rounds of declaring, placing and turning over."""

from collections.abc import Sequence
from itertools import combinations

from domain.dice import Dice
from domain.games.interface import Game, Steps, Table, Viewer, out_of_turn
from domain.games.janken_kadodo import events
from domain.games.janken_kadodo.cards import (
    COLUMNS,
    DECK_SIZE,
    HAND_SIZE,
    SPECIALS,
    SPECIALS_EACH,
    Card,
    JankenSettings,
    Special,
    beats,
    in_order,
    title,
    titles,
)
from domain.games.janken_kadodo.decks import check_deck, some_decks
from domain.games.janken_kadodo.events import JankenColumn, JankenDeclaration, JankenEvent
from domain.games.janken_kadodo.moves import (
    JankenDeclare,
    JankenMove,
    JankenPickSpecials,
    JankenPlace,
    JankenPrepareDeck,
    JankenSwap,
)
from domain.games.janken_kadodo.rules import ABOUT, RULES
from domain.games.janken_kadodo.specials import (
    apply_once_offered,
    check_choices,
    check_offer,
    offers_from,
    show_and_apply,
    ways_to_declare,
)
from domain.games.janken_kadodo.state import Side, State, evolve
from domain.games.janken_kadodo.view import JankenView, table_view
from domain.games.multiset import lacking
from domain.refusal import Code, Refusal, against, invalid

MOST_RESTARTS = 10

Play = Steps[State, JankenEvent]


class JankenKadodo(Game[JankenSettings, State, JankenMove, JankenEvent]):
    id = "janken_kadodo"
    name = "Janken KaDoDo!"
    hides = True
    about = ABOUT
    rules = RULES
    settings_type = JankenSettings
    move_type = JankenMove
    event_type = JankenEvent
    view_type = JankenView

    def initial(self, settings: JankenSettings, seats: int) -> State:
        deck = settings.deck.cards
        if len(deck) != DECK_SIZE:
            raise invalid(f"A deck must have {DECK_SIZE} cards, and this one has {len(deck)}.", "JK-1")
        side = Side(() if settings.as_written else deck)
        return State((side, side), settings=settings)

    def brings_decks(self, settings: JankenSettings) -> bool:
        return settings.as_written

    def begin(self, state: State, table: Table) -> Sequence[JankenEvent]:
        return self.reshuffle(state, table)

    def reshuffle(self, state: State, table: Table) -> Sequence[JankenEvent]:
        return [
            events.JankenDeckShuffled(seat, table.dice.shuffled(side.deck))
            for seat, side in enumerate(state.sides)
            if side.deck
        ]

    def decide(self, state: State, move: JankenMove, table: Table) -> Sequence[JankenEvent]:
        play = Steps(evolve, state)
        if isinstance(move, JankenPrepareDeck):
            _prepare_deck(play, move, table.dice)
        elif isinstance(move, JankenPickSpecials):
            _pick_specials(play, move)
        elif isinstance(move, JankenDeclare):
            _declare(play, move, table.dice)
        elif isinstance(move, JankenSwap):
            _swap(play, move, table.dice)
        else:
            _place(play, move)
        return play.events

    def evolve(self, state: State, event: JankenEvent) -> State:
        return evolve(state, event)

    def waiting_on(self, state: State) -> Sequence[int]:
        match state.step:
            case "prepare_deck":
                return [seat for seat in (0, 1) if not state.sides[seat].deck]
            case "pick_specials":
                return [seat for seat in (0, 1) if not state.sides[seat].specials]
            case "declare":
                return [seat for seat in (0, 1) if state.owes_declaration(seat)]
            case "swap":
                return [seat for seat in (0, 1) if state.sides[seat].owes_swap]
            case "place":
                return [seat for seat in (0, 1) if state.sides[seat].open_columns]
            case "over":
                return []

    def legal_moves(self, state: State, seat: int) -> Sequence[JankenMove]:
        if seat not in self.waiting_on(state):
            return []
        side, now = state.sides[seat], (state.round, state.attempt)
        if state.step == "prepare_deck":
            return [JankenPrepareDeck(deck, seat=seat) for deck in some_decks(state.settings.deck)]
        if state.step == "swap":
            return [JankenSwap(cards, *now, seat=seat) for cards in offers_from(state.givable(seat))]
        if state.step == "pick_specials":
            return [JankenPickSpecials(pair, seat=seat) for pair in combinations(SPECIALS, SPECIALS_EACH)]
        if state.step == "place":
            return [JankenPlace(cards, *now, seat=seat) for cards in _some_placings(side)]
        unused = [special for special in side.specials if special not in side.used]
        return [
            JankenDeclare(way.special, way.cards, way.column, *now, seat=seat)
            for special in ([None, *unused] if state.attempt == 1 else [side.in_use])
            for way in ways_to_declare(side, special, state.settings.as_written)
        ]

    def view(self, state: State, viewer: Viewer) -> JankenView:
        return table_view(state, viewer)

    def scores(self, state: State) -> Sequence[int]:
        return [side.rounds_won for side in state.sides]

    def merits(self, state: State) -> Sequence[tuple[int, ...]]:
        return [(side.rounds_won, side.columns_won if state.over else 0) for side in state.sides]

    def ending(self, state: State) -> str | None:
        if not state.over:
            return None
        first, second = state.sides
        by_columns = first.rounds_won == second.rounds_won and first.columns_won != second.columns_won
        return "columns" if by_columns else "rounds"


def _prepare_deck(play: Play, move: JankenPrepareDeck, dice: Dice) -> None:
    state = play.state
    if not state.settings.as_written:
        raise against("JK-1", "In this match both players have the standard deck.")
    if state.round or state.sides[move.by].deck:
        raise against("ALL-5", "You have prepared your deck, and that is final.")
    check_deck(move.deck, state.settings.deck)
    play.add(events.JankenDeckPrepared(move.by, move.deck.cards))
    if play.state.step == "pick_specials":
        for seat, side in enumerate(play.state.sides):
            play.add(events.JankenDeckShuffled(seat, dice.shuffled(side.deck)))


def _pick_specials(play: Play, move: JankenPickSpecials) -> None:
    if play.state.step == "prepare_deck":
        raise against("JK-1", "Both players must prepare their decks first.")
    if play.state.round:
        raise against("JK-2", "Specials are picked once, before the first round.")
    if play.state.sides[move.by].specials:
        raise against("ALL-5", "You have picked your specials, and that is final.")
    if len(move.specials) != SPECIALS_EACH:
        raise invalid(f"Pick two specials, not {len(move.specials)}.", "JK-2")
    if len(set(move.specials)) != SPECIALS_EACH:
        raise against("JK-2", "Your two specials must differ.")
    play.add(events.JankenSpecialsPicked(move.by, move.specials))
    if all(side.specials for side in play.state.sides):
        _start_round(play)


def _start_round(play: Play) -> None:
    play.add(events.JankenRoundStarted(play.state.round + 1))
    for seat, side in enumerate(play.state.sides):
        count = HAND_SIZE - len(side.hand)
        play.add(events.JankenCardsDrawn(seat, side.deck[:count], count))


def _check_attempt(state: State, move: JankenDeclare | JankenSwap | JankenPlace) -> None:
    if not state.round:
        raise against("JK-2", "Both players must pick their specials first.")
    if move.round not in (None, state.round) or move.attempt not in (None, state.attempt):
        detail = f"That move was not for the present attempt, number {state.attempt} of round {state.round}."
        raise Refusal(Code.STALE_MOVE, detail, "JK-3")


def _declare(play: Play, move: JankenDeclare, dice: Dice) -> None:
    state, seat = play.state, move.by
    _check_attempt(state, move)
    if state.sides[seat].declaration is not None:
        raise against("ALL-5", "You have declared, and that is final.")
    _check_special(state, state.sides[seat], move.special)
    if not state.owes_declaration(seat):
        raise out_of_turn(seat)
    declaration = JankenDeclaration(move.special, in_order(move.cards), move.column)
    check_choices(state.sides[seat], declaration, state.settings.as_written)
    play.add(events.JankenDeclared(seat, declaration))
    if play.state.step == "place":
        show_and_apply(play, dice)


def _check_special(state: State, side: Side, special: Special | None) -> None:
    if state.attempt > 1:
        if special == side.in_use:
            return
        if side.in_use is None:
            raise against("JK-4", "You used no special in this round, so you may use none in its restart.")
        raise against("JK-4", f"The round has restarted, so you must use {title(side.in_use)} again.")
    if special is not None and special not in side.specials:
        raise against("JK-2", f"{title(special)} is not one of the specials that you picked.")
    if special in side.used:
        raise against("JK-2", f"You have used {title(special)} already.")


def _swap(play: Play, move: JankenSwap, dice: Dice) -> None:
    state, side = play.state, play.state.sides[move.by]
    _check_attempt(state, move)
    if not side.taking:
        raise against("JK-6", "No Card Swap of yours is waiting for cards.")
    if not side.owes_swap:
        raise against("ALL-5", "You have chosen the cards to give, and that is final.")
    check_offer(state.givable(move.by), move.cards)
    play.add(events.JankenSwapOffered(move.by, in_order(move.cards)))
    apply_once_offered(play, dice)


def _place(play: Play, move: JankenPlace) -> None:
    state, side = play.state, play.state.sides[move.by]
    _check_attempt(state, move)
    if state.step == "declare":
        raise against("JK-3", "No card is placed until the specials are declared.")
    if state.step == "swap":
        raise against("JK-6", "No card is placed until the Card Swap is done.")
    if not side.open_columns:
        raise against("ALL-5", "You have placed your cards, and that is final.")
    if len(move.cards) != len(side.open_columns):
        columns = ", ".join(map(str, side.open_columns))
        raise against(
            "JK-3", f"Give one card for each of your open columns ({columns}), not {len(move.cards)}."
        )
    if missing := lacking(side.hand, move.cards):
        raise against("JK-3", f"Your hand is short of {titles(missing)}.")
    if disabled := lacking(side.playable, move.cards):
        raise against("JK-6", f"That needs a card that is disabled: {titles(disabled)}.")
    play.add(events.JankenCardsPlaced(move.by, move.cards, side.open_columns))
    if not any(side.open_columns for side in play.state.sides):
        _turn_over(play)


def _turn_over(play: Play) -> None:
    state = play.state
    pairs = zip(COLUMNS, state.sides[0].laid, state.sides[1].laid, strict=True)
    columns = tuple(_duel(column, first, second, column in state.switched) for column, first, second in pairs)
    turned = events.JankenColumnsTurned(state.round, state.attempt, columns)
    play.add(turned)

    won = (turned.won_by(0), turned.won_by(1))
    winner = None if won[0] == won[1] else won.index(max(won))
    restarts = state.attempt - 1
    if winner is None and (state.settings.as_written or restarts < MOST_RESTARTS):
        play.add(events.JankenRoundRestarted(state.round, state.attempt + 1))
        return
    play.add(events.JankenRoundEnded(state.round, winner, won))
    if not play.state.over:
        play.add(
            *(
                events.JankenSwitchCarried(one.column)
                for one in columns
                if one.switched and one.winner is None
            )
        )
        _start_round(play)


def _duel(column: int, first: Card, second: Card, switched: bool) -> JankenColumn:
    if first == second:
        return JankenColumn(column, (first, second), switched, None)
    stronger = 0 if beats(first, second) else 1
    return JankenColumn(column, (first, second), switched, 1 - stronger if switched else stronger)


def _some_placings(side: Side) -> list[tuple[Card, ...]]:
    """There can be thousands. These start at each playable card in turn and go round the hand."""
    cards, count = side.playable, len(side.open_columns)
    return list(dict.fromkeys((cards[start:] + cards[:start])[:count] for start in range(len(cards))))
