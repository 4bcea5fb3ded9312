"""Playing a tournament's past through Cairn's own bracket, within its first entry.

Every series of the past must come up in the bracket, and every one that comes up must be in the past.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from domain.refusal import Refusal, invalid
from domain.tournament import entrants, floor
from domain.tournament import events as e
from domain.tournament.advancement import settle
from domain.tournament.commands import EnterResult
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import round_by_round
from domain.tournament.past import Past, PastRound, PastSeries
from domain.tournament.results import checked
from domain.tournament.rounds import pairs_itself_now
from domain.tournament.series import NOBODY, Bracket, Series
from domain.tournament.setups import check_field
from domain.tournament.titles import round_title

_Meetings = dict[tuple[Bracket, frozenset[str]], deque[PastSeries]]


def replay(draft: Draft, past: Past) -> None:
    """A refusal that is about one series has its `entrants`, and its `detail` reads on from their names."""
    setup = draft.state.setup
    if setup.imported_from is None or draft.state.opens_matches or setup.stages:
        raise invalid("Only an imported tournament has a past, and it is one stage of a reported game.")
    field = tuple(entrant.id for entrant in draft.state.in_order_of_seed())
    check_field(setup, len(field))
    draft.emit(e.TournamentStarted(field, ()))

    meetings: _Meetings = defaultdict(deque)
    for series in past.series:
        meetings[series.bracket, frozenset(series.entrants)].append(series)
    if round_by_round(draft.state.stage):
        for round in past.rounds:
            _play(draft, _pair(draft, round), meetings)
    else:
        _seat(draft, past.draw)
        _play(draft, [series.id for series in draft.state.all_series()], meetings)
    if unused := next((queue[0] for queue in meetings.values() if queue), None):
        raise _about(unused.entrants, "meet in the file, and the bracket has no such series")

    for id in past.withdrawn:
        entrants.leave(draft, id, "withdrawn")
    floor.carry_on(draft)
    if pairs_itself_now(draft.state):
        draft.emit(e.PairingLeftToOrganizer("imported"))


def _about(pair: Sequence[str], what: str) -> Refusal:
    return invalid(f"{what}.", entrants=list(pair))


def _seat(draft: Draft, draw: Sequence[tuple[str, str]]) -> None:
    first = [series for series in draft.state.all_series() if series.sources == (None, None)]
    seat = {}
    if draw:
        is_tree = draft.state.stage.is_bracket
        if _held(draw, is_tree) != _held((each.seats for each in first), is_tree) or (NOBODY, NOBODY) in draw:
            raise invalid("The draw is not one that this format can have.")
        seat = {
            (each.id, side): id for each, ids in zip(first, draw, strict=True) for side, id in enumerate(ids)
        }
    settle(draft, [series.id for series in first], seat=dict(seat))


def _held(draw: Iterable[Sequence[str | None]], is_tree: bool) -> Counter[object]:
    """What every legal draw has alike: a tree its entrants, and a table its pairs."""
    return Counter(id for pair in draw for id in pair) if is_tree else Counter(map(frozenset, draw))


def _pair(draft: Draft, round: PastRound) -> Sequence[str]:
    """A rematch or a second bye that happened stands, though Cairn would have paired none."""
    state, number = draft.state, len(draft.state.stage.rounds) + 1
    if state.unfinished or not state.has_rounds_left:
        raise invalid(f"Round {number} is paired, though the one before it is unfinished or is the last.")
    placed = [id for table in (*round.pairs, round.byes) for id in table]
    if len(set(placed)) < len(placed) or not set(placed) <= set(state.stage.entrants):
        raise invalid(f"Round {number} has an entrant twice, or one who is not in the field.")
    draft.emit(e.RoundPaired(number, round.pairs, round.byes))
    settle(draft, draft.state.stage.rounds[-1])
    return draft.state.stage.rounds[-1]


def _play(draft: Draft, ids: Iterable[str], meetings: _Meetings) -> None:
    """`ids` are in playing order, so each series is seated by the time it is reached."""
    for id in ids:
        series = draft.state.series[id]
        if len(series.entrants) < 2:
            continue
        if not (queue := meetings.get((series.bracket, frozenset(series.entrants)))):
            title = round_title(draft.state, series)
            raise _about(
                series.entrants, f"meet in Cairn’s bracket ({title}), and the file has no such match"
            )
        if (past := queue.popleft()).decided:
            _decide(draft, series, past)


def _decide(draft: Draft, series: Series, past: PastSeries) -> None:
    scores = past.scores if not past.scores or past.entrants == series.seats else past.scores[::-1]
    try:
        result = checked(series, EnterResult(series.id, past.winner, scores, past.forfeit), draft.checks)
    except Refusal as refusal:
        raise _about(series.entrants, f"have a result that cannot stand. {refusal.detail[:-1]}") from None
    draft.emit(e.SeriesDecided(series.id, replace(result, by="import")))
    settle(draft, [series.id])
