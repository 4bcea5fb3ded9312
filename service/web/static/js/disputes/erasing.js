// Erasing the words of a claim or a reason, which the dialog shows.

import { opener } from "../desk/forms.js";
import { sendAsShown } from "../shell/confirming.js";
import { dialog, form, refuse } from "../shell/controls.js";
import { h } from "../shell/dom.js";

/** @import { MatchDesk } from "./ruling_preview.js" */
/** @typedef {{version: number, raised_in?: number, claim?: string | null, reason?: string | null}} Case */

/** @param {Case} item */
const entryOf = (item) => item.raised_in ?? item.version;
/** @param {Case | undefined} item */
const wordsOf = (item) => item?.claim ?? item?.reason ?? null;

/**
 * Null for a dispute or ruling that has no words to erase.
 * @param {MatchDesk & {refresh: () => Promise<void>}} desk
 * @param {Case} item
 */
export function eraseWordsButton(desk, item) {
  const [entry, words, what] = [entryOf(item), wordsOf(item), item.raised_in ? "claim" : "reason"];
  const shown = { version: desk.audit.version, facts: words };

  async function look() {
    /** @type {{version: number, disputes: Case[], rulings: Case[]}} */
    const { version, disputes, rulings } = await desk.api.get(`${desk.path}/audit?hands=false`);
    return { version, facts: wordsOf([...disputes, ...rulings].find((one) => entryOf(one) === entry)) };
  }

  async function refresh() {
    await desk.refresh();
    throw refuse("Somebody else has erased these words meanwhile.");
  }

  /** @param {() => void} close */
  const erase = (close) => async () => {
    await sendAsShown({ shown, look, refresh, send: (version) => desk.command("erase", { version: entry }, version) });
    close();
    await desk.refresh();
  };
  const ask = () =>
    dialog(`Erase this ${what}?`, (/** @type {() => void} */ close) =>
      form(
        "Erase",
        erase(close),
        h("blockquote", words),
        h("p", "The words are gone for good. The entry stays, and the log still verifies."),
      ),
    );
  return words && opener(`Erase the ${what}`, `erase-${entry}`, ask, { class: "quiet no-print" });
}
