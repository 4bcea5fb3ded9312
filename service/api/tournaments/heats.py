"""Routes for a tournament's heats."""

from service.api.operation import Call, operation
from service.usecases.paging import DryRunQuery
from service.usecases.tournaments import heats
from service.usecases.tournaments.corrections import Reopening
from service.usecases.tournaments.heat_views import HeatView


@operation("GET", "/v1/tournaments/{id}/heats/{heat}")
async def get_heat(call: Call, id: str, heat: str) -> HeatView:
    """One heat."""
    return await heats.view_heat(call.cairn, call.caller, id, heat)


@operation("POST", "/v1/tournaments/{id}/heats/{heat}/result")
async def enter_ranks(
    call: Call, id: str, heat: str, query: DryRunQuery, body: heats.HeatRanks
) -> heats.HeatChange:
    """Enter a heat's ranks by hand, or correct them with a reason.

    If play that depends on it has started, `cascade` must accept its loss. A dry run lists it.
    """
    return await heats.enter_ranks(call.cairn, call.caller, id, heat, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/heats/{heat}/reopen")
async def reopen_heat(
    call: Call, id: str, heat: str, query: DryRunQuery, body: Reopening
) -> heats.HeatChange:
    """Take a heat's ranks back, so that it is still to be played."""
    return await heats.reopen_heat(call.cairn, call.caller, id, heat, body, call.terms)
