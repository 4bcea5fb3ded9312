"""Version 1 of the ratings is frozen. These are the vectors in docs/verification.md, and none may ever change."""

import random
from math import exp, sqrt

import pytest
from openskill.models import PlackettLuce

from domain.season.ratings import Rating, rate
from domain.season.results import Played

RESULTS = [
    Played(("a", "b"), (1, 2)),
    Played(("a", "c"), (1, 1)),
    Played(("a", "b", "c", "d"), (4, 2, 2, 1)),
    Played(("d", "b", "a"), (2, 3, 1)),
]
AFTER = [
    [(27.6353895, 8.0659014), (22.3646105, 8.0659014)],
    [(27.3829519, 7.824805), (25.2694529, 8.0581281)],
    [(25.1548309, 7.6870762), (22.3589539, 7.9335237), (24.9530205, 7.9124566), (27.8715566, 8.2582733)],
    [(27.9545388, 7.956612), (19.5749103, 7.6982263), (27.6967112, 7.584419)],
]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_the_vectors(count):
    rated = rate({}, RESULTS[:count])
    for player, figures in zip(RESULTS[count - 1].sides, AFTER[count - 1], strict=True):
        assert (rated[player].mu, rated[player].sigma) == pytest.approx(figures, abs=1e-6)


def test_random_pairs_and_tables_are_rated_as_the_librarys_public_method_rates_them():
    dice, model, played = random.Random(0), PlackettLuce(), []
    wanted = {player: model.rating() for player in "abcdefghijkl"}
    for _ in range(500):
        sides = dice.sample(sorted(wanted), dice.choice([2, 2, 3, 4, 8]))
        ranks = [dice.randint(1, len(sides)) for _ in sides]
        played.append(Played(tuple(sides), tuple(ranks)))
        for side, (rating,) in zip(sides, model.rate([[wanted[side]] for side in sides], ranks), strict=True):
            wanted[side] = rating
    assert rate({}, played) == {player: Rating(one.mu, one.sigma) for player, one in wanted.items()}


def test_an_upset_is_rated_by_weng_and_lins_formula_with_the_documented_constants():
    winner, loser, beta, tau = Rating(20, 5), Rating(31, 3), 25 / 6, 25 / 300
    variance = winner.sigma**2 + tau**2
    c = sqrt(variance + loser.sigma**2 + tau**2 + 2 * beta**2)
    chance = 1 / (1 + exp((loser.mu - winner.mu) / c))
    rated = rate({"w": winner, "l": loser}, [Played(("l", "w"), (2, 1))])["w"]
    assert rated.mu == pytest.approx(winner.mu + variance / c * (1 - chance))
    assert rated.sigma**2 == pytest.approx(variance * (1 - (sqrt(variance) / c) ** 3 * chance * (1 - chance)))
