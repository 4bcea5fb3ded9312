from msgspec.structs import replace

from domain.games.deck import DECK
from domain.games.ypit.events import FaceDownShuffled, StacksDealt
from domain.games.ypit.game import YpitPlay, YpitShift, YpitSpit, YpitTake
from domain.games.ypit.state import Side
from tests.conformance.profile import Profile, redealt


def with_face_down_redealt(sides, chance):
    piles = [pile for side in sides for pile in (side.stock, *(stack[:-1] for stack in side.stacks))]
    piles = iter(redealt(piles, chance))
    return tuple(
        Side(next(piles), tuple(next(piles) + stack[-1:] for stack in side.stacks)) for side in sides
    )


class YpitProfile(Profile):
    quick = 6
    golden_moves = 200
    has_deck = True

    def settings(self, seats, chance):
        return {"pickup_cards": chance.randint(0, 3), "move_limit": chance.choice([100, 10_000, 10_000])}

    def choose(self, state, moves, chance):
        # Picking piles blindly makes matches thousands of moves long, and shows nothing new.
        if isinstance(moves[0], YpitTake) and chance.random() < 0.7:
            return min(moves, key=lambda move: len(state.piles[move.pile]))
        return chance.choice(moves)

    def check(self, state):
        piles = [*state.piles, *(pile for side in state.sides for pile in (side.stock, *side.stacks))]
        assert sorted(sum(piles, ())) == sorted(DECK)
        assert all(len(side.stacks) == 5 for side in state.sides)

    def check_step(self, before, move, after):
        if isinstance(move, YpitPlay | YpitShift):
            assert after.sides[1 - move.seat] == before.sides[1 - move.seat]

    def unlisted_moves(self, state, seat, chance):
        cards = [chance.choice(DECK), chance.choice(state.sides[seat].tops or DECK), "1X"]
        return [
            *(YpitPlay(card, chance.randrange(2)) for card in cards),
            *(YpitShift(card, chance.randrange(5)) for card in cards),
            YpitSpit(),
            YpitTake(chance.randrange(2)),
        ]

    def twin(self, state, viewer, chance):
        return replace(state, sides=with_face_down_redealt(state.sides, chance))

    def twin_events(self, events, before, viewer, chance):
        return [self.twin_event(event, chance) for event in events]

    def twin_event(self, event, chance):
        if not isinstance(event, StacksDealt | FaceDownShuffled):
            return event
        (side,) = with_face_down_redealt([Side(event.stock, event.stacks)], chance)
        return replace(event, stock=side.stock, stacks=side.stacks)
