"""A notice in words, for someone who has seen nothing else of the event."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import assert_never

from domain.games.interface import Names
from domain.match.events import DisputeRaised, RulingMade, TimedOut, title_of
from domain.notices.facts import (
    DocketFacts,
    Facts,
    FinishFacts,
    HeatFacts,
    MatchCaseFacts,
    NoticeType,
    SeriesFacts,
    SignUpFacts,
    StartFacts,
)
from domain.tournament.calendar import in_words
from domain.tournament.heat import HeatResult
from domain.tournament.sentences import ranking_in_words
from domain.tournament.series import SeriesResult
from domain.words import ERASED, name_key, sealed_key

_MOST_NAMED = 8
_SIGNS_UP = {
    "entered": "signs up",
    "waiting": "signs up, and is on the waiting list",
    "pending": "signs up, and waits for approval",
}


def words_needed(facts: Facts) -> Iterator[str]:
    """The keys of the texts that its sentence holds, but for the tournament's name."""
    yield from map(name_key, facts.entrants)
    match facts:
        case SeriesFacts(station=str(station)) | HeatFacts(station=str(station)):
            yield name_key(station)
        case MatchCaseFacts(event=DisputeRaised(claim=seal)):
            yield sealed_key(seal)
        case MatchCaseFacts(event=RulingMade(by, ruling)):
            yield from (sealed_key(ruling.reason), name_key(by.signatory))
        case DocketFacts(seal=seal, by=official):
            yield from (sealed_key(seal),) if seal else ()
            yield from (name_key(official.signatory),) if official else ()


def sentence(
    type: NoticeType, facts: Facts, tournament_name: str | None, words: Mapping[str, str], *, at: datetime
) -> str:
    names = Names([words.get(name_key(id), ERASED) for id in facts.entrants], words)
    match facts:
        case StartFacts(field_size=size):
            return f"{tournament_name} starts with {size:,} entrants."
        case FinishFacts():
            end = _ended(_of_finish(tournament_name, names))
            return f"After a correction, {end}" if facts.is_correction else end
        case SignUpFacts(status=status):
            return f"{tournament_name}: {names[0]} {_SIGNS_UP[status]}."
        case SeriesFacts() | HeatFacts():
            told = _of_contest(type.partition(".")[2], facts, names, at)
            return f"{tournament_name}, {facts.title}: {told}"
        case MatchCaseFacts(event=event):
            match = f"match of {_everyone(names)}"
            where = f"{tournament_name}, {match}" if tournament_name else f"The {match}"
            worded = event if isinstance(event, TimedOut) else event.worded(names)
            return f"{where}: {worded.sentence(names)}"
        case DocketFacts(seal=seal, by=official):
            told = _ended(facts.wording.removesuffix(".").format(*names.seats))
            quoted = f" “{words.get(sealed_key(seal), ERASED)}”" if seal else ""
            ruled = f"{title_of(official, names)} rules. " if official else ""
            return f"{tournament_name}: {ruled}{told}{quoted}"
        case _:
            assert_never(facts)


def _of_finish(tournament_name: str | None, first: Names) -> str:
    if not first.seats:
        return f"{tournament_name} is finished"
    if len(first.seats) == 1:
        return f"{first[0]} wins {tournament_name}"
    who = _everyone(first) if len(first.seats) <= _MOST_NAMED else f"{len(first.seats):,} entrants"
    return f"{who} share first place in {tournament_name}"


def _of_contest(what: str, facts: SeriesFacts | HeatFacts, names: Names, at: datetime) -> str:
    if facts.result is not None:
        result = _ended(_result(facts.result, facts.entrants, names))
        return f"the result is corrected. {result}" if what == "corrected" else result
    if what == "corrected":
        return f"the result of {_everyone(names)} is taken back."
    due = in_words(facts.closes_at) if facts.closes_at else None
    if what == "overdue":
        return f"{_everyone(names)} are overdue. They were to play by {due}."
    station = f" at {names.words.get(name_key(facts.station), ERASED)}" if facts.station else ""
    call = _ended(f"{_everyone(names)}, it is your time to play{station}")
    if facts.closes_at is None:
        return call
    return f"{call} Play by {due}." if facts.closes_at > at else f"{call} It was due by {due}."


def _result(result: SeriesResult | HeatResult, entrants: tuple[str, ...], names: Names) -> str:
    if isinstance(result, HeatResult):
        return ranking_in_words(entrants, result, lambda id: names[entrants.index(id)])
    if len(entrants) == 1:
        if result.outcome != "bye":
            return f"{names[0]} forfeits"
        return f"{names[0]} has a bye" if result.winner else f"{names[0]} sits this round out"
    if result.winner is None:
        if result.outcome != "draw":
            return f"{_everyone(names)} both forfeit"
        return f"{_everyone(names)} draw" + (
            " {:.15g}–{:.15g}".format(*result.scores) if result.scores else ""
        )
    side = entrants.index(result.winner)
    wins = f"{names[side]} beats {names[1 - side]}"
    if result.outcome == "forfeit":
        return f"{wins} by forfeit"
    # A match that was resigned stops at a score that need not say who won.
    if result.scores is None or (result.by == "matches" and result.scores[side] <= result.scores[1 - side]):
        return wins
    return f"{wins} {result.scores[side]:.15g}–{result.scores[1 - side]:.15g}"


def _ended(words: str) -> str:
    """The name at its end may bring its own stop, as "Bob Jr." does."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def _everyone(names: Names) -> str:
    return names.listed(range(len(names.seats)))
