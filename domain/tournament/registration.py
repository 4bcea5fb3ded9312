"""Making up the field: entry, seeding, check-in and the start."""

from collections import Counter
from functools import partial
from math import inf

from domain.dice import Dice
from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import settle
from domain.tournament.commands import CheckIn, Newcomer, Seed
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import capacity, format_of, plan
from domain.tournament.links import check_not_taking_part
from domain.tournament.options import TournamentSetup
from domain.tournament.progress import begin_stage
from domain.tournament.setups import check_field, check_setup
from domain.tournament.state import Tournament, by_rating


def before_start(state: Tournament, what: str) -> None:
    if state.status != "registration":
        raise wrong_state(f"{what} only before the start, and this tournament is {state.status}.")


def configure(draft: Draft, setup: TournamentSetup) -> None:
    before_start(draft.state, "Except for `rounds` and the clocks, the format and options can be changed")
    check_setup(setup)
    _check_capacity(setup, len(draft.state.entrants))
    draft.emit(e.TournamentConfigured(setup))


def add(draft: Draft, newcomers: tuple[Newcomer, ...]) -> None:
    state = draft.state
    if not newcomers:
        raise invalid("The list has no entrants.")
    _check_capacity(state.setup, len(state.entrants) + len(newcomers))
    if given := [new.seed for new in newcomers if new.seed is not None]:
        uses = Counter(given + [entrant.seed for entrant in state.entrants.values() if entrant.seed])
        if twice := [seed for seed in given if uses[seed] > 1]:
            raise invalid(f"Seed {twice[0]} is given to more than one entrant.")
    check_not_taking_part(state, [new.player for new in newcomers if new.player])
    draft.emit(e.EntrantsAdded(newcomers))
    if state.status != "registration":
        for new in sorted(newcomers, key=lambda new: new.seed or inf):
            join_late(draft, new.id)


def _check_capacity(setup: TournamentSetup, size: int) -> None:
    if size > (most := capacity(setup)):
        format = (plan(setup)[0].format if setup.stages else setup.format).replace("_", " ")
        raise invalid(f"The {format} format takes {most:,} entrants at most, and this makes {size:,}.")


def remove(draft: Draft, id: str) -> None:
    draft.state.entrant(id)
    before_start(draft.state, "Withdraw this entrant instead: one can be removed")
    draft.emit(e.EntrantRemoved(id))


def seed(draft: Draft, command: Seed, secret: str) -> None:
    state = draft.state
    before_start(state, "Swap two entrants instead: the field can be seeded")
    top = tuple(state.entrant(id).id for id in command.entrants)
    if len(set(top)) < len(top):
        raise invalid("An entrant is listed twice.")
    if command.by == "hand" and not top:
        raise invalid("To seed by hand, list the entrants from the first seed down.")
    if command.by == "season" and draft.checks < 2:
        raise invalid("The first release knew no seasons.")
    placed = set(top)
    rest = [entrant for entrant in state.in_order_of_seed() if entrant.id not in placed]
    if command.by == "draw":
        drawn = Dice(secret).shuffled([entrant.id for entrant in rest])
        draft.emit(e.EntrantsSeeded("draw", top + drawn, secret))
        return
    if command.by == "rating":
        if all(entrant.rating is None for entrant in rest):
            raise wrong_state("No entrant has a rating to be seeded by.")
        rest = by_rating(rest)
    draft.emit(e.EntrantsSeeded(command.by, top + tuple(entrant.id for entrant in rest)))


def check_in(draft: Draft, command: CheckIn, *, by_official: bool) -> None:
    entrant = draft.state.entrant(command.entrant)
    if entrant.status == "absent" and command.present and by_official:
        join_late(draft, entrant.id)
        return
    before_start(draft.state, "Check-in is open")
    if not entrant.is_active:
        raise wrong_state(f"This entrant is {entrant.status}, and must be reinstated first.")
    if entrant.checked_in != command.present:
        draft.emit(e.EntrantCheckedIn(entrant.id, command.present))


def start(draft: Draft) -> None:
    state = draft.state
    if state.status != "registration":
        raise wrong_state(f"This tournament has started already, and is {state.status}.")
    active = [entrant for entrant in state.in_order_of_seed() if entrant.is_active]
    field = tuple(entrant.id for entrant in active if entrant.checked_in or not state.options.check_in)
    absent = tuple(entrant.id for entrant in active if not entrant.checked_in and state.options.check_in)
    if len(field) < 2:
        who = "checked in" if absent else "entered"
        raise wrong_state(f"A tournament needs two entrants, and {len(field)} {who}.")
    check_field(state.setup, len(field))
    draft.emit(e.TournamentStarted(field, absent))
    begin_stage(draft)


def join_late(draft: Draft, id: str) -> None:
    """Into the first stage: from its next round on, or in place of a bye."""
    state = draft.state
    if state.status == "finished":
        raise wrong_state("This tournament is finished, and takes no more entrants.")
    places = format_of(state.stages[0]).late_places(state, state.stages[0])
    draft.emit(e.EntrantJoinedLate(id))
    if places is not None and not any(
        draft.unless_play_is_lost(partial(settle, seat={at: id})) for at in places
    ):
        raise wrong_state(
            "A late entrant takes the place of a bye whose holder has not started, and none is left."
        )
