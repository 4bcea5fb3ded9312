"""What a tournament can change in a match that is open, and what it hears of who is ready."""

from datetime import timedelta

from domain.match.commands import Berth, Direct, Ready
from domain.match.results import report
from domain.messages import Clocks, Directions, Readiness, Slot
from domain.stream import SYSTEM
from tests.support.matches import Bench, player

BERTH = Berth("t_test", Slot("s", 1, 1), ("e_a", "e_b"))


def test_other_clocks_start_afresh_until_the_first_move():
    bench = Bench(berth=BERTH, ready=False, ready_seconds=60)
    bench.wait(seconds=50)
    bench.send(SYSTEM, Direct(Directions(1, clocks=Clocks(None, 20))))
    assert bench.match.deadline == bench.now + timedelta(seconds=20)
    bench.send(SYSTEM, Direct(Directions(2, clocks=Clocks(None, None))))
    assert bench.match.deadline is None

    bench.ready()
    bench.send(SYSTEM, Direct(Directions(3, clocks=Clocks(30, None))))
    move = bench.view(official=True)["legal_moves"][0]
    bench.move(move["seat"], move)
    bench.send(SYSTEM, Direct(Directions(4, held=True, clocks=Clocks(5, None))))
    assert (bench.match.setup.turn_seconds, bench.match.status) == (30, "paused")


def test_only_a_match_with_a_window_reports_who_is_ready():
    bench = Bench(berth=BERTH, ready=False)
    bench.send(player(1), Ready())
    assert (report(bench.match).version, report(bench.match).readiness) == (0, Readiness())
    bench.send(SYSTEM, Direct(Directions(1, has_window=True)))
    assert (report(bench.match).version, report(bench.match).readiness) == (3, Readiness((1,)))
    bench.rule("pause")
    assert (report(bench.match).version, report(bench.match).readiness) == (4, Readiness((1,), paused=True))
