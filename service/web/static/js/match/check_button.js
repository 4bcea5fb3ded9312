// The check's code loads only when it is asked for, so that a match opens quickly on a phone.

import { button, refuse } from "../shell/controls.js";

/** @import { LiveMatch } from "./live_match.js" */

const NOT_LOADED = "The check did not load. Check the connection, reload the page and try again.";

/**
 * @param {LiveMatch} match
 * @param {Record<string, unknown>} [attributes]
 */
export function checkButton(match, attributes) {
  async function open() {
    const { showCheck } = await import("../check/dialog.js").catch(() => Promise.reject(refuse(NOT_LOADED)));
    await showCheck(match);
  }
  return button("Check this match", open, { class: "small", "data-key": "check", ...attributes });
}
