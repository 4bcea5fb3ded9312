"""A season's audit: whether it verifies, and all that its organizer did that bears on the table from outside play."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from domain.proof.export import Gap
from domain.proof.restores import Restore
from domain.proof.season_check import SeasonCheck
from domain.proof.stream_check import Unsound
from domain.season.relinks import Relink, relinks_in
from domain.season.stream import Season, TournamentRemoved
from domain.words import ERASED, name_key
from service.store.aside import aside
from service.store.damage import Damaged
from service.store.log import Head
from service.store.newest import newest_entries
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.casebook.records import OfficialRecord, records_in
from service.usecases.kinds.seasons import SEASONS
from service.usecases.officials.persons import Person, person_of
from service.usecases.players.directory import names_of_players
from service.usecases.proof.restores import restores_of
from service.usecases.proof.season_export import merged_players
from service.usecases.proof.stored import check_stored, despite_damage
from service.usecases.proof.verdicts import tournament_verdict
from service.usecases.seasons.events import check_may_see
from service.usecases.seasons.reading import SeasonEntry, entries_of, event_names, own_names


class LateLink(Struct, kw_only=True):
    """An entrant was linked to a player, or unlinked, after their event had started."""

    tournament: str
    # Of the tournament's entry.
    version: int
    at: datetime
    by: Person
    entrant: str
    player: str | None
    text: str


class SeasonMerge(Struct, kw_only=True):
    at: datetime
    player: str
    into: str
    # The season's events whose results went with it.
    tournaments: list[str]
    text: str


class RemovedTournament(Struct, kw_only=True):
    tournament: str
    version: int
    at: datetime
    by: Person
    # It has been added again since.
    is_back: bool
    text: str


class SeasonAudit(Struct, kw_only=True):
    version: int
    # Whether the stored logs of the season, its tournaments and their matches pass the checks of `cairn verify`.
    verified: bool
    problem: str | None
    late_links: list[LateLink] = []
    merges: list[SeasonMerge] = []
    removed: list[RemovedTournament] = []
    # The season's own entries, which hold each change of the scoring.
    entries: list[SeasonEntry] = []
    restores: list[Restore] = []
    gaps: list[Gap] = []
    # The record of each official who ruled in its events.
    officials: list[OfficialRecord] = []


# By the hash of the tournament's entry that they are as of.
_relinks: LRUCache[bytes, list[Relink]] = LRUCache(100_000, lambda found: min(len(found) + 1, 50_000))


async def audit_season(cairn: Cairn, caller: Caller, season_id: str) -> SeasonAudit:
    newest = cairn.log.read(SEASONS, season_id)
    try:
        return await despite_damage(cairn, season_id, newest, partial(_audit, cairn, caller))
    except Damaged:
        problem = Unsound("it is damaged or missing, so nothing after it can be read", season_id, 1)
        restores = await restores_of(cairn, season_id)
        return SeasonAudit(version=0, verified=False, problem=str(problem), restores=restores)


async def _audit(cairn: Cairn, caller: Caller, head: Head[Season]) -> SeasonAudit:
    season = head.state
    await check_may_see(cairn, caller, season)
    problem, relinks, gaps = await cairn.shared.afresh(
        (_examine, head.hash), partial(_examine, cairn, season)
    )
    names = await event_names(cairn, caller, season)
    names |= await names_of_players(cairn, {one.player for one in relinks if one.player})
    # Under the name that they had, and not that of whom they became.
    names |= await own_names(cairn, [one.merged_from for one in relinks if one.merged_from])
    entries = await entries_of(cairn, season, names, 0, head.version)
    officials = await cairn.keys.names_of(season.owner)
    late = [one for one in relinks if one.merged_from is None]
    entrants = await cairn.texts.across([(one.tournament, name_key(one.entrant)) for one in late])
    return SeasonAudit(
        version=head.version,
        verified=problem is None,
        problem=problem,
        late_links=[
            _late_link(one, entrants.get((one.tournament, name_key(one.entrant)), ERASED), names, officials)
            for one in late
        ],
        merges=_merges(relinks, names),
        removed=[
            RemovedTournament(
                tournament=event.tournament,
                version=entry.version,
                at=entry.at,
                by=person_of(entry.actor, officials),
                is_back=event.tournament in season.tournaments,
                text=entry.text,
            )
            for entry in entries
            for event in entry.events
            if isinstance(event, TournamentRemoved)
        ],
        entries=entries,
        restores=await restores_of(cairn, season.id),
        gaps=gaps,
        officials=await records_in(cairn, season.owner, season.tournaments),
    )


async def _examine(cairn: Cairn, season: Season) -> tuple[str | None, list[Relink], list[Gap]]:
    """The first thing found wrong, the links and merges from the oldest on, and the damaged events and players."""
    problems, relinks, gaps = [], [], []
    try:
        await check_stored(cairn, SeasonCheck(season.id))
    except Unsound as unsound:
        problems.append(unsound)
    newest = await newest_entries(cairn.database, season.tournaments)
    for id in season.tournaments:
        try:
            verdict = await cairn.shared.afresh(
                (tournament_verdict, id), partial(tournament_verdict, cairn, id)
            )
            problems += [verdict.problem] if verdict.problem else []
        except Unsound as unsound:
            problems.append(unsound)
            gaps += [Gap(id, unsound.version or 1)] if id in cairn.log.damage.known else []
            continue
        with suppress(Damaged):
            relinks += await _relinks_of(cairn, id, *newest[id])
    _, damaged_players = await merged_players(cairn, relinks)
    gaps += damaged_players
    problems += [Unsound("it is damaged or missing", gap.stream, gap.version) for gap in damaged_players]
    return str(problems[0]) if problems else None, sorted(relinks, key=lambda one: one.at), gaps


async def _relinks_of(cairn: Cairn, id: str, version: int, hash: bytes) -> list[Relink]:
    if (found := _relinks.get(hash)) is None:
        bodies = [row.body for row in await cairn.log.rows(id, 0, version)]
        found = _relinks[hash] = await aside(partial(relinks_in, id, bodies))
    return found


def _late_link(link: Relink, entrant: str, names: dict[str, str], officials: dict[str, str]) -> LateLink:
    what = f"linked to the player {names.get(link.player, ERASED)}" if link.player else "unlinked"
    return LateLink(
        tournament=link.tournament,
        version=link.version,
        at=link.at,
        by=person_of(link.actor, officials),
        entrant=link.entrant,
        player=link.player,
        text=f"After the start of {names[link.tournament]}, its entrant {entrant} is {what}.",
    )


def _merges(relinks: list[Relink], names: dict[str, str]) -> list[SeasonMerge]:
    merges: dict[tuple[str, str], SeasonMerge] = {}
    for one in relinks:
        if one.merged_from is not None and one.player is not None:
            text = f"{names.get(one.merged_from, ERASED)} is merged into {names.get(one.player, ERASED)}."
            first = SeasonMerge(at=one.at, player=one.merged_from, into=one.player, tournaments=[], text=text)
            merges.setdefault((one.merged_from, one.player), first).tournaments.append(one.tournament)
    return list(merges.values())
