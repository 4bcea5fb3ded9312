"""The rule page."""

from domain.games.interface import Rule

ABOUT = (
    "A fan-made card game in which two Watamates compete for Watame's attention. Each round both lay five "
    "rock, paper or scissors cards face down, column against column, and each has two specials with which "
    "to upset the other's plan. Scores are rounds won."
)

RULES = {
    "JK-1": Rule(
        "Each player prepares a deck of 24 cards. Each card shows rock, paper or scissors, and is a Watamate "
        "or a Watame. A Watame wins against every Watamate. Between two of a kind, rock beats scissors, "
        "scissors beat paper and paper beats rock. The same card on both sides is a draw.",
        "The standard deck has six of each Watamate and two of each Watame, unless the organizer sets "
        "another. Your own deck is secret and may have any mix of signs, but no more Watames than the "
        "standard deck. In a match that is not played as the author wrote it, both players get the standard "
        "deck.",
    ),
    "JK-2": Rule(
        "Before the first round each player chooses two specials. A special is good for one round of the "
        "match.",
        "The two must differ. They are chosen before any card is drawn, and each stays secret until it is "
        "used.",
    ),
    "JK-3": Rule(
        "A round opens with both players filling their hands to nine. Each may use one special. Then each "
        "lays a card face down in each of five columns, and all are turned over. Whoever wins more columns "
        "wins the round, and the ten cards are discarded.",
        "Both declare in secret, and the declarations are then shown together, with any column that they "
        "name. A player who has used both specials is not asked. Columns are numbered 1 to 5.",
    ),
    "JK-4": Rule(
        "When the columns are shared evenly, the cards go back to the hands and the round restarts at the "
        "specials. A special that was used in it must be used again, for free, and no other may be.",
        "Disabled and forced cards are released first, while swapped cards stay where they went. Only a "
        "player with a special in use declares again, with new choices and new random picks; if neither has "
        "one, both just place. Only the move limit ends the restarts. In a match that is not played as the "
        "author wrote it, a round that is still drawn after its tenth restart has no winner, and the ten "
        "cards go to the discards.",
    ),
    "JK-5": Rule(
        "The fourth round empties the decks and is the last.",
        "The player with more rounds wins. If those are level, the columns won in each round's last attempt "
        "are added up, and if they are level too the match is drawn. Columns break no tie in a match that "
        "the move limit cuts short.",
    ),
    "JK-6": Rule(
        "There are five specials. Card Swap picks two random cards from your opponent's hand, and you then "
        "give two of yours for them. Card Disable bars two random cards in that hand for the round. Force "
        "Play puts a random card from it in a column of your choice. Blind Play picks the first three cards "
        "of both players at random. Switched Outcome gives a column of your choice to its loser, and stays "
        "for the next round if that column is drawn.",
        "Specials act in that order. Both players see what a swap picks and what it gives. When both swap, "
        "the picked cards are set aside, and each chooses in secret from the seven that they have left. Only "
        "its owner sees which card was disabled, forced or played blind. A disabled card is never forced or "
        "played blind. Blind Play fills the first three columns that a forced card leaves open, and a second "
        "Blind Play adds nothing. A switch stays when the attempt that closes the round ties its column; it "
        "then holds for all attempts of the next round, and can stay again. Two switches on the same column, "
        "new or carried, undo each other, and if that is so in the last attempt neither stays. In a match "
        "that is not played as the author wrote it, you choose the cards to give as you declare a swap, and "
        "they are set aside before any are picked; and a forced card in columns 1 to 3 counts as one of the "
        "three blind cards.",
    ),
}
