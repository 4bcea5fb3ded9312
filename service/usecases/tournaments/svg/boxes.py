"""One series as a box of two lines."""

from collections.abc import Mapping, Sequence

from service.usecases.tournaments.scores import shown_scores
from service.usecases.tournaments.series_views import SeriesView
from service.usecases.tournaments.svg import canvas
from service.usecases.tournaments.svg.canvas import INK, LINE, MUTED, PAPER, ROW, SHADE, SIZE, SMALL, Block

NARROWEST_NAME = 110
WIDEST_NAME = 190
# Above each box is a line for its number and station.
CAPTION = 14
HEIGHT = CAPTION + 2 * ROW
SPACING = 6
_PART_BYES = {"half": "Half-point bye", "zero": "Zero-point bye"}


class Boxes:
    """All of one size, which suits the tournament's names, seeds and scores."""

    def __init__(
        self, names: Mapping[str, str], seeds: Mapping[str, int | None], series: Sequence[SeriesView]
    ) -> None:
        self.names, self.seeds = names, seeds
        longest = SIZE * max(map(canvas.ems, names.values()), default=0)
        self.name_width = round(min(WIDEST_NAME, max(NARROWEST_NAME, longest)))
        self._seed_width = 10 + 6 * len(str(max(filter(None, seeds.values()), default=0)))
        digits = max((len(mark(each, side)) for each in series for side in (0, 1)), default=0)
        self._score_width = 12 + 8 * max(2, digits)
        self.width = self._seed_width + self.name_width + 12 + self._score_width

    def draw(self, series: SeriesView) -> Block:
        scores_at = self.width - self._score_width
        parts = [
            canvas.fitted(0, CAPTION - 3, _caption(series), self.width, size=SMALL, fill=MUTED),
            canvas.rectangle(0, CAPTION, self.width, 2 * ROW, PAPER),
            canvas.rectangle(0, CAPTION, self._seed_width, 2 * ROW, SHADE),
            canvas.rectangle(0, CAPTION, self.width, 2 * ROW, stroke=LINE),
            canvas.path(f"M0 {CAPTION + ROW}h{self.width}M{scores_at} {CAPTION}v{2 * ROW}"),
        ]
        for side, entrant in enumerate(series.entrants):
            y, x = CAPTION + side * ROW + 15, self._seed_width + 6
            if entrant is None:
                label = _PART_BYES.get(series.bye_kind or "") or series.placeholders[side] or ""
                parts.append(canvas.text(x, y, label, size=11, fill=MUTED))
                continue
            won = entrant == series.winner
            fill = MUTED if series.winner and not won else INK
            seed = str(self.seeds[entrant] or "")
            parts.append(canvas.text(self._seed_width / 2, y, seed, size=SMALL, fill=MUTED, anchor="middle"))
            parts.append(canvas.fitted(x, y, self.names[entrant], self.name_width, fill=fill, bold=won))
            if shown := mark(series, side):
                middle = scores_at + self._score_width / 2
                parts.append(canvas.text(middle, y, shown, fill=fill, bold=won, anchor="middle"))
        return Block(self.width, HEIGHT, "".join(parts))


def mark(series: SeriesView, side: int) -> str:
    """A side's score, or else a sign for how it fared."""
    won = series.winner is not None and series.entrants[side] == series.winner
    if series.outcome in ("forfeit", "double_forfeit"):
        return "W" if won else "FF"
    if scores := shown_scores(series):
        return canvas.figure(scores[side])
    if series.outcome == "played":
        return "W" if won else "L"
    if series.bye_kind == "zero":
        return "0"
    return "½" if series.outcome == "draw" or series.bye_kind == "half" else ""


def _caption(series: SeriesView) -> str:
    notes = [str(series.number)]
    if series.best_of > 1:
        notes.append(f"best of {series.best_of}")
    if series.disputed:
        notes.append("disputed")
    if series.overdue:
        notes.append("overdue")
    if series.station and series.status != "finished":
        notes.append(series.station)
    return " · ".join(notes)
