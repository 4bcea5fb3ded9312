"""Who sits where in heats."""

from collections import Counter
from itertools import combinations

import pytest

from domain.tournament.formats.heat_seating import seat_round, table_sizes


def play(entrants, table_size, rounds, seating="mixed"):
    field = [str(seed) for seed in range(1, entrants + 1)]
    sizes = table_sizes(entrants, table_size=table_size, fewest=2, most=table_size)
    tables = []
    for _ in range(rounds):
        round = seat_round(field, sizes, earlier=tables, seating=seating)
        assert sorted(id for table in round for id in table) == sorted(field)
        assert sorted(map(len, round)) == sorted(sizes)
        tables += round
    return tables


def most_meetings(tables):
    return max(Counter(frozenset(pair) for table in tables for pair in combinations(table, 2)).values())


def most_in_one_seat(tables):
    return max(Counter(place for table in tables for place in enumerate(table)).values())


@pytest.mark.parametrize(
    ("entrants", "table_size", "fewest", "most", "sizes"),
    [
        (16, 4, 2, 4, (4, 4, 4, 4)),
        (13, 4, 2, 4, (4, 3, 3, 3)),
        (5, 4, 2, 4, (3, 2)),
        (5, 4, 3, 6, (5,)),
        (5, 4, 3, 4, None),
        (2, 4, 3, 4, None),
        (9, 8, 2, 4, (3, 3, 3)),
    ],
)
def test_tables_differ_by_one_at_most_and_fit_the_game(entrants, table_size, fewest, most, sizes):
    assert table_sizes(entrants, table_size=table_size, fewest=fewest, most=most) == sizes


@pytest.mark.parametrize(
    ("entrants", "table_size", "rounds"),
    [
        (16, 4, 3),
        (16, 4, 5),
        (9, 3, 4),
        (13, 4, 3),
        (14, 4, 3),
        (17, 4, 4),
        (24, 4, 5),
        (36, 6, 3),
        (1024, 4, 3),
    ],
)
def test_nobody_meets_twice(entrants, table_size, rounds):
    assert most_meetings(play(entrants, table_size, rounds)) == 1


@pytest.mark.parametrize(
    ("entrants", "seating"), [(16, "mixed"), (4, "mixed"), (4, "by_score"), (8, "mixed")]
)
def test_in_four_rounds_at_tables_of_four_everyone_has_every_seat(entrants, seating):
    assert most_in_one_seat(play(entrants, 4, 4, seating)) == 1


def test_the_first_round_spreads_the_seeds_evenly():
    assert [sum(map(int, table)) for table in play(16, 4, 1, "by_score")] == [34] * 4


def test_by_score_fills_the_tables_from_the_top():
    tables = seat_round("gfedcba", (4, 3), earlier=["abcd", "efg"], seating="by_score")
    assert list(map(set, tables)) == [set("gfed"), set("cba")]


def test_those_who_stay_are_still_kept_apart_when_others_leave():
    earlier = play(20, 4, 2)
    field = [str(seed) for seed in range(1, 21) if seed not in (2, 7, 11)]
    tables = seat_round(field, (4, 4, 3, 3, 3), earlier=earlier, seating="mixed")
    assert most_meetings([*earlier, *tables]) == 1
    assert tables == seat_round(field, (4, 4, 3, 3, 3), earlier=earlier, seating="mixed")
