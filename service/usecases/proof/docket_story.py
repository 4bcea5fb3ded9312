"""The tournament's own disputes and rulings, as steps of an audit's story."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from domain.tournament.act_sentences import act_in_words
from domain.tournament.calls import reversal_of
from domain.tournament.docket import Act, Docket, TournamentDispute
from domain.tournament.sentences import reported
from domain.tournament.state import Tournament
from domain.words import ERASED, capital_title, official_title, sealed_key
from service.usecases.officials.persons import person_of
from service.usecases.proof.story import CaseStep
from service.usecases.tournaments.views import name_of

_DEEDS = {"dismiss": "dismisses the dispute", "hold": "makes later play wait for the dispute"}
# These come from no official's command, or shift nothing, so only a docket tells of them.
TOLD_BY_DOCKET = ("reports", "missed_window", *_DEEDS)


def claim_step(docket: Docket, dispute: TournamentDispute, words: Mapping[str, str]) -> CaseStep:
    name, act = partial(name_of, words), docket.decision_at(dispute.version)
    who = name(dispute.entrant)
    if dispute.by.is_official:
        who = f"{capital_title(dispute.by, words)}, for {who},"
    if dispute.reports:
        said = (
            f"{name(one.entrant)} reports {reported(dispute.seats, one, name)}" for one in dispute.reports
        )
        text = f"The players' own reports differ: {', and '.join(said)}."
    elif act is not None and act.by.is_official:
        text = f"{who} appeals against the decision of {official_title(act.by, words)}"
        text += f" in tournament entry {act.version}."
    else:
        text = (
            f"{who} {'appeals against' if dispute.appeal else 'disputes'} tournament entry {dispute.version}."
        )
    return CaseStep(
        kind="appeal" if dispute.appeal else "claim",
        at=dispute.at,
        by=person_of(dispute.by, words),
        version=dispute.raised_in,
        place=f"tournament entry {dispute.raised_in}",
        text=text,
        words=words.get(sealed_key(dispute.claim), ERASED) if dispute.claim else None,
        about_version=None if dispute.reports else dispute.version,
        is_open=dispute.closed_in is None,
    )


def act_step(state: Tournament, docket: Docket, act: Act, words: Mapping[str, str]) -> CaseStep:
    """For the types in `TOLD_BY_DOCKET`."""
    if act.type in _DEEDS:
        text = f"{capital_title(act.by, words)} {_DEEDS[act.type]}."
    else:
        text = act_in_words(state, docket.subject, act, partial(name_of, words))
    return CaseStep(
        kind="act" if act.by.is_official else "change",
        at=act.at,
        by=person_of(act.by, words),
        version=act.version,
        place=f"tournament entry {act.version}",
        text=text,
        words=words.get(sealed_key(act.reason), ERASED) if act.reason else None,
    )


def as_filed(step: CaseStep, docket: Docket | None, words: Mapping[str, str]) -> CaseStep:
    """An act's step, with the disputes that it decided and whether it still stands."""
    if docket is None or (act := docket.decision_at(step.version)) is None:
        return step
    text = step.text
    for one in docket.disputes:
        if one.closed_in == act.version:
            whose = f"{'appeal' if one.appeal else 'claim'} of {name_of(words, one.entrant)}"
            what = "the differing reports" if one.reports else f"the {whose}"
            text += f" That decides {what} in tournament entry {one.raised_in}."
    return replace(
        step,
        kind="ruling" if act.dispute else step.kind,
        text=text,
        overturned_in=reversal_of(docket, act),
        self_judged=docket.is_self_judged(act),
    )
