"""Who ranks where when a match ends, and what its tournament is told."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.match.commands import MakeRuling, RaiseDispute
from domain.match.events import Result
from domain.match.finality import has_final_result
from domain.match.state import Match
from domain.messages import DisputeInMatch, Readiness, Report, Verdict
from domain.stream import AnyEntry

_NOT_ASKED = Readiness()


def ranks_by(worth: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Higher is better, and equals share a rank: 1, 2, 2, 4."""
    return tuple(1 + sum(other > mine for other in worth) for mine in worth)


def ranked(match: Match, reason: str) -> Result:
    """ALL-2 and ALL-3. A forfeit after the end leaves the other seats in the order that they had."""
    play = match.play
    merits = [(-rank,) for rank in play.result.ranks] if play.result else match.game.merits(play.state)
    left = {seat: place for place, group in enumerate(play.departures) for seat in group}
    ranks = ranks_by([(0, left[seat]) if seat in left else (1, *merit) for seat, merit in enumerate(merits)])
    best = tuple(seat for seat in match.remaining if ranks[seat] == 1)
    return Result(best if len(best) == 1 else (), ranks, reason)


def void_result(match: Match) -> Result:
    return Result((), (1,) * match.setup.seats, "void")


def report(match: Match) -> Report | None:
    """What the match's tournament, if it has one, needs to know."""
    berth = match.setup.berth
    if berth is None:
        return None
    return Report(
        match.id,
        berth.slot,
        match.reported_in,
        *standing(match),
        readiness=readiness(match),
        disputes=_open_disputes(match),
        final=has_final_result(match),
        by_organizer=match.decided_by_organizer,
    )


def noting_news(before: Match, after: Match, entry: AnyEntry) -> Match:
    """Of a tournament's match, after an entry that may have changed its report."""
    was, now = standing(before), standing(after)
    is_news = was != now or readiness(before) != readiness(after)
    if was[2] != now[2]:
        is_ruled = entry.actor.role == "organizer" and isinstance(entry.command, MakeRuling)
        after = replace(after, decided_by_organizer=is_ruled)
    if not is_news and entry.checks >= 2 and isinstance(entry.command, MakeRuling | RaiseDispute):
        is_news = report(before) != report(after)
    return replace(after, reported_in=after.version) if is_news else after


def _open_disputes(match: Match) -> tuple[DisputeInMatch, ...]:
    disputes = (match.disputes[place] for place in sorted(match.open_disputes.values()))
    return tuple(DisputeInMatch(one.id, one.seat, one.by.is_official) for one in disputes)


def standing(match: Match) -> tuple[bool, bool, Verdict | None]:
    return match.has_move, match.disputed, verdict_of(match)


def readiness(match: Match) -> Readiness:
    if match.has_move or not match.directions.has_window:
        return _NOT_ASKED
    return Readiness(tuple(sorted(match.seeding.ready)), match.paused)


def verdict_of(match: Match) -> Verdict | None:
    result = match.play.result
    if result is None:
        return None
    scores, winner = tuple(match.scores), next(iter(result.winners), None)
    ranks, no_shows = (result.ranks, match.play.no_shows) if match.setup.seats > 2 else ((), ())
    if result.reason == "void":
        return Verdict("void", None, scores)
    if result.reason in ("forfeit", "timeout"):
        return Verdict("double_forfeit" if winner is None else "forfeit", winner, scores, ranks, no_shows)
    return Verdict("draw" if winner is None else "played", winner, scores, ranks, no_shows)
