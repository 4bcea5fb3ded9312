"""How a match's steps and result are put down to luck, choices and rulings."""

import random

import pytest
from msgspec.structs import replace
from pytest import approx

from domain.analysis.explanation import analyse_step, explain, why_unexplained
from domain.analysis.solver import size_of, solve
from domain.refusal import Refusal
from tests.support.joint import JointBench
from tests.support.matches import Bench


def table(**settings):
    return Bench(settings={"dice": "table", **settings})


def attack(bench, seat):
    bench.move(seat, "roll", value=20)
    bench.move(1 - seat, "roll", value=1)


def poke(bench, seat):
    """With the best choices, where there are perks."""
    attack(bench, seat)
    for mover, face in ((seat, 20), (1 - seat, 1)):
        bench.move(mover, "roll", value=face)
        if bench.state.pending:
            bench.move(mover, "keep")


def explained(bench):
    assert why_unexplained(bench.match) is None
    return explain(bench.match, solve(*size_of(bench.match.settings)))


def test_without_choices_it_is_all_luck():
    bench = table(perks=0, points_to_win=2)
    for seat in (0, 1, 1):
        poke(bench, seat)
    analysis = explained(bench)
    assert [step.win_chance for step in analysis.steps[1::4]] == approx([0.5, 0.75, 0.5, 0])
    assert [step.seat for step in analysis.steps[:10]] == [None, None, 0, 1, 0, 1, 1, 0, 1, 0]
    split = analysis.split
    assert (split.luck, split.choices, split.outside_play, split.end) == (approx(-0.5), (0, 0), 0, 0)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("face", [1, 20])
def test_a_choice_is_judged_before_its_die(seat, face):
    bench = table()
    attack(bench, seat)
    bench.move(seat, "roll", value=19)
    bench.move(seat, "substitute", value=face)
    bench.rule("void")
    before, step = explained(bench).steps[-3:-1]
    assert (step.seat, step.better_move, step.step, step.roll) == (seat, "keep", "strength", 19)
    choices = solve(3, 3).choices(bench.match.history[before.version - 1].state)
    assert step.cost == approx(abs(choices["keep"] - choices["substitute"])) and step.cost > 0.1
    assert (step.luck > 0) == ((face == 20) == (seat == 0))


def test_keeping_a_lost_defense_at_match_point_costs_all_that_was_left():
    bench = table(points_to_win=1, perks=1)
    attack(bench, 0)
    bench.move(0, "roll", value=1)
    bench.move(0, "substitute", value=11)
    bench.move(1, "roll", value=3)
    bench.move(1, "keep")
    analysis = explained(bench)
    last = analysis.steps[-1]
    # Half of the rolls would have blocked, and left an even match with no perks.
    assert (last.cost, last.luck, last.better_move, last.win_chance) == (approx(0.25), 0, "substitute", 1)
    assert analysis.split.choices == (0, approx(0.25))


def test_a_resignation_costs_the_chance_that_was_left():
    bench = table()
    poke(bench, 0)
    bench.move(0, "resign")
    analysis = explained(bench)
    last = analysis.steps[-1]
    assert (last.seat, round(last.cost, 6), last.better_move, last.win_chance) == (0, 0.675865, None, 0)
    assert (analysis.split.resignation, analysis.split.choices) == (-last.cost, (0, 0))


@pytest.mark.parametrize(
    ("ruling", "end"),
    [
        ({"type": "forfeit", "seats": [0]}, 0),
        ({"type": "forfeit", "seats": [0, 1]}, 0.5),
        ({"type": "set_result", "winners": [0]}, 1),
        ({"type": "set_result", "winners": []}, 0.5),
        ({"type": "void"}, 0.675865),
    ],
)
def test_a_foul_and_an_ending_by_ruling_are_neither_luck_nor_choice(ruling, end):
    bench = table()
    bench.rule("foul", seat=1, offence="magic", penalty="point")
    bench.rule(**ruling)
    analysis = explained(bench)
    assert round(analysis.steps[-2].outside_play, 6) == 0.175865
    split = analysis.split
    assert (split.luck, split.choices, split.resignation) == (0, (0, 0), 0)
    assert (split.outside_play, split.end) == approx((end - 0.5, end), abs=1e-6)


def test_what_a_rewind_took_back_keeps_its_figures_and_does_not_count():
    bench = table()
    attack(bench, 0)
    bench.move(0, "roll", value=1)
    bench.move(0, "keep")
    bench.rule("rewind", to_version=2)
    bench.rule("void")
    analysis = explained(bench)
    kept, rewind = analysis.steps[-3:-1]
    assert kept.cost > 0 and not kept.counts
    assert (rewind.win_chance, rewind.outside_play, rewind.counts) == (0.5, 0, True)
    assert (analysis.split.luck, analysis.split.choices) == (0, (0, 0))


def test_the_move_limit_takes_over_after_the_last_roll():
    bench = table(points_to_win=2, perks=0, move_limit=270)
    poke(bench, 0)
    while not bench.match.ended:
        bench.move(bench.match.awaited[0], "roll", value=7)
    last = explained(bench).steps[-1]
    assert bench.match.play.result.reason == "move_limit"
    assert (last.win_chance, last.outside_play) == (1, approx(0.25))


@pytest.mark.parametrize("points_to_win", [2, 5])
def test_joint_dice_and_their_waiting_points_are_explained_like_the_same_rolls_at_a_table(points_to_win):
    for seed in range(5):
        joint, twin = (
            JointBench(settings={"points_to_win": points_to_win}, seed=seed),
            table(points_to_win=points_to_win),
        )
        while not joint.match.ended:
            seat = joint.match.awaited[0]
            move = joint.random.choice(joint.game.legal_moves(joint.state, seat))
            joint.move(seat, move)
            fouls = []
            if joint.match.links_owed:
                fouls = joint.random.choices((0, 1), k=joint.random.choice([0] * 8 + [1, 2]))
                for offender in fouls:
                    joint.rule("foul", seat=offender, offence="magic", penalty="point")
                move = replace(move, value=joint.links()[1].value)
            twin.move(seat, move)
            for offender in fouls:
                if not twin.match.ended:
                    twin.rule("foul", seat=offender, offence="magic", penalty="point")
        ours, theirs = (flattened(explained(bench).split) for bench in (joint, twin))
        assert ours == approx(theirs, abs=1e-9), seed


def flattened(split):
    return (split.luck, *split.choices, split.resignation, split.outside_play)


def test_only_an_ended_match_of_pebble_poking_is_explained():
    bench = table(points_to_win=1)
    assert "once it has ended" in why_unexplained(bench.match)
    poke(bench, 0)
    assert why_unexplained(bench.match) is None
    bench.rule("rewind", to_version=3)
    assert "once it has ended" in why_unexplained(bench.match)
    other = Bench("utensils")
    other.rule("void")
    assert "Utensils" in why_unexplained(other.match)


def random_history(seed):
    chance = random.Random(seed)
    bench = Bench(settings={"perk_timing": "after_roll" if seed % 4 else "before_roll"}, seed=seed)
    while not bench.match.ended or chance.random() < 0.5:
        seat, version = chance.randrange(2), chance.randint(1, bench.version)
        rulings = [
            {"type": "foul", "seat": seat, "offence": "magic", "penalty": "point"},
            {"type": "rewind", "to_version": version},
            {"type": "overturn", "version": max((one.version for one in bench.match.decisions), default=1)},
            chance.choice([{"type": "void"}, {"type": "forfeit", "seats": [seat]}]),
        ]
        try:
            if bench.match.ended or chance.random() < 0.06:
                bench.rule(**chance.choice(rulings))
            elif bench.match.status == "waiting":
                bench.ready()
            else:
                seat = chance.choice(bench.match.awaited)
                moves = bench.game.legal_moves(bench.state, seat)
                bench.move(seat, chance.choice(moves) if chance.random() > 0.01 else "resign")
        except Refusal:
            continue
    return bench


def test_the_causes_add_up_to_the_result_whatever_was_ruled():
    causes = set()
    for seed in range(60):
        bench = random_history(seed)
        analysis = explained(bench)
        split = analysis.split
        gains = flattened(split)
        causes |= {place for place, gain in enumerate(gains) if gain}
        assert split.start + sum(gains) == approx(split.end, abs=1e-9), seed
        if winners := bench.match.play.result.winners:
            assert split.end == (winners == (0,))
        if bench.match.settings.perk_timing == "before_roll":
            assert split.choices == (0, 0)
        for step in analysis.steps:
            actor = bench.entries[step.version - 1].actor
            assert step.seat == (actor.for_seat if actor.role == "player" else None), seed
    assert causes == set(range(5))


def test_an_entry_that_makes_no_position_repeats_the_chance_and_not_the_cost():
    bench = table()
    attack(bench, 0)
    bench.move(0, "roll", value=1)
    bench.move(0, "keep")
    bench.rule("pause")
    kept, paused = (analyse_step(bench.match, version, solve(3, 3)) for version in (6, 7))
    assert (paused.win_chance, paused.cost) == (kept.win_chance, 0) and kept.cost > 0
