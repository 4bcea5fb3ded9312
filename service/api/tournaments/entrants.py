"""Routes for a tournament's entrants."""

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from domain.refusal import invalid
from domain.tournament.commands import AddEntrants, CheckIn, Disqualify, Reinstate, Seed, Withdraw
from service.api.bodies import UPLOAD_BYTES
from service.api.operation import Call, operation
from service.usecases.entrant_files.importing import ImportedEntrants, import_entrants
from service.usecases.entrant_files.shapes import Hints
from service.usecases.paging import DryRunQuery
from service.usecases.seasons.seeding import seed_by_season
from service.usecases.tournaments import entrants
from service.usecases.tournaments.commanding import Accepted, Effects, admit_for
from service.usecases.tournaments.entrants import EntrantResult
from service.usecases.tournaments.organizing import TournamentResult, WithReason

ENTRANT = "/v1/tournaments/{id}/entrants/{entrant}"

# What browsers and command lines call such files. Windows says CSV is Excel, and curl says all is a form.
FILE_TYPES = (
    "text/csv",
    "text/plain",
    "text/tab-separated-values",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.ms-excel",
    "application/octet-stream",
    "application/x-www-form-urlencoded",
    "multipart/form-data",
    "application/csv",
    "application/x-csv",
    "application/zip",
    "text/comma-separated-values",
    "text/markdown",
    "text/tsv",
    "text/x-csv",
)


class ImportQuery(Hints, frozen=True):
    dry_run: bool = False
    # Find each entrant's player by external id, then by confirmed name, and make the rest.
    # Unset by default, so that a request keeps the digest that an earlier release stored for its Idempotency-Key.
    link: bool | UnsetType = UNSET


@operation(
    "POST",
    "/v1/tournaments/{id}/entrants",
    status=201,
    body_limit=UPLOAD_BYTES,
    uploads=FILE_TYPES,
    admit=admit_for(AddEntrants(())),
)
async def add_entrants(
    call: Call, id: str, query: ImportQuery, body: entrants.NewEntrants | None
) -> ImportedEntrants:
    """Enter a list of entrants, all or none, each with a token.

    The list is JSON, or a file: pasted names, CSV or .xlsx. The answer's `file` says how a file was understood,
    and the query's other fields settle what is unclear in one.
    After the start they join a Swiss from its next round, or an elimination in place of a bye.
    """
    link = query.link is True
    if call.media_type in FILE_TYPES:
        content_type = call.headers.get(b"content-type", b"")
        return await import_entrants(
            call.cairn, call.caller, id, call.body, content_type, query, call.terms, link=link
        )
    if body is None:
        raise invalid("Expected an object with `entrants`, got `null`.")
    added = await entrants.add_entrants(call.cairn, call.caller, id, body.entrants, call.terms, link=link)
    return ImportedEntrants(**asdict(added))


@operation("DELETE", ENTRANT)
async def remove_entrant(call: Call, id: str, entrant: str) -> Accepted:
    """Take an entrant off the list before the start."""
    return await entrants.remove_entrant(call.cairn, call.caller, id, entrant, call.terms)


@operation("POST", f"{ENTRANT}/check-in")
async def check_in_entrant(call: Call, id: str, entrant: str, body: entrants.CheckingIn) -> EntrantResult:
    """Check in, as an official or the entrant. After the start, an official's is a late entry."""
    command = CheckIn(entrant, body.present)
    return await entrants.change_entrant(call.cairn, call.caller, id, command, body.reason, call.terms)


@operation("POST", f"{ENTRANT}/withdraw", refuses=("dispute", "final"))
async def withdraw_entrant(
    call: Call, id: str, entrant: str, query: DryRunQuery, body: WithReason
) -> EntrantResult:
    """Withdraw, as an official or the entrant, and forfeit every series that is left."""
    return await entrants.change_entrant(
        call.cairn, call.caller, id, Withdraw(entrant), body.reason, call.terms
    )


@operation("POST", f"{ENTRANT}/disqualify", refuses=("dispute",))
async def disqualify_entrant(
    call: Call, id: str, entrant: str, query: DryRunQuery, body: WithReason
) -> EntrantResult:
    """Disqualify an entrant, who forfeits every series that is left."""
    return await entrants.change_entrant(
        call.cairn,
        call.caller,
        id,
        Disqualify(entrant, final=body.final),
        body.reason,
        call.terms,
    )


@operation("POST", f"{ENTRANT}/reinstate")
async def reinstate_entrant(
    call: Call, id: str, entrant: str, query: DryRunQuery, body: WithReason
) -> EntrantResult:
    """Bring an entrant back. Their forfeits are undone, except those on which later play rests."""
    return await entrants.change_entrant(
        call.cairn,
        call.caller,
        id,
        Reinstate(entrant, dispute=body.dispute, final=body.final),
        body.reason,
        call.terms,
    )


@operation("POST", f"{ENTRANT}/token", refuses=("dispute", "final"))
async def replace_entrant_token(
    call: Call, id: str, entrant: str, body: WithReason
) -> entrants.ReplacedEntrantToken:
    """Replace an entrant's token. The old one stops working."""
    return await entrants.replace_token(call.cairn, call.caller, id, entrant, body.reason, call.terms)


@operation("GET", "/v1/tournaments/{id}/tokens", needs_token=True)
async def get_tournament_tokens(call: Call, id: str) -> entrants.TournamentTokens:
    """Read the tokens of all entrants and referees again."""
    return await entrants.read_tokens(call.cairn, call.caller, id)


@operation("POST", "/v1/tournaments/{id}/seeding", body_limit=UPLOAD_BYTES, admit=admit_for(Seed("rating")))
async def seed_entrants(call: Call, id: str, body: entrants.Seeding) -> TournamentResult:
    """Seed the field before the start: by hand, by rating, by a season's table, or by a draw whose secret is logged."""
    if body.by == "season" or body.season is not None or body.expected is not None:
        return await seed_by_season(call.cairn, call.caller, id, body, call.terms)
    return await entrants.seed(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/swap")
async def swap_entrants(call: Call, id: str, query: DryRunQuery, body: entrants.Swapping) -> Effects:
    """Exchange the places of two entrants who have not played in them."""
    return await entrants.swap(call.cairn, call.caller, id, body, call.terms)
