"""A stage's windows as a list. A file cannot know its reader's time zone, so it names UTC."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from service.usecases.tournaments.heat_views import HeatView
from service.usecases.tournaments.series_views import SeriesView
from service.usecases.tournaments.svg import canvas
from service.usecases.tournaments.svg.canvas import SIZE, Block

_Window = tuple[datetime, datetime]


def draw_calendar(contests: Sequence[SeriesView | HeatView]) -> Block:
    """A line for each round, and one for each window that an official moved away from its round's."""
    rounds: dict[str, dict[_Window, list[str]]] = defaultdict(lambda: defaultdict(list))
    for each in contests:
        if each.opens_at and each.closes_at:
            if isinstance(each, HeatView):
                title, name = f"Round {each.round}", f"heat {each.position}"
            else:
                title, name = f"Round {each.round}" if each.group else each.title, f"series {each.number}"
            rounds[title][each.opens_at, each.closes_at].append(name)
    lines = []
    for title, windows in rounds.items():
        usual, *moved = sorted(windows, key=lambda window: -len(windows[window]))
        lines.append(_line(title, usual))
        lines += [_line(f"{title}, {name}", window) for window in moved for name in windows[window]]
    return canvas.stack([canvas.heading("Calendar", SIZE), *lines] if lines else [], 2)


def in_utc(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _line(title: str, window: _Window) -> Block:
    return canvas.heading(f"{title}: {in_utc(window[0])} to {in_utc(window[1])}", SIZE, bold=False)
