"""All that a tournament's audit says to a spectator, found once for everyone who asks at about the same time."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from domain.match.outbound import Onlooker
from domain.match.stand_ins import StandIns
from domain.match.state import Match
from domain.messages import Slot
from domain.proof.export import Gap
from domain.proof.restores import Restore
from domain.proof.stream_check import Unsound
from domain.tournament.state import Tournament
from service.store.aside import aside
from service.store.damage import Damaged
from service.store.log import Head
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.proof.bracket import ListedMatch, check_not_cut_short, matches_of
from service.usecases.proof.chronicle import Chronicle, chronicle_of
from service.usecases.proof.match_audit import Dossier, dossier_of
from service.usecases.proof.restores import restores_of
from service.usecases.proof.stored import despite_damage
from service.usecases.proof.verdicts import Passed, Verdict, tournament_verdict

# In disputes and rulings, each with two views of its game, and in words.
KEPT_SIZE = 10_000


class Findings(Struct, frozen=True, kw_only=True):
    problem: str | None
    gaps: list[Gap]
    restores: list[Restore]
    chronicle: Chronicle
    # Of each match that has something to tell.
    dossiers: dict[str, Dossier]
    state: Tournament
    # By match.
    stand_ins: dict[str, tuple[Slot, StandIns]]

    def key(self) -> Hashable:
        """Equal for findings that say the same. It holds ids, so it is good only while these are kept."""
        parts = (
            self.chronicle,
            self.state,
            *self.dossiers.values(),
            *(one for _, one in self.stand_ins.values()),
        )
        return self.problem, *self.gaps, *self.restores, *self.stand_ins, *map(id, parts)


class _Dossiers(Struct, frozen=True):
    # The tournament's words and the matches' states that they were made from.
    words: Mapping[str, str | None] = {}
    passed: Mapping[str, Passed] = {}
    dossiers: Mapping[str, Dossier] = {}

    def size(self) -> int:
        cases = sum(
            len(one.disputes) + len(one.rulings) + len(one.thrown_away) for one in self.dossiers.values()
        )
        return min(cases + len(self.words) // 10 + 10, KEPT_SIZE)


_kept: LRUCache[str, _Dossiers] = LRUCache(KEPT_SIZE, _Dossiers.size)


async def findings_of(cairn: Cairn, tournament_id: str) -> Findings:
    """Raises Damaged if not even its first entry can be read."""
    return await cairn.shared.afresh((findings_of, tournament_id), partial(_find, cairn, tournament_id))


async def readable_dossier(cairn: Cairn, match_id: str, onlooker: Onlooker) -> Dossier:
    """As far as the match can be read."""

    async def dossier(head: Head[Match]) -> Dossier:
        return await dossier_of(cairn, head.state, onlooker)

    with suppress(Damaged):
        return await despite_damage(cairn, match_id, cairn.log.read(MATCHES, match_id), dossier)
    return Dossier([], [], [])


async def _find(cairn: Cairn, tournament_id: str) -> Findings:
    try:
        verdict, is_sound = await tournament_verdict(cairn, tournament_id), True
    except Unsound as unsound:
        verdict, is_sound = Verdict(problem=unsound), False

    async def read(head: Head[Tournament]) -> Findings:
        chronicle = await chronicle_of(cairn, head)
        suspects = verdict.failed if is_sound else await aside(partial(matches_of, head.state))
        salvaged, gaps = await _salvaged(cairn, suspects)
        stories = (one.story for one in salvaged.values() if one.story)
        stand_ins = {one.match: (one.slot, one.stand_ins) for one in stories if one.slot and one.stand_ins}
        return Findings(
            problem=str(verdict.problem) if verdict.problem else None,
            gaps=gaps,
            restores=await restores_of(cairn, tournament_id),
            chronicle=chronicle,
            dossiers=await _dossiers(cairn, tournament_id, verdict.judged, chronicle.words) | salvaged,
            state=head.state,
            stand_ins=verdict.stand_ins | stand_ins,
        )

    return await despite_damage(cairn, tournament_id, cairn.log.read(TOURNAMENTS, tournament_id), read)


async def _dossiers(
    cairn: Cairn, tournament_id: str, judged: Mapping[str, Passed], words: Mapping[str, str | None]
) -> dict[str, Dossier]:
    kept = _kept.get(tournament_id)
    if kept is None or not (kept.words is words or kept.words.items() <= words.items()):
        kept = _Dossiers()
    dossiers = {}
    for id, passed in judged.items():
        unchanged = passed.fingerprint is not None and kept.passed.get(id) == passed
        dossiers[id] = kept.dossiers[id] if unchanged else await readable_dossier(cairn, id, Onlooker())
    _kept[tournament_id] = _Dossiers(words, judged, dossiers)
    return dossiers


async def _salvaged(cairn: Cairn, matches: list[ListedMatch]) -> tuple[dict[str, Dossier], list[Gap]]:
    """What can still be read of matches that have not passed their check, and what cannot."""
    dossiers, gaps = {}, []
    for match_id, known, _ in matches:
        try:
            # Past the cache, which may be older than the damage.
            await check_not_cut_short(cairn, match_id, known, head := await cairn.log.fold(MATCHES, match_id))
            if head is None:
                continue
        except Damaged as damaged:
            gaps.append(Gap(match_id, damaged.version))
        dossier = await readable_dossier(cairn, match_id, Onlooker())
        if (
            dossier.disputes
            or dossier.rulings
            or dossier.thrown_away
            or (dossier.story and dossier.story.stand_ins)
        ):
            dossiers[match_id] = dossier
    return dossiers, gaps
