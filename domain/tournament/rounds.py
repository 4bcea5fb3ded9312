"""Making and taking back the rounds of a stage that is paired round by round."""

from collections import Counter

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import settle
from domain.tournament.commands import Round
from domain.tournament.draft import Draft
from domain.tournament.formats.interface import RoundByRound
from domain.tournament.formats.registry import format_of, plan, round_by_round
from domain.tournament.series import SeriesResult
from domain.tournament.state import Contest, Tournament


def pairs_itself_now(state: Tournament) -> bool:
    is_between_rounds = state.has_rounds_left and not state.unfinished and not state.disputed
    return state.status == "running" and state.stage.next_pairing == "auto" and is_between_rounds


def check_ready_to_pair(state: Tournament) -> RoundByRound:
    """Gives the running stage's format."""
    format = format_of(state.stage if state.stages else plan(state.setup)[0])
    if not isinstance(format, RoundByRound):
        raise wrong_state("Only a Swiss or a stage of heats is paired round by round.")
    if state.status != "running":
        raise wrong_state(f"A round is paired while the tournament is running, and it is {state.status}.")
    if state.unfinished:
        raise wrong_state(f"The next round waits for every result, and {state.unfinished} are missing.")
    if state.disputed:
        raise wrong_state("The next round waits until the open disputes are decided.")
    return format


def pair(draft: Draft, round: Round | None) -> None:
    format = check_ready_to_pair(draft.state)
    if round is None and format.can_go_on(draft.state, draft.state.stage):
        raise wrong_state("Another round can be paired, so the stage goes on.")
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
        draft.emit(e.RoundsExhausted())
        return
    byes = (*([round.bye] if round.bye else []), *round.half_point_byes)
    placed = Counter(id for table in (*round.pairs, *round.tables, byes, round.sitting_out) for id in table)
    playing = state.playing_in(stage)
    if strangers := sorted(set(placed) - set(playing)):
        raise invalid("The round names entrants who are not playing.", entrants=strangers)
    if misplaced := [id for id in playing if placed[id] != 1]:
        raise invalid("Everyone who is playing has exactly one place in a round.", entrants=misplaced)
    format.check_round(state, stage, round)

    draft.emit(e.RoundPaired(len(stage.rounds) + 1, round.pairs, byes, round.tables))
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
    draft.emit(e.RoundUnpaired(len(draft.state.stage.rounds), by_correction))
