"""The notices of a tournament's own disputes and rulings."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from domain.notices.facts import DocketFacts, Notice
from domain.tournament import events as e
from domain.tournament.act_sentences import act_in_words, dispute_in_words
from domain.tournament.docket import Subject
from domain.tournament.sentences import Namer
from domain.tournament.state import Tournament


def docket_notices(state: Tournament) -> Iterator[Notice]:
    """Of its newest entry. A ruling decides a dispute, or who takes part: no other notice would tell of that."""
    ruled: dict[Subject, str | None] = {}
    for event in state.news:
        match event:
            case e.TournamentDisputeRaised(dispute):
                facts = _facts(
                    state,
                    dispute.subject,
                    partial(dispute_in_words, state, dispute),
                    dispute=dispute.id,
                    raised_by=dispute.entrant,
                    appeal=dispute.appeal,
                    seal=dispute.claim,
                )
                yield Notice("dispute.raised", dispute.id, facts)
            case e.TournamentDisputeClosed(id) | e.HoldChanged(id) if id in state.disputes:
                ruled[state.disputes[id]] = ruled.get(state.disputes[id]) or id
            case e.EntrantLeft(id, "disqualified") | e.EntrantReinstated(id):
                ruled.setdefault(Subject("entrant", id))
            case e.QualifiersNamed(stage):
                ruled.setdefault(Subject("qualifiers", str(stage)))
    for subject, closed in ruled.items():
        if (docket := state.dockets.get(subject)) and (act := docket.decision_at(state.version)):
            facts = _facts(
                state,
                subject,
                partial(act_in_words, state, subject, act),
                dispute=act.dispute or closed,
                act=act.type,
                by=act.by,
                seal=act.reason,
            )
            yield Notice("ruling.made", f"{subject.kind}/{subject.id}", facts)


def _facts(state: Tournament, subject: Subject, tell: Callable[[Namer], str], **fields: Any) -> DocketFacts:
    contest = state.get_contest(subject.id) if subject.contest else None
    is_same_pairing = contest is not None and contest.pairing == subject.pairing
    seats = {id: seat for seat, id in enumerate(contest.entrants if contest and is_same_pairing else ())}
    wording = tell(lambda id: f"{{{seats.setdefault(id, len(seats))}}}")
    return DocketFacts(
        entrants=tuple(seats), about=subject.kind, contest=subject.contest, wording=wording, **fields
    )
