"""Jokemon's rule page."""

from domain.games.interface import Rule

ABOUT = (
    "Francis Parker's game, in which schoolyard jokes do battle. The rules are the author's, who lists no cards: "
    "the starter set, its two decks and the way that cards are written down are Cairn's own. "
    "It has no affiliation with Pokémon."
)

RULES = {
    "JO-1": Rule(
        "Each player shuffles a deck of their own, lays out its top cards face down as prizes, four in a "
        "standard match, and draws five. Whoever holds a Jokemon picks one to be their active, and the picks "
        "are shown together.",
        "A deck has enough cards for the prizes and the first hand, and 60 at most. It has more Jokemon than "
        "there are prizes, and any number of copies of a card. Its list is secret. When play is put back, the "
        "deck and the prizes are each shuffled again.",
    ),
    "JO-2": Rule(
        "Start your turn by drawing a card, if your deck has one: running out does no harm. Play as many cards "
        "as you like, and finish with an attack or a retreat. The game's very first turn has neither.",
        "If you can neither attack nor retreat, you just end your turn. In a match that is not played as the "
        "author wrote it, you may always do so.",
    ),
    "JO-3": Rule(
        "An Item does what it says and is discarded. A Jokemon joins your bench, where five fit. A Skill or "
        "a Tool goes on a Jokemon of yours, and has its effect until it comes off. A Jokemon carries "
        "one Skill and one Tool, unless a card makes room for more.",
        "If you have no active and hold a Jokemon, you must send one out before you do anything else. An Item "
        "is played on your active unless you name another place. A Jokemon that loses a card which made room "
        "keeps what it already carries.",
    ),
    "JO-4": Rule(
        "To attack, pick a move of your active. Its damage goes to the opposing active, and then its text is "
        "carried out. Moves are free.",
        "Both players need an active. Whatever a move deals to the opposing active, coins included, is one blow, "
        "and cards that change damage change only that blow. Where a card needs a benched Jokemon and you name "
        "none, it takes the first. An effect with nothing to act on is skipped.",
    ),
    "JO-5": Rule(
        "A Jokemon with more damage than HP is knocked out; with exactly as much it still stands. It is "
        "discarded with all that it carries, and the other player takes their top prize into their hand. "
        "A fallen active is replaced from the bench, if anyone is there, before play goes on.",
        "Knockouts are counted once a card or move has been carried out in full. If both players must replace "
        "their active, the one whose turn it is goes first.",
    ),
    "JO-6": Rule("To retreat, swap your active with one of your bench. That ends your turn."),
    "JO-7": Rule(
        "You win by taking your last prize.",
        "If both do so at once, it is a draw. An empty bench is no loss, but you lose when you have no Jokemon in "
        "play, in your hand or in your deck. Prizes count before that, and if both run out together it is a draw.",
    ),
}
