"""What a team can do, and what it costs. Ranges are left to the game, so that a refusal can cite its rule."""

from typing import Annotated

from msgspec import Meta

from domain.games.interface import Move, Settings
from domain.stream import Record

HAND_SIZE = 6
STARTING_BANK = 15
HIGHEST_CARD = 10
MOST_ATTACKS = 3
MOST_LUNCH_BOXES = 6


class OrbsSettings(Settings, frozen=True, kw_only=True):
    rounds: Annotated[int, Meta(ge=1, le=1000, title="Rounds", description="How many rounds are played.")] = (
        10
    )
    refill: Annotated[
        bool, Meta(title="Refill hands", description="Make every hand up to six each round.")
    ] = True
    one_purchase: Annotated[
        bool, Meta(title="One purchase a round", description="Allow a team one kind of purchase a round.")
    ] = False


class OrbsPrices(Record, frozen=True):
    redraw: int
    shield: int
    lunch_box: int
    first_aid_kit: int


PRICES = OrbsPrices(redraw=5, shield=25, lunch_box=1, first_aid_kit=5)


class OrbsAttack(Record, frozen=True):
    """A card, named by its value, and the seat that it is aimed at."""

    card: int
    target: int


class OrbsPurchases(Record, frozen=True):
    shield: bool = False
    lunch_boxes: int = 0
    first_aid_kit: bool = False

    @property
    def cost(self) -> int:
        return (
            self.shield * PRICES.shield
            + self.lunch_boxes * PRICES.lunch_box
            + self.first_aid_kit * PRICES.first_aid_kit
        )

    @property
    def items(self) -> list[str]:
        """One phrase for each kind that is bought."""
        boxes = "a lunch box" if self.lunch_boxes == 1 else f"{self.lunch_boxes} lunch boxes"
        kinds = {"a shield": self.shield, boxes: self.lunch_boxes, "a first aid kit": self.first_aid_kit}
        return [phrase for phrase, bought in kinds.items() if bought]


class OrbsPlan(Record, frozen=True):
    """An order, as it waits for the others."""

    attacks: tuple[OrbsAttack, ...]
    purchases: OrbsPurchases


class OrbsRedraw(Move, tag="redraw", frozen=True):
    """Pay 5 orbs to trade your hand for six new cards, before your order."""

    checks_own_turn = True
    anonymous = True
    # Given this, a repeated tap cannot become the next round's move.
    round: int | None = None


class OrbsOrder(Move, tag="order", frozen=True):
    """The round's secret order: one to three attacks, and any shield, lunch boxes (0 to 6) and first aid kit."""

    checks_own_turn = True
    attacks: tuple[OrbsAttack, ...] = ()
    shield: bool = False
    lunch_boxes: int = 0
    first_aid_kit: bool = False
    round: int | None = None

    @property
    def plan(self) -> OrbsPlan:
        return OrbsPlan(self.attacks, OrbsPurchases(self.shield, self.lunch_boxes, self.first_aid_kit))


OrbsMove = OrbsRedraw | OrbsOrder
