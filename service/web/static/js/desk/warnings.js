// What the server took, but had something to say about.

import { h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";

/** @typedef {{id: string, warnings?: string[]}} Answer */

/** @type {Answer | null} */
let newest = null;

/** @param {Partial<Answer>} answer */
export function warningNote({ warnings = [] }) {
  if (!warnings.length) return null;
  const note = h(
    ".notice.warning.row.spread.no-print",
    { role: "status" },
    h(
      "div",
      warnings.map((warning) => h("p", plainWords(warning))),
    ),
    h("button.quiet.small", { type: "button", onclick: () => note.remove() }, "Dismiss"),
  );
  return note;
}

/**
 * Goes to a tournament that was just made, where its warnings are shown.
 * @param {Answer} answer
 * @param {string} tab
 */
export function openNew(answer, tab) {
  newest = answer;
  location.hash = `t=${answer.id}&tab=${tab}`;
}

/** @param {string} id */
export function warningsOnArrival(id) {
  const answer = newest;
  newest = null;
  return answer?.id === id ? warningNote(answer) : null;
}
