// Once a match has ended, its export is compared with all that this browser stored and showed, without being asked.

import { hasEnded } from "../match/live_match.js";

/** @typedef {{tone: "warning" | "danger" | null, text: string}} Outcome */

/**
 * @param {any} match A `LiveMatch`.
 * @returns {Promise<Outcome>}
 */
async function compare(match) {
  const { checkMatch } = await import("../check/check_match.js");
  const { verdict, problem } = await checkMatch(match);
  if (verdict === "sound") return { tone: null, text: "✓ The record agrees with all that this phone sent and showed." };
  if (verdict === "running") throw new Error("An ended match has no export.");
  if (verdict === "doubtful") return { tone: "warning", text: `This phone has checked the match. ${problem}` };
  // A dialog keeps the next match from taking the screen.
  if (!match.stopped) await (await import("../check/dialog.js")).showCheck(match);
  return { tone: "danger", text: `This match fails its check. ${problem}` };
}

/**
 * @param {any} match A `LiveMatch`.
 * @param {() => void} onChange
 */
export function closingCheck(match, onChange) {
  let checked = "";
  const check = {
    /** @type {Outcome | null} */
    outcome: null,
    async update() {
      const { view, entries } = match;
      const result = JSON.stringify(view.result);
      if (!hasEnded(view)) [checked, check.outcome] = ["", null];
      if (!hasEnded(view) || checked === result || view.version !== entries.length) return;
      checked = result;
      const outcome = await compare(match).catch(
        /** @returns {Outcome} */
        () => ({ tone: "warning", text: "This phone could not check the match. Try “Check this match”." }),
      );
      if (checked !== result) return;
      check.outcome = outcome;
      onChange();
    },
  };
  return check;
}
