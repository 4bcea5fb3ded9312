"""The one filter: everything that anyone is shown of a match is made here."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from domain.games.interface import Analysis, Event, Names, Viewer
from domain.match.commands import MakeMove
from domain.match.disputes import appealable, may_dispute
from domain.match.events import DisputeRaised, LinkGiven, Result, RulingMade, title_of
from domain.match.looks import looks_in
from domain.match.stand_ins import stand_in_note
from domain.match.state import Match, Status
from domain.stream import AnyEntry, Role, Visibility
from domain.words import ERASED, name_key

# Each game has its own of these. The API description lists them under the titles.
GameSettings = Annotated[Any, Meta(title="GameSettings")]
GameState = Annotated[Any, Meta(title="GameState")]
GameMove = Annotated[Any, Meta(title="GameMove")]
GameEvent = Annotated[Any, Meta(title="GameEvent")]


class Onlooker(Struct, frozen=True):
    """Who is asking: the player of a seat, an official, or neither."""

    seat: int | None = None
    official: bool = False


class SeatView(Struct):
    seat: int
    name: str
    entrant: str | None


class OpenDispute(Struct):
    id: str
    seat: int
    version: int
    appeal: bool


class LookView(Struct):
    """An official was shown the hidden cards during a dispute, first at this time and after this entry."""

    at: datetime
    version: int
    dispute: str
    role: Role
    # That of the referee, or of the organizer's key.
    official: str
    name: str
    text: str


class PendingDrawView(Struct):
    """The entry `version` asks each seat for its link `number`. The opening has no `seat` and no `move`."""

    version: int
    number: int
    seat: int | None
    move: GameMove | None


class MatchView(Struct):
    id: str
    game: str
    version: int
    status: Status
    visibility: Visibility
    settings: GameSettings
    tournament: str | None
    series: str | None
    commitment: str
    turn_seconds: int | None
    ready_seconds: int | None
    deadline: datetime | None
    seats: list[SeatView]
    # The seat of whoever asks.
    you: int | None
    waiting_on: list[int]
    legal_moves: list[GameMove]
    scores: list[int | None]
    state: GameState
    result: Result | None
    open_disputes: list[OpenDispute]
    # Whether the seat of whoever asks may dispute an entry now, and the rulings that it may appeal, by version.
    may_dispute: bool = False
    may_appeal: list[int] = []
    looks: list[LookView] = []
    joint_dice: bool = False
    # With joint dice: each seat's anchor under the present commitment, and the seats that owe a link.
    anchors: list[str | None] = []
    links_owed: list[int] = []
    pending_draw: PendingDrawView | None = None


class ActorView(Struct, gc=False):
    role: Role
    id: str | None
    for_seat: int | None
    # Which of the organizer's keys acted.
    key: str | UnsetType = UNSET


class NamesItsActor(Struct, kw_only=True):
    # Only for an official's act: the name of their key or their own. Without a key, the one that the organizer
    # first had.
    actor_name: str | UnsetType = UNSET


class EntryView(NamesItsActor, gc=False):
    version: int
    at: datetime
    actor: ActorView
    events: list[GameEvent]
    text: str
    hash: str


class ReplayStep(EntryView):
    status: Status
    state: GameState
    scores: list[int | None]
    # Taken back by a later ruling.
    struck: bool
    analysis: Analysis | None
    blunder: bool
    # Only in an ended Pebble Poking match: seat 0's chance with best play, and the chance that the mover gave away.
    win_chance: float | UnsetType = UNSET
    cost: float | UnsetType = UNSET
    # That an official sent this move, or that a seat gave no nonce.
    note: str | None = None


def names_in(match: Match, words: Mapping[str, str]) -> Names:
    return Names([words.get(name_key(occupant), ERASED) for occupant in match.occupants], words)


def viewer_of(head: Match, onlooker: Onlooker) -> Viewer:
    """`head` is the match as it stands now, whichever version is shown: only an ended match hides nothing."""
    return Viewer(onlooker.seat, "all" if head.ended else "own")


def auditor_of(head: Match, onlooker: Onlooker) -> Viewer:
    """Officials see hands while a player's own dispute is open, so they cannot grant themselves a look."""
    if onlooker.official and disputes_showing_hands(head):
        return Viewer(None, "hands")
    return viewer_of(head, onlooker)


def disputes_showing_hands(head: Match) -> list[str]:
    asked = (one.id for one in head.disputes if one.closed_in is None and one.by.role == "player")
    return [] if head.ended else list(asked)


def look_views(match: Match, names: Names) -> list[LookView]:
    views = []
    for look in looks_in(names.words):
        if look.version <= match.version:
            role, official = look.by.role, look.by.signatory
            name = names.words.get(name_key(official), ERASED)
            who = title_of(look.by, names)
            views.append(
                LookView(
                    at=look.at,
                    version=look.version,
                    dispute=look.dispute,
                    role=role,
                    official=official,
                    name=name,
                    text=f"{who} was shown the players' hidden cards and moves, to rule on a dispute.",
                )
            )
    return views


def match_view(match: Match, viewer: Viewer, onlooker: Onlooker, names: Names) -> MatchView:
    setup, game, status = match.setup, match.game, match.status
    berth, seat, pending = setup.berth, onlooker.seat, match.seeding.pending
    view = MatchView(
        setup.match,
        setup.game,
        match.version,
        status,
        setup.visibility,
        game.join_words(match.settings, names.words),
        berth.tournament if berth else None,
        berth.slot.series if berth else None,
        match.seeding.commitment,
        setup.turn_seconds,
        setup.ready_seconds,
        match.deadline,
        seat_views(names.seats, berth.entrants if berth else ()),
        onlooker.seat,
        [] if status == "paused" else list(match.awaited),
        _legal_moves(match, onlooker) if status == "playing" and pending is None else [],
        scores_seen(match, viewer),
        game.view(match.play.state, viewer),
        match.play.result,
        _open_disputes(match) if match.disputed else [],
        may_dispute=seat is not None and (not match.disputes or may_dispute(match, seat)),
        may_appeal=appealable(match, seat) if seat is not None and match.decisions else [],
        looks=look_views(match, names) if match.disputes else [],
    )
    if setup.joint_dice:
        view.joint_dice, view.anchors = True, list(match.seeding.anchors)
    if pending is not None:
        view.links_owed = list(match.links_owed)
        view.pending_draw = PendingDrawView(pending.version, pending.number, pending.seat, pending.move)
    return view


def _open_disputes(match: Match) -> list[OpenDispute]:
    disputes = (match.disputes[place] for place in sorted(match.open_disputes.values()))
    return [OpenDispute(one.id, one.seat, one.version, one.appeal) for one in disputes]


def seat_views(names: Sequence[str], entrants: Sequence[str]) -> list[SeatView]:
    return [SeatView(seat, name, entrants[seat] if entrants else None) for seat, name in enumerate(names)]


def scores_seen(match: Match, viewer: Viewer) -> list[int | None]:
    return list(match.play.stated_scores or match.game.scores_seen_by(match.play.state, viewer))


def events_seen(entry: AnyEntry, viewer: Viewer, names: Names) -> list[Event]:
    seen = []
    for event in entry.events:
        if isinstance(event, DisputeRaised | RulingMade):
            event = event.worded(names)
        if (shown := event if viewer.sees_all else event.seen_by(viewer)) is not None:
            seen.append(shown)
    return seen


def entry_view(version: int, hash: bytes, entry: AnyEntry, viewer: Viewer, names: Names) -> EntryView:
    """An entry without its command and salt, which would give hidden moves away."""
    actor, events = entry.actor, events_seen(entry, viewer, names)
    anonymous = isinstance(entry.command, MakeMove) and entry.command.move.anonymous
    if anonymous and not viewer.knows(actor.for_seat or 0):
        shown = ActorView(actor.role, None, None)
    else:
        shown = ActorView(actor.role, actor.id, actor.for_seat, actor.key)
    # The last link of a draw is told by what it brings.
    told = events[1:] if len(events) > 1 and type(events[0]) is LinkGiven else events
    text = " ".join(filter(None, (event.sentence(names) for event in told))) or "A hidden move is made."
    name = names.words.get(name_key(actor.signatory)) if actor.is_official and shown.id else None
    return EntryView(version, entry.at, shown, events, text, hash.hex(), actor_name=name or UNSET)


def replay_step(shown: EntryView, entry: AnyEntry, after: Match, viewer: Viewer, struck: bool) -> ReplayStep:
    game = after.game
    analysis = game.analysis(after.play.state) if viewer.sees_all else None
    blunder = False
    if analysis and isinstance(entry.command, MakeMove):
        mover = entry.actor.for_seat
        blunder = _worth(analysis, mover) < _worth(game.analysis(after.history[-2].state) or analysis, mover)
    return ReplayStep(
        shown.version,
        shown.at,
        shown.actor,
        shown.events,
        shown.text,
        shown.hash,
        status=after.status,
        state=game.view(after.play.state, viewer),
        scores=scores_seen(after, viewer),
        struck=struck,
        analysis=analysis,
        blunder=blunder,
        note=stand_in_note(entry, game),
        actor_name=shown.actor_name,
    )


def _worth(analysis: Analysis, seat: int | None) -> int:
    return 0 if analysis.winner is None else 1 if analysis.winner == seat else -1


def _legal_moves(match: Match, onlooker: Onlooker) -> list[Any]:
    game = match.game
    if onlooker.official:
        seats = () if game.hides else match.remaining
    elif onlooker.seat is not None and onlooker.seat in match.remaining and not game.has_scorekeeper:
        seats = (onlooker.seat,)
    else:
        return []
    return [move for seat in seats for move in game.legal_moves(match.play.state, seat)]
