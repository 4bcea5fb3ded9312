"""Two-player Utensils, solved backwards from the positions in which someone has lost."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from domain.games.interface import Analysis, put
from domain.games.utensils.fingers import Position, after_hit, rearrangements, unordered

START: Position = (0, ((1, 1), (1, 1)))
DRAW = Analysis(None, None)


def analyse(position: Position, seen_twice: frozenset[Position] = frozenset()) -> Analysis:
    """The worth of a position in which both have fingers, if the winner hurries and the loser holds out.

    To reach one of `seen_twice` again draws (UT-6). Those seen once need no care, because the quickest win
    never passes through a position twice.
    """
    decided = _decided(seen_twice)
    return _best(position[0], (decided.get(following, DRAW) for following in options()[position]))


@cache
def options() -> Mapping[Position, set[Position]]:
    """Every position that play can reach, with those that one move leads to."""
    found: dict[Position, set[Position]] = {}
    unexplored = [START]
    while unexplored:
        if (position := unexplored.pop()) not in found:
            found[position] = _following(position)
            unexplored += found[position]
    return found


def _following(position: Position) -> set[Position]:
    mover, hands = position
    other = 1 - mover
    outcomes = [put(hands, mover, unordered(split)) for split in rearrangements(hands[mover])]
    for added in filter(None, hands[mover]):
        for hit, spared in (hands[other], hands[other][::-1]):
            if hit:
                outcomes.append(put(hands, other, unordered((after_hit(hit, added), spared))))
    return {(other, outcome) for outcome in outcomes}


@lru_cache(maxsize=32)
def _decided(drawn: frozenset[Position]) -> Mapping[Position, Analysis]:
    """The positions that someone wins by force. Taking them nearest the end first gives the distances."""
    sources, escapes = defaultdict(list), {}
    for position, following in options().items():
        escapes[position] = len(following)
        for one in following:
            sources[one].append(position)
    queue = deque((position, 1 - position[0], 0) for position, count in escapes.items() if not count)
    decided = {position: Analysis(winner, moves) for position, winner, moves in queue}
    while queue:
        position, winner, moves = queue.popleft()
        for source in sources[position]:
            escapes[source] -= source[0] != winner
            if source not in decided and source not in drawn and (source[0] == winner or not escapes[source]):
                decided[source] = Analysis(winner, moves + 1)
                queue.append((source, winner, moves + 1))
    return decided


def _best(mover: int, outcomes: Iterable[Analysis]) -> Analysis:
    distances = defaultdict(list)
    for outcome in outcomes:
        distances[outcome.winner].append(outcome.moves or 0)
    if mover in distances:
        return Analysis(mover, min(distances[mover]) + 1)
    return DRAW if None in distances else Analysis(1 - mover, max(distances[1 - mover]) + 1)
