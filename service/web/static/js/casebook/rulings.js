// A ruling as the casebook lists it, and the address of a search.

import { zoned } from "../audit/words.js";
import { Refusal } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { versus } from "../shell/words.js";

/**
 * For what a page can do without: null in place of a refusal.
 * @param {Promise<any>} answer
 */
export const orNothing = (answer) =>
  answer.catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return null;
  });

/** @param {string} rule Whether it is the same in every game. */
export const isCommonRule = (rule) => rule.startsWith("ALL-");

/** @param {import("./types.js").Filters} filters */
export const queryOf = (filters) =>
  new URLSearchParams(Object.entries(filters).flatMap(([name, value]) => (value ? [[name, value]] : [])));

/**
 * In the fragment, since an unlisted event's id is a secret.
 * @param {import("./types.js").Filters} filters
 */
export const casebookAddress = (filters) => `/casebook#${queryOf(filters)}`;

/**
 * @param {import("./types.js").Ruling} ruling
 * @param {{game?: string, target?: string}} [options] The game's name, and where its link opens.
 */
export const rulingItem = (ruling, { game, target } = {}) =>
  h(
    "li.filed-ruling",
    h(
      ".row",
      h("strong", ruling.text),
      ruling.rule && h("a.badge", { href: `/rules/${ruling.game}#${ruling.rule}`, target }, ruling.rule),
      ruling.appealed && h("span.badge.warning", "Appealed"),
      ruling.overturned_in && h("span.badge.danger", "Overturned"),
    ),
    ruling.claim && h("p", h("span.muted", "The claim: "), `“${ruling.claim}”`),
    ruling.reason && h("p", h("span.muted", "The reason: "), `“${ruling.reason}”`),
    h(
      "p.hint",
      [versus(ruling.players), ruling.tournament_name, game, zoned(ruling.at)].filter(Boolean).join(" · "),
      " · ",
      h("a", { href: ruling.url, target }, ruling.match ? "See it in the replay" : "See it in the audit"),
    ),
  );
