"""Round robin, Swiss and groups."""

import random
from itertools import combinations

import pytest

from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament import commands as c
from domain.tournament.formats import swiss, swiss_pairing
from domain.tournament.formats.groups import playoff_lines
from domain.tournament.formats.round_robin import berger_table
from domain.tournament.standings import champion, standings
from tests.support.brackets import Event, pairs, played


def written(table):
    return " / ".join(" ".join(f"{one}-{other}" for one, other in round) for round in table)


def test_berger_tables():
    assert written(berger_table(6)) == "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1"
    assert written(berger_table(5)) == "2-5 3-4 / 5-3 1-2 / 3-1 4-5 / 1-4 2-3 / 4-2 5-1"


def test_in_a_round_robin_of_three_each_rests_once():
    every = Event("round_robin", 3).state.all_series()
    assert [(series.round, {"1", "2", "3"} - set(series.seats)) for series in every] == [
        (1, {"1"}),
        (2, {"3"}),
        (3, {"2"}),
    ]


@pytest.mark.parametrize("size", [2, 7, 12])
def test_a_double_round_robin_meets_everyone_from_both_seats(size):
    seats = [series.seats for series in Event("round_robin", size, legs=2).state.all_series()]
    assert len(seats) == len(set(seats)) == size * (size - 1)


def test_a_draw_is_half_a_point_and_a_double_no_show_nothing():
    event = Event("round_robin", 3)
    event.do(c.EnterResult(event.between(1, 2).id, None, (1, 1)))
    event.do(c.EnterResult(event.between(1, 3).id, None, forfeit=True))
    event.beat(3, 2)
    assert event.points() == {3: 1, 1: 0.5, 2: 0.5}


def test_a_disqualification_ranks_last_unless_the_table_was_complete():
    event = Event("round_robin", 4)
    event.play_out()
    event.do(c.Disqualify("1"))
    assert event.ranks() == {1: 1, 2: 2, 3: 3, 4: 4}

    event = Event("round_robin", 4)
    for loser in (2, 3, 4):
        event.beat(1, loser)
    event.do(c.Disqualify("1"))
    assert event.play_out().ranks() == {2: 1, 3: 2, 4: 3, 1: 4}


def test_three_swiss_rounds_of_five_give_three_different_byes_each_worth_a_win():
    event = Event("swiss", 5, rounds=3).play_out()
    byes = [series.result.winner for series in event.state.all_series() if series.result.outcome == "bye"]
    assert len(set(byes)) == len(byes) == 3
    assert sum(event.points().values()) == 9


def test_equal_scores_meet_top_half_against_bottom_half():
    event = Event("swiss", 16).play_out()
    assert len(event.state.rounds) == 4
    assert pairs(event.where(round=1))[:2] == [(1, 9), (2, 10)]
    assert pairs(event.where(round=2))[:5] == [(1, 5), (2, 6), (3, 7), (4, 8), (9, 13)]
    assert sorted(event.points().values()) == [0] + [1] * 4 + [2] * 6 + [3] * 4 + [4]


@pytest.mark.parametrize("size", range(3, 13))
def test_a_swiss_can_run_to_its_last_possible_round(size):
    for seed in range(4):
        dice = random.Random(seed)
        event = Event("swiss", size, rounds=size - 1 + size % 2)
        event.play_out(lambda ids, key, dice=dice: dice.choice(ids))
        assert sorted(pairs(played(event))) == list(combinations(range(1, size + 1), 2))


def test_more_swiss_rounds_than_the_field_can_play_are_refused():
    with pytest.raises(Refusal, match="4 entrants can play 3 Swiss rounds"):
        Event("swiss", 4, rounds=4)


def test_a_missed_swiss_round_gives_no_points():
    event = Event("swiss", 6, rounds=3, pairing="manual")
    event.play_round()
    event.do(c.Withdraw("1"))
    event.do(c.PairRound(c.Round((("2", "3"), ("4", "5")), "6")))
    event.play_round()
    event.do(c.Reinstate("1"))
    event.do(c.PairRound(c.Round((("1", "2"), ("3", "4"), ("5", "6")))))
    assert event.play_out().points()[1] == 2


def test_coming_back_late_in_a_round_leaves_its_forfeit_and_joins_the_next():
    event = Event("swiss", 6, rounds=3)
    event.do(c.Withdraw("1"))
    event.beat(2, 5)
    event.do(c.Reinstate("1"))
    assert pairs(event.live()) == [(3, 6)]
    assert event.play_out().points()[1] == 2


def test_a_large_field_is_paired_as_closely_by_score_as_if_every_pair_were_offered(monkeypatch):
    def spread(field):
        points, round = {each.id: each.half_points for each in field}, swiss_pairing.best_round(field)
        return sum((points[one] - points[other]) ** 2 for one, other in round.pairs), round.bye

    event, dice = Event("swiss", 201), random.Random(0)
    for _ in range(5):
        for series in event.live():
            event.do(c.EnterResult(series.id, dice.choice([*series.entrants, *series.entrants, None])))
        field = swiss.contenders(event.state)
        with monkeypatch.context() as patch:
            patch.setattr(swiss_pairing, "SHORT_REACH", len(field))
            best = spread(field)
        assert spread(field) == best


def test_a_bye_is_lost_by_leaving_during_its_round_and_regained_by_coming_back():
    event = Event("swiss", 5)
    event.do(c.Withdraw("5"))
    assert event.points()[5] == 0
    event.do(c.Reinstate("5"))
    assert event.points()[5] == 1


def test_a_swiss_that_withdrawals_have_emptied_ends_early():
    event = Event("swiss", 4, rounds=3)
    event.play_round()
    with pytest.raises(Refusal, match="Another round can be paired"):
        event.do(c.PairRound(None), SYSTEM)
    event.do(c.Withdraw("2"))
    event.do(c.Withdraw("4"))
    assert event.live() == []
    assert event.state.status == "finished"


@pytest.mark.parametrize(
    ("round", "cause"),
    [
        (c.Round((("1", "3"), ("2", "5")), "4"), "no rematches"),
        (c.Round((("1", "2"), ("3", "4")), "5"), "second bye"),
        (c.Round((("1", "2"),), "3"), "exactly one place"),
        (c.Round((("1", "2"), ("5", "9")), "3"), "not playing"),
    ],
)
def test_an_illegal_swiss_round_is_refused(round, cause):
    event = Event("swiss", 5, pairing="manual")
    event.play_round()
    with pytest.raises(Refusal, match=cause):
        event.do(c.PairRound(round))


def test_an_unpaired_round_waits_for_the_organizer_and_a_started_one_stands():
    event = Event("swiss", 4)
    event.do(c.UnpairRound(1))
    assert event.live() == []
    event.do(c.PairRound(c.Round((("1", "2"), ("3", "4")))))
    event.beat(1, 2)
    with pytest.raises(Refusal, match="has started"):
        event.do(c.UnpairRound(1))
    event.beat(3, 4)
    assert pairs(event.live()) == [(1, 3), (2, 4)]


def test_groups_are_seeded_by_snake_and_feed_a_playoff():
    event = Event("groups", 12, groups=3, advance=2)
    assert event.state.groups == (("1", "6", "7", "12"), ("2", "5", "8", "11"), ("3", "4", "9", "10"))
    assert all(series.status == "pending" for series in event.where(stage=2))
    event.play_out()
    assert champion(event.state) == "1"
    assert list(event.ranks().values()) == [1, 2, 3, 3, 5, 5, 7, 7, 7, 10, 10, 10]


@pytest.mark.parametrize("advance", [2, 3, 4])
def test_group_mates_start_apart(advance):
    for groups in range(2, 41):
        lines = playoff_lines(groups, advance)
        half = 1 << ((groups * advance - 1).bit_length() - 1)
        assert len({line for group in lines for line in group}) == groups * advance
        for group in lines:
            assert len({line // 2 for line in group}) == advance, (groups, lines)
            assert group[0] // half != group[1] // half or groups % 2, (groups, lines)


def test_leaving_during_the_groups_gives_up_a_berth_and_leaving_later_rewrites_nothing():
    event = Event("groups", 8, groups=2)
    for loser in (4, 5, 8):
        event.beat(1, loser)
    event.do(c.Withdraw("1"))
    event.play_round()
    assert sorted(pairs(event.live())) == [(2, 5), (3, 4)]

    table = {row.entrant: (row.group_rank, row.points) for row in standings(event.state)}
    event.do(c.Disqualify("2"))
    assert {row.entrant: (row.group_rank, row.points) for row in standings(event.state)} == table
    assert event.between(2, 5).result.winner == "5"


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        (5, {"groups": 3}, "fewer than two"),
        (6, {"groups": 2, "advance": 4}, "too few for 4"),
        (130, {"groups": 2}, "64 at most"),
        (4, {"groups": 1, "advance": 1}, "playoff needs two"),
    ],
)
def test_groups_that_cannot_work_are_refused(size, options, cause):
    with pytest.raises(Refusal, match=cause):
        Event("groups", size, **options)
