// After a key is revoked: the offer to replace the links that its holder could print.

import { changedMeanwhile } from "../shell/confirming.js";
import { dialog, form } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted, listed } from "../shell/words.js";
import { warningNote } from "./warnings.js";

/** @import { Api } from "../shell/api.js" */
/** @typedef {{replaced: {id: string, type: string}[], warnings: string[]}} Replaced */

const KINDS = [
  ["player", "player", "players"],
  ["tournament", "tournament", "tournaments"],
  ["match", "single match", "single matches"],
];

/**
 * @param {Api} api
 * @param {string} key
 * @param {string} query
 * @returns {Promise<Replaced>}
 */
async function everyPage(api, key, query) {
  /** @type {Replaced} */
  const all = { replaced: [], warnings: [] };
  for (let after = ""; after !== null; ) {
    const page = await api.post(`/v1/keys/${key}/replace-tokens?${query}&after=${after}`, {}, { patience: 120_000 });
    all.replaced.push(...page.replaced);
    all.warnings.push(...page.warnings);
    after = page.next;
  }
  return all;
}

/** "3 players and 1 tournament" */
const howMany = (/** @type {Replaced} */ { replaced }) =>
  listed(
    KINDS.flatMap(([type, one, many]) => {
      const count = replaced.filter((each) => each.type === type).length;
      return count ? [counted(count, one, many)] : [];
    }),
  );

/**
 * @param {Api} api
 * @param {{id: string, name: string}} key
 */
export async function replaceLinksDialog(api, { id, name }) {
  const look = async () => howMany(await everyPage(api, id, "dry_run=true&limit=1000"));
  let shown = await look();
  const text = h("p");
  const say = () => fill(text, h("bdi", name), ` could print the links of ${shown}, and may have kept them.`);
  if (!shown) return void dialog("No links to replace", () => h("p", "You had no players and no events yet."));
  say();

  dialog("Replace the links too?", (/** @type {() => void} */ close) => {
    async function replace() {
      const now = await look();
      if (now !== shown) {
        shown = now;
        say();
        throw changedMeanwhile();
      }
      const done = await everyPage(api, id, "limit=50");
      const words = `The links of ${howMany(done) || "nobody"} are replaced. Hand out the new ones under Player links.`;
      fill(body, h("p", { role: "status" }, words), warningNote(done));
    }
    const effect = h(
      "p",
      "Replacing signs out every player and referee at once, in the middle of a match too, until you give them their new link. Links that were replaced for this key before stay as they are.",
    );
    const keep = h("button", { type: "button", onclick: close }, "Keep the links");
    const asking = form("Replace all links", replace, text, effect);
    asking.lastElementChild?.prepend(keep);
    const body = h(".stack", asking);
    return body;
  });
}
