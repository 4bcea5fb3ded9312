// A tournament's name, status and facts.

import { h } from "../shell/dom.js";
import { statusBadge } from "../shell/words.js";

const SHORT_DESCRIPTION = 160;

/** The organizer's own words. Long ones are folded, to leave the first screen to the tournament. */
export function description({ description: text }, { folds = false } = {}) {
  if (!text) return null;
  const words = h("p.description", { dir: "auto" }, text);
  const isLong = text.length > SHORT_DESCRIPTION || text.split("\n").length > 3;
  return folds && isLong ? h("details", h("summary", "About this tournament"), words) : words;
}

export const title = (tournament, gameName) =>
  h(
    ".stack.tight",
    h("h1", tournament.name),
    h("p.muted", statusBadge(tournament.status), " ", tournament.summary(gameName)),
  );
