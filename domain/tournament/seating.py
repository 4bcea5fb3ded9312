"""How many can sit at one table of a tournament's game."""

from contextlib import suppress

from domain.games.registry import game_for
from domain.match.settings import read_settings
from domain.refusal import Refusal
from domain.tournament.options import MAX_TABLE_SIZE, REPORTED, TournamentSetup


def game_name(setup: TournamentSetup) -> str:
    return "a reported game" if setup.game == REPORTED else game_for(setup.game, setup.game_version).name


def table_range(setup: TournamentSetup) -> list[int]:
    """The numbers of seats that the game takes with these settings, from the fewest up."""
    if setup.game == REPORTED:
        return list(range(2, MAX_TABLE_SIZE + 1))
    game = game_for(setup.game, setup.game_version)
    if game.min_seats == game.max_seats:
        return [game.min_seats]
    fitting = []
    for seats in range(game.min_seats, game.max_seats + 1):
        with suppress(Refusal):
            read_settings(game, setup.settings, seats)
            fitting.append(seats)
    return fitting
