// The result, split into luck and choices, and the decisions that cost something.

import { h } from "../shell/dom.js";
import { mistakeWords, nameOf, percent, signed } from "./words.js";

/** @typedef {import("./types.js").Analysis} Analysis */
/** @typedef {{label: unknown, gain: number, because: unknown}} Cause */

const RULINGS = { label: "Rulings", because: "a ruling" };
/** @type {Record<string, typeof RULINGS>} */
const OUTSIDE_PLAY = {
  forfeit: { label: "Forfeit and rulings", because: "a forfeit" },
  timeout: { label: "The clock and rulings", because: "the clock" },
  move_limit: { label: "The move limit and rulings", because: "the move limit" },
};
const METHOD =
  "Chances are exact for fair dice, if both choose best from there on. Luck is how much better or worse the " +
  "rolls fell than average. A choice is judged by what the player knew, not by the roll that followed.";

/**
 * What moved `seat`'s chance. Luck and both players' choices are listed even at zero.
 * @param {import("./types.js").Split} split
 * @param {string[]} names
 * @param {number} seat
 * @param {string} reason Why the match ended.
 * @returns {Cause[]}
 */
function causesOf(split, names, seat, reason) {
  const choices = (/** @type {number} */ of) => [nameOf(names, of), "’s perk choices"];
  const always = [
    { label: "Luck of the dice", gain: split.luck, because: "the luck of the dice" },
    ...[seat, 1 - seat].map((of) => ({ label: choices(of), gain: split.choices[of], because: choices(of) })),
  ];
  const sometimes = [
    { label: "Resignation", gain: split.resignation, because: "the resignation" },
    { ...(OUTSIDE_PLAY[reason] ?? RULINGS), gain: split.outside_play },
  ];
  return [...always, ...sometimes.filter(({ gain }) => gain)].map((cause) => ({
    ...cause,
    gain: seat ? -cause.gain : cause.gain,
  }));
}

/**
 * The cause that helped most, and the next where it helped at least half as much.
 * @param {Cause[]} causes
 */
function chiefCauses(causes) {
  const helped = causes.filter(({ gain }) => gain > 0).sort((one, other) => other.gain - one.gain);
  const named = helped.slice(0, 2).filter(({ gain }) => gain >= helped[0].gain / 2);
  return [
    named.length < helped.length ? "mostly through " : "through ",
    named.map(({ because }, place) => [place > 0 && " and ", because]),
  ];
}

/** @type {(cause: Cause, largest: number) => HTMLElement} */
const causeRow = ({ label, gain }, largest) =>
  h(
    "tr",
    h("th", { scope: "row" }, label),
    h("td.bar", h("i", { class: gain < 0 && "loss", style: { width: `${(100 * Math.abs(gain)) / largest}%` } })),
    h("td.number", signed(gain)),
  );

/** @type {(label: unknown, chance: number) => HTMLElement} */
const chanceRow = (label, chance) =>
  h("tr.total", h("th", { scope: "row", colspan: 2 }, label), h("td.number", percent(chance)));

/** @param {{perks: number, perk_timing: string}} settings */
function whyNoMistakes({ perks, perk_timing }) {
  if (!perks) return "This match had no perks, so there was nothing to choose.";
  return perk_timing === "before_roll"
    ? "In this match perks were spent before the roll. That swaps one fair die for another, so no choice could cost anything."
    : "No perk decision cost anything.";
}

/**
 * Told from the winner's side, or from seat 0's where nobody won.
 * @param {Analysis} analysis
 * @param {any} view
 * @param {(version: number) => void} jump
 */
export function resultSplit({ split, steps }, view, jump) {
  const names = view.seats.map((/** @type {{name: string}} */ { name }) => name);
  const [winner] = view.result.winners;
  const seat = winner ?? 0;
  const causes = causesOf(split, names, seat, view.result.reason);
  const largest = Math.max(0.5, ...causes.map(({ gain }) => Math.abs(gain)));
  const mistakes = steps.filter((step) => step.better_move && step.counts);
  const own = (/** @type {number} */ chance) => (seat ? 1 - chance : chance);

  /** @param {import("./types.js").Step} mistake */
  const mistakeItem = (mistake) =>
    h(
      "li",
      h("button.small", { type: "button", onclick: () => jump(mistake.version) }, `Step ${mistake.version}`),
      h("span", mistakeWords(mistake, names)),
    );

  return [
    h(
      "p.summing-up",
      winner === undefined ? "Nobody won this match." : [nameOf(names, seat), " won ", chiefCauses(causes), "."],
    ),
    h(
      "table.causes",
      h(
        "tbody",
        chanceRow([nameOf(names, seat), "’s chance at the start"], own(split.start)),
        causes.map((cause) => causeRow(cause, largest)),
        chanceRow(view.status === "void" ? "Where play left it" : "At the end", own(split.end)),
      ),
    ),
    mistakes.length
      ? [h("h3", "Choices that cost something"), h("ol.mistakes.plain", mistakes.map(mistakeItem))]
      : h("p", whyNoMistakes(view.settings)),
    h(
      "p.hint",
      METHOD,
      view.settings.dice === "table" && " These dice were rolled at the table, and are taken to be fair.",
      steps.some(({ counts }) => !counts) && " What a ruling took back is hatched in the plot, and is not counted.",
    ),
  ];
}
