"""Disputes about the tournament's own acts, and rulings on them. domain/appeals.py has the ladder."""

from collections.abc import Iterator
from contextlib import suppress

from domain import appeals
from domain.refusal import Refusal, forbidden, invalid, wrong_state
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.acts import standing_acts, subject_for, subject_of, subject_of_dispute
from domain.tournament.docket import Act, Docket, Subject, TournamentDispute
from domain.tournament.draft import Draft
from domain.tournament.state import Contest, Tournament

_WHO, _WHERE = "This entrant", "this matter"


def raise_dispute(draft: Draft, command: c.RaiseDispute) -> None:
    state, actor = draft.state, draft.actor
    entrant = state.entrant(command.entrant)
    if command.id in state.disputes:
        raise invalid(f"There is a dispute {command.id} already.")
    subject, act = _disputed(state, command)
    docket, uses_quota = state.dockets[subject], not actor.is_official and act.dispute is None
    _check_may_raise(state, docket, act, entrant.id, uses_quota=uses_quota)
    dispute = TournamentDispute(
        id=command.id,
        subject=subject,
        raised_in=state.version + 1,
        at=draft.now,
        by=actor,
        entrant=entrant.id,
        version=act.version,
        claim=command.claim,
        appeal=act.is_ruling,
        uses_quota=uses_quota,
    )
    appeals.check_room_for(docket, dispute, who=_WHO, where=_WHERE)
    draft.emit(e.TournamentDisputeRaised(dispute))
    if entrant.status == "disqualified" and subject.kind != "entrant" and not actor.is_official:
        draft.emit(e.HoldChanged(dispute.id, entrant.id, holds=False))


def disputable(state: Tournament, entrant: str) -> Iterator[tuple[Subject, Act]]:
    """For each subject that concerns the entrant, the newest act, if their dispute of it would be heard."""
    if state.status == "cancelled":
        return
    stages = (Subject("qualifiers", str(stage.number)) for stage in state.stages if entrant in stage.field)
    for subject in (Subject("entrant", entrant), *map(subject_for, state.contests_of(entrant)), *stages):
        if (act := _newest_act(state, subject)) is not None:
            with suppress(Refusal):
                _check_may_raise(state, state.dockets[subject], act, entrant, uses_quota=act.dispute is None)
                yield subject, act


def rule(draft: Draft, command: c.RuleOnDispute) -> None:
    state = draft.state
    if command.ruling == "dismiss":
        _close(draft, _open_dispute(state, command.dispute), upheld=False)
        return
    is_in_a_match = command.dispute not in state.disputes and subject_of_dispute(state, command.dispute)
    id = command.dispute if is_in_a_match else _open_dispute(state, command.dispute).id
    if id not in state.not_holding:
        raise wrong_state("That dispute holds what rests on it already.")
    draft.emit(e.HoldChanged(id, state.not_holding[id], holds=True))


def uphold(draft: Draft, before: Tournament, command: c.Command) -> None:
    """Closes the dispute that an act names. An act on a series also answers reports of it that differ."""
    subject = subject_of(before, command, draft.actor)
    if subject is None or not isinstance(command, c.MayUphold):
        return
    if command.dispute is not None:
        dispute = _open_dispute(before, command.dispute)
        if dispute.subject != subject:
            raise invalid(
                f"Dispute {dispute.id} is about something else. Name it in an act on its own subject, or dismiss it."
            )
        _close(draft, dispute, upheld=True)
    if not isinstance(command, c.MoveWindow):
        for dispute in draft.state.open_disputes():
            if dispute.subject == subject and dispute.reports:
                _close(draft, dispute, upheld=True)


def _close(draft: Draft, dispute: TournamentDispute, *, upheld: bool) -> None:
    docket = draft.state.dockets[dispute.subject]
    if (act := docket.decision_at(dispute.version)) is not None:
        appeals.check_may_review(docket, act, draft.actor, appealed=True)
    draft.emit(e.TournamentDisputeClosed(dispute.id, upheld))


def _open_dispute(state: Tournament, id: str) -> TournamentDispute:
    if id not in state.disputes:
        if subject_of_dispute(state, id) is not None:
            raise invalid(
                f"Dispute {id} was raised in a match. Close it by a ruling in that match. "
                "If that match is void, first correct the series without `dispute`."
            )
        raise invalid(f"This tournament has no dispute {id!r}.")
    dispute = state.dockets[state.disputes[id]].dispute(id)
    if dispute.closed_in is not None:
        raise wrong_state(f"That dispute was closed by the ruling in entry {dispute.closed_in}.")
    return dispute


def _check_may_raise(state: Tournament, docket: Docket, act: Act, entrant: str, *, uses_quota: bool) -> None:
    # An appeal against a dismissal is one against what it left standing, and the other way round.
    for standing in standing_acts(state, docket.subject):
        if standing.version >= act.version:
            appeals.check_appeal(docket, standing, entrant, who=_WHO)
    if uses_quota:
        appeals.check_quota(docket, entrant, who=_WHO, where=_WHERE)


def _disputed(state: Tournament, command: c.RaiseDispute) -> tuple[Subject, Act]:
    if command.version is not None and command.contest is None:
        return _act_in(state, command.version, command.entrant)
    if command.contest is None or command.version is not None:
        raise invalid("Say what is in dispute by giving either `series` or `version`.")
    contest = state.get_contest(command.contest)
    if contest is None:
        raise invalid(f"This tournament has no series or heat {command.contest!r}.")
    if command.entrant not in contest.entrants:
        raise _not_concerned()
    for subject in _subjects_behind(contest, command.entrant):
        if (act := _newest_act(state, subject)) is not None:
            return subject, act
    if contest.result is not None and contest.result.by == "matches":
        raise wrong_state("That result was decided in a match. Raise the dispute in that match.")
    raise wrong_state(
        "No official, report or missed window has decided anything there that could be disputed."
    )


def _subjects_behind(contest: Contest, entrant: str) -> Iterator[Subject]:
    yield subject_for(contest)
    if contest.was_forfeited_by_leaving(entrant):
        yield Subject("entrant", entrant)


def _act_in(state: Tournament, version: int, entrant: str) -> tuple[Subject, Act]:
    if not 1 <= version <= state.version:
        raise invalid(f"There is no version {version}: this tournament is at version {state.version}.")
    if version not in state.acted_on:
        raise invalid(
            f"Entry {version} cannot be disputed: it is no result by hand or by reports, removal of an entrant, "
            "choice of qualifiers, missed window or ruling."
        )
    acts = [(subject, state.dockets[subject].decision_at(version)) for subject in state.acted_on[version]]
    own = [(subject, act) for subject, act in acts if act and _concerns(state, subject, act, entrant)]
    if not own:
        raise _not_concerned()
    if len(own) > 1:
        raise invalid(f"Entry {version} concerns several of this entrant's series. Give `series` instead.")
    subject, act = own[0]
    if act.type == "hold":
        raise wrong_state("That ruling only makes others wait for a dispute, and decides nothing.")
    if act not in standing_acts(state, subject):
        raise wrong_state(f"What entry {version} decided no longer stands.")
    return subject, act


def _concerns(state: Tournament, subject: Subject, act: Act, entrant: str) -> bool:
    if subject.kind == "qualifiers":
        return entrant in state.stages[int(subject.id) - 1].field
    return entrant in act.entrants


def _newest_act(state: Tournament, subject: Subject) -> Act | None:
    return next((act for act in reversed(standing_acts(state, subject)) if act.type != "hold"), None)


def _not_concerned() -> Refusal:
    return forbidden("That does not concern this entrant, so it is not theirs to dispute.")
