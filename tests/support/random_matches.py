"""Whole matches with disputes, rulings and clocks at random, made on the domain alone, and forgeries of them."""

import copy
import json
import random
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from domain.match.commands import AmendText, Berth, CheckClock, Direct, MakeMove, Ready, ReplaceToken, Reseed
from domain.messages import Clocks, Directions, Slot
from domain.refusal import Refusal
from domain.stream import SYSTEM, Actor
from tests.support.exports import edit_body, rehashed, signed
from tests.support.joint import JointBench
from tests.support.matches import ORGANIZER, OTHER_REFEREE, REFEREE, Bench, plain

RULINGS = ["dismiss", "forfeit", "pause", "resume", "set_result", "void", "restart_dice"]
RULINGS += ["foul", "foul", "foul", "rewind", "rewind", "overturn", "overturn", "overturn"]
ROUTES = {"ready": "ready", "move": "moves", "link": "links"}
KEYS = [Actor("organizer", "o_test", key="k_one"), Actor("referee", "r_three", player="p_one")]
KEYS += [Actor("referee", "r_four", player="p_one")]


class RandomMatch:
    """`seed` decides everything: the dice, the settings, whether it is a tournament's, and what happens."""

    def __init__(self, seed, game="pebble_poking", seats=2, settings=None, dice=None):
        self.random = pick = random.Random(seed)
        dice = dice or pick.choice(["server", "table", "joint", "joint"])
        if game == "pebble_poking":
            settings = {
                "points_to_win": pick.choice([1, 2, 2, 3]),
                "perks": pick.choice([0, 1, 3]),
                "perk_timing": pick.choice(["after_roll", "before_roll"]),
                "dice": "table" if dice == "table" else "server",
                "move_limit": pick.choice([7, 20, 2000, 2000]),
            }
        entrants = tuple(f"e_{seat}" for seat in range(seats))
        self.bench = (JointBench if dice == "joint" else Bench)(
            game,
            seats,
            settings,
            seed=seed,
            ready=False,
            checks=2 if dice == "joint" else pick.choice([1, 2, 2]),
            turn_seconds=pick.choice([None, 30, 30]),
            ready_seconds=pick.choice([None, 20]),
            berth=pick.choice([None, Berth("t_test", Slot("s", 1, 1), entrants)]),
        )
        self.setup, self.seats = self.bench.match.setup, range(seats)
        # What the players' browsers would have kept.
        self.sent = []
        self._send, self.bench.send = self.bench.send, self._send_and_keep

    def played(self, turns=70):
        """Gives the bench, once its match has ended."""
        bench = self.bench
        others = [self.rule] * 5 + [self.dispute] * 2 + [self.tick] * 2 + [self.direct, self.mishap]
        calm = self.random.choice([0.7, 0.85, 0.95])
        for _ in range(turns):
            if bench.match.ended and self.random.random() < 0.1:
                break
            bench.wait(microseconds=self.random.randrange(4_000_000))
            goes_on = bench.match.status in ("waiting", "playing") and self.random.random() < calm
            with suppress(Refusal):
                self.go_on() if goes_on else self.random.choice(others)()
        if not bench.match.ended:
            bench.rule("set_result", winners=[0])
        return bench

    def _send_and_keep(self, actor, command):
        if actor.role != "player":
            return self._send(actor, command)
        # The bench knows only the players of a match outside a tournament.
        seat, berth, body = actor.for_seat, self.setup.berth, plain(command)
        events = self._send(replace(actor, id=berth.entrants[seat]) if berth else actor, command)
        if route := ROUTES.get(body.pop("type")):
            version, body = self.bench.version, body.get("move", body)
            self.sent.append(
                {"seat": seat, "route": route, "body": body, "after": version - 1, "version": version}
            )
        return events

    def _official(self):
        people = [ORGANIZER, REFEREE, REFEREE, OTHER_REFEREE, *(KEYS if self.bench.checks > 1 else [])]
        return self.random.choice(people) if self.setup.berth else ORGANIZER

    def go_on(self):
        bench, pick = self.bench, self.random
        seat = (
            None if bench.game.has_scorekeeper and bench.match.in_play else pick.choice(bench.match.awaited)
        )
        by_official = pick.random() < 0.1
        if bench.match.links_owed:
            return bench.link(seat)
        if not bench.match.in_play:
            if self.setup.joint_dice:
                return bench.anchor(seat)
            actor = self._official() if by_official else Actor("player", f"seat_{seat}", seat)
            return bench.send(actor, Ready(nonce=pick.choice([None, "né", str(pick.random())])))
        if self.setup.game != "pebble_poking":
            move = pick.choice(bench.view(seat, seat is None)["legal_moves"])
            bench.move(seat, move)
            if seat is not None:
                # As it was before the service copied any cards into it.
                self.sent[-1]["body"] = move
            return None
        move = pick.choice(bench.game.legal_moves(bench.state, seat))
        if by_official:
            return bench.send(replace(self._official(), for_seat=seat), MakeMove(replace(move, seat=seat)))
        return bench.move(seat, plain(move) | pick.choice([{}, {"step": None}, {"seat": seat}]))

    def _version(self):
        """Often a ruling's."""
        rulings = [decision.version for decision in self.bench.match.decisions][-3:]
        return self.random.choice([*rulings, self.random.randint(1, self.bench.version)])

    def rule(self):
        bench, pick = self.bench, self.random
        going_on = {"paused": ["resume"] * 12, "playing": ["foul", "pause"] * 2}
        type = pick.choice(RULINGS + going_on.get(bench.match.status, ["rewind", "overturn"] * 3))
        seat, some = pick.choice(self.seats), pick.sample(self.seats, pick.choice([0, 1, 1, 2]))
        penalty = pick.choice(["warning", "point", "point", "forfeit"])
        fields = {
            "foul": {"seat": seat, "offence": pick.choice(["Magic", "being rude"]), "penalty": penalty},
            "forfeit": {"seats": some or [seat]},
            "rewind": {"to_version": max(1, bench.version - pick.randrange(12))},
            "set_result": {
                "winners": some,
                "scores": pick.choice([None, [pick.randrange(2) for _ in self.seats]]),
            },
            "overturn": {"version": self._version()},
        }.get(type, {})
        disputes = [one["id"] for one in bench.view()["open_disputes"]]
        dispute = pick.choice([*disputes * 3, None])
        bench.rule(type, self._official(), dispute=dispute, cascade=pick.random() < 0.2, **fields)

    def dispute(self):
        seat = self.random.choice(self.seats)
        by = self.random.choice([None, None, replace(self._official(), for_seat=seat)])
        self.bench.dispute(seat, self._version(), by, self.random.choice([None, "ALL-1"]))

    def tick(self):
        bench = self.bench
        bench.wait(seconds=self.random.choice([5, 15, 25]))
        outage = bench.now - timedelta(seconds=self.random.randrange(40))
        bench.send(SYSTEM, CheckClock(self.random.choice([outage, *[bench.match.created_at] * 2])))

    def direct(self):
        pick = self.random
        directions = Directions(
            self.bench.version,
            held=pick.random() < 0.2,
            called=pick.random() < 0.8,
            void=pick.random() < 0.05,
            clocks=pick.choice([None, Clocks(10, 40), Clocks(None, None)]),
            has_window=pick.random() < 0.6,
            left=(pick.choice(self.seats),) if pick.random() < 0.1 else (),
        )
        if self.setup.berth:
            self.bench.send(SYSTEM, Direct(directions))

    def mishap(self):
        bench, seat = self.bench, self.random.choice(self.seats)
        self.random.choice(
            [
                lambda: bench.move(seat, "resign"),
                lambda: bench.send(SYSTEM, Reseed()),
                lambda: bench.send(ORGANIZER, ReplaceToken(seat)),
                lambda: bench.send(ORGANIZER, AmendText(f"name:seat_{seat}", False)),
            ]
        )()
        # As after an upgrade in mid-match.
        bench.checks = 2


def _places(value):
    """Each container within a decoded body, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def _change_a_value(body, pick):
    holder, key = pick.choice([place for place in _places(body) if place[1] != "salt"])
    value = holder[key]
    if pick.random() < 0.15:
        del holder[key]
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = pick.choice([value + 1, value - 1, value ^ 1, float(value)])
    elif isinstance(value, str):
        holder[key] = value[:-1] + pick.choice("0a")
    elif isinstance(value, list):
        holder[key] = pick.choice([value[::-1], value[1:], value + value[-1:]])
    else:
        holder[key] = pick.choice([0, 1]) if value is None else value | {"more": 1}


def _change_the_actor(body, pick):
    body["actor"] = plain(pick.choice([ORGANIZER, REFEREE, OTHER_REFEREE, SYSTEM, *KEYS]))
    for event in body["events"]:
        if "by" in event:
            event["by"] = body["actor"]


def forged(export, pick):
    """With one change. Most are hashed and signed again, as the operator could, and a few of those are sound."""
    export = copy.deepcopy(export)
    entries = export["entries"]
    # Each kind of command is as likely as another, though most entries are moves.
    kinds = [json.loads(entry["body"])["command"]["type"] for entry in entries]
    kind = pick.choice([*sorted(set(kinds)), *(kind for kind in kinds if kind == "ruling")][:12])
    place = pick.choice([place for place, one in enumerate(kinds) if one == kind])
    how = pick.choice(
        ["value"] * 6 + ["actor"] * 2 + ["drop", "repeat", "sooner", "unhashed", "unsigned", "words"]
    )
    if how == "drop":
        del entries[place]
    elif how == "repeat":
        entries.insert(place, dict(entries[place]))
    elif how == "sooner":
        earlier = json.loads(entries[max(place - 1, 0)]["body"])["at"]
        edit_body(export, place + 1, lambda body: body.update(at=earlier))
        entries.insert(max(place - pick.randrange(2), 0), entries.pop(place))
    elif how == "words":
        pick.choice([*export["texts"].values(), {}])["text"] = pick.choice([None, "So it was not."])
    elif how == "unsigned":
        edit_body(export, place + 1, lambda body: body.update(salt="other"))
        export["manifest"]["heads"][0]["hash"] = rehashed(export)["entries"][-1]["hash"]
    else:
        change = _change_the_actor if how == "actor" else _change_a_value
        edit_body(export, place + 1, lambda body: change(body, pick))
    return export if how in ("unhashed", "unsigned") else signed(rehashed(export))
