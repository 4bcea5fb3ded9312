"""Who sits where in a round of heats. The choice is logged, so this may change between releases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2s
from typing import Literal

Seating = Literal["mixed", "by_score"]

# Entrants by their place in the field, in seat order.
_Table = list[int]

# The search offers an entrant this many others to swap with, and gives up after so many swaps without gain.
_PARTNERS = 48
_PATIENCE = 400
# The most pairs that one search looks up, which takes about a second.
_EFFORT = 6_000_000
# Irreducible polynomials. With 4, 8 or 16 tables, stepping in their fields repeats less than stepping round a ring.
_POLYNOMIALS = {4: 0b111, 8: 0b1011, 16: 0b10011}


def table_sizes(entrants: int, *, table_size: int, fewest: int, most: int) -> tuple[int, ...] | None:
    """Sizes that differ by one at most, largest first. None if the field cannot fill the game's tables.

    A table is larger than `table_size` only where one more table would leave some with too few to play.
    """
    tables = min(-(-entrants // min(table_size, most)), entrants // fewest)
    if tables < 1 or entrants > tables * most:
        return None
    size, larger = divmod(entrants, tables)
    return (size + 1,) * larger + (size,) * (tables - larger)


def seat_round(
    field: Sequence[str], sizes: Sequence[int], *, earlier: Iterable[Sequence[str]], seating: Seating
) -> tuple[tuple[str, ...], ...]:
    """Tables in seat order. `field` has the best first, and `earlier` is every earlier table, oldest first.

    The first round spreads the best over the tables. After it, `by_score` fills the tables from the top, and
    `mixed` seeks the fewest repeated meetings. Either way, entrants get the seats that they have had least.
    """
    if sum(sizes) != len(field):
        raise ValueError(f"{len(field)} entrants do not fill tables of {sum(sizes)} seats")
    past = _Past(field, earlier)
    if seating == "by_score" and past.rounds:
        places = iter(range(len(field)))
        tables = [[next(places) for _ in range(size)] for size in sizes]
    else:
        tables = _Search(_stepped(len(field), len(sizes), past.rounds), past).best()
    return tuple(tuple(field[place] for place in _in_fairest_order(table, past)) for table in tables)


class _Past:
    def __init__(self, field: Sequence[str], earlier: Iterable[Sequence[str]]) -> None:
        places = {id: place for place, id in enumerate(field)}
        self.meetings: list[Counter[int]] = [Counter() for _ in field]
        self.seats: list[list[int]] = [[] for _ in field]
        for table in earlier:
            present = [places[id] for id in table if id in places]
            for place in present:
                self.seats[place].append(table.index(field[place]))
                self.meetings[place].update(other for other in present if other != place)
        self.rounds = max(map(len, self.seats), default=0)

    def staleness(self, place: int, size: int) -> list[int]:
        """For each seat of a table, how much more often this entrant has had it than their rarest."""
        times = [self.seats[place].count(seat) for seat in range(size)]
        rarest = min(times)
        return [each - rarest for each in times]


def _stepped(entrants: int, count: int, round: int) -> list[_Table]:
    """The field stands in rows, one entrant to a table. Each round, row n moves on n tables and one seat.

    Where the number of tables is prime, or one in `_POLYNOMIALS`, and no table has more seats than that, nobody
    meets twice in that many rounds.
    """
    rows = -(-entrants // count)
    tables: list[_Table] = [[] for _ in range(count)]
    for row in sorted(range(rows), key=lambda row: (row + round) % rows):
        for column, place in enumerate(range(row * count, min(entrants, (row + 1) * count))):
            # Every other row runs backwards, so that the first round's tables are equally strong.
            start = count - 1 - column if row % 2 else column
            tables[_moved(start, row % count, round % count, count)].append(place)
    return tables


def _moved(table: int, step: int, times: int, count: int) -> int:
    if count not in _POLYNOMIALS:
        return (table + step * times) % count
    while times:
        table ^= step if times & 1 else 0
        step = step << 1 ^ (_POLYNOMIALS[count] if step << 1 >= count else 0)
        times >>= 1
    return table


class _Search:
    """A tabu search by swaps of two entrants. One repeated meeting outweighs all repeated seats."""

    def __init__(self, tables: list[_Table], past: _Past) -> None:
        self._tables = tables
        self._where = {place: (table, seat) for table in tables for seat, place in enumerate(table)}
        self._entrants = range(len(self._where))
        self._size = max(map(len, tables))
        per_meeting = len(self._entrants) * past.rounds + 1
        self._met = [{other: n * per_meeting for other, n in each.items()} for each in past.meetings]
        self._stale = [past.staleness(place, self._size) for place in self._entrants]
        self._draws = past.rounds * _EFFORT

    def best(self) -> list[_Table]:
        best = [table[:] for table in self._tables]
        if len(best) == 1:
            return best
        troubled = {place for place in self._entrants if self._trouble(place)}
        partners = min(_PARTNERS, len(self._entrants))
        patience = min(_PATIENCE, len(self._entrants) ** 2)
        rests_until: dict[int, int] = {}
        change = lowest = improved_at = 0
        for step in range(_EFFORT // (4 * partners * self._size)):
            if not troubled or step - improved_at > patience:
                break
            candidates = sorted(troubled)
            one = max((candidates[self._below(len(candidates))] for _ in range(3)), key=self._trouble)
            first = self._below(len(self._entrants))
            offered = [self._entrants[first - n] for n in range(partners) if self._entrants[first - n] != one]
            costs = {other: self._cost_of_swap(one, other) for other in offered}
            # Whoever has just moved stays a while, or the search would only undo its last step.
            free = [
                other
                for other in offered
                if rests_until.get(other, 0) <= step or change + costs[other] < lowest
            ]
            other = min(free or offered, key=costs.__getitem__)
            rests_until[one] = rests_until[other] = step + 2 + self._below(3)
            moved = self._swap(one, other)
            troubled = troubled - moved | {place for place in moved if self._trouble(place)}
            change += costs[other]
            if change < lowest:
                best, lowest, improved_at = [table[:] for table in self._tables], change, step
        return best

    def _below(self, bound: int) -> int:
        """Scattered but not random: the same field and past always get the same tables."""
        self._draws += 1
        return int.from_bytes(blake2s(self._draws.to_bytes(8), digest_size=4).digest()) % bound

    def _cost(self, place: int, instead_of: int) -> int:
        table, seat = self._where[instead_of]
        met = self._met[place]
        return self._stale[place][seat] + sum([met.get(each, 0) for each in table if each != instead_of])

    def _trouble(self, place: int) -> int:
        return self._cost(place, place)

    def _cost_of_swap(self, one: int, other: int) -> int:
        (table, seat), (other_table, other_seat) = self._where[one], self._where[other]
        if table is other_table:
            mine, theirs = self._stale[one], self._stale[other]
            return mine[other_seat] + theirs[seat] - mine[seat] - theirs[other_seat]
        return self._cost(one, other) + self._cost(other, one) - self._trouble(one) - self._trouble(other)

    def _swap(self, one: int, other: int) -> set[int]:
        """Returns everyone at the two tables."""
        (table, seat), (other_table, other_seat) = self._where[one], self._where[other]
        table[seat], other_table[other_seat] = other, one
        self._where[one], self._where[other] = self._where[other], self._where[one]
        return {*table, *other_table}


def _in_fairest_order(table: _Table, past: _Past) -> _Table:
    """The order that repeats seats least, then last round's least, and otherwise keeps the given one."""
    # Imported here because the matching library is slow to load, and folding a log never needs it.
    import rustworkx

    size = len(table)
    costs = {
        (index, size + seat): (stale**2 * (size + 1) + (past.seats[place][-1:] == [seat])) * (size + 1)
        + (seat != index)
        for index, place in enumerate(table)
        for seat, stale in enumerate(past.staleness(place, size))
    }
    ceiling = max(costs.values()) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(2 * size))
    graph.add_edges_from([(index, seat, ceiling - cost) for (index, seat), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [table[min(edge)] for edge in sorted(matching, key=max)]
