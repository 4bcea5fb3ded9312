"""Which of a tournament's own acts belong in the casebook, and which side each took."""

from domain.calls import Call, favouring
from domain.tournament.docket import Act, Docket
from domain.tournament.series import SeriesResult


def is_a_case(docket: Docket, act: Act) -> bool:
    """A result that was merely typed in is none, until someone disputes it."""
    is_judgement = act.dispute is not None or act.type == "disqualify"
    return act.by.is_official and (is_judgement or was_appealed(docket, act))


def was_appealed(docket: Docket, act: Act) -> bool:
    return any(one.appeal and one.version == act.version for one in docket.disputes)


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
