"""Reading a tournament as version 1 of Challonge's API gives it. Fields that Cairn has no use for are passed over."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from domain.json_files import parse_json_file
from domain.refusal import invalid

T = TypeVar("T")
Id = int | str

_HOW = "Ask Challonge for /v1/tournaments/NAME.json?include_participants=1&include_matches=1."


class Participant(Struct, frozen=True):
    id: Id
    seed: int | None = None
    name: str | None = None
    display_name: str | None = None
    username: str | None = None
    challonge_username: str | None = None
    final_rank: int | None = None
    # False for one who was removed after the start, or never checked in.
    active: bool | None = None
    on_waiting_list: bool | None = None


class Match(Struct, frozen=True, kw_only=True):
    id: Id
    state: str | None = None
    # Negative in the losers bracket. Third place is 0.
    round: int | None
    player1_id: Id | None
    player2_id: Id | None
    winner_id: Id | None = None
    scores_csv: str | None = None
    forfeited: bool | None = None
    group_id: Id | None = None
    player1_prereq_match_id: Id | None = None
    player2_prereq_match_id: Id | None = None
    player1_is_prereq_match_loser: bool | None = None
    player2_is_prereq_match_loser: bool | None = None

    @property
    def players(self) -> tuple[Id, Id] | None:
        """Once both are known."""
        one, other = self.player1_id, self.player2_id
        return None if one is None or other is None else (one, other)

    @property
    def is_decided(self) -> bool:
        return self.state == "complete" or (
            self.winner_id is not None and self.state not in ("open", "pending")
        )


class Heading(Struct, frozen=True):
    tournament_type: str
    name: str | None = None
    description: str | None = None
    state: str | None = None
    started_at: str | None = None
    start_at: str | None = None
    completed_at: str | None = None
    created_at: str | None = None
    group_stages_enabled: bool | None = None
    split_participants: bool | None = None
    hold_third_place_match: bool | None = None
    grand_finals_modifier: str | None = None
    ranked_by: str | None = None
    tie_breaks: list[str | None] | None = None
    swiss_rounds: int | None = None
    rr_iterations: int | None = None
    # Those without a prefix are a Swiss's.
    pts_for_match_win: float | None = None
    pts_for_match_tie: float | None = None
    pts_for_game_win: float | None = None
    pts_for_game_tie: float | None = None
    pts_for_bye: float | None = None
    rr_pts_for_match_win: float | None = None
    rr_pts_for_match_tie: float | None = None
    rr_pts_for_game_win: float | None = None
    rr_pts_for_game_tie: float | None = None


class ChallongeFile(Struct, frozen=True):
    heading: Heading
    participants: list[Participant]
    matches: list[Match]


def read_file(content: bytes, notes: list[str]) -> ChallongeFile:
    fields = _tournament_in(parse_json_file(content, notes, holding="Challonge’s tournament"))
    heading = _typed(fields, Heading, "The tournament")
    return ChallongeFile(
        heading, _listed(fields, "participants", Participant), _listed(fields, "matches", Match)
    )


def _tournament_in(value: Any) -> dict[str, Any]:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, list) and any(_is_tournament(_unwrapped(each)) for each in value):
        raise invalid(f"This is a list of {len(value):,} tournaments, and an import takes one. {_HOW}")
    if _is_tournament(fields := _unwrapped(value)):
        return fields
    if "errors" in fields:
        said = (
            fields["errors"][0]
            if isinstance(fields["errors"], list) and fields["errors"]
            else fields["errors"]
        )
        raise invalid(f"This is an error from Challonge, not a tournament: {ascii(said)[:200]}.")
    if "data" in fields:
        raise invalid(f"This looks like version 2 of Challonge’s API, and Cairn reads version 1. {_HOW}")
    raise invalid(f"This is not a tournament from Challonge: it has no `tournament_type`. {_HOW}")


def _unwrapped(value: Any) -> dict[str, Any]:
    """A file that was put together from three requests has its lists beside the tournament."""
    if not isinstance(value, dict):
        return {}
    return value | _unwrapped(value.get("tournament"))


def _is_tournament(fields: dict[str, Any]) -> bool:
    return "tournament_type" in fields


def _listed(fields: dict[str, Any], name: str, type: type[T]) -> list[T]:
    """One that is listed several times counts once."""
    if not isinstance(items := fields.get(name), list):
        raise invalid(f"The file has no list of `{name}`. {_HOW}", field=name)
    noun = type.__name__.lower()
    found: dict[object, T] = {}
    for number, item in enumerate(items, start=1):
        bare = item.get(noun, item) if isinstance(item, dict) else item
        one = _typed(bare, type, f"Item {number} of `{name}`")
        if found.setdefault(bare["id"], one) != one:
            raise invalid(
                f"The {noun} {str(bare['id'])[:40]} is listed twice, and the two differ.", field=name
            )
    return list(found.values())


def _typed(value: Any, type: type[T], what: str) -> T:
    if isinstance(value, dict):
        value = {key: None if each == "" else each for key, each in value.items()}
        if isinstance(state := value.get("state"), str):
            value["state"] = state.strip().lower()
    try:
        # Not strictly, since Challonge writes its points as text.
        return msgspec.convert(value, type, strict=False)
    except msgspec.ValidationError as error:
        raise invalid(f"{what} cannot be read: {error}.") from None
