"""Checking a match's stream."""

from domain.match import events
from domain.match.aggregate import MATCH
from domain.match.commands import GiveLink, MakeMove, MakeRuling, RaiseDispute, Ready
from domain.match.results import report
from domain.match.state import Match
from domain.messages import Report
from domain.proof.stream_check import StreamCheck
from domain.stream import AnyEntry


class MatchCheck(StreamCheck[Match]):
    def __init__(self, stream: str) -> None:
        super().__init__(MATCH, stream)
        # All that the match has had to tell its tournament, by version.
        self.reports: dict[int, Report] = {}

    def check_entry(self, state: Match, entry: AnyEntry) -> None:
        if state.id != self.stream:
            raise self.wrong(f"it opens the match {state.id}")
        if not _could_act(state, entry):
            raise self.wrong(f"the {entry.actor.role} {entry.actor.id} has no such part in this match")
        for event in entry.events:
            if isinstance(event, events.DisputeRaised):
                self.note_seal(event.claim)
            elif isinstance(event, events.RulingMade):
                self.note_seal(event.ruling.reason)
            elif isinstance(event, events.TextAmended) and event.erased:
                self.note_erasure(event.key)
        # Under the first checks, a dispute or a ruling could change a report and leave it its version.
        is_news = state.reported_in == self.version or isinstance(entry.command, MakeRuling | RaiseDispute)
        if is_news and (told := report(state)) is not None:
            self.reports[told.version] = told


def _could_act(match: Match, entry: AnyEntry) -> bool:
    actor, seat = entry.actor, entry.actor.for_seat
    if seat is not None and not 0 <= seat < match.setup.seats:
        return False
    match actor.role:
        case "organizer":
            return actor.id == match.owner
        case "referee":
            return match.setup.berth is not None
        case "player":
            return seat is not None and actor.id == match.occupant(seat)
        case "system":
            return not isinstance(entry.command, MakeMove | Ready | GiveLink | RaiseDispute)
