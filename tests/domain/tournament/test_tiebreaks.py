from itertools import permutations

from domain.tournament import commands as c
from domain.tournament.standings import champion, standings
from tests.support.brackets import Event

# The 16-player Swiss in Mario Held's "Exercises in Tie-Breaking" (FIDE). A row for each player: the result,
# then the colour and opponent, F for a forfeit, or -- for an absence.
CROSSTABLE = [
    "+W9 =B13 =W2 +B15 =W4",
    "+B10 +W7 =B1 +W16 =B3",
    "=W11 +B6 +W8 =B4 =W2",
    "+B12 =BYE +W13 =W3 =B1",
    "-W13 -B15 +W11 =B7 +W10",
    "-B14 -W3 +BYE +W10 +B8",
    "+W15 -B2 -B16 =W5 -B11",
    "=B16 +W14 -B3 +W13 -W6",
    "-B1 -W10 =BYE -F11 +BYE",
    "-W2 +B9 -W15 -B6 -B5",
    "=B3 -W16 -B5 +F9 +W7",
    "-W4 +BYE +F14 -- --",
    "+B5 =W1 -B4 -B8 -W14",
    "+W6 -B8 -F12 -- +B13",
    "-B7 +W5 +B10 -W1 -B16",
    "=W8 +B11 +W7 -B2 +W15",
]
# Under FIDE's rules of 2026, as the gacrux package computes them.
EXPECTED = {
    "points": [3.5, 4, 3.5, 3.5, 2.5, 3, 1.5, 2.5, 1.5, 1, 2.5, 2, 1.5, 2, 2, 3.5],
    "buchholz": [12.5, 13, 15.5, 14, 8.5, 11.5, 14.5, 13.5, 9, 13, 12.5, 11.5, 14, 11, 12, 12.5],
    "buchholz_cut_1": [11, 12, 13, 11.5, 7.5, 10.5, 12.5, 12, 7.5, 11.5, 11, 9.5, 12, 9, 11, 11],
    "sonneborn_berger": [8, 9.5, 10.5, 9.25, 4.25, 6, 3.25, 5.25, 2.25, 1.5, 4.75, 4, 4.25, 4.5, 3.5, 7.25],
}


def test_the_64_values_of_the_fide_exercise():
    event = Event("swiss", 16, rounds=5, pairing="manual")
    event.do(c.UnpairRound(1))
    for round in range(5):
        cells = {str(player): row.split()[round] for player, row in enumerate(CROSSTABLE, start=1)}
        games = {id: cell for id, cell in cells.items() if cell[2:].isdigit() and int(id) < int(cell[2:])}

        def marked(mark, cells=cells):
            return tuple(id for id, cell in cells.items() if cell == mark)

        boards = tuple((id, cell[2:]) for id, cell in games.items())
        event.do(c.PairRound(c.Round(boards, next(iter(marked("+BYE")), None), marked("=BYE"), marked("--"))))
        for id, cell in games.items():
            winner = {"+": id, "=": None, "-": cell[2:]}[cell[0]]
            event.do(c.EnterResult(event.between(id, cell[2:]).id, winner, forfeit=cell[1] == "F"))

    rows = sorted(standings(event.state), key=lambda row: int(row.entrant))
    values = [{"points": row.points, **dict(row.tiebreaks)} for row in rows]
    assert {name: [each[name] for each in values] for name in EXPECTED} == EXPECTED
    assert champion(event.state) == "2"


def three_way_tie(order, **options):
    """1, 2 and 3 beat each other in a circle, and all beat 4."""
    event = Event("round_robin", 4, start=False, **options)
    event.do(c.Seed("hand", order))
    event.do(c.Start())
    for winner, loser, scores in [(1, 2, (3, 0)), (2, 3, (3, 2)), (3, 1, (3, 2))]:
        event.beat(winner, loser, scores)
    for winner in (1, 2, 3):
        event.beat(winner, 4, (3, 0))
    return event


def test_a_tie_of_three_resolves_the_same_in_any_order_of_entry():
    for order in permutations("1234"):
        rows = standings(three_way_tie(order).state)
        assert [(row.entrant, row.rank, [value for _, value in row.tiebreaks]) for row in rows] == [
            ("1", 1, [1, 5, 8]),
            ("3", 2, [1, 3, 8]),
            ("2", 3, [1, 1, 6]),
            ("4", 4, [0, -9, 0]),
        ]


def test_tiebreaks_apply_in_the_chosen_order_and_once():
    order = tuple("1234")
    assert three_way_tie(order, tiebreaks=("scores_for", "head_to_head")).ranks() == {3: 1, 1: 2, 2: 3, 4: 4}
    assert three_way_tie(order, tiebreaks=("head_to_head", "scores_for")).ranks() == {1: 1, 3: 1, 2: 3, 4: 4}


def test_a_first_place_that_nothing_parts_has_no_champion():
    event = three_way_tie(tuple("1234"), tiebreaks=())
    assert event.ranks() == {1: 1, 2: 1, 3: 1, 4: 4}
    assert champion(event.state) is None
