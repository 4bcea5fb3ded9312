"""Seasons in the store."""

from domain.season.stream import SEASON, Season
from domain.stream import Record, Visibility
from service.store.kinds import Kind, Summary


class SeasonDetails(Record, frozen=True):
    visibility: Visibility
    tournaments: tuple[str, ...]


def _summary(season: Season) -> Summary:
    return Summary(
        owner=season.owner,
        listed=season.visibility == "public",
        created_at=season.created_at,
        game="",
        status="stored",
        details=SeasonDetails(season.visibility, season.tournaments),
    )


SEASONS: Kind[Season] = Kind("s_", "season", SEASON, _summary, lambda before, after: ())
