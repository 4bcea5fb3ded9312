"""Importing a tournament. All of it is the stream's first entry, so it is stored whole or not at all."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import zip_longest
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from domain.refusal import Refusal, invalid
from domain.stream import Record, Visibility
from domain.tournament import commands as c
from domain.tournament.options import REPORTED, TournamentSetup
from domain.tournament.standings import standings
from domain.tournament.state import RULES_VERSION, Tournament
from domain.words import DESCRIPTION_KEY, name_key
from service.store.commands import Order, Outcome, Terms
from service.store.summaries import Filter
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.imports.challonge import Imported, read_challonge
from service.usecases.kinds.tournaments import TOURNAMENTS, Details
from service.usecases.large_tournaments import without_stalling
from service.usecases.paging import LONGEST_PAGE
from service.usecases.players.linking import Linked, find_players, naming
from service.usecases.players.messages import hastened, tell_players
from service.usecases.tournaments.commanding import receipt_for, repeat_or_raise, version_after
from service.usecases.tournaments.organizing import TournamentResult
from service.usecases.tournaments.views import Words, name_of, tournament_view


class TournamentImportQuery(Record, frozen=True):
    dry_run: bool = False
    link: Annotated[bool, Meta(description="Finds confirmed players by name, and makes the rest.")] = False
    visibility: Visibility = "unlisted"


class ImportedPlace(Struct):
    entrant: str
    name: str
    # Null until the tournament is finished.
    rank: int | None
    rank_in_file: int | None
    # The import makes a player of them. In a dry run, their `player` is still null.
    new_player: bool


class ImportedTournament(TournamentResult, kw_only=True):
    # From the top down.
    places: list[ImportedPlace]
    # How many results were taken from the file. A bye is none.
    results: int


async def import_challonge(
    cairn: Cairn, caller: Caller, content: bytes, query: TournamentImportQuery, terms: Terms
) -> ImportedTournament:
    actor = as_organizer(caller)
    id = cairn.ids.new_stream(TOURNAMENTS.prefix, terms.idempotency)
    try:
        read = await asyncio.to_thread(read_challonge, content)
    except Refusal as refusal:
        # A key that was used for another file is told so first.
        if terms.idempotency and await cairn.log.find(TOURNAMENTS, id):
            await repeat_or_raise(cairn, id, terms, refusal)
        raise
    words = {name_key(id): read.name} | {name_key(each.id): each.name for each in read.entrants}
    words |= {DESCRIPTION_KEY: read.description} if read.description else {}
    warnings = read.warnings + await _about_twins(cairn, actor.id, id, read)

    async with cairn.rosters.locked(actor.id) if query.link else nullcontext():
        links = await _links(cairn, actor.id, read, warnings) if query.link else []
        command = creation(id, cairn.ids.match_key(id), read, links, query.visibility)
        order = Order(actor, command, [Text(key, text) for key, text in words.items()], lengthy=True)
        try:
            outcome = await cairn.commands.create(TOURNAMENTS, id, order, terms)
        except Refusal as refusal:
            raise with_names(refusal, read) from None
        state = outcome.head.state
        if outcome.logged and query.link:
            await hastened(tell_players(cairn, state, list(state.entrants)))
    shown = await cairn.texts.read(id) if outcome.repeated else words
    answer = await without_stalling(state, lambda: _answer(outcome, read, shown, warnings))
    return replace(answer, receipt=receipt_for(cairn, outcome, terms))


async def _about_twins(cairn: Cairn, owner: str, id: str, read: Imported) -> list[str]:
    """Looks among the organizer's newest tournaments."""
    rows, _ = await cairn.summaries.page(
        TOURNAMENTS, [Filter(owner=owner, game=REPORTED)], None, LONGEST_PAGE
    )
    same_day = [
        row["stream"]
        for row in rows
        if row["stream"] != id
        and row["status"] != "cancelled"
        and msgspec.json.decode(row["details"], type=Details).starts_at == read.starts_at
    ]
    names = await cairn.texts.across([(stream, name_key(stream)) for stream in same_day])
    if read.name not in names.values():
        return []
    return ["You have a tournament of this name and date already. A season that holds both counts it twice."]


async def _links(cairn: Cairn, owner: str, read: Imported, warnings: list[str]) -> list[Linked | None]:
    found = await find_players(cairn, owner, [(each.name, None) for each in read.entrants])
    warnings += found.warnings
    links, taken, doubled = found.links, set(), []
    for index, link in enumerate(found.links):
        if link is not None and link.player in taken:
            links[index] = None
            doubled.append(read.entrants[index].name)
        elif link is not None:
            taken.add(link.player)
    if doubled:
        warnings.append(naming("Not linked, since their player has another entrant here", doubled))
    return links


def creation(
    id: str,
    match_key: str,
    read: Imported,
    links: Sequence[Linked | None] = (),
    visibility: Visibility = "unlisted",
) -> c.Create:
    setup = TournamentSetup(
        game=REPORTED,
        format=read.format,
        settings={},
        options=read.options,
        visibility=visibility,
        starts_at=read.starts_at,
        imported_from="challonge",
    )
    entrants = tuple(
        c.Newcomer(each.id, seed, player=link.player if link else None, heard=link.heard if link else 0)
        for seed, (each, link) in enumerate(zip_longest(read.entrants, links), start=1)
    )
    return c.Create(id, setup, match_key, RULES_VERSION, entrants=entrants, past=read.past)


def with_names(refusal: Refusal, read: Imported) -> Refusal:
    """The rules know entrants by their ids alone."""
    if not isinstance(ids := refusal.facts.get("entrants"), list):
        return refusal
    name = {each.id: each.name for each in read.entrants}
    names = " and ".join(name[id] for id in ids)
    return invalid(f"Cairn cannot reproduce this bracket: {names} {refusal.detail}")


def _answer(
    outcome: Outcome[Tournament], read: Imported, words: Words, warnings: list[str]
) -> ImportedTournament:
    state = outcome.head.state
    view = tournament_view(state, words, official=True)
    view.version = version_after(outcome)
    unmade = {id for id, link in state.links.items() if not link.heard}
    for entrant in view.entrants:
        if entrant.id in unmade and not outcome.logged:
            entrant.player = None
    # By order, since a repeated request's entrants have the ids that the first one gave them.
    in_file = {
        entrant.id: each.final_rank
        for entrant, each in zip(state.in_order_of_entry(), read.entrants, strict=True)
    }
    is_over = state.status == "finished"
    places = [
        ImportedPlace(
            entrant=row.entrant,
            name=name_of(words, row.entrant),
            rank=row.rank if is_over else None,
            rank_in_file=in_file[row.entrant],
            new_player=row.entrant in unmade,
        )
        for row in standings(state)
    ]
    results = sum(each.result is not None and each.result.by == "import" for each in state.all_series())
    warnings = [*warnings, *_about_the_end(state, read, places)]
    return ImportedTournament(**asdict(view), warnings=warnings, places=places, results=results)


def _about_the_end(state: Tournament, read: Imported, places: Sequence[ImportedPlace]) -> list[str]:
    if state.status == "registration":
        return ["It has not started on Challonge, so only its set-up and entrants are imported."]
    if state.status != "finished":
        why = (
            "Challonge ended it with results missing" if read.is_complete else "It is unfinished on Challonge"
        )
        return [f"{why}, so it goes on in Cairn. A season gives its points once it is finished."]
    differing = [
        f"{each.name} ({each.rank} here, {each.rank_in_file} there)"
        for each in places
        if each.rank_in_file not in (None, each.rank)
    ]
    return [naming("Cairn’s ranks differ from Challonge’s, and a season uses Cairn’s", differing)] * bool(
        differing
    )
