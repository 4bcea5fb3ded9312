"""What can happen in both battle games. Each event also says what it does to the board."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from msgspec.structs import replace

from domain.games.battles.board import ACTIVE, Battle, Fighter, without
from domain.games.battles.cards import AnyCard
from domain.games.battles.effects import Condition, Energy
from domain.games.interface import Event, Names, Viewer, put
from domain.stream import Record

# Only one of these at a time.
_MIND = frozenset({"asleep", "confused", "paralyzed"})


class NamedCard(Record, frozen=True):
    id: str
    name: str


def named(battle: Battle, card_id: str) -> NamedCard:
    return NamedCard(card_id, battle.cards[card_id].name)


def listed(cards: Sequence[NamedCard]) -> str:
    return ", ".join(card.name for card in cards)


def ids(cards: Sequence[NamedCard] | None) -> tuple[str, ...]:
    return tuple(card.id for card in cards or ())


class SideEvent(Event, frozen=True):
    """Something that happened on one seat's side. Hidden unless its type says otherwise."""

    seat: int

    def apply(self, battle: Battle) -> Battle:
        return battle

    def _side(self, battle: Battle, **changes: Any) -> Battle:
        return replace(
            battle, sides=put(battle.sides, self.seat, replace(battle.sides[self.seat], **changes))
        )

    def _brought(self, battle: Battle, definitions: Sequence[AnyCard] | None, **changes: Any) -> Battle:
        cards = {**battle.cards, **{card.id: card for card in definitions or ()}}
        phase: Any = "choosing" if battle.sides[1 - self.seat].brought else "bringing"
        return self._side(replace(battle, cards=cards, phase=phase), brought=True, **changes)


class OpenEvent(SideEvent, frozen=True):
    def seen_by(self, viewer: Viewer) -> Self:
        return self


class FighterEvent(OpenEvent, frozen=True):
    """Something that happened to the fighter `card`, which was then at `place`."""

    place: int
    card: NamedCard

    def _fighter(self, battle: Battle) -> Fighter:
        fighter = battle.sides[self.seat].at(self.place)
        assert fighter is not None
        return fighter

    def _changed(self, battle: Battle, **changes: Any) -> Battle:
        fighter = replace(self._fighter(battle), **changes)
        if self.place == ACTIVE:
            return self._side(battle, active=fighter)
        return self._side(battle, bench=put(battle.sides[self.seat].bench, self.place - 1, fighter))

    def _whose(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.card.name}"


class ActiveChosen(SideEvent, tag="active_chosen", frozen=True):
    card: NamedCard | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, card=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} chooses {self.card.name if self.card else 'a card'} to start with."

    def apply(self, battle: Battle) -> Battle:
        return self._side(battle, chosen=self.card and self.card.id)


class FighterFielded(FighterEvent, tag="fielded", frozen=True):
    def sentence(self, names: Names) -> str:
        if self.place == ACTIVE:
            return f"{names[self.seat]} sends out {self.card.name}."
        return f"{names[self.seat]} benches {self.card.name}."

    def apply(self, battle: Battle) -> Battle:
        side, fighter = battle.sides[self.seat], Fighter(self.card.id, battle.turn)
        hand = without(side.hand, [self.card.id])
        if self.place == ACTIVE:
            return self._side(battle, hand=hand, active=fighter, chosen=None)
        return self._side(battle, hand=hand, bench=(*side.bench, fighter))


class BattleTurnBegan(OpenEvent, tag="turn_began", frozen=True):
    turn: int

    def sentence(self, names: Names) -> str:
        return f"Turn {self.turn} is {names[self.seat]}'s."

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, phase="turn", turn=self.turn, energy_moved=0, retreated=False)


class BattleTurnEnded(OpenEvent, tag="turn_ended", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s turn ends."

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, phase="between_turns")


class BattleCardsDrawn(SideEvent, tag="drew", frozen=True):
    count: int
    cards: tuple[NamedCard, ...] | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, cards=None)

    def sentence(self, names: Names) -> str:
        unseen = "a card" if self.count == 1 else f"{self.count} cards"
        return f"{names[self.seat]} draws {listed(self.cards) if self.cards else unseen}."

    def apply(self, battle: Battle) -> Battle:
        side = battle.sides[self.seat]
        return self._side(battle, hand=side.hand + ids(self.cards), deck=side.deck[self.count :])


class BattleCardPlayed(OpenEvent, tag="played", frozen=True):
    """A card that acts and goes to the discard pile."""

    card: NamedCard

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.card.name}."

    def apply(self, battle: Battle) -> Battle:
        side = battle.sides[self.seat]
        return self._side(
            battle, hand=without(side.hand, [self.card.id]), discard=(*side.discard, self.card.id)
        )


class FighterAttacked(FighterEvent, tag="attacked", frozen=True, omit_defaults=True):
    move: str
    # The opposing place that was named.
    target: int
    gx: bool = False

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} uses {self.move}{', their one GX attack' if self.gx else ''}."

    def apply(self, battle: Battle) -> Battle:
        return self._side(battle, gx_used=True) if self.gx else battle


class BattleCoinFlipped(OpenEvent, tag="coin_flipped", frozen=True):
    side: Literal["heads", "tails"]
    # The condition that called for the flip, if it was no card.
    condition: Condition | None = None

    def sentence(self, names: Names) -> str:
        why = f" for their {self.condition} active" if self.condition else ""
        return f"{names[self.seat]} flips {self.side}{why}."


class FighterDamaged(FighterEvent, tag="damaged", frozen=True, omit_defaults=True):
    amount: int
    cause: Literal["attack", "effect", "poison", "burn", "confusion"]
    weakness: bool = False
    resistance: bool = False

    def sentence(self, names: Names) -> str:
        cause = "" if self.cause in ("attack", "effect") else f" from {self.cause}"
        counted = " and ".join(["weakness"] * self.weakness + ["resistance"] * self.resistance)
        return (
            f"{self._whose(names)} takes {self.amount} damage{cause}{f' after {counted}' if counted else ''}."
        )

    def apply(self, battle: Battle) -> Battle:
        battle = self._changed(battle, damage=self._fighter(battle).damage + self.amount)
        other = battle.sides[1 - self.seat]
        if self.cause != "attack" or other.active is None:
            return battle
        other = replace(other, active=replace(other.active, next_dealt=0))
        return self._changed(replace(battle, sides=put(battle.sides, 1 - self.seat, other)), next_taken=0)


class FighterHealed(FighterEvent, tag="healed", frozen=True):
    amount: int

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} heals {self.amount}."

    def apply(self, battle: Battle) -> Battle:
        return self._changed(battle, damage=self._fighter(battle).damage - self.amount)


class FighterBraced(FighterEvent, tag="braced", frozen=True):
    """A change to the next attack that the fighter makes or suffers."""

    damage: Literal["dealt", "taken"]
    amount: int

    def sentence(self, names: Names) -> str:
        change = f"{abs(self.amount)} {'less' if self.amount < 0 else 'more'}"
        if self.damage == "dealt":
            return f"{self._whose(names)} will deal {change} with its next attack."
        return f"{self._whose(names)} will take {change} from the next attack."

    def apply(self, battle: Battle) -> Battle:
        fighter = self._fighter(battle)
        if self.damage == "dealt":
            return self._changed(battle, next_dealt=fighter.next_dealt + self.amount)
        return self._changed(battle, next_taken=fighter.next_taken + self.amount)


class HandCardsDiscarded(OpenEvent, tag="discarded", frozen=True):
    cards: tuple[NamedCard, ...]

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} discards {listed(self.cards)}."

    def apply(self, battle: Battle) -> Battle:
        side, cards = battle.sides[self.seat], ids(self.cards)
        return self._side(battle, hand=without(side.hand, cards), discard=side.discard + cards)


class AttachmentsLost(FighterEvent, tag="attachments_lost", frozen=True):
    attachments: tuple[NamedCard, ...]

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} loses {listed(self.attachments)}."

    def apply(self, battle: Battle) -> Battle:
        lost = ids(self.attachments)
        battle = self._changed(battle, attached=without(self._fighter(battle).attached, lost))
        return self._side(battle, discard=battle.sides[self.seat].discard + lost)


class EnergyReturned(FighterEvent, tag="energy_returned", frozen=True):
    energy: tuple[Energy, ...]

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} gives {', '.join(self.energy)} energy back to the reserve."

    def apply(self, battle: Battle) -> Battle:
        battle = self._changed(battle, energy=without(self._fighter(battle).energy, self.energy))
        return self._side(battle, reserve=battle.sides[self.seat].reserve + self.energy)


class ActiveSwitched(FighterEvent, tag="switched", frozen=True):
    """The benched `card` becomes the active. The old active, if there is one, takes its place."""

    cause: Literal["retreat", "effect", "knockout"]

    def sentence(self, names: Names) -> str:
        if self.cause == "retreat":
            return f"{names[self.seat]} retreats, and {self.card.name} steps up."
        return f"{self._whose(names)} {'is switched in' if self.cause == 'effect' else 'steps up'}."

    def apply(self, battle: Battle) -> Battle:
        side = battle.sides[self.seat]
        resting = (replace(side.active, conditions=()),) if side.active else ()
        bench = side.bench[: self.place - 1] + resting + side.bench[self.place :]
        battle = self._side(battle, active=self._fighter(battle), bench=bench)
        return replace(battle, retreated=True) if self.cause == "retreat" else battle


class ConditionBegan(FighterEvent, tag="condition_began", frozen=True):
    condition: Condition

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} is {self.condition}."

    def apply(self, battle: Battle) -> Battle:
        replaced = _MIND if self.condition in _MIND else {self.condition}
        kept = (one for one in self._fighter(battle).conditions if one not in replaced)
        return self._changed(battle, conditions=(*kept, self.condition))


class ConditionEnded(FighterEvent, tag="condition_ended", frozen=True):
    condition: Condition

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} is no longer {self.condition}."

    def apply(self, battle: Battle) -> Battle:
        return self._changed(battle, conditions=without(self._fighter(battle).conditions, [self.condition]))


class FighterKnockedOut(FighterEvent, tag="knocked_out", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} is knocked out."

    def apply(self, battle: Battle) -> Battle:
        side, fighter = battle.sides[self.seat], self._fighter(battle)
        stack = (*fighter.under, fighter.card)
        return self._side(
            battle,
            active=None if self.place == ACTIVE else side.active,
            bench=tuple(one for place, one in enumerate(side.bench, 1) if place != self.place),
            discard=side.discard + stack + fighter.attached,
            fallen=(*side.fallen, stack[0]),
            reserve=side.reserve + fighter.energy,
        )


class FighterRevived(FighterEvent, tag="revived", frozen=True):
    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} is back on the bench."

    def apply(self, battle: Battle) -> Battle:
        side, card = battle.sides[self.seat], self.card.id
        bench = (*side.bench, Fighter(card, battle.turn))
        return self._side(
            battle, bench=bench, discard=without(side.discard, [card]), fallen=without(side.fallen, [card])
        )


CommonEvent = (
    ActiveChosen | FighterFielded | BattleTurnBegan | BattleTurnEnded | BattleCardPlayed | FighterAttacked
    | BattleCoinFlipped | FighterDamaged | FighterHealed | FighterBraced | HandCardsDiscarded | ActiveSwitched
    | FighterKnockedOut
)  # fmt: skip
