"""What happens in Ypit. Face-down cards are hidden from everyone, their owner too."""

from typing import Literal, Self

from msgspec.structs import replace

from domain.games.deck import Card, Cards, counted, named, spelt
from domain.games.interface import Event, Names, PublicEvent, Viewer


class StacksDealt(Event, tag="stacks_dealt", frozen=True):
    """A player lays out `count` cards. Stacks run from the bottom up, and the stock from the top down."""

    seat: int
    round: int
    count: int
    tops: Cards
    stacks: tuple[Cards, ...] | None
    stock: Cards | None

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, stacks=None, stock=None)

    def sentence(self, names: Names) -> str:
        return (
            f"{names[self.seat]} lays out {counted(self.count)} for round {self.round}, "
            f"showing {spelt(self.tops)}."
        )


class FaceDownShuffled(Event, tag="face_down_shuffled", frozen=True):
    """After play was put back, a player's face-down cards change places among themselves."""

    seat: int
    stacks: tuple[Cards, ...] | None
    stock: Cards | None

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, stacks=None, stock=None)

    def sentence(self, names: Names) -> str:
        return f"The face-down cards of {names[self.seat]} are shuffled."


class SpitCalled(PublicEvent, tag="spit_called", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} says “Spit!”"


class SpitTurned(PublicEvent, tag="spit_turned", frozen=True):
    """The card that each seat turns onto its own pile, or null where it has no stock."""

    cards: tuple[Card | None, ...]

    def sentence(self, names: Names) -> str:
        return " ".join(
            f"{names[seat]} turns up {named(card)}." if card else f"{names[seat]} has no stock to turn."
            for seat, card in enumerate(self.cards)
        )


class YpitPlayed(PublicEvent, tag="card_played", frozen=True):
    seat: int
    card: Card
    stack: int
    pile: int
    covered: Card
    uncovered: Card | None

    def sentence(self, names: Names) -> str:
        uncovers = f" and uncovers {named(self.uncovered)}" if self.uncovered else ""
        return f"{names[self.seat]} plays {named(self.card)} on {named(self.covered)}{uncovers}."


class YpitShifted(PublicEvent, tag="card_shifted", frozen=True):
    seat: int
    card: Card
    stack: int
    to: int
    uncovered: Card

    def sentence(self, names: Names) -> str:
        return (
            f"{names[self.seat]} shifts {named(self.card)} to an empty stack "
            f"and uncovers {named(self.uncovered)}."
        )


class YpitRoundWon(PublicEvent, tag="round_won", frozen=True):
    seat: int
    round: int
    by: Literal["clearing", "fewer_cards", "lot"]

    def sentence(self, names: Names) -> str:
        wins = f"{names[self.seat]} wins round {self.round}"
        if self.by == "clearing":
            return f"{wins} by clearing their stacks."
        how = "by lot, as the stacks are level" if self.by == "lot" else "with fewer cards in their stacks"
        return f"Nobody can move or spit. {wins} {how}."


class PilesTaken(PublicEvent, tag="piles_taken", frozen=True):
    """`seat` takes the `count` cards of `pile` and `picked_up` from the other. The loser gets the `rest`."""

    seat: int
    pile: int
    count: int
    picked_up: Cards
    rest: int

    def sentence(self, names: Names) -> str:
        taken = f"the pile of {counted(self.count)}" if self.count else "the empty pile"
        extra = f" and picks up {spelt(self.picked_up)} from the other" if self.picked_up else ""
        return f"{names[self.seat]} takes {taken}{extra}. {names[1 - self.seat]} gets {counted(self.rest)}."


class RidOfCards(PublicEvent, tag="rid_of_cards", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} has no cards left."


YpitEvent = (
    StacksDealt
    | FaceDownShuffled
    | SpitCalled
    | SpitTurned
    | YpitPlayed
    | YpitShifted
    | YpitRoundWon
    | PilesTaken
    | RidOfCards
)
