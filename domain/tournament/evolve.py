"""How each event changes a tournament. Only those of a stage or a round touch more than a few contests."""

from typing import Any

from msgspec.structs import asdict, replace

from domain.tournament import events as e
from domain.tournament import staging
from domain.tournament.contest import BookedBye, Window
from domain.tournament.disputes_evolve import evolve_disputes, holding_again
from domain.tournament.indexes import put
from domain.tournament.people_evolve import evolve_people, note_entered, note_gone, note_token_replaced
from domain.tournament.series import Series, SeriesMatch
from domain.tournament.state import Contest, Entrant, EntrantStatus, Tournament


def evolve(state: Tournament, event: e.Event) -> Tournament:
    old: Contest
    match event:
        case e.SeriesSeated(id, seats):
            return _seat_anew(state, replace(state.series[id], seats=seats))
        case e.HeatSeated(id, entrants):
            return _seat_anew(state, replace(state.heats[id], entrants=entrants, absent=()))
        case e.HeatAbsencesChanged(id, absent):
            return _revise(state, state.heats[id], absent=absent)
        case e.SeriesDecided() | e.HeatDecided():
            old = state.contest(event.series if isinstance(event, e.SeriesDecided) else event.heat)
            return _revise(state, old, result=event.result, decided_in=state.version + 1, station=None)
        case e.SeriesReopened(id) | e.HeatReopened(id):
            return _revise(state, state.contest(id), result=None)
        case e.SeriesVoided():
            return state
        case e.SeriesHeld(id):
            return put(replace(state, held=state.held.insert(id)), replace(state.contest(id), station=None))
        case e.SeriesReleased(id):
            return put(replace(state, held=state.held.remove(id)), state.contest(id))
        case e.SeriesCalled(id, station):
            return put(state, replace(state.contest(id), station=station))
        case e.MatchOpened(slot, entrants):
            old = state.contest(slot.series)
            matches = (*old.matches, SeriesMatch(slot, entrants))
            return put(state, replace(old, matches=matches, matches_opened=slot.number))
        case e.MatchReported(report):
            old = state.contest(report.slot.series)
            matches = tuple(
                replace(
                    m,
                    version=report.version,
                    started=report.started,
                    disputed=report.disputed,
                    verdict=report.verdict,
                    readiness=report.readiness,
                    disputes=report.disputes,
                    final=report.final,
                )
                if m.slot == report.slot
                else m
                for m in old.matches
            )
            return put(state, replace(old, matches=matches))
        case e.MatchVoided(slot):
            old = state.contest(slot.series)
            gone = next(m for m in old.matches if m.slot == slot)
            if gone.final and gone.disputed and old.is_decided_by_hand:
                old = replace(old, set_aside=(*old.set_aside, gone))
            matches = tuple(m for m in old.matches if m.slot != slot)
            return put(replace(state, voided=state.voided.insert(slot, gone)), replace(old, matches=matches))
        case e.VoidedMatchHadStarted(slot):
            return replace(state, raced=state.raced.insert(slot))
        case e.WindowsOpened(ids) | e.WindowsClosed(ids):
            for old in map(state.contest, ids):
                assert old.window is not None
                phase = "open" if isinstance(event, e.WindowsOpened) else "closed"
                state = put(state, replace(old, window=replace(old.window, phase=phase)))
            return state
        case e.WindowMoved(id, window):
            return _move_window(state, state.contest(id), window)

        case e.ClocksChanged(clocks):
            options = replace(state.options, **asdict(clocks))
            return replace(state, setup=replace(state.setup, options=options), clocks_changed=True)
        case e.DateChanged(starts_at):
            return replace(state, setup=replace(state.setup, starts_at=starts_at))
        case e.TournamentCreated(setup=setup) | e.TournamentConfigured(setup):
            return replace(state, setup=setup)
        case e.TournamentStarted():
            return _start(state, event)
        case e.TournamentPaused():
            return replace(state, status="paused")
        case e.TournamentResumed() | e.TournamentReopened():
            return replace(state, status="running")
        case e.TournamentFinished():
            return replace(state, status="finished")
        case e.TournamentCancelled():
            return replace(state, status="cancelled")
        case e.GroupsClosed():
            return state if state.logs_stages else replace(state, stage_number=2)
        case e.StageDrawn(number, placement):
            return staging.draw(state, number, placement)
        case e.StageStarted(number, field):
            return staging.start(state, number, field)
        case e.StageReseeded(number, field):
            return staging.reseed(state, number, field)
        case e.StageUndone(number):
            return staging.undo(state, number)
        case e.RoundPaired():
            return staging.add_round(state, event)
        case e.RoundUnpaired(by_correction=by_correction):
            return staging.remove_round(state, by_correction=by_correction)
        case e.PairingLeftToOrganizer():
            return staging.change_running(state, next_pairing="manual")
        case e.RoundsPlanned(rounds):
            return staging.plan_rounds(state, rounds)
        case e.QualifiersNamed(number, field):
            return staging.name_qualifiers(state, number, field)
        case e.RoundsExhausted():
            return staging.change_running(state, rounds_exhausted=True)

        case e.EntrantsAdded(newcomers):
            entrants_now = state.entrants
            for number, new in enumerate(newcomers, start=state.entered + 1):
                entrants_now = entrants_now.insert(new.id, Entrant(new.id, number, new.seed, new.rating))
            state = replace(state, entrants=entrants_now, entered=state.entered + len(newcomers))
            return note_entered(state, newcomers)
        case e.EntrantRemoved(id):
            return note_gone(replace(state, entrants=state.entrants.remove(id)), id)
        case e.EntrantsSeeded(order=order):
            for seed, id in enumerate(order, start=1):
                state = _change(state, id, seed=seed)
            return state
        case e.EntrantCheckedIn(id, present):
            return _change(state, id, checked_in=present, status=_active(present))
        case e.EntrantJoinedLate(id):
            present = state.options.check_in or state.entrants[id].checked_in
            state = staging.change_running(state, field=(*state.stage.field, id))
            state = replace(state, field_size=state.field_size + 1)
            return _change(
                state, id, seed=state.field_size, in_field=True, checked_in=present, status=_active(present)
            )
        case e.EntrantLeft():
            return _leave(state, event)
        case e.EntrantReinstated(id, barred):
            if state.stages:
                state = staging.change_running(state, rounds_exhausted=False)
            status_now = _active(state.entrants[id].checked_in)
            return _change(holding_again(state, id), id, status=status_now, barred=barred, ranks_last=False)
        case e.EntrantTokenReplaced(id):
            return _change(
                note_token_replaced(state, event), id, generation=state.entrants[id].generation + 1
            )
        case e.ByeBooked(id, bye):
            return _change(state, id, byes=(*_other_byes(state.entrants[id], bye.stage, bye.round), bye))
        case e.ByeCancelled(id, number, round):
            return _change(state, id, byes=_other_byes(state.entrants[id], number, round))
        case e.PlacesSwapped():
            return _swap(state, event)

        case e.RefereeAdded(id):
            return replace(state, referees=(*state.referees, id))
        case e.RefereeTokenReplaced(id):
            return with_referee_token(state, id, state.referee_generations.get(id, 1) + 1)
        case e.RefereeRemoved(id):
            return replace(state, referees=tuple(other for other in state.referees if other != id))
        case e.StationsAdded(stations):
            return replace(state, stations=state.stations + stations)
        case e.TextAmended(key):
            return replace(state, amended=state.amended.insert(key))
        case e.StationRemoved(id):
            if id in state.occupied:
                state = put(state, replace(state.contest(state.occupied[id]), station=None))
            return replace(state, stations=tuple(other for other in state.stations if other != id))
        case _ if isinstance(event, e.DisputeEvent):
            return evolve_disputes(state, event)
        case _:
            return evolve_people(state, event)


def _active(checked_in: bool) -> EntrantStatus:
    return "checked_in" if checked_in else "registered"


def _change(state: Tournament, entrant: str, **fields: Any) -> Tournament:
    return replace(state, entrants=state.entrants.insert(entrant, replace(state.entrants[entrant], **fields)))


def _other_byes(entrant: Entrant, stage: int, round: int) -> tuple[BookedBye, ...]:
    return tuple(bye for bye in entrant.byes if (bye.stage, bye.round) != (stage, round))


def _move_window(state: Tournament, contest: Contest, window: Window) -> Tournament:
    station = None if window.phase == "pending" else contest.station
    return put(state, replace(contest, window=window, station=station))


def _start(state: Tournament, event: e.TournamentStarted) -> Tournament:
    state = staging.start_first(state, event.field)
    seeds = {id: seed for seed, id in enumerate(event.field, start=1)}
    group_of = {id: number for number, group in enumerate(state.stage.groups, start=1) for id in group}
    for id in list(state.entrants):
        state = _change(state, id, seed=seeds.get(id), in_field=id in seeds, group=group_of.get(id))
    for id in event.absent:
        state = _change(state, id, status="absent")
    return replace(state, status="running", field_size=len(event.field))


def _leave(state: Tournament, event: e.EntrantLeft) -> Tournament:
    entrant, running = state.entrants[event.entrant], max(1, state.stage_number)
    return _change(
        state,
        entrant.id,
        status=event.status,
        barred=event.barred,
        barred_in=entrant.barred_in if entrant.barred else running,
        ranks_last=event.status == "disqualified" and state.is_table_open,
        disqualified_in=running,
    )


def _swap(state: Tournament, event: e.PlacesSwapped) -> Tournament:
    one, other = (state.entrants[id] for id in event.entrants)
    if event.scope == "round":
        return staging.note_wishes(state, by_hand=True)
    if event.scope == "seeds":
        seeds = state.seeds()
        state = _change(state, one.id, seed=seeds[other.id], group=other.group)
        state = _change(state, other.id, seed=seeds[one.id], group=one.group)
    return staging.exchange(state, one.id, other.id) if state.stages else state


def _seat_anew(state: Tournament, contest: Contest) -> Tournament:
    contest = replace(contest, own_disputes=(), disputed_voided=())
    return _revise(state, contest, pairing=contest.pairing + 1, matches_opened=0, result=None, station=None)


def _revise(state: Tournament, contest: Contest, **fields: Any) -> Tournament:
    if isinstance(contest, Series) and contest.reports:
        contest = replace(contest, reports=(), report_stands_at=None)
    contest = replace(contest, revision=contest.revision + 1, **fields)
    if contest.set_aside and not contest.is_decided_by_hand:
        contest = replace(contest, set_aside=())
    return put(state, contest)


def with_referee_token(state: Tournament, referee: str, generation: int) -> Tournament:
    return replace(state, referee_generations=state.referee_generations.insert(referee, generation))
