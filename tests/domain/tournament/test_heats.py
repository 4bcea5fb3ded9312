"""Tables of three or more."""

from collections import Counter
from itertools import combinations

import pytest

from domain.messages import Verdict
from domain.proof.stream_check import Unsound
from domain.refusal import Code, Refusal
from domain.tournament import commands as c
from domain.tournament.directions import directions_for
from domain.tournament.standings import champion, standings
from domain.tournament.titles import round_title
from tests.domain.tournament.test_stages import forged
from tests.support.brackets import REASON, Event, stage


def open_heats(event):
    event.pair_if_due()
    return [heat for heat in event.state.all_heats() if heat.is_live]


def by_seed(heat):
    return tuple(sorted(heat.entrants, key=int).index(id) + 1 for id in heat.entrants)


def play_round(event):
    heats = open_heats(event)
    for heat in heats:
        event.do(c.EnterRanks(heat.id, by_seed(heat)))
    return heats


def points_at(event, heat):
    return [event.points()[int(id)] for id in heat.entrants]


def test_sixteen_at_tables_of_four_meet_nobody_twice_and_change_seats():
    event = Event("heats", 16, table_size=4, rounds=3)
    heats = [heat for _ in range(3) for heat in play_round(event)]
    assert [len(heat.entrants) for heat in heats] == [4] * 12
    assert set(
        Counter(pair for heat in heats for pair in combinations(sorted(heat.entrants), 2)).values()
    ) == {1}
    assert set(Counter(place for heat in heats for place in enumerate(heat.entrants)).values()) == {1}
    assert (event.state.status, event.ranks()[1], event.points()[1]) == ("finished", 1, 9)


def test_a_win_is_worth_the_same_at_a_smaller_table_and_ties_share_their_mean():
    event = Event("heats", 7)
    four, three = sorted(open_heats(event), key=lambda heat: -len(heat.entrants))
    event.do(c.EnterRanks(four.id, (2, 1, 2, 4)))
    event.do(c.EnterRanks(three.id, (3, 2, 1)))
    assert (points_at(event, four), points_at(event, three)) == ([1.5, 3, 1.5, 0], [0, 1.5, 3])


def test_points_by_rank_score_nothing_beyond_their_end():
    event = Event("heats", 5, table_size=5, points_by_rank=(10, 6, 3))
    (heat,) = open_heats(event)
    event.do(c.EnterRanks(heat.id, (1, 2, 3, 3, 5)))
    assert points_at(event, heat) == [10, 6, 1.5, 1.5, 0]


def test_a_win_parts_those_who_are_level():
    event = Event("heats", 3, rounds=2)
    for order in ("123", "321"):
        (heat,) = open_heats(event)
        event.do(c.EnterRanks(heat.id, tuple(order.index(id) + 1 for id in heat.entrants)))
    assert (event.points(), event.ranks()) == ({1: 2, 2: 2, 3: 2}, {1: 1, 3: 1, 2: 3})


def test_those_who_are_level_are_parted_by_who_finished_ahead():
    event = Event("heats", 4, points_by_rank=(1, 0))
    (heat,) = open_heats(event)
    event.do(c.EnterRanks(heat.id, tuple("1423".index(id) + 1 for id in heat.entrants)))
    assert event.ranks() == {1: 1, 4: 2, 2: 3, 3: 4}


def test_other_tiebreaks_take_the_mean_over_a_table():
    names = (
        "buchholz",
        "buchholz_cut_1",
        "median_buchholz",
        "sonneborn_berger",
        "scores_for",
        "score_difference",
    )
    event = Event("heats", 3, game="orbs", rounds=3, tiebreaks=names)
    for _ in range(3):
        (heat,) = open_heats(event)
        event.report_ranks(heat.matches[0], by_seed(heat))
    # The points are 6, 3 and 0, and each match's scores 9, 8 and 7.
    assert [[value for _, value in row.tiebreaks] for row in standings(event.state)] == [
        [4.5, 3, 1.5, 4.5, 27, 4.5],
        [9, 6, 3, 0, 24, 0],
        [13.5, 9, 4.5, 0, 21, -4.5],
    ]


def test_the_best_go_on_to_a_final_table():
    event = Event([stage("heats", 4, rounds=2), stage("heats")], 12, game="orbs")
    play_round(event)
    play_round(event)
    (final,) = open_heats(event)
    best = [row.entrant for row in standings(event.state, event.state.stages[0])[:4]]
    assert (list(final.entrants), round_title(event.state, final)) == (best, "Final table")
    event.report_ranks(final.matches[0], (4, 3, 2, 1))
    assert champion(event.state) == best[3]
    assert [event.ranks()[int(id)] for id in best] == [4, 3, 2, 1]


@pytest.mark.parametrize(("seating", "is_seated_anew"), [("mixed", False), ("by_score", True)])
def test_a_correction_unseats_only_a_round_that_went_by_score(seating, is_seated_anew):
    event = Event("heats", 8, seating=seating)
    first, _ = play_round(event)
    before = open_heats(event)
    with pytest.raises(Refusal, match="needs a reason"):
        event.do(c.EnterRanks(first.id, (4, 3, 2, 1)))
    event.do(c.EnterRanks(first.id, (4, 3, 2, 1), REASON))
    assert (open_heats(event) != before) == is_seated_anew
    if is_seated_anew:
        top = {row.entrant for row in standings(event.state)[:4]}
        assert set(open_heats(event)[0].entrants) == top


def test_a_correction_that_changes_the_final_table_needs_a_cascade():
    event = Event([stage("heats", 4, rounds=1), stage("heats")], 8)
    first, _ = play_round(event)
    (final,) = play_round(event)
    with pytest.raises(Refusal) as refused:
        event.do(c.EnterRanks(first.id, (4, 3, 2, 1), REASON))
    assert refused.value.facts["affected"] == [final.id]
    event.do(c.EnterRanks(first.id, (4, 3, 2, 1), REASON, cascade=True))
    (again,) = open_heats(event)
    assert set(again.entrants) & set(first.entrants) == set(first.entrants[2:])
    with pytest.raises(Refusal) as refused:
        event.do(c.EnterRanks(again.id, (1, 2, 3, 4), revision=final.revision))
    assert refused.value.code == Code.STALE_VIEW


def test_whoever_leaves_forfeits_their_seat_and_the_table_plays_on():
    event = Event("heats", 8, game="yo_fish", points_by_rank=(4, 3, 2, 1))
    heat = open_heats(event)[0]
    event.do(c.Withdraw(heat.entrants[1]))
    assert directions_for(event.state, heat.matches[0].slot).left == (1,)
    event.do(c.EnterRanks(heat.id, (2, 1, 3, 4)))
    assert (event.state.heats[heat.id].result.ranks, points_at(event, heat)) == ((1, 4, 2, 3), [4, 0, 3, 2])
    play_round(event)
    assert sorted(len(each.entrants) for each in open_heats(event)) == [3, 4]


def test_the_last_one_at_a_table_wins_it_until_another_is_reinstated():
    event = Event("heats", 6, game="orbs", table_size=3)
    heat = open_heats(event)[0]
    for id in heat.entrants[:2]:
        event.do(c.Withdraw(id))
    assert points_at(event, heat) == [0, 0, 2]
    event.do(c.Reinstate(heat.entrants[0]))
    (match,) = event.state.heats[heat.id].open_matches
    assert (heat.matches[0].slot in event.state.voided, directions_for(event.state, match.slot).left) == (
        True,
        (1,),
    )


def test_heats_end_early_when_too_few_are_left_for_a_table():
    event = Event("heats", 3, game="orbs", rounds=3)
    play_round(event)
    event.do(c.Withdraw("3"))
    assert (open_heats(event), champion(event.state)) == ([], "1")


def test_heats_share_stations_and_are_held_by_a_dispute():
    event = Event([stage("heats", 3, rounds=1, table_size=3), stage("heats")], 9, game="orbs", stations=2)
    heats = open_heats(event)
    assert [heat.station for heat in heats] == ["table1", "table2", None]
    assert [directions_for(event.state, heat.matches[0].slot).called for heat in heats] == [True, True, False]
    for heat in heats:
        event.report_ranks(heat.matches[0], (1, 2, 3))
    event.report_ranks(heats[0].matches[0], (1, 2, 3), disputed=True)
    (final,) = open_heats(event)
    assert (final.station, directions_for(event.state, final.matches[0].slot).held) == (None, True)
    with pytest.raises(Refusal, match="open dispute"):
        event.do(c.EnterRanks(final.id, (1, 2, 3)))


def test_a_void_match_is_played_again_and_a_table_that_nobody_came_to_scores_nothing():
    event = Event("heats", 3, game="orbs")
    event.report_ranks(open_heats(event)[0].matches[0], (1, 1, 1), "void")
    (match,) = open_heats(event)[0].open_matches
    event.report_ranks(match, (1, 1, 1), "double_forfeit")
    assert (match.slot.number, event.points(), champion(event.state)) == (2, {1: 0, 2: 0, 3: 0}, None)


@pytest.mark.parametrize(
    "ranks", [(1, 2, 3), (1, 2, 3, 4, 5), (2, 3, 4, 5), (1, 1, 2, 3), (1, 2, 4, 4), (0, 1, 2, 3)]
)
def test_ranks_that_are_not_a_ranking_are_refused(ranks):
    event = Event("heats", 4)
    with pytest.raises(Refusal, match=r"not a ranking|as many ranks"):
        event.do(c.EnterRanks(open_heats(event)[0].id, ranks))


@pytest.mark.parametrize(
    ("format", "size", "fields", "cause"),
    [
        ("heats", 8, {"game": "pebble_poking"}, "three or more, and Pebble Poking is for two"),
        ("heats", 8, {"game": "yo_fish", "table_size": 7}, "is for 2 to 6 seats"),
        ("heats", 2, {"game": "orbs"}, "2 entrants cannot fill the tables: Orbs is for 3 to 12"),
        ([stage("heats", 2), stage("heats")], 8, {"game": "orbs"}, "Stage 2.*cannot fill"),
        ([stage("heats", 4), stage("single_elimination")], 8, {"game": "orbs"}, "Stage 2.*between two"),
        ("heats", 8, {"points_by_rank": (1, 2, 3)}, "from first place down"),
    ],
)
def test_heats_that_cannot_be_played_are_refused(format, size, fields, cause):
    with pytest.raises(Refusal, match=cause):
        Event(format, size, **fields)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        (["12345", "678"], "differ by one seat"),
        (["12", "345", "678"], "a table of 2"),
        (["1234", "5671"], "exactly one place"),
    ],
)
def test_illegal_tables_are_refused_by_hand_and_in_a_log(tables, cause):
    event = Event("heats", 8, game="orbs")
    with pytest.raises(Unsound, match=cause):
        event.verify(forged(event, "round_paired", tables=list(map(list, tables))))
    event.do(c.UnpairRound(1))
    with pytest.raises(Refusal, match=cause):
        event.do(c.PairRound(c.Round((), tables=tuple(map(tuple, tables)))))


def test_other_legal_tables_verify_since_a_heuristic_chose_them():
    event = Event("heats", 8)
    state = event.verify(forged(event, "round_paired", tables=[list("8765"), list("4321")]))
    assert [heat.entrants for heat in state.all_heats()] == [tuple("8765"), tuple("4321")]


def test_a_forfeit_that_leaves_a_tie_for_first_costs_the_others_nothing():
    event = Event("heats", 3, game="orbs")
    (heat,) = open_heats(event)
    event.report_ranks(heat.matches[0], (1, 3, 1), "double_forfeit")
    assert points_at(event, heat) == [1.5, 0, 1.5]


@pytest.mark.parametrize(
    ("verdict", "points"),
    [
        (Verdict("played", 0, (5, 4, 0, 0), (1, 2, 3, 3), no_shows=(2, 3)), [4, 3, 0, 0]),
        (Verdict("forfeit", 1, (0, 0)), [0, 4]),
    ],
)
def test_a_no_show_scores_nothing(verdict, points):
    event = Event("heats", len(points), game="yo_fish", points_by_rank=(4, 3, 2, 1))
    (heat,) = open_heats(event)
    event.report_verdict(heat.matches[0], verdict, started=verdict.outcome == "played")
    assert points_at(event, heat) == points


def test_the_stage_before_parts_a_tie_at_the_final_table():
    event = Event([stage("heats", 3, rounds=1), stage("heats")], 4)
    play_round(event)
    (final,) = open_heats(event)
    event.do(c.EnterRanks(final.id, tuple(3 if id == "1" else 1 for id in final.entrants)))
    assert (champion(event.state), event.ranks()) == ("2", {2: 1, 3: 2, 1: 3, 4: 4})
    assert [row.rank for row in standings(event.state, event.state.stage)] == [1, 1, 3]


def test_an_official_names_no_shows_and_a_correction_keeps_those_who_are_still_last():
    event = Event("heats", 4, points_by_rank=(4, 3, 2, 1))
    (heat,) = open_heats(event)
    with pytest.raises(Refusal, match="no seat in this heat"):
        event.do(c.EnterRanks(heat.id, (1, 2, 3, 4), absent=("5",)))
    for ranks, absent, points in [
        ((1, 2, 3, 4), heat.entrants[3:], [4, 3, 2, 0]),
        ((2, 1, 3, 4), None, [3, 4, 2, 0]),
        ((2, 1, 4, 3), None, [3, 4, 1, 2]),
    ]:
        event.do(c.EnterRanks(heat.id, ranks, REASON, absent=absent))
        assert points_at(event, heat) == points
    event.verify()
