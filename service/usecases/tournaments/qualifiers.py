"""An official's choice of who goes on from a stage, as after a tie-off or for an alternate."""

from typing import Annotated

from msgspec import Meta

from domain.stream import Record
from domain.tournament.commands import NameQualifiers
from service.store.commands import Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.tournaments.commanding import Effects, effects, send_command
from service.usecases.tournaments.corrections import Cascade
from service.usecases.tournaments.entrants import Final, Id, Upheld
from service.usecases.tournaments.organizing import Reason
from service.usecases.words import sealed


class Qualifiers(Record, frozen=True):
    stage: Annotated[int, Meta(ge=1, le=100, description="The finished stage, counting from 1.")]
    entrants: Annotated[tuple[Id, ...], Meta(description="All who go on, by their seeds in the next stage.")]
    reason: Reason
    cascade: Cascade = False
    dispute: Upheld = None
    final: Final = False


async def name_qualifiers(
    cairn: Cairn, caller: Caller, tournament_id: str, request: Qualifiers, terms: Terms
) -> Effects:
    seal, text = sealed(request.reason, "reason")
    command = NameQualifiers(
        request.stage,
        request.entrants,
        seal,
        cascade=terms.dry_run or request.cascade,
        dispute=request.dispute,
        final=request.final,
    )
    return effects(cairn, await send_command(cairn, caller, tournament_id, command, terms, [text]), terms)
