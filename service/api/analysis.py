"""The route that explains an ended match."""

from domain.analysis.explanation import MatchAnalysis
from service.api.operation import Call, operation
from service.usecases.matches.analysis import read_analysis


@operation("GET", "/v1/matches/{id}/analysis")
async def get_analysis(call: Call, id: str) -> MatchAnalysis:
    """The chance of winning through an ended Pebble Poking match, and its result split into luck and choices.

    A running match, another game, or settings beyond the solver's bounds get 409, which says why.
    """
    return await read_analysis(call.cairn, call.caller, id)
