"""The series that a tournament begins with."""

from msgspec.structs import replace

from domain.tournament.formats import double_elimination, groups, round_robin, single_elimination
from domain.tournament.series import Series
from domain.tournament.state import Tournament

ELIMINATIONS = {
    "single_elimination": single_elimination.lay_out,
    "double_elimination": double_elimination.lay_out,
}


def lay_out(state: Tournament, field: tuple[str, ...]) -> tuple[Tournament, list[Series]]:
    """The state with what its format needs to remember, and the series in playing order."""
    prefix, options = state.series_prefix, state.options
    match state.setup.format:
        case "swiss":
            planned = options.rounds or single_elimination.depth_for(len(field))
            return replace(state, planned_rounds=planned), []
        case "round_robin":
            return state, round_robin.lay_out(prefix, options, field)
        case "groups":
            return _groups_and_playoff(state, field)
        case elimination:
            series = ELIMINATIONS[elimination](prefix, 1, options, field)
            return replace(state, first_round=_first_round(series)), series


def _groups_and_playoff(state: Tournament, field: tuple[str, ...]) -> tuple[Tournament, list[Series]]:
    prefix, options = state.series_prefix, state.options
    members = groups.snake(field, groups.group_count(options, len(field)))
    tables = [
        series
        for number, group in enumerate(members, start=1)
        for series in round_robin.lay_out(prefix, options, group, number)
    ]
    playoff = ELIMINATIONS[options.playoff](prefix, 2, options, [None] * (len(members) * options.advance))
    first_round = _first_round(playoff)
    berths = tuple(
        tuple((first_round[line // 2], line % 2) for line in lines)
        for lines in groups.playoff_lines(len(members), options.advance)
    )
    state = replace(state, groups=members, berths=berths, first_round=first_round)
    return state, sorted(tables, key=lambda series: series.round) + playoff


def _first_round(series: list[Series]) -> tuple[str, ...]:
    return tuple(each.id for each in series if each.bracket == "winners" and each.round == 1)
