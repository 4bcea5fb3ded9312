"""What can pile up in a tournament."""

from datetime import timedelta

import pytest

from domain.messages import Clocks
from domain.refusal import Refusal
from domain.stream import Actor, Context
from domain.tournament import commands as c
from domain.tournament.aggregate import decide
from tests.support.brackets import NOW, ORGANIZER, REASON, Event, stage


def first(event):
    return event.state.all_series()[0].id


BEFORE_THE_START = {
    "check-ins": (100, lambda _, n: [c.CheckIn("1"), c.CheckIn("1", present=False)]),
    "draws": (200, lambda _, n: [c.Seed("draw")]),
    "set-ups": (1_000, lambda event, n: [c.Configure(event.state.setup)]),
    "removals": (1_000, lambda _, n: [c.AddEntrants((c.Newcomer(f"9{n}"),)), c.RemoveEntrant(f"9{n}")]),
}
WHILE_RUNNING = {
    "referees": (500, lambda _, n: [c.AddReferee(f"r{n}"), c.RemoveReferee(f"r{n}")]),
    "stations": (2_048, lambda _, n: [c.AddStations((f"s{n}",)), c.RemoveStation(f"s{n}")]),
    "tokens": (100, lambda _, n: [c.ReplaceToken("1")]),
    "renames": (200, lambda _, n: [c.AmendText("name:1", erased=False)]),
    "erasures": (100, lambda _, n: [c.AmendText("name:1", erased=True)]),
    "pauses": (500, lambda _, n: [c.Pause(), c.Resume()]),
    "reinstatements": (100, lambda _, n: [c.Withdraw("1"), c.Reinstate("1")]),
    "swaps": (1_000, lambda _, n: [c.Swap(("1", "2"))]),
    "reopenings": (
        100,
        lambda event, n: [c.EnterResult(first(event), "1"), c.ReopenSeries(first(event), REASON)],
    ),
    "byes": (200, lambda _, n: [c.BookBye("1", 2, "half"), c.CancelBye("1", 2)]),
    "clocks": (1_000, lambda _, n: [c.Adjust(clocks=Clocks(n + 1, None))]),
    "windows": (100, lambda event, n: [c.MoveWindow(first(event), closes_at=NOW + timedelta(days=n + 1))]),
    "unpairings": (200, lambda _, n: [c.UnpairRound(1), c.PairRound(c.Round((("1", "3"), ("2", "4"))))]),
}


def pile_up(event, commands, actor=ORGANIZER):
    """Gives how many times they all passed, and the one that was refused."""
    for n in range(3_000):
        for command in commands(event, n):
            try:
                event.do(command, actor)
            except Refusal as refusal:
                assert (refusal.code, refusal.facts) == ("limit_reached", {"limit": n})
                return n, command
    raise AssertionError("it has no limit")


@pytest.mark.parametrize("what", BEFORE_THE_START | WHILE_RUNNING)
def test_each_has_a_limit_that_fails_no_stored_entry_and_lets_the_event_end(what):
    limit, commands = (BEFORE_THE_START | WHILE_RUNNING)[what]
    event = Event("swiss", 4, start=what in WHILE_RUNNING)
    passed, refused = pile_up(event, commands)
    assert passed == limit
    assert decide(event.state, refused, Context(ORGANIZER, NOW, "00" * 32, checks=1))
    if what in BEFORE_THE_START:
        event.do(c.Start())
    assert event.play_out().state.status == "finished"


def test_an_entrant_uses_up_only_their_own_check_ins():
    event = Event("swiss", 4, start=False)
    pile_up(event, BEFORE_THE_START["check-ins"][1], Actor("player", "1"))
    assert event.do(c.CheckIn("1", present=False))
    assert event.do(c.CheckIn("1"), Actor("player", "1"))


def test_words_can_be_erased_whatever_came_before():
    event = Event("swiss", 4)
    pile_up(event, WHILE_RUNNING["erasures"][1])
    pile_up(event, WHILE_RUNNING["renames"][1])
    assert event.do(c.AmendText("name:1", erased=True))


def test_choices_of_qualifiers_are_limited():
    event = Event([stage("swiss", 2, rounds=1), stage("single_elimination")], 4)
    event.play_round()
    assert pile_up(event, lambda _, n: [c.NameQualifiers(1, ("1", "3"), REASON)])[0] == 100
