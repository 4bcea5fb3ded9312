"""The rule page of the online Pokémon TCG."""

from domain.games.interface import Rule

ABOUT = (
    "A club's house rules for playing the Pokémon trading card game online. The club gives the kit, the five "
    "energies, special cards at any time and a few habits of play, and points to the usual game for the rest, so "
    "the rest is Cairn's reading of that game. Cairn has no affiliation with Pokémon or its owners, and ships none "
    "of their cards, text or pictures. The starter set's creatures are Cairn's own; an organizer can upload others."
)

RULES = {
    "PK-1": Rule(
        "A player picks five energies for their kit, and a single card of each of four kinds: legendary, "
        "EX or GX, heal and terrain. Supporters are not allowed.",
        "Any of the four cards may be missing. Ordinary Pokémon and their evolutions may bring the kit up to twelve "
        "cards, energies not counted, and it needs a Basic. An EX or GX that is also legendary counts as both, and "
        "V cards count as EX. The kit's cards are your hand, and nothing is drawn. Its energies are your reserve, "
        "which everyone sees once both kits are in. Each player picks a Basic to be their active, and the picks "
        "are shown together.",
    ),
    "PK-2": Rule(
        "",
        "In your turn, in any order, you may put Basics on your bench, where five fit, evolve, move energy, and "
        "retreat once by paying the active's retreat cost. An attack ends the turn, or you end it without one. "
        "Whoever starts may not attack in their first turn.",
    ),
    "PK-3": Rule(
        "An evolution is laid over the card that it evolves from.",
        "Damage and energy stay. Nothing evolves in its player's first turn, or in a turn in which it came into "
        "play or has evolved already.",
    ),
    "PK-4": Rule(
        "You may move your energies in your turn.",
        "You have one such move a turn, unless the organizer allows more. Each takes one energy to a Pokémon "
        "of yours from your reserve or from another. Energy that is paid, discarded or left by a knocked-out "
        "Pokémon returns to your reserve.",
    ),
    "PK-5": Rule(
        "An attack says which move is used and on whom. Coins are flipped for you.",
        "The target is the opposing active, unless the move can reach the bench. The attacker must carry the move's "
        "energy, and keeps it; any type pays for Colorless. All that a move deals to the active is one blow: the "
        "attacker's bonuses count first, then weakness, then resistance, then what protects the defender. None of "
        "these touches damage to the bench. Each player has one GX attack in a match.",
    ),
    "PK-6": Rule(
        "You need not wait for your turn to play a heal card or a terrain card. Do what the card "
        "says and remove it.",
        "Any time starts when the first actives are shown. A terrain's lasting effects hold for both players until "
        "the next terrain is played. A revive needs room on the bench, and brings back the Basic that you name, or "
        "else the last to fall. The Basic under a knocked-out evolution counts too.",
    ),
    "PK-7": Rule(
        "",
        "After each turn, a poisoned active takes 10. A burned one takes 20 and is cured on heads. A sleeping one "
        "wakes on heads. Paralysis wears off once its player has had a turn. A confused attacker flips first, and on "
        "tails takes 30 and does not attack. A Pokémon that is asleep or paralyzed can neither attack nor retreat. "
        "It is only ever one of asleep, confused and paralyzed: the newest. Going to the bench or evolving ends "
        "every condition.",
    ),
    "PK-8": Rule(
        "",
        "A Pokémon whose damage reaches its HP is knocked out, which gives the opponent one prize point, or two for "
        "an EX or GX. You win with six points, or when your opponent has no Pokémon in play. If both win at once, "
        "it is a draw. A fallen active is replaced from the bench before play goes on, and if both fell, the "
        "player on turn chooses before the other.",
    ),
    "PK-9": Rule(
        "Players read their cards and carry them out themselves.",
        "If a card or move has text that Cairn cannot carry out by itself, its player states what the text "
        "does, and Cairn carries that out and flips the coins. The log shows the statement next to the text, "
        "so that the opponent can dispute it. An empty statement says that the text does nothing this time. "
        "Damage printed with + is dealt and the statement may add to it; with × or - the statement must give "
        "all of it. An ability is stated when its Pokémon is benched or evolves. A heal or terrain card with "
        "neither text nor effects is stated too.",
    ),
}
