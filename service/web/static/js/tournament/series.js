// One series as a card.

import { h } from "../shell/dom.js";
import { heatCard } from "./heats.js";
import { isHeat, isReported } from "./model.js";
import { movedWindow } from "./times.js";

const OUTCOMES = { draw: "Draw", forfeit: "Forfeit", double_forfeit: "Neither showed", not_needed: "Not needed" };

function remark(series) {
  if (series.disputed) return "Disputed";
  if (series.decided_by === "hand" && series.matches.length) return OUTCOMES[series.outcome] ?? "By an official";
  if (series.status === "finished") return OUTCOMES[series.outcome] ?? "";
  if (series.held) return "On hold";
  const state = isReported(series) ? "Reported" : series.status === "playing" && "Playing";
  const notes = [series.overdue && "Overdue", state, series.station];
  return notes.filter(Boolean).join(" · ");
}

/** A match that was resigned or forfeited stops at a score that need not say who won. That score is left out. */
export function shownScores({ scores, winner, entrants, decided_by: by }) {
  if (!scores || !winner || by !== "matches") return scores;
  const side = entrants.indexOf(winner);
  return scores[side] > scores[1 - side] ? scores : null;
}

function side(tournament, series, index, look) {
  const id = series.entrants[index];
  const won = id !== null && id === series.winner && series.outcome !== "bye";
  const lost = id !== null && id !== series.winner && series.status === "finished" && !["draw", "bye"].includes(series.outcome);
  const name = tournament.sides(series)[index];
  const score = shownScores(series)?.[index] ?? (won ? "✓" : series.outcome === "draw" ? "½" : "");
  return h(
    "span.side",
    { class: [won && "won", lost && "lost", !id && "open", look.found?.has(id) && "found"] },
    h("span.seed", { "aria-hidden": true }, tournament.seedIn(series, id)),
    h("bdi.name", { title: name }, name),
    h("span.score", score, won && h("span.visually-hidden", " won")),
  );
}

/** types.js says what a `look` holds. */
export function seriesCard(tournament, series, look) {
  const idle = series.outcome === "bye" || series.outcome === "not_needed" || series.placeholders.includes("Bye");
  const live = series.status === "playing" || (series.station && series.status === "ready");
  const attributes = {
    class: [
      idle && "is-idle",
      live && "is-live",
      series.disputed && "is-disputed",
      series.held && "is-held",
      series.overdue && "is-overdue",
      series.id === look.sought && "is-sought",
    ],
    "data-key": series.id,
  };
  const content = [
    side(tournament, series, 0, look),
    side(tournament, series, 1, look),
    !idle && movedWindow(series, tournament.windowOfRound(series)),
    h("span.note", h("span", series.number), h("span", remark(series))),
  ];
  if (look.onSeries && series.entrants.every(Boolean)) {
    return h("button.series", { ...attributes, type: "button", onclick: () => look.onSeries(series) }, content);
  }
  if (look.onMatches && series.matches.length) {
    const isOneMatch = series.matches.length === 1 && ["matches", null].includes(series.decided_by);
    return isOneMatch
      ? h("a.series", { ...attributes, ...look.toMatch(series.matches[0]) }, content)
      : h("button.series", { ...attributes, type: "button", onclick: () => look.onMatches(series) }, content);
  }
  return h(".series", attributes, content);
}

/** Series or heats, side by side. */
export const pairings = (tournament, series, look) =>
  h(
    ".pairings",
    { class: series.some(isHeat) && "heats" },
    series.map((one) => (isHeat(one) ? heatCard : seriesCard)(tournament, one, look)),
  );
