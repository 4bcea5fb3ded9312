"""A tournament without a server. Entrants are named by seed: "1", "2" and so on."""

from datetime import UTC, datetime

from msgspec import json
from msgspec.structs import replace

from domain.link import Report, Verdict
from domain.proof.tournament_check import TournamentCheck
from domain.stream import CHECKS, SYSTEM, Actor, Context, Entry, chain
from domain.tournament import commands as c
from domain.tournament.aggregate import TOURNAMENT
from domain.tournament.options import Options, StageSetup, TournamentSetup
from domain.tournament.rounds import check_ready_to_pair, pairs_itself_now
from domain.tournament.standings import standings
from domain.tournament.state import RULES_VERSION

ORGANIZER = Actor("organizer", "org")
NOW = datetime(2030, 1, 1, tzinfo=UTC)
REASON = "ab" * 32


def stage(format, advance=None, **options):
    return StageSetup(format, Options(**options), advance)


class Event:
    def __init__(
        self, format, size, game="reported", stations=0, start=True, edition=RULES_VERSION, id="t", **options
    ):
        """`format` is a name, or a list of stages."""
        self.state = None
        self.now = NOW
        self.bodies = []
        format, stages = (format, ()) if isinstance(format, str) else ("stages", tuple(format))
        setup = TournamentSetup(game, format, {}, Options(**options), "unlisted", stages=stages)
        self.do(c.Create(id, setup, "00", edition))
        self.do(c.AddEntrants(tuple(c.Newcomer(str(seed)) for seed in range(1, size + 1))))
        if stations:
            self.do(c.AddStations(tuple(f"table{n}" for n in range(1, stations + 1))))
        if start:
            self.do(c.Start())

    def do(self, command, actor=ORGANIZER, secret="00" * 32):
        events = tuple(TOURNAMENT.decide(self.state, command, Context(actor, self.now, secret, CHECKS)))
        if events:
            entry = Entry(self.now, actor, command, events, "", CHECKS)
            self.bodies.append(json.encode(entry))
            self.state = TOURNAMENT.apply(self.state, entry)
        return events

    def pair_if_due(self):
        while pairs_itself_now(self.state):
            self.pair(SYSTEM)

    def pair(self, actor=ORGANIZER):
        state = self.state
        return self.do(c.PairRound(check_ready_to_pair(state).problem(state, state.stage).solve()), actor)

    def best_round(self, half_point_byes=(), sitting_out=()):
        state, away = self.state, {*half_point_byes, *sitting_out}
        round = check_ready_to_pair(state).problem(state, state.stage, away).solve()
        return replace(round, half_point_byes=half_point_byes, sitting_out=sitting_out)

    def where(self, **fields):
        every = self.state.all_series()
        return [s for s in every if all(getattr(s, name) == value for name, value in fields.items())]

    def live(self):
        self.pair_if_due()
        return self.where(is_live=True)

    def between(self, one, other):
        """The newest series of these two."""
        return [s for s in self.state.series_of(str(one)) if str(other) in s.seats][-1]

    def beat(self, winner, loser, scores=None, **fields):
        series = self.between(winner, loser)
        if scores and series.seats[0] != str(winner):
            scores = scores[::-1]
        return self.do(c.EnterResult(series.id, str(winner), scores, **fields))

    def correct(self, winner, loser, scores=None, **fields):
        return self.beat(winner, loser, scores, reason=REASON, **fields)

    def play_round(self, pick=min):
        for series in self.live():
            self.do(c.EnterResult(series.id, pick(series.entrants, key=int)))

    def play_out(self, pick=min):
        while self.live():
            self.play_round(pick)
        return self

    def report(self, match, winner=None, outcome="played", started=True, disputed=False, scores=(3, 1)):
        """Tells of a match that `winner` won, or that is under way when there is no winner."""
        verdict = None
        if winner is not None:
            seat = match.entrants.index(str(winner))
            verdict = Verdict(outcome, seat, scores[::-1] if seat else scores)
        elif outcome != "played":
            verdict = Verdict(outcome, None, (1, 1))
        return self.report_verdict(match, verdict, started, disputed)

    def report_ranks(self, match, ranks, outcome="played", disputed=False):
        """Tells of a heat's match, which is under way when there are no ranks."""
        verdict = None
        if ranks is not None:
            winner = ranks.index(1) if ranks.count(1) == 1 and outcome == "played" else None
            verdict = Verdict(
                outcome, winner, tuple(10 - rank for rank in ranks), ranks if len(ranks) > 2 else ()
            )
        return self.report_verdict(match, verdict, disputed=disputed)

    def report_verdict(self, match, verdict, started=True, disputed=False):
        report = Report("m", match.slot, self.state.version + 1, started, disputed, verdict)
        return self.do(c.TakeReport(report), SYSTEM)

    def win_match(self, winner, loser):
        return self.report(self.between(winner, loser).open_matches[0], winner)

    def verify(self, bodies=None):
        """As `cairn verify` does."""
        check = TournamentCheck(self.state.id)
        for version, body in enumerate(bodies or self.bodies, start=1):
            check.take(version, body, chain(check.hash, body).hex())
        return check.state

    def ranks(self):
        return {int(row.entrant): row.rank for row in standings(self.state)}

    def points(self):
        return {int(row.entrant): row.points for row in standings(self.state)}


def pairs(series):
    return [tuple(sorted(map(int, each.entrants))) for each in series]


def played(event):
    return [series for series in event.state.all_series() if series.result and len(series.entrants) == 2]
