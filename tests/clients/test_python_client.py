"""The client that openapi-python-client makes with its default options."""

import io
import random
import subprocess
import sys
from importlib import import_module
from importlib.metadata import version

import pytest

from domain.games.registry import GAMES
from tests.support.client import ORGANIZER, eventually
from tests.support.matches import NAMES
from tests.support.server import ROOT

GENERATOR = "openapi-python-client==0.29.1"
MOVES = 60


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    # In an environment of its own, because it needs an older Typer than Cairn does.
    tool = [
        sys.executable,
        "-m",
        "uv",
        "tool",
        "run",
        "--quiet",
        "--with",
        f"ruff=={version('ruff')}",
        GENERATOR,
    ]
    made = subprocess.run(
        [*tool, "generate", "--path", ROOT / "openapi.yaml"], cwd=folder, capture_output=True, text=True
    )
    assert (made.returncode, made.stdout + made.stderr) == (0, f"Generating {folder / 'cairn-client'}\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder / "cairn-client")
        yield import_module("cairn_client.models")


@pytest.fixture
def call(models, server):
    def call(route, *path, token=server.organizer_key, **arguments):
        client = import_module("cairn_client").AuthenticatedClient(
            server.url, token, verify_ssl=False, raise_on_unexpected_status=True
        )
        with client:
            answer = import_module(f"cairn_client.api.{route}").sync(*path, client=client, **arguments)
        assert answer is not None and not isinstance(answer, models.Problem), answer
        return answer

    return call


def test_it_plays_a_tournament_and_reads_its_log(models, call):
    swiss = models.NewTournament(
        "Cup", "pebble_poking", models.NewTournamentFormat.SWISS, options=models.Options()
    )
    made = call("tournaments.create_tournament", body=swiss)
    assert made.warnings == []
    cup = made.id
    for options in (models.Options(rounds=2), models.Options(turn_seconds=600)):
        changed = call("tournaments.configure_tournament", cup, body=models.SetupChange(options=options))
    assert (changed.options.rounds, changed.options.turn_seconds) == (2, 600)

    listed = models.NewEntrants([models.NewEntrant("Ada"), models.NewEntrant("Bo")])
    sheet = import_module("cairn_client.types").File(io.BytesIO(b"Name\nCy\nDee\n"))
    entrants = [
        each for body in (listed, sheet) for each in call("entrants.add_entrants", cup, body=body).entrants
    ]
    assert [entrant.name for entrant in entrants] == ["Ada", "Bo", "Cy", "Dee"]
    call("disputes_and_proof.rename_entrant", cup, entrants[0].id, body=models.NewName("Ada L."))
    call("tournaments.start_tournament", cup)

    played = set()

    def next_match():
        every = call("brackets.get_bracket", cup).series
        return next((match for series in every for match in series.matches if match not in played), None)

    for _ in range(4):
        match = eventually(next_match)
        view = call("matches.get_ready", match, body=models.Ready()).match
        while view.legal_moves:
            view = call("matches.make_move", match, body=view.legal_moves[0]).match
        played.add(match)
    eventually(lambda: call("tournaments.get_tournament", cup).status == "finished")

    events = [event for entry in call("brackets.get_tournament_log", cup).entries for event in entry.events]
    assert {"TournamentTextAmended", "RoundPaired", "TournamentFinished"} <= {
        type(each).__name__ for each in events
    }
    assert "Ada L." in [row.name for row in call("brackets.get_standings", cup).standings]
    assert b"<svg" in call("files.get_bracket_svg", cup).payload.read()
    assert call("disputes_and_proof.audit_tournament", cup).verified


def lost(sent, parsed):
    """What the service sent and the client's objects do not hold."""
    if isinstance(sent, dict):
        return [place for name, value in sent.items() for place in lost(value, parsed.get(name, ...))]
    if isinstance(sent, list):
        return [place for one, other in zip(sent, parsed, strict=True) for place in lost(one, other)]
    return [sent] if parsed is ... else []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_games_answers_are_read_as_that_games(models, api, game):
    path, tokens = api.new_match(game.id, NAMES[: game.min_seats])
    chance, movers = random.Random(0), [ORGANIZER] if game.has_scorekeeper else tokens
    for _ in range(MOVES):
        listed = []
        for token in movers:
            sent = api.get(path, token=token)
            view = models.MatchView.from_dict(sent)
            assert type(view.settings).__name__ == f"{game.settings_type.__name__}InForce"
            assert type(view.state).__name__ == game.view_type.__name__
            assert [move.to_dict() for move in view.legal_moves] == sent["legal_moves"]
            listed += [(move, token) for move in sent["legal_moves"]]
        if not listed:
            break
        move, token = chance.choice(listed)
        api.post(f"{path}/moves", move, token=token)
    log = api.get(f"{path}/log")
    assert lost(log, models.MatchLog.from_dict(log).to_dict()) == []
    for name, value in sent["settings"].items():
        asked = {"game": game.id, "players": [], "settings": {name: value}}
        assert models.NewMatch.from_dict(asked).to_dict() == asked
