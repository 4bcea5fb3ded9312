"""Files in the shape that Challonge's API gives, made without Cairn's own brackets."""

import random
from collections import namedtuple
from itertools import count

# Where a player of a match comes from. In an unfinished event `player` may not be known.
Seat = namedtuple("Seat", "player match is_loser", defaults=(None, False))


def player(seed):
    return 7000 + seed


class Event:
    """Its players are P1, P2 and so on, by seed. `decide` picks the winner of two seeds, or None for no result."""

    def __init__(self, type, size, decide=min, **fields):
        self.decide, self.size = decide, size
        self.participants = [
            {"id": player(seed), "seed": seed, "name": f"P{seed}", "final_rank": None, "active": True}
            for seed in range(1, size + 1)
        ]
        self.matches, self._ids = [], count(95)
        self.fields = {
            "id": 31,
            "name": "Harbour Open",
            "tournament_type": type,
            "state": "complete",
            "started_at": "2021-06-05T18:30:00.000+02:00",
            **fields,
        }

    @property
    def file(self):
        lists = {
            "participants": [{"participant": each} for each in self.participants],
            "matches": [{"match": each} for each in self.matches],
        }
        return {"tournament": self.fields | lists}

    def add(self, round, one, other, winner=None, scores="", **fields):
        """By seeds. A match with neither a winner nor scores is open."""
        match = {
            "id": next(self._ids),
            "state": "complete" if winner or scores else "open" if one and other else "pending",
            "round": round,
            "player1_id": one and player(one),
            "player2_id": other and player(other),
            "winner_id": winner and player(winner),
            "scores_csv": scores,
            **fields,
        }
        self.matches.append(match)
        return match

    def meet(self, round, upper, lower):
        """The winner's seat and the loser's. None is a bye, which has no match."""
        if upper is None or lower is None:
            return upper or lower, None
        pair = upper.player, lower.player
        winner = self.decide(*pair) if all(pair) else None
        match = self.add(round, *pair, winner, "" if not winner else "2-1" if winner == pair[0] else "0-2")
        for side, seat in enumerate((upper, lower), start=1):
            match[f"player{side}_prereq_match_id"] = seat.match
            match[f"player{side}_is_prereq_match_loser"] = seat.is_loser
        return Seat(winner, match["id"]), Seat(winner and sum(pair) - winner, match["id"], True)

    def round(self, number, uppers, lowers):
        return tuple(map(list, zip(*map(self.meet, [number] * len(uppers), uppers, lowers), strict=True)))

    def rank(self, *tiers):
        """From the top down, each with those who share a place."""
        above = 0
        for tier in tiers:
            seeds = [seat.player for seat in tier if seat and seat.player]
            for seed in seeds if self.fields["state"] == "complete" else ():
                self.participants[seed - 1]["final_rank"] = above + 1
            above += len(seeds)

    def winners(self, lines=None):
        """The champion's seat, and the losers of each round."""
        if lines is None:
            lines = [1, 2]
            while len(lines) < self.size:
                lines = [each for seed in lines for each in (seed, 2 * len(lines) + 1 - seed)]
        seats, losers = [Seat(seed) if seed <= self.size else None for seed in lines], []
        while len(seats) > 1:
            seats, lost = self.round(len(losers) + 1, seats[::2], seats[1::2])
            losers.append(lost)
        return seats[0], losers

    def results(self):
        """As `results_in` gives them."""
        name = {each["id"]: each["name"] for each in self.participants}
        return sorted(
            (sorted((name[each["player1_id"]], name[each["player2_id"]])), name.get(each["winner_id"], ""))
            for each in self.matches
            if each["state"] == "complete"
        )

    def ranks(self):
        return {each["name"]: each["final_rank"] for each in self.participants}


def by_chance(seed):
    dice = random.Random(seed)
    return lambda *pair: dice.choice(pair)


def single(size, decide=min, lines=None, **fields):
    event = Event("single elimination", size, decide, **fields)
    champion, losers = event.winners(lines)
    if fields.get("hold_third_place_match") and size > 3:
        losers[-2:-1] = [[seat] for seat in reversed(event.meet(0, *losers[-2]))]
    event.rank([champion], *reversed(losers))
    return event


def double(size, decide=min, **fields):
    event = Event("double elimination", size, decide, **fields)
    champion, dropped = event.winners()
    alive, out = dropped[0], []

    def play(uppers, lowers):
        # A round that is all byes gets no number.
        number = min(each["round"] for each in [{"round": 0}, *event.matches]) - 1
        won, lost = event.round(number, uppers, lowers)
        out.append(lost)
        return won

    for round, losers in enumerate(dropped[1:], start=2):
        alive = play(alive[::2], alive[1::2])
        if round % 4 in (2, 3):
            losers = losers[::-1]
        if round % 4 in (3, 0):
            losers = losers[len(losers) // 2 :] + losers[: len(losers) // 2]
        alive = play(losers, alive)
    first, second = champion, alive[0]
    if fields.get("grand_finals_modifier") != "skip":
        first, second = event.meet(len(dropped) + 1, first, second)
    if first.player != champion.player and fields.get("grand_finals_modifier") is None:
        first, second = event.meet(len(dropped) + 1, first, second)
    event.rank([first], [second], *reversed(out))
    return event


def table(type, size, rounds, **fields):
    """`rounds` has a list for each, of (seed, seed, winner, scores)."""
    event = Event(type, size, **fields)
    for number, matches in enumerate(rounds, start=1):
        for match in matches:
            event.add(number, *match)
    return event


def round_robin(size, legs=1, **fields):
    """By the circle method. The better seed wins."""
    ring, rounds = [*range(1, size + 1), *[None] * (size % 2)], []
    for _ in range((len(ring) - 1) * legs):
        pairs = [pair for pair in zip(ring[: len(ring) // 2], ring[::-1], strict=False) if all(pair)]
        rounds.append([(*pair, min(pair), "1-0" if pair[0] < pair[1] else "0-1") for pair in pairs])
        ring = [ring[0], ring[-1], *ring[1:-1]]
    event = table("round robin", size, rounds, rr_iterations=legs, ranked_by="match wins", **fields)
    event.rank(*([Seat(seed)] for seed in range(1, size + 1)))
    return event
