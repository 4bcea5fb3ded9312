"""Takes the smaller pile, shifts to see more cards, and otherwise plays from its tallest stack."""


def choose(view, chance):
    state = view["state"]
    heights = {stack["top"]: stack["count"] for stack in state["stacks"][view["you"]]}

    def promise(move):
        if move["type"] == "take":
            return (-state["piles"][move["pile"]]["count"],)
        return move["type"] == "shift", heights.get(move.get("card")), chance.random()

    return max(view["legal_moves"], key=promise)
