"""Moves, disputes, rulings and clocks in any order, in every game."""

import json
from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from domain.games.registry import GAMES
from domain.match.aggregate import MATCH
from domain.match.commands import CheckClock, Reseed
from domain.refusal import Refusal
from domain.stream import SYSTEM
from tests.support.exports import export_of, receipt_of, verified
from tests.support.matches import ORGANIZER, Bench

PICK = st.integers(0, 10_000)
TYPES = [
    "dismiss",
    "foul",
    "forfeit",
    "rewind",
    "rewind",
    "pause",
    "resume",
    "set_result",
    "void",
    "overturn",
]


class AnyHistory(RuleBasedStateMachine):
    bench = None

    @initialize(game=st.sampled_from(sorted(GAMES)), more_seats=st.integers(0, 2), seed=PICK)
    def create(self, game, more_seats, seed):
        self.seats = min(GAMES[game].min_seats + more_seats, GAMES[game].max_seats)
        needed = {"rosters": [2] * self.seats} if game == "jailers" else {}
        self.bench = Bench(game, self.seats, needed, seed=seed, turn_seconds=30, ready_seconds=30)
        self.shown_secrets = set()

    @rule(picks=st.lists(PICK, min_size=1, max_size=12))
    def play(self, picks):
        bench = self.bench
        if bench.match.status == "waiting":
            bench.ready()
        for pick in picks:
            seats = [None] if bench.game.has_scorekeeper else range(self.seats)
            moves = [(seat, move) for seat in seats for move in bench.view(seat, seat is None)["legal_moves"]]
            assert bool(moves) == (bench.match.status == "playing")
            if moves:
                bench.move(*moves[pick % len(moves)])

    @rule(seat=PICK)
    def resign(self, seat):
        with suppress(Refusal):
            self.bench.move(seat % self.seats, "resign")

    @rule(seat=PICK, version=PICK)
    def dispute(self, seat, version):
        with suppress(Refusal):
            self.bench.dispute(seat % self.seats, version % self.bench.version + 1)

    @rule(type=st.sampled_from(TYPES), pick=PICK)
    def judge(self, type, pick):
        bench, seat = self.bench, pick % self.seats
        rulings = [decision.version for decision in bench.match.decisions] or [1]
        fields = {
            "foul": {"seat": seat, "offence": "magic", "penalty": ["warning", "point", "forfeit"][pick % 3]},
            "forfeit": {"seats": [seat]},
            "rewind": {"to_version": pick % bench.version + 1},
            "set_result": {"winners": [seat]},
            "overturn": {"version": rulings[pick % len(rulings)]},
        }.get(type, {})
        dispute = next((one["id"] for one in bench.view()["open_disputes"]), None)
        with suppress(Refusal):
            bench.rule(type, ORGANIZER, dispute=dispute, **fields)

    @rule(seconds=st.sampled_from([1, 31]), restore=st.booleans())
    def time_passes(self, seconds, restore):
        self.bench.wait(seconds=seconds)
        self.bench.send(SYSTEM, Reseed() if restore else CheckClock(self.bench.match.created_at))

    @invariant()
    def the_state_is_the_fold_of_the_log(self):
        assert MATCH.fold(self.bench.bodies) == self.bench.match

    @invariant()
    def no_known_dice_are_played(self):
        match = self.bench.match
        if match.ended:
            self.shown_secrets.add(match.seeding.secret)
        else:
            assert match.seeding.secret not in self.shown_secrets
            assert match.seeding.secret not in json.dumps([self.bench.view(0), self.bench.log(0)])

    @invariant()
    def an_ended_match_verifies(self):
        bench = self.bench
        if bench.match.ended:
            assert verified(export_of(bench), [receipt_of(bench, bench.version)]).receipts_matched == 1


TestAnyHistory = AnyHistory.TestCase
TestAnyHistory.settings = settings(
    max_examples=80,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
