"""The course of a round: redraws and orders in any sequence, then all the orders at once."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from domain.dice import Dice
from domain.games.interface import Game, Steps, Table, Viewer
from domain.games.multiset import lacking
from domain.games.orbs import events
from domain.games.orbs.events import OrbsAccount, OrbsAttackResult, OrbsEvent, Outcome
from domain.games.orbs.orders import (
    HAND_SIZE,
    HIGHEST_CARD,
    MOST_ATTACKS,
    MOST_LUNCH_BOXES,
    PRICES,
    OrbsAttack,
    OrbsMove,
    OrbsOrder,
    OrbsPlan,
    OrbsPurchases,
    OrbsRedraw,
    OrbsSettings,
)
from domain.games.orbs.rules import ABOUT, RULES
from domain.games.orbs.state import State, Team, evolve
from domain.games.orbs.view import OrbsView, teams_view
from domain.refusal import Code, Refusal, against, invalid

Play = Steps[State, OrbsEvent]


class Orbs(Game[OrbsSettings, State, OrbsMove, OrbsEvent]):
    id = "orbs"
    name = "Orbs"
    min_seats = 3
    max_seats = 12
    hides = True
    about = ABOUT
    rules = RULES
    offences = MappingProxyType({"conspiring": "OR-6", "refusing_to_play": "OR-7"})
    settings_type = OrbsSettings
    move_type = OrbsMove
    event_type = OrbsEvent
    view_type = OrbsView

    def initial(self, settings: OrbsSettings, seats: int) -> State:
        return State(settings, (Team(),) * seats)

    def begin(self, state: State, table: Table) -> Sequence[OrbsEvent]:
        play = Steps(evolve, state)
        _start_round(play, table.dice)
        return play.events

    def decide(self, state: State, move: OrbsMove, table: Table) -> Sequence[OrbsEvent]:
        seat, team = move.by, state.teams[move.by]
        if move.round not in (None, state.round):
            raise Refusal(Code.STALE_MOVE, f"That move was not for this round, number {state.round}.", "OR-4")
        if isinstance(move, OrbsRedraw):
            _check_redraw(team)
            return [events.OrbsHandRedrawn(seat, _new_hand(table.dice))]
        if team.order is not None:
            raise against("ALL-5", "Your order for this round is in, and it is final.")
        _check_attacks(state, seat, move.attacks)
        if refusal := _purchase_refusal(state, team, move.plan.purchases):
            raise refusal
        play = Steps(evolve, state)
        play.add(events.OrbsOrderSent(seat, move.plan))
        _resolve_if_all_in(play, table.dice)
        return play.events

    def evolve(self, state: State, event: OrbsEvent) -> State:
        return evolve(state, event)

    def leave(self, state: State, seats: Sequence[int], table: Table) -> Sequence[OrbsEvent]:
        play = Steps(evolve, state)
        play.add(*map(events.OrbsTeamLeft, seats))
        _resolve_if_all_in(play, table.dice)
        return play.events

    def waiting_on(self, state: State) -> Sequence[int]:
        return [] if state.over else [seat for seat, team in enumerate(state.teams) if team.awaited]

    def legal_moves(self, state: State, seat: int) -> Sequence[OrbsMove]:
        if seat not in self.waiting_on(state):
            return []
        redraw = [OrbsRedraw(state.round, seat=seat)] if state.teams[seat].may_redraw else []
        return [*_some_orders(state, seat), *redraw]

    def view(self, state: State, viewer: Viewer) -> OrbsView:
        return teams_view(state, viewer)

    def scores(self, state: State) -> Sequence[int]:
        return [team.bank for team in state.teams]

    def scores_seen_by(self, state: State, viewer: Viewer) -> Sequence[int | None]:
        return [team.bank if viewer.knows(seat) else None for seat, team in enumerate(state.teams)]

    def ending(self, state: State) -> str | None:
        return "rounds" if state.over else None


def _new_hand(dice: Dice) -> tuple[int, ...]:
    return tuple(dice.roll(HIGHEST_CARD) for _ in range(HAND_SIZE))


def _start_round(play: Play, dice: Dice) -> None:
    play.add(events.OrbsRoundStarted(play.state.round + 1))
    if play.state.round > 1 and not play.state.settings.refill:
        return
    for seat, team in enumerate(play.state.teams):
        # Six are rolled for every seat, so that no team's cards depend on how many another played.
        cards = _new_hand(dice)[: HAND_SIZE - len(team.hand)]
        if cards and not team.left:
            play.add(events.OrbsCardsDealt(seat, cards))


def _check_redraw(team: Team) -> None:
    if team.order is not None:
        raise against("OR-5", "A new hand must be bought before the order, and yours is in.")
    if team.redrew:
        raise against("OR-5", "You have bought a new hand in this round already.")
    if team.bank < PRICES.redraw:
        raise against("OR-5", f"A new hand costs {PRICES.redraw} orbs, and your bank holds {team.bank}.")


def _check_attacks(state: State, seat: int, attacks: Sequence[OrbsAttack]) -> None:
    hand, targets = state.teams[seat].hand, [attack.target for attack in attacks]
    if not attacks and not state.may_hold_fire(seat):
        if hand:
            raise against("OR-2", "You have a card and a team to aim it at, so you must play at least one.")
        raise against("OR-3", "You have no card but can pay for a new hand, so you must buy one first.")
    if len(attacks) > MOST_ATTACKS:
        raise against("OR-2", f"An order plays at most {MOST_ATTACKS} cards, not {len(attacks)}.")
    if len(set(targets)) < len(targets):
        raise against("OR-2", "Each card must be aimed at a different team.")
    for attack in attacks:
        if not 1 <= attack.card <= HIGHEST_CARD:
            raise invalid(f"A card is named by its value, 1 to {HIGHEST_CARD}.", "OR-1")
        if not 0 <= attack.target < len(state.teams):
            raise invalid(f"A target is a seat, 0 to {len(state.teams) - 1}.", "OR-2")
        if attack.target == seat:
            raise against("OR-2", "A team cannot attack itself.")
        if state.teams[attack.target].left:
            raise against("OR-7", f"Seat {attack.target} has left the match.")
        if attack.target not in state.targets(seat):
            raise against("OR-3", f"You attacked seat {attack.target} in the last round.")
    if missing := lacking(hand, (attack.card for attack in attacks)):
        raise against("OR-2", f"Your hand is short of a card worth {missing[0]}.")


def _purchase_refusal(state: State, team: Team, purchases: OrbsPurchases) -> Refusal | None:
    if not 0 <= purchases.lunch_boxes <= MOST_LUNCH_BOXES:
        return invalid(
            f"A team may buy from 0 to {MOST_LUNCH_BOXES} lunch boxes.", "OR-5", field="lunch_boxes"
        )
    if state.settings.one_purchase and team.redrew + len(purchases.items) > 1:
        return against(
            "OR-5", "This match allows one kind of purchase a round, and a new hand counts as one."
        )
    if purchases.cost > max(team.bank, 0):
        return against("OR-5", f"These purchases come to {purchases.cost}, and your bank holds {team.bank}.")
    return None


def _resolve_if_all_in(play: Play, dice: Dice) -> None:
    """OR-4."""
    state = play.state
    if any(team.awaited for team in state.teams):
        return
    orders = {seat: team.order for seat, team in enumerate(state.teams) if team.order}
    results = {
        seat: tuple(_result(orders, seat, one) for one in order.attacks) for seat, order in orders.items()
    }
    play.add(events.OrbsRoundResolved(state.round))
    for seat, order in orders.items():
        won = sum(attack.won for attack in results[seat])
        lost = sum(attack.won for attacks in results.values() for attack in attacks if attack.target == seat)
        bank = state.teams[seat].bank - order.purchases.cost + won - lost
        play.add(
            events.OrbsTeamSettled(seat, OrbsAccount(state.round, order.purchases, results[seat], lost, bank))
        )
    if not play.state.over:
        _start_round(play, dice)


def _result(orders: Mapping[int, OrbsPlan], seat: int, attack: OrbsAttack) -> OrbsAttackResult:
    theirs = orders.get(attack.target)
    outcome: Outcome
    if theirs is None:
        outcome = "void"
    elif any(answer.target == seat for answer in theirs.attacks):
        outcome = "cancelled"
    elif theirs.purchases.shield:
        outcome = "shielded"
    else:
        outcome = "hit"
    return OrbsAttackResult(attack.card, attack.target, attack.card if outcome == "hit" else 0, outcome)


def _some_orders(state: State, seat: int) -> list[OrbsOrder]:
    """The best card at each target, the best two and three at once, and then each purchase."""
    team, targets = state.teams[seat], state.targets(seat)
    best = team.hand[::-1]
    volleys: list[tuple[OrbsAttack, ...]]
    if state.may_hold_fire(seat):
        volleys = [()]
    elif not best:
        return []
    else:
        # From the next seat round, so that bots that take the first move do not all pick on seat 0.
        turn = sorted(targets, key=lambda target: (target - seat) % len(state.teams))
        spread = tuple(map(OrbsAttack, best[:MOST_ATTACKS], turn))
        volleys = [(OrbsAttack(best[0], target),) for target in turn]
        volleys += [spread[:count] for count in range(2, len(spread) + 1)]
    plain = [OrbsOrder(attacks, round=state.round, seat=seat) for attacks in volleys]
    buying = [
        replace(plain[0], shield=True),
        replace(plain[0], lunch_boxes=1),
        replace(plain[0], first_aid_kit=True),
    ]
    return plain + [order for order in buying if not _purchase_refusal(state, team, order.plan.purchases)]
