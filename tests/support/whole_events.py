"""A tournament with its real matches and no server. A match's report travels only when a test sends it."""

from msgspec.structs import replace

from domain.match.aggregate import MATCH
from domain.match.commands import Berth, Direct, MakeRuling
from domain.match.results import report
from domain.stream import CHECKS, SYSTEM, Actor, Context, Entry
from domain.tournament import commands as c
from domain.tournament.directions import directions_for, match_in, redirected
from domain.tournament.match_reports import check_referee_may_cause
from tests.support.brackets import ORGANIZER, REASON, Event
from tests.support.matches import Bench

REFEREES = (Actor("referee", "r_one"), Actor("referee", "r_two"))


def entrant(id):
    return Actor("player", str(id))


class WholeEvent(Event):
    def __init__(self, *args, **options):
        self.benches = {}
        super().__init__(*args, **options)
        for referee in REFEREES:
            self.do(c.AddReferee(referee.id))

    def do(self, command, actor=ORGANIZER, **options):
        before = self.state
        events = super().do(command, actor, **options)
        for slot in redirected(before, self.state) if events else ():
            if slot not in self.benches:
                berth = Berth(self.state.id, slot, match_in(self.state, slot).entrants)
                self.benches[slot] = Bench(
                    self.state.setup.game, seats=len(berth.entrants), ready=False, berth=berth
                )
            self.benches[slot].send(SYSTEM, Direct(directions_for(self.state, slot)))
        return events

    def deliver(self, slot):
        return self.do(c.TakeReport(report(self.benches[slot].match)), SYSTEM)

    def deliver_all(self):
        while sum(len(self.deliver(slot)) for slot in list(self.benches)):
            pass

    def rule_in_match(self, slot, ruling, by):
        """With the look at the bracket that the service takes first."""
        bench, context = self.benches[slot], Context(by, self.now, "00" * 32, CHECKS)
        self.deliver_all()
        if by.role == "referee":
            events = tuple(MATCH.decide(bench.match, MakeRuling(ruling), context))
            after = MATCH.apply(bench.match, Entry(self.now, by, MakeRuling(ruling), events, "", CHECKS))
            changes_play = after.play is not bench.match.play
            check_referee_may_cause(self.state, report(after), context, changes_play=changes_play)
        bench.send(by, MakeRuling(ruling))

    def say(self, by, winner, loser, scores=None):
        """An entrant's own report."""
        series = self.between(winner, loser)
        command = c.ReportResult(
            series=series.id, entrant=str(by), winner=str(winner), scores=scores, dispute=self._new_id()
        )
        return self.do(command, entrant(by))

    def dispute(self, by, actor=None, **about):
        """Of the newest entry, unless `about` says otherwise. Gives the dispute's id."""
        command = c.RaiseDispute(id=self._new_id(), entrant=str(by), claim=REASON, **about)
        self.do(command if about else replace(command, version=self.state.version), actor or entrant(by))
        return command.id

    def dismiss(self, dispute, by=ORGANIZER):
        return self.do(c.RuleOnDispute("dismiss", dispute, REASON), by)

    def _new_id(self):
        return f"d_t{self.state.version + 1}"
