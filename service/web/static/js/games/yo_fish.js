// Yo Fish: pick a rank, then the player to ask.

import { spendTap } from "../match/taps.js";
import { h } from "../shell/dom.js";
import { control, drafting, moveButton, prompt, rivals, seating, seatTag } from "./parts.js";
import { byRank, captioned, face, faceDown, rankName, rankOf, RANKS, smallHand } from "./playing_cards.js";

export const styles = ["playing_cards"];

export const premise = ({ state, me }) => [state.last_ask, state.hands[me]];

export function draw(table) {
  const { state, moves } = table;
  const { near, others } = seating(table);
  const askable = new Set(moves.map((move) => move.rank));
  const rank = askable.has(table.draft.rank) ? table.draft.rank : null;
  const pick = (one) => () => {
    // The buttons that ask take the place of the ranks, under the second half of a double tap.
    spendTap();
    drafting(table, { rank: one })();
  };
  const choose = (one) => ({ action: askable.has(one) && pick(one), pressed: one === rank });
  const tag = (seat) => seatTag(table, seat, { unit: "book", note: state.left.includes(seat) && "left" });
  const books = (seat) =>
    h(
      ".books",
      state.books[seat].map((book) => h("b", { role: "img", "aria-label": `Book of ${rankName(book)}s` }, book)),
    );
  const hand = state.hands[near];
  return [
    rivals(others.map((seat) => h(".rival", tag(seat), smallHand(state.hands[seat]), books(seat)))),
    h(".middle", captioned("The pond", faceDown(state.stock.count, "Stock")), lastAsk(table)),
    moves.length > 0 && (rank ? askWhom(table, others, rank) : askForWhat(choose)),
    hand.cards
      ? h(
          ".fan",
          byRank(hand.cards).map((card) => face(card, choose(rankOf(card)))),
        )
      : smallHand(hand),
    tag(near),
    books(near),
  ];
}

const askForWhat = (choose) => [
  prompt("Pick a rank to ask for."),
  h(
    ".ranks",
    RANKS.map((one) => control(`rank-${one}`, choose(one).action, { "aria-label": `${rankName(one)}s` }, one)),
  ),
];

function askWhom(table, others, rank) {
  const ask = (seat) => {
    const move = table.moves.find((one) => one.target === seat && one.rank === rank);
    return move && moveButton(table, `ask-${seat}`, h("span", "Ask ", h("bdi", table.name(seat))), move);
  };
  return [
    prompt("Whom do you ask for ", h("b", `${rankName(rank)}s`), "?"),
    h(".actions.askable", others.map(ask), control("another", drafting(table, { rank: null }), {}, "Another rank")),
  ];
}

function lastAsk({ state: { last_ask: ask }, name }) {
  if (!ask) return null;
  return h(
    ".speech",
    h("p", h("bdi", name(ask.seat)), ": ", h("b", `Any ${rankName(ask.rank)}s?`)),
    h("p", h("bdi", name(ask.target)), ": ", h("b", ask.held ? `Yes, ${ask.held}.` : "Yo, fish!")),
  );
}
