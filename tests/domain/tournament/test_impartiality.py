"""The official here is the player "me", who is entrant 1 unless a test says otherwise."""

import pytest
from msgspec.structs import replace

from domain.refusal import Code, Refusal
from domain.stream import CHECKS, Context
from domain.tournament import commands as c
from domain.tournament.aggregate import decide
from domain.tournament.impartiality import check_impartial
from tests.support.brackets import ORGANIZER, REASON, Event, stage


def playing(format, size, seed=1, **options):
    event = Event(format, size, **options)
    event.do(c.LinkPlayers((c.NewLink(str(seed), "me", 1),)))
    return event


def may(event, command):
    context = Context(replace(ORGANIZER, player="me"), event.now, "11" * 32, CHECKS)
    events = decide(event.state, command, context)
    assert events
    try:
        check_impartial(event.state, command, events, context)
    except Refusal as refusal:
        assert refusal.code == Code.FORBIDDEN
        return False
    return True


def result(event, winner, loser):
    return c.EnterResult(event.between(winner, loser).id, str(winner), reason=REASON, cascade=True)


def test_in_a_bracket_their_own_series_and_whatever_picks_their_opponent():
    event = playing("single_elimination", 8)
    assert not may(event, result(event, 8, 1))
    assert not may(event, c.Disqualify("8"))
    assert not may(event, c.Swap(("8", "7")))
    assert may(event, c.Swap(("5", "7")))
    event.beat(1, 8)
    assert not may(event, result(event, 4, 5))
    assert not may(event, c.Disqualify("4"))
    assert may(event, result(event, 2, 7))
    assert may(event, c.Disqualify("2"))
    event.beat(4, 5)
    assert not may(event, result(event, 5, 4))
    assert not may(event, c.ReopenSeries(event.between(4, 5).id, REASON))


def test_once_they_are_out_of_a_bracket_they_may_run_the_rest():
    event = playing("single_elimination", 4)
    event.beat(4, 1)
    assert may(event, result(event, 2, 3))
    event.beat(2, 3)
    assert may(event, result(event, 2, 4))
    assert not may(event, result(event, 1, 4))


def test_in_a_table_a_result_counts_once_their_place_hangs_on_it():
    event = playing("round_robin", 4)
    assert may(event, result(event, 3, 2))
    for winner, loser in ((1, 3), (1, 4), (2, 1), (4, 2)):
        event.beat(winner, loser)
    # Entrant 2 passes them with a win, so even the result that leaves them where they are is not theirs to enter.
    assert not may(event, result(event, 3, 2))
    assert not may(event, result(event, 2, 3))
    assert may(event, result(event, 3, 4))


def test_the_last_result_of_another_group_picks_their_opponent():
    event = playing("groups", 4, groups=2, advance=1)
    event.beat(1, 4)
    assert not may(event, result(event, 2, 3))
    event.beat(2, 3)
    assert not may(event, c.NameQualifiers(1, ("1", "3"), REASON))


def test_heats():
    event = playing([stage("heats", table_size=3, rounds=2)], 6)
    for heat in event.state.all_heats():
        assert may(event, c.EnterRanks(heat.id, (1, 2, 3))) == ("1" not in heat.entrants)


def test_a_swiss_is_paired_by_rule_but_not_by_their_hand():
    event = playing("swiss", 6, pairing="manual", rounds=3)
    assert not may(event, c.UnpairRound(1))
    assert not may(event, c.Adjust(rounds=2))
    assert not may(event, c.BookBye("1", 2, "full"))
    event.play_round()
    assert may(event, c.PairRound(event.best_round()))
    assert not may(event, c.PairRound(event.best_round(), by_hand=True))
    assert not may(event, c.PairRound(event.best_round(sitting_out=("2",))))


@pytest.mark.parametrize(
    ("command", "is_allowed"),
    [
        (c.Start(), True),
        (c.AddEntrants((c.Newcomer("9"),)), True),
        (c.RemoveEntrant("2"), True),
        (c.Withdraw("1"), True),
        (c.RemoveEntrant("4"), False),
        (c.Seed("draw"), False),
        (c.Swap(("3", "4")), False),
        (c.AddEntrants((c.Newcomer("9", seed=9),)), False),
        (c.LinkPlayers((c.NewLink("1", None),)), False),
    ],
)
def test_before_the_start_they_take_entries_but_do_not_make_the_draw(command, is_allowed):
    assert may(playing("single_elimination", 4, start=False), command) == is_allowed


def test_while_it_runs_they_may_pause_it_but_not_cancel_it_or_change_who_they_are():
    event = playing("single_elimination", 4)
    assert may(event, c.Pause())
    assert may(event, c.LinkPlayers((c.NewLink("2", "other", 1),)))
    assert not may(event, c.Cancel())
    assert not may(event, c.LinkPlayers((c.NewLink("1", None),)))
    assert not may(Event("single_elimination", 4), c.LinkPlayers((c.NewLink("2", "me", 1),)))
