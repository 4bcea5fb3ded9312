"""Pebble Poking, solved: the chance of winning from any position, when both players choose best.

Points and perks only ever run out, so each score is worked out from those that can follow it. The one exception is a
turn in which nobody scores or spends a perk. It leads back to its own start, which gives an equation in one unknown.
"""

from array import array
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from domain.games.pebble_poking import PebbleSettings, State

Choice = Literal["roll", "keep", "substitute"]

# The most for points_to_win × (perks + 1). Its square is the number of scores to solve.
LARGEST = 200
# The solution leaves the move limit out, so the limit must be too far off to matter.
SPARE_MOVES, MOVES_PER_POINT = 200, 35
# Each takes under half a megabyte.
KEPT_SOLUTIONS = 32

_FACES = 20
# For each strength from 1 up, the chance that it beats one roll for defense.
_POKES = tuple(lower / _FACES for lower in range(_FACES))
_ROUNDING = 1e-15


class _Score(NamedTuple):
    """As one player sees it: the points that each still needs, and the perks that each has left."""

    needed: int
    their_needed: int
    perks: int
    their_perks: int

    def flipped(self) -> "_Score":
        return _Score(self.their_needed, self.needed, self.their_perks, self.perks)


class _Stakes(NamedTuple):
    """The attacker's chance of winning after each way in which the defense can end."""

    poked: float
    blocked: float
    poked_after_perk: float
    blocked_after_perk: float

    def by_strength(self, blocked: float) -> list[float]:
        """Before the defender rolls. `blocked` is given apart, since it is the unknown while solving."""
        poked, _, poked_after_perk, blocked_after_perk = self
        chances = []
        for pokes in _POKES:
            again = pokes * poked_after_perk + (1 - pokes) * blocked_after_perk
            # The defender takes the lesser. Calls to min() would double the time that solving takes.
            if_beaten, if_not = poked if poked < again else again, blocked if blocked < again else again
            chances.append(pokes * if_beaten + (1 - pokes) * if_not)
        return chances


class Solution:
    """Every chance that it gives is seat 0's."""

    def __init__(self, points: int, perks: int) -> None:
        self._points, self._perks = points, perks
        self._openings = array("d", [0.5]) * (points * (perks + 1)) ** 2
        needs, stocks = range(1, points + 1), range(perks + 1)
        for score in map(_Score._make, product(needs, needs, stocks, stocks)):
            # A level score is an even chance, and one that is flipped has the rest of the chance.
            if score < score.flipped():
                chance = self._solve(score)
                self._openings[self._place(score)] = chance
                self._openings[self._place(score.flipped())] = 1 - chance

    def win_chance(self, state: State) -> float:
        if max(state.points) >= self._points:
            return float(state.points[0] >= self._points)
        if state.attacker is not None:
            best = max if chooser(state) == 0 else min
            return best(self.choices(state).values())
        score = self._score(state, 0)
        if state.agility == (None, None):
            return self._opening(score)
        seat, agility = next((seat, face) for seat, face in enumerate(state.agility) if face is not None)
        attacks, defends = agility - 1, _FACES - agility
        if seat == 1:
            attacks, defends = defends, attacks
        attacking, defending = self._attack(score), 1 - self._attack(score.flipped())
        return (attacks * attacking + defends * defending + self._opening(score)) / _FACES

    def choices(self, state: State) -> dict[Choice, float]:
        """The chance after each move that strength or defense allows, before its die is seen."""
        assert state.attacker is not None
        chances = self._attackers_chances(state, self._score(state, state.attacker))
        return {move: 1 - chance if state.attacker else chance for move, chance in chances.items()}

    def _attackers_chances(self, state: State, score: _Score) -> dict[Choice, float]:
        stakes, pending, strength = self._stakes(score), state.pending, state.strength
        by_strength = stakes.by_strength(stakes.blocked)
        if pending is None:
            rolled = self._attack(score) if strength is None else by_strength[strength - 1]
            if state.settings.perk_timing == "before_roll" and state.perks_left[chooser(state)]:
                return {"roll": rolled, "substitute": rolled}
            return {"roll": rolled}
        if strength is None:
            return {"keep": by_strength[pending - 1], "substitute": self._strength_again(score)}
        pokes = _POKES[strength - 1]
        return {
            "keep": stakes.poked if strength > pending else stakes.blocked,
            "substitute": pokes * stakes.poked_after_perk + (1 - pokes) * stakes.blocked_after_perk,
        }

    def _solve(self, score: _Score) -> float:
        mine, theirs = self._attack_given_block(score), self._attack_given_block(score.flipped())
        # Ties for agility are rolled again, so each player attacks in half of all turns.
        return _fixed_point(lambda chance: (mine(chance) + 1 - theirs(1 - chance)) / 2)

    def _attack(self, score: _Score) -> float:
        return self._attack_given_block(score)(self._opening(score))

    def _attack_given_block(self, score: _Score) -> Callable[[float], float]:
        """The attacker's chance before rolling for strength, from their chance after a block without perks."""
        stakes, again = self._stakes(score), self._strength_again(score)

        def attack(blocked: float) -> float:
            return sum([kept if kept > again else again for kept in stakes.by_strength(blocked)]) / _FACES

        return attack

    def _strength_again(self, score: _Score) -> float:
        """With no perk to spend, it is as bad as losing, and so never chosen."""
        if not score.perks:
            return 0.0
        stakes = self._stakes(score._replace(perks=score.perks - 1))
        return sum(stakes.by_strength(stakes.blocked)) / _FACES

    def _stakes(self, score: _Score) -> _Stakes:
        def poked_and_blocked(their_perks: int) -> tuple[float, float]:
            poked = _Score(score.needed - 1, score.their_needed, score.perks, their_perks)
            blocked = _Score(score.needed, score.their_needed, score.perks, their_perks)
            return self._opening(poked), self._opening(blocked)

        # For the defender too, a perk that is not there is as bad as losing.
        after_perk = poked_and_blocked(score.their_perks - 1) if score.their_perks else (1.0, 1.0)
        return _Stakes(*poked_and_blocked(score.their_perks), *after_perk)

    def _opening(self, score: _Score) -> float:
        """The chance before either rolls for agility."""
        return self._openings[self._place(score)] if score.needed else 1.0

    def _place(self, score: _Score) -> int:
        needs = (score.needed - 1) * self._points + score.their_needed - 1
        return (needs * (self._perks + 1) + score.perks) * (self._perks + 1) + score.their_perks

    def _score(self, state: State, seat: int) -> _Score:
        needed = [self._points - points for points in state.points]
        perks = state.perks_left if self._perks else (0, 0)
        return _Score(needed[seat], needed[1 - seat], perks[seat], perks[1 - seat])


def chooser(state: State) -> int:
    """Whose move it is at strength or defense."""
    assert state.attacker is not None
    return state.attacker if state.step == "strength" else 1 - state.attacker


def why_unsolved(settings: PebbleSettings) -> str | None:
    points, perks = size_of(settings)
    if points * (perks + 1) > LARGEST:
        return (
            f"There is no analysis of a match with so many perks. With points to win at {points}, "
            f"Cairn works out the chances for up to {LARGEST // points - 1} perks each, and this match had {perks}."
        )
    if settings.move_limit < (least := SPARE_MOVES + MOVES_PER_POINT * points):
        return (
            f"There is no analysis of a match whose move limit could decide it. With points to win at {points}, "
            f"the limit must be {least} or more, and this match's was {settings.move_limit}."
        )
    return None


def size_of(settings: PebbleSettings) -> tuple[int, int]:
    """The points and perks that matter. A perk that is spent before the roll only swaps one fair die for another."""
    return settings.points_to_win, settings.perks if settings.perk_timing == "after_roll" else 0


@lru_cache(maxsize=KEPT_SOLUTIONS)
def solve(points: int, perks: int) -> Solution:
    return Solution(points, perks)


def _fixed_point(function: Callable[[float], float]) -> float:
    """By the secant method. The function is made of straight pieces, so two guesses on the right one end it."""
    earlier, guess = 0.5, function(0.5)
    earlier_miss = guess - earlier
    while abs(miss := function(guess) - guess) > _ROUNDING and miss != earlier_miss:
        earlier, guess, earlier_miss = guess, guess - miss * (guess - earlier) / (miss - earlier_miss), miss
    return min(max(guess, 0.0), 1.0)
