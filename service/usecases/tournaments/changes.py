"""What each report, hand-entered result and correction did to the bracket. The audits are built from this."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec import Struct

from domain.match.outbound import NamesItsActor
from domain.stream import Actor
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.draft import voided_series
from domain.tournament.sentences import tell
from domain.tournament.state import Tournament
from service.store.log import Head
from service.usecases.cairn import Cairn
from service.usecases.officials.naming import name_of_actor, words_with_officials
from service.usecases.tournaments.differences import ChangedSeries, changed_series
from service.usecases.tournaments.differences import SeriesState as SeriesState
from service.usecases.tournaments.history import gather
from service.usecases.tournaments.reading import reason_in
from service.usecases.tournaments.views import Words, name_of

CAUSES = (
    c.TakeReport,
    c.EnterResult,
    c.ReopenSeries,
    c.EnterRanks,
    c.ReopenHeat,
    c.Withdraw,
    c.Disqualify,
    c.Reinstate,
    c.Swap,
    c.UnpairRound,
    c.Cancel,
    c.NameQualifiers,
    c.MoveWindow,
    c.CheckCalendar,
    c.ReportResult,
)
# An audit keeps a change for each entry. Most void nothing, and the garbage collector would walk a list for each.
_NOTHING: list[Any] = []


class VoidedMatch(Struct, gc=False):
    match: str
    series: str
    started: bool
    # Its first move came while the change was on its way, after any dry run or `cascade` check.
    raced: bool


class BracketChange(NamesItsActor, gc=False):
    # Of the tournament.
    version: int
    at: datetime
    actor: Actor
    # The command's name in the log, such as "take_report", "enter_result" or "disqualify".
    cause: str
    series: str | None
    entrant: str | None
    # For a report: the match, and the version of it that the tournament took.
    match: str | None
    match_version: int | None
    # Whether the series had a result before.
    correction: bool
    reason: str | None
    text: str
    changed: list[ChangedSeries]
    # Series that had started, and whose play is void.
    affected: list[str]
    voided_matches: list[VoidedMatch]


async def bracket_changes(
    cairn: Cairn, head: Head[Tournament], match_id: str | None = None
) -> list[BracketChange]:
    """Oldest first, up to `head`. With `match_id`, only the reports of that match.

    Reports can merge, so a ruling at version v of a match took effect in its first change from v on.
    """
    words = await words_with_officials(cairn, head.stream, head.state.owner)
    changes = await gather(
        cairn, head.stream, 0, head.version, partial(change_in, newest=head.state, words=words)
    )
    return [change for change in changes if match_id in (None, change.match)]


def change_in(
    before: Tournament | None, then: Head[Tournament], *, newest: Tournament, words: Words
) -> BracketChange | None:
    """Of `newest` only `raced` counts, since the audits keep these for as long as that stays the same."""
    entry, after = then.entry, then.state
    if before is None or not isinstance(entry.command, CAUSES):
        return None
    command, events = entry.command, after.news
    report = command.report if isinstance(command, c.TakeReport) else None
    series_id = _contest_named_by(command)
    old = before.get_contest(series_id or "")
    voided = [
        VoidedMatch(
            after.match_id(event.slot), event.slot.series, started, raced=started and not event.started
        )
        for event in events
        if isinstance(event, e.MatchVoided)
        for started in [event.started or event.slot in newest.raced]
    ]
    raced = [match.series for match in voided if match.raced and match.series != series_id]
    return BracketChange(
        version=then.version,
        at=entry.at,
        actor=entry.actor,
        cause=str(command.__struct_config__.tag),
        series=series_id,
        entrant=getattr(command, "entrant", None),
        match=report.match if report else None,
        match_version=report.version if report else None,
        correction=old is not None and old.result is not None,
        reason=reason_in(entry, words),
        text=tell(before, after, events, partial(name_of, words)),
        changed=changed_series(before, after),
        affected=list(dict.fromkeys(voided_series(events) + raced)) or _NOTHING,
        voided_matches=voided or _NOTHING,
        actor_name=name_of_actor(entry.actor, words),
    )


def _contest_named_by(command: c.Command) -> str | None:
    match command:
        case c.TakeReport(report):
            return report.slot.series
        case c.EnterResult(id) | c.ReopenSeries(id) | c.EnterRanks(id) | c.ReopenHeat(id):
            return id
        case c.MoveWindow(id) | c.ReportResult(series=id):
            return id
    return None
