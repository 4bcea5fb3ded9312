"""Byes that are booked before their round is paired."""

from domain.refusal import invalid, not_found, wrong_state
from domain.tournament import events as e
from domain.tournament.commands import BookBye, CancelBye
from domain.tournament.contest import BookedBye
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import plan, round_by_round
from domain.tournament.series import Series
from domain.tournament.stage import Stage
from domain.tournament.state import Tournament


def book(draft: Draft, command: BookBye) -> None:
    state, round = draft.state, command.round
    entrant, stage = state.entrant(command.entrant), _stage_for(state, command.round)
    format = round_by_round(stage)
    if format is None or command.kind not in format.bye_kinds:
        raise invalid(f"This stage has no {command.kind} byes. Book a zero bye to sit a round out.")
    if not entrant.is_active:
        raise wrong_state(f"This entrant is {entrant.status}.")
    if stage.number == state.stage_number and entrant.id not in stage.field:
        raise wrong_state(f"This entrant does not play in stage {stage.number}.")
    if round > (rounds := stage.planned_rounds or stage.options.rounds or round):
        raise invalid(f"There is no round {round}: the last is round {rounds}.")
    if (bye := BookedBye(stage.number, round, command.kind)) not in entrant.byes:
        draft.emit(e.ByeBooked(entrant.id, bye))


def cancel(draft: Draft, command: CancelBye) -> None:
    entrant, stage = draft.state.entrant(command.entrant), _stage_for(draft.state, command.round)
    if entrant.bye_in(stage.number, command.round) is None:
        raise not_found(f"This entrant has no bye booked for round {command.round}.")
    draft.emit(e.ByeCancelled(entrant.id, stage.number, command.round))


def coming_byes(state: Tournament, entrant: str) -> list[BookedBye]:
    """Those for rounds that are still to be paired."""
    byes = state.entrants[entrant].byes
    if not byes or (stage := _bookable_stage(state)) is None:
        return []
    coming = (bye for bye in byes if bye.stage == stage.number and bye.round > len(stage.rounds))
    return sorted(
        (bye for bye in coming if bye.round <= (stage.planned_rounds or bye.round)), key=lambda bye: bye.round
    )


def present_bye(state: Tournament, entrant: str) -> BookedBye | None:
    """In the newest round, while that stage runs. One who has no seat in it has a zero bye."""
    if state.status not in ("running", "paused") or not state.entrants[entrant].is_active:
        return None
    stage = state.stage
    if not stage.rounds or entrant not in stage.field:
        return None
    round = len(stage.rounds)
    own = next((each for each in state.contests_of(entrant, stage) if each.round == round), None)
    kind = "zero" if own is None else own.bye_kind if isinstance(own, Series) else None
    return BookedBye(stage.number, round, kind) if kind else None


def _bookable_stage(state: Tournament) -> Stage | None:
    """The running stage if it is paired round by round, or else the next that is."""
    ahead = state.stages[state.stage_number - 1 :] if state.stages else plan(state.setup)
    return next((stage for stage in ahead if round_by_round(stage)), None)


def _stage_for(state: Tournament, round: int) -> Stage:
    if state.status == "finished":
        raise wrong_state("This tournament is finished.")
    if (stage := _bookable_stage(state)) is None:
        raise wrong_state("Byes are booked for a Swiss or for heats, and this tournament has neither ahead.")
    if round <= len(stage.rounds):
        raise wrong_state(f"Round {round} is paired already. A bye is booked or cancelled before that.")
    return stage
