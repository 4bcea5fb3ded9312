"""Exports: a stream's entries as stored, its words, and a signed manifest."""

import asyncio
import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any

import msgspec

from domain.match.looks import LOOK_PREFIX, looks_in
from domain.match.state import Match
from domain.proof.export import (
    FORMAT,
    SECOND_FORMAT,
    Export,
    Gap,
    Manifest,
    StoredEntry,
    StoredText,
    StreamHead,
    TableRow,
    manifest_message,
    words_digest,
)
from domain.proof.restores import RESTORE_PREFIX
from domain.proof.tournament_check import contradicts
from domain.refusal import wrong_state
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Tournament
from domain.words import NAME_PREFIX, SEALED_PREFIX, name_key
from service.store.aside import FEW, aside, aside_if
from service.store.damage import Damaged
from service.store.database import unavailable
from service.store.log import Head
from service.store.texts import Text
from service.usecases.access import Caller, check_may_watch
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.people import names_of, officials_in, tournament_of
from service.usecases.matches.reading import load_match_if_visible
from service.usecases.proof.bracket import check_not_cut_short, matches_of
from service.usecases.proof.restores import restores_of
from service.usecases.proof.words import with_words as _with_words

ATTEMPTS = 20
PUBLIC_PREFIXES = (NAME_PREFIX, SEALED_PREFIX, RESTORE_PREFIX, LOOK_PREFIX)
# No word of people's is in a body, so only an actor can read like this.
_ACTING_KEY = re.compile(r'"key":"(k_\w+)"')


class SeasonParts(msgspec.Struct, frozen=True):
    tournaments: list[Export]
    players: list[Export]
    table: list[TableRow]


async def export_match(cairn: Cairn, caller: Caller, match_id: str) -> Export:
    await load_match_if_visible(cairn, caller, match_id)
    head, texts = await _with_words(cairn, MATCHES, match_id)
    if not head.state.ended:
        raise wrong_state("A match is exported once it has ended: until then its log holds secrets.")
    restores = await restores_of(cairn, match_id, tournament_of(head.state))
    texts += [Text(one.key, msgspec.json.encode(one).decode()) for one in restores if not one.version]
    return await _match_export(cairn, head, texts)


async def export_tournament(cairn: Cairn, caller: Caller, tournament_id: str) -> Export:
    check_may_watch(caller, (await cairn.log.read(TOURNAMENTS, tournament_id)).state, TOURNAMENTS.noun)
    make = partial(tournament_export, cairn, tournament_id)
    return await cairn.shared.afresh((export_tournament, tournament_id), make)


async def tournament_export(cairn: Cairn, tournament_id: str) -> Export:
    for _ in range(ATTEMPTS):
        head, texts = await _with_words(cairn, TOURNAMENTS, tournament_id)
        found = await _ended_matches(cairn, head.state)
        if found is not None and not await _has_new_referee(cairn, head.state):
            # External ids are for the organizer alone, and prove nothing.
            unshown = {name_key(id) for id, each in head.state.sign_ups.items() if not each.was_entered}
            public = [
                text for text in texts if text.key.startswith(PUBLIC_PREFIXES) and text.key not in unshown
            ]
            owner = Text(name_key(head.state.owner), await cairn.keys.name_of(head.state.owner))
            return await signed_export(cairn, head, [*public, owner], *found)
        await asyncio.sleep(0.1)
    raise unavailable(
        "A ruling has changed a result, and the bracket has not followed yet. Try again shortly."
    )


async def _ended_matches(cairn: Cairn, tournament: Tournament) -> tuple[list[Export], list[Gap]] | None:
    """None if the bracket rests on a result that a ruling has just changed or taken back."""
    exports, gaps = [], []
    for match_id, known, counts in await aside(partial(matches_of, tournament)):
        try:
            export = await _if_ended(cairn, match_id, known, counts)
        except Damaged as damaged:
            gaps.append(Gap(match_id, damaged.version))
            continue
        if export is not None:
            exports.append(export)
        elif counts and known.verdict is not None:
            return None
    return exports, gaps


async def _if_ended(cairn: Cairn, match_id: str, known: SeriesMatch, counts: bool) -> Export | None:
    head = await cairn.log.find(MATCHES, match_id)
    await check_not_cut_short(cairn, match_id, known, head)
    if head is None:
        return None
    if head.state.ended:
        head, texts = await _with_words(cairn, MATCHES, match_id)
        if head.state.ended and not (counts and contradicts(known, head.state)):
            return await _match_export(cairn, head, texts)
    # It is not exported, but if it is damaged the export must say so, whatever this process has cached.
    await cairn.log.rows(match_id)
    return None


async def _has_new_referee(cairn: Cairn, tournament: Tournament) -> bool:
    """The matches were read later, and a ruling by a referee whom the tournament lacks would not verify."""
    newest = (await cairn.log.read(TOURNAMENTS, tournament.id)).state
    return not set(newest.referees) <= set(tournament.referees)


async def _match_export(cairn: Cairn, head: Head[Match], texts: list[Text]) -> Export:
    match = head.state
    people = [
        *map(match.occupant, range(match.setup.seats)),
        *(official.id for official in officials_in(match)),
        *{move.by.id: None for move in match.official_moves if move.by.role == "referee"},
        *(look.by.signatory for look in looks_in({text.key: text.text for text in texts})),
    ]
    words = (await names_of(cairn, match, movers=True)).words
    return await signed_export(
        cairn, head, [*texts, *(Text(key, words.get(key)) for key in map(name_key, people))], None
    )


async def signed_export(
    cairn: Cairn,
    head: Head[Any],
    words: list[Text],
    matches: list[Export] | None,
    gaps: Sequence[Gap] = (),
    season: SeasonParts | None = None,
) -> Export:
    entries = [
        StoredEntry(row.version, row.body.decode(), row.hash.hex())
        async for rows in cairn.log.pages(head.stream, 0, head.version)
        for row in rows
    ]
    if keys := await aside_if(len(entries) > FEW, partial(_keys_in, entries)):
        names = await cairn.keys.names_of(head.state.owner)
        words = [*words, *(Text(key, names.get(key)) for key in map(name_key, keys))]
    signed = partial(
        _signed, cairn, head, entries=entries, words=words, matches=matches, gaps=gaps, season=season
    )
    return await aside_if(season is not None or len(words) + len(matches or ()) > FEW, signed)


def _keys_in(entries: list[StoredEntry]) -> list[str]:
    return sorted({found[1] for entry in entries if (found := _ACTING_KEY.search(entry.body))})


def _signed(
    cairn: Cairn,
    head: Head[Any],
    *,
    entries: list[StoredEntry],
    words: list[Text],
    matches: list[Export] | None,
    gaps: Sequence[Gap],
    season: SeasonParts | None,
) -> Export:
    names = {one.key.removeprefix(NAME_PREFIX): one.text for one in words if one.key.startswith(NAME_PREFIX)}
    texts = {one.key: StoredText(one.text, one.salt) for one in words if not one.key.startswith(NAME_PREFIX)}
    heads = [StreamHead(head.stream, head.version, head.hash.hex())]
    heads += [match.manifest.heads[0] for match in matches or ()]
    if season is not None:
        heads += [each for part in (*season.tournaments, *season.players) for each in part.manifest.heads]
    # A clock that ran ahead and was set back leaves entries in the future, and none may follow its export.
    parts = [*(matches or ()), *((*season.tournaments, *season.players) if season else ())]
    dates = [datetime.fromisoformat(part.manifest.exported_at) for part in parts]
    now, signer = f"{max(cairn.database.clock.now(), head.entry.at, *dates):%Y-%m-%dT%H:%M:%SZ}", cairn.signer
    digest = words_digest(names, texts)
    signature = signer.sign(manifest_message(now, digest, heads, gaps, season.table if season else None))
    # Checks never fall within a stream, so its newest entry speaks for all.
    newer = gaps or head.entry.checks > 1 or any(match.format != FORMAT for match in matches or ())
    return Export(
        format=SECOND_FORMAT if newer else FORMAT,
        public_key=signer.public_key,
        entries=entries,
        names=names,
        texts=texts,
        manifest=Manifest(now, heads, digest, signer.key_id, signature),
        matches=matches,
        gaps=tuple(gaps),
        **(msgspec.structs.asdict(season) if season else {}),
    )
