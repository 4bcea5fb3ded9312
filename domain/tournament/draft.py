"""A decision in the making."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TypeVar

from domain.freeing import SLOW_TO_FREE, free_in_pieces
from domain.stream import Actor, Context
from domain.tournament import events as e
from domain.tournament.evolve import evolve
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Contest, Tournament

EventT = TypeVar("EventT")


class Draft:
    """The events so far and the state that they lead to, so that each step sees the ones before it."""

    def __init__(
        self, state: Tournament, context: Context | None = None, logged: Sequence[e.Event] = ()
    ) -> None:
        """`logged` has the events of the entry that is being decided again, if one is."""
        self.state = state
        self.context = context
        self.events: list[e.Event] = []
        self._logged = logged

    @property
    def checks(self) -> int:
        return self.context.checks if self.context else 1

    @property
    def now(self) -> datetime:
        if self.context is None:
            raise ValueError("this decision needs the time, and was given no context")
        return self.context.now

    @property
    def actor(self) -> Actor:
        if self.context is None:
            raise ValueError("this decision needs an actor, and was given no context")
        return self.context.actor

    def logged_choice(self, kind: type[EventT]) -> EventT | None:
        """What a heuristic chose here when the entry was written. It need only be legal, not chosen again."""
        logged = self._logged[len(self.events) : len(self.events) + 1]
        return logged[0] if logged and isinstance(logged[0], kind) else None

    def emit(self, event: e.Event) -> None:
        self.state = evolve(self.state, event)
        self.events.append(event)

    def drop_state(self, before: Tournament) -> None:
        """Once decided, only the events count. A start may have made thousands of contests that nothing else holds."""
        if len(self.state.numbered) - len(before.numbered) > SLOW_TO_FREE:
            contests = [self.state.numbered, self.state.series, self.state.heats]
            self.state = before
            free_in_pieces(contests)

    def void(self, matches: tuple[SeriesMatch, ...]) -> None:
        for match in matches:
            self.emit(e.MatchVoided(match.slot, match.has_begun))
            if match.disputed and self.checks >= 2:
                self.emit(e.VoidedMatchDisputed(match.slot, match.version, True, match.disputes))

    def void_play(self, contest: Contest) -> None:
        """Of a contest that is about to get other entrants, or to be taken away."""
        if contest.has_started:
            self.emit(e.SeriesVoided(contest.id))
        self.void(contest.matches)

    def unless_play_is_lost(self, step: Callable[["Draft"], None]) -> bool:
        """Takes the step only if it voids no series that has started."""
        return self.unless(lambda trial: bool(voided_series(trial.events)), step)

    def unless(self, is_bad: Callable[["Draft"], bool], step: Callable[["Draft"], None]) -> bool:
        """Takes the step only if what it leads to is not bad."""
        trial = Draft(self.state, self.context)
        step(trial)
        if is_bad(trial):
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
        case e.HeatSeated() | e.HeatAbsencesChanged() | e.HeatDecided() | e.HeatReopened():
            return event.heat
        case e.WindowMoved():
            return event.contest
        case (
            e.SeriesSeated()
            | e.SeriesDecided()
            | e.SeriesReopened()
            | e.SeriesVoided()
            | e.SeriesHeld()
            | e.SeriesReleased()
            | e.SeriesCalled()
            | e.ResultReported()
        ):
            return event.series
    return None


def touched_series(state: Tournament, events: Sequence[e.Event]) -> list[str]:
    """The contests of `state` that the events leading to it made or changed, in playing order."""
    touched = {series_named_by(event) for event in events}
    for event in events:
        if isinstance(event, e.TournamentStarted):
            touched.update(state.series)
        elif isinstance(event, e.StageStarted):
            touched.update(each.id for each in state.contests_from(state.stages[event.stage - 1]))
        elif isinstance(event, e.WindowsOpened):
            touched.update(event.contests)
        elif isinstance(event, e.RoundPaired):
            touched.update(*state.stage.rounds[-1:])
    present = (contest for id in touched if id is not None and (contest := state.get_contest(id)))
    return [contest.id for contest in sorted(present, key=lambda contest: contest.number)]
