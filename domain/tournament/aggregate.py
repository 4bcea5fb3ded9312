"""The tournament stream: who may ask for what, and where each command is decided."""

from collections.abc import Sequence
from datetime import datetime
from typing import assert_never

from msgspec import json
from msgspec.structs import replace

from domain.refusal import forbidden, invalid, not_found, wrong_state
from domain.stream import Actor, Aggregate, AnyEntry, Context, Entry, token_generation
from domain.tournament import (
    adjustments,
    byes,
    calendar,
    disputes,
    entrants,
    finality,
    floor,
    importing,
    limits,
    links,
    match_reports,
    progress,
    registration,
    released,
    results,
    rounds,
    self_reports,
    sign_ups,
    staff,
    staging,
)
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.acts import file_acts
from domain.tournament.draft import Draft, voided_series
from domain.tournament.editions import EDITIONS
from domain.tournament.evolve import evolve, with_referee_token
from domain.tournament.setups import check_setup
from domain.tournament.standings import champion
from domain.tournament.state import Tournament

FOR_THE_ENTRANT_TOO = (c.CheckIn, c.Withdraw, c.RaiseDispute)
FOR_REFEREES_TOO = (
    *FOR_THE_ENTRANT_TOO,
    c.Disqualify,
    c.Reinstate,
    c.Pause,
    c.Resume,
    c.EnterResult,
    c.ReopenSeries,
    c.EnterRanks,
    c.ReopenHeat,
    c.NameQualifiers,
    c.MoveWindow,
    c.RuleOnDispute,
)
_FOR_ENTRANTS = (*FOR_THE_ENTRANT_TOO, c.SignUp, c.EndSignUp, c.ReportResult)
_NOT_FOR_THE_ORGANIZER = (
    c.TakeReport,
    c.CheckCalendar,
    c.FollowPlayer,
    c.SignUp,
    c.ReportResult,
    c.SetAsideDisputes,
)
FOR_THE_SYSTEM = (c.TakeReport, c.PairRound, c.CheckCalendar, c.FollowPlayer, c.SetAsideDisputes)
EVEN_WHEN_CANCELLED = (
    c.TakeReport,
    c.ReplaceToken,
    c.ReplaceTokens,
    c.RemoveReferee,
    c.AmendText,
    c.Adjust,
    c.LinkPlayers,
    c.FollowPlayer,
    c.ClearSignUps,
    c.RuleOnDispute,
)
# Finding the champion can take a whole table, so it is not done for every entry.
_MAY_CHANGE_THE_CHAMPION = (
    e.TournamentReopened,
    e.TournamentCancelled,
    e.SeriesDecided,
    e.HeatDecided,
    e.EntrantLeft,
    e.EntrantReinstated,
)

_DECODER = json.Decoder(Entry[c.Command, e.Event])


def decide(
    state: Tournament | None, command: c.Command, context: Context, logged: Sequence[e.Event] = ()
) -> Sequence[e.Event]:
    """To decide a stored entry again, give its events as `logged`: what a heuristic chose is taken from them."""
    if state is None:
        if not isinstance(command, c.Create):
            raise not_found("There is no such tournament.")
        if context.actor.role != "organizer":
            raise forbidden("Only an organizer can create a tournament.")
        if command.rules_version not in EDITIONS:
            raise invalid(
                f"This release does not know version {command.rules_version} of the tournament rules."
            )
        check_setup(command.setup)
        return _create(command, context)

    check_authority(state, command, context.actor)
    if state.status == "cancelled" and not isinstance(command, EVEN_WHEN_CANCELLED):
        raise wrong_state("This tournament was cancelled.")
    if context.checks < 2 and _is_newer_than_first_checks(command):
        raise invalid("No such command could be given under the first checks.")
    draft = Draft(state, context, logged)
    _carry_out(draft, command, context)
    disputes.uphold(draft, state, command)
    if context.checks >= 2 and context.actor.role == "referee":
        finality.check_undoes_nothing_final(state, draft.state, command, draft.events, context.actor)
    sign_ups.move_up(draft)
    if isinstance(command, c.ResultCommand):
        results.check_cascade(voided_series(draft.events), command.cascade)
    if draft.events and draft.state.status not in ("registration", "cancelled"):
        progress.move_on(draft)
    floor.carry_on(draft)
    if draft.events and context.checks >= 2:
        limits.check_limits(state, command, context.actor)
    draft.drop_state(state)
    return draft.events


def _is_newer_than_first_checks(command: c.Command) -> bool:
    if isinstance(command, c.TakeReport):
        return command.report != command.report.as_first_released
    return (
        isinstance(command, c.ReportResult | c.RaiseDispute | c.RuleOnDispute | c.SetAsideDisputes)
        or (isinstance(command, c.MayBeFinal) and command.final)
        or (isinstance(command, c.MayUphold) and command.dispute is not None)
    )


def _create(command: c.Create, context: Context) -> Sequence[e.Event]:
    created = e.TournamentCreated(command.id, command.rules_version, context.actor.id, command.setup)
    draft = Draft(_blank(command, created, context.now), context)
    draft.emit(created)
    if command.stations:
        floor.add_stations(draft, command.stations)
    if command.entrants:
        registration.add(draft, command.entrants)
    if command.past:
        importing.replay(draft, command.past)
    return draft.events


def _blank(command: c.Create, created: e.TournamentCreated, at: datetime) -> Tournament:
    return Tournament(
        id=created.id,
        owner=created.owner,
        setup=created.setup,
        created_at=at,
        match_key=bytes.fromhex(command.match_key),
        rules_version=created.rules_version,
    )


def check_authority(state: Tournament, command: c.Command, actor: Actor) -> None:
    match actor.role:
        case "organizer":
            allowed = actor.id == state.owner and not isinstance(command, _NOT_FOR_THE_ORGANIZER)
        case "referee":
            allowed = actor.id in state.referees and isinstance(command, FOR_REFEREES_TOO)
        case "player":
            allowed = isinstance(command, _FOR_ENTRANTS) and command.entrant == actor.id
        case "system":
            allowed = isinstance(command, FOR_THE_SYSTEM)
    if allowed and isinstance(command, c.MayBeFinal) and command.final and actor.role != "organizer":
        raise forbidden("Only the organizer can make an act `final`.")
    if not allowed and isinstance(command, c.ReportResult):
        raise forbidden("Only the two entrants of a series may report its result. An official enters it.")
    if not allowed:
        who = "an official" if isinstance(command, FOR_REFEREES_TOO) else "the organizer"
        raise forbidden(f"Only {who} of this tournament can do that.")


def _carry_out(draft: Draft, command: c.Command, context: Context) -> None:
    state = draft.state
    match command:
        case c.TakeReport(report):
            match_reports.take_report(draft, report)
        case c.SetAsideDisputes(slots):
            match_reports.set_aside_disputes(draft, slots)
        case c.ReportResult():
            self_reports.report(draft, command)
        case c.RaiseDispute():
            disputes.raise_dispute(draft, command)
        case c.RuleOnDispute():
            disputes.rule(draft, command)
        case c.EnterResult():
            results.enter(draft, command)
        case c.ReopenSeries():
            results.reopen(draft, command)
        case c.EnterRanks():
            results.enter_ranks(draft, command)
        case c.ReopenHeat():
            results.reopen_heat(draft, command)
        case c.Create():
            raise wrong_state("This tournament exists already.")
        case c.Configure(setup):
            registration.configure(draft, setup)
        case c.AddEntrants(newcomers):
            registration.add(draft, newcomers)
        case c.RemoveEntrant(id) | c.Withdraw(id) if id in state.applicants:
            sign_ups.end(draft, id)
        case c.RemoveEntrant(id):
            registration.remove(draft, id)
        case c.Seed():
            registration.seed(draft, command, context.fresh_secret)
        case c.CheckIn():
            registration.check_in(draft, command, by_official=context.actor.is_official)
        case c.Start():
            registration.start(draft)
        case c.Withdraw(id):
            entrants.leave(draft, id, "withdrawn")
        case c.Disqualify(id):
            entrants.leave(draft, id, "disqualified")
        case c.Reinstate(id):
            entrants.reinstate(draft, id)
        case c.Swap(pair):
            entrants.swap(draft, pair)
        case c.ReplaceToken(id):
            draft.emit(e.EntrantTokenReplaced(state.entrant(id).id))
        case c.ReplaceTokens():
            staff.replace_tokens(draft)
        case c.AddReferee():
            staff.add_referee(draft, command)
        case c.RemoveReferee(id):
            if id not in state.referees:
                raise not_found("This tournament has no such referee.")
            draft.emit(e.RefereeRemoved(id))
        case c.AmendText(key, erased):
            draft.emit(e.TextAmended(key, erased))
        case c.AddStations(stations):
            floor.add_stations(draft, stations)
        case c.RemoveStation(id):
            floor.remove_station(draft, id)
        case c.Pause():
            _require(state, "paused", "running")
            draft.emit(e.TournamentPaused())
        case c.Resume():
            _require(state, "resumed", "paused")
            draft.emit(e.TournamentResumed())
        case c.Cancel():
            _require(state, "cancelled", "registration", "running", "paused")
            floor.cancel(draft)
        case c.PairRound(round):
            rounds.pair(draft, round)
        case c.UnpairRound(round):
            rounds.unpair(draft, round)
        case c.Adjust():
            adjustments.adjust(draft, command)
        case c.BookBye():
            byes.book(draft, command)
        case c.CancelBye():
            byes.cancel(draft, command)
        case c.NameQualifiers(stage, named):
            progress.name_qualifiers(draft, stage, named)
        case c.MoveWindow():
            calendar.move_window(draft, command)
        case c.CheckCalendar():
            self_reports.confirm_unanswered(draft, command.up_since)
            calendar.close_windows(draft, command)
        case c.LinkPlayers():
            links.link(draft, command)
        case c.FollowPlayer():
            links.follow(draft, command)
        case c.SignUp():
            sign_ups.sign_up(draft, command)
        case c.ApproveSignUps():
            sign_ups.approve(draft, command)
        case c.EndSignUp(id):
            sign_ups.end(draft, id)
        case c.ClearSignUps(ids):
            sign_ups.clear(draft, ids)
        case _:
            assert_never(command)


def _require(state: Tournament, done: str, *statuses: str) -> None:
    if state.status not in statuses:
        raise wrong_state(f"This tournament cannot be {done} while its status is {state.status}.")


def decode(_: Tournament | None, body: bytes) -> AnyEntry:
    return _DECODER.decode(body)


def apply(state: Tournament | None, entry: AnyEntry) -> Tournament:
    if state is None:
        command, created = entry.command, entry.events[0]
        if not (isinstance(command, c.Create) and isinstance(created, e.TournamentCreated)):
            raise ValueError("a tournament's first entry creates it")
        if created.rules_version not in EDITIONS:
            raise ValueError(
                f"this release does not know version {created.rules_version} of the tournament rules"
            )
        state = _blank(command, created, entry.at)
    before, state = state, limits.count(state, entry.command, entry.actor)
    for event in entry.events:
        state = evolve(calendar.note_time(state, event, entry.at), event)
        if isinstance(event, e.EntrantTokenReplaced):
            entrant = state.entrants[event.entrant]
            entrant = replace(entrant, generation=token_generation(entry, entrant.generation))
            state = replace(state, entrants=state.entrants.insert(entrant.id, entrant))
        elif isinstance(event, e.RefereeTokenReplaced):
            counted = state.referee_generations[event.referee]
            state = with_referee_token(state, event.referee, token_generation(entry, counted))
    state = file_acts(before, state, entry)
    if before.status == "finished" and any(
        isinstance(event, _MAY_CHANGE_THE_CHAMPION) for event in entry.events
    ):
        state = _noting_a_lost_title(before, state)
    if isinstance(entry.command, c.PairRound) and (round := entry.command.round):
        state = staging.note_wishes(
            state,
            half_point_byes=round.half_point_byes,
            sitting_out=round.sitting_out,
            by_hand=entry.command.by_hand,
        )
    return replace(
        state, version=state.version + 1, news=entry.events, **released.stage_fields(before, state)
    )


def _noting_a_lost_title(before: Tournament, after: Tournament) -> Tournament:
    holder = champion(before)
    if holder is None or holder in after.former_champions or holder == champion(after):
        return after
    return replace(after, former_champions=(*after.former_champions, holder))


TOURNAMENT: Aggregate[Tournament] = Aggregate(decode, decide, apply)
