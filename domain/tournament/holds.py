"""What waits for an open dispute: whatever has not started, and could get other entrants by the ruling."""

from collections.abc import Iterator

from domain.tournament import events as e
from domain.tournament.docket import Subject
from domain.tournament.draft import Draft
from domain.tournament.rounds import unstarted_round_after
from domain.tournament.series import Series
from domain.tournament.state import Contest, Tournament


def hold_for_disputes(draft: Draft) -> None:
    state = draft.state
    wanted = {each.id for each in _in_doubt(state) if each.result is None and not each.has_play}
    for id in sorted(wanted.symmetric_difference(state.held)):
        draft.emit(e.SeriesHeld(id) if id in wanted else e.SeriesReleased(id))


def _in_doubt(state: Tournament) -> Iterator[Contest]:
    for contest in map(state.contest, state.disputed):
        if state.holds_for(contest) and (contest.result is not None or contest.own_disputes):
            yield from _dependents(state, contest)
    for subject in {one.subject for one in state.undecided.values() if one.id not in state.not_holding}:
        yield from _resting_on(state, subject)


def _resting_on(state: Tournament, subject: Subject) -> Iterator[Contest]:
    if subject.kind == "qualifiers":
        yield from state.contests_from(state.stages[int(subject.id)])
    elif subject.kind == "entrant" and (entrant := state.entrants.get(subject.id)):
        for contest in state.contests_of(entrant.id):
            is_barred_from_going_on = (
                entrant.barred and entrant.barred_in == contest.stage < state.stage_number
            )
            # Their other disputes would hold again if they were reinstated.
            is_in_doubt = (contest.result is not None or contest.own_disputes) and any(
                state.not_holding.get(id) == entrant.id for id in contest.open_disputes
            )
            if is_barred_from_going_on or is_in_doubt or contest.was_forfeited_by_leaving(entrant.id):
                yield from _dependents(state, contest)


def _dependents(state: Tournament, disputed: Contest) -> list[Contest]:
    """The contests whose entrants could change with the result of this one."""
    if disputed.stage < state.stage_number:
        following = state.stages[disputed.stage]
        if not following.is_bracket:
            return state.contests_from(following)
        seeds = following.placement[(disputed.group or 1) - 1]
        return _down_the_bracket(state, [following.places[seed - 1][0] for seed in seeds])
    if isinstance(disputed, Series) and disputed.is_elimination:
        return _down_the_bracket(state, [disputed.winner_to, disputed.loser_to])
    return unstarted_round_after(state, disputed)


def _down_the_bracket(state: Tournament, next_ids: list[str | None]) -> list[Contest]:
    found: dict[str, Series] = {}
    while next_ids:
        if (id := next_ids.pop()) is not None and id not in found:
            found[id] = series = state.series[id]
            next_ids += (series.winner_to, series.loser_to) if series.result else ()
    return list(found.values())
