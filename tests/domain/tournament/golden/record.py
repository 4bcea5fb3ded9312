"""Records tournaments as release 0.1.0 decides and shows them. The file that it made is never made again.

It drives that release's own test bench, so it runs in a checkout of it:

    PYTHONPATH=. python PATH/TO/record.py edition-1.json.xz 24
"""

import json
import lzma
import random
import sys
from contextlib import suppress

import msgspec

from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament.aggregate import TOURNAMENT
from domain.tournament.formats import swiss
from domain.tournament.formats.swiss_pairing import best_round
from service.usecases.tournaments import views
from tests.domain.tournament import test_properties as bench

TIEBREAKS = [
    "head_to_head",
    "score_difference",
    "scores_for",
    "buchholz",
    "buchholz_cut_1",
    "sonneborn_berger",
]


def shown(state):
    whole = views.tournament_view(state, {}, official=False)
    return msgspec.to_builtins(
        {
            "tournament": {
                name: getattr(whole, name) for name in ("champion", "round", "rounds", "entrants")
            },
            "series": views.series_views(state, {}),
            "standings": views.standing_views(state, {}),
        }
    )


def pair_by_hand(event, dice):
    field = swiss.contenders(event.state)
    away = [each.id for each in dice.sample(field, min(len(field), dice.randint(0, 2)))]
    found = best_round([each for each in field if each.id not in away])
    round = c.Round(found.pairs, found.bye, tuple(away[:1]), tuple(away[1:])) if found else best_round(field)
    event.do(c.PairRound(round))


def day(format, size, dice):
    groups = dice.randint(max(1, size // 6), max(1, size // 3))
    event = bench.Watched(
        format,
        size,
        game=dice.choice(["reported", "pebble_poking"]),
        stations=dice.choice([0, 0, 1, 3]),
        third_place=dice.random() < 0.5,
        reset=dice.random() < 0.8,
        matches_per_series=dice.choice([1, 1, 2, 3]),
        matches_by_round=dice.choice([{}, {"1": 3, "playoff:2": 3, "losers:2": 3}, {"final": 3, "2": 2}]),
        legs=dice.choice([1, 1, 2]) if size < 7 else 1,
        groups=groups,
        advance=dice.randint(1 if groups > 1 else 2, min(4, size // groups)),
        playoff=dice.choice(bench.FORMATS[:2]),
        pairing=dice.choice(["auto", "manual"]),
        rounds=swiss.most_rounds(size) if size < 7 else None,
        tiebreaks=dice.choice([None, tuple(dice.sample(TIEBREAKS, 4))]),
    )
    if format == "swiss" and size in (4, 5):
        # Too few are left for the rounds that were planned.
        event.do(c.Withdraw("1"))
        event.do(c.Disqualify("2"))
    upsets = 32 if format == "groups" else 16
    while True:
        live = [series for series in event.live() if series.id not in event.state.held]
        if upsets and dice.random() < 0.3:
            upsets -= 1
            with suppress(Refusal):
                if format == "swiss" and dice.random() < 0.2:
                    event.do(c.UnpairRound(len(event.state.rounds)))
                elif event.state.groups_closed and len(live) > 1:
                    event.do(c.Swap((live[0].seats[0], live[1].seats[1])))
                    bench.upset(event, dice)
                elif event.state.series:
                    bench.upset(event, dice)
        elif live and (series := dice.choice(live)).best_of == 1 and dice.random() < 0.3:
            event.do(c.EnterResult(series.id, series.seats[0], (dice.randint(3, 6), dice.randint(0, 2))))
        elif live:
            bench.play(event, series, dice)
        elif event.state.disputed:
            bench.dismiss_disputes(event)
        elif event.state.status == "running":
            pair_by_hand(event, dice)
        else:
            return event


def recorded(format, number):
    size = 2 + number % 12 + (4 if format == "groups" else 0)
    bodies = day(format, size, random.Random(f"{format} {number}")).bodies
    versions = {len(bodies) * part // 4 for part in range(1, 5)} - {0}
    return {
        "name": f"{format}-{number}",
        "bodies": [body.decode() for body in bodies],
        "shown": {version: shown(TOURNAMENT.fold(bodies[:version])) for version in sorted(versions)},
    }


if __name__ == "__main__":
    logs = [recorded(format, number) for format in bench.FORMATS for number in range(int(sys.argv[2]))]
    with lzma.open(sys.argv[1], "xt") as file:
        json.dump(logs, file)
