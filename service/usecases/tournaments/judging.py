"""Entrants' own reports, disputes about a tournament's own acts, and rulings on those."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict

from domain.match.commands import Prose, Version
from domain.refusal import Code, Refusal, invalid
from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.events import TournamentDisputeRaised
from domain.tournament.state import Tournament
from service.store.commands import Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import (
    Accepted,
    DisputeId,
    Effects,
    accepted,
    effects,
    events_of,
    send_command,
)
from service.usecases.tournaments.corrections import Revision, Score, SeriesChange, series_change
from service.usecases.tournaments.entrants import Id
from service.usecases.words import sealed


class NewReport(Record, frozen=True):
    winner: Annotated[Id | None, Meta(description="Null is a draw.")]
    scores: Annotated[tuple[Score, Score] | None, Meta(description="In the order of `entrants`.")] = None
    revision: Revision | None = None
    answers: Annotated[
        datetime | UnsetType | None,
        Meta(
            description="The `at` of the opponent's report as it was seen, or null for none. Else 409 `stale_view`."
        ),
    ] = UNSET


class ReportedSeries(SeriesChange, kw_only=True):
    # The one that this report opened, by differing from the opponent's.
    dispute: DisputeId | None


class NewTournamentDispute(Record, frozen=True):
    """Give `series` (or a heat's id) for the newest act that stands on it, or the `version` of an act's entry."""

    claim: Prose
    series: Id | None = None
    version: Version | None = None
    entrant: Annotated[Id | None, Meta(description="For whom an official raises it.")] = None


class RaisedTournamentDispute(Accepted, kw_only=True):
    dispute: DisputeId


class TournamentRuling(Record, frozen=True):
    """`hold` makes what rests on a disqualified entrant's dispute wait for it."""

    type: Literal["dismiss", "hold"]
    dispute: Id
    reason: Prose


async def report_result(
    cairn: Cairn, caller: Caller, tournament_id: str, series_id: str, request: NewReport, terms: Terms
) -> ReportedSeries:
    command = c.ReportResult(
        series=series_id,
        entrant=caller.id,
        winner=request.winner,
        scores=request.scores,
        revision=request.revision,
        dispute=random_id("d_"),
    )

    async def check(state: Tournament) -> None:
        series = state.find_series(series_id)
        theirs = next((one.at for one in series.reports if one.entrant != caller.id), None)
        if request.answers is not UNSET and caller.id in series.entrants and request.answers != theirs:
            raise Refusal(
                Code.STALE_VIEW, "The opponent's report is not the one in `answers`. Read the series again."
            )

    outcome = await send_command(cairn, caller, tournament_id, command, terms, check=check)
    raised = (each.dispute.id for each in events_of(outcome) if isinstance(each, TournamentDisputeRaised))
    change = await series_change(cairn, outcome, series_id, terms)
    return ReportedSeries(**asdict(change), dispute=next(map(DisputeId, raised), None))


async def raise_dispute(
    cairn: Cairn, caller: Caller, tournament_id: str, request: NewTournamentDispute, terms: Terms
) -> RaisedTournamentDispute:
    seal, text = sealed(request.claim, "claim")
    command = c.RaiseDispute(
        id=random_id("d_"),
        entrant=request.entrant or caller.id,
        claim=seal,
        version=request.version,
        contest=request.series,
    )

    async def check(_: Tournament) -> None:
        if request.entrant is None and caller.role != "player":
            raise invalid("An official must say for which `entrant`.")

    outcome = await send_command(cairn, caller, tournament_id, command, terms, [text], check)
    dispute = DisputeId(outcome.head.entry.command.id)
    return RaisedTournamentDispute(**asdict(accepted(cairn, outcome, terms)), dispute=dispute)


async def make_ruling(
    cairn: Cairn, caller: Caller, tournament_id: str, request: TournamentRuling, terms: Terms
) -> Effects:
    seal, text = sealed(request.reason, "reason")
    command = c.RuleOnDispute(request.type, request.dispute, seal)
    return effects(cairn, await send_command(cairn, caller, tournament_id, command, terms, [text]), terms)
