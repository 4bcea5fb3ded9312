"""What can happen to an entrant: leaving, coming back, and changing places."""

from functools import partial
from typing import Literal

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import seats_taken_over, settle
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import round_by_round
from domain.tournament.heat import Heat
from domain.tournament.progress import follow_results, requalify
from domain.tournament.registration import join_late
from domain.tournament.series import Series, SeriesResult
from domain.tournament.state import Contest, Tournament


def leave(draft: Draft, id: str, status: Literal["withdrawn", "disqualified"]) -> None:
    """Forfeits every contest that the entrant has left to play, and those that they drop into."""
    state = draft.state
    entrant = state.entrant(id)
    if entrant.status in (status, "disqualified"):
        raise wrong_state(f"This entrant is {entrant.status} already.")
    draft.emit(e.EntrantLeft(id, status, entrant.barred or state.is_table_open))
    seated = state.contests_of(id)
    # A Swiss bye is no reward for a round that its holder walks out of.
    if seated and isinstance(bye := seated[-1], Series) and bye.is_full_bye and _is_round_in_play(state, bye):
        draft.emit(e.SeriesDecided(bye.id, SeriesResult("forfeit", None, None, "rules")))
    follow_results(draft, [contest.id for contest in seated if contest.result is None])


def _is_round_in_play(state: Tournament, contest: Contest) -> bool:
    stage = state.stage_of(contest)
    return contest.round == len(stage.rounds) and stage.unfinished > 0


def reinstate(draft: Draft, id: str) -> None:
    """Takes back the forfeits that leaving caused, except those on which later play already rests."""
    state = draft.state
    entrant = state.entrant(id)
    if entrant.is_active:
        raise wrong_state("This entrant has not left.")
    if state.status != "registration" and not entrant.in_field:
        draft.emit(e.EntrantReinstated(id, barred=False))
        join_late(draft, id)
        return

    def readmit(trial: Draft) -> None:
        trial.emit(e.EntrantReinstated(id, barred=False))
        if entrant.barred and entrant.barred_in < state.stage_number:
            pools = enumerate(state.stages[entrant.barred_in - 1].pools, start=1)
            requalify(trial, entrant.barred_in, [number for number, pool in pools if id in pool])

    if not draft.unless_play_is_lost(readmit):
        draft.emit(e.EntrantReinstated(id, barred=True))
    for contest in state.contests_of(id):
        if _can_still_be_played(state, contest):
            draft.unless_play_is_lost(partial(_take_back_forfeit, contest_id=contest.id, entrant=id))


def _can_still_be_played(state: Tournament, contest: Contest) -> bool:
    """A paired round that has gone on without the entrant is a round that they missed."""
    stage = state.stage_of(contest)
    if not stage.rounds or contest.result is None:
        return True
    if not _is_round_in_play(state, contest) and contest.round < stage.planned_rounds:
        return False
    newest = map(state.contest, stage.rounds[-1])
    return not any(other.has_started and other.decided_in > contest.decided_in for other in newest)


def _take_back_forfeit(draft: Draft, contest_id: str, entrant: str) -> None:
    contest = draft.state.get_contest(contest_id)
    if isinstance(contest, Heat):
        _return_to_heat(draft, contest, entrant)
        return
    if (
        contest is None
        or (result := contest.result) is None
        or result.by != "rules"
        or result.outcome == "bye"
    ):
        return
    if entrant in contest.entrants and result.winner != entrant:
        draft.emit(e.SeriesReopened(contest_id))
        follow_results(draft, [contest_id])


def _return_to_heat(draft: Draft, heat: Heat, entrant: str) -> None:
    """The match has their seat as forfeited, so it is opened anew, unless it has begun."""
    if entrant in heat.absent and not heat.has_started:
        draft.void(heat.matches)
        if heat.result is not None:
            draft.emit(e.HeatReopened(heat.id))
        follow_results(draft, [heat.id])


def swap(draft: Draft, pair: tuple[str, str]) -> None:
    state = draft.state
    one, other = (state.entrant(id) for id in pair)
    if one.id == other.id:
        raise invalid("A swap needs two different entrants.")
    if state.status == "registration":
        draft.emit(e.PlacesSwapped(pair, "seeds"))
        return
    if state.status == "finished":
        raise wrong_state("This tournament is finished, so no places are left to swap.")
    if not (one.is_active and other.is_active):
        raise wrong_state("Only entrants who are still taking part can swap places.")

    stage = state.stage
    current = {id: _current_contests(state, id) for id in pair}
    if not all(current.values()):
        raise wrong_state("Both entrants need a place in the part of the tournament that is being played.")
    if started := [contest.id for each in current.values() for contest in each if contest.has_started]:
        raise wrong_state("Only places that have not played can be swapped.", started=started)
    if format := round_by_round(stage):
        format.check_swap(state, stage, pair)
    seat = seats_taken_over(current[one.id], one.id, other.id) | seats_taken_over(
        current[other.id], other.id, one.id
    )

    def exchange(trial: Draft) -> None:
        trial.emit(e.PlacesSwapped(pair, "round" if format else "berths" if stage.number > 1 else "seeds"))
        settle(trial, seat=seat)

    if not draft.unless_play_is_lost(exchange):
        raise wrong_state("Later series that depend on these places have started.")


def _current_contests(state: Tournament, id: str) -> list[Contest]:
    rounds = state.stage.rounds
    return [each for each in state.contests_of(id, state.stage) if not rounds or each.round == len(rounds)]
