"""What each ruling does to a match."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

from domain.appeals import check_may_undo
from domain.match import commands
from domain.match.commands import Ruling
from domain.match.disputes import check_may_close, check_rule, check_version
from domain.match.events import MatchEnded, PauseChanged, PlayRestored, PointDeferred, Result, RulingMade
from domain.match.finality import decisions_behind
from domain.match.results import ranks_by, void_result
from domain.match.state import Decision, Match, Play
from domain.match.turn import Turn
from domain.refusal import against, forbidden, invalid, wrong_state


def make_ruling(turn: Turn, ruling: Ruling) -> None:
    match, official = turn.match, turn.context.actor
    if not official.is_official:
        raise forbidden("Only an official may make a ruling.")
    check_rule(match, ruling.rule)
    if ruling.dispute is not None:
        check_may_close(match, ruling.dispute, official)
    if match.directions.void and not _leaves_play_alone(match, ruling):
        raise wrong_state(
            "The tournament has voided this match for good. Correct the series' result instead."
        )
    if isinstance(ruling, commands.Overturn):
        _check_overturn(turn, ruling.version)
    if isinstance(ruling, commands.Foul) and ruling.rule is None:
        ruling = replace(ruling, rule=match.game.offences.get(ruling.offence.lower().replace(" ", "_")))
    turn.add(RulingMade(official, replace(ruling, cascade=False)))

    match ruling:
        case commands.Dismiss():
            if ruling.dispute is None:
                raise invalid("Say which `dispute` is dismissed.")
        case commands.Foul():
            _foul(turn, ruling)
        case commands.Forfeit():
            _forfeit(turn, ruling.seats)
        case commands.Rewind():
            _rewind(turn, ruling.to_version)
        case commands.Pause():
            if match.ended or match.paused:
                raise wrong_state("The match has ended." if match.ended else "The match is paused already.")
            turn.add(PauseChanged(True))
        case commands.Resume():
            _resume(turn, ruling)
        case commands.SetResult():
            _set_result(turn, ruling)
        case commands.Void():
            if match.status == "void":
                raise wrong_state("The match is void already.")
            _check_may_change_result(turn)
            turn.add(MatchEnded(void_result(match)))
        case commands.Overturn():
            _overturn(turn, ruling.version)
        case commands.RestartDice():
            _restart_dice(turn)
        case _:
            assert_never(ruling)


def _leaves_play_alone(match: Match, ruling: Ruling | None) -> bool:
    """A warning, a dismissal, or the overturning of one."""
    while isinstance(ruling, commands.Overturn):
        earlier = match.decision_at(ruling.version)
        ruling = earlier.ruling if earlier else None
    return isinstance(ruling, commands.Dismiss) or (
        isinstance(ruling, commands.Foul) and ruling.penalty == "warning"
    )


def _check_may_undo(turn: Turn, versions: Iterable[int]) -> None:
    match = turn.match
    undone = (
        decisions_behind(match, versions) if turn.context.checks >= 2 else map(match.decision_at, versions)
    )
    check_may_undo(match, filter(None, undone), turn.context.actor)


def _check_may_change_result(turn: Turn) -> None:
    if turn.match.ended:
        _check_may_undo(turn, [turn.match.play.version])


def _foul(turn: Turn, foul: commands.Foul) -> None:
    turn.check_seats([foul.seat])
    match = turn.match
    if foul.penalty == "forfeit":
        _forfeit(turn, [foul.seat])
    elif foul.penalty == "point":
        if match.ended:
            raise wrong_state("The match has ended. Rewind it before you award a point, or set its result.")
        opponents = [seat for seat in match.remaining if seat != foul.seat]
        if len(opponents) != 1:
            raise against("ALL-7", "A point goes to the opponent, and this seat has more than one.")
        point = match.game.award_point(match.play.state, opponents[0])
        if match.in_play and match.seeding.pending is not None:
            # It would move the step on, and so give the pending move another die.
            turn.add(PointDeferred(opponents[0]))
        else:
            turn.play(point)
            turn.end_if_over()


def _restart_dice(turn: Turn) -> None:
    if not turn.match.setup.joint_dice:
        raise wrong_state("This match has server dice, and only joint dice can be restarted.")
    if turn.match.ended:
        raise wrong_state("The match has ended.")
    turn.new_secret()


def _forfeit(turn: Turn, seats: Sequence[int]) -> None:
    turn.check_seats(seats)
    if turn.match.status == "void":
        raise wrong_state("The match is void.")
    for seat in seats:
        if seat not in turn.match.remaining:
            raise against("ALL-3", f"Seat {seat} has left the match already.")
    _check_may_change_result(turn)
    turn.depart(seats, "forfeit")


def _resume(turn: Turn, ruling: commands.Resume) -> None:
    match = turn.match
    if match.paused:
        turn.add(PauseChanged(False))
    elif ruling.dispute is None:
        if match.disputed:
            raise wrong_state("A dispute is open. Name it in `dispute` to close it.")
        if match.directions.held:
            raise wrong_state(
                "The tournament is holding this match. Resume the tournament, or settle its dispute."
            )
        raise wrong_state("The match is not paused.")


def _set_result(turn: Turn, ruling: commands.SetResult) -> None:
    match, winners, scores = turn.match, ruling.winners, ruling.scores
    seats = range(match.setup.seats)
    turn.check_seats(winners)
    if len(winners) == len(seats):
        raise invalid("Not every seat can win. For a draw, name no winners.")
    if scores is not None:
        if len(scores) != len(seats):
            raise invalid(f"Give {len(seats)} scores, one for each seat.")
        if any(scores[winner] < scores[seat] for winner in winners for seat in seats if seat not in winners):
            raise invalid("The scores contradict the winners.")
        if not winners and scores.count(max(scores)) == 1:
            raise invalid("The scores contradict a draw: one seat leads.")
    _check_may_change_result(turn)
    # Without stated scores, a draw is among everyone, and the losers keep the order that play gave them.
    merits = [(score,) for score in scores] if scores else match.game.merits(match.play.state)
    worth = [(1,) if seat in winners or not (winners or scores) else (0, *merits[seat]) for seat in seats]
    turn.add(MatchEnded(Result(tuple(sorted(winners)), ranks_by(worth), "ruling"), scores))


def _was_shown(match: Match, target: Play) -> bool:
    """Whether going on from `target` would be playing with cards that everyone has seen."""
    return (
        match.game.hides and target.begun and target.result is None and target.version <= match.shown_through
    )


def _rewind(turn: Turn, to_version: int) -> None:
    match = turn.match
    check_version(match, to_version)
    target = match.history[to_version - 1]
    if target.result is not None and target is match.play:
        raise wrong_state(
            f"The match had ended by entry {to_version}. Rewind to an entry before {target.version}."
        )
    if _was_shown(match, target):
        if target.moves:
            raise against(
                "ALL-8", "This match showed its secrets when it ended. It can be rewound only to version 1."
            )
        to_version = 1
    _restore(turn, to_version)


def _check_overturn(turn: Turn, version: int) -> None:
    check_version(turn.match, version)
    decision = turn.match.decision_at(version)
    if decision is None:
        raise wrong_state(f"Entry {version} is not a ruling. To take back play, rewind.")
    if decision.overturned_in is not None:
        raise wrong_state(f"That ruling was overturned in entry {decision.overturned_in}.")
    _check_may_undo(turn, [version])


def _overturn(turn: Turn, version: int) -> None:
    match, decision = turn.match, turn.match.decision_at(version)
    if decision is None:
        return
    if turn.context.checks >= 2:
        goes_back, resets_pause = _play_rests_on(match, decision), _pause_rests_on(match, decision)
    else:
        goes_back = not _leaves_play_alone(match, decision.ruling)
        resets_pause = goes_back and isinstance(
            decision.ruling, commands.Pause | commands.Resume | commands.Overturn
        )
    target = match.history[version - 2]
    if goes_back and target is not match.play:
        _restore(turn, 1 if _was_shown(match, target) else version - 1)
    if resets_pause and not turn.match.ended and turn.match.paused != decision.paused_before:
        turn.add(PauseChanged(decision.paused_before))


def _play_rests_on(match: Match, decision: Decision) -> bool:
    """Whether the ruling changed play or let it go on, and has not been taken back by a rewind since."""
    made_in = match.history[decision.version - 1].version
    ended_pause = decision.changed_pause and decision.paused_before
    return (made_in == decision.version or ended_pause) and made_in in match.line_to(match.play)


def _pause_rests_on(match: Match, decision: Decision) -> bool:
    """Whether the ruling ended a pause, or began one that has lasted ever since."""
    return decision.changed_pause and (
        decision.paused_before
        or all(later.paused_before for later in match.decisions if later.version > decision.version)
    )


def _restore(turn: Turn, to_version: int) -> None:
    match = turn.match
    target = match.history[to_version - 1]
    _check_may_undo(turn, match.line_to(match.play) - match.line_to(target))
    turn.add(PlayRestored(to_version))
    if target.result is None or turn.context.checks >= 2:
        turn.new_secret()
    if target.result is not None:
        turn.add(MatchEnded(target.result, target.stated_scores))
