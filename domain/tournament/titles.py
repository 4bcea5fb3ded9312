"""What people call each round."""

from typing import TYPE_CHECKING

from domain.released import moved_from
from domain.tournament.formats.registry import format_of
from domain.tournament.state import Contest, Tournament


def round_title(state: Tournament, series: Contest) -> str:
    stage = state.stage_of(series)
    return format_of(stage).title(stage, series)


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
