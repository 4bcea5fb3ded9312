"""What happens in any match, beside its game's own events."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self, assert_never

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from domain.games.interface import Event, Names, PublicEvent, Viewer
from domain.match import commands
from domain.match.commands import Ruling
from domain.messages import Directions
from domain.stream import Actor, Record
from domain.words import ERASED, amendment, capital_title, sealed_key

Departure = Literal["resigned", "forfeit", "timeout"]


class Result(Record, frozen=True):
    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    # The game's own word, or `resigned`, `forfeit`, `timeout`, `move_limit`, `ruling` or `void`.
    reason: str


class MatchCreated(PublicEvent, tag="match_created", frozen=True):
    game: str

    def sentence(self, names: Names) -> str:
        return f"A match is set up for {names.listed(range(len(names.seats)))}."


class SecretCommitted(Event, tag="secret_committed", frozen=True):
    commitment: str
    secret: str | None

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, secret=None)

    def sentence(self, names: Names) -> str:
        return f"The dice are sealed under the commitment {self.commitment[:12]}…"


class SeatReady(PublicEvent, tag="seat_ready", frozen=True):
    seat: int
    nonce: str | None
    anchor: str | UnsetType = UNSET

    def lacks_own_nonce(self, sender: Actor) -> bool:
        """One that an official chose protects the seat no better than none."""
        return sender.is_official or not (self.nonce or self.anchor)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is ready."


class DrawPending(PublicEvent, tag="draw_pending", frozen=True):
    """With joint dice: the opening, or the `move` of a `seat`, waits for link `number` of each of `seats`."""

    number: int
    seats: tuple[int, ...]
    seat: int | None
    move: Annotated[dict[str, Any], Meta(title="GameMove")] | None

    def sentence(self, names: Names) -> str:
        if self.seat is None:
            return "Play starts when every seat has given its first link."
        return f"{names[self.seat]} calls for a die, which waits for every seat's link {self.number}."


class LinkGiven(PublicEvent, tag="link_given", frozen=True):
    seat: int
    number: int
    link: str

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} gives link {self.number}."


class PointDeferred(PublicEvent, tag="point_deferred", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"The point for {names[self.seat]} comes after the die that was pending."


class DrawDropped(PublicEvent, tag="draw_dropped", frozen=True):
    number: int
    seat: int | None
    not_recorded: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        what = "The pending opening" if self.seat is None else f"The pending die of {names[self.seat]}"
        return f"{what} is thrown away: link {self.number} of {names.listed(self.not_recorded)} was not recorded."


class PlayStarted(PublicEvent, tag="play_started", frozen=True):
    resumed: bool

    def sentence(self, names: Names) -> str:
        return "Play goes on with new dice." if self.resumed else "Play starts."


class SeatsLeft(PublicEvent, tag="seats_left", frozen=True):
    seats: tuple[int, ...]
    how: Departure

    def sentence(self, names: Names) -> str:
        verb = "resign" if self.how == "resigned" else "forfeit"
        return f"{names.listed(self.seats)} {verb}{'s' if len(self.seats) == 1 else ''}."


class MatchEnded(PublicEvent, tag="match_ended", frozen=True):
    result: Result
    # Only where an official stated them.
    scores: tuple[int, ...] | None = None

    def sentence(self, names: Names) -> str:
        winners, reason = self.result.winners, self.result.reason
        if reason == "void":
            return "The match is void."
        ends = "The move limit is reached. " if reason == "move_limit" else ""
        if winners:
            return f"{ends}{names.listed(winners)} {'wins' if len(winners) == 1 else 'win'} the match."
        return "Nobody wins the match." if reason in ("forfeit", "timeout") else f"{ends}The match is drawn."


class DisputeRaised(PublicEvent, tag="dispute_raised", frozen=True):
    id: str
    seat: int
    version: int
    claim: str
    rule: str | None
    appeal: bool

    def worded(self, names: Names) -> Self:
        return replace(self, claim=names.words.get(sealed_key(self.claim), ERASED))

    def sentence(self, names: Names) -> str:
        what = "appeals against the ruling in" if self.appeal else "disputes"
        return f"{names[self.seat]} {what} entry {self.version}{_citing(self.rule)}: “{self.claim}”"


class RulingMade(PublicEvent, tag="ruling_made", frozen=True):
    by: Actor
    ruling: Ruling

    def worded(self, names: Names) -> Self:
        reason = names.words.get(sealed_key(self.ruling.reason), ERASED)
        return replace(self, ruling=replace(self.ruling, reason=reason))

    def sentence(self, names: Names) -> str:
        ruling = self.ruling
        return f"{title_of(self.by, names)} {deed_of(ruling, names)}{_citing(ruling.rule)}: “{ruling.reason}”"


class TimedOut(PublicEvent, tag="timed_out", frozen=True):
    """The clock's ruling. Like any other, it can be appealed and overturned."""

    seats: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Time runs out for {names.listed(self.seats)}."


class PlayRestored(PublicEvent, tag="play_restored", frozen=True):
    to_version: int

    def sentence(self, names: Names) -> str:
        if self.to_version == 1:
            return "The match goes back to its start."
        return f"Play goes back to where it stood after entry {self.to_version}."


class PauseChanged(PublicEvent, tag="pause_changed", frozen=True):
    paused: bool

    def sentence(self, names: Names) -> str:
        return "Play is paused." if self.paused else "The pause is over."


class ClockRestarted(PublicEvent, tag="clock_restarted", frozen=True):
    since: Annotated[datetime, Meta(tz=True)]

    def sentence(self, names: Names) -> str:
        return "The service was away, so the clock starts afresh."


class Directed(PublicEvent, tag="directed", frozen=True):
    directions: Directions

    def sentence(self, names: Names) -> str:
        if self.directions.void:
            return "The tournament no longer counts this match."
        if self.directions.held:
            return "The tournament holds this match."
        return "The tournament calls this match." if self.directions.called else "The match awaits a station."


class TokenReplaced(PublicEvent, tag="token_replaced", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is given a new token."


class TextAmended(PublicEvent, tag="text_amended", frozen=True):
    key: str
    erased: bool

    def sentence(self, names: Names) -> str:
        return amendment(self.key, self.erased)


MatchEvent = (
    MatchCreated
    | SecretCommitted
    | SeatReady
    | DrawPending
    | LinkGiven
    | PointDeferred
    | DrawDropped
    | PlayStarted
    | SeatsLeft
    | MatchEnded
    | DisputeRaised
    | RulingMade
    | TimedOut
    | PlayRestored
    | PauseChanged
    | ClockRestarted
    | Directed
    | TokenReplaced
    | TextAmended
)


def title_of(official: Actor, names: Names) -> str:
    return capital_title(official, names.words)


def _citing(rule: str | None) -> str:
    return f" under {rule}" if rule else ""


def deed_of(ruling: Ruling, names: Names) -> str:
    match ruling:
        case commands.Dismiss():
            return "dismisses the dispute"
        case commands.Foul():
            offence = ruling.offence.replace("_", " ")
            return f"calls a foul on {names[ruling.seat]} for {offence}, with a {ruling.penalty}"
        case commands.Forfeit():
            return f"rules a forfeit against {names.listed(ruling.seats)}"
        case commands.Rewind():
            return f"rewinds to entry {ruling.to_version}"
        case commands.Pause():
            return "pauses the match"
        case commands.Resume():
            return "resumes the match"
        case commands.SetResult():
            return "sets the result"
        case commands.Void():
            return "voids the match"
        case commands.Overturn():
            return f"overturns the ruling in entry {ruling.version}"
        case commands.RestartDice():
            return "restarts the dice"
        case _:
            assert_never(ruling)
