"""A match played on the domain alone, through the same bytes that the log would hold."""

import random
from datetime import UTC, datetime, timedelta

import msgspec

from domain.card_sets.starters import STARTERS
from domain.games.registry import game_for
from domain.match.aggregate import MATCH, move_type
from domain.match.commands import Create, MakeMove, MakeRuling, RaiseDispute, Ready, Ruling, Setup
from domain.match.outbound import Onlooker, entry_view, match_view, names_in, viewer_of
from domain.match.settings import completed_settings, read_settings
from domain.match.state import seat_id
from domain.stream import CHECKS, GENESIS, SYSTEM, Actor, Context, Entry, chain, seal
from domain.words import name_key, sealed_key

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
ORGANIZER = Actor("organizer", "o_test")
REFEREE = Actor("referee", "r_one")
OTHER_REFEREE = Actor("referee", "r_two")
SALT = "00" * 16
# By id, as the service would find them. A test may add its own.
CARD_SETS = dict(STARTERS)


def player(seat):
    return Actor("player", seat_id(seat), seat)


def move_command(match, move):
    """With the cards that the service would copy into it."""
    if move.needs_material:
        move = match.game.complete_move(move, CARD_SETS[match.game.material_id(match.settings)])
    return MakeMove(move)


class Bench:
    """`seed` fixes every secret. Time stands still until `wait` moves it."""

    def __init__(
        self, game="pebble_poking", seats=2, settings=None, *, seed=0, ready=True, checks=CHECKS, **setup
    ):
        self.checks = checks
        self.random = random.Random(seed)
        self.now = datetime(2026, 1, 1, tzinfo=UTC)
        self.match = None
        self.bodies, self.hashes, self.entries = [], [], []
        self.game = game_for(game)
        settings, words = read_settings(self.game, settings or {}, seats)
        if card_set := self.game.material_id(msgspec.convert(settings, self.game.settings_type)):
            settings = completed_settings(self.game, settings, CARD_SETS[card_set])
        self.words = {**words, **{name_key(seat_id(seat)): NAMES[seat] for seat in range(seats)}}
        setup = Setup("m_test", game, self.game.rules_version, settings, seats, "o_test", "unlisted", **setup)
        self.send(SYSTEM if setup.berth else ORGANIZER, Create(setup))
        if ready:
            self.ready()

    @property
    def state(self):
        return self.match.play.state

    @property
    def version(self):
        return self.match.version

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def send(self, actor, command):
        """Gives the events, or raises the Refusal."""
        events = MATCH.decide(
            self.match, command, Context(actor, self.now, self.random.randbytes(32).hex(), self.checks)
        )
        if events:
            salt = self.random.randbytes(16).hex()
            body = msgspec.json.encode(Entry(self.now, actor, command, tuple(events), salt, self.checks))
            entry = MATCH.decode(self.match, body)
            self.match = MATCH.apply(self.match, entry)
            self.hashes.append(chain(self.hashes[-1] if self.hashes else GENESIS, body))
            self.bodies.append(body)
            self.entries.append(entry)
        return list(events)

    def ready(self):
        return self.send(ORGANIZER, Ready())

    def move(self, seat, move, /, **fields):
        """`move` is a struct, or a type's name with its fields. A seat of None is the scorekeeper."""
        if isinstance(move, str):
            move = {"type": move, **fields}
        move = msgspec.json.decode(msgspec.json.encode(move), type=move_type(self.game))
        return self.send(ORGANIZER if seat is None else player(seat), move_command(self.match, move))

    def sealed(self, words):
        self.words[sealed_key(seal(SALT, words))] = words
        return seal(SALT, words)

    def dispute(self, seat, version, by=None, rule=None):
        """Gives the dispute's id."""
        id = f"d_{self.version + 1}"
        self.send(by or player(seat), RaiseDispute(id, version, self.sealed("That was wrong."), seat, rule))
        return id

    def rule(self, type, by=ORGANIZER, **fields):
        ruling = msgspec.convert({"type": type, "reason": self.sealed("So it was."), **fields}, Ruling)
        return self.send(by, MakeRuling(ruling))

    def view(self, seat=None, official=False):
        """As the API would answer it, in plain values."""
        onlooker = Onlooker(seat, official)
        names = names_in(self.match, self.words)
        return plain(match_view(self.match, viewer_of(self.match, onlooker), onlooker, names))

    def log(self, seat=None):
        viewer, names = viewer_of(self.match, Onlooker(seat)), names_in(self.match, self.words)
        rows = enumerate(zip(self.hashes, self.entries, strict=True), 1)
        return plain([entry_view(version, hash, entry, viewer, names) for version, (hash, entry) in rows])


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))
