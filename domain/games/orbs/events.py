"""What happens in a match, who may see it (OR-6), and how it reads. A null field is one that the viewer may not see."""

from collections.abc import Iterable
from typing import Literal, Self

from msgspec.structs import replace

from domain.games.interface import Event, Names, PublicEvent, Viewer
from domain.games.orbs.orders import OrbsPlan, OrbsPurchases
from domain.stream import Record

Outcome = Literal["hit", "cancelled", "shielded", "void"]


class OrbsAttackResult(Record, frozen=True):
    card: int
    target: int
    won: int
    outcome: Outcome | None


class OrbsAccount(Record, frozen=True):
    """What one round did to one team."""

    round: int
    purchases: OrbsPurchases
    attacks: tuple[OrbsAttackResult, ...]
    lost: int
    bank: int

    def seen_by(self, viewer: Viewer) -> Self:
        """Why a card failed would give away its target's order."""
        attacks = (one if viewer.knows(one.target) else replace(one, outcome=None) for one in self.attacks)
        return replace(self, attacks=tuple(attacks))


class OrbsRoundStarted(PublicEvent, tag="round_started", frozen=True):
    round: int

    def sentence(self, names: Names) -> str:
        return f"Round {self.round} begins."


class OrbsCardsDealt(Event, tag="cards_dealt", frozen=True):
    seat: int
    cards: tuple[int, ...]

    def seen_by(self, viewer: Viewer) -> Self | None:
        # Not even blanked: that a team needed cards tells something of its order.
        return self if viewer.knows(self.seat) else None

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is dealt {_listed(self.cards)}."


class OrbsHandRedrawn(Event, tag="hand_redrawn", frozen=True):
    seat: int | None
    cards: tuple[int, ...] | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        known = self.seat is not None and viewer.knows(self.seat)
        return self if known else replace(self, seat=None, cards=None)

    def sentence(self, names: Names) -> str:
        if self.seat is None or self.cards is None:
            return "A team buys a new hand."
        return f"{names[self.seat]} buys a new hand: {_listed(self.cards)}."


class OrbsOrderSent(Event, tag="order_sent", frozen=True):
    seat: int
    order: OrbsPlan | None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.seat) else replace(self, order=None)

    def sentence(self, names: Names) -> str:
        if self.order is None:
            return f"{names[self.seat]} sends an order."
        attacks = _listed(f"{one.card} at {names[one.target]}" for one in self.order.attacks) or "no attack"
        bought = _listed(self.order.purchases.items)
        return f"{names[self.seat]} sends an order: {attacks}{f', buying {bought}' if bought else ''}."


class OrbsTeamLeft(PublicEvent, tag="team_left", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"Any order by {names[self.seat]}, and any card aimed at them, is void."


class OrbsRoundResolved(PublicEvent, tag="round_resolved", frozen=True):
    round: int

    def sentence(self, names: Names) -> str:
        return f"The orders of round {self.round} are carried out."


class OrbsTeamSettled(Event, tag="team_settled", frozen=True):
    seat: int
    account: OrbsAccount

    def seen_by(self, viewer: Viewer) -> Self | None:
        return replace(self, account=self.account.seen_by(viewer)) if viewer.knows(self.seat) else None

    def sentence(self, names: Names) -> str:
        account, cost = self.account, self.account.purchases.cost
        deeds = [f"pays {cost}"] if cost else []
        deeds += [_attack_in_words(attack, names) for attack in account.attacks]
        deeds += [f"loses {account.lost or 'nothing'}", f"has {account.bank} in the bank"]
        return f"{names[self.seat]} {_listed(deeds)}."


OrbsEvent = (
    OrbsRoundStarted
    | OrbsCardsDealt
    | OrbsHandRedrawn
    | OrbsOrderSent
    | OrbsTeamLeft
    | OrbsRoundResolved
    | OrbsTeamSettled
)


def _attack_in_words(attack: OrbsAttackResult, names: Names) -> str:
    why = "" if attack.outcome in (None, "hit") else f" ({attack.outcome})"
    return f"takes {attack.won or 'nothing'} from {names[attack.target]}{why}"


def _listed(things: Iterable[object]) -> str:
    words = list(map(str, things))
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)
