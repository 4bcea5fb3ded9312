"""Fills its bench, evolves, gives its active the energy that it lacks, and makes its best attack."""

from tests.bench.bots._battles import at, attack_worth, is_wasted_heal, moves_of, setting_up, worth


def choose(view, chance):
    def promise(move):
        match move["type"]:
            case "bench" | "evolve":
                return 1000
            case "play":
                return 900 if _is_time_for(view, move) else -1
            case "move_energy":
                return _energy_promise(view, move)
            case "attack":
                return attack_worth(view, move)
            case "retreat":
                return -1
        return setting_up(view, move, chance)

    return max(view["legal_moves"], key=lambda move: (promise(move), chance.random()))


def _is_time_for(view, move):
    if {"type": "revive"} in view["state"]["cards"][move["card"]].get("effects", []):
        return "revive" in move
    return not is_wasted_heal(view, move)


def _energy_promise(view, move):
    if move.get("source") == 0:
        return -1
    fighter = at(view, move["to"])
    cost = max(moves_of(view, fighter), key=worth).get("cost", [])
    lacking = [
        kind for kind in cost if kind != "Colorless" and fighter["energy"].count(kind) < cost.count(kind)
    ]
    helps = move["energy"] in lacking or (not lacking and len(fighter["energy"]) < len(cost))
    if move["to"] == 0:
        return 800 if helps else 700 if len(fighter["energy"]) < len(cost) else -1
    return 600 if helps and "source" not in move else -1
