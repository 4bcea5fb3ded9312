// A season's table.

import { fill, h } from "../shell/dom.js";
import { counted, figure } from "../shell/words.js";
import { ratingFigure, scoringWords } from "./parts.js";

/** @typedef {import("./types.js").Standing} Standing */

const FIRST_ROWS = 100;
const SEARCHED_FROM = 13;

/** @param {string} name */
const folded = (name) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const ratingNote = () =>
  h(
    "p.muted.small",
    "A rating estimates a player’s strength from whom they have beaten and lost to. Everyone starts at 25. ",
    "The figure after ± says how unsure the estimate is: two times in three, the true strength is within that much of it. ",
    "It shrinks as they play. Byes and forfeits do not count.",
  );

/**
 * Gives {element, draw}. The search outlasts each drawing.
 * @param {(player: string) => string} addressOf
 */
export function seasonTable(addressOf) {
  const label = "Find a player";
  const search = h("input", { type: "search", placeholder: label, "aria-label": label, oninput: drawRows });
  const [rows, scoring] = [h(".stack"), h("p.muted.small")];
  /** @type {Standing[]} */
  let standings = [];
  let most = FIRST_ROWS;

  /** @param {Standing} standing */
  function row({ rank, player, name, points, rating, events, counted: kept, results }) {
    const hasBegun = standings.some((one) => one.events > 0);
    return h(
      "tr",
      h("td.number", hasBegun ? rank : "–"),
      h("th", { scope: "row" }, h("a", { href: addressOf(player), "data-key": player }, h("bdi", name))),
      h("td.number.roomy", kept < events ? `${kept} of ${events}` : events),
      h("td.number", h("strong", figure(points))),
      h("td.number", results ? ratingFigure(rating) : h("span.muted.small", "None yet")),
    );
  }

  function showAll() {
    most = Infinity;
    drawRows();
  }

  function drawRows() {
    const sought = folded(search.value.trim());
    const found = standings.filter((one) => folded(one.name).includes(sought));
    const head = h(
      "tr",
      h("th.number", { "aria-label": "Place" }, "#"),
      h("th", "Player"),
      h("th.number.roomy", "Events"),
      h("th.number", "Points"),
      h("th.number", "Rating"),
    );
    const nobody = sought ? "Nobody has that name." : "The table begins when an event of the season starts.";
    fill(
      rows,
      found.length
        ? h(".card.season-table", h("table", h("thead", head), h("tbody", found.slice(0, most).map(row))))
        : h("p.empty", nobody),
      found.length > most &&
        h("button", { type: "button", onclick: showAll }, `Show all ${counted(found.length, "player")}`),
    );
  }

  /**
   * @param {import("./types.js").Season} season
   * @param {Standing[]} now
   */
  function draw(season, now) {
    standings = now;
    search.hidden = now.length < SEARCHED_FROM && !search.value;
    fill(scoring, scoringWords(season));
    drawRows();
  }
  return { element: h(".stack", search, rows, scoring, ratingNote()), draw };
}
