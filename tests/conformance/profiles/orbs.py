from msgspec.structs import replace

from domain.games.orbs import events
from domain.games.orbs.events import OrbsAccount, OrbsAttackResult
from domain.games.orbs.orders import OrbsAttack, OrbsOrder, OrbsPlan, OrbsPurchases, OrbsRedraw
from tests.conformance.profile import Profile


def any_cards(chance, count=None):
    return tuple(chance.randint(1, 10) for _ in range(chance.randint(1, 6) if count is None else count))


def any_plan(seat, seats, chance):
    targets = chance.sample([other for other in range(seats) if other != seat], chance.randint(0, 2))
    purchases = OrbsPurchases(chance.random() < 0.5, chance.randint(0, 6), chance.random() < 0.5)
    return OrbsPlan(tuple(map(OrbsAttack, any_cards(chance, 2), targets)), purchases)


def any_account(seat, seats, chance):
    plan = any_plan(seat, seats, chance)
    attacks = tuple(OrbsAttackResult(one.card, one.target, one.card, "hit") for one in plan.attacks)
    return OrbsAccount(1, plan.purchases, attacks, chance.randint(0, 20), chance.randint(-20, 60))


def other_reasons(account, viewer, chance):
    """A team is not told whether its card met a shield or a counterattack."""
    if account is None or viewer.sees != "own":
        return account
    attacks = (
        one if one.won else replace(one, outcome=chance.choice(["cancelled", "shielded"]))
        for one in account.attacks
    )
    return replace(account, attacks=tuple(attacks))


class OrbsProfile(Profile):
    quick = 8

    def settings(self, seats, chance):
        return {
            "rounds": chance.choice([1, 2, 4, 10] if seats < 7 else [1, 2, 4]),
            "refill": chance.random() < 0.5,
            "one_purchase": chance.random() < 0.5,
            "move_limit": chance.choice([9, 2000, 2000, 2000]),
        }

    def check(self, state):
        for team in state.teams:
            cards = team.hand + tuple(attack.card for attack in (team.order.attacks if team.order else ()))
            assert all(1 <= card <= 10 for card in cards)
            assert len(cards) == 6 if state.settings.refill and not team.left else len(cards) <= 6

    def check_step(self, before, move, after):
        """Orbs leave the banks only as the price of something."""
        spent = 5 * isinstance(move, OrbsRedraw)
        if after.round > before.round:
            orders = [team.order.purchases for team in before.teams if team.order] + [move]
            spent = sum(25 * one.shield + one.lunch_boxes + 5 * one.first_aid_kit for one in orders)
        assert sum(team.bank for team in before.teams) - sum(team.bank for team in after.teams) == spent

    def unlisted_moves(self, state, seat, chance):
        hand, seats = state.teams[seat].hand, range(len(state.teams))
        cards = chance.sample(hand, min(len(hand), chance.randint(0, 4)))
        plan = any_plan(seat, len(seats), chance)
        buys = plan.purchases
        legal = tuple(map(OrbsAttack, cards[:3], state.targets(seat)[::-1]))
        return [
            OrbsOrder(legal, buys.shield, buys.lunch_boxes, buys.first_aid_kit),
            OrbsOrder(tuple(map(OrbsAttack, cards, chance.choices(seats, k=4)))),
            OrbsOrder(plan.attacks),
            OrbsRedraw(),
        ]

    def twin(self, state, viewer, chance):
        seats, teams = len(state.teams), []
        for seat, team in enumerate(state.teams):
            if viewer.knows(seat):
                teams.append(replace(team, last_round=other_reasons(team.last_round, viewer, chance)))
                continue
            teams.append(
                replace(
                    team,
                    hand=any_cards(chance),
                    bank=chance.randint(-20, 60),
                    lunch_boxes=chance.randint(0, 9),
                    first_aid_kits=chance.randint(0, 3),
                    redrew=chance.random() < 0.5,
                    order=team.order and any_plan(seat, seats, chance),
                    last_round=team.last_round and any_account(seat, seats, chance),
                )
            )
        return replace(state, teams=tuple(teams))

    def twin_events(self, entry_events, before, viewer, chance):
        seats = len(before.teams)
        strangers = [seat for seat in range(seats) if not viewer.knows(seat)]
        for event in entry_events:
            if isinstance(event, events.OrbsTeamSettled) and event.seat not in strangers:
                yield replace(event, account=other_reasons(event.account, viewer, chance))
            elif getattr(event, "seat", None) not in strangers or isinstance(event, events.OrbsTeamLeft):
                yield event
            elif isinstance(event, events.OrbsHandRedrawn):
                yield events.OrbsHandRedrawn(chance.choice(strangers), any_cards(chance, 6))
            elif isinstance(event, events.OrbsOrderSent):
                yield replace(event, order=any_plan(event.seat, seats, chance))
            elif isinstance(event, events.OrbsTeamSettled):
                yield replace(event, account=any_account(event.seat, seats, chance))
            elif chance.random() < 0.5:
                yield replace(event, cards=any_cards(chance))

    def is_secret(self, state, move):
        """The last order of a round is felt in the other banks."""
        return isinstance(move, OrbsOrder) and sum(team.awaited for team in state.teams) > 1
