"""Asks for the rank that it is closest to booking, and uses what the last ask gave away."""

from collections import Counter


def choose(view, chance):
    hands, last = view["state"]["hands"], view["state"]["last_ask"]
    held = Counter(card[:-1] for card in hands[view["you"]]["cards"])

    def promise(move):
        if last and move["rank"] == last["rank"]:
            if move["target"] == last["target"]:
                return 0
            if move["target"] == last["seat"] and held[move["rank"]]:
                return 1000
        # Without a memory, only chance keeps it from asking the same empty question for ever.
        return held[move["rank"]] * hands[move["target"]]["count"] ** 0.5 * chance.random()

    return max(view["legal_moves"], key=promise)
