// One series as a card.

import { h } from "../shell/dom.js";

const OUTCOMES = { draw: "Draw", forfeit: "Forfeit", double_forfeit: "Neither showed", not_needed: "Not needed" };

function remark(series) {
  if (series.disputed) return "Disputed";
  if (series.status === "finished") return OUTCOMES[series.outcome] ?? "";
  if (series.held) return "On hold";
  return [series.status === "playing" && "Playing", series.station].filter(Boolean).join(" · ");
}

function side(tournament, series, index, look) {
  const id = series.entrants[index];
  const won = id !== null && id === series.winner && series.outcome !== "bye";
  const lost = id !== null && id !== series.winner && series.status === "finished" && series.outcome !== "draw";
  const name = tournament.sides(series)[index];
  const score = series.scores?.[index] ?? (won ? "✓" : series.outcome === "draw" ? "½" : "");
  return h(
    "span.side",
    { class: [won && "won", lost && "lost", !id && "open", look.found?.has(id) && "found"] },
    h("span.seed", { "aria-hidden": true }, tournament.entrantsById.get(id)?.seed),
    h("bdi.name", { title: name }, name),
    h("span.score", score, won && h("span.visually-hidden", " won")),
  );
}

/**
 * `look` says how a page shows its tournament: `found` is a set of entrants to mark, `onSeries` makes cards buttons,
 * `linked` makes them links to their matches, and `chosen` with `redraw` keeps what the visitor picked.
 */
export function seriesCard(tournament, series, look) {
  const idle = series.outcome === "bye" || series.outcome === "not_needed" || series.placeholders.includes("Bye");
  const live = series.status === "playing" || (series.station && series.status === "ready");
  const attributes = {
    class: [idle && "is-idle", live && "is-live", series.disputed && "is-disputed"],
    "data-key": series.id,
  };
  const content = [
    side(tournament, series, 0, look),
    side(tournament, series, 1, look),
    h("span.note", h("span", series.number), h("span", remark(series))),
  ];
  if (look.onSeries && series.entrants.every(Boolean)) {
    return h("button.series", { ...attributes, type: "button", onclick: () => look.onSeries(series) }, content);
  }
  if (look.linked && series.matches.length) {
    return h("a.series", { ...attributes, href: `/m/${series.matches.at(-1)}`, target: look.target }, content);
  }
  return h(".series", attributes, content);
}

export const pairings = (tournament, series, look) =>
  h(
    ".pairings",
    series.map((one) => seriesCard(tournament, one, look)),
  );
