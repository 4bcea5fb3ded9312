"""How a match, a series or a heat stood, as a phrase that can follow a colon."""

from collections.abc import Iterable, Sequence

from domain.games.interface import Names, Viewer
from domain.match.state import Match, Play
from domain.messages import Verdict
from domain.tournament.contest import SeriesMatch
from domain.tournament.heat import Heat, HeatResult
from domain.tournament.sentences import Namer
from domain.tournament.series import Series, SeriesResult
from domain.tournament.state import Contest, Tournament
from domain.tournament.titles import round_title

_HOW = {
    "resigned": " by resignation",
    "forfeit": " by forfeit",
    "timeout": " on time",
    "ruling": " by a ruling",
    "move_limit": " at the move limit",
}


def play_in_words(match: Match, play: Play, viewer: Viewer, names: Names) -> str:
    """`play` is the match's position after any of its entries."""
    scores = play.stated_scores or match.game.scores_seen_by(play.state, viewer)
    if (result := play.result) is None:
        return f"in play{_score(names.seats, scores)}" if play.begun else "not started"
    if result.reason == "void":
        return "void, with no result"
    scores = scores if play.begun or play.stated_scores else ()
    return _ending(names.seats, result.winners, scores, _HOW.get(result.reason, ""))


def reported_in_words(match: SeriesMatch, name: Namer) -> str:
    """As its tournament last heard."""
    players = list(map(name, match.entrants))
    if match.verdict is None:
        return f"{_versus(players)}, {'in play' if match.started else 'not started'}"
    return _verdict(players, match.verdict)


def matches_in_words(contest: Contest, matches: Iterable[SeriesMatch], name: Namer) -> str:
    """Each has its number where the contest has had several."""
    number = "in match {}, " if contest.matches_opened > 1 else ""
    return "; ".join(number.format(one.slot.number) + reported_in_words(one, name) for one in matches)


def contest_in_words(contest: Contest, name: Namer) -> str:
    players = list(map(name, contest.entrants))
    if isinstance(contest, Heat) and contest.result:
        return _places(contest, contest.result, name)
    if isinstance(contest, Series) and contest.result:
        return _series_result(contest, contest.result, name)
    if len(players) < 2:
        return f"{players[0]} waits for an opponent" if players else "its players are not known yet"
    return f"{_versus(players)}, with no result"


def label_of(state: Tournament, contest: Contest) -> str:
    stage = f" of stage {contest.stage}" if len(state.setup.stages) > 1 else ""
    # A heat's title has its table's number.
    number = "" if isinstance(contest, Heat) else f" (series {contest.number})"
    return f"{round_title(state, contest)}{stage}{number}"


def title_of_case(label: str, players: Sequence[str]) -> str:
    return ": ".join(filter(None, (label, _versus(players))))


def _versus(players: Sequence[str]) -> str:
    return (" v " if len(players) == 2 else ", ").join(players)


def _series_result(series: Series, result: SeriesResult, name: Namer) -> str:
    players = list(map(name, series.entrants))
    if result.outcome == "not_needed":
        return "not needed"
    if result.outcome == "bye":
        return f"{_versus(players)} had a bye"
    if len(players) < 2:
        return f"{_versus(players)} forfeited" if players else "nobody was left to play"
    winners = [series.entrants.index(result.winner)] if result.winner else []
    how = " by forfeit" if result.outcome in ("forfeit", "double_forfeit") else ""
    scores = result.scores if result.scores and any(result.scores) else ()
    return _ending(players, winners, scores, how) + (
        " in matches won" if scores and series.best_of > 1 else ""
    )


def _places(heat: Heat, result: HeatResult, name: Namer) -> str:
    placed = sorted(zip(result.ranks, heat.entrants, strict=True), key=lambda place: place[0])
    return ", ".join(
        f"{name(id)} {'absent' if id in result.absent else f'in place {rank}'}" for rank, id in placed
    )


def _verdict(players: Sequence[str], verdict: Verdict) -> str:
    if verdict.outcome == "void":
        return f"{_versus(players)}, void"
    how = " by forfeit" if verdict.outcome in ("forfeit", "double_forfeit") else ""
    winners = [] if verdict.winner is None else [verdict.winner]
    return _ending(players, winners, verdict.scores if any(verdict.scores) else (), how)


def _ending(players: Sequence[str], winners: Sequence[int], scores: Sequence[float | None], how: str) -> str:
    names = Names(players)
    others = [seat for seat in range(len(players)) if seat not in winners]
    if winners:
        who = f"{names.listed(winners)} beat {names.listed(others)}{how}"
    elif how in (_HOW["forfeit"], _HOW["timeout"]):
        who = f"{names.listed(others)} forfeited, and nobody won"
    else:
        who = f"{names.listed(others)} drew{how}"
    known = [score for seat in (*winners, *others) if scores and (score := scores[seat]) is not None]
    # A bare pair of numbers would mislead where the score did not decide it.
    if not how and len(known) == len(players) == 2 and (known[0] > known[1] or not winners):
        return f"{who} {known[0]:.15g}–{known[1]:.15g}"
    return who + _score(players, scores)


def _score(players: Sequence[str], scores: Sequence[float | None]) -> str:
    if not any(scores) or None in scores:
        return ""
    each = (f"{player} {score:.15g}" for player, score in zip(players, scores, strict=True))
    return f" (score: {', '.join(each)})"
