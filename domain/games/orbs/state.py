"""The teams, and how each event changes them."""

from typing import Any, assert_never

from msgspec.structs import replace

from domain.games.interface import put
from domain.games.multiset import without
from domain.games.orbs import events
from domain.games.orbs.events import OrbsAccount, OrbsEvent
from domain.games.orbs.orders import PRICES, STARTING_BANK, OrbsPlan, OrbsSettings
from domain.stream import Record


class Team(Record, frozen=True):
    # Lowest first. Cards in a waiting order have left it.
    hand: tuple[int, ...] = ()
    bank: int = STARTING_BANK
    lunch_boxes: int = 0
    first_aid_kits: int = 0
    redrew: bool = False
    order: OrbsPlan | None = None
    last_round: OrbsAccount | None = None
    left: bool = False

    @property
    def awaited(self) -> bool:
        return not self.left and self.order is None

    @property
    def may_redraw(self) -> bool:
        return self.awaited and not self.redrew and self.bank >= PRICES.redraw


class State(Record, frozen=True):
    settings: OrbsSettings
    teams: tuple[Team, ...]
    # 0 until the deal.
    round: int = 0
    over: bool = False

    def targets(self, seat: int) -> tuple[int, ...]:
        """Whom `seat` may attack in this round (OR-2, OR-3, OR-7)."""
        last = self.teams[seat].last_round
        barred = {seat, *(attack.target for attack in (last.attacks if last else ()))}
        return tuple(other for other, team in enumerate(self.teams) if other not in barred and not team.left)

    def may_hold_fire(self, seat: int) -> bool:
        """Whether an order without cards is allowed (OR-3)."""
        team = self.teams[seat]
        return not self.targets(seat) or (not team.hand and team.bank < PRICES.redraw)


def evolve(state: State, event: OrbsEvent) -> State:
    match event:
        case events.OrbsRoundStarted():
            return replace(state, round=event.round)
        case events.OrbsCardsDealt():
            return _changed(state, event.seat, hand=tuple(sorted(state.teams[event.seat].hand + event.cards)))
        case events.OrbsHandRedrawn(seat=int(seat), cards=tuple(cards)):
            bank = state.teams[seat].bank - PRICES.redraw
            return _changed(state, seat, hand=tuple(sorted(cards)), bank=bank, redrew=True)
        case events.OrbsOrderSent(order=OrbsPlan() as order):
            hand = without(state.teams[event.seat].hand, (attack.card for attack in order.attacks))
            return _changed(state, event.seat, hand=hand, order=order)
        case events.OrbsHandRedrawn() | events.OrbsOrderSent():
            raise ValueError("a blanked event cannot be applied")
        case events.OrbsTeamLeft():
            team = state.teams[event.seat]
            unplayed = tuple(attack.card for attack in team.order.attacks) if team.order else ()
            return _changed(
                state, event.seat, hand=tuple(sorted(team.hand + unplayed)), order=None, left=True
            )
        case events.OrbsRoundResolved():
            return replace(state, over=event.round == state.settings.rounds)
        case events.OrbsTeamSettled():
            team, account = state.teams[event.seat], event.account
            unplayed = tuple(attack.card for attack in account.attacks if attack.outcome == "void")
            settled = Team(
                hand=tuple(sorted(team.hand + unplayed)),
                bank=account.bank,
                lunch_boxes=team.lunch_boxes + account.purchases.lunch_boxes,
                first_aid_kits=team.first_aid_kits + account.purchases.first_aid_kit,
                last_round=account,
            )
            return replace(state, teams=put(state.teams, event.seat, settled))
        case _:
            assert_never(event)


def _changed(state: State, seat: int, **changes: Any) -> State:
    return replace(state, teams=put(state.teams, seat, replace(state.teams[seat], **changes)))
