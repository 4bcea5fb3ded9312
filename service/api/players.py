"""Routes for an organizer's lasting players."""

from functools import partial

from domain.proof.receipts import Receipt
from service.api.operation import Call, operation
from service.usecases.erasure.erasing import renamed_with_texts
from service.usecases.erasure.mentions import player_called
from service.usecases.players import history, listing, roster
from service.usecases.seasons.events import tournaments_of
from service.usecases.words import NewName

PLAYER = "/v1/players/{id}"


@operation("POST", "/v1/players", status=201)
async def create_player(call: Call, body: roster.NewPlayer) -> roster.PlayerWithToken:
    """Make a player, whose one token plays in all of the organizer's events that they are entered in."""
    return await roster.create_player(call.cairn, call.caller, body, call.terms)


@operation("GET", "/v1/players", needs_token=True)
async def list_players(call: Call, query: listing.PlayerQuery) -> listing.PlayerList:
    """The organizer's players by name, without those who were merged or erased."""
    return await listing.list_players(call.cairn, call.caller, query)


@operation("GET", "/v1/players/suggested-merges", needs_token=True)
async def suggest_merges(call: Call) -> listing.SuggestedMerges:
    """Pairs of players whose names are alike, and who have no event in common."""
    return await listing.suggest_merges(call.cairn, call.caller)


@operation("GET", PLAYER)
async def get_player(call: Call, id: str, query: history.HistoryQuery) -> history.PlayerView:
    """A player, with those of their events that the caller may see."""
    return await history.view_player(call.cairn, call.caller, id, await _events_in(call, query.season))


@operation("GET", f"{PLAYER}/results")
async def get_player_results(call: Call, id: str, query: history.ResultsQuery) -> history.PlayerResults:
    """A player's series and heats in the events that the caller may see, newest first, or those against another."""
    return await history.read_results(
        call.cairn, call.caller, id, query, await _events_in(call, query.season)
    )


async def _events_in(call: Call, season: str | None) -> tuple[str, ...]:
    return await tournaments_of(call.cairn, call.caller, season) if season else ()


@operation("GET", f"{PLAYER}/receipt", needs_token=True)
async def get_player_receipt(call: Call, id: str) -> Receipt:
    """A receipt for the newest entry of a player's log."""
    return await roster.newest_receipt(call.cairn, call.caller, id)


@operation("GET", f"{PLAYER}/token", needs_token=True)
async def get_player_token(call: Call, id: str) -> roster.PlayerToken:
    """Read a player's token again."""
    return await roster.read_token(call.cairn, call.caller, id)


@operation("POST", f"{PLAYER}/token")
async def replace_player_token(call: Call, id: str) -> roster.PlayerWithToken:
    """Replace a player's token, and those of all their entrants."""
    return await roster.replace_token(call.cairn, call.caller, id, call.terms)


@operation("POST", f"{PLAYER}/confirm")
async def confirm_player(call: Call, id: str) -> roster.ChangedPlayer:
    """Vouch that a player who signed up is who their name says. Linking by name then finds them."""
    return await roster.confirm(call.cairn, call.caller, id, call.terms)


@operation("POST", f"{PLAYER}/name")
async def rename_player(call: Call, id: str, body: NewName) -> roster.ChangedPlayer:
    """Correct a player's name, in their events too, or with null erase it everywhere."""
    find = partial(player_called, call.cairn, call.caller, id)
    rename = partial(roster.rename, call.cairn, call.caller, id)
    return await renamed_with_texts(call.cairn, call.caller, body, call.terms, find=find, rename=rename)


@operation("POST", f"{PLAYER}/merge")
async def merge_player(call: Call, id: str, body: roster.Merging) -> roster.ChangedPlayer:
    """Say that this player and another are one person. This one's tokens end, and their events go to the other."""
    return await roster.merge(call.cairn, call.caller, id, body, call.terms)
