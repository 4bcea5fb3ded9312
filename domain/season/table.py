"""A season's table and ratings, from its events' results alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from math import fsum

from msgspec import Struct

from domain.season.ratings import UNRATED, Rating, rate
from domain.season.results import EventResults
from domain.season.stream import SeasonSetup
from domain.tournament.tables import ranked

_UNDATED = datetime.max.replace(tzinfo=UTC)


class RatedEvent(Struct, frozen=True, gc=False):
    results: EventResults
    # Of each of its players: the rating before and after it, and how many results lie between.
    before: Mapping[str, Rating]
    after: Mapping[str, Rating]
    result_counts: Mapping[str, int]


class TableLine(Struct, frozen=True, gc=False):
    rank: int
    player: str
    points: float
    rating: Rating
    # Finished events in which they have a place, and how many of those make up their points.
    events: int
    counted: int
    # Series and heats behind the rating.
    results: int


class Appearance(Struct, frozen=True, gc=False):
    """A player in one event. Until it is finished there is no rank, and there are no points."""

    tournament: str
    at: datetime | None
    rank: int | None
    points: float | None
    counted: bool
    # After it.
    rating: Rating


def in_counting_order(events: Iterable[EventResults]) -> list[EventResults]:
    return sorted(events, key=lambda event: (event.at or _UNDATED, event.id))


def rate_events(events: Iterable[EventResults], earlier: Sequence[RatedEvent] = ()) -> list[RatedEvent]:
    """`earlier` only saves work: an event is rated again unless it and the ratings brought to it are the same."""
    known = {each.results.id: each for each in earlier}
    ratings: dict[str, Rating] = {}
    rated = []
    for event in in_counting_order(events):
        before = {player: ratings.get(player, UNRATED) for player in event.places}
        step = known.get(event.id)
        if step is None or step.before != before or step.results != event:
            step = _rated(event, before)
        ratings.update(step.after)
        rated.append(step)
    return rated


def _rated(event: EventResults, before: dict[str, Rating]) -> RatedEvent:
    # An entrant who is no player starts unrated, and is forgotten when the event ends.
    changed = rate(before, event.played)
    counts = Counter(side for result in event.played for side in result.sides)
    return RatedEvent(
        results=event,
        before=before,
        after={player: changed.get(player, rating) for player, rating in before.items()},
        result_counts={player: counts[player] for player in before},
    )


def table(setup: SeasonSetup, events: Sequence[RatedEvent]) -> list[TableLine]:
    """Equal points share a rank. Among themselves such players stand by rating."""
    ratings: dict[str, Rating] = {}
    scores: defaultdict[str, list[float]] = defaultdict(list)
    results: Counter[str] = Counter()
    for event in events:
        ratings.update(event.after)
        results.update(event.result_counts)
        for player, rank in event.results.places.items():
            if rank is not None:
                scores[player].append(_points(setup, rank))
    by_rating = sorted(ratings, key=lambda player: (-round(ratings[player].mu, 6), player))
    counted = {player: sorted(scores[player], reverse=True)[: setup.best] for player in by_rating}
    # Rounded, so that 0.1 and 0.2 tie with 0.3.
    points = {player: round(fsum(each), 6) for player, each in counted.items()}
    return [
        TableLine(
            rank=rank,
            player=player,
            points=points[player],
            rating=ratings[player],
            events=len(scores[player]),
            counted=len(counted[player]),
            results=results[player],
        )
        for player, rank in ranked(points).items()
    ]


def appearances(setup: SeasonSetup, events: Sequence[RatedEvent], player: str) -> list[Appearance]:
    """Oldest first. Of events that are worth the same, the earlier is counted."""
    own = [event for event in events if player in event.after]
    points = {
        event.results.id: _points(setup, rank) for event in own if (rank := event.results.places[player])
    }
    counted = set(sorted(points, key=points.__getitem__, reverse=True)[: setup.best])
    return [
        Appearance(
            tournament=event.results.id,
            at=event.results.at,
            rank=event.results.places[player],
            points=points.get(event.results.id),
            counted=event.results.id in counted,
            rating=event.after[player],
        )
        for event in own
    ]


def _points(setup: SeasonSetup, rank: int) -> float:
    return setup.points_by_rank[rank - 1] if rank <= len(setup.points_by_rank) else 0.0
