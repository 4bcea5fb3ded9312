"""The projection that lets a season be read, or listed, without folding each of its tournaments."""

from msgspec import Struct

from domain.season.results import EventResults, results_of
from domain.tournament.state import Tournament
from service.store.kinds import Projection
from service.store.tables import ONLY_ROW, Rows, Table
from service.usecases.large_tournaments import LARGE_SIZE, size_of


class _Row(Struct, frozen=True):
    private: bool
    # Null for a tournament that has to be folded.
    results: EventResults | None


def _is_kept(state: Tournament) -> bool:
    """The row is made on the event loop, and again with each entry: so only when it is small and seldom changes."""
    return state.status in ("finished", "cancelled") and size_of(state) <= LARGE_SIZE


def _rows(before: Tournament | None, after: Tournament) -> Rows:
    if before and before.visibility == after.visibility and not (_is_kept(before) or _is_kept(after)):
        return {}
    return {ONLY_ROW: _Row(after.visibility == "private", results_of(after) if _is_kept(after) else None)}


EVENT_RESULTS: Projection[Tournament] = Projection(Table("event_results", _Row, keyed=False), 1, _rows)
