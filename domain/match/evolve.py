"""From a match and an entry to the next match."""

from datetime import datetime
from typing import Any, assert_never, get_args

from msgspec import convert
from msgspec.structs import asdict, replace

from domain.games.interface import put
from domain.games.registry import game_for
from domain.match import events, joint_evolve
from domain.match.clock import are_apart, restarted, ticked
from domain.match.commands import Create, GiveLink, MakeMove, Overturn, Ready, ReplaceToken, Ruling
from domain.match.events import MatchEvent
from domain.match.results import noting_news
from domain.match.state import Clock, Decision, Dispute, Match, OfficialMove, Play, Seeding
from domain.messages import Directions
from domain.stream import Actor, AnyEntry, token_generation

MATCH_EVENTS = frozenset(get_args(MatchEvent))


def apply(before: Match | None, entry: AnyEntry) -> Match:
    match = before or _blank(entry)
    state, step, drew = match.play.state, match.dice_step, False
    for event in entry.events:
        if type(event) in MATCH_EVENTS:
            match = evolve(with_state(match, state), event, entry.actor, entry.at)
            state, step = match.play.state, match.dice_step
        else:
            state, drew = match.game.evolve(state, event), True

    version, kind = match.version + 1, type(entry.command)
    moved = kind is MakeMove
    if moved and match.apart and not entry.command.move.anonymous:
        match = replace(match, last_seen=match.last_seen.insert(entry.actor.for_seat or 0, entry.at))
        match = replace(match, apart=are_apart(match, entry.at))
    if moved and entry.actor.role != "player":
        sent = match.official_moves.appended(OfficialMove(version, entry.actor))
        match = replace(match, official_moves=sent)
    if kind is ReplaceToken:
        seat, generations = entry.command.seat, match.token_generations
        generation = token_generation(entry, generations[seat])
        match = replace(match, token_generations=put(generations, seat, generation))
    if before is not None and before.seeding.pending is not None:
        match = joint_evolve.after_pending(match, before, entry)
        # A pending move counts once its last link has come.
        moved = moved or (kind is GiveLink and before.in_play)
    play = match.play
    if before is None:
        play = replace(play, state=state)
    elif drew or kind is Ready or play is not before.play:
        play = replace(play, state=state, version=version, parent=play.version, moves=play.moves + moved)
    match = replace(
        match,
        version=version,
        play=play,
        history=match.history.appended(play),
        dice_step=step + (drew and match.in_play),
        has_move=moved or match.has_move,
        shown_through=match.shown_through if play.result is None else version,
    )
    if match.setup.berth and before:
        match = noting_news(before, match, entry)
    if match.setup.turn_seconds or match.setup.ready_seconds:
        return replace(match, clock=ticked(before, match, entry))
    return match


def with_state(match: Match, state: Any) -> Match:
    return match if state is match.play.state else _with_play(match, state=state)


def evolve(match: Match, event: MatchEvent, actor: Actor, at: datetime) -> Match:
    """One of the match's own events, within the entry that follows `match.version`."""
    match event:
        case events.SeatReady():
            if event.anchor:
                match = joint_evolve.anchored(match, event.seat, event.anchor)
            nonces = put(match.seeding.nonces, event.seat, event.nonce)
            seeding = replace(match.seeding, nonces=nonces, ready=match.seeding.ready | {event.seat})
            last_seen = match.last_seen.insert(event.seat, at) if match.setup.berth else match.last_seen
            if event.lacks_own_nonce(actor):
                match = replace(match, without_nonce=match.without_nonce | {event.seat})
            return replace(match, seeding=seeding, last_seen=last_seen)
        case events.PlayStarted():
            match = replace(
                match, in_play=True, started_at=match.started_at or at, apart=are_apart(match, at)
            )
            return _with_play(joint_evolve.nothing_pending(match), begun=True, untold=())
        case events.MatchEnded():
            return _with_play(replace(match, paused=False), result=event.result, stated_scores=event.scores)
        case events.SecretCommitted():
            blank = (None,) * match.setup.seats
            chains = blank if match.setup.joint_dice else ()
            seeding = Seeding(event.secret or "", event.commitment, blank, anchors=chains, links=chains)
            return replace(match, seeding=seeding, in_play=False, dice_step=0, apart=False)
        case events.DrawPending():
            return joint_evolve.asked(match, event, actor, at)
        case events.LinkGiven():
            return joint_evolve.linked(match, event, at)
        case events.PointDeferred():
            return _with_play(match, points_waiting=(*match.play.points_waiting, event.seat))
        case events.DrawDropped():
            return joint_evolve.nothing_pending(match)
        case events.MatchCreated():
            return match
        case events.TextAmended():
            erased = match.erased.insert(event.key) if event.erased else match.erased.discard(event.key)
            return replace(match, amendments=match.amendments + 1, erased=erased)
        case events.SeatsLeft():
            untold = () if match.in_play else (*match.play.untold, *event.seats)
            came = match.play.begun or event.how == "resigned"
            return _with_play(
                match,
                departures=(*match.play.departures, event.seats),
                untold=untold,
                no_shows=match.play.no_shows + (() if came else event.seats),
            )
        case events.DisputeRaised():
            dispute = Dispute(
                event.id,
                match.version + 1,
                at,
                actor,
                event.seat,
                event.version,
                event.claim,
                event.rule,
                event.appeal,
                stops_play=actor.is_official or event.seat not in match.directions.left,
            )
            open_disputes = match.open_disputes.insert(event.id, len(match.disputes))
            return replace(match, disputes=match.disputes.appended(dispute), open_disputes=open_disputes)
        case events.RulingMade():
            return _ruled(match, event.ruling, actor, at)
        case events.TimedOut():
            return _ruled(match, None, actor, at)
        case events.PlayRestored():
            return replace(match, play=replace(match.history[event.to_version - 1]))
        case events.PauseChanged():
            # Only a ruling changes the pause, and its own event comes first.
            place = len(match.decisions) - 1
            decisions = match.decisions.replaced(place, replace(match.decisions[place], changed_pause=True))
            return replace(match, paused=event.paused, decisions=decisions)
        case events.ClockRestarted():
            return replace(match, clock=restarted(match, event.since))
        case events.Directed():
            return _directed(match, event.directions)
        case events.TokenReplaced():
            replaced = match.tokens_replaced.insert(event.seat, match.tokens_replaced.get(event.seat, 0) + 1)
            match = replace(match, tokens_replaced=replaced)
            generation = match.token_generations[event.seat] + 1
            return replace(match, token_generations=put(match.token_generations, event.seat, generation))
        case _:
            assert_never(event)


def _blank(entry: AnyEntry) -> Match:
    command: Create = entry.command
    setup = command.setup
    game = game_for(setup.game, setup.rules_version)
    settings = convert(setup.settings, game.settings_type)
    return Match(
        setup,
        game,
        settings,
        entry.at,
        Play(game.initial(settings, setup.seats)),
        Seeding("", "", ()),
        (token_generation(entry, 1),) * setup.seats,
        command.directions or Directions(0),
    )


def _directed(match: Match, directions: Directions) -> Match:
    if directions.clocks is not None:
        setup = replace(match.setup, **asdict(directions.clocks))
        match = match if setup == match.setup else replace(match, setup=setup, clock=Clock())
    return replace(match, directions=directions)


def _with_play(match: Match, **changes: Any) -> Match:
    return replace(match, play=replace(match.play, **changes))


def _ruled(match: Match, ruling: Ruling | None, actor: Actor, at: datetime) -> Match:
    version, decisions = match.version + 1, match.decisions
    # Overturning an overturn brings back the ruling under it, and so on down.
    link, falls = ruling, True
    while isinstance(link, Overturn):
        place = match.decision_places[link.version]
        earlier = decisions[place]
        decisions = decisions.replaced(place, replace(earlier, overturned_in=version if falls else None))
        link, falls = earlier.ruling, not falls
    dispute = match.dispute_by_id(ruling.dispute if ruling else None)
    reviews = dispute.version if dispute else 0
    made = Decision(
        version, at, actor, ruling, match.paused, after_void=match.directions.void, reviews=reviews
    )
    match = replace(
        match,
        decisions=decisions.appended(made),
        decision_places=match.decision_places.insert(version, len(decisions)),
    )
    if ruling is None or ruling.dispute is None:
        return match
    place = match.open_disputes[ruling.dispute]
    return replace(
        match,
        disputes=match.disputes.replaced(place, replace(match.disputes[place], closed_in=version)),
        open_disputes=match.open_disputes.remove(ruling.dispute),
    )
