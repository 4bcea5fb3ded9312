// Ypit: a race. A card with one place to go goes there at a tap; otherwise tap the place next.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { actions, drafting, moveButton, movesOf, prompt, seating, seatTag } from "./parts.js";
import { captioned, cardName, face, faceDown, gap } from "./playing_cards.js";

export const styles = ["playing_cards"];

export function draw(table) {
  const { state } = table;
  const {
    near,
    others: [far],
  } = seating(table);
  const picked = table.moves.filter(({ card }) => card && card === table.draft.card);
  const tag = (seat) => {
    const cards = state.stacks[seat].reduce((sum, { count }) => sum + count, state.stocks[seat].count);
    return seatTag(table, seat, { score: cards, unit: "card", note: state.called[seat] && "spit!" });
  };
  const stock = (seat) => captioned("Stock", faceDown(state.stocks[seat].count, `${table.name(seat)}'s stock`));
  return [
    tag(far),
    stacks(table, far, []),
    h(
      ".lanes",
      stock(far),
      pile(table, far, picked),
      h("span.round-count", "Round", h("b", state.round || 1)),
      pile(table, near, picked),
      stock(near),
    ),
    stacks(table, near, picked),
    call(table, picked),
    tag(near),
  ];
}

function stacks(table, seat, picked) {
  const stack = ({ count, top }, index) => {
    if (!top) {
      const shift = picked.find((move) => move.type === "shift" && move.to === index);
      return gap(`Empty stack ${index + 1}`, {
        key: `stack-${seat}-${index}`,
        action: shift && (() => table.play(shift)),
      });
    }
    const ways = table.moves.filter(({ card }) => card === top);
    const action = ways.length === 1 ? () => table.play(ways[0]) : ways.length > 1 && drafting(table, { card: top });
    const use = { key: `stack-${seat}-${index}`, action, pressed: ways.length > 1 ? top === table.draft.card : null };
    return face(top, {
      ...use,
      label: `${cardName(top)}, on ${counted(count - 1, "card")}`,
      look: count > 1 && "stacked",
    });
  };
  return h(
    ".lanes",
    table.state.stacks[seat].map((one, index) =>
      captioned(one.count > 1 ? `+${one.count - 1}` : "\u00a0", stack(one, index)),
    ),
  );
}

function pile(table, index, picked) {
  const { count, top } = table.state.piles[index];
  const move = [...picked, ...movesOf(table, "take")].find((one) => one.pile === index);
  const use = { key: `pile-${index}`, action: move && (() => table.play(move)) };
  const label = `Pile of ${counted(count, "card")}${top ? `, ${cardName(top)} on top` : ""}`;
  return captioned(counted(count, "card"), top ? face(top, { ...use, label, look: "centre-pile" }) : gap(label, use));
}

function call(table, picked) {
  const [spit] = movesOf(table, "spit");
  if (spit) return actions(moveButton(table, "spit", "Spit!", spit, "primary large"));
  if (movesOf(table, "take").length) return prompt("The round is yours. Tap the pile that you take.");
  if (picked.length) return prompt("Tap where it goes.");
  const [mayPlay, mayShift] = ["play", "shift"].map((type) => movesOf(table, type).length > 0);
  if (mayPlay && mayShift) return prompt("Play one higher or one lower, or shift a card to an empty stack.");
  if (mayShift) return prompt("Nothing fits the piles. Tap a card to shift it to an empty stack.");
  return mayPlay && prompt("Quick! One higher or one lower.");
}
