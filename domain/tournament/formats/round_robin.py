"""Round robin: everyone meets everyone, in the order of the Berger tables."""

from collections.abc import Sequence

from domain.tournament.options import Options
from domain.tournament.series import Series


def berger_table(size: int) -> list[list[tuple[int, int]]]:
    """The pairs of each round, by seed. In an odd field, whoever would meet the missing last seed rests."""
    last = size + size % 2
    circle = last - 1
    table = []
    for round in range(circle):
        pivot = round * (last // 2) % circle
        pairs = [(last, pivot + 1) if round % 2 else (pivot + 1, last)]
        pairs += [((pivot + step) % circle + 1, (pivot - step) % circle + 1) for step in range(1, last // 2)]
        table.append([pair for pair in pairs if max(pair) <= size])
    return table


def lay_out(prefix: str, options: Options, field: Sequence[str], group: int | None = None) -> list[Series]:
    table = berger_table(len(field))
    if options.legs == 2:
        table += [[(second, first) for first, second in pairs] for pairs in table]
    return [
        Series(
            id=f"{prefix}-g{group or 1}-{round}-{position}",
            stage=1,
            bracket="group",
            round=round,
            position=position,
            best_of=options.best_of(str(round)),
            group=group,
            seats=(field[first - 1], field[second - 1]),
        )
        for round, pairs in enumerate(table, start=1)
        for position, (first, second) in enumerate(pairs, start=1)
    ]
