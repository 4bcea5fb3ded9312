"""The rule page."""

from domain.games.interface import Rule

ABOUT = (
    "The Principal's card game for three to twelve teams. Every round each team secretly aims cards at its "
    "rivals' banks, and all the orders are carried out at once. Nobody is told who robbed them. Scores are "
    "banks."
)

RULES = {
    "OR-1": Rule(
        "A team begins with six cards and a bank of 15 orbs. Each card has a value from 1 to 10.",
        "The deck never runs out, and all ten values are equally likely. Every hand is made up to six at the "
        "start of a round, unless the organizer turns that off.",
    ),
    "OR-2": Rule(
        "Each round a team sends one order with one, two or three of its cards. No two may have the same "
        "target, and none may be aimed at the team itself."
    ),
    "OR-3": Rule(
        "A team cannot attack the same team in two rounds running.",
        "An attack counts for this even when it failed. An order may be without cards only if the team has "
        "nobody left to attack, or holds no card and cannot afford a new hand. It may still make purchases.",
    ),
    "OR-4": Rule(
        "The orders are carried out together once the last is in. When two teams have attacked each other, "
        "those two cards are spent for nothing. Every other card takes its value from the target's bank for "
        "the attacker's, unless the target bought a shield.",
        "A bank may fall below zero, so an attack always takes its full value.",
    ),
    "OR-5": Rule(
        "A team may buy a new hand of six for 5 orbs, a shield against all of the round's attacks for 25, as "
        "many as six lunch boxes for 1 each, and a first aid kit for 5.",
        "Each can be bought once a round, though the organizer may allow just one of the four. A new hand is "
        "paid for and dealt at once, and must come before the order. The rest go in the order and are paid "
        "for just before the attacks, out of what the bank already holds. Lunch boxes and kits are tallied "
        "and change nothing else.",
    ),
    "OR-6": Rule(
        "Teams must not consult each other, or give away what they have done or mean to do. An official calls "
        "this foul conspiring.",
        "While the match runs, a team is shown its own hand, orders and bank, the takings of each card, and "
        "the sum that it lost in each round. It is not told who attacked it or why a card won nothing. "
        "Everyone sees the round and which teams have ordered, and other teams' scores are hidden. The log "
        "shows that a new hand was bought but not by whom, though it can only be a team that has yet to "
        "order.",
    ),
    "OR-7": Rule(
        "A team that will not play forfeits, whether its clock runs out or an official says so.",
        "The order of a team that has left is void, purchases included. So is a card aimed at it, which goes "
        "back to its owner's hand while the rest of that order stands. Two teams play on. After the last "
        "round the largest bank wins.",
    ),
}
