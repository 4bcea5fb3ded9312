"""Version 1 of the ratings: the Plackett-Luce model of openskill 6.2.0, with its defaults.

Stored seasons verify against it, and the library's results have changed between its releases. So the release is
pinned, test vectors guard it, and anything else needs a new `rating_version`.
"""

from collections.abc import Mapping, Sequence
from math import sqrt

from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

from domain.season.results import Played

_MODEL = PlackettLuce()


class Rating(Struct, frozen=True, gc=False):
    """`mu` is the estimate of a player's strength, and `sigma` its standard deviation."""

    mu: float
    sigma: float


UNRATED = Rating(_MODEL.mu, _MODEL.sigma)


def rate(before: Mapping[str, Rating], played: Sequence[Played]) -> dict[str, Rating]:
    """The ratings afterwards, of those who played."""
    current: dict[str, PlackettLuceRating] = {}
    for result in played:
        for side in result.sides:
            if side not in current:
                rating = before.get(side, UNRATED)
                current[side] = _MODEL.rating(rating.mu, rating.sigma)
        _update([current[side] for side in result.sides], result.ranks)
    return {side: Rating(rating.mu, rating.sigma) for side, rating in current.items()}


def _update(ratings: Sequence[PlackettLuceRating], ranks: Sequence[int]) -> None:
    """What the model's `rate` does, but in place. That spends five sixths of its time checking and copying."""
    for rating in ratings:
        rating.sigma = sqrt(rating.sigma * rating.sigma + _MODEL.tau * _MODEL.tau)
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    _MODEL._compute([[ratings[place]] for place in order], ranks=[ranks[place] for place in order])
