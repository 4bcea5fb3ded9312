"""What an audit says of the dice: how far they can be trusted, and each pending draw that was thrown away."""

from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from domain.games.interface import AnyGame, Names
from domain.games.registry import game_for
from domain.match.outbound import GameMove
from domain.match.state import DropCause, DroppedDraw, Match
from domain.tournament.options import REPORTED, TournamentSetup
from domain.words import official_title
from service.usecases.officials.persons import Person, person_of

_SERVER_DICE = (
    "Server dice: the operator can know every die and card beforehand, and with an accomplice among the players "
    "can choose them. A record that verifies does not rule that out."
)
_JOINT_DICE = "Joint dice: no die existed until every seat had contributed to it, so nobody could choose one."
_JOINT_DEAL = (
    "Joint dice: nobody could choose what was dealt as play started. That is all they protect in a game with "
    "secrets: the operator sees the cards, and foresees later draws."
)
_JOINT_NO_DEAL = (
    "Joint dice protect no deal here, since players bring their decks after play starts. The operator sees the "
    "cards and foresees every shuffle and coin, so an accomplice could fit a deck to them."
)
_STILL_OPEN = (
    "The operator serves the page's code, can drop a link and claim a timeout, and can send a move in a player's "
    "name, which that player's browser notices but cannot prove."
)


class ThrownAway(Struct, kw_only=True, gc=False):
    """A die or an opening that was pending since the entry `pending_in`, and thrown away in the entry `version`."""

    match: str
    series: str | None
    version: int
    at: datetime
    by: Person
    cause: DropCause
    pending_in: int
    # That of the link which it waited for.
    number: int
    # Both are null for the opening.
    seat: int | None
    move: GameMove | None
    # The seats whose links are not in the log. Nothing shows whether they were sent.
    not_recorded: list[int]
    text: str


def dice_statement(game: AnyGame, settings: Any, joint_dice: bool) -> str | None:
    if game.why_no_draws(settings):
        return None
    if not joint_dice:
        return _SERVER_DICE
    if game.brings_decks(settings):
        return f"{_JOINT_NO_DEAL} {_STILL_OPEN}"
    return f"{_JOINT_DEAL if game.hides else _JOINT_DICE} {_STILL_OPEN}"


def tournament_dice_statement(setup: TournamentSetup) -> str | None:
    if setup.game == REPORTED:
        return None
    game = game_for(setup.game, setup.game_version)
    return dice_statement(game, msgspec.convert(setup.settings, game.settings_type), setup.options.joint_dice)


def thrown_away(match: Match, names: Names) -> list[ThrownAway]:
    return [
        ThrownAway(
            match=match.id,
            series=match.setup.berth.slot.series if match.setup.berth else None,
            version=dropped.version,
            at=dropped.at,
            by=person_of(dropped.by, names.words),
            cause=dropped.cause,
            pending_in=dropped.draw.version,
            number=dropped.draw.number,
            seat=dropped.draw.seat,
            move=dropped.draw.move,
            not_recorded=list(dropped.not_recorded),
            text=_sentences(match, dropped, names),
        )
        for dropped in match.dropped_draws
    ]


def _sentences(match: Match, dropped: DroppedDraw, names: Names) -> str:
    draw = dropped.draw
    if draw.seat is not None:
        what = f"The die that {names[draw.seat]} called for in entry {draw.version}"
    else:
        what = f"The {'deal' if match.game.hides else 'start of play'} that was pending since entry {draw.version}"
    return (
        f"{what} was thrown away in entry {dropped.version}, {_how(match, dropped, names)}. "
        f"Link {draw.number} of {names.listed(dropped.not_recorded)} was not recorded."
        + (" The others' deal is made without it." if dropped.went_on else "")
    )


def _how(match: Match, dropped: DroppedDraw, names: Names) -> str:
    by = dropped.by
    match dropped.cause:
        case "ruling":
            decision = match.decision_at(dropped.version)
            assert decision is not None and decision.ruling is not None
            kind = str(decision.ruling.__struct_config__.tag).replace("_", " ")
            return f"by a ruling of {official_title(by, names.words)} ({kind})"
        case "resignation":
            who = names[by.for_seat or 0]
            return (
                f"when {official_title(by, names.words)} resigned for {who}"
                if by.is_official
                else f"when {who} resigned"
            )
        case "timeout":
            return "when time ran out"
        case "restore":
            return "when the operator restored a backup"
        case "tournament":
            result = match.history[dropped.version - 1].result
            is_void = result is not None and result.reason == "void"
            return (
                "when the tournament voided the match" if is_void else "when an entrant left the tournament"
            )
