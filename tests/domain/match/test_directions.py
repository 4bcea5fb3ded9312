"""What a tournament can change in a match that is open, and what it hears of who is ready."""

from datetime import timedelta

from domain.match.commands import Berth, CheckClock, Direct, Ready
from domain.match.results import report
from domain.messages import Clocks, Directions, Readiness, Slot
from domain.stream import SYSTEM
from tests.support.matches import Bench, player

BERTH = Berth("t_test", Slot("s", 1, 1), ("e_a", "e_b"))


def test_other_clocks_start_afresh_until_play_starts():
    bench = Bench(berth=BERTH, ready=False, ready_seconds=60)
    bench.wait(seconds=50)
    bench.send(SYSTEM, Direct(Directions(1, clocks=Clocks(None, 20))))
    assert bench.match.deadline == bench.now + timedelta(seconds=20)
    bench.send(SYSTEM, Direct(Directions(2, clocks=Clocks(None, None))))
    assert bench.match.deadline is None

    bench.send(SYSTEM, Direct(Directions(3, clocks=Clocks(30, None))))
    bench.ready()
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


def ready_apart(seconds, has_window=True):
    bench = Bench(berth=BERTH, ready=False, turn_seconds=60)
    bench.send(SYSTEM, Direct(Directions(1, has_window=has_window)))
    bench.send(player(0), Ready())
    bench.wait(seconds=seconds)
    bench.send(player(1), Ready())
    return bench


def test_in_a_window_no_turn_clock_runs_until_both_are_there_together():
    def is_timed_after_move(seat, waited):
        bench.wait(seconds=waited)
        bench.move(seat, bench.view(seat)["legal_moves"][0])
        return bench.match.deadline is not None

    assert ready_apart(60).match.deadline and ready_apart(61, has_window=False).match.deadline
    bench = ready_apart(61)
    assert bench.match.deadline is None
    assert not is_timed_after_move(1, waited=5)
    assert not is_timed_after_move(0, waited=3600)
    while 1 not in bench.match.awaited:
        assert not is_timed_after_move(0, waited=0)
    assert is_timed_after_move(1, waited=5)
    assert is_timed_after_move(bench.match.awaited[0], waited=59)


def test_a_table_reports_who_never_came_but_not_who_ran_out_of_time_in_play():
    berth = Berth("t_test", Slot("h", 1, 1), ("e_a", "e_b", "e_c"))
    bench = Bench("yazy_yeights", 3, berth=berth, ready=False, ready_seconds=60, turn_seconds=60)
    since = bench.now
    for seat in (0, 2):
        bench.send(player(seat), Ready())
    for _ in range(2):
        bench.wait(seconds=60)
        bench.send(SYSTEM, CheckClock(since))
    verdict = report(bench.match).verdict
    assert (verdict.ranks[1], verdict.no_shows) == (3, (1,))
