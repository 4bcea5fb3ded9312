"""The route that imports a tournament from another program."""

from typing import Any

from service.api.bodies import UPLOAD_BYTES
from service.api.operation import Call, JsonFile, any_organizer, operation
from service.usecases.imports import importing


@operation(
    "POST",
    "/v1/imports/challonge",
    status=201,
    body_limit=UPLOAD_BYTES,
    admit=any_organizer,
    uploads=("text/plain", "application/octet-stream"),
    shown_body=dict[str, Any],
)
async def import_challonge(
    call: Call, query: importing.TournamentImportQuery, body: JsonFile
) -> importing.ImportedTournament:
    """Import a tournament from Challonge with its results and its date, whole or not at all.

    The body is the tournament as version 1 of Challonge's API gives it, with its participants and matches.
    """
    return await importing.import_challonge(call.cairn, call.caller, body, query, call.terms)
