import pytest

from domain.link import Directions, Slot, Verdict
from domain.match.commands import Berth, CheckClock, Direct, Ready, Reseed
from domain.match.results import report
from domain.refusal import Refusal
from domain.stream import SYSTEM
from tests.support.matches import ORGANIZER, OTHER_REFEREE, REFEREE, Bench, player


def advance(bench, moves=10_000):
    while moves and (legal := bench.view(official=True)["legal_moves"]):
        bench.move(legal[0]["seat"], legal[0])
        moves -= 1
    return bench


def refused(code, cause, act, *arguments, **fields):
    with pytest.raises(Refusal, match=cause) as caught:
        act(*arguments, **fields)
    assert caught.value.code == code


def test_an_open_dispute_pauses_play_until_a_ruling_names_it():
    bench = advance(Bench(), 1)
    dispute = bench.dispute(1, 3)
    assert (bench.match.status, bench.view(1)["legal_moves"]) == ("paused", [])
    refused("wrong_state", "open dispute", bench.move, 1, "roll")
    refused("wrong_state", "Name it", bench.rule, "resume")
    bench.rule("foul", seat=0, offence="stalling", penalty="warning")
    assert bench.match.status == "paused"
    bench.rule("dismiss", dispute=dispute)
    assert bench.match.status == "playing"
    refused("wrong_state", "was closed", bench.rule, "dismiss", dispute=dispute)


def test_disputes_and_rulings_do_not_move_the_dice_on():
    plain, disturbed = advance(Bench(), 3), advance(Bench(), 3)
    disturbed.rule("dismiss", dispute=disturbed.dispute(0, 3))
    assert advance(plain).state == advance(disturbed).state


def test_all6_one_at_a_time_and_three_in_all_but_appeals_and_officials_are_free():
    bench = Bench()
    for _ in range(3):
        dispute = bench.dispute(0, 2)
        refused("against_rules", "open already", bench.dispute, 0, 1)
        bench.rule("dismiss", REFEREE, dispute=dispute)
    dismissal = bench.version
    refused("against_rules", "all 3 disputes", bench.dispute, 0, 2)
    bench.dispute(0, dismissal)
    bench.dispute(0, 2, by=REFEREE)
    bench.dispute(1, 2)
    assert [one["appeal"] for one in bench.view()["open_disputes"]] == [True, False, False]


def test_all6_a_referee_never_decides_an_appeal_against_their_own_ruling():
    bench = Bench()
    bench.rule("forfeit", REFEREE, seats=[0])
    appeal = bench.dispute(0, 3)
    refused("forbidden", "is yours", bench.rule, "dismiss", REFEREE, dispute=appeal)
    refused("forbidden", "is yours", bench.rule, "overturn", REFEREE, version=3)
    refused("forbidden", "is yours", bench.rule, "rewind", REFEREE, to_version=2)
    bench.rule("overturn", OTHER_REFEREE, version=3, dispute=appeal)
    assert not bench.match.is_self_judged(bench.match.decisions[-1])


def test_all6_the_organizers_word_is_final():
    bench = Bench()
    bench.rule("forfeit", seats=[0])
    for type, fields in [
        ("overturn", {"version": 3}),
        ("rewind", {"to_version": 2}),
        ("set_result", {"winners": [0]}),
        ("void", {}),
    ]:
        refused("forbidden", "organizer's ruling", bench.rule, type, REFEREE, **fields)
    appeal = bench.dispute(0, 3)
    refused("forbidden", "organizer's ruling", bench.rule, "dismiss", REFEREE, dispute=appeal)
    bench.rule("dismiss", dispute=appeal)
    assert bench.match.is_self_judged(bench.match.decisions[-1])
    for version in (3, 5):
        refused("against_rules", "final", bench.dispute, 0, version)


def test_all6_no_referee_undoes_a_ruling_that_the_organizer_upheld():
    bench = Bench()
    bench.rule("forfeit", REFEREE, seats=[0])
    bench.rule("dismiss", dispute=bench.dispute(0, 3))
    for referee in (REFEREE, OTHER_REFEREE):
        refused("forbidden", "it is final", bench.rule, "overturn", referee, version=3)
        refused("forbidden", "it is final", bench.rule, "rewind", referee, to_version=2)
        refused("forbidden", "it is final", bench.rule, "set_result", referee, winners=[0])
    bench.rule("overturn", version=5)
    bench.rule("overturn", OTHER_REFEREE, version=3)
    assert bench.match.status == "waiting"


def test_all6_a_referee_cannot_take_back_the_appeal_that_they_lost():
    bench = Bench()
    bench.rule("forfeit", REFEREE, seats=[0])
    bench.rule("overturn", OTHER_REFEREE, version=3, dispute=bench.dispute(0, 3))
    refused("forbidden", "against your ruling", bench.rule, "overturn", REFEREE, version=5)
    appeal = bench.dispute(1, 5)
    refused("forbidden", "against your ruling", bench.rule, "dismiss", REFEREE, dispute=appeal)
    bench.rule("overturn", version=5, dispute=appeal)
    assert bench.match.play.result.winners == (1,)


@pytest.mark.parametrize(("offence", "rule"), [("Magic", "PP-5"), ("slow play", None), ("Würfel-2", None)])
def test_an_offence_is_taken_as_an_official_would_type_it(offence, rule):
    (made,) = Bench().rule("foul", seat=0, offence=offence, penalty="warning", cascade=None)
    assert (made.ruling.offence, made.ruling.rule) == (offence, rule)


def test_all8_a_rewind_strikes_play_and_takes_a_new_secret_and_a_new_ready():
    bench = advance(Bench(), 3)
    kept, commitment = bench.state, bench.view()["commitment"]
    advance(bench, 4).rule("rewind", to_version=5)
    view = bench.view()
    assert (view["status"], view["waiting_on"], bench.state) == ("waiting", [0, 1], kept)
    assert view["commitment"] != commitment
    assert bench.match.struck() == {6, 7, 8, 9}
    bench.ready()
    assert advance(bench).match.status == "finished"


def test_overturning_a_rewind_brings_the_struck_play_back():
    bench = advance(Bench())
    ended, last = bench.view()["result"], bench.version
    bench.rule("rewind", to_version=4)
    bench.ready()
    advance(bench, 2).rule("overturn", version=last + 1)
    assert bench.view()["result"] == ended
    assert bench.match.struck() == {last + 1, last + 2, last + 3, last + 4}


def test_overturning_a_point_takes_back_the_play_since_but_a_warning_does_not():
    bench = advance(Bench(), 2)
    before = bench.state
    bench.rule("foul", seat=0, offence="magic", penalty="point")
    bench.rule("foul", seat=0, offence="magic", penalty="warning")
    since, commitment = advance(bench, 2).state, bench.view()["commitment"]
    bench.rule("overturn", version=6)
    assert (bench.state, bench.match.status, bench.view()["commitment"]) == (since, "playing", commitment)
    refused("wrong_state", "was overturned", bench.rule, "overturn", version=6)
    bench.rule("overturn", version=5)
    assert (bench.state, bench.match.status) == (before, "waiting")


def test_overturning_an_overturn_restores_the_first_ruling():
    bench = Bench()
    bench.rule("forfeit", seats=[1])
    bench.rule("overturn", version=3)
    bench.rule("overturn", version=4)
    assert bench.view()["result"]["winners"] == [0]
    assert [one.overturned_in for one in bench.match.decisions] == [None, 5, None]


def test_a_forfeit_after_the_end_changes_the_winner_and_keeps_the_scores():
    bench = advance(Bench())
    (winner,), scores = bench.view()["result"]["winners"], bench.view()["scores"]
    bench.rule("foul", seat=winner, offence="weapon", penalty="forfeit")
    assert (bench.view()["result"]["winners"], bench.view()["scores"]) == ([1 - winner], scores)


@pytest.mark.parametrize(
    ("type", "fields", "status", "result", "scores"),
    [
        ("forfeit", {"seats": [0, 1]}, "finished", ([], [1, 1], "forfeit"), [0, 0]),
        ("set_result", {"winners": [1], "scores": [2, 3]}, "finished", ([1], [2, 1], "ruling"), [2, 3]),
        ("set_result", {"winners": []}, "finished", ([], [1, 1], "ruling"), [0, 0]),
        ("void", {}, "void", ([], [1, 1], "void"), [0, 0]),
    ],
)
def test_rulings_that_end_a_match(type, fields, status, result, scores):
    bench = Bench()
    bench.rule(type, **fields)
    view = bench.view()
    assert (view["status"], tuple(view["result"].values()), view["scores"]) == (status, result, scores)


@pytest.mark.parametrize(
    ("type", "fields", "code", "cause"),
    [
        ("void", {"by": player(0)}, "forbidden", "official"),
        ("rewind", {"to_version": 3}, "invalid", "no version 3"),
        ("overturn", {"version": 2}, "wrong_state", "not a ruling"),
        ("dismiss", {}, "invalid", "which `dispute`"),
        ("dismiss", {"dispute": "d_x"}, "invalid", "no dispute"),
        ("void", {"rule": "UT-1"}, "invalid", "no rule"),
        ("forfeit", {"seats": [2]}, "invalid", "no seat 2"),
        ("forfeit", {"seats": [0, 0]}, "invalid", "twice"),
        ("set_result", {"winners": [0], "scores": [1, 3]}, "invalid", "contradict"),
        ("set_result", {"winners": [], "scores": [1, 3]}, "invalid", "contradict"),
        ("set_result", {"winners": [0], "scores": [1]}, "invalid", "2 scores"),
        ("set_result", {"winners": [0, 1]}, "invalid", "draw"),
        ("resume", {}, "wrong_state", "not paused"),
    ],
)
def test_a_ruling_that_cannot_be_is_refused(type, fields, code, cause):
    refused(code, cause, Bench().rule, type, **fields)


def test_all2_the_move_limit_ends_a_match():
    bench = advance(Bench(settings={"move_limit": 2}))
    assert (bench.version, bench.view()["result"]) == (
        4,
        {"winners": [], "ranks": [1, 1], "reason": "move_limit"},
    )


@pytest.mark.parametrize(("seats", "reason"), [(2, "resigned"), (3, "move_limit")])
def test_all2_a_resignation_can_be_the_move_that_reaches_the_limit(seats, reason):
    bench = Bench("yo_fish", seats, {"move_limit": 1})
    bench.move(0, "resign")
    result = bench.view()["result"]
    assert (result["reason"], result["ranks"][0]) == (reason, seats)


def test_all3_a_seat_may_resign_before_play_and_during_a_pause():
    waiting, paused = Bench(ready=False), Bench()
    paused.rule("pause")
    for bench in (waiting, paused):
        bench.move(0, "resign")
        assert bench.view()["result"] == {"winners": [1], "ranks": [2, 1], "reason": "resigned"}
        refused("wrong_state", "ended", bench.move, 1, "resign")


def check_clock(bench, up_since=None):
    return bench.send(SYSTEM, CheckClock(up_since or bench.match.created_at))


def test_all9_each_seat_has_its_own_time_to_the_millisecond():
    bench = Bench(turn_seconds=10)
    bench.wait(seconds=9)
    bench.move(0, "roll")
    bench.wait(milliseconds=999)
    assert check_clock(bench) == []
    bench.wait(milliseconds=1)
    check_clock(bench)
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 2], "reason": "timeout"}
    bench.rule("overturn", REFEREE, version=4)
    assert (bench.match.status, bench.match.deadline) == ("waiting", None)


def test_all9_whoever_is_not_ready_in_time_forfeits():
    for ready, winners in [([1], [1]), ([], [])]:
        bench = Bench(ready=False, ready_seconds=5)
        for seat in ready:
            bench.send(player(seat), Ready())
        bench.wait(seconds=5)
        check_clock(bench)
        assert bench.view()["result"]["winners"] == winners


def test_all9_a_dispute_stops_the_clock_and_an_outage_restarts_it():
    bench = Bench(turn_seconds=10)
    bench.wait(seconds=4)
    dispute = bench.dispute(0, 2)
    bench.wait(hours=1)
    assert (bench.match.deadline, check_clock(bench)) == (None, [])
    bench.rule("dismiss", dispute=dispute)
    assert (bench.match.deadline - bench.now).total_seconds() == 6
    bench.wait(hours=1)
    check_clock(bench, up_since=bench.now)
    assert (bench.match.status, (bench.match.deadline - bench.now).total_seconds()) == ("playing", 10)


def in_tournament(**setup):
    return Bench(ready=False, berth=Berth("t_test", Slot("s", 1, 1), ("seat_0", "seat_1")), **setup)


def test_the_ready_clock_runs_from_the_call_and_old_directions_are_ignored():
    bench = in_tournament(ready_seconds=60)
    bench.send(SYSTEM, Direct(Directions(1, called=False)))
    assert bench.match.deadline is None
    bench.wait(hours=1)
    bench.send(SYSTEM, Direct(Directions(3)))
    assert bench.send(SYSTEM, Direct(Directions(2, held=True))) == []
    assert (bench.match.deadline - bench.now).total_seconds() == 60


def test_a_match_that_its_tournament_voided_never_reopens():
    bench = in_tournament()
    bench.send(SYSTEM, Direct(Directions(1, void=True)))
    assert report(bench.match).verdict == Verdict("void", None, (0, 0))
    refused("wrong_state", "for good", bench.rule, "rewind", to_version=1)
    assert bench.send(SYSTEM, Direct(Directions(2))) == []


def test_a_restore_reseeds_only_a_match_that_has_not_ended():
    running, ended = advance(Bench(), 3), advance(Bench())
    state, commitment = running.state, running.view()["commitment"]
    running.send(SYSTEM, Reseed())
    assert (running.match.status, running.state) == ("waiting", state)
    assert running.view()["commitment"] != commitment
    assert ended.send(SYSTEM, Reseed()) == []
    refused("forbidden", "system", running.send, ORGANIZER, Reseed())
