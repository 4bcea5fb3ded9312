"""A tournament keeps the version of its game's rules that it was created with."""

from domain.games import registry
from domain.games.pebble_poking import PebblePoking
from service.config import Config
from service.store.commands import PLAIN
from service.usecases.authenticate import authenticate
from service.usecases.cairn import open_cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.messages.to_match import sync_matches
from service.usecases.tournaments import organizing
from service.usecases.tournaments.entrants import NewEntrant, add_entrants
from tests.support.postgres import run


class SecondPebblePoking(PebblePoking):
    rules_version = 2


def test_an_old_tournament_keeps_the_first_version_and_a_new_one_gets_the_second(
    databases, start_server, monkeypatch
):
    server = start_server(database_url=databases.create())
    key = server.organizer_key
    # Its jobs would run without the second version.
    server.stop()

    async def version_played_in(cairn, caller, id):
        await add_entrants(cairn, caller, id, [NewEntrant("Ada"), NewEntrant("Bo")], PLAIN)
        await organizing.configure(cairn, caller, id, organizing.SetupChange(visibility="public"), PLAIN)
        view = await organizing.start(cairn, caller, id, PLAIN)
        state = (await cairn.log.read(TOURNAMENTS, id)).state
        slot = state.all_series()[0].matches[0].slot
        await sync_matches(cairn, id, [slot])
        match = (await cairn.log.read(MATCHES, state.match_id(slot))).state
        return view.game_version, match.setup.rules_version, type(match.game)

    async def both():
        async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
            caller = await authenticate(cairn, key)
            request = organizing.NewTournament("Cup", "pebble_poking", "single_elimination")
            old = await organizing.create_tournament(cairn, caller, request, PLAIN)
            monkeypatch.setitem(registry.GAMES, "pebble_poking", SecondPebblePoking())
            monkeypatch.setitem(registry._BY_VERSION, ("pebble_poking", 2), registry.GAMES["pebble_poking"])
            new = await organizing.create_tournament(cairn, caller, request, PLAIN)
            return [await version_played_in(cairn, caller, each.id) for each in (old, new)]

    assert run(both()) == [(1, 1, PebblePoking), (2, 2, SecondPebblePoking)]
