"""The course of a battle: bring cards, choose actives, take turns, replace the fallen. The games fill in the rest."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from domain.games.battles import events
from domain.games.battles.board import ACTIVE, Battle, BattleSettings, Fighter
from domain.games.battles.cards import CardSet
from domain.games.battles.effects import Fault
from domain.games.battles.events import SideEvent, named
from domain.games.battles.interpreter import Play
from domain.games.battles.moves import Bring, ChooseActive, PromoteFighter, check_benched, held
from domain.games.interface import Game, Move, Table
from domain.refusal import against, invalid

SettingsT = TypeVar("SettingsT", bound=BattleSettings)


class BattleGame(Game[SettingsT, Battle, Move, SideEvent]):
    hides = True

    starter: ClassVar[CardSet]
    starter_id: ClassVar[str]
    # The ids of the game's rules on setting up and on knockouts.
    setup_rule: ClassVar[str]
    knockout_rule: ClassVar[str]

    @abstractmethod
    def decks_on_offer(self, card_set: CardSet, settings: SettingsT) -> Sequence[str]:
        """The names of the ready decks that suit these settings: at least one."""

    @abstractmethod
    def with_cards(self, move: Any, card_set: CardSet) -> Move:
        """The move that brings a deck, with its list spelt out and its cards' definitions. Raises Fault."""

    @abstractmethod
    def ready_deck(self, name: str, seat: int) -> Move: ...

    @abstractmethod
    def bring(self, play: Play, move: Any) -> None:
        """Raises Fault for a deck that is against the rules."""

    @abstractmethod
    def act(self, play: Play, move: Any) -> None:
        """A move of a turn."""

    @abstractmethod
    def turn_moves(self, battle: Battle, seat: int) -> Sequence[Move]:
        """The most promising first, so that even a bot that takes the first gets somewhere."""

    @abstractmethod
    def is_down(self, battle: Battle, fighter: Fighter) -> bool: ...

    @abstractmethod
    def reward(self, play: Play, seat: int, fallen: Fighter) -> None:
        """What `seat` gets for an opposing fighter's knockout."""

    @abstractmethod
    def winners(self, battle: Battle) -> Sequence[int]:
        """The seats that have done what wins. Both is a draw."""

    def open_turn(self, play: Play, seat: int) -> None:
        play.add(events.BattleTurnBegan(seat, play.state.turn + 1))

    def brings_decks(self, settings: SettingsT) -> bool:
        return True

    def material_id(self, settings: SettingsT) -> str:
        return self.starter_id if settings.card_set in (None, "starter") else settings.card_set or ""

    def complete_settings(self, settings: SettingsT, material: CardSet) -> SettingsT:
        if material.game != self.id:
            raise invalid(f"The `card_set` {material.name!r} is for another game, not for {self.name}.")
        decks = tuple(self.decks_on_offer(material, settings))
        return replace(settings, card_set=self.material_id(settings), ready_decks=decks)

    def complete_move(self, move: Move, material: CardSet) -> Move:
        if isinstance(move, Bring) and move.definitions:
            detail = "Leave out `definitions`: the cards come from the match's card set."
            raise invalid(detail, self.setup_rule)
        try:
            return self.with_cards(move, material)
        except Fault as fault:
            raise invalid(fault.sentence, self.setup_rule, field=fault.field) from None

    def initial(self, settings: SettingsT, seats: int) -> Battle:
        return Battle(settings)

    def evolve(self, state: Battle, event: SideEvent) -> Battle:
        return event.apply(state)

    def decide(self, state: Battle, move: Move, table: Table) -> Sequence[SideEvent]:
        play = Play(state, table.dice)
        if state.phase == "bringing":
            self._bring(play, move)
        elif state.phase == "choosing":
            self._choose(play, move)
        elif isinstance(move, Bring | ChooseActive):
            raise against(self.setup_rule, "Setting up is over.")
        elif isinstance(move, PromoteFighter):
            if state.promoting != move.by:
                raise against(self.knockout_rule, "You have no knocked-out active to replace.")
            check_benched(state, move.by, move.place, self.knockout_rule)
            play.add(events.ActiveSwitched(*play.who(move.by, move.place), "knockout"))
        elif state.promoting is not None and not move.checks_own_turn:
            raise against(self.knockout_rule, "First put one of your bench in place of your active.")
        else:
            self.act(play, move)
        self._go_on(play)
        return play.events

    def knock_out(self, play: Play) -> None:
        """All who are down fall together, before anyone is asked whether they have won."""
        battle = play.state
        for seat in (1 - battle.to_play, battle.to_play):
            # From the far end, so that no place shifts under the loop.
            for place, fighter in reversed(battle.sides[seat].fighters):
                if self.is_down(battle, fighter):
                    play.add(events.FighterKnockedOut(*play.who(seat, place)))
                    self.reward(play, 1 - seat, fighter)

    def waiting_on(self, state: Battle) -> Sequence[int]:
        if state.phase == "bringing":
            return [seat for seat, side in enumerate(state.sides) if not side.brought]
        if state.phase == "choosing":
            return [
                seat
                for seat, side in enumerate(state.sides)
                if side.chosen is None and any(map(state.can_lead, side.hand))
            ]
        return [state.to_play if state.promoting is None else state.promoting]

    def legal_moves(self, state: Battle, seat: int) -> Sequence[Move]:
        side = state.sides[seat]
        if seat not in self.waiting_on(state):
            return []
        if state.phase == "bringing":
            return [self.ready_deck(name, seat) for name in state.settings.ready_decks]
        if state.phase == "choosing":
            return [
                ChooseActive(card, seat=seat) for card in dict.fromkeys(side.hand) if state.can_lead(card)
            ]
        if state.promoting == seat:
            return [PromoteFighter(place, seat=seat) for place in side.bench_places]
        return self.turn_moves(state, seat)

    def scores(self, state: Battle) -> Sequence[int]:
        return [side.points for side in state.sides]

    def merits(self, state: Battle) -> Sequence[tuple[int, ...]]:
        if winners := self.winners(state):
            return [(seat in winners,) for seat in (0, 1)]
        return super().merits(state)

    def _bring(self, play: Play, move: Move) -> None:
        if not isinstance(move, Bring):
            raise against(self.setup_rule, "Both players must bring their cards first.")
        try:
            self.bring(play, move)
        except Fault as fault:
            raise against(self.setup_rule, fault.sentence, field=fault.field) from None

    def _choose(self, play: Play, move: Move) -> None:
        if not isinstance(move, ChooseActive):
            raise against(self.setup_rule, "The first actives must be chosen first.")
        card = held(play.state, move.by, move.card, self.setup_rule)
        if not play.state.can_lead(card.id):
            raise against(self.setup_rule, f"{card.name} cannot start as your active.")
        play.add(events.ActiveChosen(move.by, named(play.state, card.id)))

    def _go_on(self, play: Play) -> None:
        """Start the next turn, once nobody is left to wait for."""
        battle = play.state
        if battle.phase == "choosing" and not self.waiting_on(battle):
            for seat, side in enumerate(battle.sides):
                if side.chosen is not None:
                    play.add(events.FighterFielded(seat, ACTIVE, named(battle, side.chosen)))
            self.open_turn(play, 0)
        elif battle.phase == "between_turns" and battle.promoting is None and not self.winners(battle):
            self.open_turn(play, 1 - battle.to_play)
