"""Saves its eights, and leaves the pile on the suit that it holds most of."""


def choose(view, chance):
    hand = view["state"]["hands"][view["you"]]["cards"]
    plain_suits = [card[-1] for card in hand if card[:-1] != "8"]

    def promise(move):
        if move["type"] != "play":
            return ()
        suit = move["suit"][0].upper() if "suit" in move else move["card"][-1]
        return "suit" not in move, plain_suits.count(suit), chance.random()

    return max(view["legal_moves"], key=promise)
