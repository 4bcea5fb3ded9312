"""What one entry of a tournament shifted: results, started play and the title. The audit's story is told from these."""

from collections.abc import Mapping
from functools import partial

from msgspec import Struct

from domain.stream import AnyEntry
from domain.tournament import commands as c
from domain.tournament.events import ResultKept
from domain.tournament.sentences import MOST_NAMES, Namer, names_in_words
from domain.tournament.standings import champion
from domain.tournament.state import Contest, Tournament
from domain.words import capital_title
from service.store.log import Head
from service.usecases.officials.persons import Person, person_of
from service.usecases.proof.outcomes import contest_in_words, label_of, matches_in_words
from service.usecases.proof.story import StoryLine
from service.usecases.tournaments.changes import BracketChange
from service.usecases.tournaments.differences import ChangedQualifiers, changed_qualifiers
from service.usecases.tournaments.views import name_of


class ContestShift(Struct, frozen=True, gc=False):
    label: str
    before: Contest | None
    # None if its round was unpaired, or its stage taken back.
    after: Contest | None


class Shift(Struct, frozen=True, kw_only=True, gc=False):
    change: BracketChange
    by: Person
    # What was done, without what followed from it.
    deed: str
    # The stage whose qualifiers it names.
    stage: int | None
    # By id. The one that it is about comes first.
    contests: Mapping[str, ContestShift]
    # By contest, the started play that it voided.
    voided: Mapping[str, StoryLine]
    # The bracket did not follow a match.
    is_kept: bool
    # Before and after. None where it changed nothing of that.
    champions: tuple[str | None, str | None] | None
    # Where some go on in the place of others.
    replaced: tuple[ChangedQualifiers, ...] = ()

    def effects(self, name: Namer, *, but: str | None) -> list[str]:
        changed = [
            one for id, one in self.contests.items() if id != but and _looks(one.before) != _looks(one.after)
        ]
        lines = [
            f"In the bracket, {one.label}: {contest_in_words(one.after, name) if one.after else 'taken back'}."
            for one in changed[:MOST_NAMES]
        ]
        if len(changed) > MOST_NAMES:
            lines.append(f"{len(changed) - MOST_NAMES:,} more places in the bracket change.")
        lines += (
            f"Going on from stage {one.stage}: {names_in_words(one.added, name)} "
            f"in place of {names_in_words(one.dropped, name)}."
            for one in self.replaced
        )
        if self.is_kept:
            lines.append("The bracket keeps its result, since following the match would undo what is final.")
        old, new = self.champions or (None, None)
        if old is not None:
            lines.append(f"{name(old)} loses the title.")
        if new is not None:
            lines.append(f"{name(new)} becomes champion.")
        return lines


def shift_in(
    before: Tournament, then: Head[Tournament], change: BracketChange, words: Mapping[str, str]
) -> Shift | None:
    """None for a report that changed no result."""
    after, entry, name = then.state, then.entry, partial(name_of, words)
    is_kept = any(isinstance(event, ResultKept) for event in entry.events)
    if isinstance(entry.command, c.TakeReport | c.ReportResult) and not (
        change.changed or change.voided_matches or is_kept
    ):
        return None
    ids = [change.series, *(one.series for one in change.changed), *change.affected]
    ids += (one.series for one in change.voided_matches)
    contests = {id: one for id in dict.fromkeys(ids) if id and (one := _contest_shift(before, after, id))}
    champions = champion(before), champion(after)
    # Comparing whole fields at every result would slow the audit of a large event.
    may_replace = change.correction or isinstance(entry.command, c.Reinstate | c.NameQualifiers)
    qualifiers = changed_qualifiers(before, after) if may_replace else []
    return Shift(
        change=change,
        by=person_of(entry.actor, words),
        deed=_deed(entry, change, words),
        stage=entry.command.stage if isinstance(entry.command, c.NameQualifiers) else None,
        replaced=tuple(one for one in qualifiers if one.added and one.dropped),
        contests=contests,
        voided={id: line for id, one in contests.items() if (line := _voided(before, one, change, name))},
        is_kept=is_kept,
        champions=champions if champions[0] != champions[1] else None,
    )


def _looks(contest: Contest | None) -> object:
    return contest and (contest.entrants, contest.result)


def _contest_shift(before: Tournament, after: Tournament, id: str) -> ContestShift | None:
    old, new = before.get_contest(id), after.get_contest(id)
    if new is not None:
        return ContestShift(label_of(after, new), old, new)
    return None if old is None else ContestShift(label_of(before, old), old, None)


def _voided(
    before: Tournament, shifted: ContestShift, change: BracketChange, name: Namer
) -> StoryLine | None:
    if (old := shifted.before) is None or not (change.affected or change.voided_matches):
        return None
    slots = {one.match: one.started for one in change.voided_matches if one.series == old.id}
    known = {before.match_id(match.slot): match for match in old.matches} if slots else {}
    begun = {id: match for id, match in known.items() if id in slots and (slots[id] or match.has_begun)}
    if old.id in change.affected and old.id != change.series and old.result is not None:
        stood = contest_in_words(old, name)
    elif begun:
        stood = matches_in_words(old, begun.values(), name)
    else:
        return None
    raced = any(one.raced for one in change.voided_matches if one.series == old.id)
    late = " Its first move came just as this change was made." if raced else ""
    return StoryLine(f"{shifted.label}: {stood}.{late}", tuple(begun))


def _deed(entry: AnyEntry, change: BracketChange, words: Mapping[str, str]) -> str:
    name, official = partial(name_of, words), capital_title(entry.actor, words)
    match command := entry.command:
        case c.EnterResult() | c.EnterRanks() if all(one.before == one.after for one in change.changed):
            deed = "enters the same result again"
        case c.EnterResult() | c.EnterRanks():
            deed = "changes the result by hand" if change.correction else "enters the result by hand"
        case c.ReopenSeries() | c.ReopenHeat():
            deed = "takes the result back" if change.correction else "sets the reports aside"
        case c.Withdraw(id) if not entry.actor.is_official:
            return f"{name(id)} withdraws."
        case c.Withdraw(id):
            deed = f"withdraws {name(id)}"
        case c.Disqualify(id):
            deed = f"disqualifies {name(id)}"
        case c.Reinstate(id):
            deed = f"reinstates {name(id)}"
        case c.NameQualifiers(stage, ids):
            deed = f"names who goes on from stage {stage}: {', '.join(map(name, ids))}"
        case c.Swap((one, other)):
            deed = f"swaps the places of {name(one)} and {name(other)}"
        case c.UnpairRound(round):
            deed = f"unpairs round {round}"
        case c.Cancel():
            deed = "cancels the tournament"
        case c.MoveWindow():
            deed = "moves the window in which it is to be played"
        case c.CheckCalendar():
            return "A deadline passes."
        case c.ReportResult():
            return "The players' own reports agree."
        case _:
            return "The bracket follows the match."
    return f"{official} {deed}{', and marks that as final' if getattr(command, 'final', False) else ''}."
