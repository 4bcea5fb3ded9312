"""What a match can pile up is limited, and folding what older matches piled up is linear."""

import random
from itertools import accumulate

import pytest

from domain.match.aggregate import MATCH
from domain.match.commands import AmendText, ReplaceToken
from domain.proof.match_check import MatchCheck
from domain.refusal import Code, Refusal
from domain.vector import Vector
from tests.support.long_matches import PILES, long_match
from tests.support.matches import ORGANIZER, REFEREE, Bench
from tests.support.work import bytes_held, lines_run


@pytest.mark.parametrize("pile", PILES)
def test_ten_times_the_entries_take_ten_times_the_work_to_fold(pile):
    bench = long_match(pile, 2000)

    def lines(count):
        return lines_run(lambda: MATCH.fold(bench.bodies[:count]))

    def copied(count):
        # While every state is kept, whatever an entry copies stays in memory.
        first = MATCH.fold(bench.bodies[:1])
        return bytes_held(lambda: list(accumulate(bench.entries[1:count], MATCH.apply, initial=first)))

    assert lines(2000) < 12 * lines(200)
    assert copied(2000) < 12 * copied(200)


def test_finding_the_self_judged_rulings_is_linear():
    def lines(entries):
        match = long_match("disputes", entries).match
        return lines_run(lambda: list(map(match.is_self_judged, match.decisions)))

    assert lines(1000) < 12 * lines(100)


def test_a_vector_reads_like_a_tuple_and_never_changes():
    dice, versions = random.Random(1), [(Vector(), ())]
    for item in range(600):
        vector, model = versions[-1]
        if model and dice.random() < 0.4:
            place = dice.randrange(len(model))
            versions.append((vector.replaced(place, item), (*model[:place], item, *model[place + 1 :])))
        else:
            versions.append((vector.appended(item), (*model, item)))
    for vector, model in versions:
        assert (tuple(vector), len(vector), bool(vector), vector[3:-2]) == (
            model,
            len(model),
            bool(model),
            model[3:-2],
        )
        assert vector == model != vector.appended(0)
        assert [vector[place] for place in range(-len(model), len(model), 7)] == list((model * 2)[::7])
        with pytest.raises(IndexError):
            vector[len(model)]


def times_until_refused(action, limit):
    for done in range(2000):
        try:
            action()
        except Refusal as refusal:
            assert (refusal.code, refusal.facts) == (Code.LIMIT_REACHED, {"limit": limit})
            return done
    raise AssertionError("there is no limit")


def warn(bench):
    bench.rule("foul", seat=0, offence="magic", penalty="warning", by=REFEREE)


def out_of_rulings(**options):
    bench = Bench(**options)
    assert times_until_refused(lambda: warn(bench), 500) == 500
    return bench


@pytest.mark.parametrize(
    "ending",
    [
        {"type": "void"},
        {"type": "set_result", "winners": [1]},
        {"type": "forfeit", "seats": [0]},
        {"type": "foul", "seat": 0, "offence": "magic", "penalty": "forfeit"},
    ],
)
def test_a_match_that_is_out_of_rulings_can_be_ended_once(ending):
    bench = out_of_rulings()
    assert times_until_refused(lambda: bench.rule("pause"), 500) == 0
    assert times_until_refused(lambda: bench.rule("rewind", to_version=2), 500) == 0
    bench.rule(**ending)
    assert bench.match.ended
    assert times_until_refused(lambda: bench.rule("set_result", winners=[0]), 500) == 0

    bench.rule("set_result", winners=[0], dispute=bench.dispute(0, bench.version))
    assert bench.match.play.result.winners == (0,)


def test_the_last_pause_can_be_ended_and_the_match_played_out():
    bench = Bench(settings={"points_to_win": 1})
    warn(bench)
    assert times_until_refused(lambda: PILES["pauses"](bench), 500) == 500
    while not bench.match.ended:
        PILES["moves"](bench)


def test_a_seat_can_be_forfeited_from_a_table_that_is_out_of_rulings():
    bench = out_of_rulings(game="yo_fish", seats=3)
    bench.rule("forfeit", seats=[2])
    assert (bench.match.status, bench.match.remaining) == ("playing", [0, 1])


def test_overturns_of_overturns_are_limited():
    bench = Bench()
    warn(bench)
    assert times_until_refused(lambda: bench.rule("overturn", version=bench.version), 20) == 20


def test_nobody_uses_up_the_disputes_of_another():
    bench = Bench()

    def appeal(seat):
        warn(bench)
        bench.rule("dismiss", dispute=bench.dispute(seat, bench.version))

    assert times_until_refused(lambda: PILES["disputes"](bench), 100) == 100
    assert times_until_refused(lambda: appeal(0), 50) == 50
    appeal(1)
    bench.dispute(0, 2)


def test_tokens_are_limited_for_each_seat():
    bench = Bench()
    assert times_until_refused(lambda: PILES["tokens"](bench), 100) == 100
    assert bench.send(ORGANIZER, ReplaceToken(1))


def test_a_name_that_is_out_of_corrections_can_be_erased_once():
    bench = Bench()
    rename, erase = AmendText("name:seat_0", erased=False), AmendText("name:seat_0", erased=True)
    bench.send(ORGANIZER, erase)
    assert times_until_refused(lambda: bench.send(ORGANIZER, rename), 1000) == 999
    assert times_until_refused(lambda: bench.send(ORGANIZER, erase), 1000) == 1


@pytest.mark.parametrize("pile", PILES)
def test_what_was_stored_before_the_limits_still_verifies(pile):
    bench, check = long_match(pile, 1100), MatchCheck("m_test")
    for version, (body, hash) in enumerate(zip(bench.bodies, bench.hashes, strict=True), 1):
        check.take(version, body, hash.hex())
    assert check.state == bench.match


def test_a_match_that_is_over_a_limit_already_takes_no_more_and_can_end():
    bench = long_match("pauses", 1101)
    bench.checks = 2
    assert times_until_refused(lambda: PILES["pauses"](bench), 500) == 1
    bench.rule("void")
