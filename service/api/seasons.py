"""Routes for seasons."""

from typing import Literal

from domain.proof.export import Export
from domain.proof.receipts import Receipt
from domain.stream import Record
from service.api.operation import Call, Document, operation
from service.api.tournaments.files import CSV, csv_document
from service.store.aside import FEW, aside_if
from service.usecases.paging import LogQuery
from service.usecases.proof import season_audit, season_export
from service.usecases.seasons import listing, managing, reading
from service.usecases.seasons.managing import SeasonResult


class SeasonSheetQuery(Record, frozen=True):
    separator: Literal["comma", "semicolon"] = "comma"


@operation("POST", "/v1/seasons", status=201)
async def create_season(call: Call, body: managing.NewSeason) -> SeasonResult:
    """Create a season: a list of tournaments, and what each place in one is worth."""
    return await managing.create_season(call.cairn, call.caller, body, call.terms)


@operation("GET", "/v1/seasons")
async def list_seasons(call: Call, query: listing.SeasonQuery) -> listing.SeasonList:
    """List seasons, newest first: an organizer's own, and the public ones that the caller may see."""
    return await listing.list_seasons(call.cairn, call.caller, query)


@operation("GET", "/v1/seasons/{id}")
async def get_season(call: Call, id: str) -> reading.SeasonView:
    """The season, with its events in the order in which they count."""
    return await reading.view_season(call.cairn, call.caller, id)


@operation("PATCH", "/v1/seasons/{id}")
async def change_season(call: Call, id: str, body: managing.SeasonChange) -> SeasonResult:
    """Change the name, the scoring or the visibility. New scoring applies to past events too."""
    return await managing.change_season(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/seasons/{id}/tournaments")
async def add_to_season(call: Call, id: str, body: managing.ChosenTournament) -> SeasonResult:
    """Add one of your tournaments, at any stage of its life. Whoever sees the season then sees it."""
    return await managing.add_tournament(call.cairn, call.caller, id, body.tournament, call.terms)


@operation("DELETE", "/v1/seasons/{id}/tournaments/{tournament}")
async def remove_from_season(call: Call, id: str, tournament: str) -> SeasonResult:
    """Take a tournament out of the table and the ratings. The audit lists that."""
    return await managing.remove_tournament(call.cairn, call.caller, id, tournament, call.terms)


@operation("GET", "/v1/seasons/{id}/standings")
async def get_season_standings(call: Call, id: str) -> reading.SeasonStandings:
    """The table: points from finished events, and ratings from every result that was played."""
    return await reading.view_standings(call.cairn, call.caller, id)


@operation("GET", "/v1/seasons/{id}/standings.csv", produces=CSV)
async def get_season_standings_csv(call: Call, id: str, query: SeasonSheetQuery) -> Document:
    """The table for a spreadsheet."""
    table = await reading.view_standings(call.cairn, call.caller, id)
    title = (await reading.own_names(call.cairn, [id]))[id]
    return await aside_if(
        len(table.standings) > FEW,
        lambda: csv_document(reading.standings_rows(table), query.separator, title=title, what="standings"),
    )


@operation("GET", "/v1/seasons/{id}/ratings")
async def get_season_ratings(call: Call, id: str, query: reading.RatingsQuery) -> reading.SeasonRatings:
    """Some players' events, each with its place, its points and the rating after it."""
    return await reading.view_ratings(call.cairn, call.caller, id, query)


@operation("GET", "/v1/seasons/{id}/log")
async def get_season_log(call: Call, id: str, query: LogQuery) -> reading.SeasonLog:
    """The season's own entries, each with a sentence."""
    return await reading.read_log(call.cairn, call.caller, id, query)


@operation("GET", "/v1/seasons/{id}/receipt")
async def get_season_receipt(call: Call, id: str) -> Receipt:
    """A signed receipt for the season's newest entry."""
    return await reading.newest_receipt(call.cairn, call.caller, id)


@operation("GET", "/v1/seasons/{id}/audit")
async def audit_season(call: Call, id: str) -> season_audit.SeasonAudit:
    """Whether the season and its events verify, with late links, merges and removed events."""
    return await season_audit.audit_season(call.cairn, call.caller, id)


@operation("GET", "/v1/seasons/{id}/export")
async def export_season(call: Call, id: str) -> Export:
    """One file for `cairn verify`: the season, its tournaments, the merges that matter and the table."""
    return await season_export.export_season(call.cairn, call.caller, id)
