// Tabs whose choice lives in the fragment. A tab's forms are built once, so that live updates spare what is being typed.

import { Refusal } from "../shell/api.js";
import { refusalNote } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { fragment } from "../shell/tokens.js";

/**
 * `list()` gives [name, label, make] for each tab there is now, and `make(desk)` gives {element, update}.
 * A tab that also gives `keep` stays as it was left while another is shown.
 * `draw()` shows the chosen tab and updates it.
 */
export function tabs(desk, place, list) {
  const nav = h("nav.tabs.no-print", { "aria-label": "Sections" });
  const body = h("div");
  const kept = new Map();
  let shown = {};

  async function draw() {
    const all = list().filter(Boolean);
    const [name, , make] = all.find(([one]) => one === fragment().get("tab")) ?? all[0];
    const link = ([one, label]) =>
      h("a", { href: `#${place}&tab=${one}`, "data-key": one, "aria-current": one === name ? "page" : null }, label);
    fill(nav, all.map(link)).hidden = all.length < 2;
    if (shown.name === name) return shown.update?.();
    const mine = (shown = { name });
    try {
      Object.assign(mine, kept.get(name) ?? (await make(desk)));
      if (mine.keep) kept.set(name, mine);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      Object.assign(mine, { name: null, element: refusalNote(refusal) });
    }
    if (shown !== mine) return;
    fill(body, mine.element);
    mine.update?.();
  }
  return { elements: [nav, body], draw };
}
