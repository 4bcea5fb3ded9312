"""Plays its hand out, on its active where it can, saves heals for the hurt, and makes its best attack."""

from tests.bench.bots._battles import attack_worth, is_wasted_heal, setting_up


def choose(view, chance):
    def promise(move):
        match move["type"]:
            case "play":
                return -1 if is_wasted_heal(view, move) else 1000 + (not move.get("on"))
            case "attack":
                return attack_worth(view, move)
            case "retreat":
                return -1
        return setting_up(view, move, chance)

    return max(view["legal_moves"], key=lambda move: (promise(move), chance.random()))
