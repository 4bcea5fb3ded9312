// What best play would make of a position, in a game that Cairn has solved.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { hasEnded } from "./live_match.js";

function verdict({ winner, moves }, seats) {
  if (winner === null) return "a draw";
  return [h("bdi", seats[winner].name), moves ? ` wins in ${counted(moves, "move")}` : " has won"];
}

export function analysis(step, before, { seats }) {
  // After a forfeit or a resignation, nobody has moves left in which to win.
  if (!step.analysis || (hasEnded(step) && step.analysis.moves && !step.blunder)) return null;
  return h(
    "p.notice.analysis",
    { class: step.blunder && "danger" },
    h("b", "With best play: "),
    verdict(step.analysis, seats),
    ".",
    step.blunder && before?.analysis && [" Before this blunder: ", verdict(before.analysis, seats), "."],
  );
}
