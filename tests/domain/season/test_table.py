"""The table and the ratings, from tournaments that are played without a server."""

import random
from datetime import timedelta

import pytest
from msgspec.structs import replace

from domain.season.ratings import UNRATED, rate
from domain.season.results import Played, results_of
from domain.season.stream import SeasonSetup
from domain.season.table import appearances, in_counting_order, rate_events, table
from domain.stream import SYSTEM
from domain.tournament import commands as c
from domain.tournament.heat import Heat
from tests.domain.tournament.test_stage_properties import random_ranks
from tests.support.brackets import NOW, REASON, Event, stage

POINTS = SeasonSetup((10, 6, 3, 1))


def event_of(players, format="single_elimination", *, day=0, id=None, **options):
    """`players` are in order of seed, and "-" is an entrant who is no player."""
    event = Event(format, len(players), start=False, id=id or f"t{day}", **options)
    event.now = NOW + timedelta(days=day)
    link(event, players)
    event.do(c.Start())
    return event


def link(event, players):
    links = (c.NewLink(str(seed), player, 1) for seed, player in enumerate(players, 1) if player != "-")
    event.do(c.LinkPlayers(tuple(links)))


def rated(*events):
    return rate_events(results_of(event.state) for event in events)


def places(*events, setup=POINTS):
    return {line.player: (line.rank, line.points) for line in table(setup, rated(*events))}


def played(event):
    return [("".join(each.sides), each.ranks) for each in results_of(event.state).played]


def test_tied_players_each_get_their_ranks_points_and_later_places_nothing():
    assert places(event_of("abcdef").play_out()) == {
        "a": (1, 10),
        "b": (2, 6),
        "c": (3, 3),
        "d": (3, 3),
        "e": (5, 0),
        "f": (5, 0),
    }


def test_only_the_best_events_count_and_equal_points_stand_by_rating():
    events = [event_of(players, day=day).play_out() for day, players in enumerate(["ab", "ab", "ba"])]
    assert places(*events) == {"a": (1, 26), "b": (2, 22)}
    best = replace(POINTS, best=1)
    lines = table(best, rated(*events))
    assert [(line.rank, line.points, line.events, line.counted) for line in lines] == [(1, 10, 3, 1)] * 2
    assert lines[0].rating.mu > lines[1].rating.mu
    history = appearances(best, rated(*events), "b")
    assert [(one.rank, one.points, one.counted) for one in history] == [
        (2, 6, False),
        (2, 6, False),
        (1, 10, True),
    ]
    assert history[0].rating == rate({}, [Played(("a", "b"), (1, 2))])["b"]


def test_fractions_that_add_up_alike_share_a_rank():
    events = [
        event_of(players, "round_robin", day=day).play_out() for day, players in enumerate(["ab-", "--b"])
    ]
    assert places(*events, setup=SeasonSetup((0.3, 0.2, 0.1))) == {"a": (1, 0.3), "b": (1, 0.3)}


@pytest.mark.parametrize("fate", ["running", "reopened", "cancelled"])
def test_an_event_that_is_not_finished_gives_ratings_and_no_points(fate):
    event = event_of("abcd")
    event.play_round()
    if fate == "reopened":
        event.beat(1, 2)
        event.do(c.ReopenSeries(event.between(1, 2).id, REASON))
    elif fate == "cancelled":
        event.do(c.Cancel(REASON))
    lines = table(POINTS, rated(event))
    assert [(line.points, line.events, line.results) for line in lines] == [(0, 0, 1)] * 4
    assert [line.player for line in lines if line.rating.mu > 25] == ["a", "b"]


def test_byes_forfeits_and_those_who_never_came_count_for_nothing():
    event = Event("round_robin", 5, start=False)
    link(event, "abcde")
    event.do(c.Withdraw("5"))
    event.do(c.Start())
    event.beat(1, 2, forfeit=True)
    event.do(c.EnterResult(event.between(1, 3).id, None))
    event.do(c.Withdraw("4"))
    event.beat(3, 2)
    assert sorted(played(event)) in ([("ac", (1, 1)), ("bc", (2, 1))], [("bc", (2, 1)), ("ca", (1, 1))])
    lines = {line.player: line for line in table(POINTS, rated(event))}
    assert set(lines) == set("abcd") and lines["d"].rating == UNRATED
    assert played(event_of("abc").play_out()) == [("bc", (1, 2)), ("ab", (1, 2))]


def test_a_series_is_one_result_and_a_heat_leaves_out_the_absent_and_the_forfeited():
    series = event_of("ab", game="pebble_poking", matches_per_series=3)
    for winner, loser in (2, 1), (1, 2), (1, 2):
        series.win_match(winner, loser)
    assert played(series) == [("ab", (1, 2))]

    heats = event_of("abcd", "heats", game="yazy_yeights", rounds=2)
    heats.report_ranks(heats.state.all_heats()[0].open_matches[0], (1, 2, 3, 4), "forfeit")
    heats.pair_if_due()
    heats.do(c.Withdraw("4"))
    second = heats.state.all_heats()[1]
    ranks = tuple({"1": 2, "2": 1, "3": 2, "4": 4}[id] for id in second.entrants)
    heats.do(c.EnterRanks(second.id, ranks, REASON))
    ((sides, ranks),) = played(heats)
    assert dict(zip(sides, ranks, strict=True)) == {"a": 2, "b": 1, "c": 2}


def test_every_stage_counts_in_playing_order():
    event = event_of("abc", [stage("round_robin", 2), stage("single_elimination")])
    while event.state.stage_number == 1:
        event.play_round()
    event.beat(2, 1)
    assert len(played(event)) == 4 and played(event)[-1] == ("ab", (2, 1))
    assert places(event) == {"b": (1, 10), "a": (2, 6), "c": (3, 3)}


def test_an_entrant_who_is_no_player_is_an_opponent_in_that_event_alone():
    first, second = (event_of("-a", day=day).play_out() for day in (0, 1))
    (line,) = table(POINTS, rated(first, second))
    assert (line.player, line.points) == ("a", 12)
    assert line.rating == rate({}, [Played(("x", "a"), (1, 2)), Played(("y", "a"), (1, 2))])["a"]


def test_events_go_by_their_date_or_else_their_start_and_then_by_id():
    dated = event_of("ab", day=9, id="dated")
    dated.state = replace(dated.state, setup=replace(dated.state.setup, starts_at=NOW + timedelta(days=1)))
    others = [event_of("ab", day=2, id="z"), event_of("ab", day=2, id="y"), event_of("ab", day=0, id="first")]
    events = [Event("swiss", 2, start=False, id="a"), *others, dated]
    order = in_counting_order(results_of(event.state) for event in events)
    assert [each.id for each in order] == ["first", "dated", "y", "z", "a"]


def test_only_the_changed_event_and_those_that_it_reaches_are_rated_again():
    events = [event_of(players, day=day).play_out() for day, players in enumerate(["ab", "bc", "de", "ca"])]
    before = rated(*events)
    events[1].correct(2, 1)
    after = rate_events((results_of(event.state) for event in events), before)
    assert [old is new for old, new in zip(before, after, strict=True)] == [True, False, True, False]
    assert after == rated(*events) != before


FORMATS = [
    ("single_elimination", {"third_place": True}),
    ("double_elimination", {}),
    ("round_robin", {}),
    ("heats", {"table_size": 3, "rounds": 2}),
    ("swiss", {"rounds": 2}),
    ([stage("round_robin", 2, groups=2), stage("single_elimination")], {}),
]


def right_result(contest, seed):
    """The same for the same entrants at the same point of an event, however it got there."""
    dice = random.Random(f"{seed} {contest.stage} {contest.round} {sorted(contest.entrants)}")
    if isinstance(contest, Heat):
        ranks = dict(zip(sorted(contest.entrants), random_ranks(len(contest.entrants), dice), strict=True))
        return c.EnterRanks(contest.id, tuple(ranks[id] for id in contest.entrants), REASON, cascade=True)
    winner = dice.choice(sorted(contest.entrants) + [None] * (not contest.is_elimination))
    return c.EnterResult(contest.id, winner, None, winner is not None and dice.random() < 0.1, REASON, True)


def play_round(event, seed):
    event.pair_if_due()
    live = [each for each in event.state.all_contests() if each.is_live]
    for contest in live:
        event.do(right_result(contest, seed))
    return live


def is_right(contest, seed):
    right, result = right_result(contest, seed), contest.result
    if isinstance(contest, Heat):
        return result.ranks == right.ranks
    return (result.winner, result.outcome == "forfeit") == (right.winner, right.forfeit)


def correct_the_first_wrong_result(event, seed):
    entered = (each for each in event.state.all_contests() if each.result and each.result.by == "hand")
    wrong = next((each for each in entered if not is_right(each, seed)), None)
    return wrong and event.do(right_result(wrong, seed))


@pytest.mark.parametrize("seed", range(25))
def test_a_season_after_any_corrections_is_one_in_which_the_right_results_came_first(seed):
    dice, clean, messy, kept = random.Random(seed), [], [], []
    setup = replace(POINTS, best=dice.choice([None, 2]))

    def read():
        kept[:] = rate_events((results_of(event.state) for event in messy), kept)

    fields = [dice.sample("abcdefghij", dice.randint(5, 8)) for _ in range(4)]
    for day, players in enumerate(fields):
        format, options = dice.choice(FORMATS)
        clean.append(event_of(players, format, day=day, **options))
        while play_round(clean[-1], seed):
            pass
        # One is not linked yet, and one is linked to a double of themselves.
        messy.append(event := event_of(["-", "double", *players[2:]], format, day=day, **options))
        # Whoever has been paired stays paired, so a mistake before that is put right in time.
        is_paired = format in ("swiss", "heats")
        while play_round(event, "wrong"):
            read()
            while is_paired and correct_the_first_wrong_result(event, seed):
                read()
    for event, players in dice.sample(list(zip(messy, fields, strict=True)), len(messy)):
        while correct_the_first_wrong_result(event, seed) or play_round(event, seed):
            read()
        event.do(c.LinkPlayers((c.NewLink("1", players[0], 1),)))
        event.do(c.FollowPlayer("2", "double", 2, into=players[1], into_heard=1), SYSTEM)
        read()
    assert kept == rated(*clean)
    assert table(setup, kept) == table(setup, rated(*clean))
    assert all(event.state.status == "finished" for event in messy)
