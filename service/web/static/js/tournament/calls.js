// Who plays now and where, and who is next.

import { h } from "../shell/dom.js";
import { isLive } from "./model.js";

/** A table's series are all ready from the start, so without stations each entrant is due only for their earliest. */
export function callsOf(tournament) {
  const calls = { now: [], next: [] };
  if (!tournament.underWay) return calls;
  const busy = new Set();
  for (const series of tournament.series.filter(isLive)) {
    const isFirst = !series.entrants.some((id) => busy.has(id));
    series.entrants.forEach((id) => busy.add(id));
    const called = tournament.stations.length ? series.station : isFirst && !series.held;
    calls[called || series.status === "playing" ? "now" : "next"].push(series);
  }
  const order = new Map(tournament.stations.map((station, index) => [station.series, index]));
  calls.now.sort((a, b) => (order.get(a.id) ?? order.size) - (order.get(b.id) ?? order.size));
  return calls;
}

/** @param {{waits?: boolean, actions?: unknown[]}} [more] */
export function callCard(tournament, series, look, more = {}) {
  const { waits = false, actions = [] } = more;
  const [first, second] = tournament.sides(series);
  const state = series.disputed ? "Disputed" : series.held ? "On hold" : series.status === "playing" ? "Playing" : null;
  const where = [series.station, state].filter(Boolean).join(" · ") || (waits ? "Waiting" : "Ready");
  const link = !actions.length && series.matches.length > 0 && look.toMatch?.(series.matches.at(-1));
  return h(
    link ? "a.call" : ".call",
    {
      ...link,
      "data-key": `call-${series.id}`,
      class: [waits && "waits", series.entrants.some((id) => look.found?.has(id)) && "found"],
    },
    h(".where", h("b", where), h("span", series.title)),
    h(".who", h("bdi", first), h("i", " v "), h("bdi", second)),
    actions.length > 0 && h(".row", actions),
  );
}
