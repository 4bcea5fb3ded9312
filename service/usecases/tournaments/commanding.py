"""The one way in which a person's command reaches a tournament."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from domain.messages import Report, Slot
from domain.proof.receipts import Receipt
from domain.refusal import Refusal, forbidden
from domain.released import moved_from
from domain.stream import SYSTEM, Actor
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.aggregate import check_authority
from domain.tournament.directions import match_in, redirected
from domain.tournament.draft import series_named_by, touched_series, voided_series
from domain.tournament.impartiality import check_gives_no_token
from domain.tournament.rounds import pairs_itself_now
from domain.tournament.standings import champion
from domain.tournament.state import Tournament
from service.store.commands import Order, Outcome, Terms
from service.store.log import Head
from service.store.texts import Text
from service.usecases.access import Caller, actor_of, check_may_watch, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN, TOURNAMENTS
from service.usecases.large_tournaments import is_large, without_stalling
from service.usecases.messages.previews import collect_reports_before
from service.usecases.messages.to_match import MATCHES_AT_ONCE, sync_matches
from service.usecases.messages.to_tournament import collect_reports, set_aside_damaged_disputes
from service.usecases.officials.ladder import check_may_decide
from service.usecases.officials.recusal import player_behind
from service.usecases.tournaments.differences import (
    ChangedQualifiers,
    ChangedSeries,
    changed_qualifiers,
    changed_series,
)
from service.usecases.tournaments.history import as_of
from service.usecases.tournaments.matching import SMALL_FIELD
from service.usecases.tournaments.pairing import pair_if_due
from service.usecases.words import sealed

# These go by which series have started, which the tournament hears a moment after the first move.
SPARES_STARTED_PLAY = (
    c.EnterResult,
    c.ReopenSeries,
    c.EnterRanks,
    c.ReopenHeat,
    c.Swap,
    c.UnpairRound,
    c.AddEntrants,
    c.CheckIn,
    c.Reinstate,
    c.NameQualifiers,
    c.MoveWindow,
)
_ANSWERS_WITH_EFFECTS = (*SPARES_STARTED_PLAY, c.Withdraw, c.Disqualify, c.ReportResult, c.RuleOnDispute)
# These go through every entrant or every series.
TOUCHES_THE_WHOLE_FIELD = (c.Start, c.Seed, c.Pause, c.Resume, c.Cancel, c.AddStations, c.RemoveStation)


class Accepted(Struct, kw_only=True):
    version: int
    # A dry run has none.
    receipt: Receipt | UnsetType = UNSET


class DisputeId(Struct):
    id: str


class Effects(Accepted, kw_only=True):
    # Series that had started, and whose play is void.
    affected: list[str]
    # Every series whose entrants changed, started or not.
    reseated: list[str]
    voided_matches: list[str]
    # A Swiss round that nobody had started, and that has to be paired again.
    unpaired_round: int | None
    # A stage that was taken back with all after it. It starts anew once the one before it is complete.
    undone_stage: int | None = None
    changed: list[ChangedSeries] = []
    qualifiers: list[ChangedQualifiers] = []
    # Whether the tournament is over afterwards, and who is then its champion.
    finished: bool = False
    champion: str | None = None


async def load_if_visible(cairn: Cairn, caller: Caller, tournament_id: str) -> Head[Tournament]:
    head = await cairn.log.read(TOURNAMENTS, tournament_id)
    check_may_watch(caller, head.state, NOUN)
    return head


def actor_for(caller: Caller, state: Tournament) -> Actor:
    if caller.role == "spectator":
        raise unauthenticated()
    check_may_watch(caller, state, NOUN)
    if caller.stream not in (None, state.id):
        raise forbidden("This token belongs to no entrant or official of this tournament.")
    return replace(actor_of(caller), player=player_behind(caller, state) or UNSET)


def admit_for(command: c.Command) -> Callable[[Cairn, Caller, str], Awaitable[None]]:
    """A check that refuses whoever may not give a tournament this kind of command."""

    async def admit(cairn: Cairn, caller: Caller, tournament_id: str) -> None:
        state = (await load_if_visible(cairn, caller, tournament_id)).state
        check_authority(state, command, actor_for(caller, state))

    return admit


def seal_reason(reason: str | None) -> tuple[str | None, list[Text]]:
    if reason is None:
        return None, []
    seal, text = sealed(reason, "reason")
    return seal, [text]


async def send_command(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    command: c.Command,
    terms: Terms,
    texts: Sequence[Text] = (),
    check: Callable[[Tournament], Awaitable[None]] | None = None,
) -> Outcome[Tournament]:
    """`check` looks at what the rules cannot see, such as names, on the state that the command will meet."""
    if isinstance(command, (*SPARES_STARTED_PLAY, c.Withdraw, c.Disqualify)):
        state = (await load_if_visible(cairn, caller, tournament_id)).state
        await collect_reports_before(cairn, state, actor_for(caller, state), command)

    is_sweeping = isinstance(command, TOUCHES_THE_WHOLE_FIELD)

    async def plan(state: Tournament) -> Order:
        actor = actor_for(caller, state)
        check_authority(state, command, actor)
        check_gives_no_token(state, command, actor)
        await check_may_decide(cairn, state, command, actor)
        if check is not None:
            await check(state)
        return Order(actor, command, texts, lengthy=bool(is_sweeping or actor.player) and is_large(state))

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    await hasten_after(cairn, outcome, is_sweeping=is_sweeping)
    if outcome.repeated and isinstance(command, _ANSWERS_WITH_EFFECTS):
        outcome.before = (await as_of(cairn, outcome.head, outcome.head.version - 1)).state
    return outcome


async def repeat_or_raise(
    cairn: Cairn, tournament_id: str, terms: Terms, refusal: Refusal
) -> Outcome[Tournament]:
    """For a request that could not be made into a command. It may have been one before, and then has its answer."""

    def plan(_: Tournament) -> Order:
        raise refusal

    return await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)


async def hasten_after(cairn: Cairn, outcome: Outcome[Tournament], *, is_sweeping: bool) -> None:
    if outcome.logged and outcome.before is not None:
        before, after = outcome.before, outcome.head.state
        await set_aside_damaged_disputes(cairn, after)
        find = partial(_redirected_earlier_matches, before, after)
        await _hasten(cairn, after, await without_stalling(after, find) if is_sweeping else find())


def _redirected_earlier_matches(before: Tournament, after: Tournament) -> list[Slot]:
    return [slot for slot in redirected(before, after) if match_in(before, slot)] if before.numbered else []


async def foresee_report(cairn: Cairn, tournament_id: str, report: Report) -> Effects:
    """What it would do to the tournament if a match came to stand as `report` says."""
    terms = Terms(dry_run=True)

    async def plan(_: Tournament) -> Order:
        return Order(SYSTEM, c.TakeReport(report))

    return effects(cairn, await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms), terms)


async def deliver_report_now(cairn: Cairn, tournament_id: str, slot: Slot) -> None:
    """After a dispute or a ruling, so that the caller's next request finds what follows from it."""
    with suppress(Refusal):
        await collect_reports(cairn, (await cairn.log.read(TOURNAMENTS, tournament_id)).state, [slot])
        # Its job may have brought the report first. Either way it is all but sure to be the newest entry.
        state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
        voided = [event.slot for event in state.news if isinstance(event, e.MatchVoided)]
        touched = (state.contest(id) for id in touched_series(state, state.news))
        await _hasten(
            cairn, state, voided + [match.slot for series in touched for match in series.open_matches]
        )


async def _hasten(cairn: Cairn, after: Tournament, slots: list[Slot]) -> None:
    """Does the quick part of the entry's jobs before answering, so that the caller's next request sees it."""
    # The command is committed whatever happens here, and its jobs will do the same again.
    with suppress(Refusal):
        if len(slots) <= MATCHES_AT_ONCE:
            await sync_matches(cairn, after.id, slots)
        if pairs_itself_now(after) and len(after.stage.field) <= SMALL_FIELD:
            await pair_if_due(cairn, after.id)


def events_of(outcome: Outcome[Tournament]) -> tuple[e.Event, ...]:
    """Empty if there was nothing to do."""
    return outcome.head.state.news if outcome.logged or outcome.before else ()


def receipt_for(cairn: Cairn, outcome: Outcome[Tournament], terms: Terms) -> Receipt | UnsetType:
    head = outcome.head
    return UNSET if terms.dry_run else cairn.signer.receipt(head.stream, head.version, head.hash)


def version_after(outcome: Outcome[Tournament]) -> int:
    """After a dry run this is the version that it looked at, ready to be sent as If-Match."""
    return outcome.before.version if outcome.before and not outcome.logged else outcome.head.version


def accepted(cairn: Cairn, outcome: Outcome[Tournament], terms: Terms) -> Accepted:
    return Accepted(version=version_after(outcome), receipt=receipt_for(cairn, outcome, terms))


def effects(cairn: Cairn, outcome: Outcome[Tournament], terms: Terms) -> Effects:
    state, events = outcome.head.state, events_of(outcome)
    seatings = (event for event in events if isinstance(event, e.SeriesSeated | e.HeatSeated))
    return Effects(
        version=version_after(outcome),
        receipt=receipt_for(cairn, outcome, terms),
        affected=voided_series(events),
        reseated=list(dict.fromkeys(filter(None, map(series_named_by, seatings)))),
        voided_matches=[state.match_id(event.slot) for event in events if isinstance(event, e.MatchVoided)],
        unpaired_round=next((event.round for event in events if isinstance(event, e.RoundUnpaired)), None),
        undone_stage=next((event.stage for event in events if isinstance(event, e.StageUndone)), None),
        changed=changed_series(outcome.before, state) if outcome.before else [],
        qualifiers=changed_qualifiers(outcome.before, state) if outcome.before else [],
        finished=state.status == "finished",
        champion=champion(state),
    )


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
