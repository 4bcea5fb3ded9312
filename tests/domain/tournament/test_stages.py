"""One stage after another: who goes on, and what a change to an earlier stage does to a later one."""

import json

import pytest

from domain.proof.stream_check import Unsound
from domain.refusal import Code, Refusal
from domain.tournament import commands as c
from domain.tournament.formats import elimination
from domain.tournament.standings import champion, entrants_of, standings
from tests.support.brackets import REASON, Event, pairs, stage

CUT = stage("single_elimination")


def field(event, number):
    return [int(id) for id in entrants_of(event.state, event.state.stages[number - 1])]


def play_to(event, number):
    while event.live() and event.state.stage_number < number:
        event.play_round()
    return event


def league_into(*later, advance=4, size=6, **fields):
    """The better seed has won every series of the league, and the second stage has started."""
    return play_to(Event([stage("round_robin", advance), *later], size, **fields), 2)


def test_a_swiss_goes_into_a_top_eight_with_its_own_series_lengths():
    top = stage("single_elimination", matches_per_series=3, matches_by_round={"final": 5, "1": 1})
    event = play_to(Event([stage("swiss", 8, rounds=4), top], 16), 2)
    table = [int(row.entrant) for row in standings(event.state, event.state.stages[0])]
    assert field(event, 2) == table[:8]
    seeds = [tuple(table.index(int(id)) + 1 for id in series.seats) for series in event.live()]
    assert seeds == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert [series.best_of for series in event.where(stage=2)] == [1, 1, 1, 1, 3, 3, 5]

    event.play_out(max)
    ranks = event.ranks()
    assert champion(event.state) == str(max(table[:8]))
    assert sorted(ranks[id] for id in table[:8]) == [1, 2, 3, 3, 5, 5, 5, 5]
    assert min(ranks[id] for id in table[8:]) == 9


def test_groups_go_into_a_swiss_and_a_double_elimination_without_meeting_again_at_once():
    stages = [stage("round_robin", 2, groups=4), stage("swiss", 4, rounds=3), stage("double_elimination")]
    event = play_to(Event(stages, 16), 2)
    assert field(event, 2)[:4] == [1, 2, 3, 4]
    assert sorted(field(event, 2)[4:]) == [5, 6, 7, 8]
    entrants = event.state.entrants
    assert all(entrants[one].group != entrants[other].group for one, other in (s.seats for s in event.live()))
    assert champion(event.play_out().state) == "1"
    assert {series.stage for series in event.where(bracket="losers")} == {3}


def test_second_groups_keep_the_first_groups_apart():
    event = play_to(Event([stage("round_robin", 2, groups=4), stage("round_robin", groups=2)], 16), 2)
    for group in event.state.stage.groups:
        assert sorted(event.state.entrants[id].group for id in group) == [1, 2, 3, 4]


def test_a_stage_counts_only_its_own_results():
    event = league_into(stage("round_robin")).play_out(max)
    assert event.ranks() == {4: 1, 3: 2, 2: 3, 1: 4, 5: 5, 6: 6}
    assert event.points() == {4: 3, 3: 2, 2: 1, 1: 0, 5: 1, 6: 0}
    first = standings(event.state, event.state.stages[0])
    assert [(row.entrant, row.wins, row.goes_on) for row in first[3:5]] == [("4", 2, True), ("5", 1, False)]


def test_whoever_leaves_before_the_cut_is_passed_over_and_after_it_forfeits():
    event = Event([stage("swiss", 4, rounds=3), CUT], 8)
    event.play_round()
    event.play_round()
    event.do(c.Withdraw("1"))
    assert 1 not in field(play_to(event, 2), 2)

    before, table = field(event, 2), standings(event.state, event.state.stages[0])
    event.do(c.Disqualify(str(before[0])))
    assert field(event, 2) == before
    assert event.where(stage=2)[0].result.outcome == "forfeit"
    assert standings(event.state, event.state.stages[0]) == table


def test_a_disqualification_in_a_later_table_leaves_the_earlier_one_alone():
    event = league_into(stage("swiss", 2), CUT)
    event.do(c.Disqualify("1"))
    event.correct(6, 5)
    assert field(event, 2) == [1, 2, 3, 4]
    assert [
        standings(event.state, each)[at].entrant for each, at in zip(event.state.stages, (0, 3), strict=False)
    ] == [
        "1",
        "1",
    ]


@pytest.mark.parametrize("later", [CUT, stage("swiss"), stage("round_robin")])
def test_a_new_qualifier_takes_over_only_the_play_of_the_one_who_is_out(later):
    event = league_into(later)
    event.beat(min(pair := next(pair for pair in pairs(event.live()) if 4 in pair)), 4)
    other = next(series for series in event.live() if not {"4", str(pair[0])} & set(series.entrants))
    event.do(c.EnterResult(other.id, other.seats[0]))
    lost = event.between(*pair).id

    league = next(s.id for s in event.where(stage=1) if set(s.entrants) == {"4", "5"})
    correction = {"series": league, "winner": "5", "reason": REASON}
    with pytest.raises(Refusal) as refused:
        event.do(c.EnterResult(**correction))
    assert (refused.value.code, refused.value.facts["affected"]) == (Code.CASCADE_REQUIRED, [lost])

    event.do(c.EnterResult(**correction, cascade=(lost,)))
    assert field(event, 2) == [1, 2, 3, 5]
    assert (pairs([event.state.series[lost]]), event.state.series[lost].result) == ([(pair[0], 5)], None)
    assert event.state.series[other.id].result is not None
    assert event.play_out().state.status == "finished"


def correct_league(event, winner, loser, **fields):
    series = next(s for s in event.where(stage=1) if set(s.entrants) == {str(winner), str(loser)})
    return event.do(c.EnterResult(series.id, str(winner), reason=REASON, **fields))


def test_new_seeds_start_a_stage_anew_until_it_has_begun():
    event = league_into(stage("swiss"))
    correct_league(event, 3, 2)
    assert (field(event, 2), pairs(event.live())) == ([1, 3, 2, 4], [(1, 2), (3, 4)])
    event.beat(1, 2)
    correct_league(event, 2, 3)
    assert (field(event, 2), pairs(event.live())) == ([1, 3, 2, 4], [(3, 4)])


def test_two_who_only_change_seeds_keep_the_series_that_they_played():
    event = league_into(CUT)
    event.beat(3, 2)
    correct_league(event, 3, 2)
    assert event.between(2, 3).result.winner == "3"


def test_taking_back_a_swiss_result_takes_back_the_cut_and_voids_its_matches():
    event = play_to(Event([stage("swiss", 4, rounds=2), CUT], 8, game="pebble_poking"), 2)
    last, (begun, waiting) = event.where(stage=1)[-1], event.live()
    event.report(begun.matches[0])
    with pytest.raises(Refusal, match=begun.id):
        event.do(c.ReopenSeries(last.id, REASON))
    event.do(c.ReopenSeries(last.id, REASON, cascade=True))
    assert (event.state.stage_number, event.where(stage=2)) == (1, [])
    assert {begun.matches[0].slot, waiting.matches[0].slot} <= set(event.state.voided)

    event.play_round()
    assert pairs(event.live()) == pairs([begun, waiting])
    assert not {series.matches[0].slot for series in event.live()} & set(event.state.voided)


@pytest.mark.parametrize("later", [CUT, stage("swiss"), stage("round_robin")])
def test_a_dispute_in_one_stage_holds_the_next(later):
    event = Event([stage("swiss", 4, rounds=1), later], 8, game="pebble_poking", stations=2)
    for series in event.live():
        event.report(series.matches[0], series.seats[0])
    match = event.where(stage=1)[0].matches[0]
    assert len(event.state.occupied) == 2
    event.report(match, match.winner, disputed=True)
    assert {series.id for series in event.live()} <= set(event.state.held)
    assert not event.state.occupied
    event.report(match, match.winner)
    assert (len(event.state.held), len(event.state.occupied)) == (0, 2)


def test_stages_that_withdrawals_have_emptied_still_end():
    event = Event([stage("round_robin", 4), stage("swiss", 3), stage("heats", 2), CUT], 4)
    for id in "432":
        event.do(c.Withdraw(id))
    assert champion(event.state) == "1"


@pytest.mark.parametrize(
    ("stages", "cause"),
    [
        ([], "needs a list of `stages`"),
        ([stage("swiss", 2)] * 9, "8 stages at most"),
        (
            [stage("double_elimination", 4), stage("swiss")],
            r"Stage 1 \(double elimination\).*must be the last",
        ),
        ([stage("swiss"), CUT], "Stage 1.*needs `advance`"),
        ([stage("swiss", 1), CUT], "Stage 2.*only one would advance"),
        ([stage("swiss", 4), stage("round_robin", 8), CUT], "Stage 2.*4 entrants, too few for 8"),
        ([stage("swiss", 6), stage("round_robin", 4, groups=2), CUT], "Stage 2.*a group of 3, too few for 4"),
        ([stage("swiss", 4), stage("swiss", rounds=5)], "Stage 2.*3 Swiss rounds"),
        ([stage("swiss", 100), stage("round_robin")], "Stage 2.*64 entrants at most"),
        ([stage("round_robin", 65), CUT], "Stage 1.*64 entrants at most"),
        ([stage("swiss", 4, matches_by_round={"last": 3}), CUT], "Stage 1.*names no round"),
    ],
)
def test_stages_that_cannot_be_played_are_refused_at_creation(stages, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Event(stages, 0)
    assert refused.value.code == Code.INVALID


def test_more_advancing_than_there_are_is_refused_at_the_start():
    event = Event([stage("swiss", 8), CUT], 7, start=False)
    with pytest.raises(Refusal, match=r"Stage 1.*7 entrants, too few for 8"):
        event.do(c.Start())


def forged(event, kind, **fields):
    """The log up to its first event of this kind, which has other fields."""
    for count, body in enumerate(event.bodies):
        entry = json.loads(body)
        for found in (each for each in entry["events"] if each["type"] == kind):
            found |= fields
            return [*event.bodies[:count], json.dumps(entry).encode()]
    raise AssertionError(f"no {kind}")


def test_a_placement_is_logged_and_need_only_be_legal(monkeypatch):
    event = Event("groups", 16, groups=4).play_out()
    monkeypatch.setattr(elimination, "playoff_lines", lambda groups, advance: 1 / 0)
    assert event.verify() == event.state

    event.verify(forged(event, "stage_drawn", placement=[[2, 5], [1, 6], [3, 8], [4, 7]]))
    for placement in (
        [[5, 1], [2, 6], [3, 7], [4, 8]],
        [[1, 5], [1, 6], [3, 7], [4, 8]],
        [[1], [2], [3], [4]],
    ):
        with pytest.raises(Unsound, match="not seeded by their places"):
            event.verify(forged(event, "stage_drawn", placement=placement))


def test_a_field_that_the_standings_do_not_give_fails_verification():
    event = league_into(stage("swiss"))
    with pytest.raises(Unsound, match="stage_started"):
        event.verify(forged(event, "stage_started", field=["1", "2", "3", "6"]))


def test_a_tournament_of_the_first_edition_can_be_given_stages():
    event = league_into(stage("swiss", 2), CUT, edition=1).play_out()
    assert (champion(event.state), event.verify().rules_version) == ("1", 1)


def test_an_unknown_edition_is_named():
    with pytest.raises(Refusal, match="version 99 of the tournament rules"):
        Event("swiss", 4, edition=99)


def test_nobody_goes_on_from_a_group_that_the_named_qualifiers_pass_over():
    event = play_to(Event([stage("round_robin", 1, groups=2), CUT], 6), 2)
    event.do(c.NameQualifiers(1, ("1", "4"), REASON))
    assert [row.entrant for row in standings(event.state) if row.goes_on] == ["1", "4"]
