"""Version 1 of the ratings: the Plackett-Luce model of openskill 6.2.0, with its defaults.

Stored seasons verify against it, and the library's results have changed between its releases. So the release is
pinned, test vectors guard it, and anything else needs a new `rating_version`.
"""

from collections.abc import Mapping, Sequence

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
        teams = _MODEL.rate([[current[side]] for side in result.sides], ranks=list(result.ranks))
        for side, team in zip(result.sides, teams, strict=True):
            current[side] = team[0]
    return {side: Rating(rating.mu, rating.sigma) for side, rating in current.items()}
