"""Which of the legal Swiss rounds is chosen."""

from itertools import accumulate

import pytest

from domain.tournament import commands as c
from domain.tournament.formats.swiss import Contender
from domain.tournament.formats.swiss_pairing import best_round
from tests.support.brackets import Event


def contender(id, half_points=0, seats=(), **fields):
    starts = len(seats) - 2 * sum(seats)
    return Contender(id, half_points, met=(), had_bye=False, starts=starts, seats=seats, **fields)


def opponents(round):
    return {"".join(sorted(pair)) for pair in round.pairs}


@pytest.mark.parametrize(("size", "rounds"), [(8, 4), (32, 6), (9, 4), (20, 5)])
def test_nobody_has_one_seat_three_rounds_running_or_is_more_than_two_out_of_balance(size, rounds):
    state = Event("swiss", size, rounds=rounds).play_out().state
    for id in state.entrants:
        seats = [series.seats.index(id) for series in state.series_of(id) if len(series.entrants) == 2]
        written = "".join(map(str, seats))
        assert "000" not in written
        assert "111" not in written
        assert max(map(abs, accumulate(1 - 2 * seat for seat in seats))) <= 2


def test_seats_weigh_less_than_scores_and_more_than_halves():
    seats = {"a": (0, 0), "b": (1, 1), "c": (0, 0), "d": (1, 1)}
    level = [contender(id, 2, seats[id]) for id in "abcd"]
    assert opponents(best_round(level)) in ({"ab", "cd"}, {"ad", "bc"})
    apart = [contender(id, 4 if id in "ac" else 0, seats[id]) for id in "acbd"]
    assert opponents(best_round(apart)) == {"ac", "bd"}


def test_a_forfeit_winner_gets_no_bye_while_another_can_take_it():
    event = Event("swiss", 5, rounds=4)
    event.do(c.EnterResult(event.between(4, 2).id, "4", forfeit=True))
    every = event.play_out().state.all_series()
    byes = [series.result.winner for series in every if series.result.outcome == "bye"]
    # 2 and 3 have both lost round 1, and 2 has played no game yet.
    assert byes[:2] == ["5", "3"]
    assert "4" not in byes


def test_a_forfeit_winner_gets_the_bye_when_nobody_else_can():
    field = [Contender(id, 2, (), had_bye=id != "a", starts=0, won_by_forfeit=id == "a") for id in "abc"]
    assert best_round(field).bye == "a"


def test_scores_in_any_unit_are_paired_alike():
    scores = dict(zip("abcdefg", (9, 7, 6, 4, 3, 3, 0), strict=True))
    small, large = ([contender(id, score * unit) for id, score in scores.items()] for unit in (1, 10**30))
    assert best_round(small) == best_round(large)
