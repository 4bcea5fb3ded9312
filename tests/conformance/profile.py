"""What the suite must be told about a game. Each game has a subclass in profiles/<id>.py."""

from importlib import import_module


class Profile:
    """`chance` is always a seeded `random.Random`. Override what applies."""

    # How many matches CI plays: about three seconds' worth.
    quick = 20
    # Whether the game has cards whose order even an official who sees the hands may not know.
    has_deck = False
    # The move limit of the golden match, which should leave room for the game's own ending.
    golden_moves = 50

    def settings(self, seats, chance):
        """Settings to play under, as an organizer would post them."""
        return {}

    def check(self, state):
        """Assert what the rules conserve. Called on every position after the deal, until the end."""

    def check_step(self, before, move, after):
        """Assert what one move may change."""

    def completed(self, move, chance):
        """A listed move, with whatever only the table can supply."""
        return move

    def choose(self, state, moves, chance):
        """The next move, from those listed for one seat."""
        return chance.choice(moves)

    def unlisted_moves(self, state, seat, chance):
        """Further moves to try, legal or not, as structs or plain values. Legal ones are sometimes played."""
        return []

    # A game that hides anything says what, in the three methods below. Write them from the rules, not from the
    # game's own filter. `viewer.knows(seat)` tells whose secrets the viewer has; it never has a deck's order.

    def twin(self, state, viewer, chance):
        """A state in which all that `viewer` may not know is drawn anew."""
        return state

    def twin_events(self, events, before, viewer, chance):
        """One entry's game events as they might have been, for all that `viewer` may know.

        Change hidden fields, and add or drop hidden events. The result is only shown, never applied.
        """
        return events

    def is_secret(self, state, move):
        """Whether the others must be unable to tell this move from the seat's other secret ones of its type."""
        return False


def profile_of(game_id):
    module = import_module(f"tests.conformance.profiles.{game_id}")
    (profile,) = (
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Profile) and value.__module__ == module.__name__
    )
    return profile()


def redealt(piles, chance):
    """The same cards in piles of the same sizes, shuffled among them."""
    cards = [card for pile in piles for card in pile]
    chance.shuffle(cards)
    return [tuple(cards.pop() for _ in pile) for pile in piles]
