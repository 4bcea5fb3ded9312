"""Which of a tournament's own acts belong in the casebook, which side each took, and which were overturned."""

from domain.calls import Call, favouring
from domain.tournament.docket import Act, Docket
from domain.tournament.heat import HeatResult
from domain.tournament.series import SeriesResult


def is_a_case(docket: Docket, act: Act) -> bool:
    """A result that was merely typed in is none, until someone disputes it."""
    is_judgement = act.dispute is not None or act.type == "disqualify"
    return act.by.is_official and (is_judgement or was_appealed(docket, act))


def was_appealed(docket: Docket, act: Act) -> bool:
    return any(one.appeal and one.version == act.version for one in docket.disputes)


def reversal_of(docket: Docket, act: Act) -> int | None:
    """The entry that overturned it. An act's `overturned_in` is whatever took its place, even if that agrees."""
    if act.type == "hold":
        return None
    later = docket.decision_at(act.overturned_in or 0)
    while later is not None and _agree(docket, act, later):
        later = docket.decision_at(later.overturned_in or 0)
    if later is None:
        return None
    if act.type == "reinstate" or (docket.subject.contest and act.after is None):
        # It let play go on, so what follows is no verdict on it unless it answers an appeal.
        disputed = (
            docket.decision_at(one.version) for one in docket.disputes if one.closed_in == later.version
        )
        if not any(one is not None and one.overturned_in == later.version for one in disputed):
            return None
    return later.version


def _agree(docket: Docket, act: Act, later: Act) -> bool:
    match act.after, later.after:
        case SeriesResult() as old, SeriesResult() as new:
            same_scores = old.scores == new.scores or None in (old.scores, new.scores)
            return (old.outcome, old.winner) == (new.outcome, new.winner) and same_scores
        case HeatResult() as old, HeatResult() as new:
            return (old.ranks, old.absent) == (new.ranks, new.absent)
    return docket.subject.contest is None and act.mark == later.mark


def call_in(docket: Docket, act: Act) -> Call:
    table = act.entrants if docket.subject.contest else ()
    if act.type in ("disqualify", "withdraw"):
        return Call(called_against=act.entrants)
    if act.type == "reinstate":
        return Call(called_for=act.entrants)
    if act.type == "enter_result" and isinstance(act.after, SeriesResult):
        if act.after.outcome == "double_forfeit":
            return Call(called_against=table)
        return favouring([act.after.winner] if act.after.winner else [], table)
    dispute = next((one for one in docket.disputes if one.closed_in == act.version), None)
    # Where two reports differ, neither entrant is the one who complained.
    if dispute is None or dispute.reports:
        return Call()
    call = favouring([dispute.entrant], table)
    return call.reversed if act.type == "dismiss" else call
