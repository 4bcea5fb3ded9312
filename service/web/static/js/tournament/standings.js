// Standings as a table.

import { h } from "../shell/dom.js";
import { counted, listed, statusBadge, TIEBREAKS } from "../shell/words.js";
import { isActive, isKnockout } from "./model.js";

const MOST_NAMED = 8;

export const groupRows = (tournament, group) =>
  tournament.standings.filter((row) => row.group === group).sort((a, b) => a.group_rank - b.group_rank);

/** Gives a row's rank in words. All who can still win a knockout share rank 1, which would read as first place. */
function ranking(tournament, inGroup) {
  if (inGroup) return (row) => row.group_rank;
  if (tournament.status === "finished") return (row) => row.rank;
  const inKnockout = new Set(tournament.series.filter(isKnockout).flatMap((series) => series.entrants));
  const nothingPlayed = !tournament.series.some((series) => series.status === "finished");
  return (row) => (row.rank === 1 && inKnockout.has(row.entrant) ? "Still in" : nothingPlayed ? "–" : row.rank);
}

/** Says what the marks in a group's table mean, and why they fall there if the ranks do not show it. */
function qualifyingNote(tournament, group, complete) {
  const rows = groupRows(tournament, group);
  const last = rows.findLast((row) => row.goes_on);
  if (!last) return null;
  const others = rows.filter((row) => !row.goes_on);
  const passedOver = others.filter((row) => rows.indexOf(row) < rows.indexOf(last));
  const level = others.some((row) => row.group_rank === last.group_rank && !passedOver.includes(row));
  const words = [
    !complete && "The marked places go on, as the table stands.",
    passedOver.some((row) => !isActive(row)) && "Whoever leaves before the groups end cannot go on.",
    complete && level && "No tiebreak parts the last place, so the better seed goes on.",
  ].filter(Boolean);
  return words.length > 0 && h("p.table-note", words.join(" "));
}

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
  const rankOf = ranking(tournament, inGroup);
  const group = inGroup && rows[0]?.group;
  const complete = group && tournament.series.every((one) => one.group !== group || one.status === "finished");
  const line = (row) =>
    h(
      "tr",
      {
        class: [look.found?.has(row.entrant) && "found", inGroup && row.goes_on && "through"],
        "data-entrant": row.entrant,
      },
      h("td.number", rankOf(row)),
      h(
        "th",
        { scope: "row" },
        h("bdi", row.name),
        !isActive(row) && [" ", statusBadge(row.status)],
        complete && row.goes_on && [" ", h("span.badge.good", "Goes on")],
      ),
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
    group && qualifyingNote(tournament, group, complete),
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
          { class: look.found?.has(entrant.id) && "found", "data-entrant": entrant.id },
          h("span.seed", entrant.seed),
          h("bdi.name", { title: entrant.name }, entrant.name),
          h("span.score", entrant.status === "checked_in" && h("span", { title: "Checked in" }, "✓")),
        ),
      ),
    ),
  );

function whyNoChampion(tournament) {
  if (tournament.series.some(isKnockout)) return "Nobody won the final.";
  const first = tournament.standings.filter((row) => row.rank === 1);
  const who = first.length > MOST_NAMED ? counted(first.length, "entrant") : listed(first.map((row) => row.name));
  return `${who} share first place: they ended level on points${first[0].tiebreaks.length ? " and on every tiebreak" : ""}.`;
}

/** The champion of a finished tournament, or why it has none. */
export function champion(tournament) {
  if (tournament.status !== "finished") return null;
  if (!tournament.champion) return h("p.notice.no-champion", h("strong", "No champion. "), whyNoChampion(tournament));
  const disqualified = tournament.entrantsById.get(tournament.champion)?.status === "disqualified";
  return h(
    ".champion",
    h("img", { src: "/static/icon.svg", alt: "" }),
    h(
      "div",
      h("span.eyebrow", "Champion"),
      h("strong", tournament.nameOf(tournament.champion)),
      disqualified && "Disqualified, but the results that they had stand.",
    ),
  );
}
