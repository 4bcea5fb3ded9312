"""Routes for rulings across events."""

from service.api.operation import Call, operation
from service.usecases.casebook import listing, records


@operation("GET", "/v1/rulings")
async def list_rulings(call: Call, query: listing.RulingQuery) -> listing.RulingList:
    """The rulings of matches and tournaments, newest first.

    It lists what is public, the caller's own, or in a season or tournament that they name and may see.
    """
    return await listing.list_rulings(call.cairn, call.caller, query)


@operation("GET", "/v1/officials/{id}")
async def get_official(call: Call, id: str, query: records.RecordQuery) -> records.OfficialRecord:
    """Counts of an official's rulings in the events that the caller may see.

    It takes the id of a player, a referee or a key.
    """
    return await records.record_of(call.cairn, call.caller, id, query)
