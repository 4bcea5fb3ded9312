"""Swiss: which rounds are legal, and when the next one is due. swiss_pairing finds the best one."""

from collections import Counter

from domain.refusal import invalid, wrong_state
from domain.stream import Record
from domain.tournament import events as e
from domain.tournament.advancement import settle
from domain.tournament.commands import Round
from domain.tournament.draft import Draft
from domain.tournament.series import Series, SeriesResult
from domain.tournament.state import Tournament
from domain.tournament.tables import history_of


class Contender(Record, frozen=True):
    """All that pairing needs to know of an entrant."""

    id: str
    half_points: int
    met: tuple[str, ...]
    had_bye: bool
    # First seats less second seats.
    starts: int
    # The seat, 0 or 1, in each series that was played, oldest first.
    seats: tuple[int, ...] = ()
    won_by_forfeit: bool = False
    # Byes, forfeits and absences.
    unplayed: int = 0


def most_rounds(size: int) -> int:
    return size if size % 2 else size - 1


def contenders(state: Tournament) -> list[Contender]:
    """Those still playing, from the top of the table: by points, then by seed."""
    playing = [each.id for each in state.in_order_of_seed() if each.in_field and each.is_active]
    return sorted((_contender(state, id) for id in playing), key=lambda each: -each.half_points)


def _contender(state: Tournament, id: str) -> Contender:
    history = history_of(state, id)
    paired = [series for series in state.series_of(id) if len(series.entrants) == 2]
    return Contender(
        id=id,
        half_points=int(2 * sum(each.points for each in history)),
        met=tuple(other for series in paired for other in series.entrants if other != id),
        had_bye=any(each.kind == "bye" for each in history),
        starts=sum(1 if series.seats[0] == id else -1 for series in paired),
        seats=tuple(s.seats.index(id) for s in paired if s.result and s.result.outcome in ("played", "draw")),
        won_by_forfeit=any(each.kind == "forfeit" and each.points > 0 for each in history),
        unplayed=sum(each.kind != "played" for each in history),
    )


def opening_round(field: tuple[str, ...]) -> Round:
    """The top half meets the bottom half, starting at every other table. An odd last seed has the bye."""
    half = len(field) // 2
    pairs = [(field[table], field[half + table]) for table in range(half)]
    seated = tuple((two, one) if table % 2 else (one, two) for table, (one, two) in enumerate(pairs))
    return Round(seated, field[-1] if len(field) % 2 else None)


def pairs_itself_now(state: Tournament) -> bool:
    is_between_rounds = state.has_rounds_left and not state.unfinished and not state.disputed
    return state.status == "running" and state.next_pairing == "auto" and is_between_rounds


def check_ready_to_pair(state: Tournament) -> None:
    if state.setup.format != "swiss":
        raise wrong_state("Only a Swiss is paired round by round.")
    if state.status != "running":
        raise wrong_state(f"A round is paired while the tournament is running, and it is {state.status}.")
    if state.unfinished:
        raise wrong_state(f"The next round waits for every result, and {state.unfinished} are missing.")
    if state.disputed:
        raise wrong_state("The next round waits until the open disputes are decided.")


def pair(draft: Draft, round: Round | None) -> None:
    state = draft.state
    check_ready_to_pair(state)
    field = contenders(state)
    if round is None:
        # Imported here because the matching library is slow to load, and folding a log hardly ever needs it.
        from domain.tournament.formats.swiss_pairing import can_be_paired

        if can_be_paired(field):
            raise wrong_state("Another round can be paired, so the Swiss goes on.")
        draft.emit(e.RoundsExhausted())
        return
    _check_legal(field, round)
    byes = (*([round.bye] if round.bye else []), *round.half_point_byes)
    draft.emit(e.RoundPaired(len(state.rounds) + 1, round.pairs, byes))
    for series in current_round(draft.state):
        if series.seats[0] in round.half_point_byes:
            draft.emit(e.SeriesDecided(series.id, SeriesResult("bye", None, None, "rules")))
    settle(draft, draft.state.rounds[-1])


def _check_legal(field: list[Contender], round: Round) -> None:
    by_id = {each.id: each for each in field}
    placed = Counter(id for pair in round.pairs for id in pair)
    placed.update([*([round.bye] if round.bye else []), *round.half_point_byes, *round.sitting_out])
    if strangers := sorted(set(placed) - set(by_id)):
        raise invalid("The round names entrants who are not playing.", entrants=strangers)
    if misplaced := [id for id in by_id if placed[id] != 1]:
        raise invalid("Everyone who is playing has exactly one place in a round.", entrants=misplaced)
    if not round.pairs:
        raise invalid("A round needs at least one pair.")
    for one, other in round.pairs:
        if other in by_id[one].met:
            raise wrong_state("A Swiss has no rematches, and these two have met.", entrants=[one, other])
    if round.bye and by_id[round.bye].had_bye:
        raise wrong_state("Nobody gets a second bye.", entrants=[round.bye])


def current_round(state: Tournament) -> list[Series]:
    return [state.series[id] for id in state.rounds[-1]] if state.rounds else []


def unstarted_round_after(state: Tournament, series: Series) -> list[Series]:
    """The round that depends on this series and could still be paired anew, if there is one."""
    if series.round >= len(state.rounds):
        return []
    round = current_round(state)
    return [] if any(each.has_started or each.is_disputed for each in round) else round


def unpair(draft: Draft, round: int) -> None:
    state = draft.state
    if not state.rounds or round != len(state.rounds):
        raise wrong_state("Only the newest round of a Swiss can be unpaired.")
    if started := [series.id for series in current_round(state) if series.has_started or series.is_disputed]:
        raise wrong_state(f"Round {round} has started, so it stands.", started=started)
    take_back_round(draft, by_correction=False)


def take_back_round(draft: Draft, *, by_correction: bool) -> None:
    for series in current_round(draft.state):
        draft.void(series.matches)
    draft.emit(e.RoundUnpaired(len(draft.state.rounds), by_correction))
