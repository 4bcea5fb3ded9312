"""What the feed is told of a tournament's entries."""

from collections import Counter
from datetime import timedelta

from msgspec import json

from domain.notices.facts import Facts
from domain.notices.of_tournament import tournament_notices
from domain.notices.sentences import sentence
from domain.tournament import commands as c
from domain.tournament.aggregate import TOURNAMENT
from domain.tournament.directions import is_called
from domain.tournament.options import Schedule
from domain.words import name_key
from tests.domain.tournament import test_league_properties, test_stage_properties
from tests.support.brackets import NOW, REASON, Event


def entries(event):
    """Each state after the first, with the notices of its entry."""
    state = TOURNAMENT.fold(event.bodies[:1])
    for body in event.bodies[1:]:
        before, state = state, TOURNAMENT.fold([body], state)
        yield state, tournament_notices(before, state)


def told(event, names=None, at=NOW):
    """Of the newest entry."""
    *_, (state, notices) = entries(event)
    words = {name_key(id): f"P{id}" for id in state.entrants} | {name_key(id): id for id in state.stations}
    words |= {name_key(id): name for id, name in (names or {}).items()}
    return [sentence(one.type, one.facts, "Cup", words, at=at).removeprefix("Cup, ") for one in notices]


def test_a_league_without_a_calendar_calls_each_series_once_both_are_free():
    league = Event("round_robin", 24, game="yo_fish")
    assert len(league.live()) == 276 and len(told(league)) == 1 + 12
    league.beat(1, 24)
    assert told(league) == ["Round 1: P1 beats P24."]
    league.beat(2, 23)
    assert told(league) == ["Round 1: P2 beats P23.", "Round 2: P1 and P2, it is your time to play."]
    league.play_out()
    calls = Counter(
        one.subject for _, notices in entries(league) for one in notices if one.type == "series.called"
    )
    assert set(calls.values()) == {1} and len(calls) == 276


def test_nobody_is_called_before_a_station_is_free_or_during_a_pause_or_a_hold():
    cup = Event("single_elimination", 4, game="yo_fish", stations=1)
    assert told(cup)[1:] == ["Semifinal: P1 and P4, it is your time to play at table1."]
    first = cup.between(1, 4).open_matches[0]
    cup.do(c.Pause())
    cup.report(first, 1, disputed=True)
    assert told(cup) == ["Semifinal: P1 beats P4 3–1."]
    cup.do(c.Resume())
    assert told(cup) == ["Semifinal: P2 and P3, it is your time to play at table1."]
    cup.win_match(3, 2)
    assert told(cup) == ["Semifinal: P3 beats P2 3–1."]
    cup.report(first, 1)
    assert told(cup) == ["Final: P1 and P3, it is your time to play at table1."]


def test_a_correction_takes_back_what_rested_on_it_and_calls_the_new_pair():
    cup = Event("single_elimination", 4).play_out()
    cup.correct(4, 1, cascade=True)
    assert told(cup) == [
        "Semifinal: the result is corrected. P4 beats P1.",
        "Final: the result of P1 and P2 is taken back.",
        "Final: P4 and P2, it is your time to play.",
    ]
    cup.do(c.ReopenSeries(cup.between(2, 3).id, REASON))
    assert told(cup) == [
        "Semifinal: the result of P2 and P3 is taken back.",
        "Semifinal: P2 and P3, it is your time to play.",
    ]


def test_only_a_swiss_tells_of_its_byes():
    assert not any("bye" in text for text in told(Event("double_elimination", 5)))
    assert "Round 1: P3 has a bye." in told(Event("swiss", 3))


def test_those_who_share_first_place_are_named_and_a_name_may_end_a_sentence():
    league = Event("round_robin", 2)
    league.do(c.EnterResult(league.between(1, 2).id, None))
    assert told(league)[-1] == "P1 and P2 share first place in Cup."
    league.correct(1, 2)
    assert told(league, names={"2": "Bo Jr."}) == [
        "Round 1: the result is corrected. P1 beats Bo Jr.",
        "After a correction, P1 wins Cup.",
    ]


def test_a_late_call_does_not_ask_for_play_by_a_time_that_has_passed():
    league = Event("round_robin", 2, schedule=Schedule(first_round_at=NOW, round_seconds=86_400))
    assert told(league)[-1].endswith("to play. Play by 2030-01-02 00:00 UTC.")
    assert told(league, at=NOW + timedelta(days=2))[-1].endswith("It was due by 2030-01-02 00:00 UTC.")


def test_whoever_follows_the_notices_of_a_random_event_knows_its_results_and_who_is_to_play():
    seen = Counter()
    events = [
        run(seed) for run in (test_league_properties.run, test_stage_properties.run) for seed in range(15)
    ]
    for event in events:
        results, called, overdue = {}, {}, set()
        for state, notices in entries(event):
            assert len({(one.type, one.subject) for one in notices}) == len(notices)
            for notice in notices:
                seen[notice.type] += 1
                facts, what = notice.facts, notice.type.partition(".")[2]
                assert json.decode(json.encode(facts), type=Facts) == facts
                assert "Cup" in sentence(notice.type, facts, "Cup", {}, at=NOW)
                if notice.type.startswith(("series", "heat")):
                    assert (facts.id in results) == (what == "corrected")
                    if what == "called":
                        assert is_due(state, state.contest(facts.id))
                        called[facts.id] = (set(facts.entrants), facts.station)
                    elif what == "overdue":
                        overdue.add(facts.id)
                    elif facts.result:
                        results[facts.id] = placing(facts)
                    else:
                        del results[facts.id]
            contests = state.all_contests()
            played = [each for each in contests if each.result and len(each.entrants) > 1]
            assert {id: result for id, result in results.items() if len(result[0]) > 1} == {
                each.id: placing(each) for each in played
            }
            assert overdue >= {each.id for each in contests if each.is_overdue}
            for each in contests:
                if is_due(state, each) and not each.has_started:
                    entrants, station = called[each.id]
                    assert station == each.station and entrants <= set(each.entrants)
    assert all(
        seen[f"{noun}.{what}"] for noun in ("series", "heat") for what in ("called", "corrected", "overdue")
    )


def is_due(state, contest):
    return (
        state.status == "running"
        and contest.is_live
        and contest.id not in state.held
        and is_called(state, contest)
    )


def placing(contest):
    return contest.entrants, getattr(contest.result, "winner", None), getattr(contest.result, "ranks", None)
