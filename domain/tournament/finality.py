"""No referee undoes what is final, by any command.

So the check is of what a command did, not of which it was: a correction upstream undoes as much as one in place.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain import appeals
from domain.messages import Slot
from domain.refusal import Refusal
from domain.stream import Actor
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.acts import contest_of, mark_of, standing_acts, subject_for, subject_of
from domain.tournament.docket import Subject
from domain.tournament.draft import series_named_by
from domain.tournament.heat import HeatResult
from domain.tournament.series import Series, SeriesMatch, SeriesResult, tally
from domain.tournament.standings import entrants_of
from domain.tournament.state import Contest, Tournament


def check_undoes_nothing_final(
    before: Tournament, after: Tournament, command: c.Command, events: Sequence[e.Event], referee: Actor
) -> None:
    """`events` are what the rules made of the command, which led from `before` to `after`."""
    named = None if isinstance(command, c.MoveWindow) else subject_of(before, command, referee)
    for subject in dict.fromkeys(filter(None, (named, *_touched(before, events)))):
        if subject == named or mark_of(before, subject) != mark_of(after, subject):
            _check_may_change(before, after, subject, referee, by_hand=subject == named)
    for event in events:
        if isinstance(event, e.MatchVoided) and after.voided[event.slot].final:
            raise _ruled_in(before.contest(event.slot.series), "That would void")
    if isinstance(command, c.NameQualifiers):
        _check_swaps_no_winner_out(before, command)
    if isinstance(command, c.EnterResult | c.EnterRanks) and named is not None:
        _check_overrides_nothing(before, after, before.contest(named.id), referee)


def check_may_rule_under(state: Tournament, slot: Slot, referee: Actor) -> None:
    """For a ruling that changes the play of a match, where something else has since decided its contest."""
    contest = state.get_contest(slot.series)
    if (
        contest
        and contest.match_in(slot)
        and (acts := standing_acts(state, subject_for(contest)))
        and contest.result
    ):
        appeals.check_may_undo(state.dockets[subject_for(contest)], acts, referee)


def undoes_what_is_final(
    before: Tournament, after: Tournament, command: c.Command, events: Sequence[e.Event]
) -> bool:
    try:
        check_undoes_nothing_final(before, after, command, events, appeals.ANY_REFEREE)
    except Refusal:
        return True
    return False


def is_final(state: Tournament, contest: Contest) -> bool:
    """Whether no referee may enter, change or take back its result."""
    if _takes_one_match(contest) and contest.ruled_matches:
        return True
    subject = subject_for(contest)
    acts = [act for act in standing_acts(state, subject) if contest.result is not None or act.final]
    return bool(acts) and appeals.is_final(state.dockets[subject], acts)


def _touched(before: Tournament, events: Sequence[e.Event]) -> Iterator[Subject]:
    for event in events:
        if (contest := before.get_contest(series_named_by(event) or "")) is not None:
            yield subject_for(contest)
        elif isinstance(event, e.EntrantLeft | e.EntrantReinstated):
            yield Subject("entrant", event.entrant)
    yield from (Subject("qualifiers", str(stage.number)) for stage in before.stages if stage.named_qualifiers)


def _check_may_change(
    before: Tournament, after: Tournament, subject: Subject, referee: Actor, *, by_hand: bool
) -> None:
    acts, old, new = standing_acts(before, subject), contest_of(before, subject), contest_of(after, subject)
    if old is not None and old.set_aside and not (new and new.set_aside):
        raise _ruled_in(old, "That would void")
    if old is not None and old.result is None:
        # It is to be played, which a result fulfils. Only putting back what was taken back undoes that.
        result = new.result if new else None
        if result is not None and result.by == "matches":
            return
        acts = [act for act in acts if act.final or (by_hand and _is_the_same(act.before, result))]
    if acts:
        appeals.check_may_undo(before.dockets[subject], acts, referee)


def _is_the_same(old: object, new: object) -> bool:
    if isinstance(old, SeriesResult) and isinstance(new, SeriesResult):
        return old.winner == new.winner and (old.scores == new.scores or None in (old.scores, new.scores))
    return isinstance(old, HeatResult) and isinstance(new, HeatResult) and old.ranks == new.ranks


def _check_overrides_nothing(before: Tournament, after: Tournament, contest: Contest, referee: Actor) -> None:
    """A result by hand leaves matches and removals standing, and can still take away what they decided."""
    for id in contest.entrants:
        if isinstance(contest, Series) and contest.was_forfeited_by_leaving(id):
            subject = Subject("entrant", id)
            if acts := standing_acts(before, subject):
                appeals.check_may_undo(before.dockets[subject], acts, referee)
    ruled = contest.ruled_matches
    if ruled and (_takes_one_match(contest) or not _allows_for(after.series[contest.id], ruled)):
        raise _ruled_in(contest, "That would override")


def _check_swaps_no_winner_out(before: Tournament, command: c.NameQualifiers) -> None:
    """Sending the loser of a final result on in its winner's place would reverse all that it was for."""
    stage = command.stage
    had, has = set(entrants_of(before, before.stages[stage])), set(command.entrants)
    for id in sorted(had - has):
        for contest in (
            before.contests_of(id, before.stages[stage - 1]) if before.entrants[id].is_active else ()
        ):
            if _beaten_by(contest, id) & (has - had) and is_final(before, contest):
                raise appeals.barred(
                    f"That would put someone in the place of the entrant who beat them in "
                    f"{subject_for(contest).kind} {contest.number}, whose result only the organizer may change."
                )


def _beaten_by(contest: Contest, entrant: str) -> set[str]:
    if isinstance(contest.result, HeatResult):
        ranks = dict(zip(contest.entrants, contest.result.ranks, strict=True))
        return {id for id, rank in ranks.items() if rank > ranks[entrant]}
    return set(contest.entrants) - {entrant} if contest.result and contest.result.winner == entrant else set()


def _takes_one_match(contest: Contest) -> bool:
    """One that was drawn in an elimination is played again, and decides nothing."""
    if isinstance(contest, Series) and contest.is_elimination:
        ruled = (match.verdict for match in contest.ruled_matches if match.verdict)
        return contest.best_of == 1 and any(verdict.outcome != "draw" for verdict in ruled)
    return not isinstance(contest, Series) or contest.best_of == 1


def _allows_for(series: Series, ruled: tuple[SeriesMatch, ...]) -> bool:
    """Whether a series could have come to its result with these matches as they stand."""
    result, wins = series.result, series.wins(ruled)
    if result is None:
        return True
    if series.best_of > 1 and result.scores and (result.scores[0] < wins[0] or result.scores[1] < wins[1]):
        return False
    if any(match.verdict and match.verdict.outcome == "double_forfeit" for match in ruled):
        return result.outcome == "double_forfeit"
    played = replace(
        series, matches=tuple(sorted(series.matches + series.set_aside, key=lambda m: m.slot.number))
    )
    if result.outcome in ("forfeit", "double_forfeit") and tally(played)[0] is not None:
        return False
    open_to_either = series.best_of - sum(not series.is_elimination or bool(m.winner) for m in ruled)
    if result.winner is None:
        return abs(wins[0] - wins[1]) <= open_to_either
    side = series.seats.index(result.winner)
    return wins[side] + open_to_either > wins[1 - side]


def _ruled_in(contest: Contest, would: str) -> Refusal:
    noun = subject_for(contest).kind
    return appeals.barred(
        f"{would} the organizer's ruling in a match of {noun} {contest.number}, which no referee may undo."
    )
