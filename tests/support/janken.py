"""A match of Janken KaDoDo! whose hands a test can choose."""

from msgspec.structs import replace

from domain.match.evolve import with_state
from tests.support.matches import Bench

# Small letters are Watamates and capitals are Watames.
LETTERS = {
    "r": "watamate_rock",
    "p": "watamate_paper",
    "s": "watamate_scissors",
    "R": "watame_rock",
    "P": "watame_paper",
    "S": "watame_scissors",
}
USUAL_PICK = ("switched_outcome", "card_swap")


def cards(letters):
    return [LETTERS[letter] for letter in letters]


class Janken(Bench):
    """At the start of round 1."""

    def __init__(self, first=USUAL_PICK, second=USUAL_PICK, **options):
        super().__init__("janken_kadodo", **options)
        for seat in self.match.awaited if self.state.step == "prepare_deck" else ():
            self.move(seat, self.view(seat)["legal_moves"][0])
        self.move(0, "pick_specials", specials=first)
        self.move(1, "pick_specials", specials=second)

    def hold(self, *hands):
        sides = (
            replace(side, hand=tuple(cards(hand))) for side, hand in zip(self.state.sides, hands, strict=True)
        )
        self.match = with_state(self.match, replace(self.state, sides=tuple(sides)))
        return self

    def table(self, seat=None):
        return self.view(seat)["state"]

    def side(self, seat):
        """As its own player sees it."""
        return self.table(seat)["sides"][seat]

    def declare(self, first=None, second=None):
        """Each is the fields of a `declare`, sent if that seat is awaited."""
        for seat, fields in enumerate((first, second)):
            if self.state.step == "declare" and seat in self.match.awaited:
                self.move(seat, "declare", **(fields or {}))

    def attempt(self, first, second, *declarations):
        """Both hold and place these five cards. Gives who won each column."""
        self.hold(first + "rrrr", second + "rrrr")
        self.declare(*declarations)
        self.move(0, "place", cards=cards(first))
        self.move(1, "place", cards=cards(second))
        return [column["winner"] for column in self.table()["last_attempt"]["columns"]]


def switch(column):
    return {"special": "switched_outcome", "column": column}
