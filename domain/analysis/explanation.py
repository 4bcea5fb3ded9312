"""Why an ended match went as it did: each change in the chance of winning, put down to luck, a choice or neither.

It reads only the match's positions, so it is the same however the dice were made and whoever sent the moves.
"""

from msgspec import Struct
from msgspec.structs import replace

from domain.analysis.solver import Choice, Solution, chooser, why_unsolved
from domain.games.pebble_poking import PebbleSettings, State
from domain.match.state import Match, Play
from domain.refusal import wrong_state

# Beyond these, a difference is the rounding of floats and no mistake.
_DECIMALS = 12


class AnalysedStep(Struct, kw_only=True):
    """`win_chance` is seat 0's. `luck` and `outside_play` are what it gained, and `cost` is what `seat` gave away."""

    version: int
    win_chance: float
    # Who rolled, chose or resigned.
    seat: int | None = None
    luck: float = 0.0
    cost: float = 0.0
    # Only where a perk decision cost something.
    better_move: Choice | None = None
    # The step of the turn and the roll on which that decision was made.
    step: str | None = None
    roll: int | None = None
    # By a ruling, a forfeit or the move limit.
    outside_play: float = 0.0
    # False once a ruling has taken it back.
    counts: bool = True


class ResultSplit(Struct, kw_only=True):
    """What seat 0's chance gained from each cause, over the steps that count. With `start` they add up to `end`."""

    start: float
    luck: float
    # From each seat's perk decisions.
    choices: tuple[float, float]
    resignation: float
    outside_play: float
    end: float


class MatchAnalysis(Struct):
    version: int
    split: ResultSplit
    # Only entries that made a position. Any other leaves the chance as it was.
    steps: list[AnalysedStep]


def why_unexplained(match: Match) -> str | None:
    """`match` is the match as it stands now: one that a ruling has reopened is running, at all its versions."""
    if not isinstance(match.settings, PebbleSettings):
        return f"Chances of winning are worked out for Pebble Poking, and this match is of {match.game.name}."
    if not match.ended:
        return "A match is analysed only once it has ended."
    return why_unsolved(match.settings)


def check_explainable(match: Match) -> None:
    if reason := why_unexplained(match):
        raise wrong_state(reason)


def explain(match: Match, solution: Solution) -> MatchAnalysis:
    line = match.line_to(match.play)
    made = (play.version for version, play in enumerate(match.history, 1) if play.version == version)
    steps = [analyse_step(match, version, solution) for version in made]
    for step in steps:
        step.counts = step.version in line
    return MatchAnalysis(match.version, _split([step for step in steps if step.counts]), steps)


def analyse_step(match: Match, version: int, solution: Solution) -> AnalysedStep:
    play = match.history[version - 1]
    chance = _win_chance(play, solution)
    step = AnalysedStep(version=version, win_chance=_rounded(chance))
    if play.version != version or not play.parent:
        return step
    # After a rewind, this is the position that was put back.
    before = match.history[play.parent - 1]
    moved_to = _without_waiting_points(play, before)
    if _is_move(before.state, moved_to):
        _weigh_move(step, before.state, moved_to, solution)
        step.outside_play = _rounded(chance - solution.win_chance(moved_to))
    elif play.result and play.result.reason == "resigned" and before.result is None:
        step.seat = play.departures[-1][0]
        step.cost = _rounded(abs(chance - _win_chance(before, solution)))
    else:
        step.outside_play = _rounded(chance - _win_chance(before, solution))
    return step


def _win_chance(play: Play, solution: Solution) -> float:
    """A result without a winner counts as a half, but a void match stays where play left it."""
    if play.result is None or play.result.reason == "void":
        return solution.win_chance(play.state)
    return float(0 in play.result.winners) if play.result.winners else 0.5


def _without_waiting_points(play: Play, before: Play) -> State:
    """With joint dice, a foul's point waits for the pending move, and is awarded in the same entry."""
    state: State = play.state
    awarded = before.points_waiting[: max(0, len(before.points_waiting) - len(play.points_waiting))]
    return replace(
        state, points=tuple(points - awarded.count(seat) for seat, points in enumerate(state.points))
    )


def _is_move(before: State, after: State) -> bool:
    """A foul's point changes the position too, but within the turn."""
    return after.turn != before.turn or (after != before and after.points == before.points)


def _weigh_move(step: AnalysedStep, before: State, after: State, solution: Solution) -> None:
    best = expected = solution.win_chance(before)
    if before.attacker is None:
        rolled = [seat for seat in (0, 1) if before.agility[seat] is None]
        step.seat = rolled[0] if len(rolled) == 1 or after.agility[0] is not None else 1
    else:
        step.seat, choices = chooser(before), solution.choices(before)
        unspent: Choice = "roll" if before.pending is None else "keep"
        spent = after.perks_left != before.perks_left
        expected = choices["substitute" if spent else unspent]
        step.cost = _rounded(abs(best - expected))
        if step.cost:
            step.better_move = unspent if spent else "substitute"
            step.step, step.roll = before.step, before.pending
    step.luck = _rounded(solution.win_chance(after) - expected)


def _split(steps: list[AnalysedStep]) -> ResultSplit:
    def gain(seat: int, *, by_perks: bool) -> float:
        cost = sum(step.cost for step in steps if step.seat == seat and bool(step.better_move) == by_perks)
        return _rounded(cost if seat else -cost)

    return ResultSplit(
        start=steps[0].win_chance,
        luck=_rounded(sum(step.luck for step in steps)),
        choices=(gain(0, by_perks=True), gain(1, by_perks=True)),
        resignation=gain(0, by_perks=False) + gain(1, by_perks=False),
        outside_play=_rounded(sum(step.outside_play for step in steps)),
        end=steps[-1].win_chance,
    )


def _rounded(chance: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(chance, _DECIMALS) + 0.0
