"""An overturn undoes what its ruling did and no more, and play that is put back takes a new secret (ALL-8)."""

import pytest

from tests.support.exports import export_of, verified
from tests.support.matches import Bench


def play_a_point(bench):
    before = sum(bench.state.points)
    while sum(bench.state.points) == before:
        move = bench.view(official=True)["legal_moves"][0]
        bench.move(move["seat"], move)


def types(events):
    return [event.__struct_config__.tag for event in events]


def idle_resume(bench):
    bench.rule("resume", dispute=bench.dispute(0, 2))
    return bench.version


def pause_that_is_over(bench):
    bench.rule("pause")
    bench.rule("resume")
    return bench.version - 1


def idle_overturn(bench):
    bench.rule("overturn", version=idle_resume(bench))
    return bench.version


def struck_point(bench):
    bench.rule("foul", seat=0, offence="magic", penalty="point")
    bench.rule("rewind", to_version=2)
    bench.ready()
    return 3


WITHOUT_EFFECT = [idle_resume, pause_that_is_over, idle_overturn, struck_point]


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("ruling", WITHOUT_EFFECT)
def test_overturning_a_ruling_on_which_nothing_rests_keeps_the_poke_and_a_later_pause(ruling, paused):
    bench = Bench()
    version = ruling(bench)
    play_a_point(bench)
    if paused:
        bench.rule("pause")
    before = bench.match
    assert types(bench.rule("overturn", version=version)) == ["ruling_made"]
    assert (bench.state, bench.match.status) == (before.play.state, before.status)
    assert bench.match.decision_at(version).overturned_in == bench.version


@pytest.mark.parametrize("ruling", WITHOUT_EFFECT)
def test_an_overturn_stored_under_the_first_checks_verifies_and_can_be_overturned(ruling):
    bench = Bench(checks=1)
    version = ruling(bench)
    play_a_point(bench)
    poked = bench.state
    assert types(bench.rule("overturn", version=version))[1:] == ["play_restored", "secret_committed"]
    bench.checks = 2
    bench.rule("overturn", version=bench.version)
    assert bench.state == poked
    bench.move(0, "resign")
    assert verified(export_of(bench)).heads[0].version == bench.version


def test_overturning_a_pause_ends_it_and_keeps_what_was_ruled_meanwhile():
    bench = Bench()
    bench.rule("pause")
    bench.rule("foul", seat=0, offence="magic", penalty="point")
    bench.rule("overturn", version=3)
    assert (bench.match.status, bench.state.points) == ("playing", (0, 1))


def test_overturning_the_end_of_a_pause_takes_back_the_play_that_it_allowed():
    bench = Bench()
    bench.rule("pause")
    bench.rule("resume")
    play_a_point(bench)
    bench.rule("overturn", version=4)
    assert (bench.match.status, bench.state.points) == ("paused", (0, 0))
    bench.rule("overturn", version=bench.version)
    assert (bench.match.status, sum(bench.state.points)) == ("waiting", 1)


@pytest.mark.parametrize(("checks", "secret"), [(1, []), (2, ["secret_committed"])])
@pytest.mark.parametrize(("type", "fields"), [("rewind", {"to_version": 3}), ("overturn", {"version": 4})])
def test_all8_putting_back_an_ended_position_takes_a_new_secret(type, fields, checks, secret):
    bench = Bench(checks=checks)
    bench.move(0, "resign")
    bench.rule("rewind", to_version=2)
    assert types(bench.rule(type, **fields)) == ["ruling_made", "play_restored", *secret, "match_ended"]
    assert bench.view()["result"]["winners"] == [1]
    assert verified(export_of(bench)).heads[0].version == 5
