// Steregeopetriform: three signs to throw, and the last two that were shown.

import { h } from "../shell/dom.js";
import { piece, prompt, seating, seatTag } from "./parts.js";
import { HAND_SHAPES } from "./signs.js";

export const styles = ["steregeopetriform"];

// A long name may break between its roots.
const SIGNS = {
  steregeopetriform: { short: "rock", roots: ["stere", "geo", "petri", "form"] },
  homalominscribarbor: { short: "paper", roots: ["homalom", "inscrib", "arbor"] },
  dyminsectensprohomalominscribarbores: {
    short: "scissors",
    roots: ["dyminsectens", "pro", "homalom", "inscrib", "arbores"],
  },
};

const shape = (sign) => h("span.shape", HAND_SHAPES[SIGNS[sign].short]);
const longName = (sign) => SIGNS[sign].roots.join("\u00ad");

export function draw(table) {
  const { near, others } = seating(table);
  const { state, view } = table;
  const shown = state.thrown.some(Boolean) ? null : state.last_round;
  return [
    h(
      ".duel",
      [near, ...others].map((seat) => h(".thrower", seatTag(table, seat), thrown(table, seat, shown))),
    ),
    shown &&
      prompt(
        shown.winner === null
          ? "The same sign: throw again."
          : [h("bdi", table.name(shown.winner)), " takes the point."],
      ),
    !shown &&
      state.last_round &&
      prompt(
        "Last throw: ",
        [near, ...others].map((seat) => shape(state.last_round.signs[seat])),
      ),
    table.moves.length > 0 && !state.last_round && prompt("Throw a sign, in secret."),
    table.moves.length > 0 &&
      h(
        ".signs",
        Object.keys(SIGNS).map((sign) => choice(table, sign)),
      ),
    h("p.footnote", `First to ${view.settings.points_to_win}`),
  ];
}

function thrown({ state }, seat, shown) {
  const sign = shown ? shown.signs[seat] : state.signs[seat];
  if (sign)
    return h(
      ".throw",
      { class: [shown && "shown", shown?.winner === seat && "won"] },
      shape(sign),
      h("small", longName(sign)),
    );
  return h(
    ".throw.unknown",
    h("span.shape", state.thrown[seat] ? "✓" : "…"),
    h("small", state.thrown[seat] ? "Thrown in secret" : "Yet to throw"),
  );
}

function choice(table, sign) {
  const action = () => table.play({ type: "throw", sign });
  return piece(
    "sign",
    `Throw ${sign} (${SIGNS[sign].short})`,
    { key: SIGNS[sign].short, action },
    shape(sign),
    h("span", longName(sign)),
  );
}
