"""A tournament's own disputes and rulings as they are shown."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Literal

from msgspec import Struct

from domain.tournament.act_sentences import act_in_words, dispute_in_words
from domain.tournament.calls import reversal_of
from domain.tournament.docket import Act, ActType, Docket, Subject, SubjectKind, TournamentDispute
from domain.tournament.heat import HeatResult
from domain.tournament.sentences import subject_in_words
from domain.tournament.series import OwnReport, SeriesResult
from domain.tournament.state import Tournament
from domain.words import sealed_key
from service.usecases.officials.persons import Person, person_of
from service.usecases.tournaments.views import Words, name_of


class ResultThen(Struct, gc=False):
    """A series' result has `outcome` and `winner`, and a heat's has `ranks` and `absent`."""

    outcome: str | None
    winner: str | None
    scores: tuple[int | float, ...] | None
    ranks: tuple[int, ...] | None
    absent: tuple[str, ...]
    by: str


class ActView(Struct, kw_only=True, gc=False):
    tournament: str
    version: int
    type: ActType
    about: SubjectKind
    # Whichever it is about. `series` is also a heat's id.
    series: str | None
    entrant: str | None
    stage: int | None
    title: str
    at: datetime
    by: Person
    # Null if none was given, and once erased.
    reason: str | None
    dispute: str | None
    final: bool
    overturned_in: int | None
    # The official decided a dispute about an act of their own.
    self_judged: bool
    # A contest's in seat order, the one who left or came back, or the qualifiers.
    entrants: tuple[str, ...]
    before: ResultThen | None
    after: ResultThen | None
    text: str


class TournamentDisputeView(Struct, kw_only=True, gc=False):
    id: str
    tournament: str
    about: SubjectKind
    # Also a heat's id.
    series: str | None
    stage: int | None
    title: str
    status: Literal["open", "closed"]
    appeal: bool
    # It is open, and what rests on it waits.
    holds: bool
    # The entry in dispute, which `act` shows.
    version: int
    raised_in: int
    closed_in: int | None
    at: datetime
    by: Person
    entrant: str
    player: str
    # Null once erased. Two reports that differ have none.
    claim: str | None
    contested: bool
    reports: tuple[OwnReport, ...]
    # Those of its series or heat when it was raised, in the order of the scores.
    entrants: tuple[str, ...]
    act: ActView | None
    text: str


def dispute_views(state: Tournament, words: Words, *, only_open: bool = False) -> list[TournamentDisputeView]:
    """Oldest first."""
    every = (one for docket in _disputed_dockets(state) for one in docket.disputes)
    disputes = state.open_disputes() if only_open else sorted(every, key=lambda one: one.raised_in)
    return [dispute_view(state, words, one) for one in disputes]


def ruling_views(state: Tournament, words: Words) -> list[ActView]:
    """The acts that answered a dispute, oldest first."""
    rulings = (
        act_view(state, words, docket, act)
        for docket in _disputed_dockets(state)
        for act in docket.acts
        if act.dispute is not None
    )
    return sorted(rulings, key=lambda ruling: ruling.version)


def dispute_view(state: Tournament, words: Words, dispute: TournamentDispute) -> TournamentDisputeView:
    subject, name = dispute.subject, partial(name_of, words)
    docket = state.dockets[subject]
    act = docket.decision_at(dispute.version)
    return TournamentDisputeView(
        id=dispute.id,
        tournament=state.id,
        about=subject.kind,
        series=subject.contest,
        stage=_stage_of(state, subject),
        title=subject_in_words(state, subject, name),
        status="closed" if dispute.closed_in else "open",
        appeal=dispute.appeal,
        holds=dispute.closed_in is None and dispute.id not in state.not_holding,
        version=dispute.version,
        raised_in=dispute.raised_in,
        closed_in=dispute.closed_in,
        at=dispute.at,
        by=person_of(dispute.by, words),
        entrant=dispute.entrant,
        player=name(dispute.entrant),
        claim=words.get(sealed_key(dispute.claim)) if dispute.claim else None,
        contested=bool(dispute.reports),
        reports=dispute.reports,
        entrants=dispute.seats or (act.entrants if act and subject.contest else ()),
        act=act_view(state, words, docket, act) if act else None,
        text=dispute_in_words(state, dispute, name),
    )


def act_view(state: Tournament, words: Words, docket: Docket, act: Act) -> ActView:
    subject, name = docket.subject, partial(name_of, words)
    return ActView(
        tournament=state.id,
        version=act.version,
        type=act.type,
        about=subject.kind,
        series=subject.contest,
        entrant=subject.id if subject.kind == "entrant" else None,
        stage=_stage_of(state, subject),
        title=subject_in_words(state, subject, name),
        at=act.at,
        by=person_of(act.by, words),
        reason=words.get(sealed_key(act.reason)) if act.reason else None,
        dispute=act.dispute,
        final=act.final,
        overturned_in=reversal_of(docket, act),
        self_judged=docket.is_self_judged(act),
        entrants=act.entrants,
        before=_result_then(act.before),
        after=_result_then(act.after),
        text=act_in_words(state, subject, act, name),
    )


def _disputed_dockets(state: Tournament) -> Iterator[Docket]:
    return (state.dockets[subject] for subject in state.ruled_on)


def _stage_of(state: Tournament, subject: Subject) -> int | None:
    if subject.kind == "qualifiers":
        return int(subject.id)
    contest = state.get_contest(subject.contest or "")
    return contest.stage if contest else None


def _result_then(result: SeriesResult | HeatResult | None) -> ResultThen | None:
    if isinstance(result, SeriesResult):
        return ResultThen(result.outcome, result.winner, result.scores, None, (), result.by)
    return ResultThen(None, None, result.scores, result.ranks, result.absent, result.by) if result else None
