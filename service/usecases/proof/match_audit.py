"""A match's disputes and rulings: who, when, why, and the state before and after."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from typing import Literal

from msgspec import Struct

from domain.games.common_rules import rules_of
from domain.games.interface import Names, Rule, Viewer
from domain.match.aggregate import MATCH
from domain.match.commands import CLOCK_RULE, MakeRuling, Ruling
from domain.match.events import Result, RulingMade
from domain.match.outbound import EntryView, GameState, Onlooker, auditor_of, entry_view, scores_seen
from domain.match.state import Decision, Dispute, Match, Status
from domain.stream import Actor, AnyEntry
from domain.words import name_key, sealed_key
from service.store.aside import FEW, aside_if
from service.store.log import Row
from service.usecases.cairn import Cairn
from service.usecases.matches.people import names_of
from service.usecases.officials.naming import name_officials_in
from service.usecases.officials.persons import Person as Person  # Released under this module.
from service.usecases.officials.persons import person_of
from service.usecases.proof.dice_audit import ThrownAway, thrown_away
from service.usecases.proof.match_story import MatchStory, story_of_match
from service.usecases.tournaments.changes import BracketChange


class Moment(Struct, gc=False):
    version: int
    status: Status
    scores: list[int | None]
    state: GameState
    result: Result | None


class AuditedDispute(Struct, gc=False):
    """`version` is the entry in dispute, which `entry` shows, between `before` and `after`."""

    id: str
    match: str
    series: str | None
    status: Literal["open", "closed"]
    appeal: bool
    version: int
    raised_in: int
    closed_in: int | None
    at: datetime
    by: Person
    seat: int
    player: str
    # Null once erased.
    claim: str | None
    rule: str | None
    rule_text: Rule | None
    entry: EntryView
    before: Moment | None
    after: Moment


class AuditedRuling(Struct, gc=False):
    """`type` is the ruling's, or `timeout` for the clock's."""

    match: str
    series: str | None
    version: int
    type: str
    at: datetime
    by: Person
    # Null once erased.
    reason: str | None
    rule: str | None
    rule_text: Rule | None
    dispute: str | None
    ruling: Ruling | None
    text: str
    overturned_in: int | None
    # The official decided an appeal against, or overturned, a ruling of their own.
    self_judged: bool
    before: Moment
    after: Moment
    # The started series that it voided.
    affected: list[str]
    bracket: BracketChange | None = None


class Dossier(Struct):
    disputes: list[AuditedDispute]
    rulings: list[AuditedRuling]
    # In words, each name, claim and reason that is gone.
    erased: list[str]
    story: MatchStory | None = None
    thrown_away: list[ThrownAway] = []


async def dossier_of(cairn: Cairn, match: Match, onlooker: Onlooker) -> Dossier:
    names = await names_of(cairn, match, movers=True)
    erased = [
        f"The name of seat {seat} of {match.id} was erased."
        for seat in range(match.setup.seats)
        if name_key(match.occupant(seat)) not in names.words
    ]
    reader = _Reader(match, auditor_of(match, onlooker), names)
    await reader.read(cairn, (*match.disputes, *match.decisions))
    size = len(match.disputes) + len(match.decisions) + len(match.official_moves)
    disputes, rulings, story = await aside_if(size > FEW, reader.cases)
    erased += [
        f"The claim in entry {one.raised_in} of {match.id} was erased." for one in disputes if not one.claim
    ]
    erased += [
        f"The reason in entry {one.version} of {match.id} was erased." for one in rulings if not one.reason
    ]
    dropped = await aside_if(len(match.dropped_draws) > FEW, partial(thrown_away, match, names))
    return Dossier(disputes, rulings, erased, story, dropped)


async def disputes_of(cairn: Cairn, match: Match, onlooker: Onlooker) -> list[AuditedDispute]:
    """The dossier's disputes, without the work of its rulings and its story."""
    if not match.disputes:
        return []
    reader = _Reader(match, auditor_of(match, onlooker), await names_of(cairn, match, movers=True))
    await reader.read(cairn, match.disputes)
    return await aside_if(len(match.disputes) > FEW, reader.disputes)


def moment_of(match: Match, viewer: Viewer) -> Moment:
    state = match.game.view(match.play.state, viewer)
    return Moment(match.version, match.status, scores_seen(match, viewer), state, match.play.result)


class _Reader:
    def __init__(self, match: Match, viewer: Viewer, names: Names) -> None:
        self.match, self.viewer, self.names = match, viewer, names
        self.series = match.setup.berth.slot.series if match.setup.berth else None
        self.rules = rules_of(match.game)
        self.moments: dict[int, Moment] = {}
        self.entries: dict[int, tuple[AnyEntry, EntryView]] = {}

    async def read(self, cairn: Cairn, cases: Iterable[Dispute | Decision]) -> None:
        wanted, then = {one.version for one in cases}, None
        if not wanted:
            return

        def take(rows: list[Row]) -> None:
            nonlocal then
            for row in rows:
                entry = MATCH.decode(then, row.body)
                then = MATCH.apply(then, entry)
                if row.version in wanted or row.version + 1 in wanted:
                    self.moments[row.version] = moment_of(then, self.viewer)
                    self.entries[row.version] = (
                        entry,
                        entry_view(row.version, row.hash, entry, self.viewer, self.names),
                    )

        async for rows in cairn.log.pages(self.match.id, 0, max(wanted)):
            await aside_if(len(rows) > FEW, partial(take, rows))
        await name_officials_in(cairn, self.match, (shown for _, shown in self.entries.values()))

    def disputes(self) -> list[AuditedDispute]:
        return list(map(self.dispute, self.match.disputes))

    def cases(self) -> tuple[list[AuditedDispute], list[AuditedRuling], MatchStory]:
        shown = {version: view for version, (_, view) in self.entries.items()}
        return (
            self.disputes(),
            list(map(self.ruling, self.match.decisions)),
            story_of_match(self.match, self.viewer, self.names, shown),
        )

    def person(self, actor: Actor) -> Person:
        return person_of(actor, self.names.words)

    def dispute(self, dispute: Dispute) -> AuditedDispute:
        return AuditedDispute(
            dispute.id,
            self.match.id,
            self.series,
            "closed" if dispute.closed_in else "open",
            dispute.appeal,
            dispute.version,
            dispute.raised_in,
            dispute.closed_in,
            dispute.at,
            self.person(dispute.by),
            dispute.seat,
            self.names[dispute.seat],
            self.names.words.get(sealed_key(dispute.claim)),
            dispute.rule,
            self.rules.get(dispute.rule or ""),
            self.entries[dispute.version][1],
            self.moments.get(dispute.version - 1),
            self.moments[dispute.version],
        )

    def ruling(self, decision: Decision) -> AuditedRuling:
        (entry, shown), ruling = self.entries[decision.version], decision.ruling
        rule = ruling.rule if ruling else CLOCK_RULE
        return AuditedRuling(
            self.match.id,
            self.series,
            decision.version,
            str(ruling.__struct_config__.tag) if ruling else "timeout",
            decision.at,
            self.person(decision.by),
            self.names.words.get(sealed_key(ruling.reason)) if ruling else "The time ran out.",
            rule,
            self.rules.get(rule or ""),
            ruling.dispute if ruling else None,
            next((event.ruling for event in shown.events if isinstance(event, RulingMade)), None),
            shown.text,
            decision.overturned_in,
            self.match.is_self_judged(decision),
            self.moments[decision.version - 1],
            self.moments[decision.version],
            list(entry.command.affected) if isinstance(entry.command, MakeRuling) else [],
        )
