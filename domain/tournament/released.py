"""What release 0.1.0 offered Python programs from a tournament that had no stages. Cairn itself reads none of it."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from domain.tournament import progress
from domain.tournament.draft import Draft
from domain.tournament.events import TournamentStarted
from domain.tournament.evolve import evolve
from domain.tournament.formats.registry import format_of, plan
from domain.tournament.options import ROUND_ROBIN_TIEBREAKS, Tiebreak, TournamentSetup
from domain.tournament.series import Series
from domain.tournament.state import Tournament


def stage_fields(before: Tournament, after: Tournament) -> dict[str, Any]:
    """The fields of a `Tournament` that repeat what its stages hold."""
    if not after.stages:
        return {}
    first, running, last = after.stages[0], after.stage, after.stages[-1]
    berths = after.berths
    if not before.stages or last.placement is not before.stages[-1].placement:
        berths = tuple(tuple(last.places[seed - 1] for seed in row) for row in last.placement if last.places)
    return {
        "first_round": last.first_round,
        "groups": first.groups,
        "unfinished_in_groups": first.unfinished if first.groups else 0,
        "groups_closed": bool(first.groups) and running.number > 1,
        "berths": berths,
        "rounds": running.rounds,
        "planned_rounds": running.planned_rounds,
        "rounds_exhausted": running.rounds_exhausted,
        "next_pairing": running.next_pairing,
    }


def lay_out(state: Tournament, field: tuple[str, ...]) -> tuple[Tournament, list[Series]]:
    started = evolve(replace(state, rules_version=1), TournamentStarted(field, ()))
    return replace(state, **stage_fields(state, started)), started.all_series()


def seat_qualifiers(draft: Draft, groups: Iterable[int]) -> None:
    progress.requalify(draft, 1, groups)
    progress.move_on(draft)


def tiebreaks(setup: TournamentSetup) -> tuple[Tiebreak, ...]:
    if setup.options.tiebreaks is not None:
        return setup.options.tiebreaks
    return plan(setup)[0].tiebreaks or ROUND_ROBIN_TIEBREAKS


def has_losers_bracket(setup: TournamentSetup) -> bool:
    return format_of(plan(setup)[-1]).has_losers_bracket
