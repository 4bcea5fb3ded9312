// An official's record, as plain counts.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { casebookAddress } from "./rulings.js";

export const RECORD_NOTE =
  "These are counts, and no verdict. A call against one player is a call for their opponent, " +
  "and a call that was overturned is still counted.";

/**
 * @param {import("./types.js").OfficialRecord} record
 * @param {{season?: string | null, where?: string}} context `where` tells apart officials of one name.
 */
export function recordCard({ id, name, rulings, appealed, overturned, players }, { season, where }) {
  const head = h("tr", h("th", "Player"), h("th.number", "Calls for"), h("th.number", "Calls against"));
  const rows = players.map((one) =>
    h("tr", h("th", { scope: "row" }, h("bdi", one.name)), h("td.number", one.for), h("td.number", one.against)),
  );
  return h(
    "article.card.official-record",
    h("h3", h("a", { href: casebookAddress({ official: id, season }) }, name), where && h("span.muted", ` · ${where}`)),
    h("p", `${counted(rulings, "ruling")}, of which ${appealed} appealed and ${overturned} overturned.`),
    rows.length > 0 && h("table", h("thead", head), h("tbody", rows)),
  );
}
