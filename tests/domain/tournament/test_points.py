"""What results are worth, and the tiebreaks that the second edition added or changed."""

import pytest

from domain.refusal import Refusal
from domain.stream import Context
from domain.tournament import commands as c
from domain.tournament.aggregate import decide
from domain.tournament.options import Points
from domain.tournament.standings import standings
from tests.support.brackets import NOW, ORGANIZER, Event

FOOTBALL = Points(win=3, draw=1, loss=0)


def values(event, tiebreak):
    return {int(row.entrant): dict(row.tiebreaks)[tiebreak] for row in standings(event.state)}


def football(**options):
    event = Event("round_robin", 4, **options)
    for winner, loser, scores in [(1, 2, (3, 2)), (3, 1, (3, 1)), (1, 4, (1, 0)), (2, 4, (6, 1))]:
        event.beat(winner, loser, scores)
    for series in event.live():
        event.do(c.EnterResult(series.id, None, (0, 0)))
    return event


def test_three_points_for_a_win_change_the_order():
    event = football(points=FOOTBALL, tiebreaks=("score_difference",))
    assert list(event.points().items()) == [(1, 6), (3, 5), (2, 4), (4, 1)]
    assert list(football(tiebreaks=("score_difference",)).ranks()) == [3, 1, 2, 4]


def test_wins_and_sonneborn_berger_go_by_results_whatever_they_are_worth():
    event = football(points=FOOTBALL, tiebreaks=("wins", "sonneborn_berger"))
    assert values(event, "wins") == {1: 2, 2: 1, 3: 1, 4: 0}
    assert values(event, "sonneborn_berger") == {1: 4 + 1, 2: 1 + 5 / 2, 3: 6 + (4 + 1) / 2, 4: 5 / 2}


def test_median_buchholz_drops_the_best_and_the_worst_opponent():
    event = Event("round_robin", 5, tiebreaks=("median_buchholz",)).play_out()
    assert values(event, "median_buchholz") == {1: 2 + 1, 2: 2 + 1, 3: 3 + 1, 4: 3 + 2, 5: 3 + 2}


@pytest.mark.parametrize(("bye", "worth"), [(None, 4), (3, 3), (0, 0)])
def test_byes_and_forfeits_under_other_points(bye, worth):
    event = Event("swiss", 7, points=Points(win=4, draw=2, loss=1, bye=bye))
    event.do(c.UnpairRound(1))
    event.do(c.PairRound(c.Round((("1", "2"), ("3", "4")), "5", half_point_byes=("6",), sitting_out=("7",))))
    event.beat(1, 2)
    event.beat(3, 4, forfeit=True)
    assert event.points() == {1: 4, 2: 1, 3: 4, 4: 0, 5: worth, 6: 2, 7: 0}


@pytest.mark.parametrize("points", [Points(1, 2, 0), Points(1, 1, 1), Points(3, 0, 1)])
def test_points_that_reward_losing_are_refused(points):
    with pytest.raises(Refusal, match="a win is worth more than a loss"):
        Event("swiss", 4, points=points)


@pytest.mark.parametrize(
    ("format", "edition", "counts"), [("swiss", 1, 1), ("swiss", 2, 0), ("round_robin", 2, 1)]
)
def test_a_swiss_forfeit_is_left_out_of_head_to_head_from_the_second_edition(format, edition, counts):
    event = Event(format, 4, edition=edition, rounds=2, tiebreaks=("head_to_head",))
    event.beat(3, 1, forfeit=True)
    event.beat(2, 4)
    event.pair_if_due()
    event.beat(2, 3)
    event.beat(1, 4)
    assert (event.points()[1], event.points()[3]) == (1, 1)
    assert values(event, "head_to_head")[3] == counts


@pytest.mark.parametrize("scores", [(3, 3), (0, 0)])
@pytest.mark.parametrize("edition", [1, 2])
def test_a_winner_with_level_scores_is_recorded_as_given(scores, edition):
    event = Event("single_elimination", 2, edition=edition)
    with pytest.raises(Refusal, match="contradict"):
        decide(event.state, c.EnterResult(event.between(1, 2).id, "2", scores), Context(ORGANIZER, NOW, ""))
    event.beat(2, 1, scores)
    result = event.between(1, 2).result
    assert (result.outcome, result.winner, result.scores) == ("played", "2", scores)
