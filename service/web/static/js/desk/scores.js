// The checks of a series' scores that the desk and a player's report share.

import { refuse } from "../shell/controls.js";
import { counted } from "../shell/words.js";

/**
 * Both scores or null. Refuses what cannot be.
 * @param {(number | null)[]} typed
 * @param {{bestOf: number, names: string[], winningSide: number}} series `winningSide` is -1 where scores prove no winner.
 */
export function checkedScores(typed, { bestOf, names, winningSide: side }) {
  const both = typed.filter((score) => score !== null);
  if (both.length === 1) throw refuse("Give both scores, or neither.");
  if (!both.length) return null;
  const advice = "Give the matches that each won.";
  const played = both[0] + both[1];
  if (bestOf > 1 && played > bestOf)
    throw refuse(`A best of ${bestOf} cannot have ${counted(played, "match", "matches")}. ${advice}`);
  if (bestOf > 1 && !both.every(Number.isInteger))
    throw refuse(`A best of ${bestOf} cannot end ${both.join("–")}. ${advice}`);
  if (side >= 0 && both[side] < both[1 - side])
    throw refuse(
      `The scores contradict the result: ${names[side]} is marked as the winner, but has ${both[side]} against ${both[1 - side]}.`,
    );
  return both;
}
