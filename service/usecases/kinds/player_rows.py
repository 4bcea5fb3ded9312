"""What a tournament projects of its players: their part in it, and their results."""

from collections.abc import Iterable, Iterator
from typing import Literal

from domain.stream import Record
from domain.tournament import events as e
from domain.tournament.draft import touched_series
from domain.tournament.heat import Heat
from domain.tournament.standings import standings
from domain.tournament.state import Contest, Tournament
from domain.tournament.titles import round_title
from service.store.kinds import Projection
from service.store.tables import Rows, Table

# "none" is one who was removed or has left, and whose name is still kept.
Part = Literal["entrant", "pending", "waiting", "referee", "none"]

_LEAVE_RANKS_ALONE = (e.PlayerFollowed, e.TextAmended, e.EntrantTokenReplaced, e.DateChanged)
_TAKE_CONTESTS_AWAY = (e.RoundUnpaired, e.StageUndone)


class _LinkRow(Record, frozen=True):
    owner: str
    player: str
    part: Part
    # Once the tournament is finished, for those who were in its field.
    rank: int | None


class Played(Record, frozen=True):
    """A series or a heat that has a result. Its tuples are in the order of `entrants`."""

    id: str
    is_heat: bool
    title: str
    entrants: tuple[str, ...]
    # Both sides of a draw rank first, and both of a double forfeit second.
    ranks: tuple[int, ...]
    scores: tuple[int | float, ...] | None
    # Those who forfeited.
    absent: tuple[str, ...]


class _ResultRow(Record, frozen=True):
    number: int
    played: Played


def people_touched(before: Tournament | None, after: Tournament) -> list[str]:
    """Those whose link or part the newest entry may have changed. With no `before`, all who are linked."""
    if before is None:
        return sorted(after.links)
    if not (after.links or before.links):
        return []
    named = (id for event in after.news for id in _people_in(event))
    return [id for id in dict.fromkeys(named) if id in after.links or id in before.links]


def _people_in(event: e.Event) -> Iterable[str]:
    match event:
        case e.EntrantsAdded(newcomers):
            return (new.id for new in newcomers)
        case e.SignUpsCleared(ids):
            return ids
        case e.SignedUp(id) | e.SignUpQueued(id) | e.SignUpEnded(id) | e.EntrantRemoved(id):
            return (id,)
        case (
            e.EntrantTokenReplaced(id, with_player=False)
            | e.PlayerLinked(id)
            | e.PlayerMerged(id)
            | e.RefereeRemoved(id)
        ):
            return (id,)
    return ()


def part_of(state: Tournament, person: str) -> Part:
    if person in state.entrants:
        return "entrant"
    if person in state.referees:
        return "referee"
    status = state.sign_ups[person].status if person in state.sign_ups else None
    return "pending" if status == "pending" else "waiting" if status == "waiting" else "none"


def _link_rows(before: Tournament | None, after: Tournament) -> Rows:
    people = set(people_touched(before, after))
    is_ranked = before is not None and "finished" in (before.status, after.status)
    if is_ranked and not all(isinstance(event, _LEAVE_RANKS_ALONE) for event in after.news):
        people.update(after.links)
    table = standings(after) if people and after.status == "finished" else []
    ranks = {row.entrant: row.rank for row in table if after.entrants[row.entrant].in_field}
    return {
        id: _LinkRow(after.owner, player, part_of(after, id), ranks.get(id))
        if (player := after.player_of(id))
        else None
        for id in people
    }


def _result_rows(before: Tournament | None, after: Tournament) -> Rows:
    if not (after.links or (before and before.links)):
        return {}
    if before is None:
        return dict(_results_in(after, after.numbered.values()))
    ids = set(touched_series(after, after.news))
    if any(isinstance(event, _TAKE_CONTESTS_AWAY) for event in after.news):
        ids.update(before.numbered.values())
    for person in people_touched(before, after):
        ids.update(after.entrants[person].series if person in after.entrants else ())
    old, new = dict(_results_in(before, ids)), dict(_results_in(after, ids))
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


def _results_in(state: Tournament, ids: Iterable[str]) -> Iterator[tuple[str, _ResultRow]]:
    for contest in filter(None, map(state.get_contest, ids)):
        if played := _played(state, contest):
            row = _ResultRow(contest.number, played)
            yield from ((f"{id}/{contest.id}", row) for id in played.entrants if id in state.links)


def _played(state: Tournament, contest: Contest) -> Played | None:
    """None for a bye, and for a series that was not needed."""
    if contest.result is None or len(contest.entrants) < 2:
        return None
    if isinstance(contest, Heat):
        ranks, absent = contest.result.ranks, contest.result.absent
    elif (result := contest.result).outcome == "not_needed":
        return None
    else:
        losers = (
            () if result.outcome == "draw" else tuple(id for id in contest.entrants if id != result.winner)
        )
        ranks = tuple(2 if id in losers else 1 for id in contest.entrants)
        absent = losers if result.outcome in ("forfeit", "double_forfeit") else ()
    return Played(
        id=contest.id,
        is_heat=isinstance(contest, Heat),
        title=round_title(state, contest),
        entrants=contest.entrants,
        ranks=ranks,
        scores=contest.result.scores,
        absent=absent,
    )


PLAYER_LINKS: Projection[Tournament] = Projection(Table("player_links", _LinkRow), 1, _link_rows)
PLAYER_RESULTS: Projection[Tournament] = Projection(Table("player_results", _ResultRow), 1, _result_rows)
