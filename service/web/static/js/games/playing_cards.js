// The 52-card deck, drawn. A card is "AS" or "10H".

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { piece, range } from "./parts.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
// The selector after each mark keeps phones from drawing it as an emoji.
export const SUIT_MARKS = { clubs: "♣\ufe0e", diamonds: "♦\ufe0e", spades: "♠\ufe0e", hearts: "♥\ufe0e" };

const SUITS = Object.keys(SUIT_MARKS);
const RANK_NAMES = { A: "ace", J: "jack", Q: "queen", K: "king" };
const COURT_MARKS = { J: "♞\ufe0e", Q: "♛\ufe0e", K: "♚\ufe0e" };
const MOST_BACKS = 8;

export const rankOf = (card) => card.slice(0, -1);
export const rankName = (rank) => RANK_NAMES[rank] ?? rank;
const suitOf = (card) => SUITS.find((suit) => suit[0].toUpperCase() === card.at(-1));
export const cardName = (card) => `${rankName(rankOf(card))} of ${suitOf(card)}`;

const rankOrder = (card) => RANKS.indexOf(rankOf(card));
const suitOrder = (card) => SUITS.indexOf(suitOf(card));
export const byRank = (cards) =>
  [...cards].sort((one, other) => rankOrder(one) - rankOrder(other) || suitOrder(one) - suitOrder(other));
export const bySuit = (cards) => byRank(cards).sort((one, other) => suitOrder(one) - suitOrder(other));

export function face(card, { look, label = cardName(card), ...use } = {}) {
  const [rank, mark] = [rankOf(card), SUIT_MARKS[suitOf(card)]];
  const corner = h("span.corner", h("b", rank), mark);
  return piece(
    ["playing-card", suitOf(card), look],
    label,
    { key: `card-${card}`, ...use },
    corner,
    h("span.centre", COURT_MARKS[rank] ?? mark),
  );
}

export const gap = (label, use) => piece("playing-card gap", label, use);

export const faceDown = (count, what, use) =>
  piece(["playing-card", count ? "back" : "gap"], `${what}, ${counted(count, "card")}`, use, h("span.count", count));

export const captioned = (caption, ...pile) => h(".captioned", pile, h("span", caption));

/** Another player's hand: its faces where the viewer may see them. */
export function smallHand({ count, cards }) {
  if (cards)
    return h(
      ".fan.little",
      byRank(cards).map((card) => face(card)),
    );
  const backs = range(Math.min(count, MOST_BACKS)).map(() => h(".playing-card.back"));
  return h(".held", h(".fan.little.closed", backs), h("span", counted(count, "card")));
}
