"""The ladder of appeal where it crosses between a tournament and its matches, which neither sees by itself.

Like the checks on officials who play, these are made of new commands only.
"""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from msgspec.structs import replace

from domain import appeals
from domain.match.finality import decisions_behind
from domain.match.state import Dispute, Match
from domain.messages import Slot
from domain.refusal import Code, Refusal
from domain.stream import CHECKS, Actor, Context
from domain.tournament import commands as c
from domain.tournament.acts import standing_acts, subject_for
from domain.tournament.aggregate import decide
from domain.tournament.docket import Act
from domain.tournament.indexes import put
from domain.tournament.state import Contest, Tournament
from service.store.damage import Damaged
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS


async def check_may_answer(cairn: Cairn, match: Match, dispute_id: str | None, official: Actor) -> None:
    """For a ruling in a match. Once the tournament has voided it, a dispute appeals the result in its place."""
    berth, dispute = match.setup.berth, match.dispute_by_id(dispute_id)
    if official.role != "referee" or not match.directions.void or berth is None or dispute is None:
        return
    state = (await cairn.log.read(TOURNAMENTS, berth.tournament)).state
    contest = state.get_contest(berth.slot.series)
    if contest is None or contest.pairing != berth.slot.pairing:
        return
    if (act := _act_behind_result(state, contest)) is not None and _appeals(dispute, act):
        appeals.check_may_review(state.dockets[subject_for(contest)], act, official, appealed=True)


async def check_may_decide(cairn: Cairn, state: Tournament, command: c.Command, official: Actor) -> None:
    """For a result by hand or a reopening, which must not undo what the referee could not undo in a match."""
    match command:
        case c.EnterResult(id) | c.EnterRanks(id) | c.ReopenSeries(id) | c.ReopenHeat(id) if (
            official.role == "referee" and state.opens_matches and (contest := state.get_contest(id))
        ):
            await _check_voided_matches(cairn, state, contest, official)
            await _check_standing_matches(cairn, state, contest, command, official)


async def _check_voided_matches(cairn: Cairn, state: Tournament, contest: Contest, referee: Actor) -> None:
    if (act := _act_behind_result(state, contest)) is None:
        return
    slots = [slot for slot in state.voided if (slot.series, slot.pairing) == (contest.id, contest.pairing)]
    async for _, match in _readable(cairn, state, slots):
        for dispute in (one for one in match.disputes if _appeals(one, act)):
            answer = match.decision_at(dispute.closed_in or 0)
            if answer is None:
                appeals.check_may_review(state.dockets[subject_for(contest)], act, referee, appealed=True)
            elif answer.binds_referees and answer.overturned_in is None:
                raise appeals.barred(
                    f"The organizer left this result standing in entry {answer.version} of match {match.id}: "
                    "it is final."
                )


async def _check_standing_matches(
    cairn: Cairn, state: Tournament, contest: Contest, command: c.Command, referee: Actor
) -> None:
    slots = [one.slot for one in contest.standing_matches if one.verdict is not None and not one.final]
    async for slot, match in _readable(cairn, state, slots):
        try:
            appeals.check_may_undo(match, decisions_behind(match, [match.play.version]), referee)
        except Refusal as barred:
            context = Context(referee, cairn.database.clock.now(), "", CHECKS)
            if _would_undo(state, contest, slot, command, context):
                raise appeals.barred(
                    f"That would undo a ruling in match {match.id}. {barred.detail}"
                ) from None


def _would_undo(
    state: Tournament, contest: Contest, slot: Slot, command: c.Command, context: Context
) -> bool:
    """To this referee the match's result is as good as final, and the rules know what undoes one that is."""
    matches = tuple(replace(one, final=True) if one.slot == slot else one for one in contest.matches)
    try:
        decide(put(state, replace(contest, matches=matches)), command, context)
    except Refusal as refusal:
        return refusal.code is Code.FORBIDDEN
    return False


def _act_behind_result(state: Tournament, contest: Contest) -> Act | None:
    acts = standing_acts(state, subject_for(contest)) if contest.result is not None else []
    return next((act for act in acts if not act.passive), None)


def _appeals(dispute: Dispute, act: Act) -> bool:
    """One about a ruling in the match climbs that match's own ladder."""
    return dispute.at >= act.at and not dispute.appeal


async def _readable(
    cairn: Cairn, state: Tournament, slots: Iterable[Slot]
) -> AsyncIterator[tuple[Slot, Match]]:
    for slot in slots:
        head = None
        with suppress(Damaged):
            head = await cairn.log.find(MATCHES, state.match_id(slot))
        if head is not None:
            yield slot, head.state
