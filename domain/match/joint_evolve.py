"""What the events of joint dice do to a match."""

from datetime import datetime

from msgspec import convert
from msgspec.structs import replace

from domain.games.common_events import PointAwarded
from domain.games.interface import put
from domain.match import commands, events
from domain.match.clock import are_apart
from domain.match.state import DropCause, DroppedDraw, Match, PendingDraw
from domain.stream import Actor, AnyEntry


def anchored(match: Match, seat: int, anchor: str) -> Match:
    seeding = replace(match.seeding, anchors=put(match.seeding.anchors, seat, anchor))
    return replace(match, seeding=seeding, hashes_seen=match.hashes_seen.insert(anchor))


def asked(match: Match, event: events.DrawPending, actor: Actor, at: datetime) -> Match:
    move = None if event.move is None else convert(event.move, match.game.move_type)
    pending = PendingDraw(
        version=match.version + 1, number=event.number, by=actor, move=move, lacking=event.seats
    )
    return replace(
        match,
        seeding=replace(match.seeding, pending=pending, links_asked=event.number),
        apart=match.apart if match.in_play else are_apart(match, at),
    )


def linked(match: Match, event: events.LinkGiven, at: datetime) -> Match:
    seeding, pending = match.seeding, match.seeding.pending
    assert pending is not None
    pending = replace(pending, lacking=tuple(seat for seat in pending.lacking if seat != event.seat))
    match = replace(
        match,
        seeding=replace(seeding, links=put(seeding.links, event.seat, event.link), pending=pending),
        hashes_seen=match.hashes_seen.insert(event.link),
    )
    if match.apart or (match.setup.berth and not match.in_play):
        match = replace(match, last_seen=match.last_seen.insert(event.seat, at))
        match = replace(match, apart=are_apart(match, at))
    return match if pending.move is None or pending.lacking else nothing_pending(match)


def nothing_pending(match: Match) -> Match:
    return replace(match, seeding=replace(match.seeding, pending=None)) if match.seeding.pending else match


def after_pending(match: Match, before: Match, entry: AnyEntry) -> Match:
    """Notes what became of the draw that was pending before this entry, and of the points that waited for it."""
    pending = before.seeding.pending
    assert pending is not None
    if isinstance(entry.command, commands.GiveLink):
        awarded = sum(isinstance(event, PointAwarded) for event in entry.events)
        still_waiting = match.play.points_waiting[awarded:]
        return replace(match, play=replace(match.play, points_waiting=still_waiting)) if awarded else match
    dropped = any(isinstance(event, events.DrawDropped) for event in entry.events)
    # A deal without a seat's link is not the deal that was pending.
    lacking = pending.lacking if dropped else [one for one in before.links_owed if one not in match.remaining]
    if not lacking:
        return match
    record = DroppedDraw(
        version=before.version + 1,
        at=entry.at,
        by=entry.actor,
        cause=_cause(entry),
        draw=pending,
        not_recorded=tuple(lacking),
        went_on=not dropped,
    )
    return replace(match, dropped_draws=match.dropped_draws.appended(record))


def _cause(entry: AnyEntry) -> DropCause:
    match entry.command:
        case commands.MakeMove():
            return "resignation"
        case commands.CheckClock():
            return "timeout"
        case commands.Reseed():
            return "restore"
        case commands.Direct():
            return "tournament"
    return "ruling"
