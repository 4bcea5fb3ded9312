"""JO-2 with `as_written`: a player who can attack or retreat must."""

import pytest
from msgspec.structs import replace

from domain.games.interface import put
from domain.match.evolve import with_state
from domain.refusal import Refusal
from tests.support.matches import Bench


def second_turn(**settings):
    """Seat 1 is to play. Each side has an active, and no bench."""
    bench = Bench("jokemon", settings=settings)
    while bench.state.phase != "turn":
        seat = bench.match.awaited[0]
        bench.move(seat, bench.view(seat)["legal_moves"][0])
    assert all(side.active for side in bench.state.sides)
    # The game's first turn has no attack, so it can always be ended.
    bench.move(0, "end_turn")
    return bench


def rearranged(bench, seat, /, **changes):
    sides = put(bench.state.sides, seat, replace(bench.state.sides[seat], **changes))
    bench.match = with_state(bench.match, replace(bench.state, sides=sides))


def endings(bench):
    return {move["type"] for move in bench.view(1)["legal_moves"]} - {"play"}


def cannot_just_end(bench):
    with pytest.raises(Refusal, match="must do one") as raised:
        bench.move(1, "end_turn")
    return raised.value.rule == "JO-2"


def test_jo2_a_player_who_can_attack_must():
    bench = second_turn(as_written=True)
    assert endings(bench) == {"attack"} and cannot_just_end(bench)


def test_jo2_a_player_who_can_only_retreat_must():
    bench = second_turn(as_written=True)
    rearranged(bench, 0, active=None)
    rearranged(bench, 1, bench=(bench.state.sides[1].active,))
    assert endings(bench) == {"retreat"} and cannot_just_end(bench)


def test_jo2_a_player_who_can_do_neither_ends_the_turn():
    bench = second_turn(as_written=True)
    rearranged(bench, 0, active=None)
    assert endings(bench) == {"end_turn"}
    bench.move(1, "end_turn")
    assert bench.state.turn == 3


def test_it_is_off_unless_asked_for():
    bench = second_turn()
    assert bench.view()["settings"]["as_written"] is False
    assert endings(bench) == {"attack", "end_turn"}
