"""Seeded random leagues, with every change that can be made on the day, always finish and verify."""

import contextlib
import random
from datetime import timedelta

from msgspec.structs import replace

from domain.messages import Clocks, Readiness, Report
from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament import commands as c
from domain.tournament.calendar import next_change
from domain.tournament.events import SeriesDecided
from domain.tournament.options import Schedule
from service.usecases.tournaments import views
from tests.domain.tournament.test_properties import Watched
from tests.domain.tournament.test_stage_properties import (
    check_finished,
    check_midway,
    dismiss_disputes,
    play_any,
    random_stages,
    upset,
)
from tests.support.brackets import NOW, REASON

DAY = timedelta(days=1)


def change(event, dice):
    state = event.state
    entrant, ahead = dice.choice(sorted(state.entrants)), len(state.stage.rounds) + dice.randint(0, 2)
    finished = state.stages[dice.randrange(max(1, state.stage_number - 1))]
    places = min(len(finished.pools) * finished.advance, len(finished.entrants))
    commands = [
        c.BookBye(entrant, max(1, ahead), dice.choice(["full", "half", "zero"])),
        c.CancelBye(entrant, ahead),
        c.Adjust(rounds=ahead),
        c.Adjust(clocks=Clocks(dice.randint(1, 99), None)),
        c.NameQualifiers(finished.number, tuple(dice.sample(finished.entrants, places)), REASON, True),
    ]
    if waiting := [each for each in state.all_contests() if each.result is None]:
        id, opens_at = dice.choice(waiting).id, event.now + dice.randint(-2, 2) * DAY
        commands.append(c.MoveWindow(id, opens_at, opens_at + DAY, is_heat=id in state.heats))
    with contextlib.suppress(Refusal):
        event.do(dice.choice(commands))


def say_ready(event, contest, dice):
    for match in (match for match in contest.open_matches if not match.started):
        readiness = Readiness((dice.randrange(2),))
        report = Report("m", match.slot, event.state.version + 1, False, match.disputed, None, readiness)
        event.do(c.TakeReport(report), SYSTEM)


def wait(event):
    before = event.state
    event.now = max(event.now, next_change(before))
    for each in event.do(c.CheckCalendar(NOW), SYSTEM):
        if isinstance(each, SeriesDecided) and each.result.by == "calendar":
            (match,) = before.series[each.series].open_matches
            assert [match.entrants[seat] for seat in match.readiness.seats] == [each.result.winner]


def pair(event):
    try:
        event.pair()
    except Refusal as refusal:
        assert "booked byes" in refusal.detail
        stage = event.state.stage
        event.do(c.CancelBye(next(iter(event.state.booked_out(stage))), len(stage.rounds) + 1))


def check_calendar(state):
    waiting = [each for each in state.all_contests() if each.window and each.result is None]
    indexed = {id: at for at, ids in state.calendar.changes.items() for id in ids}
    assert indexed == {each.id: each.window.changes_at for each in waiting if each.window.changes_at}
    assert not any(each.open_matches or each.station for each in waiting if each.window.phase == "pending")


def run(seed):
    dice = random.Random(seed)
    size = dice.randint(3, 10)
    stages = [
        replace(each, options=replace(each.options, schedule=Schedule(NOW + 4 * n * DAY, 86_400)))
        if dice.random() < 0.7
        else each
        for n, each in enumerate(random_stages(size, dice))
    ]
    event = Watched(stages, size, game=dice.choice(["reported", "yo_fish"]), stations=dice.choice([0, 0, 2]))
    surprises = 30
    for _ in range(10_000):
        event.pair_if_due()
        state = event.state
        live = [each for each in state.all_contests() if each.is_live and each.id not in state.held]
        if surprises and dice.random() < 0.4:
            surprises -= 1
            dice.choice([change, change, upset])(event, dice)
            assert views.tournament_view(event.state, {}, official=True).version == event.state.version
        elif live and dice.random() < 0.2:
            say_ready(event, dice.choice(live), dice)
        elif next_change(state) and (not live or dice.random() < 0.15):
            wait(event)
        elif live:
            play_any(event, dice.choice(live), dice)
        elif state.disputed:
            dismiss_disputes(event)
        elif state.status == "running":
            pair(event)
        else:
            break
        check_midway(event)
        check_calendar(event.state)
    check_finished(event)
    return event


def test_random_leagues_finish_and_verify():
    logs = b"".join(body for seed in range(60) for body in run(seed).bodies)
    for happening in ('"calendar"', "windows_closed", "qualifiers_named", "bye_booked", "rounds_planned"):
        assert happening.encode() in logs
