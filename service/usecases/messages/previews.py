"""What a command or a ruling would void in a tournament, going by the newest word from its matches."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from domain.messages import Report, Slot
from domain.refusal import Refusal
from domain.stream import CHECKS, SYSTEM, Actor, Context
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.aggregate import decide
from domain.tournament.draft import voided_series
from domain.tournament.limits import check_replays
from domain.tournament.match_reports import check_referee_may_cause
from domain.tournament.results import check_cascade
from domain.tournament.state import Tournament
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.messages.to_tournament import collect_reports, set_aside_damaged_disputes


async def preview_ruling(
    cairn: Cairn,
    tournament_id: str,
    report: Report,
    cascade: bool | Sequence[str] | None,
    dry_run: bool,
    *,
    by: Actor = SYSTEM,
    changes_play: bool = False,
) -> list[str]:
    """The started series that would be voided if the match came to stand as `report` says.

    Refuses unless `cascade` accepts them. It is only a look: a series that starts before the ruling reaches the
    tournament is voided all the same.
    """
    state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    if await collect_reports(cairn, state, [report.slot]):
        state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    await collect_reports_before(cairn, state, SYSTEM, c.TakeReport(report))
    state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    context = Context(SYSTEM, cairn.database.clock.now(), "", CHECKS)
    if by.role == "referee":
        check_referee_may_cause(state, report, replace(context, actor=by), changes_play=changes_play)
    events = decide(state, c.TakeReport(report), context)
    check_replays(state, report, events)
    affected = voided_series(events)
    if not dry_run:
        check_cascade(affected, bool(cascade) if isinstance(cascade, bool | None) else tuple(cascade))
    return affected


async def collect_reports_before(cairn: Cairn, state: Tournament, actor: Actor, command: c.Command) -> None:
    """Hears from the matches that the command would void, before they are taken to be unplayed."""
    if not state.opens_matches or not state.numbered:
        return
    await set_aside_damaged_disputes(cairn, state)
    if actor.role == "referee" and await collect_reports(cairn, state, _would_override(state, command)):
        state = (await cairn.log.read(TOURNAMENTS, state.id)).state
    if isinstance(command, c.ResultCommand):
        command = replace(command, cascade=True)
    while await collect_reports(cairn, state, _would_void(state, actor, command, cairn.database.clock.now())):
        state = (await cairn.log.read(TOURNAMENTS, state.id)).state


def _would_override(state: Tournament, command: c.Command) -> list[Slot]:
    """The organizer may have ruled in one of these."""
    match command:
        case c.EnterResult(id) | c.EnterRanks(id) if contest := state.get_contest(id):
            return [match.slot for match in contest.matches]
    return []


def _would_void(state: Tournament, actor: Actor, command: c.Command, now: datetime) -> list[Slot]:
    try:
        events = decide(state, command, Context(actor, now, "", CHECKS))
    except Refusal:
        # The command itself is about to be decided, and answers for that.
        return []
    return [event.slot for event in events if isinstance(event, e.MatchVoided)]
