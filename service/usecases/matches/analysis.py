"""The chances of winning in an ended match of Pebble Poking."""

from collections.abc import Sequence

from domain.analysis.explanation import (
    MatchAnalysis,
    analyse_step,
    check_explainable,
    explain,
    why_unexplained,
)
from domain.analysis.solver import Solution, size_of, solve
from domain.match.outbound import ReplayStep
from domain.match.state import Match
from service.store.aside import aside
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.matches.opening import opened
from service.usecases.matches.people import onlooker_for


async def read_analysis(cairn: Cairn, caller: Caller, match_id: str) -> MatchAnalysis:
    head = await opened(cairn, match_id)
    match = head.state
    onlooker_for(caller, match)
    check_explainable(match)
    solution = await _solution_for(cairn, match)
    return await cairn.shared.once(("analysis", head.hash), lambda: aside(lambda: explain(match, solution)))


async def add_chances(cairn: Cairn, match: Match, steps: Sequence[ReplayStep]) -> None:
    """`match` is the match as it stands now. The steps of one that has no analysis are left as they are."""
    if why_unexplained(match):
        return
    solution = await _solution_for(cairn, match)

    def add() -> None:
        for step in steps:
            analysed = analyse_step(match, step.version, solution)
            step.win_chance, step.cost = analysed.win_chance, analysed.cost

    await aside(add)


async def _solution_for(cairn: Cairn, match: Match) -> Solution:
    """Shared, so that a crowd at one large match takes one reader thread and not both."""
    size = size_of(match.settings)
    return await cairn.shared.once(("solution", size), lambda: aside(lambda: solve(*size)))
