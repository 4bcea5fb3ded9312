// While an official rules: how the same rule was ruled before.

import { fill, h } from "../shell/dom.js";
import { casebookAddress, isCommonRule, orNothing, queryOf, rulingItem } from "./rulings.js";

/** @typedef {{stream: string, version: number}} Entry */

const SHOWN = 3;

/**
 * Gives {element, show}. Call `show({rule, game})` or, for a tournament's own act, `show({type})`.
 * With neither a rule nor a type, it hides. The entry `inDispute` is left out, since it is no precedent for itself.
 * @param {import("./types.js").Api} api
 */
export function precedents(api) {
  const element = h("section.stack.tight.precedents", { "aria-label": "Earlier rulings", hidden: true });
  let asked = "";

  /** @param {{rule?: string | null, game?: string, type?: string | null, inDispute?: Entry}} sought */
  async function show({ rule, game, type, inDispute }) {
    const filters = rule ? { rule, game: isCommonRule(rule) ? null : game } : { type };
    const query = String(queryOf(filters));
    if (query !== asked) element.hidden = true;
    asked = query;
    if (!query) return;
    const page = await orNothing(api.get(`/v1/rulings?${query}&clock=false&limit=${SHOWN + 1}`));
    if (query !== asked) return;
    /** @type {import("./types.js").Ruling[]} */
    const found = page?.rulings ?? [];
    const others = found.filter(
      ({ match, tournament, version }) => (match ?? tournament) !== inDispute?.stream || version !== inDispute.version,
    );
    const what = rule ? `under ${rule}` : "of this kind";
    fill(
      element,
      h("p.eyebrow", `Earlier rulings ${what}`),
      others.length
        ? h(
            "ol.plain",
            others.slice(0, SHOWN).map((one) => rulingItem(one, { target: "_blank" })),
          )
        : h("p.muted", page ? "There is none in the events that you can see." : "They could not be fetched."),
      (page?.next || others.length > SHOWN) &&
        h("a", { href: casebookAddress(filters), target: "_blank" }, "All of them, in the casebook"),
    );
    element.hidden = false;
  }
  return { element, show };
}
