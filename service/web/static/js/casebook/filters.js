// The casebook's search form. What is chosen lives in the address, so that a search can be linked to.

import { capitalized } from "../audit/words.js";
import { who } from "../disputes/cases.js";
import { field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { fragment } from "../shell/tokens.js";
import { spelled } from "../shell/words.js";
import { isCommonRule, queryOf } from "./rulings.js";

/** @typedef {{id: string, name: string}} Named */

/** @type {Record<string, string>} */
const LABELS = {
  game: "Game",
  rule: "Rule",
  type: "Kind of ruling",
  official: "Official",
  player: "Player",
  season: "Season",
  tournament: "Tournament",
};

/** @returns {import("./types.js").Filters} */
export const chosenFilters = () => Object.fromEntries(Object.keys(LABELS).map((name) => [name, fragment().get(name)]));

/**
 * Gives {element, offer, offerRules, learnFrom, draw}. Whatever a listed ruling names is offered too.
 * @param {import("./types.js").Api} api
 * @param {{games: Named[], seasons: Named[], players: Named[]}} known
 */
export function filterForm(api, { games, seasons, players }) {
  /** @type {Record<string, Map<string, string>>} */
  const choices = Object.fromEntries(Object.keys(LABELS).map((name) => [name, new Map()]));
  const offer = (/** @type {string} */ filter, /** @type {Named} */ { id, name }) =>
    choices[filter].set(id, choices[filter].get(id) ?? name);
  for (const game of [...games, { id: "reported", name: "Played elsewhere" }]) offer("game", game);
  for (const season of seasons) offer("season", season);
  for (const player of players) offer("player", player);

  const inputs = Object.fromEntries(Object.keys(LABELS).map((name) => [name, select([], { onchange: choose })]));
  /** @param {Event} change */
  function choose({ target }) {
    const chosen = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.value]));
    if (target === inputs.game && chosen.game && !isCommonRule(chosen.rule)) chosen.rule = "";
    location.hash = String(queryOf(chosen));
  }

  /**
   * Those of the chosen game, or else the ones that all games share.
   * @param {string | null | undefined} chosen
   */
  async function offerRules(chosen) {
    const game = games.find(({ id }) => id === chosen);
    /** @type {{rules: Record<string, import("../audit/types.js").Rule>}} */
    const { rules } = await api.get(`/v1/games/${(game ?? games[0]).id}`);
    choices.rule.clear();
    for (const [id, { text, ruling }] of Object.entries(rules)) {
      const name = `${id} ${plainWords(text || ruling || "").slice(0, 60)}…`;
      if (game || isCommonRule(id)) offer("rule", { id, name });
    }
  }

  /** @param {import("./types.js").Ruling} ruling */
  function learnFrom({ by, type, rule, players: parties, tournament, tournament_name: event }) {
    offer("type", { id: type, name: spelled(type) });
    if (rule) offer("rule", { id: rule, name: rule });
    if (tournament && event) offer("tournament", { id: tournament, name: event });
    const office = capitalized(who(by)) + (by.role === "referee" ? ` (${event})` : "");
    if (by.role !== "system") offer("official", { id: by.key ?? by.id, name: office });
    for (const { player, entrant, name } of parties) {
      if (player) offer("player", { id: player, name });
      else if (entrant) offer("player", { id: entrant, name: `${name} (${event})` });
    }
  }

  function draw() {
    const chosen = chosenFilters();
    for (const [name, input] of Object.entries(inputs)) {
      const value = chosen[name] ?? "";
      const options = [...choices[name]].sort((a, b) => a[1].localeCompare(b[1], [], { numeric: true }));
      if (value && !choices[name].has(value)) options.unshift([value, "The one in the link"]);
      fill(
        input,
        [["", "Any"], ...options].map(([id, label]) => h("option", { value: id, selected: id === value }, label)),
      );
    }
  }
  const fields = Object.entries(LABELS).map(([name, label]) => field(label, inputs[name]));
  return { element: h(".casebook-filters.no-print", { role: "search" }, fields), offer, offerRules, learnFrom, draw };
}
