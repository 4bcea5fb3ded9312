"""The online Pokémon TCG as a game. Its turn is in turn.py, and its setting up in battles/game.py."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.games.battles import events, views
from domain.games.battles.board import Battle, Fighter, TerrainInForce
from domain.games.battles.cards import CardSet, Catalogue, KitList
from domain.games.battles.effects import Energy, Fault
from domain.games.battles.events import SideEvent
from domain.games.battles.game import BattleGame
from domain.games.battles.interpreter import Play
from domain.games.battles.moves import ChooseActive, EndBattleTurn, PromoteFighter
from domain.games.interface import Move, Viewer
from domain.games.pokemon_tcg import choices, moves, turn
from domain.games.pokemon_tcg.events import KitBrought, PokemonEvent, PrizePointsWon
from domain.games.pokemon_tcg.kits import EXAMPLE, by_id, check_kit, example_kit
from domain.games.pokemon_tcg.moves import BringKit, PokemonSettings, TurnMove
from domain.games.pokemon_tcg.rules import ABOUT, RULES
from domain.games.pokemon_tcg.starter import STARTER

POINTS_TO_WIN = 6


class PokemonSideView(views.SideView, frozen=True, kw_only=True):
    reserve: tuple[Energy, ...]
    # The knocked-out Basics, which a revive can bring back.
    fallen: tuple[str, ...]
    points: int
    gx_used: bool


class PokemonView(views.BattleView, frozen=True, kw_only=True):
    sides: tuple[PokemonSideView, ...]
    terrain: TerrainInForce | None
    # Both for the turn that is being played.
    energy_moves_left: int
    retreated: bool


class PokemonTcg(BattleGame[PokemonSettings]):
    id = "pokemon_tcg"
    name = "Online Pokémon TCG"
    about = ABOUT
    rules = RULES
    settings_type = PokemonSettings
    move_type = BringKit | ChooseActive | PromoteFighter | TurnMove
    event_type = PokemonEvent
    view_type = PokemonView
    starter_id = "c_pokemon_tcg_starter"
    starter = STARTER
    setup_rule = "PK-1"
    knockout_rule = "PK-8"

    def decks_on_offer(self, card_set: CardSet, settings: PokemonSettings) -> Sequence[str]:
        return [kit.name for kit in card_set.kits] or [EXAMPLE]

    def ready_deck(self, name: str, seat: int) -> Move:
        return BringKit(name, seat=seat)

    def with_cards(self, move: BringKit, card_set: CardSet) -> Move:
        kit = move.listed
        if (move.kit is None) == (kit == KitList()):
            raise Fault("kit", "give either the name of a ready kit or your own cards and energies")
        if move.kit is not None:
            ready = {kit.name: kit for kit in card_set.kits or [example_kit(card_set)]}
            if move.kit not in ready:
                raise Fault("kit", f"the set has no kit {move.kit!r}, but it has: {', '.join(ready)}")
            kit = ready[move.kit]
        catalogue = Catalogue(card_set.cards)
        kit = by_id(kit, catalogue)
        fields = {field: getattr(kit, field) for field in KitList.__struct_fields__}
        return replace(move, definitions=catalogue.needed_for(kit.cards), **fields)

    def bring(self, play: Play, move: BringKit) -> None:
        catalogue = Catalogue(move.definitions)
        kit = by_id(move.listed, catalogue)
        check_kit(kit, catalogue.by_id)
        play.add(KitBrought(move.by, kit, move.definitions))

    def act(self, play: Play, move: TurnMove) -> None:
        match move:
            case moves.BenchPokemon():
                turn.bench(play, move)
            case moves.EvolvePokemon():
                turn.evolve(play, move)
            case moves.MoveEnergy():
                turn.move_energy(play, move)
            case moves.PokemonRetreat():
                turn.retreat(play, move)
            case moves.PlaySpecialCard():
                turn.play_special(play, move)
            case moves.PokemonAttack():
                turn.attack(play, move)
        self.knock_out(play)
        if isinstance(move, moves.PokemonAttack | EndBattleTurn) and not self.winners(play.state):
            play.add(events.BattleTurnEnded(move.by))
            turn.between_turns(play)
            self.knock_out(play)

    def is_down(self, battle: Battle, fighter: Fighter) -> bool:
        return fighter.damage >= battle.hp(fighter)

    def reward(self, play: Play, seat: int, fallen: Fighter) -> None:
        play.add(PrizePointsWon(seat, 2 if turn.pokemon(play.state, fallen).mark else 1))

    def award_point(self, state: Battle, seat: int) -> Sequence[SideEvent]:
        return [PrizePointsWon(seat, 1)]

    def winners(self, battle: Battle) -> Sequence[int]:
        return [
            seat
            for seat, (side, other) in enumerate((battle.sides, battle.sides[::-1]))
            if side.points >= POINTS_TO_WIN or (battle.turn and not other.active and not other.bench)
        ]

    def ending(self, state: Battle) -> str | None:
        if not self.winners(state):
            return None
        return "points" if max(self.scores(state)) >= POINTS_TO_WIN else "no_pokemon"

    def turn_moves(self, battle: Battle, seat: int) -> Sequence[Move]:
        return choices.turn_moves(battle, seat)

    def legal_moves(self, state: Battle, seat: int) -> Sequence[Move]:
        return [
            *super().legal_moves(state, seat),
            *(choices.special_plays(state, seat) if state.turn else ()),
        ]

    def view(self, state: Battle, viewer: Viewer) -> PokemonView:
        sides = [
            PokemonSideView(
                **views.side_fields(state, seat, viewer),
                reserve=side.reserve if views.is_laid_out(state, seat, viewer) else (),
                fallen=side.fallen,
                points=side.points,
                gx_used=side.gx_used,
            )
            for seat, side in enumerate(state.sides)
        ]
        return PokemonView(
            **views.battle_fields(state, sides),
            terrain=state.terrain,
            energy_moves_left=moves.energy_moves_left(state),
            retreated=state.retreated,
        )
