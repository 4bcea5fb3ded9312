"""A decision in the making."""

from collections.abc import Callable, Sequence

from domain.tournament import events as e
from domain.tournament.evolve import evolve
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Tournament


class Draft:
    """The events so far and the state that they lead to, so that each step sees the ones before it."""

    def __init__(self, state: Tournament) -> None:
        self.state = state
        self.events: list[e.Event] = []

    def emit(self, event: e.Event) -> None:
        self.state = evolve(self.state, event)
        self.events.append(event)

    def void(self, matches: tuple[SeriesMatch, ...]) -> None:
        for match in matches:
            self.emit(e.MatchVoided(match.slot, match.has_begun))

    def unless_play_is_lost(self, step: Callable[["Draft"], None]) -> bool:
        """Takes the step only if it voids no series that has started."""
        trial = Draft(self.state)
        step(trial)
        if voided_series(trial.events):
            return False
        self.state = trial.state
        self.events += trial.events
        return True


def voided_series(events: Sequence[e.Event]) -> list[str]:
    return [event.series for event in events if isinstance(event, e.SeriesVoided)]


def series_named_by(event: e.Event) -> str | None:
    match event:
        case e.MatchOpened() | e.MatchVoided() | e.VoidedMatchHadStarted():
            return event.slot.series
        case e.MatchReported():
            return event.report.slot.series
    named: str | None = getattr(event, "series", None)
    return named


def touched_series(state: Tournament, events: Sequence[e.Event]) -> list[str]:
    """The series of `state` that the events leading to it made or changed, in playing order."""
    touched = {series_named_by(event) for event in events}
    for event in events:
        if isinstance(event, e.TournamentStarted):
            touched.update(state.series)
        elif isinstance(event, e.RoundPaired):
            touched.update(state.rounds[-1])
    present = (id for id in touched if id is not None and id in state.series)
    return sorted(present, key=lambda id: state.series[id].number)
