"""Each seat's time to get ready, to move or to give a link (ALL-9)."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from domain.match.commands import MakeMove
from domain.match.state import Clock, Match
from domain.stream import AnyEntry


def allowance(match: Match) -> timedelta | None:
    if match.in_play:
        seconds = None if match.apart else match.setup.turn_seconds
    elif not match.directions.called:
        seconds = None
    else:
        owes_link = match.seeding.pending is not None and not match.apart
        seconds = match.setup.ready_seconds or (match.setup.turn_seconds if owes_link else None)
    return timedelta(seconds=seconds) if seconds else None


def are_apart(match: Match, now: datetime) -> bool:
    """Within a window, someone who was last seen more than a turn's time ago may have left to come back later."""
    if not (match.directions.has_window and match.setup.turn_seconds):
        return False
    since = now - timedelta(seconds=match.setup.turn_seconds)
    return any(match.last_seen[seat] < since for seat in match.remaining if seat in match.last_seen)


def ticked(before: Match | None, after: Match, entry: AnyEntry) -> Clock:
    """The clock after an entry. A seat's time runs on until that seat moves or is no longer awaited."""
    allowed, now = allowance(after), entry.at
    if allowed is None or after.ended:
        return Clock()
    same_phase = (
        before is not None
        and before.in_play == after.in_play
        and before.seeding.commitment == after.seeding.commitment
        and (before.seeding.pending is None) == (after.seeding.pending is None)
    )
    standing = dict(enumerate(after.clock.due)) if same_phase else {}
    if isinstance(entry.command, MakeMove) and not entry.command.move.anonymous:
        standing.pop(entry.actor.for_seat or 0, None)
    stopped_for = now - (after.clock.stopped_at or now)
    awaited = after.awaited

    def due(seat: int) -> datetime | None:
        if seat not in awaited:
            return None
        earlier = standing.get(seat)
        return earlier + stopped_for if earlier else now + allowed

    return Clock(tuple(map(due, range(after.setup.seats))), now if after.status == "paused" else None)


def restarted(match: Match, since: datetime) -> Clock:
    """The clock with a whole allowance from `since` for every seat that had less."""
    fresh = since + (allowance(match) or timedelta())
    return replace(match.clock, due=tuple(due and max(due, fresh) for due in match.clock.due))
