import pytest

from domain.refusal import Code, Refusal
from domain.tournament import commands as c
from domain.tournament.draft import voided_series
from domain.tournament.standings import champion
from tests.support.brackets import REASON, Event, pairs


def test_a_corrected_winner_takes_the_seat_in_the_final():
    event = Event("single_elimination", 4)
    event.play_round()
    event.correct(4, 1)
    assert event.where(round=2)[0].seats == ("4", "2")


def test_a_played_final_needs_cascade_and_is_then_played_again():
    event = Event("single_elimination", 4).play_out()
    final, other_semifinal = event.between(1, 2), event.between(2, 3)
    with pytest.raises(Refusal) as refused:
        event.correct(4, 1)
    assert (refused.value.code, refused.value.facts) == (Code.CASCADE_REQUIRED, {"affected": [final.id]})
    with pytest.raises(Refusal) as refused:
        event.correct(4, 1, cascade=())
    assert refused.value.code == Code.CASCADE_CHANGED

    event.correct(4, 1, cascade=(final.id,))
    assert (event.state.status, pairs(event.live())) == ("running", [(2, 4)])
    assert event.between(2, 3) == other_semifinal
    assert champion(event.play_out().state) == "2"


@pytest.mark.parametrize("format", ["single_elimination", "double_elimination", "swiss", "groups"])
def test_correcting_only_a_score_changes_nothing_else(format):
    event = Event(format, 8).play_out()
    first, *others = event.state.all_series()
    event.correct(*pairs([first])[0], scores=(3, 2))
    assert event.state.all_series()[1:] == others
    assert event.state.status == "finished"


def test_a_cascade_voids_exactly_what_depended_on_the_result():
    event = Event("double_elimination", 8).play_out()
    before = {series.id: series for series in event.state.all_series()}
    voided = voided_series(event.correct(8, 1, cascade=True))
    kept = [series for id, series in before.items() if id not in voided and series.has_started]
    assert pairs(kept) == [(1, 8), (4, 5), (2, 7), (3, 6), (6, 7), (2, 3)]
    assert all(event.state.series[series.id] == series for series in kept[1:])


def test_a_correction_needs_a_reason():
    event = Event("round_robin", 3)
    event.beat(1, 2)
    with pytest.raises(Refusal, match="needs a reason"):
        event.beat(2, 1)


@pytest.mark.parametrize(
    ("winner", "scores", "cause"),
    [
        ("3", None, "not one of"),
        ("1", (0, 2), "contradict"),
        (None, (2, 1), "equal"),
    ],
)
def test_a_result_that_contradicts_itself_is_refused(winner, scores, cause):
    event = Event("round_robin", 3)
    with pytest.raises(Refusal, match=cause):
        event.do(c.EnterResult(event.between(1, 2).id, winner, scores))


def test_a_result_on_the_wrong_series_can_be_taken_back():
    event = Event("single_elimination", 4)
    event.beat(4, 1)
    event.do(c.ReopenSeries(event.between(1, 4).id, REASON))
    assert pairs(event.live()) == [(1, 4), (2, 3)]
    assert event.where(round=2)[0].seats == (None, None)


def test_a_swiss_round_is_paired_anew_unless_it_has_started():
    event = Event("swiss", 8)
    event.play_round()
    assert (1, 3) in pairs(event.live())
    event.correct(5, 1)
    second = event.live()
    assert pairs(second) == [(2, 4), (3, 5), (1, 7), (6, 8)]

    event.beat(2, 4)
    assert voided_series(event.correct(1, 5)) == []
    assert event.live() == second[1:]


def test_with_manual_pairing_a_round_undone_by_a_correction_waits_for_the_organizer():
    event = Event("swiss", 4, pairing="manual")
    event.play_round()
    event.do(c.PairRound(c.Round((("1", "2"), ("3", "4")))))
    event.correct(3, 1)
    assert (event.live(), len(event.state.rounds), event.state.status) == ([], 1, "running")


def test_a_group_correction_reseats_only_that_groups_berths():
    event = Event("groups", 16, groups=4)
    event.play_round()
    event.play_round()
    changed = {series.id for series in event.where(stage=2, round=1) if {"1", "8"} & set(series.seats)}
    assert set(voided_series(event.correct(8, 1, cascade=True))) == changed
    assert len(changed) == 2


def test_a_swap_leaves_played_series_alone():
    event = Event("single_elimination", 8)
    event.beat(1, 8)
    first = event.between(1, 8)
    event.do(c.Swap(("6", "7")))
    assert pairs(event.live()) == [(4, 5), (2, 6), (3, 7)]
    assert event.between(1, 8) == first
    with pytest.raises(Refusal, match="have not played"):
        event.do(c.Swap(("1", "2")))


def test_a_swap_moves_a_bye_a_group_or_a_berth():
    event = Event("single_elimination", 3)
    event.do(c.Swap(("1", "3")))
    assert (pairs(event.live()), event.where(round=2)[0].seats) == ([(1, 2)], ("3", None))

    event = Event("groups", 8, groups=2)
    event.do(c.Swap(("7", "8")))
    assert event.state.groups == (("1", "4", "5", "7"), ("2", "3", "6", "8"))
    event.play_round()
    event.do(c.Swap(("3", "4")))
    event.correct(5, 7, scores=(1, 0))
    assert pairs(event.live()) == [(1, 4), (2, 3)]


def test_a_swiss_swap_may_not_make_a_rematch():
    event = Event("swiss", 4)
    event.play_round()
    assert pairs(event.live()) == [(1, 2), (3, 4)]
    with pytest.raises(Refusal, match="rematch"):
        event.do(c.Swap(("2", "3")))
    event.do(c.Swap(("2", "4")))
    assert pairs(event.live()) == [(1, 4), (2, 3)]
