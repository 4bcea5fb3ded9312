"""Two matches that differ only in what a viewer may not know must look the same to that viewer."""

from collections import Counter

from msgspec.structs import replace

from domain.games.interface import Viewer
from domain.match.aggregate import MATCH
from domain.match.events import SecretCommitted
from domain.match.evolve import MATCH_EVENTS, with_state
from domain.match.outbound import Onlooker, entry_view, match_view, names_in, replay_step, viewer_of
from domain.refusal import Refusal
from tests.conformance.trials import tried
from tests.support.matches import plain

AUDITOR = Viewer(sees="hands")


class Leak(AssertionError):
    pass


class LeakCheck:
    def __init__(self, bench, profile, chance):
        self.bench, self.profile, self.chance = bench, profile, chance
        self.names = names_in(bench.match, bench.words)
        # The twins that really differed: a profile that changes nothing would pass every comparison.
        self.differed = Counter()

    def watchers(self):
        match = self.bench.match
        onlookers = [*map(Onlooker, range(match.setup.seats)), Onlooker(), Onlooker(official=True)]
        return [*((one, viewer_of(match, one)) for one in onlookers), (Onlooker(official=True), AUDITOR)]

    def check_position(self, probes):
        """The view, the legal moves, the replay's step, and what each seat is told of its `probes`."""
        match, entry, now = self.bench.match, self.bench.entries[-1], self.bench.now
        for onlooker, viewer in self.watchers():
            state = match.play.state
            if match.play.begun:
                state = self.profile.twin(state, viewer, self.chance)
            self.differed["deck" if viewer == AUDITOR else "state"] += state != match.play.state
            seeding = replace(match.seeding, secret=self.chance.randbytes(32).hex())
            twin = replace(with_state(match, state), seeding=seeding)
            self._compare(onlooker, viewer, (match, entry), (twin, entry))
            for move in probes.get(onlooker.seat, ()) if onlooker.seat is not None else ():
                answers = (_answer(tried(one, onlooker.seat, move, now)) for one in (match, twin))
                _same(f"the refusal of {move}", viewer, *answers)

    def check_entry(self, before):
        """The newest entry, as the log and the live feed tell it."""
        entry = self.bench.entries[-1]
        own = [event for event in entry.events if type(event) not in MATCH_EVENTS]
        for _, viewer in self.watchers():
            others = (
                list(self.profile.twin_events(own, before.play.state, viewer, self.chance)) if own else []
            )
            self.differed["events"] += others != own
            twin = replace(entry, events=_spliced(entry.events, others), salt="ff" * 16)
            _same("the log", viewer, self._told(entry, viewer), self._told(twin, viewer))

    def check_secret_move(self, before, seat, move, listed):
        """The match in which the seat really chose otherwise."""
        state, bench = before.play.state, self.bench
        if not self.profile.is_secret(state, move):
            return
        rivals = [one for one in listed if type(one) is type(move) and one != move]
        rivals = [one for one in rivals if self.profile.is_secret(state, one)]
        if not rivals:
            return
        entry = tried(before, seat, self.chance.choice(rivals), bench.now)
        twin = MATCH.apply(before, entry)
        for onlooker, viewer in self.watchers():
            if not viewer.knows(seat):
                self._compare(onlooker, viewer, (bench.match, bench.entries[-1]), (twin, entry))

    def _told(self, entry, viewer):
        return entry_view(self.bench.version, b"", entry, viewer, self.names)

    def _compare(self, onlooker, viewer, *pair):
        views = [match_view(match, viewer, onlooker, self.names) for match, _ in pair]
        _same("the legal moves", viewer, *(view.legal_moves for view in views))
        _same("the view", viewer, *views)
        told = [self._told(entry, viewer) for _, entry in pair]
        _same("the log", viewer, *told)
        steps = (
            replay_step(shown, entry, match, viewer, False)
            for shown, (match, entry) in zip(told, pair, strict=True)
        )
        _same("the replay", viewer, *steps)


def _spliced(events, others):
    """The match's own events under another secret, with `others` where the game's stood."""
    spliced = []
    for event in events:
        if type(event) in MATCH_EVENTS:
            spliced.append(replace(event, secret="ff" * 32) if type(event) is SecretCommitted else event)
        else:
            spliced += others
            others = []
    return tuple(spliced)


def _answer(outcome):
    if isinstance(outcome, Refusal):
        return [outcome.code, outcome.detail, outcome.rule, outcome.facts]
    return "accepted"


def _same(what, viewer, real, twin):
    if real != twin and plain(real) != plain(twin):
        raise Leak(f"{viewer} can tell twins apart by {what}:\n{plain(real)}\n{plain(twin)}")
