"""Which window on the calendar each contest of a stage gets from the stage's schedule."""

from collections.abc import Sequence
from datetime import UTC, timedelta

from msgspec.structs import replace

from domain.tournament.contest import Window
from domain.tournament.series import Series
from domain.tournament.stage import Stage
from domain.tournament.state import Contest, Tournament


def with_windows(state: Tournament, stage: Stage, contests: Sequence[Contest]) -> Sequence[Contest]:
    """`contests` are in playing order, and are about to join the stage."""
    if (schedule := stage.options.schedule) is None:
        return contests
    length = timedelta(seconds=schedule.round_seconds)
    first = schedule.first_round_at.astimezone(UTC) + _rounds_before(state, stage) * length
    rounds: dict[str, int] = {}
    for contest in contests:
        rounds[contest.id] = _round_on_calendar(contest, rounds)
    windows = {n: Window(first + (n - 1) * length, first + n * length) for n in set(rounds.values())}
    return [replace(contest, window=windows[rounds[contest.id]]) for contest in contests]


def _rounds_before(state: Tournament, stage: Stage) -> int:
    """Where one schedule is the whole tournament's, a stage goes on where the one before it ends."""
    if state.setup.stages or stage.number == 1:
        return 0
    return state.contest(state.numbered[stage.first_number - 1]).round


def _round_on_calendar(contest: Contest, earlier: dict[str, int]) -> int:
    """In a bracket, the round after those that fill its seats. A reset is played straight after its final."""
    if isinstance(contest, Series) and any(contest.sources):
        last = max(earlier[source.series] for source in contest.sources if source)
        return last if contest.is_reset else last + 1
    return contest.round
