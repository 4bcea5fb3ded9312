"""The best Swiss round, by maximum-weight matching. A large field holds the interpreter lock for a while."""

from collections import deque
from collections.abc import Iterator
from itertools import groupby
from math import gcd

import rustworkx

from domain.tournament.commands import Round
from domain.tournament.formats.contender import Contender

# Two contenders by their place in the table. In an odd field, the place after the last is the bye.
Edge = tuple[int, int]
Costs = dict[Edge, int]

# The first try offers each contender only those this near to their own place or their ideal opponent's. In a
# large field that is a tenth of the pairs, and the rest are far too costly to be chosen.
SHORT_REACH = 32

# A round can strand a later one only when few opponents are left to choose from.
FEW_OPPONENTS = 8
LOOKAHEAD_FIELD = 64
LOOKAHEAD_MATCHINGS = 400

# How often a contender may have one seat in a row, and how much more often than the other in all.
_SEAT_TOLERANCE = 2


def best_round(field: list[Contender], rounds_after: int = 0) -> Round | None:
    """The legal round that does best on these concerns, the weightiest first. None when no round is legal.

    1. The bye goes to whoever has the best claim to it and leaves the rest pairable.
    2. Opponents' scores are close.
    3. Nobody has one seat three times running, or three times more than the other.
    4. The top half of a score group meets its bottom half.
    """
    if len(field) < 2:
        return None
    for reach in (SHORT_REACH + max(len(each.met) for each in field), len(field)):
        costs = _costs(field, reach)
        if matching := _cheapest(len(field), costs):
            break
    else:
        return None
    if rounds_after and len(field) <= LOOKAHEAD_FIELD and len(costs) <= len(field) * FEW_OPPONENTS // 2:
        matching = _Lookahead(len(field)).first_that_lasts(costs, rounds_after) or matching
    bye = next((field[one].id for one, other in matching if other == len(field)), None)
    return Round(
        tuple(_seated(field[one], field[other]) for one, other in matching if other < len(field)), bye
    )


def can_be_paired(field: list[Contender]) -> bool:
    return best_round(field) is not None


def _costs(field: list[Contender], reach: int) -> Costs:
    """The cost of each legal pair within reach. Each concern outweighs the sum of all those below it."""
    size = len(field)
    ideal_gap: list[int] = []
    for _, group in groupby(field, key=lambda each: each.half_points):
        members = len(list(group))
        ideal_gap += [members // 2] * members
    # In the smallest steps that tell scores apart, since the matching library counts in 128 bits.
    step = gcd(*(each.half_points - field[-1].half_points for each in field)) or 1
    scores = [(each.half_points - field[-1].half_points) // step for each in field]
    per_wrong_seat = size**3
    per_score = per_wrong_seat * size
    per_bye_claim = per_score * size * (scores[0] + 1) ** 2

    met = [set(each.met) for each in field]
    wrong = [(_is_wrong_seat(each, 0), _is_wrong_seat(each, 1)) for each in field]
    costs: Costs = {}
    for one, other in _within(reach, ideal_gap):
        if field[other].id not in met[one]:
            apart = scores[one] - scores[other]
            # Across score groups, the foot of the higher one meets the head of the lower.
            astray = other - one - (0 if apart else ideal_gap[one])
            wrong_seats = min(wrong[one][0] + wrong[other][1], wrong[one][1] + wrong[other][0])
            costs[one, other] = apart * apart * per_score + wrong_seats * per_wrong_seat + astray * astray
    if size % 2:
        claims = sorted({_claim_to_bye(each) for each in field})
        for one, each in enumerate(field):
            if not each.had_bye:
                costs[one, size] = claims.index(_claim_to_bye(each)) * per_bye_claim + (size - one) * size
    return costs


def _claim_to_bye(contender: Contender) -> tuple[bool, int, int]:
    """The lowest is the best. A win by forfeit was a free point already."""
    return contender.won_by_forfeit, contender.half_points, contender.unplayed


def _is_wrong_seat(contender: Contender, seat: int) -> bool:
    is_a_run = contender.seats[-_SEAT_TOLERANCE:] == (seat,) * _SEAT_TOLERANCE
    return is_a_run or (-contender.starts if seat else contender.starts) >= _SEAT_TOLERANCE


def _seated(higher: Contender, lower: Contender) -> tuple[str, str]:
    """The first seat goes to whoever has had it less, then less lately. Otherwise the higher one alternates."""

    def objections(first: Contender, second: Contender) -> tuple[object, ...]:
        lately = [mine < theirs for mine, theirs in zip(first.seats[::-1], second.seats[::-1], strict=False)]
        return (
            _is_wrong_seat(first, 0) + _is_wrong_seat(second, 1),
            first.starts - second.starts,
            lately,
            higher.seats[-1:] == (0 if first is higher else 1,),
        )

    first, second = min((higher, lower), (lower, higher), key=lambda order: objections(*order))
    return first.id, second.id


def _within(reach: int, ideal_gap: list[int]) -> Iterator[Edge]:
    for one, gap in enumerate(ideal_gap):
        steps = {*range(1, reach + 1), *range(max(1, gap - reach), gap + reach + 1)}
        yield from ((one, one + step) for step in sorted(steps) if one + step < len(ideal_gap))


def _cheapest(size: int, costs: Costs) -> list[Edge] | None:
    places = size + size % 2
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(places))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(one, other, ceiling - cost) for (one, other), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching) if 2 * len(matching) == places else None


class _Lookahead:
    """A bounded search for a round after which the remaining rounds can all be paired."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.budget = LOOKAHEAD_MATCHINGS

    def first_that_lasts(self, costs: Costs, rounds_after: int) -> list[Edge] | None:
        for matching in self._matchings(costs):
            rest = {edge: cost for edge, cost in costs.items() if edge not in matching}
            if not rounds_after or self.first_that_lasts(rest, rounds_after - 1):
                return matching
        return None

    def _matchings(self, costs: Costs) -> Iterator[list[Edge]]:
        """The cheapest, then those found by forbidding one pair of an earlier one."""
        forbidden: deque[frozenset[Edge]] = deque([frozenset()])
        seen: list[list[Edge]] = []
        while forbidden and self.budget:
            self.budget -= 1
            without = forbidden.popleft()
            matching = _cheapest(
                self.size, {edge: cost for edge, cost in costs.items() if edge not in without}
            )
            if matching is not None and matching not in seen:
                seen.append(matching)
                yield matching
                forbidden.extend(without | {edge} for edge in reversed(matching))
