// Yazy Yeights: tap a card to play it. An eight asks for its suit first.

import { h } from "../shell/dom.js";
import {
  actions,
  control,
  drafting,
  eventOf,
  moveButton,
  movesOf,
  prompt,
  rivals,
  seating,
  seatTag,
  titled,
} from "./parts.js";
import { bySuit, captioned, cardName, face, faceDown, gap, smallHand, SUIT_MARKS } from "./playing_cards.js";

export const styles = ["playing_cards"];

const HOUSE_RULES = { twos_draw_two: "Twos draw two", queens_skip: "Queens skip", aces_reverse: "Aces reverse" };

export const premise = ({ state, me }) => [state.pile, state.hands[me]];

export function draw(table) {
  const { state, view } = table;
  const { near, others } = seating(table);
  const tag = (seat) =>
    seatTag(table, seat, {
      score: view.scores[seat] || null,
      unit: "point",
      note: state.left.includes(seat) && "left",
    });
  const hand = state.hands[near];
  const rules = Object.keys(HOUSE_RULES).filter((rule) => view.settings[rule]);
  return [
    rivals(others.map((seat) => h(".rival", tag(seat), smallHand(state.hands[seat])))),
    middle(table),
    choices(table),
    hand.cards
      ? h(
          ".fan",
          bySuit(hand.cards).map((card) => handCard(table, card)),
        )
      : smallHand(hand),
    tag(near),
    h(
      "p.footnote",
      ["Eights are wild", ...rules.map((rule) => HOUSE_RULES[rule]), state.direction < 0 && "Play is reversed"]
        .filter(Boolean)
        .join(" · "),
    ),
  ];
}

function middle(table) {
  const { stock, pile, suit } = table.state;
  const [drawing] = movesOf(table, "draw");
  const look = eventOf(table, "card_played") && "landed";
  return h(
    ".middle",
    captioned(
      "Stock",
      faceDown(stock.count, "Stock", { key: "stock", action: drawing && (() => table.play(drawing)) }),
    ),
    captioned(
      "Pile",
      pile.top ? face(pile.top, { look, label: `Top card: ${cardName(pile.top)}` }) : gap("No card yet"),
    ),
    suit && captioned(`Follow ${suit}`, h(".suit", { class: suit, "aria-hidden": true }, SUIT_MARKS[suit])),
  );
}

const playsOf = (table, card) => movesOf(table, "play").filter((move) => move.card === card);

function handCard(table, card) {
  const plays = playsOf(table, card);
  if (plays.length > 1)
    return face(card, { action: drafting(table, { eight: card }), pressed: table.draft.eight === card });
  return face(card, {
    action: plays[0] && (() => table.play(plays[0])),
    look: table.moves.length > 0 && !plays[0] && "idle",
  });
}

function choices(table) {
  const [first] = table.moves;
  if (!first) return null;
  if (first.type !== "play")
    return actions(
      moveButton(
        table,
        first.type,
        first.type === "draw" ? "Nothing fits: draw a card" : "Nothing to draw: pass",
        first,
      ),
    );
  const naming = playsOf(table, table.draft.eight);
  if (!naming.length) return prompt("Follow rank or suit, or play an eight.");
  const suitButton = (move) =>
    control(
      `suit-${move.suit}`,
      () => table.play(move),
      {},
      h("span", { "aria-hidden": true }, SUIT_MARKS[move.suit]),
      titled(move.suit),
    );
  return [prompt("Name the suit to follow."), h(".actions.suits", naming.map(suitButton))];
}
