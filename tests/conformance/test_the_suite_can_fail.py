"""Games with one fault each. The suite must find it."""

import pytest
from msgspec.structs import replace

from domain.games.interface import Analysis, Viewer
from domain.games.steregeopetriform import BEATS, ROCK, SignThrown, Steregeopetriform
from domain.games.yo_fish import YoFish
from domain.match import outbound
from domain.refusal import against
from tests.conformance import leaks
from tests.conformance import test_every_game as suite
from tests.conformance.leaks import Leak
from tests.conformance.profiles.steregeopetriform import SteregeopetriformProfile

view, decide, legal_moves = Steregeopetriform.view, Steregeopetriform.decide, Steregeopetriform.legal_moves


def run(game=None):
    suite.test_random_matches_keep_the_common_promises(game or Steregeopetriform())


def view_for_all(game, state, viewer):
    return view(game, state, Viewer(sees="all"))


def view_for_spectators(game, state, viewer):
    return view(game, state, Viewer(sees="all") if viewer.seat is None else viewer)


def telling_scores(game, state, viewer):
    return [int(sign == ROCK) for sign in state.signs]


def telling_order(game, state, seat):
    return sorted(legal_moves(game, state, seat), key=lambda move: BEATS[move.sign] != state.signs[1 - seat])


def telling_refusal(game, state, move, table):
    if state.signs[move.by]:
        raise against("ALL-5", "You have thrown.")
    if move.sign == "rock":
        raise against("ST-1", f"Not against {state.signs[1 - move.by]}.")
    return decide(game, state, move, table)


def telling_absence(event, viewer):
    return None if event.sign == ROCK else replace(event, sign=None)


def telling_step(shown, entry, after, viewer, struck):
    step = outbound.replay_step(shown, entry, after, viewer, struck)
    return replace(step, analysis=Analysis(after.play.state.signs.count(ROCK), 1))


@pytest.mark.parametrize(
    ("owner", "name", "leaky", "where"),
    [
        (Steregeopetriform, "view", view_for_all, "the view"),
        (Steregeopetriform, "view", view_for_spectators, "the view"),
        (Steregeopetriform, "scores_seen_by", telling_scores, "the view"),
        (Steregeopetriform, "legal_moves", telling_order, "the legal moves"),
        (Steregeopetriform, "decide", telling_refusal, "the refusal"),
        (SignThrown, "seen_by", lambda event, viewer: event, "the log"),
        (SignThrown, "seen_by", telling_absence, "the log"),
        (leaks, "replay_step", telling_step, "the replay"),
    ],
)
def test_a_leak_is_found(monkeypatch, owner, name, leaky, where):
    monkeypatch.setattr(owner, name, leaky)
    with pytest.raises(Leak, match=f"by {where}"):
        run()


def test_an_official_who_sees_the_deck_is_found(monkeypatch):
    honest = YoFish.view

    def leaky(game, state, viewer):
        return state if viewer.sees == "hands" else honest(game, state, viewer)

    monkeypatch.setattr(YoFish, "view", leaky)
    with pytest.raises(Leak, match="sees='hands'"):
        run(YoFish())


def test_a_profile_whose_twins_never_differ_is_found(monkeypatch):
    monkeypatch.setattr(SteregeopetriformProfile, "quick", 3)
    monkeypatch.setattr(SteregeopetriformProfile, "twin", lambda self, state, viewer, chance: state)
    with pytest.raises(AssertionError, match="twins do not fit"):
        run()


def test_a_listed_move_that_is_refused_is_found(monkeypatch):
    def listed_twice(game, state, seat):
        return legal_moves(game, replace(state, signs=(None, None)), seat)

    monkeypatch.setattr(Steregeopetriform, "legal_moves", listed_twice)
    with pytest.raises(AssertionError, match="listed and refused"):
        run()


def test_a_position_without_moves_is_found(monkeypatch):
    monkeypatch.setattr(Steregeopetriform, "legal_moves", lambda game, state, seat: [])
    with pytest.raises(AssertionError, match="has no move"):
        run()
