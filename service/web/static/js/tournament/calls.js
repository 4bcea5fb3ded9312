// Who plays now and where, and who is next.

import { h } from "../shell/dom.js";
import { isHeat, isLive, isReported } from "./model.js";
import { awaitsWindow, windowLines } from "./times.js";

/** A table's series are all ready from the start, so without stations each entrant is due only for their earliest, or when its window opens. */
export function callsOf(tournament) {
  const calls = { now: [], next: [] };
  if (!tournament.underWay) return calls;
  const busy = new Set();
  for (const series of tournament.contests.filter(isLive)) {
    const isFirst = !series.entrants.some((id) => busy.has(id));
    // An overdue series waits for an official, and does not keep its entrants from their next.
    if (!series.overdue) series.entrants.forEach((id) => busy.add(id));
    const called = tournament.stations.length ? series.station : (isFirst || series.opens_at) && !series.held;
    calls[called || series.status === "playing" ? "now" : "next"].push(series);
  }
  for (const series of tournament.contests.filter(awaitsWindow)) {
    if (series.entrants.every((id) => id && !busy.has(id))) calls.next.push(series);
    series.entrants.forEach((id) => busy.add(id));
  }
  const order = new Map(tournament.stations.map((station, index) => [station.series, index]));
  calls.now.sort((a, b) => (order.get(a.id) ?? order.size) - (order.get(b.id) ?? order.size));
  return calls;
}

/** @param {{waits?: boolean, actions?: unknown[]}} [more] */
export function callCard(tournament, series, look, more = {}) {
  const { waits = false, actions = [] } = more;
  const names = tournament.sides(series).map((name) => h("bdi", name));
  const state = series.disputed ? "Disputed" : series.held ? "On hold" : isReported(series) ? "Reported" : series.status === "playing" ? "Playing" : null;
  const where = [series.overdue && "Overdue", series.station, state].filter(Boolean).join(" · ") || (waits ? "Waiting" : "Ready");
  const link = !actions.length && series.matches.length > 0 && look.toMatch?.(series.matches.at(-1));
  return h(
    link ? "a.call" : ".call",
    {
      ...link,
      "data-key": `call-${series.id}`,
      class: [waits && "waits", series.disputed && "is-disputed", series.overdue && "is-overdue", series.entrants.some((id) => look.found?.has(id)) && "found"],
    },
    h(".where", h("b", where), h("span", tournament.titleOf(series))),
    isHeat(series)
      ? h("ol.who", { "aria-label": "Seats" }, names.map((name) => h("li", name)))
      : h(".who", names[0], h("i", " v "), names[1]),
    windowLines(awaitsWindow(series) ? { opens_at: series.opens_at } : { closes_at: series.closes_at }),
    actions.length > 0 && h(".row", actions),
  );
}
