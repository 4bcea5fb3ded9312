"""The rules that hold in every game. No author gives them, so each is a ruling."""

from domain.games.interface import AnyGame, Rule

COMMON_RULES = {
    "ALL-1": Rule(
        "",
        "You may move only while the match is waiting on your seat. The exceptions are games and cards "
        "that have no turns, and their own rules say so.",
    ),
    "ALL-2": Rule(
        "",
        "No match runs for ever. Once its move limit is reached, the best score wins. However a match ends, "
        "seats that are level at the top draw and share first rank.",
    ),
    "ALL-3": Rule(
        "",
        "You may resign whenever you like. Whoever resigns or forfeits ranks below those who stay, and the "
        "sooner they left the lower. The last seat left wins. With more left, play goes on for as long as "
        "the game allows, and then the scores decide.",
    ),
    "ALL-4": Rule(
        "",
        "Turns go round from the first seat. Every deck is shuffled. A draw or a skip that leaves no choice "
        "happens by itself, unless the game has a move for it.",
    ),
    "ALL-5": Rule(
        "",
        "A choice made in secret cannot be taken back. The others are told only that you have chosen.",
    ),
    "ALL-6": Rule(
        "",
        "A seat may raise three disputes in a match, one at a time. Appeals against rulings, and disputes "
        "that an official raises, do not count. A referee never decides an appeal against their own ruling, "
        "and what the organizer decides on appeal is final.",
    ),
    "ALL-7": Rule(
        "",
        "A foul draws a warning, a forfeit or, in a game played to points, a point for the opponent.",
    ),
    "ALL-8": Rule(
        "",
        "Whenever play is put back, the match takes a new secret and every seat gets ready again. A match "
        "with hidden cards shows them when it ends, so it can then be reopened only at its start.",
    ),
    "ALL-9": Rule(
        "",
        "Where a match has a clock, a seat that is not ready or has not moved in time forfeits. The clock "
        "stands still during a pause, and starts afresh after an outage.",
    ),
}


def rules_of(game: AnyGame) -> dict[str, Rule]:
    return {**game.rules, **COMMON_RULES}
