"""A match's own part of an audit's story: its claims and rulings, each with how the match stood."""

from collections.abc import Mapping

from msgspec import Struct

from domain.games.common_rules import rules_of
from domain.games.interface import Names, Viewer
from domain.match.commands import CLOCK_RULE, Overturn
from domain.match.events import PlayRestored, TimedOut, deed_of, title_of
from domain.match.looks import Look, looks_in
from domain.match.outbound import EntryView
from domain.match.stand_ins import StandIns, stand_ins_of
from domain.match.state import Decision, Dispute, Match
from domain.messages import Slot
from domain.words import ERASED, official_title, sealed_key
from service.usecases.officials.persons import person_of
from service.usecases.proof.outcomes import play_in_words
from service.usecases.proof.story import CaseStep


class MatchStep(Struct, frozen=True, gc=False):
    """Its `step` lacks what only the tournament knows."""

    step: CaseStep
    # How the match stood.
    before: str
    after: str
    # It put play back to where it had stood.
    goes_back: bool = False


class MatchStory(Struct, frozen=True, kw_only=True):
    match: str
    slot: Slot | None
    names: Names
    steps: list[MatchStep]
    now: str
    stand_ins: StandIns | None


def story_of_match(
    match: Match, viewer: Viewer, names: Names, entries: Mapping[int, EntryView]
) -> MatchStory:
    """`entries` has those in dispute and the rulings."""
    teller = _Teller(match, viewer, names, entries)
    steps = [
        MatchStep(
            step, teller.stood(step.version - 1), teller.stood(step.version), teller.restores(step.version)
        )
        for step in (*map(teller.claim, match.disputes), *map(teller.ruling, match.decisions))
    ]
    for look in looks_in(names.words):
        if look.version <= match.version:
            steps.append(MatchStep(teller.look(look), teller.stood(look.version), teller.stood(look.version)))
    return MatchStory(
        match=match.id,
        slot=match.setup.berth.slot if match.setup.berth else None,
        names=names,
        steps=sorted(steps, key=lambda one: (one.step.version, one.step.kind == "look")),
        now=teller.stood(match.version),
        stand_ins=stand_ins_of(match),
    )


class _Teller:
    def __init__(self, match: Match, viewer: Viewer, names: Names, entries: Mapping[int, EntryView]) -> None:
        self.match, self.viewer, self.names, self.entries = match, viewer, names, entries
        self.rules = rules_of(match.game)
        self.disputes = {dispute.id: dispute for dispute in match.disputes}

    def stood(self, version: int) -> str:
        return play_in_words(self.match, self.match.history[version - 1], self.viewer, self.names)

    def restores(self, version: int) -> bool:
        events = self.entries[version].events if self.match.decision_at(version) else ()
        return any(isinstance(event, PlayRestored) for event in events)

    def claim(self, dispute: Dispute) -> CaseStep:
        player, appealed = self.names[dispute.seat], self.match.decision_at(dispute.version)
        who = f"{title_of(dispute.by, self.names)}, for {player}," if dispute.by.is_official else player
        what = (
            f"appeals against {self.named(appealed)}"
            if appealed
            else f"disputes match entry {dispute.version}"
        )
        return CaseStep(
            kind="appeal" if appealed else "claim",
            at=dispute.at,
            by=person_of(dispute.by, self.names.words),
            match=self.match.id,
            version=dispute.raised_in,
            place=f"match entry {dispute.raised_in}",
            text=f"{who} {what}.",
            words=self.names.words.get(sealed_key(dispute.claim), ERASED),
            rule=dispute.rule,
            rule_text=self.rules.get(dispute.rule or ""),
            about=None if appealed else self.entries[dispute.version].text,
            about_version=dispute.version,
            is_open=dispute.closed_in is None,
        )

    def ruling(self, decision: Decision) -> CaseStep:
        events = self.entries[decision.version].events
        ruling = decision.ruling
        rule = ruling.rule if ruling else CLOCK_RULE
        if ruling is None:
            text = next(event for event in events if isinstance(event, TimedOut)).sentence(self.names)
        else:
            overturned = self.match.decision_at(ruling.version) if isinstance(ruling, Overturn) else None
            deed = f"overturns {self.named(overturned)}" if overturned else deed_of(ruling, self.names)
            text = f"{title_of(decision.by, self.names)} {deed}.{self.deciding(ruling.dispute)}"
        return CaseStep(
            kind="ruling",
            at=decision.at,
            by=person_of(decision.by, self.names.words),
            match=self.match.id,
            version=decision.version,
            place=f"match entry {decision.version}",
            text=text,
            words=self.names.words.get(sealed_key(ruling.reason), ERASED) if ruling else None,
            rule=rule,
            rule_text=self.rules.get(rule or ""),
            overturned_in=decision.overturned_in,
            self_judged=self.match.is_self_judged(decision),
        )

    def look(self, look: Look) -> CaseStep:
        return CaseStep(
            kind="look",
            at=look.at,
            by=person_of(look.by, self.names.words),
            match=self.match.id,
            version=look.version,
            place=f"after match entry {look.version}",
            text=f"{title_of(look.by, self.names)} is shown the players' hidden cards and moves.",
        )

    def named(self, decision: Decision) -> str:
        whose = official_title(decision.by, self.names.words) if decision.ruling else "the clock"
        return f"the ruling of {whose} in match entry {decision.version}"

    def deciding(self, dispute_id: str | None) -> str:
        if (dispute := self.disputes.get(dispute_id or "")) is None:
            return ""
        what = "appeal" if dispute.appeal else "claim"
        return f" That decides the {what} of {self.names[dispute.seat]} in match entry {dispute.raised_in}."
