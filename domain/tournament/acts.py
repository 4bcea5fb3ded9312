"""Filing each act in its subject's docket, and which acts still stand.

Acts are read from entries rather than logged, so that those of an earlier release can be disputed too.
"""

from collections.abc import Iterator

from msgspec.structs import replace
from rpds import HashTrieSet

from domain.stream import Actor, AnyEntry
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.docket import Act, ActType, Docket, Subject
from domain.tournament.heat import Heat
from domain.tournament.series import NOBODY
from domain.tournament.state import Contest, Tournament

_TYPES: dict[type, ActType] = {
    c.EnterResult: "enter_result",
    c.EnterRanks: "enter_ranks",
    c.ReopenSeries: "reopen_series",
    c.ReopenHeat: "reopen_heat",
    c.Disqualify: "disqualify",
    c.Withdraw: "withdraw",
    c.Reinstate: "reinstate",
    c.NameQualifiers: "name_qualifiers",
    c.MoveWindow: "move_window",
}


def subject_for(contest: Contest) -> Subject:
    return Subject("heat" if isinstance(contest, Heat) else "series", contest.id, contest.pairing)


def contest_of(state: Tournament, subject: Subject) -> Contest | None:
    """None also once it has been seated anew or taken away."""
    contest = state.get_contest(subject.contest or "")
    return contest if contest is not None and contest.pairing == subject.pairing else None


def subject_of(state: Tournament, command: c.Command, actor: Actor) -> Subject | None:
    """What a command that the rules allow decides, if it is an official's act. `state` is that before it."""
    match command:
        case c.EnterResult(id) | c.EnterRanks(id) | c.ReopenSeries(id) | c.ReopenHeat(id):
            return subject_for(state.contest(id))
        case c.MoveWindow(id) if command.dispute is not None:
            return subject_for(state.contest(id))
        case c.Disqualify(id) | c.Withdraw(id) | c.Reinstate(id) if (
            actor.is_official and id in state.entrants
        ):
            return Subject("entrant", id)
        case c.NameQualifiers(stage):
            return Subject("qualifiers", str(stage))
    return None


def subject_of_dispute(state: Tournament, dispute: str) -> Subject | None:
    """Of one of the tournament's own disputes, or of one that is open in a match."""
    if dispute in state.disputes:
        return state.disputes[dispute]
    disputed = map(state.contest, state.disputed)
    return next((subject_for(each) for each in disputed if dispute in each.open_disputes), None)


def mark_of(state: Tournament, subject: Subject) -> object:
    """Changes whenever what an act could have decided about the subject does."""
    if subject.kind == "entrant":
        return subject.id in state.entrants and state.entrants[subject.id].status in (
            "withdrawn",
            "disqualified",
        )
    if subject.kind == "qualifiers":
        return frozenset(state.stages[int(subject.id) - 1].named_qualifiers)
    contest = contest_of(state, subject)
    return None if contest is None else (contest.decided_in, contest.result is None)


def standing_acts(state: Tournament, subject: Subject) -> list[Act]:
    """The act by which the subject is as it is, and those since that left it so. Oldest first."""
    docket, standing = state.dockets.get(subject), list[Act]()
    if docket is None or (subject.kind == "entrant" and subject.id not in state.entrants):
        return standing
    mark = mark_of(state, subject)
    for act in reversed(docket.acts):
        if act.mark != mark or mark is None:
            break
        standing.append(act)
        if not act.passive:
            break
    contest = contest_of(state, subject)
    if contest is not None and not contest.is_overdue:
        # Its window has been moved since.
        standing = [act for act in standing if not (act.passive and act.type == "missed_window")]
    return standing[::-1]


def file_acts(before: Tournament, after: Tournament, entry: AnyEntry) -> Tournament:
    for subject, type in _acts_in(before, after, entry):
        after = _file(before, after, entry, subject, type)
    return after


def _acts_in(before: Tournament, after: Tournament, entry: AnyEntry) -> Iterator[tuple[Subject, ActType]]:
    command = entry.command
    if (subject := subject_of(before, command, entry.actor)) is not None:
        yield subject, _TYPES[type(command)]
    elif isinstance(command, c.RuleOnDispute):
        if (subject := subject_of_dispute(before, command.dispute)) is not None:
            yield subject, command.ruling
    elif isinstance(command, c.CheckCalendar | c.ReportResult):
        for event in entry.events:
            if isinstance(event, e.SeriesDecided) and event.result.by in ("calendar", "reports"):
                kind: ActType = "reports" if event.result.by == "reports" else "missed_window"
                yield subject_for(before.contest(event.series)), kind
            elif isinstance(event, e.WindowsClosed):
                closed = filter(None, map(after.get_contest, event.contests))
                yield from ((subject_for(contest), "missed_window") for contest in closed)


def _file(
    before: Tournament, after: Tournament, entry: AnyEntry, subject: Subject, type: ActType
) -> Tournament:
    command, version = entry.command, before.version + 1
    old, new = contest_of(before, subject), contest_of(after, subject)
    closed = (event.dispute for event in entry.events if isinstance(event, e.TournamentDisputeClosed))
    act = Act(
        version=version,
        type=type,
        at=entry.at,
        by=entry.actor,
        reason=command.reason if isinstance(command, c.OfficialsAct) else None,
        dispute=command.dispute if isinstance(command, c.RuleOnDispute) else next(closed, None),
        final=isinstance(command, c.MayBeFinal) and command.final,
        entrants=old.entrants if old else _entrants_of(after, subject),
        before=old.result if old else None,
        after=new.result if new else None,
        mark=mark_of(after, subject),
        passive=type in ("dismiss", "hold", "move_window")
        or (type == "missed_window" and not (new and new.result)),
    )
    docket = after.dockets.get(subject) or Docket(subject)
    fallen = () if act.passive else standing_acts(before, subject)
    acts = tuple(replace(each, overturned_in=version) if each in fallen else each for each in docket.acts)
    return replace(
        after,
        dockets=after.dockets.insert(subject, replace(docket, acts=(*acts, act))),
        ruled_on=after.ruled_on.insert(subject) if act.dispute else after.ruled_on,
        acted_on=after.acted_on.insert(version, after.acted_on.get(version, HashTrieSet()).insert(subject)),
    )


def _entrants_of(state: Tournament, subject: Subject) -> tuple[str, ...]:
    if subject.kind == "qualifiers":
        return tuple(id for id in state.stages[int(subject.id) - 1].named_qualifiers if id and id != NOBODY)
    contest = contest_of(state, subject)
    return contest.entrants if contest else (subject.id,) if subject.kind == "entrant" else ()
