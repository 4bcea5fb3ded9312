from tests.conformance.profile import Profile

TYPES = ["pick_up", "reach_base", "return_item", "tag", "jailbreak"]


class JailersProfile(Profile):
    quick = 80

    def settings(self, seats, chance):
        teams = range(1, seats)
        return {
            "rosters": chance.choice([None, [1] * seats, [chance.randint(1, 4) for _ in range(seats)]]),
            "places": chance.choice(
                [None, {"spot": "the oak", "bases": [f"bench {team}" for team in teams]}]
            ),
            "base_distances_m": chance.choice([None, [chance.randint(10, 50) for _ in teams]]),
            "move_limit": chance.choice([20, 300, 300]),
        }

    def choose(self, state, moves, chance):
        """By type first, or the many possible tags would end every match in jail."""
        kind = chance.choice(list(dict.fromkeys(map(type, moves))))
        return chance.choice([move for move in moves if type(move) is kind])

    def unlisted_moves(self, state, seat, chance):
        people = [[seat, number] for seat, size in enumerate(state.rosters) for number in range(size)]
        moves = [{"type": type, "person": chance.choice(people)} for type in chance.sample(TYPES, 3)]
        for move in moves:
            move["at_ms"] = chance.choice([None, state.takeable_at_ms + chance.randint(-1, 1)])
            if move["type"] == "tag":
                move["target"] = chance.choice(people)
        return moves

    def check(self, state):
        teams = [seat for seat in range(1, len(state.rosters)) if seat not in state.departed]
        everyone = [(seat, number) for seat in teams for number in range(state.rosters[seat])]
        assert sorted([*state.jailed, *state.at_large]) == everyone
        assert state.holder in state.at_large or (state.holder is None and not state.base_reached)
        assert state.points[0] == 0

    def check_step(self, before, move, after):
        assert after.clock_ms >= before.clock_ms
        assert abs(sum(after.points) - sum(before.points)) <= 1
