"""The notices of a tournament's entry.

Those of contests come from comparing two states, so they tell what the entry changed in the end, whatever caused it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, cast

from domain.notices.facts import (
    FinishFacts,
    HeatFacts,
    Notice,
    NoticeType,
    SeriesFacts,
    SignUpFacts,
    StartFacts,
)
from domain.notices.of_dockets import docket_notices
from domain.tournament import events as e
from domain.tournament.directions import contests_affected, is_called
from domain.tournament.heat import Heat
from domain.tournament.standings import champion, standings
from domain.tournament.state import Contest, Tournament
from domain.tournament.titles import round_title

_TAKE_CONTESTS_AWAY = (e.RoundUnpaired, e.StageUndone)
_MAY_CHANGE_THE_CHAMPION = (e.SeriesDecided, e.HeatDecided, e.EntrantLeft, e.EntrantReinstated)


def tournament_notices(before: Tournament, after: Tournament) -> Sequence[Notice]:
    """In the order in which one would tell it: results before the calls that they lead to."""
    changed = _changed_contests(before, after)
    return [
        *_of_events(after),
        *docket_notices(after),
        *(notice for old, new in changed if old is not new for notice in _of_result(before, after, old, new)),
        *(notice for old, new in changed if new for notice in _of_call(before, after, old, new)),
        *_of_finish(before, after),
    ]


def _of_events(after: Tournament) -> Iterator[Notice]:
    for event in after.news:
        match event:
            case e.TournamentStarted(field):
                yield Notice("tournament.started", after.id, StartFacts(field_size=len(field)))
            case e.SignedUp(id):
                facts = SignUpFacts(entrants=(id,), status=after.sign_ups[id].status)
                yield Notice("sign_up.received", id, facts)


def _changed_contests(before: Tournament, after: Tournament) -> list[tuple[Contest | None, Contest | None]]:
    """Each as it was and as it is, in playing order."""
    if all(isinstance(event, e.TournamentPaused) for event in after.news):
        return []
    contests = contests_affected(after)
    for event in after.news:
        if isinstance(event, e.WindowsClosed):
            contests += filter(None, map(after.get_contest, event.contests))
        elif isinstance(event, _TAKE_CONTESTS_AWAY):
            contests += before.all_contests()
    ids = dict.fromkeys(contest.id for contest in sorted(contests, key=lambda contest: contest.number))
    return [(before.get_contest(id), after.get_contest(id)) for id in ids]


def _of_result(
    before: Tournament, after: Tournament, old: Contest | None, new: Contest | None
) -> Iterator[Notice]:
    was, now = _outcome(old), _outcome(new)
    if old and new and old.entrants == new.entrants:
        if was and was != now:
            yield _notice("corrected", after, new, previous=old.result, result=new.result)
        if was:
            return
    elif old and was:
        yield _notice("corrected", before, old, previous=old.result)
    if new and now:
        yield _notice("finished", after, new, result=new.result)


def _outcome(contest: Contest | None) -> tuple[object, ...] | None:
    """What a result says, however it was entered. A bye is news only in a Swiss, where it takes a round's place."""
    if contest is None or contest.result is None:
        return None
    if isinstance(contest, Heat):
        return contest.result.ranks, contest.result.absent
    if len(contest.entrants) < 2 and (contest.is_elimination or not contest.entrants):
        return None
    return contest.result.outcome, contest.result.winner, contest.result.scores


def _of_call(before: Tournament, after: Tournament, old: Contest | None, new: Contest) -> Iterator[Notice]:
    if old and old is not new and set(old.entrants) != set(new.entrants):
        old = None
    if _is_due(after, new) and not (old and _needs_no_call(before, old, new)):
        yield _notice("called", after, new)
    if new.is_overdue and not (old and old.is_overdue) and after.status != "cancelled":
        yield _notice("overdue", after, new)


def _is_due(state: Tournament, contest: Contest) -> bool:
    is_free = state.status == "running" and contest.is_live and contest.id not in state.held
    return is_free and is_called(state, contest)


def _needs_no_call(before: Tournament, old: Contest, new: Contest) -> bool:
    """They were due at the same place already, or are playing there."""
    is_same_place = old.station == new.station or new.station is None
    return is_same_place and (_is_due(before, old) or (old.is_live and new.has_started))


def _of_finish(before: Tournament, after: Tournament) -> Iterator[Notice]:
    again = before.status == "finished"
    if after.status != "finished":
        return
    if again and not any(isinstance(event, _MAY_CHANGE_THE_CHAMPION) for event in after.news):
        return
    first = _in_first_place(after)
    if not again or set(first) != set(_in_first_place(before)):
        yield Notice("tournament.finished", after.id, FinishFacts(entrants=first, is_correction=again))


def _in_first_place(state: Tournament) -> tuple[str, ...]:
    if winner := champion(state):
        return (winner,)
    first = tuple(row.entrant for row in standings(state) if row.rank == 1)
    return first if len(first) > 1 else ()


def _notice(
    what: Literal["called", "finished", "corrected", "overdue"],
    state: Tournament,
    contest: Contest,
    **results: Any,
) -> Notice:
    noun, kind = ("heat", HeatFacts) if isinstance(contest, Heat) else ("series", SeriesFacts)
    matches, window = contest.open_matches[:1] or contest.standing_matches, contest.window
    has_left = contest.absent if isinstance(contest, Heat) and what in ("called", "overdue") else ()
    facts = kind(
        id=contest.id,
        title=round_title(state, contest),
        stage=contest.stage,
        round=contest.round,
        revision=contest.revision,
        entrants=tuple(id for id in contest.entrants if id not in has_left),
        match=state.match_id(matches[-1].slot) if matches else None,
        station=contest.station,
        opens_at=window.opens_at if window else None,
        closes_at=window.closes_at if window else None,
        **results,
    )
    return Notice(cast(NoticeType, f"{noun}.{what}"), contest.id, facts)
