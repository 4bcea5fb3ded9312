"""Making and taking back the rounds of a stage that is paired round by round."""

from collections import Counter

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import settle
from domain.tournament.commands import Round
from domain.tournament.contest import BookedBye
from domain.tournament.draft import Draft
from domain.tournament.formats.interface import RoundByRound
from domain.tournament.formats.registry import format_of, plan, round_by_round
from domain.tournament.series import SeriesResult
from domain.tournament.state import Contest, Tournament


def pairs_itself_now(state: Tournament) -> bool:
    is_between_rounds = state.has_rounds_left and not state.unfinished and not state.waits_for_a_dispute
    if state.status != "running" or not is_between_rounds:
        return False
    stage = state.stage
    # A round that was left to the organizer need not wait once nobody is left to pair.
    return stage.next_pairing == "auto" or (
        stage.options.pairing == "auto" and len(state.playing_in(stage)) < 2
    )


def check_ready_to_pair(state: Tournament) -> RoundByRound:
    """Gives the running stage's format."""
    format = format_of(state.stage if state.stages else plan(state.setup)[0])
    if not isinstance(format, RoundByRound):
        raise wrong_state("Only a Swiss or a stage of heats is paired round by round.")
    if state.status != "running":
        raise wrong_state(f"A round is paired while the tournament is running, and it is {state.status}.")
    if state.unfinished:
        raise wrong_state(f"The next round waits for every result, and {state.unfinished} are missing.")
    if state.waits_for_a_dispute:
        raise wrong_state("The next round waits until the open disputes are decided.")
    return format


def pair(draft: Draft, round: Round | None) -> None:
    format = check_ready_to_pair(draft.state)
    state, stage = draft.state, draft.state.stage
    if round is None and format.can_go_on(state, stage):
        if not state.booked_out(stage) or format.problem(state, stage).solve() is not None:
            raise wrong_state("Another round can be paired, so the stage goes on.")
        if draft.context and draft.context.actor.is_official:
            raise wrong_state(
                f"Without those who have booked byes, the rest {format.why_no_round}. Cancel one."
            )
    _add_round(draft, format, round)


def open_first_round(draft: Draft) -> None:
    """Of the stage that has just started, if it goes round by round."""
    stage = draft.state.stage
    if (format := round_by_round(stage)) is None:
        return
    logged = draft.logged_choice(e.RoundPaired) if format.chooses_opening_round else None
    if logged and format.can_go_on(draft.state, stage):
        _add_round(draft, format, Round(logged.pairs, tables=logged.tables))
    else:
        _add_round(draft, format, format.opening_round(draft.state, stage))


def _add_round(draft: Draft, format: RoundByRound, round: Round | None) -> None:
    state, stage = draft.state, draft.state.stage
    if round is None:
        is_blocked = state.booked_out(stage) and format.can_go_on(state, stage)
        draft.emit(e.PairingLeftToOrganizer("booked_byes") if is_blocked else e.RoundsExhausted())
        return
    byes = (*([round.bye] if round.bye else []), *round.half_point_byes)
    placed = Counter(id for table in (*round.pairs, *round.tables, byes, round.sitting_out) for id in table)
    playing, booked = state.playing_in(stage), state.booked_out(stage)
    if strangers := sorted(set(placed) - set(playing)):
        raise invalid("The round names entrants who are not playing.", entrants=strangers)
    if misplaced := [id for id in playing if placed[id] != 1 and (placed[id] or id not in booked)]:
        raise invalid("Everyone who is playing has exactly one place in a round.", entrants=misplaced)
    format.check_round(state, stage, round)

    # A place that the organizer gives by name overrides a booking.
    number = len(stage.rounds) + 1
    for id in (id for id in booked if placed[id]):
        draft.emit(e.ByeCancelled(id, stage.number, number))
    listed = tuple((id, bye.kind) for id, bye in booked.items() if bye.is_listed and not placed[id])
    draft.emit(e.RoundPaired(number, round.pairs, byes, round.tables, listed))
    for contest in current_round(draft.state):
        if contest.entrants[0] in round.half_point_byes:
            draft.emit(e.SeriesDecided(contest.id, SeriesResult("bye", None, None, "rules")))
    settle(draft, draft.state.stage.rounds[-1])


def current_round(state: Tournament) -> list[Contest]:
    """The newest round of the running stage, if it goes round by round."""
    rounds = state.stage.rounds if state.stages else ()
    return [state.contest(id) for id in rounds[-1]] if rounds else []


def unstarted_round_after(state: Tournament, series: Contest) -> list[Contest]:
    """The round that depends on this contest and could still be paired anew, if there is one."""
    stage, format = state.stage, round_by_round(state.stage)
    if series.stage != stage.number or series.round >= len(stage.rounds):
        return []
    round = current_round(state) if format and format.pairs_by_score(stage) else []
    return [] if any(each.has_started or each.is_disputed for each in round) else round


def unpair(draft: Draft, round: int) -> None:
    newest = current_round(draft.state)
    if not newest or round != newest[0].round:
        raise wrong_state("Only the newest round of a Swiss or of heats can be unpaired.")
    if started := [each.id for each in newest if each.has_started or each.is_disputed]:
        raise wrong_state(f"Round {round} has started, so it stands.", started=started)
    take_back_round(draft, by_correction=False)


def take_back_round(draft: Draft, *, by_correction: bool) -> None:
    for contest in current_round(draft.state):
        draft.void(contest.matches)
    stage = draft.state.stage
    round, wishes = len(stage.rounds), stage.wishes[-1]
    draft.emit(e.RoundUnpaired(round, by_correction))
    if by_correction and draft.checks >= 2:
        for id in wishes.half_point_byes:
            draft.emit(e.ByeBooked(id, BookedBye(stage.number, round, "half")))
        for id in wishes.sitting_out:
            draft.emit(e.ByeBooked(id, BookedBye(stage.number, round, "zero", is_listed=False)))
        if wishes.by_hand:
            draft.emit(e.PairingLeftToOrganizer("made_by_hand"))
