"""An elimination bracket: a column for each round, and each series level with those that feed it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from service.usecases.tournaments.series_views import SeriesView
from service.usecases.tournaments.svg import canvas
from service.usecases.tournaments.svg.boxes import CAPTION, HEIGHT, SPACING, Boxes
from service.usecases.tournaments.svg.canvas import ROW, Block

COLUMN_GAP = 28
HEADINGS = 26
# A taller tree is cut into sections that each fit a sheet of paper, with the round titles over each.
TALLEST = 16

Rounds = list[list[SeriesView]]


def in_rounds(series: Sequence[SeriesView]) -> Rounds:
    rounds = defaultdict(list)
    for each in sorted(series, key=lambda each: (each.bracket == "final", each.round, each.position)):
        rounds[each.bracket, each.round].append(each)
    return list(rounds.values())


def draw_elimination(series: Sequence[SeriesView], boxes: Boxes) -> list[Block]:
    upper = in_rounds([each for each in series if each.bracket in ("winners", "final")])
    lower = in_rounds([each for each in series if each.bracket == "losers"])
    third = next((each for each in series if each.bracket == "third_place"), None)
    blocks = []
    # A losers bracket has twice the rounds, so its sections are cut smaller to stay as narrow.
    for side, rounds, size in (
        ("Winners bracket" if lower else "", upper, TALLEST),
        ("Losers bracket", lower, 8),
    ):
        for part, section in _sections(rounds, size):
            tree = _tree(section, boxes, third if section[-1] is upper[-1] else None)
            title = f"{side}: {part}" if side and part else side or part.capitalize()
            if tree.height:
                blocks.append(canvas.stack([canvas.heading(title), tree], 8) if title else tree)
    return blocks


def _sections(rounds: Rounds, size: int) -> Iterator[tuple[str, Rounds]]:
    numbers, was_cut = count(1), False
    while rounds and len(rounds[0]) > TALLEST:
        parts = len(rounds[0]) // size
        # The last rounds stay together, from the quarterfinals on.
        early = [round for round in rounds if len(round) >= max(parts, size // 2 if size == TALLEST else 0)]
        for part in range(parts):
            shares = [round[part * len(round) // parts : (part + 1) * len(round) // parts] for round in early]
            yield f"section {next(numbers)}", shares
        rounds, was_cut = rounds[len(early) :], True
    if rounds:
        yield "last rounds" if was_cut else "", rounds


def _tree(rounds: Rounds, boxes: Boxes, third: SeriesView | None) -> Block:
    feeders: dict[str | None, list[SeriesView]] = defaultdict(list)
    columns: Rounds = []
    for round in rounds:
        if shown := [each for each in round if _is_worth_a_box(each, bool(feeders[each.id]))]:
            columns.append(shown)
        for each in shown:
            feeders[each.winner_to].append(each)
    if not columns:
        return Block(0, 0, "")
    tops = _tops(columns, feeders)
    lefts = {each.id: at * (boxes.width + COLUMN_GAP) for at, column in enumerate(columns) for each in column}
    parts = []
    for column in columns:
        parts.append(canvas.text(lefts[column[0].id], 14, column[0].title, bold=True))
        for each in column:
            x, y = lefts[each.id], tops[each.id]
            for feeder in feeders[each.id]:
                start = f"M{lefts[feeder.id] + boxes.width} {tops[feeder.id] + CAPTION + ROW}"
                parts.append(canvas.path(f"{start}H{x - COLUMN_GAP // 2}V{y + CAPTION + ROW}H{x}"))
            parts.append(boxes.draw(each).at(x, y))
    right, bottom = max(lefts.values()), max(tops.values()) + HEIGHT
    if third:
        y = tops[columns[-1][0].id] + HEIGHT + 2 * HEADINGS
        parts += [canvas.text(right, y - 6, third.title, bold=True), boxes.draw(third).at(right, y)]
        bottom = max(bottom, y + HEIGHT)
    return Block(right + boxes.width, bottom, "".join(parts))


def _is_worth_a_box(series: SeriesView, is_fed: bool) -> bool:
    """Whoever has a bye shows up in their next series."""
    if series.bracket == "final":
        return series.outcome != "not_needed"
    return is_fed or series.winner_to is None or series.outcome not in ("bye", "not_needed")


def _tops(columns: Rounds, feeders: dict[str | None, list[SeriesView]]) -> dict[str, int]:
    tops: dict[str, int] = {}
    free = count(HEADINGS, HEIGHT + SPACING)

    def place(series: SeriesView) -> int:
        fed = [place(feeder) for feeder in feeders[series.id]]
        tops[series.id] = sum(fed) // len(fed) if fed else next(free)
        return tops[series.id]

    for column in reversed(columns):
        for each in column:
            if each.id not in tops:
                place(each)
    return tops
