// Yo Fish: pick a rank, then the player to ask.

import { h } from "../shell/dom.js";
import { control, drafting, moveButton, prompt, seating, seatTag } from "./parts.js";
import { byRank, captioned, face, faceDown, rankName, rankOf, RANKS, smallHand } from "./playing_cards.js";

export const styles = ["playing_cards"];

export function draw(table) {
  const { state, moves } = table;
  const { near, others } = seating(table);
  const askable = new Set(moves.map((move) => move.rank));
  const rank = askable.has(table.draft.rank) ? table.draft.rank : null;
  const choose = (one) => ({ action: askable.has(one) && drafting(table, { rank: one }), pressed: one === rank });
  const tag = (seat) => seatTag(table, seat, { unit: "book", note: state.left.includes(seat) && "left" });
  const books = (seat) =>
    h(
      ".books",
      state.books[seat].map((book) => h("b", { role: "img", "aria-label": `Book of ${rankName(book)}s` }, book)),
    );
  const hand = state.hands[near];
  return [
    h(
      ".rivals",
      others.map((seat) => h(".rival", tag(seat), smallHand(state.hands[seat]), books(seat))),
    ),
    h(".middle", captioned("The pond", faceDown(state.stock.count, "Stock")), lastAsk(table)),
    tag(near),
    books(near),
    hand.cards
      ? h(
          ".fan",
          byRank(hand.cards).map((card) => face(card, choose(rankOf(card)))),
        )
      : smallHand(hand),
    moves.length > 0 && [
      prompt(rank ? `Whom do you ask for ${rankName(rank)}s?` : "Pick a card or a rank to ask for."),
      h(
        ".ranks",
        RANKS.map((one) =>
          control(
            `rank-${one}`,
            choose(one).action,
            { "aria-pressed": one === rank, "aria-label": `${rankName(one)}s` },
            one,
          ),
        ),
      ),
      h(
        ".actions",
        others
          .filter((seat) => moves.some(({ target }) => target === seat))
          .map((seat) => askButton(table, seat, rank)),
      ),
    ],
  ];
}

function askButton(table, seat, rank) {
  const move = table.moves.find((one) => one.target === seat && one.rank === rank);
  return moveButton(table, `ask-${seat}`, h("span", "Ask ", h("bdi", table.name(seat))), move);
}

function lastAsk({ state: { last_ask: ask }, name }) {
  if (!ask) return null;
  return h(
    ".speech",
    h("p", h("bdi", name(ask.seat)), ": ", h("b", `Any ${rankName(ask.rank)}s?`)),
    h("p", h("bdi", name(ask.target)), ": ", h("b", ask.held ? `Yes, ${ask.held}.` : "Yo, fish!")),
  );
}
