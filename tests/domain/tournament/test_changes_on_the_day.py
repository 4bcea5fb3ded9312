"""Other rounds and clocks, booked byes, and an official's choice of qualifiers."""

import pytest

from domain.messages import Clocks
from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament.byes import coming_byes
from domain.tournament.directions import directions_for, redirected
from tests.support.brackets import REASON, Event, pairs, stage


def byes(event, round):
    return {int(each.entrants[0]): each.bye_kind for each in event.where(round=round) if each.bye_kind}


def refused(event, command, cause):
    with pytest.raises(Refusal, match=cause):
        event.do(command)


def test_a_swiss_gets_more_rounds_or_fewer():
    event = Event([stage("swiss", 2, rounds=2), stage("single_elimination")], 8)
    event.do(c.Adjust(rounds=5))
    for _ in range(3):
        event.play_round()
    event.pair_if_due()
    refused(event, c.Adjust(rounds=3), "Round 4 is paired already")
    refused(event, c.Adjust(rounds=8), "8 entrants can play 7")
    event.do(c.UnpairRound(4))
    event.do(c.Adjust(rounds=3))
    assert (event.state.stage_number, event.state.setup.stages[0].options.rounds) == (2, 3)
    refused(event, c.Adjust(rounds=4), "the running stage is neither")
    event.play_out().verify()
    refused(event, c.Adjust(clocks=Clocks(5, 5)), "finished")


def test_other_clocks_reach_the_matches_that_are_open():
    event = Event("single_elimination", 4, "pebble_poking", turn_seconds=30)
    before, slots = event.state, [each.matches[0].slot for each in event.live()]
    event.do(c.Adjust(clocks=Clocks(None, 90)))
    assert redirected(before, event.state) == slots
    assert directions_for(event.state, slots[0]).clocks == Clocks(None, 90)


def test_booked_byes_are_kept_out_of_the_pairing_and_score_by_their_kind():
    event = Event("swiss", 8, rounds=3, start=False)
    for entrant, kind in [("1", "full"), ("2", "half"), ("3", "zero"), ("4", "half")]:
        event.do(c.BookBye(entrant, 1, kind))
    event.do(c.CancelBye("4", 1))
    event.do(c.BookBye("1", 2, "half"))
    event.do(c.Start())
    assert byes(event, 1) == {1: "full", 2: "half", 3: "zero", 8: "full"}
    assert [event.points()[seed] for seed in (1, 2, 3)] == [1, 0.5, 0]
    assert [bye.round for bye in coming_byes(event.state, "1")] == [2]
    refused(event, c.Swap(("1", "4")), "booked bye")
    event.play_round()
    event.pair_if_due()
    event.do(c.UnpairRound(2))
    event.do(c.PairRound(event.best_round()))
    assert byes(event, 2)[1] == "half"
    event.play_out().verify()


def test_byes_that_cannot_be_booked():
    event = Event("swiss", 6, rounds=3)
    event.do(c.Withdraw("6"))
    refused(event, c.BookBye("1", 1, "half"), "Round 1 is paired already")
    refused(event, c.BookBye("1", 4, "half"), "the last is round 3")
    refused(event, c.BookBye("6", 2, "half"), "withdrawn")
    refused(event, c.CancelBye("1", 2), "no bye booked")
    refused(Event("round_robin", 4), c.BookBye("1", 2, "half"), "neither")
    refused(Event("heats", 8), c.BookBye("1", 2, "half"), "no half byes")


def test_a_zero_bye_sits_out_a_round_of_heats():
    event = Event("heats", 8, start=False)
    event.do(c.BookBye("3", 1, "zero"))
    event.do(c.Start())
    assert sorted(id for heat in event.state.all_heats() for id in heat.entrants) == list("1245678")
    event.verify()


def test_bookings_that_leave_no_round_do_not_end_the_swiss():
    event = Event("swiss", 4, rounds=3)
    for entrant in "24":
        event.do(c.BookBye(entrant, 2, "half"))
    event.play_round()
    assert (event.live(), event.state.status) == ([], "running")
    refused(event, c.PairRound(None), "booked byes")
    event.do(c.PairRound(c.Round((("1", "2"), ("3", "4")))))
    assert (byes(event, 2), event.state.entrants["2"].byes) == ({}, ())
    event.play_out().verify()


def second_round(round=None, **request):
    event = Event("swiss", 8, rounds=3)
    event.play_round()
    event.do(c.PairRound(round or event.best_round(**request), by_hand=round is not None))
    return event


def test_the_excused_stay_excused_after_a_correction():
    event = second_round(half_point_byes=("3",), sitting_out=("7",))
    for winner, loser in [(5, 1), (1, 5)]:
        event.correct(winner, loser)
        assert sorted(sum(pairs(event.live()), ())) == [1, 2, 4, 5, 6, 8]
        assert byes(event, 2) == {3: "half"}
    event.play_out().verify()


def test_pairs_made_by_hand_wait_for_the_organizer_after_a_correction():
    by_hand = second_round(c.Round((("1", "8"), ("2", "7"), ("3", "6"), ("4", "5"))))
    swapped = second_round()
    swapped.do(c.Swap(("1", "2")))
    for event in by_hand, swapped:
        event.correct(5, 1)
        assert (event.live(), len(event.state.stage.rounds)) == ([], 1)
        event.do(c.PairRound(event.best_round()))
        assert event.play_out().state.status == "finished"


def name(*seeds, stage=1, **fields):
    return c.NameQualifiers(stage, tuple(map(str, seeds)), REASON, **fields)


def first_stage_played(format, size=8, **options):
    event = Event(format, size, **options)
    while event.state.stage_number == 1:
        event.play_round()
    return event


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ([stage("swiss", 4), stage("single_elimination")], {}),
        ("groups", {}),
        ("groups", {"edition": 1}),
    ],
)
def test_an_official_names_the_qualifiers_and_a_correction_keeps_them(format, options):
    event = first_stage_played(format, **options)
    event.do(name(1, 2, 3, 8))
    assert pairs(event.live()) == [(1, 8), (2, 3)]
    first = event.state.series_of("1")[0]
    event.do(c.EnterResult(first.id, first.opponent_of("1"), reason=REASON))
    assert pairs(event.live()) == [(1, 8), (2, 3)]

    event.beat(2, 3)
    event.beat(8, 1)
    refused(event, name(1, 2, 3, 7), "would void 1 series")
    event.do(name(1, 2, 3, 7, cascade=True))
    assert pairs(event.live()) == [(1, 7)]
    assert event.play_out().ranks()[7] == 3
    event.verify()


def test_an_alternate_takes_the_place_of_a_qualifier_who_has_left():
    event = first_stage_played([stage("round_robin", 4), stage("swiss", rounds=2)], 6)
    event.do(c.Withdraw("2"))
    refused(event, name(1, 3, 4), "4 go on from stage 1, and the list has 3")
    event.do(name(1, 3, 4, 5))
    assert pairs(event.live()) == [(1, 4), (3, 5)]
    event.play_out().verify()


def test_qualifiers_that_cannot_be_named():
    stages = [stage("swiss", 2, rounds=1), stage("single_elimination")]
    refused(Event(stages, 4, start=False), name(1, 2), "has not started")
    refused(Event(stages, 4), name(1, 2), "not finished")
    event = first_stage_played(stages, 4)
    event.do(c.Disqualify("4"))
    refused(event, name(1, 1), "twice")
    refused(event, name(1, 9), "did not play in stage 1")
    refused(event, name(1, 4), "have left")
    refused(event, name(1, 2, 3), "the list has 3")
    refused(event, name(1, 2, stage=2), "is the last")
    refused(event, name(1, 2, stage=3), "no stage 3")


def test_named_seeds_reach_a_swiss_that_has_begun():
    event = first_stage_played([stage("round_robin", 4), stage("swiss", rounds=2)], 6)
    event.beat(1, 3)
    event.do(name(1, 2, 3, 5))
    assert (pairs(event.live()), event.between(1, 3).result.winner) == ([(2, 5)], "1")
    refused(event, name(1, 3, 2, 5), "would void 1 series")
    event.do(name(1, 3, 2, 5, cascade=True))
    assert pairs(event.live()) == [(1, 2), (3, 5)]
    event.verify()


def test_a_half_point_bye_stays_one_for_whoever_takes_the_place_over():
    event = first_stage_played([stage("round_robin", 5), stage("swiss", rounds=2)], 6)
    event.do(c.UnpairRound(1))
    event.do(c.PairRound(event.best_round(half_point_byes=("5",))))
    event.beat(*pairs(event.live())[0])
    event.do(name(1, 2, 3, 4, 6))
    assert (event.state.series_of("6")[-1].bye_kind, event.points()[6]) == ("half", 0.5)
