"""What the organizer may still change once a tournament has started."""

from msgspec import UNSET
from msgspec.structs import replace

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.commands import Adjust
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import round_by_round
from domain.tournament.options import check_time


def adjust(draft: Draft, command: Adjust) -> None:
    state = draft.state
    if (command.rounds or command.clocks) and state.status not in ("running", "paused"):
        raise wrong_state(
            f"Rounds and clocks cannot be changed while the tournament's status is {state.status}."
        )
    if command.rounds:
        _plan_rounds(draft, command.rounds)
    if command.clocks not in (None, state.options.clocks):
        draft.emit(e.ClocksChanged(command.clocks))
    if command.starts_at is not UNSET and command.starts_at != state.setup.starts_at:
        check_time(command.starts_at, "starts_at")
        draft.emit(e.DateChanged(command.starts_at))
    for text in command.amended:
        draft.emit(e.TextAmended(text.key, text.erased))


def _plan_rounds(draft: Draft, rounds: int) -> None:
    state, stage = draft.state, draft.state.stage
    if (format := round_by_round(stage)) is None:
        raise wrong_state("`rounds` is that of a Swiss or of heats, and the running stage is neither.")
    if rounds < 1:
        raise invalid("A stage has one round at least.")
    if rounds < (paired := len(stage.rounds)):
        raise wrong_state(
            f"Round {paired} is paired already, so the stage cannot end after round {rounds}. "
            "A round that nobody has started can be unpaired first."
        )
    if rounds > stage.planned_rounds:
        longer = replace(stage, options=replace(stage.options, rounds=rounds))
        format.check_field(state.setup, longer, len(stage.entrants))
    if rounds != stage.planned_rounds:
        draft.emit(e.RoundsPlanned(rounds))
