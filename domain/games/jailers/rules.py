"""The rule page of Jailers."""

from domain.games.interface import Rule

ABOUT = (
    "A game of tag, played outdoors. Teams of Unfriendly People race to carry one item to their base and "
    "back, while the Jailers try to lock them all up. The Jailers have the first seat, and teams the others. "
    "Nobody plays on a screen: an official enters what happens, and Cairn keeps the score and the timers."
)

RULES = {
    "JU-1": Rule(
        "A team scores by fetching the item from its spot, getting it to the team's own base, and then "
        "getting it back to the spot. The first team with three points wins.",
        "The item cannot be put back until the base has been reached. Jailers never carry it. If the "
        "carrier's team leaves the match, it goes back to the spot.",
    ),
    "JU-2": Rule(
        "Whoever a Jailer tags goes to jail. If that is the carrier, the item returns to the spot and the "
        "carrier's team is docked a point.",
        "A score may fall below zero.",
    ),
    "JU-3": Rule(
        "A free Unfriendly Person takes the item by tagging its carrier, who stays free.",
        "Their tag on anyone else has no effect and is refused. A teammate takes over the trip as it stands. "
        "Another team begins a new one, and must visit its own base.",
    ),
    "JU-4": Rule(
        "Tags between Unfriendly People are barred for 3 seconds after the item changes hands.",
        "It is the new carrier who is protected, after a pick-up too. A tag at exactly 3 seconds counts. "
        "Nothing protects a carrier from Jailers.",
    ),
    "JU-5": Rule(
        "Whenever the item comes back to its spot, it must lie there for 10 seconds.",
        "A pick-up at exactly 10 seconds counts. There is no wait at the start of the match.",
    ),
    "JU-6": Rule(
        "When a free Unfriendly Person gets to the jail, all the prisoners go free, whatever their team.",
        "Prisoners can do nothing and cannot be tagged. A jailbreak with nobody in jail is refused.",
    ),
    "JU-7": Rule(
        "The Jailers win once no Unfriendly Person is free.",
        "The Jailers have no score, which shows as 0, and rank below every team unless they win. If they "
        "leave, the teams play on, and should nobody then be free, the scores decide.",
    ),
    "JU-8": Rule(
        "Each team chooses its base, which must be well away from the spot.",
        "Where the organizer gives the distances, a base that is nearer than the least allowed is refused.",
    ),
    "JU-9": Rule(
        "",
        "People are known by their team and a number. The official may say when something happened, but not "
        "that it was earlier than the entry before. Otherwise it happened as it is entered, or at the time of "
        "that entry if that is later.",
    ),
}
