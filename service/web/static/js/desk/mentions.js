// The texts that hold a name which is about to be erased, each with a tick to erase it too.

import { isolated } from "../people/words.js";
import { changedMeanwhile } from "../shell/confirming.js";
import { act, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted, listed } from "../shell/words.js";

/** @import { Api } from "../shell/api.js" */
/** @typedef {{id: string, where: string, kind: keyof typeof KINDS, text: string, whole: boolean, erasable: boolean}} Mention */

const KINDS = {
  claim: "A claim in",
  reason: "A reason in",
  description: "The description of",
  title: "The name of the tournament",
  station: "A station of",
  setting: "A setting of",
  damaged: "A text in the damaged record",
};
const REMEDIES = { title: " Rename the tournament to change it.", damaged: " Erase it once the record is repaired." };

export const ON_THE_ROSTER = "So does their player, and with it their other events: erase that under Players.";
export const WHAT_ERASING_LEAVES =
  "Results stay, and the logs still verify. Earlier exports, backups, printouts and messages already sent keep the name.";

/**
 * `load()` reads and lists them. `chosen()` gives the ticked ones' ids, unless the list is not what was shown.
 * @param {Api} api
 * @param {string} path Of the entrant, referee, seat or player.
 */
export function mentionList(api, path) {
  const element = h(".stack.tight.mentions", { role: "group", "aria-label": "Texts that hold the name" });
  /** @type {Map<string, HTMLInputElement>} */
  let ticks = new Map();
  let shown = "[]";
  const all = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox" }));
  all.addEventListener("change", () => {
    for (const tick of ticks.values()) tick.checked = all.checked;
  });
  const fit = () => {
    all.checked = [...ticks.values()].every((tick) => tick.checked);
  };

  /** @param {Mention} mention */
  function row({ id, where, kind, text, whole, erasable }) {
    const place = `${KINDS[kind]} ${isolated(where)}${whole ? "" : ", with only a part of the name"}`;
    const tick = ticks.get(id);
    const stays = `${place}. It stays.${Reflect.get(REMEDIES, kind) ?? ""}`;
    return h("li.stack.tight", erasable && tick ? field(place, tick) : h("p.hint", stays), h("blockquote", text));
  }

  /** @param {{names: string[], texts: Mention[]}} found */
  function draw({ names, texts }) {
    const tickFor = (/** @type {string} */ id) =>
      ticks.get(id) ?? /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", onchange: fit }));
    ticks = new Map(texts.filter((one) => one.erasable).map(({ id }) => [id, tickFor(id)]));
    shown = JSON.stringify(texts);
    fit();
    const sought = listed(names.map((name) => `“${isolated(name)}”`));
    fill(
      element,
      texts.length > 0
        ? h("p", h("strong", `The name is also in ${counted(texts.length, "text")}.`), " It stays in any not ticked.")
        : h("p", "No claim, reason or description holds the name."),
      ticks.size > 0 && field("Erase these texts too", all, "Each goes as a whole, and for good."),
      h("ul.plain.stack.tight", texts.map(row)),
      names.length > 0 && h("p.hint", `Cairn looked for ${sought}. It cannot find a nickname or another spelling.`),
    );
  }

  async function chosen() {
    const found = await api.get(`${path}/mentions`);
    if (JSON.stringify(found.texts) !== shown) {
      draw(found);
      throw changedMeanwhile();
    }
    return [...ticks].filter(([, tick]) => tick.checked).map(([id]) => id);
  }
  return { element, chosen, load: () => act(element, async () => draw(await api.get(`${path}/mentions`))) };
}
