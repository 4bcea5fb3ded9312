"""Checking a season's stream, and its table and merges against its tournaments."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from domain.player import Player
from domain.proof.export import TableRow
from domain.proof.stream_check import StreamCheck, Unsound
from domain.season.relinks import Relink
from domain.season.results import EventResults
from domain.season.stream import SEASON, Season
from domain.season.table import RatedEvent, rate_events, table
from domain.stream import AnyEntry

# Machines may round an exponential differently.
RATING_TOLERANCE = 1e-6


class SeasonCheck(StreamCheck[Season]):
    def __init__(self, stream: str) -> None:
        super().__init__(SEASON, stream)

    def check_entry(self, state: Season, entry: AnyEntry) -> None:
        if state.id != self.stream:
            raise self.wrong(f"it opens the season {state.id}")

    def check_events(self, owners: Sequence[tuple[str, str]], gaps: Collection[str]) -> None:
        """That the export holds the season's tournaments and no others. `owners` has each with its organizer."""
        wanted = set(self.state.tournaments)
        for id, owner in owners:
            if id not in wanted:
                raise Unsound(f"the export holds tournament {id} twice, or the season does not list it")
            if owner != self.state.owner:
                raise Unsound("it belongs to another organizer than its season", id, 1)
            wanted.remove(id)
        if missing := wanted.difference(gaps):
            raise Unsound(f"the season lists tournament {min(missing)}, and the export lacks it")

    def check_merge(self, merge: Relink, players: Mapping[str, Player], gaps: Collection[str]) -> None:
        """That the organizer made the merge that a tournament followed, at once or by way of other players."""
        id, passed = merge.merged_from, set()
        while id != merge.player and id not in gaps:
            player = players.get(id or "")
            if player is None or player.owner != self.state.owner or id in passed:
                why = f"no player's log in the export shows that {merge.merged_from} became {merge.player}"
                raise Unsound(why, merge.tournament, merge.version)
            passed.add(id)
            id = player.merged_into

    def check_table(self, stated: Sequence[TableRow], events: Sequence[EventResults]) -> None:
        computed = {row.player: row for row in table_rows(self.state, rate_events(events))}
        for row in stated:
            if (right := computed.pop(row.player, None)) is None:
                raise Unsound(f"the table lists {row.player} twice, or no event of the season has them")
            if (row.rank, row.points) != (right.rank, right.points):
                raise Unsound(
                    f"the table gives {row.player} rank {row.rank} with {row.points:.15g} points, "
                    f"but the results give rank {right.rank} with {right.points:.15g}"
                )
            if not (_is_near(row.mu, right.mu) and _is_near(row.sigma, right.sigma)):
                raise Unsound(
                    f"the table rates {row.player} {row.mu:.7f} with a deviation of {row.sigma:.7f}, "
                    f"but the results give {right.mu:.7f} with {right.sigma:.7f}"
                )
        if computed:
            raise Unsound(f"the table leaves out {min(computed)}")
        for above, below in pairwise(stated):
            if (above.rank, -above.mu - 2 * RATING_TOLERANCE) > (below.rank, -below.mu):
                raise Unsound(f"the table puts {above.player} above {below.player}, and the results do not")


def table_rows(season: Season, events: Sequence[RatedEvent]) -> list[TableRow]:
    return [
        TableRow(line.rank, line.player, line.points, line.rating.mu, line.rating.sigma)
        for line in table(season.setup, events)
    ]


def _is_near(stated: float, right: float) -> bool:
    return abs(stated - right) <= RATING_TOLERANCE
