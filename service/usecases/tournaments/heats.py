"""Looking at a heat, entering its ranks by hand, and correcting them."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.options import MAX_TABLE_SIZE
from domain.tournament.state import Tournament
from domain.words import name_key
from service.store.commands import Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.tournaments.commanding import (
    Effects,
    effects,
    load_if_visible,
    seal_reason,
    send_command,
)
from service.usecases.tournaments.corrections import NO_REASON_YET, Cascade, Reopening, Revision
from service.usecases.tournaments.entrants import Final, Id, Upheld
from service.usecases.tournaments.heat_views import HeatView, heat_views
from service.usecases.tournaments.organizing import Reason
from service.usecases.words import sealed


class HeatRanks(Record, frozen=True):
    ranks: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=MAX_TABLE_SIZE)], ...],
        Meta(max_length=MAX_TABLE_SIZE, description="In the order of `entrants`. A tie reads 1, 2, 2, 4."),
    ]
    reason: Reason | None = None
    cascade: Cascade = False
    revision: Revision | None = None
    absent: (
        Annotated[
            tuple[Id, ...],
            Meta(
                max_length=MAX_TABLE_SIZE,
                description="Those who did not come. They rank last and score nothing.",
            ),
        ]
        | None
    ) = None
    dispute: Upheld = None
    final: Final = False


class HeatChange(Effects, kw_only=True):
    heat: HeatView


async def view_heat(cairn: Cairn, caller: Caller, tournament_id: str, heat_id: str) -> HeatView:
    return await one_heat(cairn, (await load_if_visible(cairn, caller, tournament_id)).state, heat_id)


async def enter_ranks(
    cairn: Cairn, caller: Caller, tournament_id: str, heat_id: str, request: HeatRanks, terms: Terms
) -> HeatChange:
    seal, texts = seal_reason(request.reason)
    command = c.EnterRanks(
        heat_id,
        request.ranks,
        reason=seal,
        cascade=request.cascade,
        revision=request.revision,
        absent=request.absent,
        dispute=request.dispute,
        final=request.final,
    )
    if terms.dry_run:
        command = replace(command, reason=NO_REASON_YET, cascade=True)
    outcome = await send_command(cairn, caller, tournament_id, command, terms, texts)
    heat = await one_heat(cairn, outcome.head.state, heat_id)
    return HeatChange(**asdict(effects(cairn, outcome, terms)), heat=heat)


async def reopen_heat(
    cairn: Cairn, caller: Caller, tournament_id: str, heat_id: str, request: Reopening, terms: Terms
) -> HeatChange:
    seal, text = sealed(request.reason, "reason")
    command = c.ReopenHeat(
        heat_id,
        seal,
        cascade=terms.dry_run or request.cascade,
        revision=request.revision,
        dispute=request.dispute,
        final=request.final,
    )
    outcome = await send_command(cairn, caller, tournament_id, command, terms, [text])
    heat = await one_heat(cairn, outcome.head.state, heat_id)
    return HeatChange(**asdict(effects(cairn, outcome, terms)), heat=heat)


async def one_heat(cairn: Cairn, state: Tournament, heat_id: str) -> HeatView:
    heat = state.find_heat(heat_id)
    words = await cairn.texts.read(state.id, [name_key(heat.station)]) if heat.station else {}
    return heat_views(state, words, [heat])[0]
