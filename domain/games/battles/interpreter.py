"""The one interpreter: from typed effects to events. An effect with nothing to act on does nothing."""

from collections.abc import Iterator, Sequence
from typing import Literal, assert_never

from domain.dice import Dice
from domain.games.battles import effects as fx
from domain.games.battles import events
from domain.games.battles.board import ACTIVE, Battle, Fighter, Side, suits
from domain.games.battles.cards import PokemonCard
from domain.games.battles.effects import Condition, Effect
from domain.games.battles.events import NamedCard, SideEvent, named
from domain.games.interface import Steps


class Play(Steps[Battle, SideEvent]):
    """One move being played out."""

    def __init__(self, battle: Battle, dice: Dice) -> None:
        super().__init__(lambda state, event: event.apply(state), battle)
        self.dice = dice

    def who(self, seat: int, place: int) -> tuple[int, int, NamedCard]:
        """How an event about the fighter at this place begins."""
        fighter = self.state.sides[seat].at(place)
        assert fighter is not None
        return seat, place, named(self.state, fighter.card)

    def heads(self, seat: int, condition: Condition | None = None) -> bool:
        heads = self.dice.heads()
        self.add(events.BattleCoinFlipped(seat, "heads" if heads else "tails", condition))
        return heads

    def draw(self, seat: int, count: int) -> None:
        if cards := self.state.sides[seat].deck[:count]:
            self.add(events.BattleCardsDrawn(seat, len(cards), tuple(named(self.state, id) for id in cards)))


class Interpreter:
    """Carries out one card or move of `seat`.

    `own` is the place of the card's own fighter. `on` and `target` are the places that the player named on their
    side and on the other: where an effect needs a benched fighter and none was named, it takes the first.
    """

    def __init__(
        self, play: Play, seat: int, own: int, on: int | None, target: int | None, revive: str | None = None
    ) -> None:
        self._play = play
        self._seat = seat
        self._own = own
        self._benched = {seat: on or 1, 1 - seat: target or 1}
        self._revive = revive

    def act(self, effects: Sequence[Effect], *, stays: bool) -> None:
        """A card as it is played. One that stays keeps its modifiers, and the board reads them from there."""
        at_once = [effect for effect in effects if not (stays and isinstance(effect, fx.Modifier))]
        for effect in self._flipped(at_once):
            self._carry_out(effect)

    def attack(self, damage: int, effects: Sequence[Effect]) -> None:
        """All that the move deals to the defender is one blow, so modifiers and weakness count once."""
        after, same_defender = [], True
        for effect in self._flipped(effects):
            if same_defender and isinstance(effect, fx.DamageEffect) and effect.target == "active":
                damage += effect.amount
            else:
                after.append(effect)
                same_defender &= effect != fx.SwitchEffect("opponent")
        if damage:
            self._strike(damage)
        for effect in after:
            self._carry_out(effect)

    def _flipped(self, effects: Sequence[Effect]) -> Iterator[Effect]:
        for effect in effects:
            if isinstance(effect, fx.CoinEffect):
                for _ in range(effect.times):
                    yield from self._flipped(effect.heads if self._play.heads(self._seat) else effect.tails)
            else:
                yield effect

    def _strike(self, damage: int) -> None:
        battle, other = self._play.state, 1 - self._seat
        attacker, defender = self._side(self._seat).active, self._side(other).active
        assert attacker is not None and defender is not None
        damage += attacker.next_dealt + sum(
            m.amount for m in battle.modifiers(attacker, fx.DamageDealtEffect)
        )
        ours, theirs = battle.card_of(attacker), battle.card_of(defender)
        weak = resisted = False
        if damage > 0 and isinstance(ours, PokemonCard) and isinstance(theirs, PokemonCard):
            for weakness in theirs.weaknesses:
                if weakness.type in ours.types:
                    damage, weak = weakness.worsened(damage), True
            for resistance in theirs.resistances:
                if resistance.type in ours.types:
                    damage, resisted = damage - resistance.minus, True
        damage = max(damage, 0) + defender.next_taken
        damage += sum(m.amount for m in battle.modifiers(defender, fx.DamageTakenEffect))
        self._play.add(
            events.FighterDamaged(*self._play.who(other, ACTIVE), max(damage, 0), "attack", weak, resisted)
        )

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case fx.DamageEffect():
                self._damage(effect)
            case fx.HealEffect():
                self._heal(effect)
            case fx.DrawEffect():
                self._play.draw(self._seat, effect.count)
            case fx.DiscardEffect():
                self._discard(effect)
            case fx.SwitchEffect():
                self._switch(self._seat_of(effect.whose))
            case fx.StatusEffect():
                seat = self._seat if effect.target == "self" else 1 - self._seat
                if self._side(seat).active:
                    self._play.add(events.ConditionBegan(*self._play.who(seat, ACTIVE), effect.condition))
            case fx.ReviveEffect():
                self._bring_back()
            case fx.DamageDealtEffect():
                self._brace("dealt", effect)
            case fx.DamageTakenEffect():
                self._brace("taken", effect)
            case fx.CoinEffect() | fx.MoreHpEffect() | fx.SlotsEffect():
                raise ValueError(f"{effect} is never carried out by itself")
            case _:
                assert_never(effect)

    def _damage(self, effect: fx.DamageEffect) -> None:
        seat = self._seat if effect.target == "self" else 1 - self._seat
        places: dict[str, Sequence[int]] = {
            "self": [self._own],
            "active": [ACTIVE],
            "bench": [self._benched[seat]],
            "whole_bench": self._side(seat).bench_places,
        }
        for place in places[effect.target]:
            if self._side(seat).at(place):
                self._play.add(events.FighterDamaged(*self._play.who(seat, place), effect.amount, "effect"))

    def _heal(self, effect: fx.HealEffect) -> None:
        for place, fighter in self._side(self._seat).fighters:
            if effect.target == "team" or place == self._own:
                who = self._play.who(self._seat, place)
                if amount := min(effect.amount, fighter.damage):
                    self._play.add(events.FighterHealed(*who, amount))
                if effect.cure:
                    self._play.add(*(events.ConditionEnded(*who, one) for one in fighter.conditions))

    def _discard(self, effect: fx.DiscardEffect) -> None:
        play, seat = self._play, self._seat_of(effect.whose)
        if effect.what == "hand":
            if cards := play.dice.sample(self._side(seat).hand, effect.count):
                play.add(events.HandCardsDiscarded(seat, tuple(named(play.state, id) for id in cards)))
            return
        place = self._own if seat == self._seat else ACTIVE
        fighter = self._side(seat).at(place)
        if fighter and fighter.attached:
            lost = tuple(named(play.state, id) for id in fighter.attached[-effect.count :])
            play.add(events.AttachmentsLost(*play.who(seat, place), lost))
        if fighter and fighter.energy:
            play.add(events.EnergyReturned(*play.who(seat, place), fighter.energy[-effect.count :]))

    def _switch(self, seat: int) -> None:
        place = self._benched[seat]
        if self._side(seat).active and self._side(seat).at(place):
            self._play.add(events.ActiveSwitched(*self._play.who(seat, place), "effect"))
            if seat == self._seat:
                self._own = {ACTIVE: place, place: ACTIVE}.get(self._own, self._own)

    def _bring_back(self) -> None:
        side = self._side(self._seat)
        if side.fallen and side.has_room:
            card = self._revive if self._revive and self._revive in side.fallen else side.fallen[-1]
            self._play.add(
                events.FighterRevived(self._seat, len(side.bench) + 1, named(self._play.state, card))
            )

    def _brace(
        self, way: Literal["dealt", "taken"], effect: fx.DamageDealtEffect | fx.DamageTakenEffect
    ) -> None:
        fighter: Fighter | None = self._side(self._seat).at(self._own)
        if fighter and suits(effect, self._play.state.card_of(fighter)):
            self._play.add(events.FighterBraced(*self._play.who(self._seat, self._own), way, effect.amount))

    def _side(self, seat: int) -> Side:
        return self._play.state.sides[seat]

    def _seat_of(self, whose: fx.Whose) -> int:
        return self._seat if whose == "own" else 1 - self._seat
