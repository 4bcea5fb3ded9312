"""Challonge's settings as Cairn's format and options."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from domain.refusal import invalid
from domain.tournament.options import (
    MAX_LEGS,
    MAX_ROUNDS,
    MAX_WORTH,
    Options,
    Points,
    RankedBy,
    StageFormatName,
    Tiebreak,
)
from service.usecases.imports.challonge_file import ChallongeFile, Heading, Match
from service.usecases.imports.challonge_results import Field, grand_finals, has_sets

_FORMATS: dict[str, StageFormatName] = {
    "single elimination": "single_elimination",
    "double elimination": "double_elimination",
    "round robin": "round_robin",
    "swiss": "swiss",
}
_USUAL_TIE_BREAKS = ("match wins vs tied", "game wins", "points scored")
_SWISS_TIEBREAKS: tuple[Tiebreak, ...] = ("median_buchholz", "head_to_head")
_BY_RESULTS: dict[str, Tiebreak] = {
    "match wins vs tied": "head_to_head",
    "match wins": "wins",
    "median buchholz": "median_buchholz",
}
# Challonge calls a set a game. Cairn's scores are points where a match has one set, and otherwise sets won.
_BY_POINTS: dict[str, Tiebreak] = {
    "game wins": "wins",
    "game win percentage": "wins",
    "game w/l difference": "wins",
    "points scored": "scores_for",
    "points difference": "score_difference",
}
_BY_SETS: dict[str, Tiebreak] = {"game wins": "scores_for", "game w/l difference": "score_difference"}


def format_of(file: ChallongeFile) -> StageFormatName:
    heading = file.heading
    if heading.group_stages_enabled or any(match.group_id is not None for match in file.matches):
        raise invalid("This tournament has group stages, which Cairn cannot import.")
    if (format := _FORMATS.get(_plain(heading.tournament_type))) is None:
        raise invalid(
            f"Cairn cannot import a tournament of the type {heading.tournament_type[:40]!a}. "
            f"It takes {', '.join(_FORMATS)}."
        )
    if format == "double_elimination" and heading.split_participants:
        raise invalid("Half of this field starts in the losers bracket, a shape that Cairn does not have.")
    return format


def options_of(format: StageFormatName, file: ChallongeFile, field: Field, notes: list[str]) -> Options:
    if format == "single_elimination":
        wanted = file.heading.hold_third_place_match and not file.matches
        return Options(third_place=bool(wanted) or any(not match.round for match in file.matches))
    if format == "double_elimination":
        if _plain(file.heading.grand_finals_modifier) == "skip":
            return Options(grand_final=False)
        return Options(reset=_has_reset(file, field, notes))
    options = _swiss(file, notes) if format == "swiss" else _round_robin(file, notes)
    return replace(options, tiebreaks=tuple(dict.fromkeys(options.tiebreaks or ())))


def _plain(word: str | None) -> str:
    return (word or "").lower().replace("_", " ").replace("-", " ").strip()


def _has_reset(file: ChallongeFile, field: Field, notes: list[str]) -> bool:
    if _plain(file.heading.grand_finals_modifier) == "single match":
        return False
    finals = [match for match in grand_finals(file.matches, len(field)) if match.is_decided]
    if file.heading.state != "complete" or len(finals) != 1 or (winner := finals[0].winner_id) is None:
        return True
    losses = (m for m in file.matches if winner in (m.players or ()) and m.winner_id != winner)
    if winner in field and field[winner].final_rank == 1 and any(match.is_decided for match in losses):
        notes.append("The losers’ champion won the one grand final and the title, so there is no reset.")
        return False
    return True


def _round_robin(file: ChallongeFile, notes: list[str]) -> Options:
    heading, in_sets = file.heading, has_sets(file.matches)
    legs = max(_meetings(file.matches), default=heading.rr_iterations or 1)
    if not 1 <= legs <= MAX_LEGS:
        raise invalid(f"Everyone meets {legs} times in this round robin, and in Cairn {MAX_LEGS} at most.")
    tiebreaks = _tiebreaks(heading, in_sets)
    # Files from before the choice existed rank by their points.
    measure = _plain(heading.ranked_by) or "custom"
    points = None
    ranked_by: RankedBy = "points"
    if measure == "custom":
        points = _points(
            win=heading.rr_pts_for_match_win,
            draw=heading.rr_pts_for_match_tie,
            for_sets=(heading.rr_pts_for_game_win or 0, heading.rr_pts_for_game_tie or 0),
            in_sets=in_sets,
            notes=notes,
        )
    elif (first := _measures(in_sets).get(measure)) == "scores_for" or first == "score_difference":
        ranked_by, tiebreaks = first, [first, *tiebreaks]
    elif first != "wins":
        notes.append(f"Challonge ranked it by {measure[:40]!a}, which Cairn cannot. It ranks by wins.")
    return Options(legs=legs, points=points, tiebreaks=tuple(tiebreaks), ranked_by=ranked_by)


def _meetings(matches: Sequence[Match]) -> Iterable[int]:
    return Counter(frozenset(match.players) for match in matches if match.players).values()


def _swiss(file: ChallongeFile, notes: list[str]) -> Options:
    heading, in_sets = file.heading, has_sets(file.matches)
    rounds = len({match.round for match in file.matches if match.players})
    if heading.state not in ("complete", "awaiting_review"):
        rounds = max(rounds, heading.swiss_rounds or 0, len({match.round for match in file.matches}))
    if rounds > MAX_ROUNDS:
        raise invalid(f"This Swiss has {rounds:,} rounds, and Cairn’s have {MAX_ROUNDS} at most.")
    points = _points(
        win=heading.pts_for_match_win,
        draw=heading.pts_for_match_tie,
        bye=1 if heading.pts_for_bye is None else heading.pts_for_bye,
        for_sets=(heading.pts_for_game_win or 0, heading.pts_for_game_tie or 0),
        in_sets=in_sets,
        notes=notes,
    )
    # Files of every format have the usual list. A Swiss that keeps it is parted as Challonge documents.
    is_chosen = tuple(heading.tie_breaks or ()) not in ((), _USUAL_TIE_BREAKS)
    tiebreaks = tuple(_tiebreaks(heading, in_sets)) if is_chosen else _SWISS_TIEBREAKS
    return Options(rounds=rounds or None, points=points, tiebreaks=tiebreaks)


def _measures(in_sets: bool) -> dict[str, Tiebreak]:
    return _BY_RESULTS | (_BY_SETS if in_sets else _BY_POINTS)


def _tiebreaks(heading: Heading, in_sets: bool) -> list[Tiebreak]:
    """One that Cairn lacks is passed over. If that changes a rank, the organizer is told so."""
    named = _USUAL_TIE_BREAKS if heading.tie_breaks is None else heading.tie_breaks
    return [found for name in named if (found := _measures(in_sets).get(_plain(name)))]


def _points(
    *,
    win: float | None,
    draw: float | None,
    bye: float | None = None,
    for_sets: tuple[float, float],
    in_sets: bool,
    notes: list[str],
) -> Points:
    win, draw = 1 if win is None else win, 0.5 if draw is None else draw
    if not in_sets:
        # Whoever wins or ties a match of one set does the same in that set.
        win, draw = win + for_sets[0], draw + for_sets[1]
    elif any(for_sets):
        notes.append("Challonge gave points for each set too. Cairn gives them for whole series only.")
    if not (MAX_WORTH >= win >= draw >= 0 and win > 0 and abs(bye or 0) <= MAX_WORTH):
        raise invalid(
            f"A win is worth {win:g} here, a tie {draw:g} and a bye {bye or 0:g}. In Cairn a win is worth more "
            f"than a loss, a tie lies between them, and nothing is worth over {MAX_WORTH:,}."
        )
    return Points(win=win, draw=draw, bye=bye)
