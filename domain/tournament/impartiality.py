"""An official who plays in a tournament leaves to others whatever changes their own series, opponent or place.

These checks are made of new commands only, and are no part of `decide`: they try out results that were never
logged, with heuristics that a later release may improve.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce

from domain.refusal import Refusal, forbidden
from domain.stream import Actor, Context
from domain.tournament import commands as c
from domain.tournament import entrants, progress, registration, results
from domain.tournament.acts import subject_of_dispute
from domain.tournament.docket import Subject
from domain.tournament.draft import Draft
from domain.tournament.events import Event
from domain.tournament.evolve import evolve
from domain.tournament.formats.registry import format_of
from domain.tournament.heat import Heat, HeatResult
from domain.tournament.series import SeriesResult
from domain.tournament.standings import standings
from domain.tournament.state import Contest, Tournament
from domain.words import SEALED_PREFIX

# Before the start nobody has a series, and taking entries is the job. But these choose who meets whom.
_DRAWS = (c.Seed, c.Swap)
_TAKES_OUT = (c.Disqualify, c.Withdraw, c.RemoveEntrant, c.EndSignUp, c.CheckIn)
# These are the same for everyone, or change no result.
_EVEN_HANDED = (c.Pause, c.Resume, c.AddStations, c.RemoveStation, c.AmendText, c.RemoveReferee)
# With another's token, or as a referee who names no player, the official could do all the rest.
_GIVES_A_TOKEN = (c.AddReferee, c.ReplaceToken)


def interested(what: str = "That changes your own series, opponent or place") -> Refusal:
    return forbidden(f"{what}, since you play in this tournament. Another official must do it.")


def own_entrant(state: Tournament, player: str | None) -> str | None:
    return state.entrant_of(player) if player else None


def check_may_see_tokens(state: Tournament, player: str | None) -> None:
    if own_entrant(state, player) is not None:
        raise interested("That would give you the link of a rival or a referee")


def check_gives_no_token(state: Tournament, command: c.Command, actor: Actor) -> None:
    if isinstance(command, _GIVES_A_TOKEN):
        check_may_see_tokens(state, actor.player or None)


def check_impartial(
    state: Tournament | None, command: c.Command, events: Sequence[Event], context: Context
) -> None:
    """`events` are what the rules made of the command."""
    player = context.actor.player
    if state is not None and player and isinstance(command, c.AmendText):
        _check_erases_no_evidence(state, command.key, player, context)
    if state is None or not player or isinstance(command, _EVEN_HANDED):
        return
    after = reduce(evolve, events, state)
    own, own_after = state.entrant_of(player), after.entrant_of(player)
    if isinstance(command, c.RuleOnDispute | c.RaiseDispute):
        id = command.dispute if isinstance(command, c.RuleOnDispute) else command.id
        subject = subject_of_dispute(state, id) or after.disputes[id]
        is_interested = own is not None and _has_a_stake_in(state, subject, own, context)
    elif state.status == "registration":
        is_interested = own is not None and _shapes_own_draw(state, after, command, own, context)
    else:
        # Who is who decides whose place is whose.
        is_interested = own != own_after or (
            own is not None and _is_at_stake(state, after, command, own, context)
        )
    if is_interested:
        raise interested()


def bears_on(state: Tournament, contest: Contest, own: str, context: Context, *more: Tournament) -> bool:
    """Whether this entrant is in the contest, or fares differently by who wins it. `more` are further outcomes."""
    if own in contest.entrants:
        return True
    outcomes = [*_outcomes(state, contest, context), *more, *([state] if contest.result else [])]
    return _fares_differently(outcomes, own)


def _check_erases_no_evidence(state: Tournament, key: str, player: str, context: Context) -> None:
    own = state.entrant_of(player)
    for subject, docket in state.dockets.items() if key.startswith(SEALED_PREFIX) else ():
        seals = {*(act.reason for act in docket.acts), *(dispute.claim for dispute in docket.disputes)}
        if own and key.removeprefix(SEALED_PREFIX) in seals and _has_a_stake_in(state, subject, own, context):
            raise interested("Those words are about your own series, opponent or place")


def _has_a_stake_in(state: Tournament, subject: Subject, own: str, context: Context) -> bool:
    if subject.kind == "qualifiers":
        return own in state.stages[int(subject.id) - 1].entrants
    if subject.kind == "entrant":
        draft = Draft(state, context)
        with suppress(Refusal):
            entrants.reinstate(draft, subject.id)
        return own == subject.id or _fares_differently([state, draft.state], own)
    contest = state.get_contest(subject.id)
    was_in_it = (
        any(own in act.entrants for act in state.dockets[subject].acts) if subject in state.dockets else False
    )
    return was_in_it or (contest is not None and bears_on(state, contest, own, context))


def _shapes_own_draw(
    before: Tournament, after: Tournament, command: c.Command, own: str, context: Context
) -> bool:
    match command:
        case c.LinkPlayers():
            return after.player_of(own) != before.player_of(own)
        case c.AddEntrants(newcomers):
            return any(each.seed for each in newcomers)
        case c.Reinstate(id) | c.BookBye(id) | c.CancelBye(id) if id == own:
            return True
    if isinstance(command, _TAKES_OUT) and not (isinstance(command, c.CheckIn) and command.present):
        return command.entrant in _first_opponents(before, own, context)
    return isinstance(command, _DRAWS)


def _first_opponents(state: Tournament, own: str, context: Context) -> set[str]:
    """If the tournament were to start as it is."""
    draft = Draft(state, context)
    with suppress(Refusal):
        registration.start(draft)
        progress.move_on(draft)
    contests = draft.state.contests_of(own)[:1]
    return {id for contest in contests for id in contest.entrants} - {own}


def _is_at_stake(
    before: Tournament, after: Tournament, command: c.Command, own: str, context: Context
) -> bool:
    match command:
        case c.EnterResult(id) | c.EnterRanks(id):
            return bears_on(before, before.contest(id), own, context, after)
        case c.ReopenSeries(id) | c.ReopenHeat(id):
            return bears_on(before, before.contest(id), own, context) or _series_differ([before, after], own)
        case c.MoveWindow(id):
            return bears_on(before, before.contest(id), own, context)
        case c.NameQualifiers(stage):
            return own in before.stages[stage - 1].entrants
        case c.PairRound(round, by_hand):
            return by_hand or bool(round and (round.half_point_byes or round.sitting_out))
        case c.Adjust():
            return command.rounds not in (None, before.stage.planned_rounds)
        case c.Cancel():
            return True
    if before.entrants[own] != after.entrants[own]:
        return True
    return _fares_differently([before, after], own)


def _outcomes(state: Tournament, contest: Contest, context: Context) -> Iterator[Tournament]:
    size, possible = len(contest.entrants), list[SeriesResult | HeatResult]()
    if size < 2:
        return
    if isinstance(contest, Heat):
        turns = (tuple((seat + turn) % size + 1 for seat in range(size)) for turn in range(size))
        possible += [HeatResult(ranks, None, "hand") for ranks in turns]
    else:
        possible += [SeriesResult("played", winner, None, "hand") for winner in contest.entrants]
        possible += [] if contest.is_elimination else [SeriesResult("draw", None, None, "hand")]
    for result in possible:
        draft = Draft(state, context)
        results.suppose(draft, contest, result)
        progress.move_on(draft)
        yield draft.state


def _fares_differently(states: Sequence[Tournament], own: str) -> bool:
    return _series_differ(states, own) or len({_place(state, own) for state in states} - {None}) > 1


def _series_differ(states: Sequence[Tournament], own: str) -> bool:
    seen = {tuple((each.id, each.entrants, each.result) for each in one.contests_of(own)) for one in states}
    return len(seen) > 1


def _place(state: Tournament, own: str) -> int | None:
    """None while they have more to play, and in a bracket until its end: every result moves such a rank."""
    contests = state.contests_of(own)
    if not contests or any(each.result is None for each in contests):
        return None
    stage = state.stage_of(contests[-1])
    if state.status != "finished" and (stage.has_rounds_left or not format_of(stage).has_table):
        return None
    return next(each.rank for each in standings(state) if each.entrant == own)
