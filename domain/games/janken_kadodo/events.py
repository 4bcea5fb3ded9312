"""What happens in a match, who may see it, and how it reads. A null field is one that the viewer may not see."""

from collections import Counter
from typing import Self

from msgspec.structs import replace

from domain.games.interface import Event, Names, PublicEvent, Viewer
from domain.games.janken_kadodo.cards import Card, Special, title, titles
from domain.stream import Record


class JankenDeclaration(Record, frozen=True):
    """A special with its player's choices. A null `special` is the choice to use none."""

    special: Special | None
    cards: tuple[Card, ...] = ()
    column: int | None = None


class JankenColumn(Record, frozen=True):
    """A column turned over: each seat's card, and who won it once any switch is counted."""

    column: int
    cards: tuple[Card, ...]
    switched: bool
    winner: int | None


class OwnCards(Event, frozen=True):
    """Everyone learns that it happened, and only the seat learns with which cards."""

    seat: int
    cards: tuple[Card, ...] | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.seat) else replace(self, cards=None)

    @property
    def which(self) -> str:
        return f": {titles(self.cards)}" if self.cards else ""


class JankenDeckPrepared(OwnCards, tag="deck_prepared", frozen=True):
    def sentence(self, names: Names) -> str:
        kinds = ", ".join(f"{copies} {title(card)}" for card, copies in Counter(self.cards).items())
        return f"{names[self.seat]} prepares a deck{f': {kinds}' if kinds else ''}."


class JankenDeckShuffled(Event, tag="deck_shuffled", frozen=True):
    seat: int
    # From the top down.
    cards: tuple[Card, ...] | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.sees_all else replace(self, cards=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s deck is shuffled."


class JankenSpecialsPicked(Event, tag="specials_picked", frozen=True):
    seat: int
    specials: tuple[Special, ...] | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.seat) else replace(self, specials=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} picks {titles(self.specials) if self.specials else 'two specials'}."


class JankenRoundStarted(PublicEvent, tag="round_started", frozen=True):
    round: int

    def sentence(self, names: Names) -> str:
        return f"Round {self.round} begins."


class JankenCardsDrawn(OwnCards, tag="cards_drawn", frozen=True):
    count: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} draws {self.count} cards{self.which}."


class JankenDeclared(Event, tag="declared", frozen=True):
    seat: int
    declaration: JankenDeclaration | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.seat) else replace(self, declaration=None)

    def sentence(self, names: Names) -> str:
        if self.declaration is None:
            return f"{names[self.seat]} declares in secret."
        return f"{names[self.seat]} secretly declares {_in_words(self.declaration.special, self.declaration.column)}."


class JankenDeclarationShown(PublicEvent, tag="declaration_shown", frozen=True):
    seat: int
    special: Special | None
    column: int | None

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} uses {_in_words(self.special, self.column)}."


class JankenSwapPicked(Event, tag="swap_picked", frozen=True):
    """The two random cards that the seat will take, which stay in the other hand until it has given two."""

    seat: int
    cards: tuple[Card, ...] | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(0) or viewer.knows(1) else replace(self, cards=None)

    def sentence(self, names: Names) -> str:
        cards = titles(self.cards) if self.cards else "two cards"
        return f"{names[self.seat]} picks {cards} at random from {names[1 - self.seat]}'s hand."


class JankenSwapOffered(OwnCards, tag="swap_offered", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} chooses two cards to give{self.which}."


class JankenCardsSwapped(Event, tag="cards_swapped", frozen=True):
    seat: int
    gave: tuple[Card, ...] | None
    took: tuple[Card, ...] | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        # All four cards pass through both hands.
        return self if viewer.knows(0) or viewer.knows(1) else replace(self, gave=None, took=None)

    def sentence(self, names: Names) -> str:
        mine, theirs = names[self.seat], names[1 - self.seat]
        if self.gave is None or self.took is None:
            return f"{mine} swaps two cards with {theirs}."
        return f"{mine} gives {theirs} {titles(self.gave)}, and takes {titles(self.took)}."


class JankenCardsDisabled(OwnCards, tag="cards_disabled", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"Two of {names[self.seat]}'s cards are disabled{self.which}."


class Laid(OwnCards, frozen=True):
    """Cards go face down on the seat's side, one in each of `columns`."""

    columns: tuple[int, ...]

    @property
    def where(self) -> str:
        *others, last = map(str, self.columns)
        return f"columns {', '.join(others)} and {last}" if others else f"column {last}"


class JankenCardForced(Laid, tag="card_forced", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is forced to play a card in {self.where}{self.which}."


class JankenPlayedBlind(Laid, tag="played_blind", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} plays blind in {self.where}{self.which}."


class JankenCardsPlaced(Laid, tag="cards_placed", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} plays face down in {self.where}{self.which}."


class JankenColumnsTurned(PublicEvent, tag="columns_turned", frozen=True):
    round: int
    attempt: int
    columns: tuple[JankenColumn, ...]

    def won_by(self, seat: int) -> int:
        return sum(column.winner == seat for column in self.columns)

    def sentence(self, names: Names) -> str:
        return " ".join(_duel(column, names) for column in self.columns)


class JankenRoundRestarted(PublicEvent, tag="round_restarted", frozen=True):
    round: int
    attempt: int

    def sentence(self, names: Names) -> str:
        return f"Round {self.round} is drawn, so the cards go back to the hands for attempt {self.attempt}."


class JankenRoundEnded(PublicEvent, tag="round_ended", frozen=True):
    round: int
    winner: int | None
    columns_won: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        if self.winner is None:
            return f"Round {self.round} is still drawn after its last restart, and goes to nobody."
        won, lost = self.columns_won[self.winner], self.columns_won[1 - self.winner]
        return f"{names[self.winner]} takes round {self.round}, {won} to {lost} in columns."


class JankenSwitchCarried(PublicEvent, tag="switch_carried", frozen=True):
    column: int

    def sentence(self, names: Names) -> str:
        return f"Column {self.column} was drawn, so its switch stays for the next round."


JankenEvent = (
    JankenDeckPrepared
    | JankenDeckShuffled
    | JankenSpecialsPicked
    | JankenRoundStarted
    | JankenCardsDrawn
    | JankenDeclared
    | JankenDeclarationShown
    | JankenSwapPicked
    | JankenSwapOffered
    | JankenCardsSwapped
    | JankenCardsDisabled
    | JankenCardForced
    | JankenPlayedBlind
    | JankenCardsPlaced
    | JankenColumnsTurned
    | JankenRoundRestarted
    | JankenRoundEnded
    | JankenSwitchCarried
)


def _in_words(special: Special | None, column: int | None) -> str:
    if special is None:
        return "no special"
    return title(special) if column is None else f"{title(special)} on column {column}"


def _duel(column: JankenColumn, names: Names) -> str:
    cards = f"Column {column.column}: {title(column.cards[0])} against {title(column.cards[1])}"
    if column.winner is None:
        return f"{cards}, drawn."
    return f"{cards}, {'switched to' if column.switched else 'won by'} {names[column.winner]}."
