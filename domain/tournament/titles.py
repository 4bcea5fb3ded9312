"""What people call each round."""

from domain.tournament.formats.single_elimination import depth_for
from domain.tournament.series import Series
from domain.tournament.state import Tournament

LAST_ROUNDS = ("Final", "Semifinal", "Quarterfinal")


def round_title(state: Tournament, series: Series) -> str:
    depth = depth_for(2 * len(state.first_round))
    to_go = depth - series.round
    match series.bracket:
        case "group" | "swiss":
            return f"Group {series.group}, round {series.round}" if series.group else f"Round {series.round}"
        case "third_place":
            return "Third place"
        case "final":
            return "Grand final reset" if series.is_reset else "Grand final"
        case "losers":
            return _side_title("Losers", series.round, 2 * (depth - 1) - series.round)
        case "winners" if state.setup.has_losers_bracket:
            return _side_title("Winners", series.round, to_go)
        case "winners":
            return LAST_ROUNDS[to_go] if to_go < len(LAST_ROUNDS) else f"Round of {2 ** (to_go + 1)}"


def _side_title(side: str, round: int, to_go: int) -> str:
    return f"{side} {LAST_ROUNDS[to_go].lower()}" if to_go < 2 else f"{side} round {round}"
