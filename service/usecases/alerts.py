"""Matches that need an official because of damage or a restore."""

from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.match.state import Match
from domain.proof.restores import Restore
from domain.refusal import forbidden
from domain.tournament.finality import is_final
from domain.words import name_key
from service.store.damage import Damaged
from service.store.log import LAST_VERSION
from service.store.restored import restored_and_running
from service.store.summaries import Filter
from service.usecases.access import Caller, oversees
from service.usecases.cairn import Cairn
from service.usecases.damage import damaged_match_origins
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.people import names_of, tournament_of
from service.usecases.matches.restore import GAMES_WITH_SECRETS, exposing_restore
from service.usecases.paging import ListQuery
from service.usecases.proof.bracket import matches_of
from service.usecases.proof.restores import restores_of
from service.usecases.tournaments.views import name_of

_Id = Annotated[str, Meta(max_length=100)]


class AlertQuery(ListQuery, frozen=True, kw_only=True):
    tournament: _Id | None = None
    match: _Id | None = None


class Alert(Struct, kw_only=True):
    """`exposed`: rewind the match to version 1. `damaged`: enter its series' result by hand."""

    type: Literal["exposed", "damaged"]
    match: str
    tournament: str | None
    series: str | None
    players: list[str]
    text: str


class AlertList(Struct):
    alerts: list[Alert]
    next: str | None


async def list_alerts(cairn: Cairn, caller: Caller, query: AlertQuery) -> AlertList:
    if caller.role not in ("organizer", "referee"):
        raise forbidden("This needs an organizer's key or a referee's token.")
    tournament = query.tournament or caller.stream
    damaged = await _awaited_damaged_matches(cairn, caller, tournament)
    restored = await restored_and_running(
        cairn.database,
        games=GAMES_WITH_SECRETS,
        owner=caller.id if caller.role == "organizer" else None,
        tournament=tournament,
    )
    alerts: list[Alert] = []
    for match_id in sorted({*damaged, *restored}):
        if match_id > (query.after or "") and query.match in (None, match_id):
            if len(alerts) == query.limit:
                return AlertList(alerts, alerts[-1].match)
            if alert := damaged.get(match_id) or await _if_exposed(cairn, caller, match_id):
                alerts.append(alert)
    return AlertList(alerts, None)


async def all_exposed(cairn: Cairn) -> list[Alert]:
    """For the operator, whoever's they are."""
    restored = await restored_and_running(cairn.database, games=GAMES_WITH_SECRETS)
    return [alert for match_id in restored if (alert := await _if_exposed(cairn, None, match_id))]


async def _if_exposed(cairn: Cairn, caller: Caller | None, match_id: str) -> Alert | None:
    with suppress(Damaged):
        match = (await cairn.log.read(MATCHES, match_id)).state
        restore = exposing_restore(match, await restores_of(cairn, match_id))
        if restore is not None and (caller is None or oversees(caller, match, tournament_of(match))):
            return await _exposed(cairn, match, restore)
    return None


async def _exposed(cairn: Cairn, match: Match, restore: Restore) -> Alert:
    return Alert(
        type="exposed",
        match=match.id,
        tournament=tournament_of(match),
        series=match.setup.berth.slot.series if match.setup.berth else None,
        players=list((await names_of(cairn, match)).seats),
        text=(
            f"This match was restored from a backup of {restore.backup_at:%Y-%m-%d %H:%M} UTC. "
            "If play had gone on after that, its hidden cards or choices may have been made public. "
            "A restart begins it again with a new secret."
        ),
    )


async def _tournaments_of(cairn: Cairn, owner: str) -> set[str]:
    """Those of this organizer's that may have a damaged match."""
    if (origins := await damaged_match_origins(cairn)) is not None:
        return {one.tournament for one in origins if one.tournament and one.owner == owner}
    under_way = [Filter(owner=owner, status=status) for status in ("running", "paused")]
    rows, _ = await cairn.summaries.page(TOURNAMENTS, under_way, None, LAST_VERSION)
    return {row["stream"] for row in rows}


async def _awaited_damaged_matches(cairn: Cairn, caller: Caller, tournament: str | None) -> dict[str, Alert]:
    """Those that a bracket is waiting for. About any other an official can do nothing."""
    known, alerts = dict(cairn.log.damage.known), {}
    if not known:
        return {}
    tournaments = {tournament} if tournament is not None else await _tournaments_of(cairn, caller.id)
    for id in sorted(tournaments - known.keys()):
        head = await cairn.log.find(TOURNAMENTS, id)
        if head is None or not oversees(caller, head.state):
            continue
        for match_id, match, counts in matches_of(head.state):
            if match_id in known and counts and (match.verdict is None or match.disputed):
                stuck = "its dispute cannot be ruled on" if match.verdict else "it cannot be played on"
                is_barred = caller.role == "referee" and is_final(
                    head.state, head.state.contest(match.slot.series)
                )
                enter = "Ask the organizer to enter" if is_barred else "Enter"
                words = await cairn.texts.read(id, [name_key(entrant) for entrant in match.entrants])
                alerts[match_id] = Alert(
                    type="damaged",
                    match=match_id,
                    tournament=id,
                    series=match.slot.series,
                    players=[name_of(words, entrant) for entrant in match.entrants],
                    text=(
                        f"Entry {known[match_id]} of this match is damaged, so {stuck}. "
                        f"{enter} its result by hand, and tell whoever runs this server."
                    ),
                )
    return alerts
