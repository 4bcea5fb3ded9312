"""One seeded match of random play, checked as it goes."""

import random
import re

import msgspec

from domain.games.common_rules import rules_of
from domain.games.interface import Viewer
from domain.match.aggregate import MATCH
from domain.match.outbound import Onlooker, entry_view, match_view, names_in
from domain.refusal import Refusal
from tests.conformance.leaks import LeakCheck
from tests.conformance.trials import garbled, posted, tried
from tests.support.exports import export_of, verified
from tests.support.matches import Bench, plain

# Every entry is checked for leaks. The dearer checks take each opening position and this share of the rest.
OPENING, SHARE = 6, 0.1
MOVES_TRIED = 25
# Field names, counting from zero, milliseconds and programmers' words for nothing.
API_WORDS = re.compile(
    r"`|\b[a-z]+_[a-z_]+|(?:[Ss]eat |[Pp]ile |[Ss]tack |#)0|\d ms\b|\b(?:null|undefined|NaN)\b"
)


class Playout:
    def __init__(self, game, profile, seed, seats=None, **settings):
        self.game, self.profile = game, profile
        self.chance = chance = random.Random(seed)
        seats = seats or chance.randint(game.min_seats, game.max_seats)
        self.bench = Bench(game.id, seats, profile.settings(seats, chance) | settings, seed=seed, ready=False)
        self.leaks = LeakCheck(self.bench, profile, chance)
        self.once_listed = []
        # What befalls the match, by version. Half of all matches run their course undisturbed.
        upsets = chance.choices([self.resign, self.forfeit, self.rewind], k=chance.choice([0, 0, 0, 1, 2, 4]))
        self.upsets = {int(2 ** chance.uniform(0, 7)): upset for upset in upsets}

    def play(self):
        bench = self.bench
        while not bench.match.ended:
            before = bench.match
            assert before.play.moves < before.settings.move_limit, "ALL-2: the match outran its move limit"
            if bench.version <= OPENING or self.chance.random() < SHARE:
                self.inspect()
            if upset := self.upsets.pop(bench.version, None):
                upset()
            elif before.status == "waiting":
                bench.ready()
            else:
                self.move()
            if not bench.match.ended:
                if self.game.hides or bench.version <= OPENING:
                    self.leaks.check_entry(before)
                if bench.match.play.begun:
                    self.profile.check(bench.state)
        self.check_record()
        return self

    def resign(self):
        self.bench.move(self.chance.choice(self.bench.match.remaining), "resign")

    def forfeit(self):
        seats = self.chance.sample(self.bench.match.remaining, self.chance.randint(1, 2))
        self.bench.rule("forfeit", seats=seats)

    def rewind(self):
        self.bench.rule("rewind", to_version=self.chance.randint(1, self.bench.version))

    def movers(self):
        return [None] if self.game.has_scorekeeper else list(self.bench.match.remaining)

    def listed(self, seat):
        seats = self.bench.match.remaining if seat is None else [seat]
        return [move for one in seats for move in self.game.legal_moves(self.bench.state, one)]

    def move(self):
        bench, chance, profile, before = self.bench, self.chance, self.profile, self.bench.match
        bench.wait(milliseconds=chance.choice([0, 1, 700, 4000]))
        assert set(before.awaited) <= set(before.remaining), "ALL-3: the match waits on a seat that has left"
        assert before.awaited or self.game.has_scorekeeper, "ALL-2: nobody is awaited and nobody has won"
        seat = chance.choice(self.movers())
        if not (listed := self.listed(seat)) and before.awaited:
            listed = self.listed(seat := chance.choice(before.awaited))
        assert listed, f"ALL-2: seat {seat} is awaited and has no move"
        self.once_listed.append(chance.choice(listed))
        move = profile.completed(profile.choose(bench.state, listed, chance), chance)
        if chance.random() < 0.2:
            move = next(filter(lambda one: self.is_legal(seat, one), self.unlisted(seat)), move)
        bench.move(seat, move)
        if not bench.match.ended:
            profile.check_step(before.play.state, move, bench.state)
            self.leaks.check_secret_move(before, seat, move, listed)

    def is_legal(self, seat, move):
        return not isinstance(tried(self.bench.match, seat, move, self.bench.now), Refusal)

    def unlisted(self, seat):
        return self.postable(self.profile.unlisted_moves(self.bench.state, seat, self.chance), seat)

    def postable(self, moves, seat):
        moves = (posted(self.game, {**plain(move), "seat": seat}) for move in moves)
        return [move for move in moves if move is not None]

    def some(self, moves, count):
        return self.chance.sample(moves, min(count, len(moves)))

    def inspect(self):
        match, probes = self.bench.match, {}
        stored = _snapshot(match)
        if match.status == "playing":
            listed = {seat: self.listed(seat) for seat in self.movers()}
            everyones = [move for moves in listed.values() for move in moves]
            for seat, moves in listed.items():
                self.check_listed(seat, moves)
                spoilt = [garbled(move, self.chance) for move in self.some(moves, 3)]
                borrowed = self.some(self.once_listed, 2) + self.some(everyones, 2)
                probes[seat] = self.postable(spoilt + borrowed, seat) + self.unlisted(seat)
                self.check_refusals(seat, probes[seat])
        self.leaks.check_position(probes)
        assert _snapshot(match) == stored, "a move that was not made changed the state"
        self.check_view(Viewer(self.chance.randrange(match.setup.seats)))

    def check_listed(self, seat, moves):
        match = self.bench.match
        assert moves or seat not in match.awaited, f"ALL-2: seat {seat} is awaited and has no move"
        for move in self.some(moves, MOVES_TRIED):
            assert move.seat == seat, f"{move} does not carry its seat"
            sent = posted(self.game, self.profile.completed(move, self.chance))
            assert sent is not None, f"{move} is listed and does not fit the schema"
            outcome = tried(match, seat, sent, self.bench.now)
            assert not isinstance(outcome, Refusal), f"{move} is listed and refused: {outcome}"

    def check_refusals(self, seat, moves):
        for move in moves:
            outcome = tried(self.bench.match, seat, move, self.bench.now)
            if isinstance(outcome, Refusal):
                assert outcome.rule in rules_of(self.game), f"{move} is refused under no rule: {outcome}"

    def check_view(self, viewer):
        match = self.bench.match
        view = match_view(match, viewer, Onlooker(viewer.seat), names_in(match, self.bench.words))
        msgspec.json.decode(msgspec.json.encode(view.state), type=self.game.view_type)
        assert len(view.scores) == match.setup.seats

    def check_record(self):
        bench, match, everyone = self.bench, self.bench.match, Viewer(sees="all")
        assert MATCH.fold(bench.bodies) == match
        assert verified(export_of(bench)).heads[0].version == bench.version
        self.check_view(everyone)
        assert None not in self.game.scores_seen_by(bench.state, everyone), (
            "a score stays hidden after the end"
        )
        ranks, gone = match.play.result.ranks, [seat for group in match.play.departures for seat in group]
        assert all(ranks[stayed] < ranks[left] for stayed in match.remaining for left in gone)
        names = names_in(match, bench.words)
        for entry in bench.entries:
            text = entry_view(1, b"", entry, everyone, names).text
            assert text != "A hidden move is made."
            assert not API_WORDS.search(text), f"a sentence uses the API's words: {text}"


def _snapshot(match):
    return msgspec.msgpack.encode(match.play.state, enc_hook=repr)
