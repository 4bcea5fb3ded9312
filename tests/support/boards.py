"""What the server shows each seat, an official and a spectator over random play, for a browser to draw."""

from collections import Counter
from pathlib import Path

import msgspec

from domain.match.outbound import Onlooker, events_seen, names_in, viewer_of
from domain.match.state import seat_id
from domain.words import name_key
from tests.conformance.playout import API_WORDS, Playout
from tests.conformance.profile import profile_of
from tests.support.matches import plain

SMALL_PHONE = {"width": 375, "height": 553}
# The player's page starts a board no lower than this.
BOARD_TOP = 150
LONG_NAMES = [
    "Hiroshi Rasmussen",
    "Alexandra Fitzgerald",
    "Oluwaseun Adeyemi",
    "María José Hernández",
    "Priya Venkatesan",
    "Jean-Luc Beaumont",
    "Siobhán O'Sullivan",
    "Mohammed Al-Rashid",
    "Ingrid Johansson",
    "Kwame Boateng",
    "Nguyen Thi Lan",
    "Christopher Wojcik",
]
MOST_ENTRIES = 250


class _Unchecked:
    """The conformance suite looks for leaks. Here that would only take time."""

    def check_secret_move(self, *_):
        pass


def sights(game, seed, seats):
    """Each look at one match, after each entry, with the match as it stood."""
    playout = Playout(game, profile_of(game.id), seed, seats=seats)
    playout.leaks, bench = _Unchecked(), playout.bench
    bench.words |= {name_key(seat_id(seat)): LONG_NAMES[seat] for seat in range(seats)}
    if seed % 2:
        playout.upsets[playout.chance.randint(3, 12)] = playout.resign
    onlookers = [*map(Onlooker, range(seats)), Onlooker(), Onlooker(official=True)]
    while True:
        for onlooker in onlookers:
            yield _sight(bench, onlooker), bench.match
        if bench.match.ended:
            return
        if bench.version >= MOST_ENTRIES:
            playout.resign()
        elif upset := playout.upsets.pop(bench.version, None):
            upset()
        elif bench.match.status == "waiting":
            bench.ready()
        else:
            playout.move()


def _sight(bench, onlooker):
    view, match = bench.view(onlooker.seat, onlooker.official), bench.match
    events = events_seen(bench.entries[-1], viewer_of(match, onlooker), names_in(match, bench.words))
    me = next((move.get("seat") for move in view["legal_moves"]), onlooker.seat)
    moves = [move for move in view["legal_moves"] if move.get("seat") == me]
    must_move = bool(moves) and (me is None or me in view["waiting_on"])
    return {"view": view, "events": plain(events), "me": me, "moves": moves, "must_move": must_move}


def varied(looks, each=1):
    """The first few of each kind of situation, so that a rare one weighs as much as a common one."""
    seen = Counter()
    for sight, match in looks:
        view = sight["view"]
        kind = (
            (
                len(view["seats"]),
                len(match.remaining) < len(view["seats"]),
                view["status"],
                view["you"] is None,
            ),
            frozenset((move["type"], *move) for move in sight["moves"]),
            frozenset(event["type"] for event in sight["events"]),
            msgspec.json.encode([one for one in view["settings"].values() if isinstance(one, bool | str)]),
        )
        seen[kind] += 1
        if seen[kind] <= each:
            yield sight, match


def inspector(page, game):
    """A handle on boards.js, in a page that has the player's styles."""
    script = Path(__file__).with_suffix(".js").read_text("utf-8")
    return page.evaluate_handle(script, {"game": game.id, "top": BOARD_TOP, "apiWords": API_WORDS.pattern})
