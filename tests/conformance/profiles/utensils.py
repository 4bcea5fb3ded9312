from domain.games.utensils.game import Rearrange
from tests.conformance.profile import Profile


class UtensilsProfile(Profile):
    quick = 80

    def settings(self, seats, chance):
        return {"move_limit": chance.choice([20, 2000, 2000])}

    def unlisted_moves(self, state, seat, chance):
        hand, target_hand = chance.choices(["left", "right"], k=2)
        return [
            {"type": "rearrange", "left": chance.randint(-1, 5), "right": chance.randint(-1, 5)},
            {"type": "attack", "hand": hand, "target": chance.randint(-1, 8), "target_hand": target_hand},
        ]

    def check(self, state):
        assert all(0 <= fingers <= 4 for hands in state.hands for fingers in hands)

    def check_step(self, before, move, after):
        changed = [seat for seat, hands in enumerate(before.hands) if hands != after.hands[seat]]
        gained = sum(map(sum, after.hands)) - sum(map(sum, before.hands))
        if isinstance(move, Rearrange):
            assert (changed, gained) == ([move.seat], 0)
        else:
            added, hit = before.fingers(move.seat, move.hand), before.fingers(move.target, move.target_hand)
            assert (changed, gained) == ([move.target], added if added + hit < 5 else -hit)
