"""Events with something to tell, and an audit's story as plain lines."""

from tests.support.client import ORGANIZER
from tests.support.tournaments import Cup

NAMES = ("Ada", "Bo", "Cy", "Di")


def rule(api, match, type, reason="As seen.", token=ORGANIZER, **fields):
    """Gives the ruling's entry."""
    return api.post(f"{match}/rulings", {"type": type, "reason": reason, **fields}, token=token)["receipt"][
        "version"
    ]


def dispute(api, match, token, version, claim="Not so.", **fields):
    body = {"version": version, "claim": claim, **fields}
    return api.post(f"{match}/disputes", body, token=token)["dispute"]["id"]


def named_cup(api, game="pebble_poking", **fields):
    """Ada meets Di and Bo meets Cy, each in that order of seats. Rae is the referee."""
    cup = Cup(api, 4, game=game, **fields)
    for seed, name in enumerate(NAMES, 1):
        cup.post(f"/entrants/{cup.ids[seed]}/name", {"name": name})
    cup.referee = cup.post("/referees", {"name": "Rae"})
    return cup


def cup_with_two_finals(api, **fields):
    """Ada is forfeited and Di wins the final. That is overturned on appeal, and Ada wins a second final."""
    cup = named_cup(api, **fields)
    cup.semifinal, referee = cup.match(1, 4), cup.referee["token"]
    cup.forfeit = rule(api, cup.semifinal, "forfeit", "Ada came late.", referee, seats=[0], rule="ALL-3")
    cup.win(2, 3)
    cup.first_final = cup.match(2, 4)
    rule(api, cup.first_final, "set_result", "Played on paper.", referee, winners=[0], scores=[3, 1])
    appeal = dispute(api, cup.semifinal, cup.tokens[1], cup.forfeit, "I was on time.")
    rule(
        api, cup.semifinal, "overturn", "The sheet agrees.", version=cup.forfeit, dispute=appeal, cascade=True
    )
    cup.win(1, 4)
    cup.second_final = cup.win(1, 2)
    return cup


def lines_of(case):
    lines = []
    for step in case["steps"]:
        lines += [f"before: {line['text']}" for line in step["before"]]
        lines += [step["text"], *step["effects"], *(f"voided: {line['text']}" for line in step["voided"])]
    return lines + [f"end: {line['text']}" for line in case["ending"]]
