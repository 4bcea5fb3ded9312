"""The rule page of Jailers."""

from domain.games.interface import Rule

ABOUT = (
    "A game of tag, played outdoors. Teams of Unfriendly People race to carry one item to their base and "
    "back, while the Jailers try to lock them all up. Seat 0 is the Jailers and every other seat is a team. "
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
        "It is the new carrier who is protected, after a pick-up too. A tag at exactly 3,000 ms counts. "
        "Nothing protects a carrier from Jailers.",
    ),
    "JU-5": Rule(
        "Whenever the item comes back to its spot, it must lie there for 10 seconds.",
        "A pick-up at exactly 10,000 ms counts. There is no wait at the start of the match.",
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
        "Where `base_distances_m` is given, a base nearer than `min_base_distance_m` is refused.",
    ),
    "JU-9": Rule(
        "",
        "A person is entered as `[seat, number]`, both counted from 0. `at_ms` says when something happened, "
        "in milliseconds since play began, and may not be earlier than the entry before. Left out, it is now, "
        "or the time of that entry if that is later. While a timer may still be running, a listed move "
        "carries the `at_ms` at which it ends: leave that out to have the timer held against the real time.",
    ),
}
