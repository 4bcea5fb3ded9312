"""The Python names of a tournament without stages still give what they gave."""

from domain.tournament import advancement, tables
from domain.tournament.draft import Draft
from domain.tournament.formats import layout, swiss
from domain.tournament.options import SWISS_TIEBREAKS
from tests.support.brackets import Event, pairs


def test_a_setup_knows_its_tiebreaks_capacity_and_losers_bracket():
    setup = Event("swiss", 2).state.setup
    assert (setup.tiebreaks, setup.capacity, setup.has_losers_bracket) == (SWISS_TIEBREAKS, 1_024, False)
    assert Event("groups", 4, playoff="double_elimination").state.setup.has_losers_bracket


def test_groups_are_laid_out_and_their_state_is_read_as_before():
    event = Event("groups", 8, groups=2, start=False)
    state, series = layout.lay_out(event.state, tuple("12345678"))
    semifinals = state.first_round
    assert (len(series), state.groups) == (15, (tuple("1458"), tuple("2367")))
    assert state.berths == (
        ((semifinals[0], 0), (semifinals[1], 1)),
        ((semifinals[1], 0), (semifinals[0], 1)),
    )

    event = Event("groups", 8, groups=2)
    assert (event.state.unfinished_in_groups, event.state.groups_closed) == (12, False)
    event.play_round()
    assert (event.state.berths, event.state.groups_closed) == (state.berths, True)
    assert [row.entrant for row in tables.group_table(event.state, 2)] == list("2367")
    advancement.seat_qualifiers(draft := Draft(event.state), [1, 2])
    assert draft.events == []


def test_a_swiss_round_is_read_and_taken_back_as_before():
    draft = Draft(Event("swiss", 4).state)
    assert pairs(swiss.current_round(draft.state)) == [(1, 3), (2, 4)]
    swiss.unpair(draft, 1)
    assert swiss.current_round(draft.state) == []
