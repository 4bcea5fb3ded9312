"""Jokemon's moves and rules. Setting up and replacing a fallen active are in battles/game.py."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from domain.games.battles import events, moves, views
from domain.games.battles.board import ACTIVE, Battle, BattleSettings, Fighter, Place
from domain.games.battles.cards import CardId, CardSet, Catalogue, DeckList, ItemCard, JokemonCard, Title
from domain.games.battles.effects import Fault, SlotsEffect
from domain.games.battles.events import SideEvent, named
from domain.games.battles.game import BattleGame
from domain.games.battles.interpreter import Interpreter, Play
from domain.games.battles.moves import Bring, ChooseActive, EndBattleTurn, MoveName, PromoteFighter
from domain.games.interface import Move, Table, Viewer
from domain.games.jokemon.decks import FIRST_HAND, check_deck, example_deck, spelt_out
from domain.games.jokemon.events import CardAttached, DeckBrought, JokemonEvent, JokemonShuffled, PrizeTaken
from domain.games.jokemon.rules import ABOUT, RULES
from domain.games.jokemon.starter import STARTER
from domain.refusal import against


class JokemonSettings(BattleSettings, frozen=True, kw_only=True):
    prizes: Annotated[
        int, Meta(ge=1, le=6, title="Prizes", description="How many prize cards each player lays out.")
    ] = 4
    as_written: Annotated[
        bool,
        Meta(title="Play as the author wrote it", description="A player who can attack or retreat must."),
    ] = False


class BringDeck(Bring, tag="bring_deck", frozen=True):
    """Bring a ready `deck` by its name, or your own list of `cards` from the match's card set."""

    deck: Title | None = None
    cards: DeckList | None = None


class PlayJokemonCard(Move, tag="play", frozen=True):
    """Play a card from your hand. `on` is one of your places and `target` an opposing one: 0 is the active."""

    card: CardId
    on: Place | None = None
    target: Place | None = None


class JokemonAttack(Move, tag="attack", frozen=True):
    """Use a move of your active. `on` and `target` name benched Jokemon, yours and theirs, if it needs any."""

    move: MoveName
    on: Place | None = None
    target: Place | None = None


class JokemonRetreat(Move, tag="retreat", frozen=True):
    """Swap your active with the one at bench place `to`."""

    to: Place


TurnMove = PlayJokemonCard | JokemonAttack | JokemonRetreat | EndBattleTurn


class JokemonSideView(views.SideView, frozen=True, kw_only=True):
    deck_size: int
    prizes_left: int
    # Null until the match has ended.
    deck: tuple[str, ...] | None
    prizes: tuple[str, ...] | None


class JokemonView(views.BattleView, frozen=True, kw_only=True):
    sides: tuple[JokemonSideView, ...]


class Jokemon(BattleGame[JokemonSettings]):
    id = "jokemon"
    name = "Jokemon"
    about = ABOUT
    rules = RULES
    settings_type = JokemonSettings
    move_type = BringDeck | ChooseActive | PromoteFighter | TurnMove
    event_type = JokemonEvent
    view_type = JokemonView
    starter_id = "c_jokemon_starter"
    starter = STARTER
    setup_rule = "JO-1"
    knockout_rule = "JO-5"

    def decks_on_offer(self, card_set: CardSet, settings: JokemonSettings) -> Sequence[str]:
        catalogue, names = Catalogue(card_set.cards), []
        for deck in card_set.decks:
            with suppress(Fault):
                check_deck(spelt_out(deck.cards, catalogue), catalogue.by_id, settings.prizes)
                names.append(deck.name)
        return names or [example_deck(card_set).name]

    def ready_deck(self, name: str, seat: int) -> Move:
        return BringDeck(name, seat=seat)

    def with_cards(self, move: BringDeck, card_set: CardSet) -> Move:
        listed = move.cards
        if (move.deck is None) == (listed is None):
            raise Fault("deck", "give either the name of a ready deck or your own cards")
        if listed is None:
            ready = {deck.name: deck.cards for deck in (*card_set.decks, example_deck(card_set))}
            if move.deck not in ready:
                raise Fault("deck", f"the set has no deck {move.deck!r}, but it has: {', '.join(ready)}")
            listed = ready[move.deck]
        catalogue = Catalogue(card_set.cards)
        cards = spelt_out(listed, catalogue)
        return replace(move, cards=cards, definitions=catalogue.needed_for(cards))

    def bring(self, play: Play, move: BringDeck) -> None:
        settings, catalogue = play.state.settings, Catalogue(move.definitions)
        assert isinstance(settings, JokemonSettings)
        cards = spelt_out(move.cards or (), catalogue)
        check_deck(cards, catalogue.by_id, settings.prizes)
        play.add(DeckBrought(move.by, cards, move.definitions))
        if play.state.phase == "choosing":
            for seat, side in enumerate(play.state.sides):
                order = play.dice.shuffled(side.deck)
                play.add(JokemonShuffled(seat, order[: settings.prizes], order[settings.prizes :]))
                play.draw(seat, FIRST_HAND)

    def reshuffle(self, state: Battle, table: Table) -> Sequence[SideEvent]:
        if state.phase == "bringing":
            return []
        # Apart, or a player's last Jokemon could slip from the deck into the prizes and lose them the match.
        return [
            JokemonShuffled(seat, table.dice.shuffled(side.prizes), table.dice.shuffled(side.deck))
            for seat, side in enumerate(state.sides)
        ]

    def open_turn(self, play: Play, seat: int) -> None:
        super().open_turn(play, seat)
        play.draw(seat, 1)

    def act(self, play: Play, move: TurnMove) -> None:
        battle, seat = play.state, move.by
        leads = isinstance(move, PlayJokemonCard) and move.card in _leaders(battle, seat)
        if battle.sides[seat].active is None and _leaders(battle, seat) and not leads:
            raise against("JO-3", "You have no active, so first play one of the Jokemon in your hand.")
        if battle.turn == 1 and isinstance(move, JokemonAttack | JokemonRetreat):
            raise against("JO-2", "Nobody may attack or retreat on the first turn of the game.")
        if isinstance(move, EndBattleTurn) and _as_written(battle) and _finishers(battle, seat):
            raise against("JO-2", "You can attack or retreat, so you must do one of them to end your turn.")

        if isinstance(move, PlayJokemonCard):
            _play(play, move)
        elif isinstance(move, JokemonAttack):
            _attack(play, move)
        elif isinstance(move, JokemonRetreat):
            moves.check_benched(battle, seat, move.to, "JO-6")
            play.add(events.ActiveSwitched(*play.who(seat, move.to), "retreat"))
        self.knock_out(play)
        if not isinstance(move, PlayJokemonCard) and not self.winners(play.state):
            play.add(events.BattleTurnEnded(seat))

    def is_down(self, battle: Battle, fighter: Fighter) -> bool:
        return fighter.damage > battle.hp(fighter)

    def reward(self, play: Play, seat: int, fallen: Fighter) -> None:
        if prizes := play.state.sides[seat].prizes:
            play.add(PrizeTaken(seat, named(play.state, prizes[0])))

    def winners(self, battle: Battle) -> Sequence[int]:
        if not battle.turn:
            return []
        by_prizes = [seat for seat, side in enumerate(battle.sides) if not side.prizes]
        return by_prizes or [
            1 - seat
            for seat, side in enumerate(battle.sides)
            if not (side.active or side.bench or any(map(battle.can_lead, side.hand + side.deck)))
        ]

    def ending(self, state: Battle) -> str | None:
        if not self.winners(state):
            return None
        return "no_jokemon" if all(side.prizes for side in state.sides) else "prizes"

    def turn_moves(self, battle: Battle, seat: int) -> Sequence[Move]:
        side = battle.sides[seat]
        if side.active is None and (leaders := _leaders(battle, seat)):
            return [move for card in leaders for move in _plays(battle, seat, card)]
        plays = [move for card in dict.fromkeys(side.hand) for move in _plays(battle, seat, card)]
        finishers = _finishers(battle, seat)
        passing = [] if finishers and _as_written(battle) else [EndBattleTurn(seat=seat)]
        return [*plays, *finishers, *passing]

    def view(self, state: Battle, viewer: Viewer) -> JokemonView:
        sides = [
            JokemonSideView(
                **views.side_fields(state, seat, viewer),
                deck_size=len(side.deck) if views.is_laid_out(state, seat, viewer) else 0,
                prizes_left=len(side.prizes),
                deck=side.deck if viewer.sees_all else None,
                prizes=side.prizes if viewer.sees_all else None,
            )
            for seat, side in enumerate(state.sides)
        ]
        return JokemonView(**views.battle_fields(state, sides, state.cards if viewer.sees_all else ()))


def _as_written(battle: Battle) -> bool:
    return isinstance(battle.settings, JokemonSettings) and battle.settings.as_written


def _finishers(battle: Battle, seat: int) -> list[Move]:
    """JO-2: the attacks and retreats with which the seat could end its turn."""
    side = battle.sides[seat]
    if battle.turn == 1 or side.active is None:
        return []
    attacks = [
        JokemonAttack(move.name, on, target, seat=seat)
        for move in moves.strongest_first(battle.card_of(side.active).moves)
        for on, target in moves.aims(battle, seat, move.effects, has_fighter=True)
        if battle.sides[1 - seat].active
    ]
    return [*attacks, *(JokemonRetreat(place, seat=seat) for place in side.bench_places)]


def _play(play: Play, move: PlayJokemonCard) -> None:
    battle, seat, own = play.state, move.by, move.on or ACTIVE
    side, card = battle.sides[seat], moves.held(battle, seat, move.card, "JO-3")
    moves.check_aim(battle, seat, card.effects, move.on, move.target, "JO-3")
    if isinstance(card, ItemCard):
        play.add(events.BattleCardPlayed(seat, named(battle, card.id)))
    elif isinstance(card, JokemonCard):
        if not side.has_room:
            raise against("JO-3", "Your bench is full: it holds five.")
        own = len(side.bench) + 1 if side.active else ACTIVE
        play.add(events.FighterFielded(seat, own, named(battle, card.id)))
    else:
        bearer = moves.own_fighter(battle, seat, own, "JO-3")
        if not _has_slot(battle, bearer, card.kind):
            raise against(
                "JO-3", f"{battle.card_of(bearer).name} has no room for another {card.kind.title()}."
            )
        play.add(CardAttached(*play.who(seat, own), named(battle, card.id)))
    Interpreter(play, seat, own, move.on, move.target).act(card.effects, stays=card.stays)


def _attack(play: Play, attack: JokemonAttack) -> None:
    battle, seat = play.state, attack.by
    attacker = battle.sides[seat].active
    if attacker is None or battle.sides[1 - seat].active is None:
        raise against("JO-4", "An attack needs an active Jokemon on both sides.")
    move = moves.move_of(battle, attacker, attack.move, "JO-4")
    moves.check_aim(battle, seat, move.effects, attack.on, attack.target, "JO-4")
    play.add(events.FighterAttacked(*play.who(seat, ACTIVE), move.name, attack.target or ACTIVE))
    Interpreter(play, seat, ACTIVE, attack.on, attack.target).attack(move.damage, move.effects)


def _has_slot(battle: Battle, bearer: Fighter, kind: str) -> bool:
    slots = 1 + sum(more.count for more in battle.modifiers(bearer, SlotsEffect) if more.kind == kind)
    return sum(battle.cards[id].kind == kind for id in bearer.attached) < slots


def _leaders(battle: Battle, seat: int) -> list[str]:
    return [card for card in dict.fromkeys(battle.sides[seat].hand) if battle.can_lead(card)]


def _plays(battle: Battle, seat: int, card_id: str) -> Iterator[PlayJokemonCard]:
    side, card = battle.sides[seat], battle.cards[card_id]
    aims = moves.aims(battle, seat, card.effects, has_fighter=card.stays)
    if isinstance(card, JokemonCard) and not side.has_room:
        aims = []
    elif not isinstance(card, JokemonCard | ItemCard):
        bearers = [place for place, fighter in side.fighters if _has_slot(battle, fighter, card.kind)]
        aims = [
            (place, target) for place in bearers for target in dict.fromkeys(target for _, target in aims)
        ]
    return (PlayJokemonCard(card_id, on, target, seat=seat) for on, target in aims)
