"""Where every entrant stands, in one stage or in the whole tournament."""

from typing import TYPE_CHECKING

from domain.released import moved_from
from domain.stream import Record
from domain.tournament.formats.interface import Mark
from domain.tournament.formats.registry import format_of
from domain.tournament.heat import Heat
from domain.tournament.options import Tiebreak
from domain.tournament.qualifying import leaders
from domain.tournament.stage import Stage
from domain.tournament.state import Contest, Tournament
from domain.tournament.tables import Row, ranked


class Standing(Record, frozen=True):
    entrant: str
    rank: int
    # Of the last table that the entrant was in. Where there is none, the series won.
    points: float
    tiebreaks: tuple[tuple[Tiebreak, float], ...]
    wins: int
    draws: int
    losses: int
    group: int | None
    group_rank: int | None
    # The furthest of the ranked stages that the entrant played in.
    stage: int | None = None
    # From that table to the next stage: for certain once the table is complete, and until then as it stands.
    goes_on: bool = False


class _Line(Record, frozen=True):
    """An entrant's row in a table."""

    row: Row
    group: int | None
    goes_on: bool


def standings(state: Tournament, stage: Stage | None = None) -> list[Standing]:
    """Of one stage's entrants, or of everyone. Later stages rank first, and those who never took part last."""
    order = entrants_of(state, stage) if stage else [each.id for each in state.in_order_of_seed()]
    marks: dict[str, Mark] = {id: (0, state.entrants[id].is_active) for id in order}
    lines: dict[str, _Line] = {}
    for each in [stage] if stage else state.stages[: state.stage_number]:
        own = _lines(state, each)
        lines |= own
        by_format = format_of(each).marks(state, each, [line.row for line in own.values()])
        # In a last table, those whom nothing parts rank as they did in the stage before.
        looks_back = stage is None and each.number > 1 and not each.advance and len(each.pools) == 1
        earlier = marks if looks_back and format_of(each).has_table else {}
        marks |= {id: (each.number, *mark, *earlier.get(id, ())) for id, mark in by_format.items()}
    result = []
    for id, rank in ranked(marks).items():
        line = lines.get(id)
        outcomes = [_outcome(contest, id) for contest in state.contests_of(id, stage)]
        standing = Standing(
            entrant=id,
            rank=rank,
            points=line.row.points if line else outcomes.count("win"),
            tiebreaks=line.row.tiebreaks if line else (),
            wins=outcomes.count("win"),
            draws=outcomes.count("draw"),
            losses=outcomes.count("loss"),
            group=line.group if line else None,
            group_rank=line.row.rank if line and line.group else None,
            stage=int(marks[id][0]) or None,
            goes_on=line is not None and line.goes_on,
        )
        result.append(standing)
    return result


def entrants_of(state: Tournament, stage: Stage) -> list[str]:
    """Those who are known to play in a stage, in order of its seeds."""
    return [id for id in format_of(stage).field(state, stage) if id is not None and id in state.entrants]


def champion(state: Tournament) -> str | None:
    """The sole holder of first place in a finished tournament."""
    if state.status != "finished":
        return None
    if decider := format_of(state.stage).decider(state, state.stage):
        return decider.result.winner if decider.result else None
    first = [standing.entrant for standing in standings(state) if standing.rank == 1]
    return first[0] if len(first) == 1 else None


def _lines(state: Tournament, stage: Stage) -> dict[str, _Line]:
    following = state.stages[stage.number] if stage.number < state.stage_number else None
    field = format_of(following).field(state, following) if following else ()
    through = set(field)
    lines = {}
    for number, pool in enumerate(stage.pools, start=1):
        table = format_of(stage).table(state, stage, pool)
        # A result that is taken back empties its pool's places again.
        is_decided = following is not None and field[following.placement[number - 1][0] - 1] is not None
        going = through if is_decided else set(leaders(state, stage, table))
        for row in table:
            lines[row.entrant] = _Line(row, number if stage.groups else None, row.entrant in going)
    return lines


def _outcome(contest: Contest, entrant: str) -> str | None:
    """A bye has none. In a heat, only first place is a win, and a shared one is a draw."""
    if contest.result is None or len(contest.entrants) < 2:
        return None
    if not isinstance(contest, Heat):
        if contest.result.outcome == "draw":
            return "draw"
        return "win" if contest.result.winner == entrant else "loss"
    if contest.result.ranks[contest.entrants.index(entrant)] > 1 or entrant in contest.result.absent:
        return "loss"
    return "win" if contest.result.ranks.count(1) == 1 else "draw"


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
