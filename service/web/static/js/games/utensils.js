// Utensils: everyone's two hands. Pick one of yours, then the one to hit.

import { h, svg } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { actions, control, drafting, eventOf, movesOf, piece, prompt, rivals, seating, seatTag } from "./parts.js";

export const styles = ["utensils"];

const SIDES = ["left", "right"];
// From the index finger outwards: where each stands, and how high it reaches.
const FINGERS = [
  [27, 14],
  [44, 5],
  [61, 12],
  [78, 28],
];

export const premise = ({ state }) => state.hands;

export function draw(table) {
  const { near, others } = seating(table);
  const attacks = movesOf(table, "attack");
  const striking = attacks.some(({ hand }) => hand === table.draft.hand) ? table.draft.hand : attacks[0]?.hand;
  const isOut = (seat) => table.state.hands[seat].every((fingers) => !fingers);
  const player = (seat) =>
    h(
      ".two-hands",
      { class: `seat-${seat}` },
      seatTag(table, seat, { score: null, note: isOut(seat) && "out" }),
      h(
        ".hands",
        SIDES.map((side) => hand(table, seat, side, striking)),
      ),
    );
  return [
    rivals(others.sort((one, other) => isOut(one) - isOut(other)).map(player)),
    striking &&
      prompt(
        `Tap a hand to hit it with your ${striking}`,
        attacks.some(({ hand }) => hand !== striking) ? ", or pick your other hand first." : ".",
      ),
    player(near),
    rearrangements(table),
    table.state.occurrences === 2 && prompt("This position has come up twice. A third time draws."),
  ];
}

function hand(table, seat, side, striking) {
  const fingers = table.state.hands[seat][SIDES.indexOf(side)];
  const attacks = movesOf(table, "attack");
  const hit = attacks.find((move) => move.hand === striking && move.target === seat && move.target_hand === side);
  const mine = seat === table.me && attacks.some((move) => move.hand === side);
  const last = eventOf(table, "hand_attacked");
  return piece(
    ["hand", side, !fingers && "emptied", last?.target === seat && last.target_hand === side && "hit"],
    `${hit ? "Hit " : ""}${table.name(seat)}'s ${side} hand, ${counted(fingers, "finger")}`,
    {
      key: `hand-${seat}-${side}`,
      action: hit ? () => table.play(hit) : mine && drafting(table, { hand: side }),
      pressed: mine ? side === striking : null,
    },
    picture(fingers),
    h("b", fingers),
  );
}

const picture = (fingers) =>
  svg(
    "svg",
    { viewBox: "0 0 108 128" },
    svg("rect.cuff", { x: 34, y: 108, width: 54, height: 18, rx: 5 }),
    FINGERS.map(([x, tip], index) =>
      svg("rect", { x, y: index < fingers ? tip : 46, width: 17, height: index < fingers ? 80 - tip : 34, rx: 8.5 }),
    ),
    svg("path", { d: "M27 64V70C20 60 6 62 9 76 13 94 30 113 52 113H70C86 113 95 100 95 86V64" }),
  );

function rearrangements(table) {
  const splits = movesOf(table, "rearrange");
  const split = (move) =>
    control(
      `split-${move.left}-${move.right}`,
      () => table.play(move),
      { "aria-label": `Rearrange to ${move.left} and ${move.right}` },
      `${move.left} + ${move.right}`,
    );
  return splits.length > 0 && actions(h("span.muted", "Or rearrange to"), splits.map(split));
}
