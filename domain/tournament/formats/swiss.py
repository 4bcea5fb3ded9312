"""Swiss: equal scores meet, and nobody meets twice. This says what is legal; swiss_pairing finds the best round."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from domain.refusal import invalid, wrong_state
from domain.released import moved_from
from domain.tournament import events as e
from domain.tournament.commands import Round
from domain.tournament.formats.contender import Contender
from domain.tournament.formats.interface import SERIES_OPTIONS, PairingProblem, RoundByRound
from domain.tournament.formats.seeding import depth_for
from domain.tournament.options import MAX_SWISS_ENTRANTS, SWISS_TIEBREAKS, TournamentSetup
from domain.tournament.series import NOBODY, Series
from domain.tournament.stage import Field, Stage
from domain.tournament.state import Contest, Tournament
from domain.tournament.tables import history_of


class SwissProblem(PairingProblem, tag="swiss", frozen=True):
    field: list[Contender]
    rounds_after: int

    def solve(self) -> Round | None:
        # Imported here because the matching library is slow to load, and folding a log hardly ever needs it.
        from domain.tournament.formats.swiss_pairing import best_round

        return best_round(self.field, self.rounds_after)


class Swiss(RoundByRound):
    options = SERIES_OPTIONS | {"rounds", "pairing", "points", "tiebreaks"}
    default_tiebreaks = SWISS_TIEBREAKS
    bye_kinds = ("full", "half", "zero")
    why_no_round = "cannot be paired without a rematch or a second bye"

    def name(self, stage: Stage, size: int) -> str:
        return "Swiss"

    def capacity(self, stage: Stage) -> int:
        return MAX_SWISS_ENTRANTS

    def check_field(self, setup: TournamentSetup, stage: Stage, size: int) -> None:
        if (stage.options.rounds or 0) > most_rounds(size):
            raise wrong_state(
                f"{size} entrants can play {most_rounds(size)} Swiss rounds without a rematch, "
                f"not {stage.options.rounds}."
            )

    def first_company(self, setup: TournamentSetup, stage: Stage, size: int) -> dict[int, int]:
        return {seed: seed % (size // 2) for seed in range(1, size - size % 2 + 1)}

    def lay_out(self, state: Tournament, stage: Stage, field: Field) -> tuple[Stage, list[Series]]:
        return replace(stage, planned_rounds=stage.options.rounds or depth_for(len(stage.entrants))), []

    def title(self, stage: Stage, contest: Contest) -> str:
        return f"Round {contest.round}"

    def opening_round(self, state: Tournament, stage: Stage) -> Round | None:
        booked = state.booked_out(stage)
        playing = tuple(id for id in state.playing_in(stage) if id not in booked)
        return opening_round(playing) if len(playing) > 1 else None

    def problem(self, state: Tournament, stage: Stage, away: Collection[str] = ()) -> SwissProblem:
        away = {*away, *state.booked_out(stage)}
        field = [each for each in contenders(state) if each.id not in away]
        return SwissProblem(field, stage.planned_rounds - len(stage.rounds) - 1)

    def can_go_on(self, state: Tournament, stage: Stage) -> bool:
        return SwissProblem(contenders(state), 0).solve() is not None

    def check_round(self, state: Tournament, stage: Stage, round: Round) -> None:
        if round.tables:
            raise invalid("A Swiss round is made of `pairs`, not `tables`.")
        if not round.pairs:
            raise invalid("A round needs at least one pair.")
        for one, other in round.pairs:
            if other in _contender(state, stage, one).met:
                raise wrong_state("A Swiss has no rematches, and these two have met.", entrants=[one, other])
        if round.bye and _contender(state, stage, round.bye).had_bye:
            raise wrong_state("Nobody gets a second bye.", entrants=[round.bye])

    def lay_out_round(self, stage: Stage, paired: e.RoundPaired, id_prefix: str) -> Sequence[Series]:
        booked = dict(paired.booked)
        seatings = (*paired.pairs, *((id, NOBODY) for id in (*paired.byes, *booked)))
        return [
            Series(
                id=f"{id_prefix}-{position}",
                stage=stage.number,
                bracket="swiss",
                round=paired.round,
                position=position,
                best_of=stage.options.best_of(str(paired.round)),
                seats=seats,
                booked=booked.get(seats[0]),
            )
            for position, seats in enumerate(seatings, start=1)
        ]

    def check_swap(self, state: Tournament, stage: Stage, pair: tuple[str, str]) -> None:
        for leaver, comer in (pair, pair[::-1]):
            series, newcomer = state.series_of(leaver, stage)[-1], _contender(state, stage, comer)
            opponent = series.opponent_of(leaver)
            if series.booked:
                raise wrong_state("A booked bye belongs to the entrant who asked for it.")
            if opponent is None and not series.is_full_bye:
                raise wrong_state("A half-point bye belongs to the entrant who asked for it.")
            if opponent is None and newcomer.had_bye:
                raise wrong_state("This swap would give an entrant a second bye.")
            if opponent in newcomer.met:
                raise wrong_state("This swap would make a rematch.")


def most_rounds(size: int) -> int:
    return size if size % 2 else size - 1


def contenders(state: Tournament) -> list[Contender]:
    """Those still playing in the running stage, from the top of its table: by points, then by seed."""
    playing = (_contender(state, state.stage, id) for id in state.playing_in(state.stage))
    return sorted(playing, key=lambda each: -each.half_points)


def _contender(state: Tournament, stage: Stage, id: str) -> Contender:
    history = history_of(state, id, stage)
    paired = [series for series in state.series_of(id, stage) if len(series.entrants) == 2]
    seats = tuple(s.seats.index(id) for s in paired if s.result and s.result.outcome in ("played", "draw"))
    steps_per_point = 1_000 if stage.options.points else 2
    return Contender(
        id=id,
        half_points=round(steps_per_point * sum(each.points for each in history)),
        met=tuple(other for series in paired for other in series.entrants if other != id),
        had_bye=any(each.kind == "bye" for each in history),
        starts=seats.count(0) - seats.count(1),
        seats=seats,
        won_by_forfeit=any(each.kind == "forfeit" and each.share > 0 for each in history),
        unplayed=sum(each.kind != "played" for each in history),
    )


def opening_round(field: tuple[str, ...]) -> Round:
    """The top half meets the bottom half, starting at every other table. An odd last seed has the bye."""
    half = len(field) // 2
    pairs = [(field[table], field[half + table]) for table in range(half)]
    seated = tuple((two, one) if table % 2 else (one, two) for table, (one, two) in enumerate(pairs))
    return Round(seated, field[-1] if len(field) % 2 else None)


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
