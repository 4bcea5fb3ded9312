"""Disputes about a tournament's own acts: the ladder of appeal, holds, and what is final."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from domain.match import commands as m
from domain.match.results import report
from domain.refusal import Refusal
from domain.stream import CHECKS, SYSTEM, Actor, Context
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.aggregate import decide
from domain.tournament.impartiality import check_impartial
from domain.tournament.options import Schedule
from domain.tournament.rounds import pairs_itself_now
from tests.support.brackets import NOW, ORGANIZER, REASON, stage
from tests.support.whole_events import REFEREES, WholeEvent

ONE, TWO = REFEREES


def knockout(game="reported", **options):
    return WholeEvent("single_elimination", 4, game, **options)


def groups():
    """1 and 2 win their groups, and are to play the final."""
    event = WholeEvent([stage("round_robin", 1, groups=2), stage("single_elimination")], 4)
    event.play_round()
    return event


def result(event, winner, loser, by, **fields):
    return event.do(c.EnterResult(event.between(winner, loser).id, str(winner), reason=REASON, **fields), by)


def barred(match="organizer"):
    return pytest.raises(Refusal, match=match, check=lambda refusal: refusal.code == "forbidden")


def rule_win(event, winner, loser, by=ORGANIZER, number=-1):
    match = event.between(winner, loser).matches[number]
    event.rule_in_match(match.slot, m.SetResult((match.entrants.index(str(winner)),), reason=REASON), by)
    return match.slot


def test_a_referee_neither_judges_nor_mends_their_own_disputed_act_nor_undoes_the_answer():
    event = knockout()
    result(event, 1, 4, ONE)
    dispute = event.dispute(4)
    with barred("is yours"):
        event.dismiss(dispute, ONE)
    with barred("is yours"):
        result(event, 4, 1, ONE)
    result(event, 4, 1, TWO, dispute=dispute)
    with barred("against your ruling"):
        result(event, 1, 4, ONE)


def test_an_appeal_against_a_dismissal_climbs_to_the_organizer_whose_word_covers_the_result():
    event = knockout()
    result(event, 1, 4, ONE)
    first = event.state.version
    event.dismiss(event.dispute(4), TWO)
    appeal = event.dispute(4, contest=event.between(1, 4).id)
    for referee in REFEREES:
        with barred("your"):
            event.dismiss(appeal, referee)
    event.dismiss(appeal)
    with barred():
        result(event, 4, 1, Actor("referee", event.do(c.AddReferee("r_new"))[0].referee))
    for about in ({}, {"version": first}):
        with pytest.raises(Refusal, match="it is final"):
            event.dispute(4, **about or {"contest": event.between(1, 4).id})


def test_the_organizers_plain_result_is_a_referees_to_correct():
    event = knockout()
    result(event, 1, 4, ORGANIZER)
    result(event, 4, 1, ONE)
    assert event.between(1, 4).result.winner == "4"


def test_an_entrant_raises_three_about_one_matter_one_at_a_time_and_can_still_appeal():
    event = knockout()
    result(event, 1, 4, ONE)
    version = event.state.version
    for _ in range(3):
        dispute = event.dispute(4, version=version)
        with pytest.raises(Refusal, match="open"):
            event.dispute(4, version=version)
        event.dismiss(dispute, TWO)
    with pytest.raises(Refusal, match="all 3 disputes"):
        event.dispute(4, version=version)
    dismissal = event.state.version
    event.dispute(4, actor=TWO, version=version)
    event.dispute(4, version=dismissal)
    event.dispute(1, version=version)
    assert len(event.state.undecided) == 3


def test_what_no_longer_stands_cannot_be_disputed_and_an_act_upholds_only_its_own_subjects_dispute():
    event = knockout()
    event.beat(1, 4)
    old = event.state.version
    event.correct(4, 1)
    with pytest.raises(Refusal, match="no longer stands"):
        event.dispute(4, version=old)
    dispute = event.dispute(1)
    with pytest.raises(Refusal, match="about something else"):
        result(event, 2, 3, ORGANIZER, dispute=dispute)


def test_a_heats_ranks_are_disputed_by_those_at_the_table_and_hold_the_next_stage():
    event = WholeEvent([stage("heats", 2, rounds=1, table_size=3), stage("single_elimination")], 6)
    first, second = event.state.all_heats()
    for heat in (first, second):
        event.do(c.EnterRanks(heat.id, (1, 2, 3)), ONE)
    with barred("does not concern"):
        event.dispute(first.entrants[2])
    dispute = event.dispute(second.entrants[2])
    assert (event.state.heats[second.id].is_disputed, len(event.state.held)) == (True, 1)
    event.do(c.EnterRanks(second.id, (3, 2, 1), REASON, dispute=dispute))
    assert second.entrants[2] in event.live()[0].entrants
    with barred():
        event.do(c.ReopenHeat(second.id, REASON), TWO)


def test_a_choice_of_qualifiers_is_disputed_by_anyone_of_its_stage_and_holds_the_next():
    event = groups()
    event.do(c.NameQualifiers(1, ("1", "3"), REASON), ONE)
    dispute = event.dispute(2)
    assert list(event.state.held) == [event.live()[0].id]
    event.do(c.NameQualifiers(1, ("1", "2"), REASON, dispute=dispute))
    assert (event.live()[0].entrants, len(event.state.held)) == (("1", "2"), 0)
    with barred():
        event.do(c.NameQualifiers(1, ("1", "3"), REASON), TWO)


def test_a_missed_window_is_disputed_series_by_series():
    event = knockout("pebble_poking", schedule=Schedule(NOW, 3600))
    slot = event.between(1, 4).matches[0].slot
    event.benches[slot].send(Actor("player", "1", 0), m.Ready())
    event.deliver(slot)
    event.now += timedelta(hours=1)
    event.do(c.CheckCalendar(NOW), SYSTEM)
    closed = event.state.version
    assert (event.between(1, 4).result.by, event.between(2, 3).is_overdue) == ("calendar", True)

    forfeit = event.dispute(4, version=closed)
    event.dismiss(forfeit)
    overdue = event.dispute(3, version=closed)
    event.do(
        c.MoveWindow(event.between(2, 3).id, closes_at=event.now + timedelta(hours=1), dispute=overdue), ONE
    )
    assert (event.verify().open_disputes(), event.between(2, 3).is_overdue) == ([], False)
    with barred():
        event.do(c.ReopenSeries(event.between(1, 4).id, REASON), ONE)


def test_a_swiss_waits_for_an_appeal_of_a_disqualification_but_not_for_that_entrants_other_disputes():
    event = WholeEvent("swiss", 4, rounds=3)
    event.play_round()
    event.do(c.Disqualify("4"))
    disqualified = event.state.version
    other = event.dispute(4, contest=event.state.series_of("4")[0].id)
    assert pairs_itself_now(event.state)
    appeal = event.dispute(4, version=disqualified)
    assert not pairs_itself_now(event.state)
    event.do(c.Reinstate("4", dispute=appeal))
    assert not pairs_itself_now(event.state)
    event.dismiss(other)
    assert pairs_itself_now(event.state)


def test_disqualifying_an_entrant_does_not_lift_the_hold_of_a_dispute_that_they_had_raised():
    event = knockout()
    event.beat(2, 3)
    event.beat(1, 4)
    event.dispute(4)
    event.do(c.Disqualify("4"), ONE)
    assert event.between(1, 2).id in event.state.held


@pytest.mark.parametrize(
    "undoing",
    [
        lambda event: c.EnterResult(event.between(1, 2).id, "2", reason=REASON),
        lambda event: c.ReopenSeries(event.between(1, 2).id, REASON),
        lambda event: c.EnterResult(event.between(1, 4).id, "4", reason=REASON, cascade=True),
        lambda event: c.ReopenSeries(event.between(1, 4).id, REASON, cascade=True),
        lambda event: c.NameQualifiers(1, ("3", "4"), REASON, cascade=True),
    ],
    ids=["result", "reopen", "feeder's result", "feeder's reopening", "qualifiers"],
)
def test_no_command_of_a_referee_reaches_a_final_result(undoing):
    event = groups()
    event.beat(1, 2, final=True)
    with barred():
        event.do(undoing(event), ONE)
    event.do(undoing(event))


def test_a_referee_may_still_do_what_leaves_a_final_result_alone():
    event = groups()
    event.beat(1, 2, final=True)
    result(event, 1, 4, ONE, scores=(5, 0))
    event.do(c.Disqualify("2"), ONE)
    assert event.between(1, 2).result.winner == "1"


def test_a_referee_cannot_name_the_loser_of_a_final_result_in_its_winners_place():
    event = groups()
    event.correct(1, 4, final=True)
    with barred("who beat them"):
        event.do(c.NameQualifiers(1, ("4", "2"), REASON), ONE)
    event.do(c.NameQualifiers(1, ("1", "3"), REASON), ONE)


def test_only_an_open_dispute_that_holds_nothing_can_be_made_to_hold():
    event = knockout("pebble_poking")
    slot = rule_win(event, 1, 4)
    event.deliver(slot)
    event.do(c.Disqualify("4"))
    event.benches[slot].send(Actor("player", "4", 1), m.RaiseDispute("d", 1, REASON))
    event.deliver(slot)
    with pytest.raises(Refusal, match="already"):
        event.do(c.RuleOnDispute("hold", event.dispute(4, version=event.state.version - 1), REASON))
    event.rule_in_match(slot, m.Dismiss(reason=REASON, dispute="d"), ORGANIZER)
    event.deliver(slot)
    with pytest.raises(Refusal, match="no dispute"):
        event.do(c.RuleOnDispute("hold", "d", REASON))


def test_a_window_that_was_moved_since_was_not_missed():
    event = knockout(schedule=Schedule(NOW, 3600))
    event.now += timedelta(hours=1)
    event.do(c.CheckCalendar(NOW), SYSTEM)
    closed = event.state.version
    event.do(c.MoveWindow(event.between(1, 4).id, closes_at=event.now + timedelta(hours=1)))
    with pytest.raises(Refusal, match="no longer stands"):
        event.dispute(4, version=closed)


def test_a_final_disqualification_covers_its_forfeits():
    event = knockout()
    event.do(c.Disqualify("4", final=True))
    with barred():
        result(event, 4, 1, ONE)


def test_after_a_final_reopening_no_referee_decides_the_series_but_its_entrants_do():
    event = knockout(self_report=True)
    event.beat(1, 4)
    event.do(c.ReopenSeries(event.between(1, 4).id, REASON, final=True))
    for command in (c.EnterResult(event.between(1, 4).id, "1"), c.Disqualify("4"), c.Withdraw("4")):
        with barred():
            event.do(command, ONE)
    event.say(1, 4, 1)
    event.say(4, 4, 1)
    assert event.between(1, 4).result.winner == "4"


def test_after_the_organizer_upholds_by_reopening_a_referee_enters_the_replay_but_not_the_old_result():
    event = knockout()
    event.beat(1, 4, (3, 0))
    event.do(c.ReopenSeries(event.between(1, 4).id, REASON, dispute=event.dispute(4)))
    with barred():
        result(event, 1, 4, ONE, scores=(3, 0))
    result(event, 1, 4, ONE, scores=(3, 2))


def test_a_referees_result_of_a_longer_series_must_allow_for_the_matches_that_the_organizer_ruled():
    event = knockout("pebble_poking", matches_per_series=3)
    event.deliver(rule_win(event, 1, 4))
    with barred():
        result(event, 4, 1, ONE, scores=(0, 2))
    result(event, 4, 1, ONE, scores=(1, 2))
    for _ in range(2):
        event.deliver(rule_win(event, 2, 3))
    with barred():
        result(event, 3, 2, ONE)


def test_a_referees_ruling_that_races_a_final_result_is_not_followed():
    event = knockout("pebble_poking")
    event.deliver(rule_win(event, 1, 4, ONE))
    event.beat(2, 3)
    slot = rule_win(event, 4, 1, ONE)
    event.beat(1, 2, final=True)
    assert event.deliver(slot)[-1] == e.ResultKept(slot)
    assert (event.verify().status, event.between(1, 4).result.winner) == ("finished", "1")


def test_the_organizers_dismissal_of_a_dispute_about_a_matchs_end_settles_its_result():
    event = knockout("pebble_poking")
    slot = event.between(1, 4).matches[0].slot
    bench, loser = event.benches[slot], Actor("player", "4", 1)
    bench.send(loser, m.MakeMove(m.Resign(seat=1)))
    bench.send(loser, m.RaiseDispute("d", bench.version, REASON))
    event.rule_in_match(slot, m.Dismiss(reason=REASON, dispute="d"), ORGANIZER)
    with barred():
        rule_win(event, 4, 1, ONE)
    with barred():
        result(event, 4, 1, ONE)


def test_a_ruling_that_was_reported_under_the_first_checks_is_heard_again_as_final():
    event = knockout("pebble_poking")
    slot = event.between(1, 4).matches[0].slot
    event.benches[slot].checks = 1
    told = report(event.benches[rule_win(event, 1, 4)].match)
    event.do(c.TakeReport(told.as_first_released), SYSTEM)
    undoing = c.EnterResult(slot.series, "4", reason=REASON)
    event.deliver(slot)
    with barred():
        event.do(undoing, ONE)
    assert decide(event.state, undoing, Context(ONE, NOW, "", checks=1))


def test_an_official_who_plays_rules_on_no_dispute_that_bears_on_them():
    event = WholeEvent("single_elimination", 8, start=False)
    event.do(c.LinkPlayers((c.NewLink("1", "p_one", 1),)))
    event.do(c.Start())
    context = Context(replace(ONE, player="p_one"), NOW, "", CHECKS)

    def dismiss(winner, loser):
        event.beat(winner, loser)
        command = c.RuleOnDispute("dismiss", event.dispute(loser), REASON)
        check_impartial(event.state, command, decide(event.state, command, context), context)

    dismiss(2, 7)
    for pair in ((1, 8), (4, 5)):
        with barred("Another official"):
            dismiss(*pair)
