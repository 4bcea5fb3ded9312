from msgspec.structs import replace

from domain.games.steregeopetriform import BEATS, SignThrown
from tests.conformance.profile import Profile


class SteregeopetriformProfile(Profile):
    quick = 200

    def settings(self, seats, chance):
        return {"points_to_win": chance.choice([1, 2, 5]), "move_limit": chance.choice([7, 2000, 2000])}

    def unlisted_moves(self, state, seat, chance):
        return [{"type": "throw", "sign": chance.choice(["rock", "paper", "scissors"])}]

    def check_step(self, before, move, after):
        assert 0 <= sum(after.points) - sum(before.points) <= after.round - before.round <= 1

    def twin(self, state, viewer, chance):
        signs = enumerate(state.signs)
        signs = [sign if not sign or viewer.knows(seat) else chance.choice([*BEATS]) for seat, sign in signs]
        return replace(state, signs=tuple(signs))

    def twin_events(self, events, before, viewer, chance):
        # With the second throw of a round, both signs are shown.
        first = events[0]
        if isinstance(first, SignThrown) and not any(before.signs) and not viewer.knows(first.seat):
            return [replace(first, sign=chance.choice([*BEATS]))]
        return events

    def is_secret(self, state, move):
        return not any(state.signs)
