"""Audits and lists of disputes, for a match and for a whole tournament."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from domain.match.outbound import Onlooker, auditor_of
from domain.match.stand_ins import seats_without_nonce
from domain.match.state import Match
from domain.proof.export import Gap
from domain.proof.restores import Restore
from domain.proof.stream_check import Unsound
from domain.refusal import invalid
from domain.tournament.options import ImportSource
from domain.tournament.state import Tournament
from service.store.aside import FEW, aside, aside_if
from service.store.damage import Damaged
from service.store.log import LAST_VERSION, Head
from service.store.summaries import Filter
from service.usecases.access import Caller, check_may_watch, officiates
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.opening import opened
from service.usecases.matches.people import onlooker_for, tournament_of
from service.usecases.matches.reading import load_match_if_visible
from service.usecases.matches.restore import exposing_restore
from service.usecases.officials.naming import words_with_officials
from service.usecases.officials.recusal import auditor_in
from service.usecases.paging import ListQuery
from service.usecases.proof.bracket import known_gaps
from service.usecases.proof.chronicle import OFFICIAL_ACTS as OFFICIAL_ACTS  # Released under this module.
from service.usecases.proof.chronicle import OfficialAct
from service.usecases.proof.consequences import told_in_bracket, with_consequences
from service.usecases.proof.dice_audit import ThrownAway, dice_statement, tournament_dice_statement
from service.usecases.proof.dispute_views import ActView, TournamentDisputeView, dispute_views, ruling_views
from service.usecases.proof.findings import Findings, findings_of
from service.usecases.proof.match_audit import (
    AuditedDispute,
    AuditedRuling,
    Dossier,
    Moment,
    disputes_of,
    dossier_of,
    moment_of,
)
from service.usecases.proof.restores import restores_of
from service.usecases.proof.stored import despite_damage
from service.usecases.proof.story import Story
from service.usecases.proof.telling import tell_lone_match, tell_tournament
from service.usecases.proof.verdicts import match_problem
from service.usecases.tournaments.changes import BracketChange
from service.usecases.tournaments.commanding import load_if_visible
from service.usecases.tournaments.views import Words

ShowsHands = Annotated[
    bool, Meta(description="With false, an official is shown no hidden cards, and so no look is recorded.")
]


class _Told(Struct, kw_only=True):
    story: Story = field(default_factory=Story)
    # How many moves an official sent in place of a player, or as a scorekeeper. The story says which.
    moves_by_officials: int = 0
    joint_dice: bool = False
    # What its dice protect against, and what they do not. Null if the server draws nothing.
    dice: str | None = None
    thrown_away: list[ThrownAway] = []


class Audit(_Told):
    version: int
    # Whether the stored log passes every check of `cairn verify` that needs no signature.
    verified: bool
    problem: str | None
    disputes: list[AuditedDispute]
    rulings: list[AuditedRuling]
    erased: list[str]


class MatchAudit(Audit):
    # Where the log is damaged, the last moment before that. Null if its first entry is.
    now: Moment | None
    restores: list[Restore] = []
    # It is running with hands that a restore brought back, and that may have been made public after the backup.
    exposed: bool = False
    # The entries of the moves that officials sent, and the seats that were ever ready with no nonce of their own.
    official_moves: list[int] = []
    seats_without_nonce: list[int] = []


class TournamentAudit(Audit):
    acts: list[OfficialAct]
    # Each time that a match's report or an official voided a match or changed a result.
    corrections: list[BracketChange]
    restores: list[Restore] = []
    # Its damaged matches. Their disputes and rulings are listed as far as they can be read.
    gaps: list[Gap] = []
    # About the tournament's own acts. `disputes` and `rulings` are its matches'.
    tournament_disputes: list[TournamentDisputeView] = []
    tournament_rulings: list[ActView] = []
    # Where it began. Its series that are decided by "import" rest on that program's file alone.
    imported_from: ImportSource | None = None


# Not a Record: an audit ignores whatever else is in its query.
class AuditQuery(Struct, frozen=True):
    hands: ShowsHands = True


class DisputeQuery(ListQuery, frozen=True, kw_only=True):
    status: Literal["open", "closed"] | None = None
    hands: ShowsHands = True


class DisputeList(Struct):
    disputes: list[AuditedDispute]
    next: str | None
    # A tournament's damaged matches, whose disputes are left out: nobody can rule on them.
    gaps: list[Gap] = []
    # About a tournament's own acts. All are on the first page, and a list of what is open has no rulings.
    tournament_disputes: list[TournamentDisputeView] = []
    tournament_rulings: list[ActView] = []


async def audit_match(cairn: Cairn, caller: Caller, match_id: str, *, hands: bool = True) -> MatchAudit:
    newest = opened(cairn, match_id)
    try:
        return await despite_damage(cairn, match_id, newest, partial(_audit_match, cairn, caller, hands))
    except Damaged:
        return MatchAudit(
            **_nothing_readable(match_id), now=None, restores=await restores_of(cairn, match_id)
        )


async def audit_tournament(
    cairn: Cairn, caller: Caller, tournament_id: str, *, hands: bool = True
) -> TournamentAudit:
    async def is_official(head: Head[Tournament]) -> bool:
        check_may_watch(caller, head.state, TOURNAMENTS.noun)
        return officiates(caller, head.state)

    try:
        newest = cairn.log.read(TOURNAMENTS, tournament_id)
        official = await despite_damage(cairn, tournament_id, newest, is_official)
        findings = await findings_of(cairn, tournament_id)
    except Damaged:
        restores = await restores_of(cairn, tournament_id)
        return TournamentAudit(**_nothing_readable(tournament_id), acts=[], corrections=[], restores=restores)
    if official and hands:
        findings = await _as_officials_see(cairn, caller, findings)

    async def written() -> tuple[Findings, TournamentAudit]:
        return findings, await aside(partial(_tournament_audit, findings))

    # One answer for as long as the findings are the same, so that it is told and encoded once.
    return (await cairn.shared.once((audit_tournament, findings.key()), written, while_asked=True))[1]


def _nothing_readable(stream: str) -> dict[str, Any]:
    problem = str(Unsound("it is damaged or missing, so nothing after it can be read", stream, 1))
    return asdict(Audit(version=0, verified=False, problem=problem, disputes=[], rulings=[], erased=[]))


async def _audit_match(cairn: Cairn, caller: Caller, hands: bool, head: Head[Match]) -> MatchAudit:
    match = head.state
    onlooker = await auditor_in(cairn, caller, match, onlooker_for(caller, match), hands=hands)
    problem = await cairn.shared.afresh((match_problem, head.hash), partial(match_problem, cairn, head))
    dossier = await dossier_of(cairn, match, onlooker)
    story = None
    if tournament := tournament_of(match):
        newest, placing = cairn.log.read(TOURNAMENTS, tournament), partial(told_in_bracket, cairn, dossier)
        with suppress(Damaged):
            dossier, story = await despite_damage(cairn, tournament, newest, placing)
    is_long = len(dossier.disputes) + len(dossier.rulings) > FEW
    return MatchAudit(
        version=head.version,
        verified=problem is None,
        problem=str(problem) if problem else None,
        disputes=dossier.disputes,
        rulings=dossier.rulings,
        erased=dossier.erased,
        story=story or await aside_if(is_long, partial(tell_lone_match, dossier)),
        moves_by_officials=len(match.official_moves),
        joint_dice=bool(match.setup.joint_dice),
        dice=dice_statement(match.game, match.settings, bool(match.setup.joint_dice)),
        thrown_away=dossier.thrown_away,
        official_moves=[move.version for move in match.official_moves],
        seats_without_nonce=list(seats_without_nonce(match)),
        now=moment_of(match, auditor_of(match, onlooker)),
        restores=await restores_of(cairn, match.id, tournament_of(match)),
        exposed=exposing_restore(match, await restores_of(cairn, match.id)) is not None,
    )


async def _as_officials_see(cairn: Cairn, caller: Caller, findings: Findings) -> Findings:
    """They see more than a spectator only where a dispute is open."""
    fuller = {}
    for match_id, dossier in findings.dossiers.items():
        if any(dispute.status == "open" for dispute in dossier.disputes):
            with suppress(Damaged):
                match = (await cairn.log.read(MATCHES, match_id)).state
                auditor = await auditor_in(cairn, caller, match, Onlooker(official=True))
                fuller[match_id] = await dossier_of(cairn, match, auditor)
    return replace(findings, dossiers=findings.dossiers | fuller) if fuller else findings


def _tournament_audit(findings: Findings) -> TournamentAudit:
    chronicle = findings.chronicle
    dossiers = [with_consequences(dossier, chronicle) for dossier in findings.dossiers.values()]
    whole = _together(dossiers)
    return TournamentAudit(
        version=chronicle.version,
        verified=findings.problem is None,
        problem=findings.problem,
        disputes=whole.disputes,
        rulings=whole.rulings,
        story=tell_tournament(findings.state, chronicle, dossiers, findings.stand_ins),
        moves_by_officials=sum(found.moves for _, found in findings.stand_ins.values()),
        joint_dice=findings.state.setup.options.joint_dice,
        dice=tournament_dice_statement(findings.state.setup),
        thrown_away=whole.thrown_away,
        erased=whole.erased + chronicle.erased,
        acts=chronicle.acts,
        corrections=chronicle.corrections,
        restores=findings.restores,
        gaps=findings.gaps,
        imported_from=findings.state.setup.imported_from,
        tournament_disputes=dispute_views(findings.state, chronicle.readable),
        tournament_rulings=ruling_views(findings.state, chronicle.readable),
    )


async def match_disputes(cairn: Cairn, caller: Caller, match_id: str, query: DisputeQuery) -> DisputeList:
    head, onlooker = await load_match_if_visible(cairn, caller, match_id)
    onlooker = await auditor_in(cairn, caller, head.state, onlooker, hands=query.hands)
    return _page(await disputes_of(cairn, head.state, onlooker), query)


async def tournament_disputes(
    cairn: Cairn, caller: Caller, tournament_id: str, query: DisputeQuery
) -> DisputeList:
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    wanted = Filter(tournament=tournament_id, disputed=query.status == "open", ever_disputed=True)
    rows, _ = await cairn.summaries.page(MATCHES, [wanted], None, LAST_VERSION)
    onlooker, disputes = Onlooker(official=officiates(caller, state)), []
    for row in rows:
        with suppress(Damaged):
            match = (await cairn.log.read(MATCHES, row["stream"])).state
            auditor = await auditor_in(cairn, caller, match, onlooker, hands=query.hands)
            disputes += await disputes_of(cairn, match, auditor)
    gaps = await aside(partial(known_gaps, cairn, state)) if cairn.log.damage.known else []
    page = replace(_page(sorted(disputes, key=lambda one: one.at), query), gaps=gaps)
    if query.after is not None or not state.ruled_on:
        return page
    words = await words_with_officials(cairn, tournament_id, state.owner)
    return await aside_if(
        len(state.disputes) > FEW, partial(_with_own_cases, page, state, words, query.status)
    )


def _with_own_cases(page: DisputeList, state: Tournament, words: Words, status: str | None) -> DisputeList:
    disputes = dispute_views(state, words, only_open=status == "open")
    return replace(
        page,
        tournament_disputes=[one for one in disputes if status in (None, one.status)],
        tournament_rulings=[] if status == "open" else ruling_views(state, words),
    )


def _together(dossiers: list[Dossier]) -> Dossier:
    return Dossier(
        sorted((one for dossier in dossiers for one in dossier.disputes), key=lambda one: one.at),
        sorted((one for dossier in dossiers for one in dossier.rulings), key=lambda one: one.at),
        [one for dossier in dossiers for one in dossier.erased],
        thrown_away=sorted((one for each in dossiers for one in each.thrown_away), key=lambda one: one.at),
    )


def _page(disputes: list[AuditedDispute], query: DisputeQuery) -> DisputeList:
    """Oldest first."""
    if query.after is not None:
        ids = [dispute.id for dispute in disputes]
        if query.after not in ids:
            raise invalid(
                "`after` must be the `next` of an earlier page. If that dispute has closed, start again."
            )
        disputes = disputes[ids.index(query.after) + 1 :]
    disputes = [dispute for dispute in disputes if query.status in (None, dispute.status)]
    return DisputeList(
        disputes[: query.limit], disputes[query.limit - 1].id if len(disputes) > query.limit else None
    )
