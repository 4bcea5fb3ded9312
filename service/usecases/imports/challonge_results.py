"""Challonge's matches as a tournament's past."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from domain.refusal import invalid
from domain.tournament.formats.seeding import depth_for, seed_order
from domain.tournament.options import StageFormatName
from domain.tournament.past import Past, PastRound, PastSeries
from domain.tournament.series import NOBODY, Bracket, Scores
from service.usecases.imports.challonge_file import Id, Match
from service.usecases.players.linking import naming

# Either score may be negative, as in "0--1".
_SET = re.compile(r"\s*(-?\d{1,12}(?:\.\d{1,6})?)\s*-\s*(-?\d{1,12}(?:\.\d{1,6})?)\s*", re.ASCII)
_Draw = tuple[tuple[str, str], ...]


class Entered(Struct, frozen=True):
    """A participant as an entrant."""

    id: str
    name: str
    final_rank: int | None
    has_dropped: bool


# By Challonge's id, in order of seed.
Field = Mapping[Id, Entered]


def past_of(format: StageFormatName, matches: Sequence[Match], field: Field, notes: list[str]) -> Past:
    paired = _in_playing_order(matches)
    doubtful: list[str] = []
    series = tuple(_series(match, _bracket(format, match, len(field)), field, doubtful) for match in paired)
    if doubtful:
        notes.append(naming("Scores that are unreadable or contradict the result are left out", doubtful))
    rounds: dict[int, list[tuple[str, str]]] = defaultdict(list)
    for match, each in zip(paired, series, strict=True):
        rounds[match.round or 0].append(each.entrants)
    withdrawn = tuple(each.id for each in field.values() if each.has_dropped)
    if format == "swiss":
        return Past(series, rounds=_swiss_rounds(list(rounds.values()), field, notes), withdrawn=withdrawn)
    if format == "round_robin":
        return Past(series, draw=_schedule(list(rounds.values()), len(field), notes), withdrawn=withdrawn)
    return Past(series, draw=_tree(matches, field, notes), withdrawn=withdrawn)


def has_sets(matches: Sequence[Match]) -> bool:
    return any(len(_sets(match) or ()) > 1 for match in matches)


def grand_finals(matches: Sequence[Match], size: int) -> list[Match]:
    return [match for match in _in_playing_order(matches) if (match.round or 0) > depth_for(size)]


def _in_playing_order(matches: Sequence[Match]) -> list[Match]:
    """Those whose players are known. Of the two grand finals, the reset is the one that the other feeds twice."""

    def place(match: Match) -> tuple[int, bool, int, str]:
        feeder = match.player1_prereq_match_id
        is_reset = feeder is not None and feeder == match.player2_prereq_match_id
        return match.round or 0, is_reset, len(str(match.id)), str(match.id)

    return sorted((match for match in matches if match.players), key=place)


def _bracket(format: StageFormatName, match: Match, size: int) -> Bracket:
    if format in ("swiss", "round_robin"):
        return "swiss" if format == "swiss" else "group"
    if not match.round:
        return "third_place"
    return "losers" if match.round < 0 else "final" if match.round > depth_for(size) else "winners"


def _series(match: Match, bracket: Bracket, field: Field, doubtful: list[str]) -> PastSeries:
    assert match.players is not None
    one, other = (field[id] for id in match.players)
    entrants, label = (one.id, other.id), f"{one.name} against {other.name}"
    if not match.is_decided:
        return PastSeries(bracket, entrants, decided=False)
    if match.winner_id is not None and match.winner_id not in match.players:
        raise invalid(f"The winner of {label} is neither of the two.")
    winner = None if match.winner_id is None else field[match.winner_id].id
    if match.forfeited:
        return PastSeries(bracket, entrants, winner=winner, forfeit=True)
    if winner is None and bracket not in ("swiss", "group"):
        raise invalid(f"The match of {label} is complete but has no winner, which an elimination needs.")
    sets = _sets(match)
    scores = _total(sets) if sets else None
    if sets is None or (scores and not _agree(scores, entrants, winner)):
        doubtful.append(label)
        scores = None
    # Challonge writes 0-0 where only the winner was chosen.
    return PastSeries(
        bracket, entrants, winner=winner, scores=None if winner and scores == (0, 0) else scores
    )


def _sets(match: Match) -> list[Scores] | None:
    """None if they cannot be read."""
    found = [_SET.fullmatch(part) for part in (match.scores_csv or "").split(",") if part.strip(" -")]
    sets = [(_number(each[1]), _number(each[2])) for each in found if each]
    if len(sets) < len(found):
        return None
    # The form for scores can leave empty sets behind.
    return [each for each in sets if any(each)] or sets[:1]


def _number(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _total(sets: Sequence[Scores]) -> Scores:
    """One set gives its points, and several give the sets won."""
    return sets[0] if len(sets) == 1 else (sum(a > b for a, b in sets), sum(b > a for a, b in sets))


def _agree(scores: Scores, entrants: tuple[str, str], winner: str | None) -> bool:
    return scores[0] == scores[1] or winner == entrants[scores[1] > scores[0]]


def _tree(matches: Sequence[Match], field: Field, notes: list[str]) -> _Draw:
    """The first round as the file's matches lead down to it, where that is not what the seeds give."""
    depth, by_id = depth_for(len(field)), {match.id: match for match in matches}

    def lines(feeder: Id | None, player: Id | None, round: int) -> list[str | None]:
        """Those of the first round from which a seat in `round` is reached."""
        if round > 1 and feeder in by_id and (match := by_id[feeder]).round == round - 1:
            upper = lines(match.player1_prereq_match_id, match.player1_id, round - 1)
            return upper + lines(match.player2_prereq_match_id, match.player2_id, round - 1)
        return [None if player is None else field[player].id, *[NOBODY] * (2 ** (round - 1) - 1)]

    final = next((match.id for match in matches if match.round == depth), None)
    drawn, ids = lines(final, None, depth + 1), [each.id for each in field.values()]
    seeded = [ids[seed - 1] if seed <= len(ids) else NOBODY for seed in seed_order(depth)]
    pairs = tuple(zip(map(str, drawn[::2]), map(str, drawn[1::2]), strict=True))
    if drawn == seeded or Counter(drawn) != Counter(seeded) or (NOBODY, NOBODY) in pairs:
        return ()
    if set(map(frozenset, pairs)) != set(map(frozenset, zip(seeded[::2], seeded[1::2], strict=True))):
        notes.append("The first round does not follow from the seeds. It is drawn as in the file.")
    return pairs


def _schedule(rounds: Sequence[list[tuple[str, str]]], size: int, notes: list[str]) -> _Draw:
    """The file's own rounds, if they make a whole round robin in which each entrant plays once a round."""
    draw = tuple(pair for round in rounds for pair in round)
    meetings = Counter(map(frozenset, draw))
    if len(meetings) < size * (size - 1) // 2 or len(set(meetings.values())) > 1:
        return ()
    if all(len(round) == size // 2 == len({id for pair in round for id in pair}) / 2 for round in rounds):
        return draw
    notes.append("The file’s rounds are uneven, so the same series are listed in Cairn’s own rounds.")
    return ()


def _swiss_rounds(
    rounds: Sequence[list[tuple[str, str]]], field: Field, notes: list[str]
) -> tuple[PastRound, ...]:
    """A bye has no match. It is told from an absence by who was in the tournament at the time."""
    seated = [{id for pair in round for id in pair} for round in rounds]
    played = {
        each.id: [number for number, ids in enumerate(seated) if each.id in ids] for each in field.values()
    }
    result, unclear = [], []
    for number, pairs in enumerate(rounds):
        idle = [
            each.id
            for each in field.values()
            if each.id not in seated[number]
            and (not each.has_dropped or number < max(played[each.id], default=0))
        ]
        if len(idle) > 1:
            # Those who have yet to play came late.
            idle = [id for id in idle if min(played[id], default=number) < number] or idle
        if len(idle) > 1:
            unclear.append(str(number + 1))
        result.append(PastRound(tuple(pairs), byes=tuple(idle) if len(idle) == 1 else ()))
    if unclear:
        notes.append(
            naming("Rounds in which several have no match, so that nobody is given the bye", unclear)
        )
    return tuple(result)
