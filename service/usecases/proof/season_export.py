"""A season's export: its log, its tournaments, the logs of merged players and the table, under one manifest."""

from functools import partial

from domain.proof.export import Export, Gap
from domain.proof.restores import RESTORE_PREFIX
from domain.proof.season_check import table_rows
from domain.season.relinks import Relink, relinks_in
from domain.season.results import EventResults, results_of
from domain.season.stream import Season
from domain.season.table import rate_events
from domain.words import ERASED, name_key
from service.store.aside import aside
from service.store.damage import MISSING, Damaged
from service.store.texts import Text
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.seasons import SEASONS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.players.directory import names_of_players
from service.usecases.proof.exports import SeasonParts, signed_export, tournament_export
from service.usecases.proof.words import with_words
from service.usecases.seasons.events import check_may_see_events, season_if_visible


async def export_season(cairn: Cairn, caller: Caller, season_id: str) -> Export:
    await season_if_visible(cairn, caller, season_id)
    export, now = await cairn.shared.afresh((export_season, season_id), partial(_export, cairn, season_id))
    await check_may_see_events(cairn, caller, *now)
    return export


async def _export(cairn: Cairn, season_id: str) -> tuple[Export, tuple[Season, list[EventResults]]]:
    head, words = await with_words(cairn, SEASONS, season_id)
    season, tournaments, events, relinks, gaps = head.state, [], [], [], []
    for id in season.tournaments:
        try:
            export, results = await _event(cairn, id)
        except Damaged as damaged:
            gaps.append(Gap(id, damaged.version))
            continue
        tournaments.append(export)
        events.append(results)
        relinks += await aside(partial(relinks_in, id, (entry.body.encode() for entry in export.entries)))
    merged, damaged_players = await merged_players(cairn, relinks)
    players = [await _player_export(cairn, id) for id in merged]
    rows = await aside(lambda: table_rows(season, rate_events(events)))
    names = await names_of_players(cairn, [row.player for row in rows])
    words += [Text(name_key(id), None if name == ERASED else name) for id, name in names.items()]
    words.append(Text(name_key(season.owner), await cairn.keys.name_of(season.owner)))
    parts = SeasonParts(tournaments, players, rows)
    return await signed_export(cairn, head, words, None, gaps + damaged_players, parts), (season, events)


async def _event(cairn: Cairn, id: str) -> tuple[Export, EventResults]:
    """The results are as of the export's last entry, whatever has happened since."""
    if await cairn.log.find(TOURNAMENTS, id) is None:
        raise Damaged(id, 1, MISSING)
    export = await tournament_export(cairn, id)
    then = await cairn.log.at(TOURNAMENTS, await cairn.log.read(TOURNAMENTS, id), len(export.entries))
    return export, await aside(partial(results_of, then.state))


async def _player_export(cairn: Cairn, id: str) -> Export:
    """Without their name, which proves nothing."""
    head, words = await with_words(cairn, PLAYERS, id)
    return await signed_export(
        cairn, head, [one for one in words if one.key.startswith(RESTORE_PREFIX)], None
    )


async def merged_players(cairn: Cairn, relinks: list[Relink]) -> tuple[list[str], list[Gap]]:
    """The players whose logs show these merges, and the gaps that damaged ones leave."""
    successors: dict[str, str | None] = {}
    sound, gaps = [], []
    for relink in relinks:
        id, passed = relink.merged_from, set()
        while id is not None and id != relink.player and id not in passed:
            passed.add(id)
            if id not in successors:
                successors[id] = None
                try:
                    head = await cairn.log.fold(PLAYERS, id)
                    if head is None:
                        raise Damaged(id, 1, MISSING)
                    successors[id] = head.state.merged_into
                    sound.append(id)
                except Damaged as damaged:
                    gaps.append(Gap(id, damaged.version))
            id = successors[id]
    return sound, gaps
