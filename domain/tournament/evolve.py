"""How each event changes a tournament. Only the start and a Swiss round touch more than a few series."""

from typing import Any, assert_never

from msgspec.structs import replace

from domain.tournament import events as e
from domain.tournament.formats.layout import lay_out
from domain.tournament.options import Pairing
from domain.tournament.series import NOBODY, Series, SeriesMatch
from domain.tournament.state import Entrant, EntrantStatus, Place, Tournament


def evolve(state: Tournament, event: e.Event) -> Tournament:
    match event:
        case e.SeriesSeated(id, seats):
            old = state.series[id]
            seated = replace(old, seats=seats, pairing=old.pairing + 1, matches_opened=0)
            return _revise(state, seated, result=None, station=None)
        case e.SeriesDecided(id, result):
            return _revise(state, state.series[id], result=result, decided_in=state.version + 1, station=None)
        case e.SeriesReopened(id):
            return _revise(state, state.series[id], result=None)
        case e.SeriesVoided():
            return state
        case e.SeriesHeld(id):
            return _put(replace(state, held=state.held.insert(id)), replace(state.series[id], station=None))
        case e.SeriesReleased(id):
            return _put(replace(state, held=state.held.remove(id)), state.series[id])
        case e.SeriesCalled(id, station):
            return _put(state, replace(state.series[id], station=station))
        case e.MatchOpened(slot, entrants):
            old = state.series[slot.series]
            matches = (*old.matches, SeriesMatch(slot, entrants))
            return _put(state, replace(old, matches=matches, matches_opened=slot.number))
        case e.MatchReported(report):
            old = state.series[report.slot.series]
            matches = tuple(
                SeriesMatch(
                    m.slot, m.entrants, report.version, report.started, report.disputed, report.verdict
                )
                if m.slot == report.slot
                else m
                for m in old.matches
            )
            return _put(state, replace(old, matches=matches))
        case e.MatchVoided(slot):
            old = state.series[slot.series]
            voided = state.voided.insert(slot, next(m for m in old.matches if m.slot == slot))
            matches = tuple(m for m in old.matches if m.slot != slot)
            return _put(replace(state, voided=voided), replace(old, matches=matches))
        case e.VoidedMatchHadStarted(slot):
            return replace(state, raced=state.raced.insert(slot))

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
            return replace(state, groups_closed=True)
        case e.RoundPaired():
            return _pair(state, event)
        case e.RoundUnpaired(by_correction=by_correction):
            for id in state.rounds[-1]:
                state = _remove(state, state.series[id])
            next_pairing: Pairing = state.options.pairing if by_correction else "manual"
            return replace(state, rounds=state.rounds[:-1], next_pairing=next_pairing, rounds_exhausted=False)
        case e.RoundsExhausted():
            return replace(state, rounds_exhausted=True)

        case e.EntrantsAdded(newcomers):
            entrants_now = state.entrants
            for number, new in enumerate(newcomers, start=state.entered + 1):
                entrants_now = entrants_now.insert(new.id, Entrant(new.id, number, new.seed, new.rating))
            return replace(state, entrants=entrants_now, entered=state.entered + len(newcomers))
        case e.EntrantRemoved(id):
            return replace(state, entrants=state.entrants.remove(id))
        case e.EntrantsSeeded(order=order):
            for seed, id in enumerate(order, start=1):
                state = _change(state, id, seed=seed)
            return state
        case e.EntrantCheckedIn(id, present):
            return _change(state, id, checked_in=present, status=_active(present))
        case e.EntrantJoinedLate(id):
            present = state.options.check_in or state.entrants[id].checked_in
            state = replace(state, field_size=state.field_size + 1)
            return _change(
                state, id, seed=state.field_size, in_field=True, checked_in=present, status=_active(present)
            )
        case e.EntrantLeft(id, status, barred):
            ranks_last = status == "disqualified" and state.is_table_open
            return _change(state, id, status=status, barred=barred, ranks_last=ranks_last)
        case e.EntrantReinstated(id, barred):
            state = replace(state, rounds_exhausted=False)
            status_now = _active(state.entrants[id].checked_in)
            return _change(state, id, status=status_now, barred=barred, ranks_last=False)
        case e.EntrantTokenReplaced(id):
            return _change(state, id, generation=state.entrants[id].generation + 1)
        case e.PlacesSwapped():
            return _swap(state, event)

        case e.RefereeAdded(id):
            return replace(state, referees=(*state.referees, id))
        case e.RefereeRemoved(id):
            return replace(state, referees=tuple(other for other in state.referees if other != id))
        case e.StationsAdded(stations):
            return replace(state, stations=state.stations + stations)
        case e.TextAmended():
            return state
        case e.StationRemoved(id):
            if id in state.occupied:
                state = _put(state, replace(state.series[state.occupied[id]], station=None))
            return replace(state, stations=tuple(other for other in state.stations if other != id))
        case _:
            assert_never(event)


def _active(checked_in: bool) -> EntrantStatus:
    return "checked_in" if checked_in else "registered"


def _change(state: Tournament, entrant: str, **fields: Any) -> Tournament:
    return replace(state, entrants=state.entrants.insert(entrant, replace(state.entrants[entrant], **fields)))


def _start(state: Tournament, event: e.TournamentStarted) -> Tournament:
    state, series = lay_out(state, event.field)
    seeds = {id: seed for seed, id in enumerate(event.field, start=1)}
    group_of = {id: number for number, group in enumerate(state.groups, start=1) for id in group}
    for id in list(state.entrants):
        state = _change(state, id, seed=seeds.get(id), in_field=id in seeds, group=group_of.get(id))
    for id in event.absent:
        state = _change(state, id, status="absent")
    return _append(replace(state, status="running", field_size=len(event.field)), series)


def _pair(state: Tournament, event: e.RoundPaired) -> Tournament:
    # The version keeps a round that is paired anew from using the ids, and so the matches, of the old one.
    prefix = f"{state.series_prefix}-s{event.round}-{state.version + 1}"
    best_of = state.options.best_of(str(event.round))
    series = [
        Series(f"{prefix}-{position}", 1, "swiss", event.round, position, best_of, seats=seats)
        for position, seats in enumerate((*event.pairs, *((id, NOBODY) for id in event.byes)), start=1)
    ]
    rounds = (*state.rounds, tuple(each.id for each in series))
    return _append(replace(state, rounds=rounds, next_pairing=state.options.pairing), series)


def _swap(state: Tournament, event: e.PlacesSwapped) -> Tournament:
    one, other = (state.entrants[id] for id in event.entrants)
    if event.scope == "seeds":
        seeds = state.seeds()
        exchange = {one.id: other.id, other.id: one.id}
        groups = tuple(tuple(exchange.get(id, id) for id in group) for group in state.groups)
        state = _change(replace(state, groups=groups), one.id, seed=seeds[other.id], group=other.group)
        return _change(state, other.id, seed=seeds[one.id], group=one.group)
    if event.scope == "berths":
        here, there = _berth_of(state, one.id), _berth_of(state, other.id)
        moved = {here: there, there: here}
        return replace(state, berths=tuple(tuple(moved.get(at, at) for at in row) for row in state.berths))
    return state


def _berth_of(state: Tournament, entrant: str) -> Place:
    first = next(series for series in state.series_of(entrant) if series.stage == 2)
    return first.id, first.seats.index(entrant)


def _append(state: Tournament, series: list[Series]) -> Tournament:
    numbered = state.numbered
    for number, each in enumerate(series, start=len(numbered) + 1):
        numbered = numbered.insert(number, each.id)
        state = _put(state, replace(each, number=number))
    return replace(state, numbered=numbered)


def _remove(state: Tournament, series: Series) -> Tournament:
    state = _put(state, replace(series, seats=(None, None), result=None, station=None))
    return replace(
        state,
        series=state.series.remove(series.id),
        numbered=state.numbered.remove(series.number),
        held=state.held.discard(series.id),
        unfinished=state.unfinished - 1,
    )


def _revise(state: Tournament, series: Series, **fields: Any) -> Tournament:
    return _put(state, replace(series, revision=series.revision + 1, **fields))


def _put(state: Tournament, new: Series) -> Tournament:
    """Stores a series and keeps every index of the state in step with it."""
    old = state.series.get(new.id)
    was_seated = old.entrants if old else ()
    entrants = state.entrants
    for id in set(was_seated).symmetric_difference(new.entrants):
        seats = tuple(other for other in entrants[id].series if other != new.id)
        seats += () if id in was_seated else (new.id,)
        entrants = entrants.insert(id, replace(entrants[id], series=seats))

    occupied = state.occupied.remove(old.station) if old and old.station else state.occupied
    queue = state.queue
    waits = new.is_live and new.station is None and new.id not in state.held
    if waits != bool(queue >> new.number & 1):
        queue ^= 1 << new.number
    opened = (new.result is None) - (old is not None and old.result is None)
    return replace(
        state,
        series=state.series.insert(new.id, new),
        entrants=entrants,
        occupied=occupied.insert(new.station, new.id) if new.station else occupied,
        queue=queue,
        disputed=state.disputed.insert(new.id) if new.is_disputed else state.disputed.discard(new.id),
        unfinished=state.unfinished + opened,
        unfinished_in_groups=state.unfinished_in_groups + (opened if new.group else 0),
    )
