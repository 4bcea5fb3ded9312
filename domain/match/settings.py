"""From the settings that an organizer typed to those that are logged."""

from collections.abc import Mapping
from typing import Any

import msgspec

from domain.games.interface import AnyGame
from domain.refusal import invalid


def read_settings(
    game: AnyGame, raw: Mapping[str, Any], seats: int
) -> tuple[dict[str, Any], Mapping[str, str]]:
    """Every setting spelt out, so that a changed default spares old matches, and the words taken out."""
    if not game.min_seats <= seats <= game.max_seats:
        wanted = (
            game.min_seats if game.min_seats == game.max_seats else f"{game.min_seats} to {game.max_seats}"
        )
        raise invalid(f"{game.name} is for {wanted} seats, not {seats}.")
    try:
        settings = msgspec.convert(raw, game.settings_type)
    except msgspec.ValidationError as error:
        raise invalid(f"These are not settings of {game.name}: {error}.") from None
    game.initial(settings, seats)
    settings, words = game.split_words(settings)
    return msgspec.json.decode(msgspec.json.encode(settings)), words


def completed_settings(game: AnyGame, settings: Mapping[str, Any], material: Any) -> dict[str, Any]:
    """Settings from `read_settings`, with what the game copies from the card set that they name."""
    completed = game.complete_settings(msgspec.convert(settings, game.settings_type), material)
    return dict(msgspec.json.decode(msgspec.json.encode(completed)))


def check_joint_dice(game: AnyGame, settings: Mapping[str, Any]) -> None:
    if why := game.why_no_draws(msgspec.convert(settings, game.settings_type)):
        raise invalid(f"`joint_dice` cannot be used: {why}.")
