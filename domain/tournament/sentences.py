"""A sentence for each event. The log holds ids, so the words come from the reader."""

from collections.abc import Callable, Sequence
from typing import assert_never

from msgspec.structs import astuple

from domain.messages import Report
from domain.tournament import events as e
from domain.tournament.calendar import in_words
from domain.tournament.contest import ByeKind
from domain.tournament.docket import Subject
from domain.tournament.heat import Heat, HeatResult
from domain.tournament.series import NOBODY, OwnReport, Scores, Seats, Series, SeriesResult
from domain.tournament.standings import champion
from domain.tournament.state import Tournament
from domain.tournament.titles import round_title
from domain.words import amendment

# The name of an entrant, a referee or a station.
Namer = Callable[[str], str]

MOST_SENTENCES = 40
MOST_NAMES = 12
_BYES = {"full": "full-point", "half": "half-point", "zero": "zero-point"}
_AS_TOLD = {"reports": ", as reported", "import": ", as imported"}
SEEDED_BY = {"hand": "by hand", "rating": "by rating", "draw": "by a draw", "season": "by a season's table"}


def tell(before: Tournament | None, after: Tournament, events: Sequence[e.Event], name: Namer) -> str:
    """One entry in words. The start of a large field is cut short."""
    teller = _Teller(before or after, after, name)
    sentences = [teller.sentence(event) for event in events[:MOST_SENTENCES]]
    if len(events) > MOST_SENTENCES:
        sentences.append(f"{len(events) - MOST_SENTENCES:,} more changes follow.")
    return " ".join(sentences)


def names_in_words(ids: Sequence[str], name: Namer) -> str:
    shown = ", ".join(map(name, ids[:MOST_NAMES]))
    return f"{shown} and {len(ids) - MOST_NAMES:,} more" if len(ids) > MOST_NAMES else shown


def subject_in_words(state: Tournament, subject: Subject, name: Namer) -> str:
    if subject.kind == "entrant":
        return f"the place of {name(subject.id)} in the tournament"
    if subject.kind == "qualifiers":
        return f"who goes on from stage {subject.id}"
    if state.get_contest(subject.id) is None:
        return f"a {subject.kind} that was taken back"
    return _Teller(state, state, name).label(subject.id)


def reported(entrants: Sequence[str], report: OwnReport, name: Namer) -> str:
    """Follows "Ada reports"."""
    scores = _scores(entrants, report.winner, report.scores)
    return f"a draw{scores}" if report.winner is None else f"that {name(report.winner)} won{scores}"


def ranking_in_words(entrants: Sequence[str], result: HeatResult, name: Namer) -> str:
    placed = sorted(zip(result.ranks, entrants, strict=True), key=lambda place: place[0])
    return ", ".join(
        f"{name(entrant)} absent" if entrant in result.absent else f"{rank}. {name(entrant)}"
        for rank, entrant in placed
    )


def outcome_in_words(
    entrants: Sequence[str], result: SeriesResult, name: Namer, booked: ByeKind | None = None
) -> str:
    scores = _scores(entrants, result.winner, result.scores) + _AS_TOLD.get(result.by, "")
    if result.winner is None:
        alone = ", ".join(map(name, entrants)) or "an entrant"
        return {
            "draw": f"a draw{scores}",
            "bye": f"{alone} has a {_BYES[booked or 'half']} bye",
            "forfeit": f"{alone} forfeits",
            "double_forfeit": "both sides forfeit",
        }.get(result.outcome, "not needed")
    winner = name(result.winner)
    if result.outcome == "bye":
        return f"{winner} has a bye"
    loser = next((id for id in entrants if id != result.winner), None)
    wins = f"{winner} beats {name(loser)}" if loser else f"{winner} wins"
    if result.by == "calendar":
        return f"{wins} by forfeit, as the only one who was ready when the window closed"
    return f"{wins} by forfeit" if result.outcome == "forfeit" else wins + scores


def _scores(entrants: Sequence[str], winner: str | None, scores: Scores | None) -> str:
    """The winner's comes first, and is the lower one if the other side resigned while ahead."""
    order = -1 if winner in entrants[1:] else 1
    return " {:.15g}–{:.15g}".format(*scores[::order]) if scores else ""


class _Teller:
    def __init__(self, before: Tournament, after: Tournament, name: Namer) -> None:
        self.before = before
        self.after = after
        self.name = name

    def sentence(self, event: e.Event) -> str:
        name, label = self.name, self.label
        match event:
            case e.TournamentCreated():
                source = event.setup.imported_from
                made = f"imported from {source.capitalize()}" if source else "created"
                return f"The tournament is {made} as {event.setup.format.replace('_', ' ')}."
            case e.TournamentConfigured():
                return f"The tournament is set up anew, as {event.setup.format.replace('_', ' ')}."
            case e.TournamentStarted(field, absent):
                dropped = f" Absent: {self.names(absent)}." if absent else ""
                return f"The tournament starts with {len(field):,} entrants.{dropped}"
            case e.TournamentPaused():
                return "The tournament is paused."
            case e.TournamentResumed():
                return "The tournament resumes."
            case e.TournamentFinished():
                winner = champion(self.after)
                return f"{name(winner)} wins the tournament." if winner else "The tournament is finished."
            case e.TournamentReopened():
                return "The tournament is open again."
            case e.TournamentCancelled():
                return "The tournament is cancelled."
            case e.EntrantsAdded(newcomers):
                return f"Entered: {self.names([new.id for new in newcomers])}."
            case e.EntrantRemoved(id):
                return f"{name(id)} is taken off the list."
            case e.EntrantsSeeded(by, order):
                return f"The field is seeded {SEEDED_BY[by]}: {self.names(order)}."
            case e.EntrantCheckedIn(id, present):
                return f"{name(id)} checks in." if present else f"{name(id)} is no longer checked in."
            case e.EntrantJoinedLate(id):
                return f"{name(id)} joins late."
            case e.EntrantLeft(id, status):
                return f"{name(id)} withdraws." if status == "withdrawn" else f"{name(id)} is disqualified."
            case e.EntrantReinstated(id):
                return f"{name(id)} is reinstated."
            case e.EntrantTokenReplaced(id) | e.RefereeTokenReplaced(id):
                return f"{name(id)} gets a new token."
            case e.PlacesSwapped((one, other)):
                return f"{name(one)} and {name(other)} swap places."
            case e.RefereeAdded(id):
                return f"{name(id)} becomes a referee."
            case e.RefereeRemoved(id):
                return f"{name(id)} is no longer a referee."
            case e.StationsAdded(stations):
                return f"Stations opened: {self.names(stations)}."
            case e.StationRemoved(id):
                return f"{name(id)} is closed."
            case e.TextAmended(key, erased):
                return amendment(key, erased)
            case e.GroupsClosed():
                return "The groups are complete."
            case e.StageDrawn(stage):
                return f"The places in stage {stage} are drawn."
            case e.StageStarted(stage, field):
                through = [id for id in field if id and id != NOBODY]
                return f"Stage {stage} starts with {self.names(through) or 'nobody'}."
            case e.StageReseeded(stage):
                return f"The field of stage {stage} changes."
            case e.StageUndone(stage):
                return f"Stage {stage} is taken back."
            case e.RoundPaired(round):
                return f"Round {round} is {'seated' if event.tables else 'paired'}."
            case e.RoundUnpaired(round):
                return f"Round {round} is unpaired."
            case e.PairingLeftToOrganizer("made_by_hand"):
                return "It was made by hand, so it waits for the organizer."
            case e.PairingLeftToOrganizer("imported"):
                return "The next round waits for the organizer."
            case e.PairingLeftToOrganizer():
                return "The booked byes leave no legal round, so it waits for the organizer."
            case e.RoundsPlanned(rounds):
                return f"Round {rounds} is to be the last."
            case e.ClocksChanged(clocks):
                turn, ready = (f"{n:,} seconds" if n else "no limit" for n in astuple(clocks))
                return f"Matches that have not started get {turn} for a turn and {ready} to say ready."
            case e.DateChanged(at):
                return f"The date is set to {in_words(at)}." if at else "The date is removed."
            case e.ByeBooked(id, bye):
                return f"{name(id)} will have a {_BYES[bye.kind]} bye in round {bye.round}."
            case e.ByeCancelled(id, _, round):
                return f"The bye of {name(id)} in round {round} is cancelled."
            case e.QualifiersNamed(stage, field):
                named = self.names([id for id in field if id and id != NOBODY])
                return f"An official names who goes on from stage {stage}: {named or 'nobody'}."
            case e.WindowsOpened(ids):
                return f"The window opens for {self.labels(ids)}."
            case e.WindowsClosed(ids):
                return f"The window closes without a result for {self.labels(ids)}."
            case e.WindowMoved(id, window):
                return f"{label(id)} is to be played from {in_words(window.opens_at)} to {in_words(window.closes_at)}."
            case e.RoundsExhausted():
                if self.after.heats:
                    return "No further round can be made from those who are left."
                return "No further round can be paired without a rematch or a second bye."
            case e.HeatSeated(id, entrants):
                return f"{label(id)}: {self.names(entrants)} are seated."
            case e.HeatAbsencesChanged(id, absent):
                return (
                    f"{label(id)} goes on without {self.names(absent)}."
                    if absent
                    else f"{label(id)} is whole again."
                )
            case e.HeatDecided(id, ranking):
                return f"{label(id)}: {self.ranking(id, ranking)}."
            case e.SeriesSeated(id, seats):
                return f"{label(id)}: {self.seating(seats)}."
            case e.SeriesDecided(id, result):
                return f"{label(id)}: {self.outcome(self.series(id), result)}."
            case e.SeriesReopened(id) | e.HeatReopened(id):
                return f"{label(id)} is open again."
            case e.SeriesVoided(id):
                return f"{label(id)} had started, and that play is void."
            case e.SeriesHeld(id):
                return f"{label(id)} waits for a dispute."
            case e.SeriesReleased(id):
                return f"{label(id)} no longer waits for a dispute."
            case e.SeriesCalled(id, station):
                return f"{label(id)} is called to {name(station)}."
            case e.MatchOpened(slot):
                return f"{label(slot.series)}: match {slot.number} opens."
            case e.MatchReported(report):
                return f"{label(report.slot.series)}: match {report.slot.number} {self.news(report)}."
            case e.MatchVoided(slot):
                return f"{label(slot.series)}: match {slot.number} is void."
            case e.VoidedMatchHadStarted(slot):
                return f"{label(slot.series)}: match {slot.number} started as it was being voided."
            case _ if isinstance(event, e.DisputeEvent):
                return self.of_disputes(event)
            case _:
                return self.of_people(event)

    def of_disputes(self, event: e.DisputeEvent) -> str:
        name, label = self.name, self.label
        match event:
            case e.ResultReported(id, report):
                said = reported(self.before.series[id].entrants, report, name)
                return f"{label(id)}: {name(report.entrant)} reports {said}."
            case e.ReportTimed(id, at):
                if at is None:
                    return f"{label(id)}: the time to answer the report stops."
                return f"{label(id)}: the report stands at {in_words(at)} unless it is answered."
            case e.TournamentDisputeRaised(dispute) if dispute.reports:
                return "The two reports differ, so a dispute opens."
            case e.TournamentDisputeRaised(dispute):
                what = "appeals against" if dispute.appeal else "disputes"
                about = subject_in_words(self.after, dispute.subject, name)
                return f"{name(dispute.entrant)} {what} entry {dispute.version}, about {about}."
            case e.TournamentDisputeClosed(id, upheld):
                dispute = self.after.dockets[self.after.disputes[id]].dispute(id)
                how = "dismissed" if not upheld else "decided" if dispute.reports else "upheld"
                return f"The dispute in entry {dispute.raised_in} is {how}."
            case e.HoldChanged(_, entrant, holds):
                if holds:
                    return f"What rests on the dispute of {name(entrant)} is to wait for it."
                return f"{name(entrant)} is disqualified, so nothing waits for their dispute."
            case e.VoidedMatchDisputed(slot, _, disputed):
                how = "disputed" if disputed else "no longer disputed"
                return f"{label(slot.series)}: the voided match {slot.number} is {how}."
            case e.ResultKept(slot):
                return f"{label(slot.series)} keeps its result, since following the match would undo what is final."
            case _:
                assert_never(event)

    def of_people(self, event: e.PeopleEvent) -> str:
        """One who has no place goes unnamed, so that junk is shown to nobody but the officials."""
        match event:
            case e.PlayerLinked(id, player):
                return f"{self.known_as(id)} is linked to {'a player' if player else 'no player'}."
            case e.PlayerMerged(id):
                return f"The player of {self.known_as(id)} is merged into another."
            case e.PlayerFollowed(id):
                return f"{self.known_as(id)} is brought up to date with their player."
            case e.SignedUp():
                return "Someone signs up."
            case e.SignUpQueued():
                return "A sign-up joins the waiting list."
            case e.SignUpEnded():
                return "A sign-up ends without a place."
            case e.SignUpsCleared(ids):
                return f"Sign-ups cleared as junk: {len(ids):,}."
            case _:
                assert_never(event)

    def known_as(self, id: str) -> str:
        return self.name(id) if id in self.after.entrants or id in self.after.referees else "Someone"

    def series(self, id: str) -> Series | None:
        return self.after.series.get(id) or self.before.series.get(id)

    def label(self, id: str) -> str:
        state = self.after if self.after.get_contest(id) else self.before
        if (contest := state.get_contest(id)) is None:
            return "An unpaired series"
        stage = f"stage {contest.stage}: " if len(state.setup.stages) > 1 else ""
        noun = "Heat" if isinstance(contest, Heat) else "Series"
        return f"{noun} {contest.number} ({stage}{round_title(state, contest)})"

    def labels(self, ids: Sequence[str]) -> str:
        return names_in_words(ids, self.label)

    def ranking(self, id: str, result: HeatResult) -> str:
        heat = self.after.heats.get(id) or self.before.heats[id]
        return ranking_in_words(heat.entrants, result, self.name)

    def seating(self, seats: Seats) -> str:
        known = [self.name(seat) for seat in seats if seat is not None and seat != NOBODY]
        if len(known) == 2:
            return " against ".join(known)
        if known:
            return f"{known[0]} {'waits for an' if None in seats else 'has no'} opponent"
        if NOBODY not in seats:
            return "both seats are open"
        return "one seat stays empty" if None in seats else "both seats stay empty"

    def names(self, ids: Sequence[str]) -> str:
        return names_in_words(ids, self.name)

    def outcome(self, series: Series | None, result: SeriesResult) -> str:
        if series is None:
            return outcome_in_words((), result, self.name)
        return outcome_in_words(series.entrants, result, self.name, series.booked)

    def news(self, report: Report) -> str:
        if report.disputed:
            return "is disputed"
        if report.verdict is None and (ready := len(report.readiness.seats)):
            return f"has {ready} {'seat' if ready == 1 else 'seats'} ready"
        if report.verdict is None:
            return "is under way" if report.started else "has not started"
        return "was voided by a ruling" if report.verdict.outcome == "void" else "has ended"
