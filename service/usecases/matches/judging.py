"""Disputes, rulings, and correcting or erasing what people are called and what they said."""

from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from domain.games.interface import Seat, Viewer
from domain.match.aggregate import MATCH
from domain.match.commands import AmendText, MakeRuling, Prose, RaiseDispute, RuleId, Ruling, Version
from domain.match.disputes import check_version
from domain.match.events import MatchEnded, SeatsLeft
from domain.match.outbound import GameEvent, MatchView, events_seen, match_view, names_in, scores_seen
from domain.match.results import report
from domain.match.state import Match, seat_id
from domain.proof.receipts import Receipt
from domain.refusal import not_found, wrong_state
from domain.stream import CHECKS, GENESIS, Context, Entry, Record
from domain.words import name_key, sealed_key
from service.store.commands import Order, Outcome, Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_official, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.matches.people import NOUN, actor_for, names_of, onlooker_for, tournament_of
from service.usecases.matches.play import MatchResult, answer, command
from service.usecases.messages.previews import preview_ruling
from service.usecases.officials.ladder import check_may_answer
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import DisputeId as DisputeId  # Released under this module.
from service.usecases.tournaments.commanding import Effects, deliver_report_now, foresee_report
from service.usecases.words import Erasure, NewName, clean_name, sealed


class NewDispute(Record, frozen=True):
    """`version` is the entry in dispute. Disputing a ruling is an appeal."""

    version: Version
    claim: Prose
    rule: RuleId | None = None
    seat: Seat | None = None


class RaisedDispute(MatchResult):
    dispute: DisputeId


class MadeRuling(Struct, omit_defaults=True):
    match: MatchView
    events: list[GameEvent]
    # The started series that are voided and played again because of it.
    affected: list[str]
    receipt: Receipt | None = None
    # All that it would do to the match's tournament. Only a dry run has it, and only if nothing is hidden.
    bracket: Effects | None = None


async def raise_dispute(
    cairn: Cairn, caller: Caller, match_id: str, new: NewDispute, terms: Terms
) -> RaisedDispute:
    seal, text = sealed(new.claim, "claim")
    dispute = RaiseDispute(random_id("d_"), new.version, seal, new.seat, new.rule)
    outcome = await command(
        cairn,
        match_id,
        lambda match: Order(actor_for(caller, match, new.seat), dispute, [text]),
        terms,
        caller,
    )
    await _tell_bracket(cairn, outcome)
    return RaisedDispute(*await answer(cairn, caller, outcome), DisputeId(outcome.head.entry.command.id))


async def make_ruling(
    cairn: Cairn, caller: Caller, match_id: str, ruling: Ruling, terms: Terms
) -> MadeRuling:
    seal, text = sealed(ruling.reason, "reason")
    bracket = None

    async def plan(match: Match) -> Order:
        nonlocal bracket
        tournament = tournament_of(match)
        order = Order(
            as_official(caller, match, NOUN, tournament), MakeRuling(replace(ruling, reason=seal)), [text]
        )
        await check_may_answer(cairn, match, ruling.dispute, order.actor)
        if tournament is not None and (would_report := report(after := _after(match, order))) is not None:
            affected = await preview_ruling(
                cairn,
                tournament,
                would_report,
                ruling.cascade,
                terms.dry_run,
                by=order.actor,
                changes_play=after.play is not match.play,
            )
            order.command = replace(order.command, affected=tuple(affected))
            # Places and scores would give away what a match in play still hides.
            is_shown = terms.dry_run and (match.ended or not match.game.hides)
            bracket = await foresee_report(cairn, tournament, would_report) if is_shown else None
        return order

    outcome = await command(cairn, match_id, plan, terms, caller)
    affected = list(outcome.head.entry.command.affected)
    if terms.dry_run:
        return MadeRuling(*await _preview(cairn, caller, outcome, text), affected, bracket=bracket)
    await _tell_bracket(cairn, outcome)
    view, events, receipt = await answer(cairn, caller, outcome)
    return MadeRuling(view, events, affected, receipt)


async def rename_seat(
    cairn: Cairn, caller: Caller, match_id: str, seat: int, new: NewName, terms: Terms
) -> MatchResult:
    text = Text(name_key(seat_id(seat)), new.name and clean_name(new.name))

    def plan(match: Match) -> Order:
        actor = as_organizer(caller, match, NOUN, tournament_of(match))
        if seat >= match.setup.seats:
            raise not_found(f"This match has no seat {seat}.")
        if match.setup.berth:
            raise wrong_state("This seat bears an entrant's name. Change it in the tournament.")
        return Order(actor, AmendText(text.key, text.text is None), [text])

    return MatchResult(*await answer(cairn, caller, await command(cairn, match_id, plan, terms, caller)))


async def erase_statement(
    cairn: Cairn, caller: Caller, match_id: str, erasure: Erasure, terms: Terms
) -> MatchResult:
    def plan(match: Match) -> Order:
        actor = as_organizer(caller, match, NOUN, tournament_of(match))
        check_version(match, erasure.version)
        seals = {dispute.raised_in: dispute.claim for dispute in match.disputes}
        seals |= {decision.version: decision.ruling.reason for decision in match.decisions if decision.ruling}
        if erasure.version not in seals:
            raise wrong_state(f"Entry {erasure.version} holds no claim and no reason.")
        key = sealed_key(seals[erasure.version])
        return Order(actor, AmendText(key, erased=True), [Text(key, None)])

    return MatchResult(*await answer(cairn, caller, await command(cairn, match_id, plan, terms, caller)))


async def _tell_bracket(cairn: Cairn, outcome: Outcome[Match]) -> None:
    """So that the caller's next look at the bracket shows it. The entry's job does the same if this fails."""
    if (berth := outcome.head.state.setup.berth) is not None:
        await deliver_report_now(cairn, berth.tournament, berth.slot)


def _after(match: Match, order: Order) -> Match:
    """The match if this ruling were made. Who wins by it does not depend on the secret."""
    now = datetime.now(UTC)
    events = MATCH.decide(match, order.command, Context(order.actor, now, GENESIS.hex(), CHECKS))
    return MATCH.apply(match, Entry(now, order.actor, order.command, tuple(events), "", CHECKS))


async def _preview(
    cairn: Cairn, caller: Caller, outcome: Outcome[Match], reason: Text
) -> tuple[MatchView, list[GameEvent]]:
    """A match that would end has not ended: a dry run must show nothing that is still hidden."""
    after, before = outcome.head.state, outcome.before or outcome.head.state
    entry = outcome.head.entry
    kinds = [type(event) for event in entry.events]
    if before.game.hides and SeatsLeft in kinds and len(after.remaining) > 1 and not before.ended:
        # The others would play on, with the real dice and the real deck.
        entry = replace(entry, events=entry.events[: kinds.index(SeatsLeft) + 1])
        after = MATCH.apply(before, entry)
    viewer = Viewer(sees="all" if before.ended and after.ended else "own")
    names = names_in(after, {**(await names_of(cairn, before)).words, reason.key: reason.text or ""})
    view = match_view(after, viewer, onlooker_for(caller, after), names)
    events = events_seen(entry, viewer, names)
    if None in scores_seen(after, viewer):
        # Ranks would give hidden scores away.
        return replace(view, result=None), [one for one in events if type(one) is not MatchEnded]
    return view, events
