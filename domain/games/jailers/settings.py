"""Who plays Jailers, and where."""

from collections.abc import Callable, Mapping, Sized
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from domain.games.interface import Settings
from domain.refusal import invalid
from domain.stream import Record
from domain.words import ERASED

DEFAULT_ROSTER = 3
LARGEST_ROSTER = 100
SPOT, JAIL = "place:spot", "place:jail"

Words = Annotated[str, Meta(min_length=1, max_length=100)]
Metres = Annotated[float, Meta(ge=0, le=1_000_000)]


class JailersPlaces(Record, frozen=True):
    """What the players call their landmarks. Each team has a base, and the Jailers have none."""

    spot: Words | None = None
    jail: Words | None = None
    bases: tuple[Words, ...] | None = None


class JailersSettings(Settings, frozen=True, kw_only=True):
    rosters: Annotated[
        tuple[int, ...] | None,
        Meta(
            title="Team sizes",
            description=f"How many people each side has, 1 to {LARGEST_ROSTER}, the Jailers first. "
            f"Left out, {DEFAULT_ROSTER} each.",
        ),
    ] = None
    places: Annotated[
        JailersPlaces | None,
        Meta(title="Places", description="What the log calls the spot, the jail and each team's base."),
    ] = None
    base_distances_m: Annotated[
        tuple[Metres, ...] | None,
        Meta(title="Distances to the bases", description="In metres, from the spot to each team's base."),
    ] = None
    min_base_distance_m: Annotated[
        Metres, Meta(title="Least distance to a base", description="In metres.")
    ] = 10.0


def base_key(seat: int) -> str:
    return f"place:base_{seat}"


def checked_rosters(settings: JailersSettings, seats: int) -> tuple[int, ...]:
    rosters = (DEFAULT_ROSTER,) * seats if settings.rosters is None else settings.rosters
    if len(rosters) != seats:
        raise invalid(
            f"The team sizes need a number of people for each of the {seats} seats, the Jailers first, "
            f"and have {len(rosters)}.",
            field="rosters",
        )
    for seat, people in enumerate(rosters):
        if not 1 <= people <= LARGEST_ROSTER:
            raise invalid(
                f"{f'Team {seat}' if seat else 'The Jailers'} must have 1 to {LARGEST_ROSTER} people, not {people}.",
                field="rosters",
            )
    return rosters


def check_bases(settings: JailersSettings, seats: int) -> None:
    _check_one_a_team("places.bases", "names", settings.places.bases if settings.places else None, seats - 1)
    _check_one_a_team("base_distances_m", "distances", settings.base_distances_m, seats - 1)
    for seat, distance in enumerate(settings.base_distances_m or (), 1):
        if distance < settings.min_base_distance_m:
            raise invalid(
                f"The base of team {seat} is {distance:.15g} m from the spot, "
                f"and must be at least {settings.min_base_distance_m:.15g} m away.",
                "JU-8",
            )


def _check_one_a_team(setting: str, what: str, values: Sized | None, teams: int) -> None:
    if values is not None and len(values) != teams:
        raise invalid(
            f"The bases' {what} need one value for each team, which makes {teams}, not {len(values)}. "
            "The Jailers have no base.",
            field=setting,
        )


def split_places(settings: JailersSettings) -> tuple[JailersSettings, Mapping[str, str]]:
    """A place may be someone's address, so the log holds only the key that its words are kept under."""
    words: dict[str, str] = {}

    def put_aside(key: str, text: str) -> str:
        words[key] = text
        return key

    return _reworded(settings, put_aside), words


def join_places(settings: JailersSettings, words: Mapping[str, str]) -> JailersSettings:
    return _reworded(settings, lambda key, _: words.get(key, ERASED))


def _reworded(settings: JailersSettings, reword: Callable[[str, str], str]) -> JailersSettings:
    if (places := settings.places) is None:
        return settings
    bases = places.bases and tuple(reword(base_key(seat), base) for seat, base in enumerate(places.bases, 1))
    spot, jail = places.spot and reword(SPOT, places.spot), places.jail and reword(JAIL, places.jail)
    return replace(settings, places=JailersPlaces(spot, jail, bases))
