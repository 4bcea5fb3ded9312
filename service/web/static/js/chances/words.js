// Chances, and the decisions that changed them, as a player would say them.

import { h } from "../shell/dom.js";

/** @typedef {import("./types.js").Step} Step */

/**
 * Only what is certain reads as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.0005) return "under 0.1%";
  return chance >= 0.9995 ? "over 99.9%" : `${(100 * chance).toFixed(1)}%`;
}

/** @param {number} gain */
export function signed(gain) {
  const size = (100 * Math.abs(gain)).toFixed(1);
  return size === "0.0" ? "0.0%" : `${gain < 0 ? "−" : "+"}${size}%`;
}

/** @type {(names: string[], seat: number | null) => HTMLElement} */
export const nameOf = (names, seat) => h("bdi", names[seat ?? 0]);

/**
 * @param {Step} mistake
 * @param {string[]} names
 */
export function mistakeWords({ seat, better_move, step, roll, cost, win_chance, luck, outside_play }, names) {
  const beforeItsDie = win_chance - luck - outside_play;
  const left = Math.abs(Number((seat ? 1 - beforeItsDie : beforeItsDie).toFixed(10)));
  const [best, actual] = [percent(left + cost), percent(left)];
  const margin = best === actual ? ", by a hair." : `: ${best} to win, instead of ${actual}.`;
  const [made, better] =
    better_move === "keep"
      ? [`spent a perk on the ${roll} for ${step}`, `Keeping the ${roll}`]
      : [`kept the ${roll} for ${step}`, "Spending a perk to roll again"];
  return [nameOf(names, seat), ` ${made}. `, h("b", `${better} was better`), margin];
}

/**
 * What one step did to the chances, if anything.
 * @param {Step} step
 * @param {string[]} names
 */
export function stepWords(step, names) {
  const { seat, luck, outside_play: outside } = step;
  const own = seat === 1 ? -luck : luck;
  const lines = [
    step.better_move && mistakeWords(step, names),
    step.cost > 0 && !step.better_move && [nameOf(names, seat), ` gave up a chance of ${percent(step.cost)}.`],
    luck !== 0 && [`${own > 0 ? "Good" : "Bad"} luck for `, nameOf(names, seat), `: ${signed(own)}.`],
    outside !== 0 && ["Not by play: ", `${signed(Math.abs(outside))} for `, nameOf(names, outside > 0 ? 0 : 1), "."],
  ];
  return lines.filter(Boolean).map((line) => [line, " "]);
}
