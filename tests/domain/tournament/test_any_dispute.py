"""Every role's acts, mixed at random across a tournament and its matches. CAIRN_RUNS sets how many events."""

import os
import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta

import pytest

from domain.match import commands as m
from domain.refusal import Refusal
from domain.stream import CHECKS, SYSTEM, Actor, Context
from domain.tournament import commands as c
from domain.tournament import entrants, progress, results
from domain.tournament.disputes import disputable
from domain.tournament.draft import Draft
from domain.tournament.heat import Heat, HeatResult
from domain.tournament.sentences import tell
from domain.tournament.series import SeriesResult
from service.usecases.proof.dispute_views import dispute_views, ruling_views
from tests.support.brackets import ORGANIZER, REASON, stage
from tests.support.whole_events import REFEREES, WholeEvent, entrant

RUNS, STEPS = int(os.environ.get("CAIRN_RUNS", "4")), 120
FORMATS = {
    "single": "single_elimination",
    "double": "double_elimination",
    "swiss": [stage("swiss", 4, rounds=2), stage("single_elimination")],
    "groups": [stage("round_robin", 2, groups=2), stage("single_elimination", matches_per_series=3)],
    "heats": [
        stage("heats", 4, rounds=1, table_size=3),
        stage("round_robin", 2),
        stage("single_elimination"),
    ],
}


class NothingToChoose(Exception):
    pass


class Dice(random.Random):
    def choice(self, among):
        if not among:
            raise NothingToChoose
        return super().choice(among)


class Day:
    """`final` is the test's own record of what the organizer has settled: how to read each thing, and its value."""

    def __init__(self, format, seed):
        self.dice = dice = Dice(seed)
        game = "reported" if seed % 2 else "yazy_yeights" if format == "heats" else "pebble_poking"
        self.event = WholeEvent(
            FORMATS[format], 6, game, stations=dice.choice([0, 2]), self_report=True, confirm_seconds=60
        )
        self.final, self.seen = {}, Counter()
        # Disputes that a disqualified entrant raised, with that entrant, until an official makes them hold.
        self.idle = {}

    @property
    def state(self):
        return self.event.state

    def step(self):
        steps = {self.play: 8, self.decide: 5, self.remove: 2, self.qualify: 1, self.move_window: 0.3}
        steps |= {self.dispute: 3, self.dispute_match: 3, self.rule_in_match: 4, self.close: 5, self.wait: 1}
        (step,) = self.dice.choices(list(steps), list(steps.values()))
        by, before = self.dice.choice([ORGANIZER, *REFEREES]), self.state
        try:
            by = step(by) or by
        except Refusal as refusal:
            self.seen["barred"] += refusal.rule == "ALL-6" and refusal.code == "forbidden"
        except NothingToChoose:
            self.seen["nothing to choose"] += 1
        else:
            self.seen[step.__name__] += 1
        if by.role == "referee":
            self.check_final()
        self.forget_what_changed()
        if self.state.version == before.version + 1:
            assert tell(before, self.state, self.state.news, str)
        # Otherwise a referee's ruling is still on its way when the next act comes.
        if self.dice.random() < 0.6:
            self.event.deliver_all()
            self.check_final()
            self.check_holds()
        self.event.pair_if_due()

    def settle(self, name, read):
        self.final[name] = read, read(self.state)

    def settle_result(self, contest):
        def read(state):
            now = state.get_contest(contest.id)
            return now and (now.pairing, now.result)

        # Whether play may give a result to one that was reopened is not a referee's doing.
        if self.state.contest(contest.id).result is not None or not self.state.opens_matches:
            self.settle(contest.id, read)

    def check_final(self):
        for name, (read, value) in self.final.items():
            assert read(self.state) == value, name
        self.seen["final"] += bool(self.final)

    def forget_what_changed(self):
        self.final = {name: fact for name, fact in self.final.items() if fact[0](self.state) == fact[1]}

    def contest(self):
        return self.dice.choice([each for each in self.state.all_contests() if len(each.entrants) > 1])

    def ranks(self, heat):
        return tuple(self.dice.sample(range(1, len(heat.entrants) + 1), len(heat.entrants)))

    def upholding(self, subject):
        open_ones = [one.id for one in self.state.open_disputes() if one.subject.id == subject]
        return self.dice.choice([None, *open_ones, *open_ones])

    def is_final(self, by):
        return by is ORGANIZER and self.dice.random() < 0.5

    def play(self, _):
        contest = self.dice.choice([each for each in self.state.all_contests() if each.is_live])
        winner, loser = self.dice.sample(contest.entrants, 2)
        if contest.open_matches:
            bench = self.event.benches[contest.open_matches[0].slot]
            seat = bench.match.occupants.index(loser)
            bench.send(Actor("player", loser, seat), m.MakeMove(m.Resign(seat=seat)))
            self.event.deliver(contest.open_matches[0].slot)
        elif isinstance(contest, Heat):
            self.event.do(c.EnterRanks(contest.id, self.ranks(contest)))
            return ORGANIZER
        else:
            self.event.say(winner, winner, loser)
            if self.dice.random() < 0.8:
                self.event.say(loser, *self.dice.choices([(winner, loser), (loser, winner)], [3, 1])[0])
        return entrant(loser)

    def wait(self, _):
        self.event.now += timedelta(seconds=45)
        self.event.do(c.CheckCalendar(self.state.created_at), SYSTEM)
        return SYSTEM

    def decide(self, by):
        contest, final = self.contest(), self.is_final(by)
        terms = {"reason": REASON, "cascade": True, "final": final, "dispute": self.upholding(contest.id)}
        is_heat, reopens = isinstance(contest, Heat), self.dice.random() < 0.2
        if reopens:
            command = (c.ReopenHeat if is_heat else c.ReopenSeries)(contest.id, **terms)
        elif is_heat:
            command = c.EnterRanks(contest.id, self.ranks(contest), **terms)
        else:
            command = c.EnterResult(contest.id, self.dice.choice(contest.entrants), **terms)
        self.event.do(command, by)
        if by is ORGANIZER:
            self.final.pop(contest.id, None)
            if final or (command.dispute and not reopens):
                self.settle_result(contest)

    def remove(self, by):
        id, final = self.dice.choice(sorted(self.state.entrants)), self.is_final(by)
        left = [one.id for one in self.state.in_order_of_entry() if not one.is_active]
        if left and self.dice.random() < 0.7:
            id = self.dice.choice(left)
            command = c.Reinstate(id, dispute=self.upholding(id), final=final)
        elif self.dice.random() < 0.8:
            command = c.Disqualify(id, final=final)
        else:
            command, final, by = c.Withdraw(id), False, self.dice.choice([by, entrant(id)])
        self.event.do(command, by)
        if isinstance(command, c.Reinstate):
            self.idle = {dispute: whose for dispute, whose in self.idle.items() if whose != id}
        if by is ORGANIZER:
            self.final.pop(id, None)
            if final or getattr(command, "dispute", None):
                self.settle(id, lambda state: state.entrants[id].status)
        return by

    def qualify(self, by):
        number = self.dice.choice(range(1, self.state.stage_number))
        done, final = self.state.stages[number - 1], self.is_final(by)
        playing, places = self.state.playing_in(done), done.advance * len(done.pools)
        named, dispute = self.dice.sample(playing, min(places, len(playing))), self.upholding(str(number))
        self.event.do(c.NameQualifiers(number, tuple(named), REASON, True, dispute, final), by)
        if by is ORGANIZER:
            self.final.pop(f"stage {number}", None)
            if final or dispute:
                self.settle(f"stage {number}", lambda state: state.stages[number - 1].named_qualifiers)

    def move_window(self, by):
        contest, closes_at = self.contest(), self.event.now + timedelta(seconds=30)
        self.event.do(c.MoveWindow(contest.id, closes_at=closes_at, is_heat=isinstance(contest, Heat)), by)

    def dispute(self, _):
        id = self.dice.choice(sorted(self.state.entrants))
        subject, act = self.dice.choice(list(disputable(self.state, id)))
        try:
            dispute = self.event.dispute(
                id, **{"contest": subject.id} if subject.contest else {"version": act.version}
            )
        except Refusal as refusal:
            raise AssertionError(f"it was offered, and refused: {refusal}") from None
        if self.state.entrants[id].status == "disqualified" and subject.kind != "entrant":
            self.idle[dispute] = id
        return entrant(id)

    def dispute_match(self, _):
        contest, seat, slots = self.contest(), self.dice.randrange(2), sorted(self.event.benches)
        own = [slot for slot in slots if (slot.series, slot.pairing) == (contest.id, contest.pairing)]
        slot = self.dice.choice(own if self.dice.random() < 0.8 else slots)
        bench, id = self.event.benches[slot], f"d_m{self.seen.total()}"
        player = Actor("player", bench.match.occupant(seat), seat)
        bench.send(player, m.RaiseDispute(id, self.dice.randint(1, bench.version), REASON))
        self.event.deliver(slot)
        self.check_final()
        if self.state.entrants[player.id].status == "disqualified":
            self.idle[id] = player.id
        return player

    def rule_in_match(self, by, slot=None, dispute=None):
        slot = slot or self.dice.choice([one.slot for one in self.contest().matches])
        match, why = self.event.benches[slot].match, {"reason": REASON, "dispute": dispute}
        seat = self.dice.randrange(2)
        rulings = [m.SetResult((seat,), **why)] * 3 + [
            m.Forfeit((seat,), **why),
            m.Void(**why),
            m.Rewind(1, **why),
        ]
        rulings += [m.Overturn(one.version, **why) for one in list(match.decisions)[-1:]]
        ruling = self.dice.choice(rulings + [m.Dismiss(**why)] * (6 if dispute else 0))
        self.event.deliver_all()
        self.check_final()
        self.event.rule_in_match(slot, ruling, by)
        if by is ORGANIZER:
            self.event.deliver_all()
            contest = self.state.get_contest(slot.series)
            decides = contest and contest.result and contest.result.by == "matches" and contest.match_in(slot)
            if isinstance(ruling, m.SetResult) and decides and getattr(contest, "best_of", 1) == 1:
                self.settle_result(contest)

    def close(self, by):
        if self.idle and self.dice.random() < 0.3:
            id = self.dice.choice(sorted(self.idle))
            self.event.do(c.RuleOnDispute("hold", id, REASON), by)
            del self.idle[id]
            return
        slot, id = self.dice.choice(
            [*self.in_matches(), *((None, one.id) for one in self.state.open_disputes())]
        )
        if slot:
            self.rule_in_match(by, slot, id)
        else:
            self.event.dismiss(id, by)

    def in_matches(self):
        benches = sorted(self.event.benches.items())
        return [(slot, id) for slot, bench in benches for id in sorted(bench.match.open_disputes)]

    def check_holds(self):
        """Tries each open dispute's other outcomes. Whatever could be played and would be re-seated must wait."""
        state = self.state
        cases = [(id, slot.series, slot.pairing) for slot, id in self.in_matches()]
        cases += [(one.id, one.subject.id, one.subject.pairing) for one in state.open_disputes()]
        kinds = {one.id: one.subject.kind for one in state.open_disputes()}
        cases = [case for case in cases if case[0] not in self.idle]
        assert cases or not state.held
        for id, subject, pairing in cases:
            for other in self.other_outcomes(kinds.get(id), subject, pairing):
                for contest in state.all_contests():
                    then = other.get_contest(contest.id)
                    is_same = then is not None and then.entrants == contest.entrants
                    if contest.is_live and not contest.has_play and not is_same:
                        assert contest.id in state.held, (id, contest.id)
                        assert all(
                            self.event.benches[one.slot].match.status == "paused"
                            for one in contest.open_matches
                        )
                        self.seen["held"] += 1

    def other_outcomes(self, kind, subject, pairing):
        state = self.state
        context, contest = Context(ORGANIZER, self.event.now, "", CHECKS), state.get_contest(subject)
        if kind == "entrant":
            draft = Draft(state, context)
            with suppress(Refusal):
                entrants.reinstate(draft, subject)
            yield draft.state
        elif kind == "qualifiers":
            draft, following = Draft(state, context), state.stages[int(subject)]
            with suppress(Refusal):
                progress.name_qualifiers(draft, int(subject), following.entrants[::-1])
            yield draft.state
        elif contest is not None and contest.pairing == pairing and contest.result is not None:
            assert contest.is_disputed
            size = len(contest.entrants)
            for seat, winner in enumerate(contest.entrants):
                draft = Draft(state, context)
                ranks = HeatResult(tuple((at - seat) % size + 1 for at in range(size)), None, "hand")
                results.suppose(
                    draft,
                    contest,
                    ranks if isinstance(contest, Heat) else SeriesResult("played", winner, None, "hand"),
                )
                yield draft.state


@pytest.mark.parametrize("format", FORMATS)
def test_no_referee_reverses_what_is_final_and_an_open_dispute_holds_what_rests_on_it(format):
    seen = Counter()
    for seed in range(RUNS):
        day = Day(format, seed)
        for step in range(STEPS):
            try:
                day.step()
            except AssertionError as error:
                error.add_note(f"seed {seed}, step {step}")
                raise
        verified = day.event.verify()
        assert dispute_views(verified, {}) == dispute_views(day.state, {})
        assert ruling_views(verified, {}) == ruling_views(day.state, {})
        seen += day.seen
    assert all(seen[what] for what in ("barred", "final", "held", "dispute", "dispute_match", "close")), seen
