"""What the bots of the two battle games share: a rough idea of what an attack is worth."""


def expected_damage(effects, targets=("active", "bench", "whole_bench")):
    total = 0
    for effect in effects:
        if effect["type"] == "coin":
            total += effect["times"] * expected_damage(effect["heads"] + effect["tails"], targets) / 2
        elif effect["type"] == "damage" and effect["target"] in targets:
            total += effect["amount"]
    return total


def worth(printed):
    effects = printed.get("effects", [])
    extras = sum(effect["type"] not in ("damage", "coin") for effect in effects)
    return (
        printed.get("damage", 0)
        + expected_damage(effects)
        - expected_damage(effects, ["self"]) / 2
        + 8 * extras
    )


def moves_of(view, fighter):
    return view["state"]["cards"][fighter["card"]].get("moves", [])


def attack_worth(view, move):
    active = view["state"]["sides"][view["you"]]["active"]
    return worth(next(one for one in moves_of(view, active) if one["name"] == move["move"]))


def at(view, place):
    side = view["state"]["sides"][view["you"]]
    return side["bench"][place - 1] if place else side["active"]


def is_wasted_heal(view, move):
    effects = view["state"]["cards"][move["card"]].get("effects", [])
    fighter = at(view, move.get("on"))
    return [effect["type"] for effect in effects] == ["heal"] and (not fighter or fighter["damage"] < 30)


def setting_up(view, move, chance):
    """Favours whoever has the most HP left, but not always: a kit is not shuffled, and matches should differ."""
    if move["type"] == "choose_active":
        return view["state"]["cards"][move["card"]]["hp"] * chance.uniform(0.5, 1)
    if move["type"] == "promote":
        return (at(view, move["place"])["hp"] - at(view, move["place"])["damage"]) * chance.uniform(0.5, 1)
    return 0
