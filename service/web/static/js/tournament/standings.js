// Standings as a table.

import { h } from "../shell/dom.js";
import { counted, statusBadge, TIEBREAKS } from "../shell/words.js";
import { isActive } from "./model.js";

export const groupRows = (tournament, group) =>
  tournament.standings.filter((row) => row.group === group).sort((a, b) => a.group_rank - b.group_rank);

/** With `inGroup`, ranks are those within the group, and the places that go on are marked. */
export function standingsTable(tournament, rows, look, inGroup = false) {
  const hasPoints = !tournament.format.endsWith("elimination");
  const tiebreaks = rows.find((row) => row.tiebreaks.length)?.tiebreaks.map(({ id }) => id) ?? [];
  const heading = (label) => h("th.number", { scope: "col" }, label);
  // A Swiss bye gives points but is no win, so without this the two columns would seem to disagree.
  const byes = tournament.format === "swiss" ? tournament.series.filter(({ outcome }) => outcome === "bye") : [];
  const byeNote = (row) => {
    const { length } = byes.filter(({ entrants }) => entrants.includes(row.entrant));
    return length > 0 && h(".byes", `+ ${counted(length, "bye")}`);
  };
  const line = (row) =>
    h(
      "tr",
      {
        class: [
          look.found?.has(row.entrant) && "found",
          inGroup && row.group_rank <= tournament.options.advance && "through",
        ],
      },
      h("td.number", inGroup ? row.group_rank : row.rank),
      h("th", { scope: "row" }, h("bdi", row.name), !isActive(row) && [" ", statusBadge(row.status)]),
      hasPoints && h("td.number.points", row.points),
      h("td.number", (hasPoints ? [row.wins, row.draws, row.losses] : [row.wins, row.losses]).join("–"), byeNote(row)),
      tiebreaks.map((id) => h("td.number.muted", row.tiebreaks.find((one) => one.id === id)?.value)),
    );
  const table = h(
    "table.standings",
    h(
      "thead",
      h(
        "tr",
        heading("Rank"),
        h("th", { scope: "col" }, "Entrant"),
        hasPoints && heading("Points"),
        heading(hasPoints ? "W–D–L" : "Won–lost"),
        tiebreaks.map((id) => heading(TIEBREAKS[id] ?? id)),
      ),
    ),
    h("tbody", rows.map(line)),
  );
  const key = `standings-${inGroup ? rows[0]?.group : "all"}`;
  return h(
    ".card.standings-card",
    h(".scroll", { "data-key": key, tabindex: 0, role: "region", "aria-label": "Standings" }, table),
  );
}

export const entrantList = (entrants, look) =>
  h(
    ".pairings",
    entrants.map((entrant) =>
      h(
        ".series",
        h(
          "span.side",
          { class: look.found?.has(entrant.id) && "found" },
          h("span.seed", entrant.seed),
          h("bdi.name", { title: entrant.name }, entrant.name),
          h("span.score", entrant.status === "checked_in" && h("span", { title: "Checked in" }, "✓")),
        ),
      ),
    ),
  );

export const champion = (tournament) =>
  tournament.champion &&
  h(
    ".champion",
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("div", h("span.eyebrow", "Champion"), h("strong", tournament.nameOf(tournament.champion))),
  );
