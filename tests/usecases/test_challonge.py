"""Challonge's files, read and played through Cairn's brackets."""

import json
from datetime import UTC, datetime
from itertools import count

import pytest
from msgspec.structs import replace

from domain.refusal import Refusal
from domain.stream import CHECKS, Actor, Context, Entry
from domain.tournament.aggregate import apply, decide
from domain.tournament.rounds import pairs_itself_now
from domain.tournament.standings import champion, standings
from service.usecases.imports.challonge import read_challonge
from service.usecases.imports.importing import creation, with_names
from tests.support.challonge import Event, by_chance, double, player, round_robin, single, table

NOW = datetime(2026, 1, 1, tzinfo=UTC)
ORGANIZER = Actor("organizer", "o_1")


class Import:
    def __init__(self, source, change=lambda past: past):
        source = source.file if isinstance(source, Event) else source
        self.read = read = read_challonge(
            source if isinstance(source, bytes) else json.dumps(source).encode()
        )
        self.names = {each.id: each.name for each in read.entrants}
        command = creation("t_1", "00" * 32, replace(read, past=change(read.past)))
        try:
            events = decide(None, command, Context(ORGANIZER, NOW, "00" * 32, CHECKS))
        except Refusal as refusal:
            raise with_names(refusal, read) from None
        self.state = apply(None, Entry(NOW, ORGANIZER, command, tuple(events), "00" * 16, CHECKS))
        self.warnings = " ".join(read.warnings)

    def series(self):
        return [each for each in self.state.all_series() if each.result and each.result.by == "import"]

    def results(self):
        name = self.names.get
        return sorted(
            (sorted(map(name, each.entrants)), name(each.result.winner, "")) for each in self.series()
        )

    def ranks(self):
        return {self.names[row.entrant]: row.rank for row in standings(self.state)}

    def points(self):
        return [(self.names[row.entrant], row.points) for row in standings(self.state)]


def refusal_of(source, **how):
    with pytest.raises(Refusal) as caught:
        Import(source, **how)
    return caught.value.detail


def check_reproduced(event):
    made = Import(event)
    assert (made.results(), made.ranks(), made.state.status) == (event.results(), event.ranks(), "finished")
    return made


@pytest.mark.parametrize("size", [*range(2, 14), 17, 24, 41, 65])
def test_eliminations_come_out_as_in_the_file(size):
    for event in (
        single(size, by_chance(size)),
        single(size, by_chance(size), hold_third_place_match=True),
        double(size, by_chance(size)),
        double(size, by_chance(-size - 99), grand_finals_modifier="single match"),
        double(size, by_chance(size), grand_finals_modifier="skip"),
    ):
        made = check_reproduced(event)
        assert (made.warnings, event.ranks()[made.names[champion(made.state)]]) == ("", 1)


def test_a_double_elimination_of_14_with_known_pairings_and_ranks():
    """Seeds from a real event, the winner first, in Challonge's order."""
    rounds = {
        1: [(8, 9), (13, 4), (5, 12), (10, 7), (14, 3), (6, 11)],
        2: [(8, 1), (5, 13), (2, 10), (14, 6)],
        3: [(8, 5), (2, 14)],
        4: [(8, 2)],
        -1: [(4, 12), (3, 11)],
        -2: [(9, 6), (10, 4), (13, 7), (3, 1)],
        -3: [(10, 9), (3, 13)],
        -4: [(5, 10), (3, 14)],
        -5: [(3, 5)],
        -6: [(2, 3)],
        5: [(8, 2)],
    }
    event = Event("double elimination", 14)
    for round, pairs in rounds.items():
        for winner, loser in pairs:
            event.add(round, winner, loser, winner, "0-0")
    for each, rank in zip(event.participants, [9, 2, 3, 9, 4, 9, 9, 1, 7, 5, 13, 13, 7, 5], strict=True):
        each["final_rank"] = rank
    made = check_reproduced(event)
    assert [each.result.scores for each in made.series()] == [None] * 26
    assert made.state.setup.starts_at == datetime(2021, 6, 5, 16, 30, tzinfo=UTC)


def test_losers_drop_into_the_places_that_a_real_event_of_41_gave_them():
    """For winners rounds 3 to 5: whose loser each series of the losers round takes, from the top."""
    series = {each.id: each for each in Import(double(41)).state.all_series()}
    drops = [
        [
            series[each.sources[0].series].position
            for each in series.values()
            if (each.bracket, each.round) == ("losers", round)
        ]
        for round in (4, 6, 8)
    ]
    assert drops == [[4, 3, 2, 1, 8, 7, 6, 5], [3, 4, 1, 2], [1, 2]]


def winning_in_turn(*winners):
    turns = iter(winners)
    return lambda *pair: next(turns)


def test_the_final_and_its_reset_share_a_round_in_any_order_of_listing():
    event = double(2, winning_in_turn(1, 2, 1))
    event.matches.reverse()
    made = check_reproduced(event)
    assert [made.names[each.result.winner] for each in made.series()] == ["P1", "P2", "P1"]


@pytest.mark.parametrize("players", [(None, None), (1, 2)])
def test_a_reset_that_was_not_needed_may_be_listed(players):
    event = double(4)
    event.add(3, *players)
    check_reproduced(event)


def test_a_title_won_in_one_grand_final_has_no_reset_though_the_file_does_not_say_so():
    event = double(2, winning_in_turn(1, 2), grand_finals_modifier="single match")
    event.fields["grand_finals_modifier"] = None
    assert "no reset" in check_reproduced(event).warnings


def test_a_third_place_that_was_never_played_is_shared():
    event = single(4, winning_in_turn(1, 2, 1, None), hold_third_place_match=True)
    made = Import(event)
    assert (made.state.status, made.ranks()) == ("finished", {"P1": 1, "P2": 2, "P3": 3, "P4": 3})
    assert "third place was never played" in made.warnings


def test_sequential_pairings_keep_their_draw_and_their_seeds():
    made = check_reproduced(single(6, max, lines=[1, 7, 2, 3, 4, 8, 5, 6], sequential_pairings=True))
    assert [made.names[each.id] for each in made.state.in_order_of_seed()] == [f"P{n}" for n in range(1, 7)]
    assert "does not follow from the seeds" in made.warnings


@pytest.mark.parametrize(
    ("written", "scores", "is_doubted"),
    [
        ("", None, False),
        (None, None, False),
        ("0-0", None, False),
        ("3-1", (3, 1), False),
        ("2-2", (2, 2), False),
        ("3-1,3-2", (2, 0), False),
        ("6-4, 1-6, 7-5", (2, 1), False),
        ("3-1,0-0,0-0", (3, 1), False),
        ("0--1", (0, -1), False),
        ("-1--3", (-1, -3), False),
        ("1.5-0.5", (1.5, 0.5), False),
        ("1-3", None, True),
        ("won", None, True),
    ],
)
def test_scores(written, scores, is_doubted):
    made = Import(table("single elimination", 2, [[(2, 1, 2, written)]]))
    (series,) = made.series()
    assert [made.names[id] for id in (*series.seats, series.result.winner)] == ["P2", "P1", "P2"]
    assert (series.result.scores, "Scores that are" in made.warnings) == (scores, is_doubted)


def test_scores_follow_their_entrants_where_cairn_seats_them_the_other_way():
    reset = Import(double(2, winning_in_turn(1, 2, 1)))
    last = reset.series()[-1]
    assert dict(zip(map(reset.names.get, last.seats), last.result.scores, strict=True)) == {"P1": 2, "P2": 0}


def test_what_is_listed_several_times_counts_once_unless_the_copies_differ():
    event = double(5)
    results = event.results()
    event.matches += [dict(each, attachment_count=2) for each in event.matches]
    event.participants *= 2
    assert Import(event).results() == results
    event.matches[-1]["winner_id"] = player(2)
    assert "is listed twice, and the two differ" in refusal_of(event)


@pytest.mark.parametrize("state", [None, " Complete", "done"])
def test_a_match_with_a_winner_is_decided_unless_it_is_said_to_be_open(state):
    event = single(4)
    results = event.results()
    assert Import(changed(event, 0, state=state)).results() == results


def test_names():
    event = single(5)
    event.participants[0] |= {"name": None, "username": "ada_l"}
    event.participants[1] |= {"name": "", "challonge_username": "ADA_L"}
    event.participants[2] |= {"name": " ", "display_name": "Cy  Twombly"}
    event.participants[3] |= {"name": None}
    event.participants[4] |= {"name": "x" * 200}
    assert list(Import(event).names.values()) == [
        "ada_l",
        "ADA_L (2)",
        "Cy Twombly",
        "Participant 7004",
        "x" * 100,
    ]


def test_those_who_never_checked_in_or_waited_are_left_out_and_the_seeds_close_up():
    event = double(6)
    for each in event.participants:
        each["seed"] *= 2
    wanted = event.ranks()
    event.participants += [
        {"id": 1, "seed": 3, "name": "Absent", "active": False},
        {"id": 2, "seed": 20, "name": "Waiting", "active": True, "on_waiting_list": True},
    ]
    made = Import(event)
    assert made.ranks() == wanted and "Absent, Waiting" in made.warnings


def test_one_who_dropped_forfeits_and_is_withdrawn():
    event = double(4)
    event.participants[3]["active"] = False
    for match in event.matches:
        if player(4) in (match["player1_id"], match["player2_id"]):
            match |= {"forfeited": True, "scores_csv": ""}
    made = check_reproduced(event)
    assert [each.result.outcome for each in made.series()].count("forfeit") == 2
    assert [each.status for each in made.state.in_order_of_seed()] == ["registered"] * 3 + ["withdrawn"]


@pytest.mark.parametrize("played", range(13))
def test_an_unfinished_event_goes_on_from_where_it_stood(played):
    turn = count()
    event = double(8, lambda *pair: min(pair) if next(turn) < played else None, state="underway")
    made = Import(event)
    assert (made.state.status, made.results()) == ("running", event.results())
    is_open = [each for each in made.state.all_series() if len(each.entrants) == 2 and not each.result]
    assert len(is_open) == [each["state"] for each in event.matches].count("open")


def test_one_that_has_not_started_brings_its_entrants():
    made = Import(Event("swiss", 5, state="pending", started_at=None, swiss_rounds=0))
    assert (made.state.status, len(made.state.entrants), made.state.setup.starts_at) == (
        "registration",
        5,
        None,
    )


@pytest.mark.parametrize(("size", "legs"), [(2, 1), (3, 2), (4, 3), (7, 1), (8, 2)])
def test_a_round_robin_keeps_its_rounds_and_seats(size, legs):
    event = round_robin(size, legs)
    made = check_reproduced(event)
    assert [(each.round, *map(made.names.get, each.seats)) for each in made.series()] == [
        (each["round"], f"P{each['player1_id'] - 7000}", f"P{each['player2_id'] - 7000}")
        for each in event.matches
    ]


# P1 wins twice narrowly, P2 once by a lot, and P3 scores the most.
CLOSE = [
    [(1, 2, 1, "1-0"), (3, 4, None, "20-20")],
    [(1, 3, 1, "9-8"), (2, 4, 2, "9-0")],
    [(1, 4, 4, "0-1"), (2, 3, None, "0-0")],
]


@pytest.mark.parametrize(
    ("ranked_by", "wanted"),
    [
        ("match wins", [("P1", 2), ("P2", 1.5), ("P4", 1.5), ("P3", 1)]),
        ("custom", [("P1", 6), ("P2", 4), ("P4", 4), ("P3", 2)]),
        ("points difference", [("P2", 1.5), ("P1", 2), ("P3", 1), ("P4", 1.5)]),
        ("points scored", [("P3", 1), ("P4", 1.5), ("P1", 2), ("P2", 1.5)]),
    ],
)
def test_a_round_robin_is_ranked_by_what_the_file_says(ranked_by, wanted):
    points = {"rr_pts_for_match_win": "3.0", "rr_pts_for_match_tie": "1.0"}
    made = Import(table("round robin", 4, CLOSE, ranked_by=ranked_by, **points))
    assert made.points() == wanted and sorted(made.ranks().values()) == [1, 2, 3, 4]


def test_sets_won_can_rank_a_round_robin_and_their_points_cannot():
    rounds = [[(1, 2, 1, "5-0,0-5,5-0")], [(1, 3, 3, "0-5,0-5")], [(2, 3, 2, "5-0,5-0")]]
    assert Import(table("round robin", 3, rounds, ranked_by="game wins")).ranks()["P2"] == 1
    assert "which Cairn cannot" in Import(table("round robin", 3, rounds, ranked_by="points scored")).warnings


SWISS = [
    [(1, 3, 1, "2-0"), (2, 4, None, "1-1")],
    [(1, 5, 1, "2-1"), (2, 3, 3, "0-2")],
    [(1, 2, 2, "0-2"), (4, 5, 5, "0-2")],
]


def test_a_swiss_keeps_its_pairs_and_points_and_finds_its_byes():
    points = {"pts_for_match_win": "3.0", "pts_for_match_tie": "1.0", "pts_for_bye": "2.0"}
    event = table("swiss", 5, SWISS, swiss_rounds=4, **points)
    made = Import(event)
    assert (made.state.status, made.results()) == ("finished", event.results())
    assert dict(made.points()) == {"P1": 6, "P2": 4, "P3": 5, "P4": 3, "P5": 5}


def test_one_who_drops_from_a_swiss_gets_no_bye_and_a_rematch_stands():
    event = table("swiss", 4, [[(1, 3, 1, "1-0"), (2, 4, 2, "1-0")], [(1, 2, 1, "1-0")], [(1, 3, 3, "0-1")]])
    event.participants[3]["active"] = False
    assert dict(Import(event).points()) == {"P1": 2, "P2": 2, "P3": 2, "P4": 0}


@pytest.mark.parametrize("last", [[], [(1, 2), (4, 5)]])
def test_an_unfinished_swiss_pairs_nothing_by_itself(last):
    made = Import(table("swiss", 5, [*SWISS[:2], last, [(None, None)] * 2], state="underway", swiss_rounds=4))
    stage = made.state.stage
    assert (made.state.status, len(stage.rounds), stage.planned_rounds) == ("running", 2 + bool(last), 4)
    assert not pairs_itself_now(made.state)


def changed(event, index, **fields):
    event.matches[index] |= fields
    return event


def without(event, name):
    return {key: value for key, value in event.file["tournament"].items() if key != name}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (single(4, group_stages_enabled=True), "group stages"),
        (changed(single(4), 0, group_id=8), "group stages"),
        (single(4, tournament_type="free for all"), "'free for all'"),
        (changed(single(4), 0, round=0), "P1 and P4 meet in Cairn’s bracket (Semifinal)"),
        (double(4, split_participants=True), "starts in the losers bracket"),
        (changed(double(8), 9, player2_id=player(6)), "P3 and P5 meet in Cairn’s bracket (Losers round 2)"),
        (changed(single(4), 0, winner_id=player(4)), "P4 and P2 meet in Cairn’s bracket (Final)"),
        (changed(single(4), 0, winner_id=player(2)), "The winner of P1 against P4 is neither"),
        (changed(single(4), 0, winner_id=None), "P1 against P4 is complete but has no winner"),
        (changed(single(4), 0, state="open"), "P1 and P2 meet in the file, and the bracket has no such"),
        (changed(single(4), 0, player2_id=12), "the player 12, who is not in `participants`"),
        (changed(single(4), 0, player2_id=player(1)), "the same player on both sides"),
        (changed(single(4), 1, round="first"), "Item 2 of `matches` cannot be read"),
        (table("round robin", 4, CLOSE[:2]), "the file has no such match"),
        (round_robin(3, 4), "meets 4 times"),
        (table("swiss", 4, [[(1, 2, 1), (1, 3, 1)]]), "Round 1 has an entrant twice"),
        (table("swiss", 4, [[(1, 2), (3, 4, 3)], [(1, 3, 1)]]), "the one before it is unfinished"),
        (table("swiss", 5, SWISS, pts_for_match_win="0.0"), "A win is worth 0"),
        (single(4, started_at="last May"), "'last May'"),
        (single(4, started_at="0001-01-01T00:00:00+09:00"), "the year 1"),
        (Event("swiss", 4), "no match between two participants"),
        (without(single(4), "participants"), "no list of `participants`. Ask Challonge for"),
        (without(single(4), "matches"), "no list of `matches`. Ask Challonge for"),
        ([single(2).file] * 2, "a list of 2 tournaments"),
        (single(4).file["tournament"]["matches"], "no `tournament_type`"),
        ({"errors": ["Requested tournament not found"]}, "Requested tournament not found"),
        ({"data": {"type": "tournament"}}, "version 2"),
        (b"", "empty"),
        (b"<tournament/>", "not valid JSON"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_cannot_be_reproduced_or_read_is_refused_with_the_cause(source, cause):
    assert cause in refusal_of(source)


@pytest.mark.parametrize("event", [single(4, lines=[1, 2, 3, 4]), round_robin(4)])
def test_the_rules_take_no_draw_that_has_a_pair_twice(event):
    def doubled(past):
        return replace(past, draw=(past.draw[1], *past.draw[1:]))

    assert "The draw is not one" in refusal_of(event, change=doubled)


def test_a_file_reads_alike_however_it_is_saved_or_wrapped():
    event = double(5, description="<p>Bring&nbsp;a <b>board</b></p><p>1 &lt; 2</p>")
    event.participants[0]["name"] = "Zoë"
    text, bare = json.dumps(event.file, ensure_ascii=False, indent=1), event.file["tournament"]
    for source in (
        *(text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        [event.file],
        bare,
        bare | {"participants": event.participants, "matches": event.matches},
        {"tournament": event.fields, "participants": bare["participants"], "matches": bare["matches"]},
    ):
        made = Import(source)
        assert (made.results(), made.ranks()) == (event.results(), event.ranks())
        assert made.read.description == "Bring a board\n1 < 2"
