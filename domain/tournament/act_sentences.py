"""A sentence for an act or a dispute, made from its docket alone, so that it reads the same much later."""

from typing import assert_never

from domain.tournament.docket import Act, Subject, TournamentDispute
from domain.tournament.heat import HeatResult
from domain.tournament.sentences import (
    Namer,
    names_in_words,
    outcome_in_words,
    ranking_in_words,
    reported,
    subject_in_words,
)
from domain.tournament.state import Tournament


def act_in_words(state: Tournament, subject: Subject, act: Act, name: Namer) -> str:
    about = subject_in_words(state, subject, name)
    title, names = about[0].upper() + about[1:], names_in_words(act.entrants, name)
    match act.type:
        case "enter_result" | "enter_ranks":
            return f"{title}: entered by hand, {_result(act, name)}."
        case "reports":
            return f"{title}: {_result(act, name)}."
        case "missed_window":
            return f"{title}: {_result(act, name) if act.after else 'the window closes without a result'}."
        case "reopen_series" | "reopen_heat":
            return f"{title} is to be played again."
        case "move_window":
            return f"{title} gets another window."
        case "disqualify":
            return f"{names} is disqualified."
        case "withdraw":
            return f"{names} is withdrawn by an official."
        case "reinstate":
            return f"{names} is reinstated."
        case "name_qualifiers":
            return f"Named to go on from stage {subject.id}: {names or 'nobody'}."
        case "dismiss":
            return f"The dispute about {about} is dismissed."
        case "hold":
            return f"What rests on the dispute about {about} is to wait for it."
        case _:
            assert_never(act.type)


def dispute_in_words(state: Tournament, dispute: TournamentDispute, name: Namer) -> str:
    about = subject_in_words(state, dispute.subject, name)
    if dispute.reports:
        said = (
            f"{name(one.entrant)} reports {reported(dispute.seats, one, name)}" for one in dispute.reports
        )
        return f"The reports of {about} differ: {', and '.join(said)}."
    what = "appeals against" if dispute.appeal else "disputes"
    return f"{name(dispute.entrant)} {what} entry {dispute.version}, about {about}."


def _result(act: Act, name: Namer) -> str:
    if act.after is None:
        return "no result"
    if isinstance(act.after, HeatResult):
        return ranking_in_words(act.entrants, act.after, name)
    return outcome_in_words(act.entrants, act.after, name)
