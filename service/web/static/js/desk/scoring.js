// The fields that say how a stage's table is reckoned.

import { field, select } from "../shell/controls.js";
import { TIEBREAKS } from "../shell/words.js";
import { numberIn, numberInput, optionalPart, textInput } from "./forms.js";

/** @import {StageFormat} from "./formats.js" */

const MOST_POINTS = 1000;
const USUAL_POINTS = { win: 1, draw: 0.5, loss: 0, bye: null };

/** @param {Record<string, number | null> | null | undefined} given */
export function pointsFields(given) {
  const inputs = Object.entries(given ?? USUAL_POINTS).map(([outcome, value]) => {
    const needed = outcome === "bye" ? { placeholder: "As for a win" } : { required: true };
    return [outcome, numberInput({ value, step: "any", min: -MOST_POINTS, max: MOST_POINTS, ...needed })];
  });
  return optionalPart({
    label: "Choose the points",
    hint: "Otherwise 1 for a win, ½ for a draw and 0 for a loss.",
    isOn: Boolean(given),
    fields: inputs.map(([outcome, input]) => field(`Points for a ${outcome}`, input)),
    read: () => Object.fromEntries(inputs.map(([outcome, input]) => [outcome, numberIn(input)])),
  });
}

/** @param {number[] | null | undefined} given */
export function placePointsField(given) {
  const input = textInput({ value: given?.join(" "), maxlength: null, placeholder: "1 for each one beaten" });
  // A comma between digits could be a decimal mark or a separator, so it is neither.
  const read = () =>
    input.value
      .split(/[,;]?\s+|;/)
      .filter(Boolean)
      .map(Number);
  input.addEventListener("input", () =>
    input.setCustomValidity(read().every(Number.isFinite) ? "" : "Give numbers with spaces between, such as 3 1.5 0."),
  );
  return {
    element: field("Points by place", input, "From first down: 5 3 2 1."),
    read: () => (read().length ? read() : null),
  };
}

/**
 * @param {string[] | null | undefined} given
 * @param {StageFormat} format
 */
export function tiebreakOrder(given, { usualTiebreaks }) {
  const options = [["", "None"], ...Object.entries(TIEBREAKS)];
  const inputs = Object.keys(TIEBREAKS).map((_, index) => select(options, { value: given?.[index] ?? "" }));
  return optionalPart({
    label: "Choose the tiebreaks",
    hint: `Otherwise ${usualTiebreaks}.`,
    isOn: Boolean(given),
    fields: inputs.map((input, index) => field(`Tiebreak ${index + 1}`, input)),
    read: () => inputs.map((input) => input.value).filter(Boolean),
  });
}
