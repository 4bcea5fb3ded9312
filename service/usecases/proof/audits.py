"""Audits and lists of disputes, for a match and for a whole tournament."""

from collections.abc import Awaitable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from domain.match.outbound import Onlooker, auditor_of
from domain.match.state import Match
from domain.proof.export import Gap
from domain.proof.match_check import MatchCheck
from domain.proof.restores import Restore
from domain.proof.stream_check import Unsound
from domain.proof.tournament_check import TournamentCheck
from domain.refusal import invalid
from domain.tournament.sentences import tell
from domain.tournament.state import Tournament
from domain.words import NAME_PREFIX, SEALED_PREFIX, name_key
from service.store.damage import Damaged
from service.store.log import Head
from service.store.summaries import Filter
from service.usecases.access import Caller, check_may_watch, officiates
from service.usecases.cairn import Cairn
from service.usecases.matches.kind import MATCHES
from service.usecases.matches.opening import opened
from service.usecases.matches.people import onlooker_for, tournament_of
from service.usecases.matches.reading import watched as watched_match
from service.usecases.paging import ListQuery
from service.usecases.proof.bracket import check_not_cut_short, checked_matches, known_gaps, matches_of
from service.usecases.proof.match_audit import (
    AuditedDispute,
    AuditedRuling,
    Dossier,
    Moment,
    Person,
    dossier_of,
    moment_of,
)
from service.usecases.proof.restores import restores_of
from service.usecases.proof.stored import Broken, check_stored, despite_damage
from service.usecases.tournaments.changes import BracketChange, bracket_changes
from service.usecases.tournaments.commanding import watched
from service.usecases.tournaments.history import walk
from service.usecases.tournaments.kind import TOURNAMENTS
from service.usecases.tournaments.reading import reason_in
from service.usecases.tournaments.views import name_of

# Commands of officials that the tournament's audit lists beside its matches' rulings.
OFFICIAL_ACTS = (
    "enter_result",
    "reopen_series",
    "withdraw",
    "disqualify",
    "reinstate",
    "swap",
    "unpair_round",
    "pause",
    "resume",
    "cancel",
    "amend_text",
)


class Audit(Struct):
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


class OfficialAct(Struct):
    """What an official did in the tournament itself, such as a result by hand or a disqualification."""

    version: int
    type: str
    at: datetime
    by: Person
    reason: str | None
    text: str
    bracket: BracketChange | None


class TournamentAudit(Audit):
    acts: list[OfficialAct]
    # Each time that a match's report or an official voided a match or changed a result.
    corrections: list[BracketChange]
    restores: list[Restore] = []
    # Its damaged matches. Their disputes and rulings are listed as far as they can be read.
    gaps: list[Gap] = []


class DisputeQuery(ListQuery, frozen=True, kw_only=True):
    status: Literal["open", "closed"] | None = None


class DisputeList(Struct):
    disputes: list[AuditedDispute]
    next: str | None
    # A tournament's damaged matches, whose disputes are left out: nobody can rule on them.
    gaps: list[Gap] = []


async def audit_match(cairn: Cairn, caller: Caller, match_id: str) -> MatchAudit:
    newest = opened(cairn, match_id)
    try:
        return await despite_damage(cairn, match_id, newest, partial(_audit_match, cairn, caller))
    except Damaged:
        return MatchAudit(
            **_nothing_readable(match_id), now=None, restores=await restores_of(cairn, match_id)
        )


async def audit_tournament(cairn: Cairn, caller: Caller, tournament_id: str) -> TournamentAudit:
    newest = cairn.log.read(TOURNAMENTS, tournament_id)
    try:
        return await despite_damage(cairn, tournament_id, newest, partial(_audit_tournament, cairn, caller))
    except Damaged:
        restores = await restores_of(cairn, tournament_id)
        return TournamentAudit(**_nothing_readable(tournament_id), acts=[], corrections=[], restores=restores)


def _nothing_readable(stream: str) -> dict[str, Any]:
    problem = str(Unsound("it is damaged or missing, so nothing after it can be read", stream, 1))
    return asdict(Audit(version=0, verified=False, problem=problem, disputes=[], rulings=[], erased=[]))


async def _audit_match(cairn: Cairn, caller: Caller, head: Head[Match]) -> MatchAudit:
    match, onlooker = head.state, onlooker_for(caller, head.state)
    problem = await _problem(_check_match(cairn, head))
    dossier = await dossier_of(cairn, match, onlooker)
    if dossier.rulings and (tournament := tournament_of(match)):
        newest = cairn.log.read(TOURNAMENTS, tournament)
        changes = partial(bracket_changes, cairn, match_id=match.id)
        with suppress(Damaged):
            _add_bracket(dossier.rulings, await despite_damage(cairn, tournament, newest, changes))
    return MatchAudit(
        version=head.version,
        verified=problem is None,
        problem=problem,
        **asdict(dossier),
        now=moment_of(match, auditor_of(match, onlooker)),
        restores=await restores_of(cairn, match.id, tournament_of(match)),
    )


async def _audit_tournament(cairn: Cairn, caller: Caller, head: Head[Tournament]) -> TournamentAudit:
    check_may_watch(caller, head.state, TOURNAMENTS.noun)
    tournament_id, onlooker = head.stream, Onlooker(official=officiates(caller, head.state))
    judged: list[Match] = []
    gaps: list[Gap] = []
    if (problem := await _problem(_check_tournament(cairn, tournament_id, judged))) is None:
        whole = _together([await dossier_of(cairn, match, onlooker) for match in judged])
    else:
        dossiers, gaps = await _salvaged(cairn, head.state, onlooker)
        whole = _together(dossiers)
    changes = await bracket_changes(cairn, head)
    _add_bracket(whole.rulings, changes)
    acts = await _official_acts(cairn, head, changes)
    for text in await cairn.texts.rows(tournament_id):
        if text.text is None and text.key.startswith(NAME_PREFIX):
            whole.erased.append(f"The name of {text.key.removeprefix(NAME_PREFIX)} was erased.")
        elif text.text is None and text.key.startswith(SEALED_PREFIX):
            whole.erased.append(f"A reason in the log of {tournament_id} was erased.")
    corrections = [change for change in changes if change.correction or change.voided_matches]
    return TournamentAudit(
        version=head.version,
        verified=problem is None,
        problem=problem,
        **asdict(whole),
        acts=acts,
        corrections=corrections,
        restores=await restores_of(cairn, tournament_id),
        gaps=gaps,
    )


async def match_disputes(cairn: Cairn, caller: Caller, match_id: str, query: DisputeQuery) -> DisputeList:
    head, onlooker = await watched_match(cairn, caller, match_id)
    return _page((await dossier_of(cairn, head.state, onlooker)).disputes, query)


async def tournament_disputes(
    cairn: Cairn, caller: Caller, tournament_id: str, query: DisputeQuery
) -> DisputeList:
    state = (await watched(cairn, caller, tournament_id)).state
    wanted = Filter(tournament=tournament_id, disputed=query.status == "open", ever_disputed=True)
    rows, _ = await cairn.summaries.page(MATCHES, [wanted], None, len(matches_of(state)) + 1)
    onlooker, dossiers = Onlooker(official=officiates(caller, state)), []
    for row in rows:
        with suppress(Damaged):
            match = (await cairn.log.read(MATCHES, row["stream"])).state
            dossiers.append(await dossier_of(cairn, match, onlooker))
    return replace(_page(_together(dossiers).disputes, query), gaps=known_gaps(cairn, state))


async def _problem(check: Awaitable[None]) -> str | None:
    try:
        await check
    except Unsound as unsound:
        return str(unsound)
    return None


async def _check_match(cairn: Cairn, head: Head[Match]) -> None:
    check = MatchCheck(head.stream)
    try:
        await check_stored(cairn, check)
    except Unsound as unsound:
        if isinstance(unsound, Broken) or (head.state.ended and (unsound.version or 0) <= head.version):
            raise
        # The particulars could quote a hidden event.
        raise Unsound("`cairn check` says why", unsound.stream, unsound.version) from None


async def _check_tournament(cairn: Cairn, tournament_id: str, judged: list[Match]) -> None:
    check = TournamentCheck(tournament_id)
    await check_stored(cairn, check)
    try:
        async for match in checked_matches(cairn, check):
            if match.state.disputes or match.state.decisions:
                judged.append(match.state)
    except Unsound as unsound:
        if isinstance(unsound, Broken) or unsound.version is None or unsound.stream == tournament_id:
            raise
        raise Unsound("that match's audit says more", unsound.stream, unsound.version) from None


async def _salvaged(
    cairn: Cairn, tournament: Tournament, onlooker: Onlooker
) -> tuple[list[Dossier], list[Gap]]:
    """What can still be read of the matches of a tournament that failed its check, and what cannot."""

    def dossier(head: Head[Match]) -> Awaitable[Dossier]:
        return dossier_of(cairn, head.state, onlooker)

    dossiers, gaps = [], []
    for match_id, known, _ in matches_of(tournament):
        try:
            # Past the cache, which may be older than the damage.
            await check_not_cut_short(cairn, match_id, known, head := await cairn.log.fold(MATCHES, match_id))
            if head is None:
                continue
        except Damaged as damaged:
            gaps.append(Gap(match_id, damaged.version))
        with suppress(Damaged):
            dossiers.append(await despite_damage(cairn, match_id, cairn.log.read(MATCHES, match_id), dossier))
    return [one for one in dossiers if one.disputes or one.rulings], gaps


def _together(dossiers: list[Dossier]) -> Dossier:
    return Dossier(
        sorted((one for dossier in dossiers for one in dossier.disputes), key=lambda one: one.at),
        sorted((one for dossier in dossiers for one in dossier.rulings), key=lambda one: one.at),
        [one for dossier in dossiers for one in dossier.erased],
    )


def _add_bracket(rulings: list[AuditedRuling], changes: list[BracketChange]) -> None:
    """Reports can merge, so a ruling took effect in its match's first change from that version on."""
    for ruling in rulings:
        if (ruling.before.result, ruling.before.scores) != (ruling.after.result, ruling.after.scores):
            later = (
                one
                for one in changes
                if one.match == ruling.match and (one.match_version or 0) >= ruling.version
            )
            if (ruling.before.result or ruling.after.result) and (change := next(later, None)) is not None:
                ruling.bracket = change
                ruling.affected = list(dict.fromkeys(ruling.affected + change.affected))


async def _official_acts(
    cairn: Cairn, head: Head[Tournament], changes: list[BracketChange]
) -> list[OfficialAct]:
    words, owner = await cairn.texts.read(head.stream), head.state.owner
    words[name_key(owner)] = await cairn.keys.name_of(owner) or ""
    by_version = {change.version: change for change in changes}
    acts = []
    async for before, then in walk(cairn, head.stream, 0, head.version):
        entry, actor = then.entry, then.entry.actor
        if (name := entry.command.__struct_config__.tag) in OFFICIAL_ACTS and actor.is_official:
            by = Person(actor.role, actor.id, words.get(name_key(actor.id)))
            text, reason = (
                tell(before, then.state, entry.events, partial(name_of, words)),
                reason_in(entry, words),
            )
            acts.append(
                OfficialAct(then.version, name, entry.at, by, reason, text, by_version.get(then.version))
            )
    return acts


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
