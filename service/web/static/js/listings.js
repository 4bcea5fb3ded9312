// Tournaments and matches as cards in a list.

import { h } from "./shell/dom.js";
import { counted, FORMATS, statusBadge, versus, when } from "./shell/words.js";

const card = (item, href, title, facts) =>
  h(
    "a.card",
    { href, "data-key": item.id },
    h(".row", statusBadge(item.status), item.disputed && statusBadge("disputed")),
    h("h3", title),
    h(
      ".muted.small",
      facts.map((fact) => h("div", fact)),
      when(item.created_at),
    ),
  );

export const tournamentCard = (one, href, gameName) =>
  card(one, href, one.name, [gameName(one.game), `${FORMATS[one.format]} · ${counted(one.entrant_count, "entrant")}`]);

export const matchCard = (one, href, gameName) => card(one, href, versus(one.seats), [gameName(one.game)]);
