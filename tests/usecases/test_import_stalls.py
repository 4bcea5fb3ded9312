"""An import does little on the event loop between two chances for other requests."""

import json

from service.config import Config
from service.store.commands import PLAIN
from service.usecases.authenticate import authenticate
from service.usecases.cairn import open_cairn
from service.usecases.imports.importing import TournamentImportQuery, import_challonge
from tests.support.challonge import double
from tests.support.postgres import run
from tests.support.work import LongestTurn
from tests.usecases.test_stalls import MOST_LINES


def test_256_entrants_and_their_new_players_do_not_hold_the_loop(database_url):
    content = json.dumps(double(256).file).encode()

    async def imported():
        async with open_cairn(Config(database_url, bytes(32))) as cairn:
            caller = await authenticate(cairn, (await cairn.keys.make("Olga"))[1])
            async with LongestTurn() as turn:
                made = await import_challonge(cairn, caller, content, TournamentImportQuery(link=True), PLAIN)
            return made, turn.lines

    made, lines = run(imported())
    assert (made.results, made.status) == (510, "finished")
    assert 0 < lines <= MOST_LINES
