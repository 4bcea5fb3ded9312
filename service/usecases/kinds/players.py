"""Players in the store: their row in the roster, and the job that carries a change to their events."""

from collections.abc import Sequence
from datetime import datetime

from domain.player import PLAYER, Player
from domain.stream import Record
from service.store.kinds import Job, Kind, Projection, Summary
from service.store.tables import ONLY_ROW, Rows, Table

NOUN = "player"


class _RosterRow(Record, frozen=True):
    owner: str
    created_at: datetime
    confirmed: bool
    erased: bool
    discarded: bool
    merged_into: str | None
    changed_in: int


def _summary(state: Player) -> Summary:
    return Summary(state.owner, listed=False, created_at=state.created_at, game="", status="")


def _rows(before: Player | None, after: Player) -> Rows:
    return {ONLY_ROW: _RosterRow(**{name: getattr(after, name) for name in _RosterRow.__struct_fields__})}


def _jobs(before: Player | None, after: Player) -> Sequence[Job]:
    return [Job("to_events")] if after.changed_in > (before.changed_in if before else 0) else []


PLAYERS: Kind[Player] = Kind(
    "p_",
    NOUN,
    PLAYER,
    _summary,
    _jobs,
    projections=(Projection(Table("players", _RosterRow, keyed=False), 1, _rows),),
)
