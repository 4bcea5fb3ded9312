"""Matches with as many entries as wanted, of each sort that a match can pile up."""

from domain.match.commands import AmendText, ReplaceToken
from tests.support.matches import ORGANIZER, Bench


def _play(bench):
    if bench.match.ended:
        bench.rule("rewind", to_version=2)
        bench.ready()
    seat = bench.match.awaited[0]
    bench.move(seat, bench.game.legal_moves(bench.state, seat)[0])


def _pause(bench):
    bench.rule("resume" if bench.match.paused else "pause")


def _dispute(bench):
    bench.rule("dismiss", dispute=bench.dispute(0, 2, by=ORGANIZER))


def _overturn(bench):
    bench.rule("foul", seat=0, offence="magic", penalty="warning")
    bench.rule("overturn", version=bench.version)


PILES = {
    "moves": _play,
    "pauses": _pause,
    "disputes": _dispute,
    "open disputes": lambda bench: bench.dispute(0, 2, by=ORGANIZER),
    "overturns": _overturn,
    "tokens": lambda bench: bench.send(ORGANIZER, ReplaceToken(0)),
    "erasures": lambda bench: bench.send(ORGANIZER, AmendText(f"sealed:{bench.version}", erased=True)),
}


def long_match(pile, entries):
    """Under the first checks, which had no limits."""
    bench = Bench(settings={"points_to_win": 50}, checks=1)
    while bench.version < entries:
        PILES[pile](bench)
    return bench
