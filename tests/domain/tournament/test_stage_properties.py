"""Seeded random lists of stages, with withdrawals and corrections, always finish and verify."""

import contextlib
import random
from collections import Counter

from msgspec.structs import replace

from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament.directions import directions_for
from domain.tournament.heat import Heat
from domain.tournament.options import Points
from domain.tournament.qualifying import qualifiers_by_seed
from domain.tournament.standings import champion, entrants_of, standings
from service.usecases.tournaments import views
from service.usecases.tournaments.heat_views import heat_views
from service.usecases.tournaments.series_views import series_views
from service.usecases.tournaments.standing_views import standing_views
from tests.domain.tournament.test_properties import Watched, play
from tests.support.brackets import REASON, stage

TABLES = ["round_robin", "swiss", "heats"]


def random_stages(size, dice):
    stages = []
    count = dice.choice([1, 2, 2, 3, 3, 4])
    for number in range(1, count + 1):
        format = dice.choice(TABLES + ["single_elimination", "double_elimination"] * (number == count))
        groups = dice.randint(max(1, size // 5), max(1, size // 3)) if format == "round_robin" else 1
        advance = dice.randint(max(2 // groups, size // groups // 2, 1), size // groups)
        options = {
            "groups": groups,
            "rounds": dice.randint(1, min(3, size - 1)),
            "table_size": dice.randint(3, 5),
            "seating": dice.choice(["mixed", "by_score"]),
            "pairing": dice.choice(["auto", "auto", "manual"]),
            "matches_per_series": dice.choice([1, 1, 3]),
            "third_place": dice.random() < 0.5,
            "points": dice.choice([None, Points(3, 1, 0, 2)]),
            "grand_final": size % 3 > 0,
            "ranked_by": "score_difference" if size % 4 == 0 else "points",
        }
        stages.append(stage(format, advance, **options))
        size = groups * advance
    return stages


def random_ranks(size, dice):
    marks = [dice.randint(1, 2 * size) for _ in range(size)]
    return tuple(1 + sum(other < mark for other in marks) for mark in marks)


def play_any(event, contest, dice):
    if not isinstance(contest, Heat):
        play(event, contest, dice)
    elif contest.open_matches and dice.random() < 0.8:
        outcome = dice.choices(["played", "void", "double_forfeit"], [20, 1, 1])[0]
        event.report_ranks(contest.open_matches[0], random_ranks(len(contest.entrants), dice), outcome)
    else:
        event.do(c.EnterRanks(contest.id, random_ranks(len(contest.entrants), dice)))


def change_on_the_day(state, entrant, dice):
    done = dice.choice(state.stages[: max(1, state.stage_number - 1)])
    places = min(len(done.entrants), len(done.pools) * done.advance)
    return dice.choice(
        [
            c.NameQualifiers(done.number, tuple(dice.sample(done.entrants, places)), REASON, cascade=True),
            c.BookBye(entrant, dice.randint(1, 3), dice.choice(["full", "half", "zero"])),
            c.Adjust(rounds=dice.randint(1, 4)),
        ]
    )


def upset(event, dice):
    state = event.state
    one, other = dice.sample(sorted(state.entrants), 2)
    left = [entrant.id for entrant in state.in_order_of_entry() if not entrant.is_active]
    commands = [
        dice.choice([c.Withdraw(one), c.Disqualify(one)]),
        c.Reinstate(dice.choice(left or [one])),
        c.Swap((one, other)),
        dice.choice(
            [c.AddEntrants((c.Newcomer(str(state.entered + 1)),)), c.UnpairRound(len(state.stage.rounds))]
        ),
    ]
    commands.append(change_on_the_day(state, one, dice))
    if seated := [each for each in state.all_contests() if len(each.entrants) > 1]:
        old = dice.choice([each for each in seated if each.result or dice.random() < 0.2] or seated)
        winner, ranks = dice.choice(old.entrants), random_ranks(len(old.entrants), dice)
        if old.matches and dice.random() < 0.3:
            match, disputed = dice.choice(old.matches), dice.random() < 0.4
            if isinstance(old, Heat):
                event.report_ranks(match, dice.choice([ranks, ranks, None]), disputed=disputed)
            else:
                event.report(match, dice.choice([winner, winner, None]), disputed=disputed)
            return
        if isinstance(old, Heat):
            commands += [c.EnterRanks(old.id, ranks, REASON, True)] * 3 + [c.ReopenHeat(old.id, REASON, True)]
        else:
            correction = c.EnterResult(old.id, winner, reason=REASON, cascade=True)
            commands += [correction] * 3 + [c.ReopenSeries(old.id, REASON, True)]
    with contextlib.suppress(Refusal):
        event.do(dice.choice(commands))


def dismiss_disputes(event):
    for id in sorted(event.state.disputed):
        for match in event.state.contest(id).disputed_matches if event.state.get_contest(id) else ():
            event.report_verdict(match, match.verdict)


def check_midway(event):
    state = event.state
    contests = state.all_contests()
    assert len(contests) == len(state.series) + len(state.heats)
    assert [each.stage for each in contests] == sorted(each.stage for each in contests)
    live = [each for each in contests if each.is_live]
    at_tables = Counter(id for each in live if each.station for id in each.entrants)
    assert max(at_tables.values(), default=1) == 1
    assert {each.station: each.id for each in live if each.station} == dict(state.occupied.items())
    for each in state.stages:
        assert each.unfinished == sum(one.stage == each.number and not one.result for one in contests)
    for contest in contests:
        assert bool(contest.open_matches) == (contest.is_live and state.opens_matches)
        assert set(contest.entrants) <= set(entrants_of(state, state.stage_of(contest)))
        for match in contest.open_matches:
            assert event.told[match.slot] == replace(directions_for(state, match.slot), version=0)
    for contest in live:
        absent = contest.absent if isinstance(contest, Heat) else ()
        assert all(state.entrants[id].is_active or id in absent for id in contest.entrants)
    assert all(event.told[slot].void for slot in state.voided)


def check_finished(event):
    state = event.state
    assert (state.status, state.stage_number) == ("finished", len(state.stages))
    rows = standings(state)
    assert sorted(row.entrant for row in rows) == sorted(state.entrants)
    assert all(row.rank == 1 + sum(other.rank < row.rank for other in rows) for row in rows)
    assert [row.stage or 0 for row in rows] == sorted((row.stage or 0 for row in rows), reverse=True)
    if winner := champion(state):
        assert [row.entrant for row in rows if row.rank == 1] == [winner]
    for before, after in zip(state.stages, state.stages[1:], strict=False):
        field = set(entrants_of(state, after))
        assert {row.entrant for row in standings(state, before) if row.goes_on} == field
        due = qualifiers_by_seed(state, before, range(1, len(before.pools) + 1))
        assert set(due.values()) - {"nobody"} == field
    for each in state.stages:
        met = [frozenset(one.entrants) for one in event.where(stage=each.number, bracket="swiss")]
        assert all(count == 1 for pair, count in Counter(met).items() if len(pair) == 2)
    assert event.verify() == state


def run(seed):
    dice = random.Random(seed)
    size = dice.randint(3, 14)
    stages = random_stages(size, dice)
    event = Watched(stages, size, game=dice.choice(["reported", "yo_fish"]), stations=dice.choice([0, 0, 2]))
    upsets = dice.choice([0, 6, 20])
    for _ in range(10_000):
        event.pair_if_due()
        state = event.state
        live = [each for each in state.all_contests() if each.is_live and each.id not in state.held]
        if upsets and dice.random() < (0.1 * state.stage_number if live else 0.7):
            upsets -= 1
            upset(event, dice)
            views.tournament_view(event.state, {}, official=True)
            assert len(series_views(event.state, {}) + heat_views(event.state, {})) == len(
                event.state.numbered
            )
            assert len(standing_views(event.state, {})) == len(event.state.entrants)
        elif live:
            play_any(event, dice.choice(live), dice)
        elif state.disputed:
            dismiss_disputes(event)
        elif state.status == "running":
            for id, bye in state.booked_out(state.stage).items():
                event.do(c.CancelBye(id, bye.round))
            event.pair()
        else:
            break
        check_midway(event)
    check_finished(event)
    return event


def test_random_stages_finish_and_verify():
    logs = b"".join(body for seed in range(150) for body in run(seed).bodies)
    for happening in ("stage_reseeded", "stage_undone", "series_voided", "heat_absences_changed"):
        assert happening.encode() in logs
