"""Steregeopetriform: rock, paper, scissors, for those with the breath to say it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from domain.games.common_events import PointAwarded
from domain.games.interface import Event, Game, Move, Names, PublicEvent, Rule, Settings, Table, Viewer, put
from domain.refusal import against
from domain.stream import Record

Sign = Literal["steregeopetriform", "homalominscribarbor", "dyminsectensprohomalominscribarbores"]
ROCK: Sign = "steregeopetriform"
PAPER: Sign = "homalominscribarbor"
SCISSORS: Sign = "dyminsectensprohomalominscribarbores"

BEATS = {ROCK: SCISSORS, PAPER: ROCK, SCISSORS: PAPER}
HAND_SHAPES = {ROCK: "✊", PAPER: "✋", SCISSORS: "✌️"}
SIGN_CALLED = {"rock": ROCK, "paper": PAPER, "scissors": SCISSORS} | {sign: sign for sign in BEATS}

RULES = {
    "ST-1": Rule(
        "Both players throw a sign, and neither sees the other's until both have. Steregeopetriform (✊) wins "
        "against dyminsectensprohomalominscribarbores (✌️), and loses to homalominscribarbor (✋).",
        "✌️ wins against ✋. The winning sign scores a point, the same sign from both scores nothing, and play "
        "goes on until someone has the points that it takes to win. A move may call the signs rock, paper and "
        "scissors; the log always uses their full names.",
    ),
}


class SteregeopetriformSettings(Settings, frozen=True, kw_only=True):
    points_to_win: Annotated[
        int,
        Meta(
            ge=1,
            le=50,
            title="Points to win",
            description="How many winning throws take the match.",
        ),
    ] = 1


class ThrowSign(Move, tag="throw", frozen=True):
    """Choose a sign in secret."""

    checks_own_turn = True
    sign: Literal[Sign, "rock", "paper", "scissors"]


class SignThrown(Event, tag="sign_thrown", frozen=True):
    seat: int
    sign: Sign | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, sign=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} throws {_shown(self.sign) if self.sign else 'a sign'} in secret."


class SignsShown(PublicEvent, tag="signs_shown", frozen=True):
    signs: tuple[Sign, Sign]
    winner: int | None

    def sentence(self, names: Names) -> str:
        if self.winner is None:
            return f"Both show {_shown(self.signs[0])}, so they throw again."
        won, lost = _shown(self.signs[self.winner]), _shown(self.signs[1 - self.winner])
        return f"{names[self.winner]} scores, with {won} against {lost}."


SignEvent = SignThrown | SignsShown | PointAwarded


class SteregeopetriformView(Record, frozen=True):
    round: int
    thrown: tuple[bool, ...]
    # This round's signs, as far as the viewer may know them.
    signs: tuple[Sign | None, ...]
    last_round: SignsShown | None
    points: tuple[int, ...]


class State(Record, frozen=True):
    points_to_win: int
    points: tuple[int, ...] = (0, 0)
    round: int = 1
    signs: tuple[Sign | None, ...] = (None, None)
    last_round: SignsShown | None = None


class Steregeopetriform(Game[SteregeopetriformSettings, State, ThrowSign, SignEvent]):
    id = "steregeopetriform"
    name = "Steregeopetriform"
    hides = True
    has_draws = False
    about = (
        "Rock, paper, scissors, with far longer names for all three. Only a scrap of the author's text "
        "survives, so Cairn completes it as the familiar game."
    )
    rules = RULES
    settings_type = SteregeopetriformSettings
    move_type = ThrowSign
    event_type = SignEvent
    view_type = SteregeopetriformView

    def initial(self, settings: SteregeopetriformSettings, seats: int) -> State:
        return State(settings.points_to_win)

    def decide(self, state: State, move: ThrowSign, table: Table) -> Sequence[SignEvent]:
        seat, sign = move.by, SIGN_CALLED[move.sign]
        if state.signs[seat] is not None:
            raise against("ALL-5", "You have thrown in this round, and a sign cannot be taken back.")
        first, second = put(state.signs, seat, sign)
        if first is None or second is None:
            return [SignThrown(seat, sign)]
        winner = None if first == second else 0 if BEATS[first] == second else 1
        return [SignThrown(seat, sign), SignsShown((first, second), winner)]

    def evolve(self, state: State, event: SignEvent) -> State:
        if isinstance(event, SignThrown):
            return replace(state, signs=put(state.signs, event.seat, event.sign))
        if isinstance(event, PointAwarded):
            return _scored(state, event.seat)
        state = replace(state, round=state.round + 1, signs=(None, None), last_round=event)
        return state if event.winner is None else _scored(state, event.winner)

    def award_point(self, state: State, seat: int) -> Sequence[SignEvent]:
        return [PointAwarded(seat)]

    def waiting_on(self, state: State) -> Sequence[int]:
        return [seat for seat, sign in enumerate(state.signs) if sign is None]

    def legal_moves(self, state: State, seat: int) -> Sequence[ThrowSign]:
        if state.signs[seat] is not None:
            return []
        # The order turns for one seat, or two bots that each take the first move would tie for ever.
        signs = list(BEATS)
        return [ThrowSign(sign, seat=seat) for sign in signs[seat:] + signs[:seat]]

    def view(self, state: State, viewer: Viewer) -> SteregeopetriformView:
        return SteregeopetriformView(
            state.round,
            tuple(sign is not None for sign in state.signs),
            tuple(sign if viewer.knows(seat) else None for seat, sign in enumerate(state.signs)),
            state.last_round,
            state.points,
        )

    def scores(self, state: State) -> Sequence[int]:
        return state.points

    def ending(self, state: State) -> str | None:
        return "points" if max(state.points) >= state.points_to_win else None


def _scored(state: State, seat: int) -> State:
    return replace(state, points=put(state.points, seat, state.points[seat] + 1))


def _shown(sign: Sign) -> str:
    return f"{sign} {HAND_SHAPES[sign]}"
