"""An operator who reads the stored log, holds the signing key and runs seat 1, against an honest seat 0."""

import json
import random
from itertools import count

import pytest

from domain.dice import Dice, JointDice
from domain.games.interface import Table
from domain.match.commands import Ready
from domain.refusal import Refusal
from tests.support.exports import export_of, verified
from tests.support.joint import JointBench, make_chain
from tests.support.matches import ORGANIZER, Bench, player

HONEST, ACCOMPLICE = 0, 1
SHORT = {"points_to_win": 1}
LINKS = 120


def next_move(game, state):
    """Both seats play alike, so honest dice give each half of the matches."""
    return game.legal_moves(state, game.waiting_on(state)[0])[0]


def stored_secret(bench):
    return json.loads(bench.bodies[0])["events"][1]["secret"]


def foreseen_scores(bench, dice_at):
    """The match played ahead, with `dice_at(step, number of the link)`."""
    game, state, step, number = bench.game, bench.state, 0, 2
    while not game.ending(state):
        dice = dice_at(step, number)
        for event in game.decide(state, next_move(game, state), Table(dice, 0)):
            state = game.evolve(state, event)
        step, number = step + 1, number + dice.was_used
    return game.scores(state)


def test_with_server_dice_it_wins_every_match_to_nil_and_the_exports_are_sound():
    for seed in range(20):
        bench = Bench(seed=seed, ready=False)
        bench.send(player(HONEST), Ready(nonce=bench.random.randbytes(16).hex()))
        secret, theirs = stored_secret(bench), json.loads(bench.bodies[1])["command"]["nonce"]

        def scores_with(nonce, bench=bench, secret=secret, theirs=theirs):
            return foreseen_scores(bench, lambda step, _: Dice(secret, (theirs, nonce), step))

        nonce = next(nonce for nonce in map(str, count()) if scores_with(nonce) == (0, 3))
        bench.send(player(ACCOMPLICE), Ready(nonce=nonce))
        while not bench.match.ended:
            move = next_move(bench.game, bench.state)
            bench.move(move.seat, move)
        assert bench.view()["scores"] == [0, 3]
        verified(export_of(bench))


def play_joint(seed, *, knows_their_chain=False, meddles=False):
    """The accomplice gets ready last, with a chain that wins if the operator's idea of the other is right."""
    bench, own_chance = JointBench(settings=SHORT, seed=seed, ready=False), random.Random(f"operator {seed}")
    bench.anchor(HONEST, make_chain(bench.random.randbytes(32), LINKS))
    secret, anchor = stored_secret(bench), json.loads(bench.bodies[1])["command"]["anchor"]
    theirs = bench.chains[HONEST] if knows_their_chain else [anchor] * LINKS

    def wins(chain):
        scores = foreseen_scores(bench, lambda step, n: JointDice(secret, (theirs[n], chain[n]), step))
        return scores[ACCOMPLICE] > scores[HONEST]

    bench.anchor(
        ACCOMPLICE, next(filter(wins, (make_chain(own_chance.randbytes(32), LINKS) for _ in count())))
    )
    bench.links()
    while not bench.match.ended:
        move = next_move(bench.game, bench.state)
        bench.move(move.seat, move)
        if bench.match.links_owed:
            bench.link(HONEST)
            if meddles:
                meddle(bench, own_chance)
            bench.link(ACCOMPLICE)
    return bench


def meddle(bench, chance):
    """It knows the die now, and tries all that might give another without throwing this one away."""
    match = bench.match
    for link in (chance.randbytes(32).hex(), bench.chains[ACCOMPLICE][match.seeding.links_asked + 1]):
        with pytest.raises(Refusal, match="owes its link"):
            bench.link(ACCOMPLICE, link)
    for move in ("roll", "keep", "substitute"):
        with pytest.raises(Refusal, match="pending"):
            bench.move(ACCOMPLICE, move)
    bench.rule("pause")
    bench.rule("resume")
    bench.rule("dismiss", dispute=bench.dispute(ACCOMPLICE, bench.version, by=ORGANIZER))


def has_won(bench):
    return bench.match.play.result.winners == (ACCOMPLICE,)


def test_with_joint_dice_it_does_no_better_than_chance():
    # Three standard deviations of 400 fair matches are 30.
    assert 170 <= sum(has_won(play_joint(seed)) for seed in range(400)) <= 230


def test_the_same_search_would_win_if_the_honest_chain_were_known():
    assert all(has_won(play_joint(seed, knows_their_chain=True)) for seed in range(20))


def test_meddling_after_it_has_seen_the_honest_link_changes_no_die():
    def dice_of(bench):
        return [event.value for entry in bench.entries for event in entry.events if hasattr(event, "value")]

    for seed in range(10):
        meddled = play_joint(seed, meddles=True)
        assert dice_of(meddled) == dice_of(play_joint(seed)) and not meddled.match.dropped_draws
        verified(export_of(meddled))
