"""Whether a match or a whole tournament verifies, without verifying again what has passed and is unchanged.

Unchanged means that PostgreSQL has just hashed the stored bytes and found the same fingerprint. A fingerprint is
taken before the check that it stands for, so whatever changes in between is checked next time.
"""

from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from domain.match.stand_ins import StandIns, stand_ins_of
from domain.match.state import Match
from domain.messages import Slot
from domain.proof.match_check import MatchCheck
from domain.proof.stream_check import Unsound
from domain.proof.tournament_check import TournamentCheck
from service.store.aside import FEW, aside_if, let_go
from service.store.bulk import Fingerprint, fingerprints
from service.store.log import Head
from service.usecases.cairn import Cairn
from service.usecases.large_tournaments import SLOW_TO_FREE, size_of
from service.usecases.proof.bracket import ListedMatch, batches, checks_of, matches_once_checked
from service.usecases.proof.stored import Broken, check_stored

# In entrants, series and matches.
KEPT_SIZE = 100_000


class Passed(Struct, frozen=True, gc=False):
    """A match that verified, and agreed with its tournament."""

    fingerprint: Fingerprint | None
    reports_heard: int
    # It has a dispute, a ruling or a draw that was thrown away.
    judged: bool
    stand_ins: StandIns | None = None


class Verdict(Struct, kw_only=True):
    # The first thing found wrong.
    problem: Unsound | None = None
    judged: dict[str, Passed] = {}
    # The matches that failed.
    failed: list[ListedMatch] = []
    # Of those that passed, by id.
    stand_ins: dict[str, tuple[Slot, StandIns]] = {}


class _Progress(Struct):
    check: TournamentCheck
    fingerprint: Fingerprint | None = None
    matches: list[ListedMatch] = []
    passed: dict[str, Passed] = {}


class _KeptProgress(LRUCache[str, _Progress]):
    def popitem(self) -> tuple[str, _Progress]:
        id, progress = super().popitem()
        if size_of(progress.check.state) > SLOW_TO_FREE:
            let_go(progress.check.state)
        return id, progress


_sound_matches: LRUCache[str, Fingerprint] = LRUCache(10_000)
_tournaments = _KeptProgress(
    KEPT_SIZE, lambda kept: min(size_of(kept.check.state) + len(kept.matches) + 100, KEPT_SIZE // 2)
)


async def match_problem(cairn: Cairn, head: Head[Match]) -> Unsound | None:
    fingerprint = await _fingerprint(cairn, head.stream)
    if fingerprint is not None and _sound_matches.get(head.stream) == fingerprint:
        return None
    try:
        await check_stored(cairn, MatchCheck(head.stream))
    except Unsound as unsound:
        if isinstance(unsound, Broken) or (head.state.ended and (unsound.version or 0) <= head.version):
            return unsound
        # The particulars could quote a hidden event.
        return Unsound("`cairn check` says why", unsound.stream, unsound.version)
    if fingerprint is not None:
        _sound_matches[head.stream] = fingerprint
    return None


async def tournament_verdict(cairn: Cairn, tournament_id: str) -> Verdict:
    """Raises Unsound if the tournament's own stream is."""
    progress, verdict = await _progress(cairn, tournament_id), Verdict()
    check, passed, is_resumable = progress.check, progress.passed, True
    for batch in batches(progress.matches):
        found = await _fingerprints(cairn, [id for id, _, _ in batch])
        changed = [
            (id, known, counts)
            for id, known, counts in batch
            if not _still_holds(passed.get(id), found.get(id), check.reports_heard(known.slot))
        ]
        async for listed, outcome in checks_of(cairn, check, changed):
            id, known, _ = listed
            passed.pop(id, None)
            if isinstance(outcome, Unsound):
                verdict.problem = verdict.problem or _discreet(outcome, tournament_id)
                verdict.failed.append(listed)
                # A check that has failed may have stopped halfway through an entry.
                is_resumable &= outcome.stream != tournament_id
            else:
                judged = bool(
                    outcome.state.disputes or outcome.state.decisions or outcome.state.dropped_draws
                )
                match = outcome.state
                stand_ins = await aside_if(len(match.official_moves) > FEW, partial(stand_ins_of, match))
                passed[id] = Passed(found.get(id), check.reports_heard(known.slot), judged, stand_ins)
        verdict.judged |= {id: passed[id] for id, _, _ in batch if id in passed and passed[id].judged}
        for id, known, _ in batch:
            if id in passed and (stand_ins := passed[id].stand_ins):
                verdict.stand_ins[id] = known.slot, stand_ins
    if is_resumable:
        _tournaments[tournament_id] = progress
    return verdict


async def _progress(cairn: Cairn, tournament_id: str) -> _Progress:
    """With the tournament's own entries checked to the newest. It is out of the cache while it is in use."""
    now, progress = await _fingerprint(cairn, tournament_id), _tournaments.pop(tournament_id, None)
    check = progress.check if progress and now else None
    if not (progress and check and await cairn.log.holds(tournament_id, check.version, check.hash)):
        progress = _Progress(TournamentCheck(tournament_id))
    if now is None or now != progress.fingerprint:
        progress.matches = await matches_once_checked(cairn, progress.check)
        progress.fingerprint = now
    return progress


def _still_holds(passed: Passed | None, fingerprint: Fingerprint | None, reports_heard: int) -> bool:
    if passed is None or fingerprint is None:
        return False
    return passed.fingerprint == fingerprint and passed.reports_heard == reports_heard


def _discreet(unsound: Unsound, tournament_id: str) -> Unsound:
    if isinstance(unsound, Broken) or unsound.version is None or unsound.stream == tournament_id:
        return unsound
    return Unsound("that match's audit says more", unsound.stream, unsound.version)


async def _fingerprints(cairn: Cairn, streams: list[str]) -> dict[str, Fingerprint]:
    found = await fingerprints(cairn.database, streams)
    return {stream: one for stream, one in found.items() if stream not in cairn.log.damage.known}


async def _fingerprint(cairn: Cairn, stream: str) -> Fingerprint | None:
    return (await _fingerprints(cairn, [stream])).get(stream)
