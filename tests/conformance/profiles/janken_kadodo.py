from collections import Counter

from msgspec.structs import replace

from domain.games.janken_kadodo import events
from domain.games.janken_kadodo.cards import CARDS, SPECIALS
from domain.games.janken_kadodo.events import JankenDeclaration
from domain.games.janken_kadodo.moves import JankenDeclare, JankenPlace, JankenSwap
from tests.conformance.profile import Profile


def any_cards(like, chance):
    return tuple(card and chance.choice(CARDS) for card in like)


def any_declaration(chance):
    return JankenDeclaration(chance.choice([None, *SPECIALS]), any_cards("..", chance), chance.randint(1, 5))


def every_card(state):
    return Counter(card for side in state.sides for card in side.deck + side.hand + side.laid + side.discards)


class JankenProfile(Profile):
    quick = 16
    has_deck = True

    def settings(self, seats, chance):
        # A deck of one or two kinds of card makes for restarts and carried switches.
        kinds = chance.sample(CARDS, chance.choice([1, 2, 2, 3, 6, 6]))
        self.deck = Counter(chance.choices(kinds, k=24))
        as_written = chance.random() < 0.5
        # As written, only the move limit ends a round that is drawn again and again.
        limit = chance.choice([12, *[90 if as_written else 2000] * 3])
        return {"deck": dict(self.deck), "move_limit": limit, "as_written": as_written}

    def check(self, state):
        held = [side.deck + side.hand + side.laid + side.discards for side in state.sides]
        if state.step == "prepare_deck":
            return
        assert list(map(len, held)) == [24, 24]
        if state.settings.as_written:
            assert (
                sum(card.startswith("watame_") for card in held[0] + held[1])
                <= 2 * state.settings.deck.watames
            )
        else:
            assert Counter(held[0] + held[1]) == self.deck + self.deck
        for side in state.sides:
            assert len(side.hand + side.laid) == (9 if state.round else 0)
            assert len(side.discards) == 5 * max(state.round - 1, 0)
            assert not Counter(side.disabled) - Counter(side.hand)
            assert set(side.used) <= set(side.specials)
        assert state.round <= 4 and (state.settings.as_written or state.attempt <= 11)

    def check_step(self, before, move, after):
        if before.step != "prepare_deck":
            assert every_card(before) == every_card(after)

    def choose(self, state, moves, chance):
        """Each special is as likely as another, however many ways there are to declare it."""
        special = chance.choice(list(dict.fromkeys(getattr(move, "special", None) for move in moves)))
        return chance.choice([move for move in moves if getattr(move, "special", None) == special])

    def unlisted_moves(self, state, seat, chance):
        side = state.sides[seat]
        cards = chance.sample(side.hand, min(len(side.hand), len(side.open_columns)))
        return [
            JankenPlace(tuple(cards)),
            JankenPlace(any_cards(cards, chance)),
            JankenSwap(any_cards("..", chance)),
            {"type": "prepare_deck", "deck": Counter(chance.choices(CARDS, [5, 5, 5, 1, 1, 1], k=24))},
            JankenDeclare("card_swap", any_cards("..", chance)),
            JankenDeclare(chance.choice(SPECIALS), column=chance.choice([None, 0, 3, 6])),
            {"type": "pick_specials", "specials": chance.choices(SPECIALS, k=chance.randint(1, 3))},
        ]

    def twin(self, state, viewer, chance):
        sides = [replace(side, deck=any_cards(side.deck, chance)) for side in state.sides]
        if not viewer.knows(0) and not viewer.knows(1):
            sides = [replace(side, taking=any_cards(side.taking, chance)) for side in sides]
        for seat in (0, 1):
            if not viewer.knows(seat):
                sides[seat] = self._other_secrets(sides[seat], sides[1 - seat].taking, chance)
        return replace(state, sides=tuple(sides))

    def _other_secrets(self, side, picked, chance):
        """The cards that the other's swap has `picked` are known to be in this hand."""
        hand, declaration = any_cards(side.hand[len(picked) :], chance) + picked, side.declaration
        unused = [special for special in SPECIALS if special not in side.used]
        if declaration and side.shown:
            declaration = replace(declaration, cards=hand[: len(declaration.cards)])
        elif declaration:
            # The viewer's own move may show this one, so it must be one that could be carried out.
            special = chance.choice([None, *SPECIALS])
            declaration = JankenDeclaration(special, hand[:2], chance.randint(1, 5))
        return replace(
            side,
            hand=hand,
            disabled=hand[: len(side.disabled)],
            columns=any_cards(side.columns, chance),
            specials=(*side.used, *chance.sample(unused, 2))[: len(side.specials)],
            declaration=declaration,
        )

    def twin_events(self, entry_events, before, viewer, chance):
        return [self._twin_event(event, viewer, chance) for event in entry_events]

    def _twin_event(self, event, viewer, chance):
        if isinstance(event, events.JankenDeckShuffled):
            return replace(event, cards=any_cards(event.cards, chance))
        if isinstance(event, events.JankenCardsSwapped):
            if viewer.knows(0) or viewer.knows(1):
                return event
            return replace(event, gave=any_cards(event.gave, chance), took=any_cards(event.took, chance))
        if isinstance(event, events.JankenSwapPicked) and (viewer.knows(0) or viewer.knows(1)):
            return event
        if not hasattr(event, "seat") or viewer.knows(event.seat):
            return event
        if isinstance(event, events.JankenSpecialsPicked):
            return replace(event, specials=tuple(chance.sample(SPECIALS, 2)))
        if isinstance(event, events.JankenDeclared):
            return replace(event, declaration=any_declaration(chance))
        return replace(event, cards=any_cards(event.cards, chance)) if hasattr(event, "cards") else event

    def is_secret(self, state, move):
        """The second declaration, the second offer and the second placing show both."""
        if isinstance(move, JankenSwap):
            return state.sides[1 - move.seat].owes_swap
        if isinstance(move, JankenDeclare):
            return state.owes_declaration(1 - move.seat)
        return not isinstance(move, JankenPlace) or bool(state.sides[1 - move.seat].open_columns)
