// That an official has seen the hidden cards, told to everyone who has the match open.

import { h } from "../shell/dom.js";
import { when } from "../shell/words.js";

/** @typedef {{at: string, dispute: string, official: string, text: string}} Look */

/**
 * Each official once, with their latest look.
 * @param {{looks: Look[]}} view
 */
export function looksNote({ looks }) {
  const latest = [...new Map(looks.map((look) => [look.official, look])).values()];
  const line = (/** @type {Look} */ look) => h("p", look.text, " ", h("span.muted", when(look.at)));
  return latest.length > 0 && h(".notice.small.looks", latest.map(line));
}
