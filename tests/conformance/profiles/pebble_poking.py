from msgspec.structs import replace

from domain.games.pebble_poking import Keep
from tests.conformance.profile import Profile


class PebblePokingProfile(Profile):
    quick = 200

    def settings(self, seats, chance):
        self.dice = chance.choice(["server", "table"])
        return {
            "points_to_win": chance.choice([1, 2, 3, 5]),
            "dice": self.dice,
            "perks": chance.choice([0, 1, 3]),
            "perk_timing": chance.choice(["after_roll", "before_roll"]),
            "move_limit": chance.choice([15, 2000, 2000]),
        }

    def completed(self, move, chance):
        if self.dice == "server" or isinstance(move, Keep):
            return move
        return replace(move, value=chance.randint(1, 20))

    def check(self, state):
        assert all(0 <= left <= state.settings.perks for left in state.perks_left)

    def check_step(self, before, move, after):
        assert sum(after.points) - sum(before.points) in (0, 1)
