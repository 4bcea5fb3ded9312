"""What a season's own log takes."""

from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from domain.refusal import Code, Refusal
from domain.season import stream as s
from domain.stream import CHECKS, Actor, Context

SETUP = s.SeasonSetup((3, 2, 1))
FRESH = s.Season("s", "org", datetime(2030, 1, 1, tzinfo=UTC), SETUP, 1, tournaments=("t",))


def decide(season, command):
    return s.SEASON.decide(season, command, Context(Actor("organizer", "org"), FRESH.created_at, "", CHECKS))


@pytest.mark.parametrize(
    ("piled_up", "command", "limit"),
    [
        ({"tournaments": tuple(map(str, range(500)))}, s.AddTournament("new"), 500),
        ({"additions": 2_000}, s.AddTournament("new"), 2_000),
        ({"changes": 1_000}, s.ChangeSeason(replace(SETUP, best=2)), 1_000),
        ({"changes": 1_000}, s.ChangeSeason(SETUP, "corrected"), 1_000),
    ],
)
def test_nothing_piles_up_without_end(piled_up, command, limit):
    assert decide(FRESH, command)
    with pytest.raises(Refusal) as refused:
        decide(replace(FRESH, **piled_up), command)
    assert (refused.value.code, refused.value.facts) == (Code.LIMIT_REACHED, {"limit": limit})


def test_no_limit_keeps_an_event_in_a_season_in_view_or_its_name_from_being_erased():
    full, hidden = replace(FRESH, additions=2_000, changes=1_000), replace(SETUP, visibility="private")
    assert decide(full, s.RemoveTournament("t")) == [s.TournamentRemoved("t")]
    assert decide(full, s.ChangeSeason(hidden, "erased")) == [
        s.SeasonConfigured(hidden),
        s.SeasonRenamed(True),
    ]
    assert decide(replace(full, is_name_erased=True), s.ChangeSeason(SETUP, "erased")) == []
