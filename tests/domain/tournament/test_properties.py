"""Seeded random tournaments of every format, with everything that can go wrong on the day."""

import contextlib
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from domain.refusal import Refusal
from domain.stream import Context
from domain.tournament import commands as c
from domain.tournament.aggregate import TOURNAMENT
from domain.tournament.directions import directions_for, redirected
from domain.tournament.sentences import tell
from domain.tournament.standings import champion, standings
from tests.support.brackets import REASON, Event, pairs, played

FORMATS = ["single_elimination", "double_elimination", "round_robin", "swiss", "groups"]


class Watched(Event):
    """Keeps what each match has been told, as the jobs would."""

    def __init__(self, *args, **options):
        self.told = {}
        super().__init__(*args, **options)

    def do(self, *args):
        before = self.state
        events = super().do(*args)
        for slot in redirected(before, self.state) if events else ():
            self.told[slot] = replace(directions_for(self.state, slot), version=0)
        assert bool(tell(before, self.state, events, str)) == bool(events)
        return events


def random_event(format, size, dice):
    groups = dice.randint(max(1, size // 6), max(1, size // 3))
    return Watched(
        format,
        size,
        game=dice.choice(["reported", "pebble_poking"]),
        stations=dice.choice([0, 0, 1, 3]),
        third_place=dice.random() < 0.5,
        matches_per_series=dice.choice([1, 1, 2, 3]),
        groups=groups,
        advance=dice.randint(1 if groups > 1 else 2, min(4, size // groups)),
        playoff=dice.choice(FORMATS[:2]),
    )


def play(event, series, dice):
    winner = dice.choice(series.entrants)
    if series.open_matches and dice.random() < 0.8:
        outcome = dice.choices(["played", "forfeit", "draw", "void", "double_forfeit"], [30, 2, 2, 1, 1])[0]
        event.report(series.open_matches[0], winner if outcome in ("played", "forfeit") else None, outcome)
    else:
        forfeit = dice.random() < 0.1
        event.do(c.EnterResult(series.id, None if forfeit and dice.random() < 0.5 else winner, None, forfeit))


def upset(event, dice):
    state = event.state
    one, other = dice.sample(sorted(state.entrants), 2)
    old = dice.choice(played(event) or event.live() or state.all_series())
    winner = dice.choice(old.entrants or ("1",))
    if old.matches and dice.random() < 0.4:
        event.report(dice.choice(old.matches), dice.choice([winner, None]), disputed=dice.random() < 0.3)
        return
    left = [entrant.id for entrant in state.in_order_of_entry() if not entrant.is_active]
    command = dice.choice(
        [
            c.Withdraw(one),
            c.Disqualify(one),
            c.Reinstate(dice.choice(left or [one])),
            c.Swap((one, other)),
            c.AddEntrants((c.Newcomer(str(state.entered + 1)),)),
            c.EnterResult(old.id, winner, reason=REASON, cascade=True),
            c.EnterResult(old.id, winner, reason=REASON),
            c.ReopenSeries(old.id, REASON, cascade=True),
        ]
    )
    with contextlib.suppress(Refusal):
        event.do(command)


def dismiss_disputes(event):
    for id in sorted(event.state.disputed):
        for match in event.state.series[id].disputed_matches:
            event.report(match, match.winner)


def waits_for_the_organizer(event):
    """After a correction has taken back a round in which they had swapped two entrants."""
    state = event.state
    left_to_them = state.status == "running" and b'"made_by_hand"' in b"".join(event.bodies)
    return left_to_them and state.stage.next_pairing == "manual" and len(state.playing_in(state.stage)) > 1


def check_midway(event):
    state = event.state
    live = event.where(is_live=True)
    in_knockout = Counter(id for series in live if series.is_elimination for id in series.entrants)
    assert max(in_knockout.values(), default=1) == 1
    at_tables = Counter(id for series in live if series.station for id in series.entrants)
    assert max(at_tables.values(), default=1) == 1
    assert {series.station: series.id for series in live if series.station} == dict(state.occupied.items())
    assert state.unfinished == len(event.where(result=None))
    for series in live:
        assert all(state.entrants[id].is_active for id in series.entrants)
        assert bool(series.open_matches) == state.opens_matches
        for match in series.open_matches:
            assert event.told[match.slot] == replace(directions_for(state, match.slot), version=0)
    assert not any(series.open_matches for series in event.where(is_live=False))
    assert all(event.told[slot].void for slot in state.voided)


def check_finished(event):
    state = event.state
    assert state.status == "finished"
    rows = standings(state)
    assert sorted(row.entrant for row in rows) == sorted(state.entrants)
    assert all(row.rank == 1 + sum(other.rank < row.rank for other in rows) for row in rows)
    winner = champion(state)
    if winner:
        assert [row.entrant for row in rows if row.rank == 1] == [winner]
    if state.setup.has_losers_bracket:
        knockout = [series for series in played(event) if series.is_elimination]
        losses = Counter(id for series in knockout for id in series.entrants if id != series.result.winner)
        for id in {id for series in knockout for id in series.entrants}:
            if id == winner:
                assert losses[id] < 2
            elif all(s.result.outcome != "forfeit" or s.result.winner for s in state.series_of(id)):
                assert losses[id] == 2, id
    if state.setup.format == "swiss":
        met = pairs(played(event))
        assert len(met) == len(set(met))
        byes = [series.seats[0] for series in state.all_series() if series.result.outcome == "bye"]
        assert len(byes) == len(set(byes))


def check_log(event):
    """What `cairn verify` does: every command, decided again, gives the events that were logged."""
    state = None
    for body in event.bodies:
        entry = TOURNAMENT.decode(state, body)
        assert (
            tuple(TOURNAMENT.decide(state, entry.command, Context(entry.actor, entry.at, "", entry.checks)))
            == entry.events
        )
        state = TOURNAMENT.apply(state, entry)
    assert state == event.state


def run(format, size, seed):
    dice = random.Random(f"{format} {size} {seed}")
    event = random_event(format, size, dice)
    upsets = dice.choice([0, 4, 12])
    for _ in range(10_000):
        live = [series for series in event.live() if series.id not in event.state.held]
        if upsets and (not live or dice.random() < 4 / size):
            upsets -= 1
            upset(event, dice)
        elif live:
            for series in dice.sample(live, 1 + len(live) // 3):
                now = event.state.series.get(series.id)
                if now and now.is_live and now.id not in event.state.held:
                    play(event, now, dice)
        elif event.state.disputed:
            dismiss_disputes(event)
        elif waits_for_the_organizer(event):
            event.pair()
        else:
            break
        check_midway(event)
    check_finished(event)
    return event


@pytest.mark.parametrize("format", FORMATS)
def test_every_size_finishes_soundly(format):
    # A round robin holds 64 at most, and its large sizes differ from the small ones only in taking longer.
    for size in [*range(2, 15), 33, 64] if format == "round_robin" else range(2, 66):
        run(format, size, 0)


@pytest.mark.parametrize("format", FORMATS)
def test_small_fields_survive_many_upsets_and_their_logs_verify(format):
    for seed in range(1, 60):
        check_log(run(format, 2 + seed % 8, seed))
