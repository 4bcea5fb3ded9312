// Ratings over a season's events, as lines.

import { svg } from "../shell/dom.js";

/** @typedef {import("./types.js").History} History */
/** @typedef {{place: number, mu: number, sigma: number}} Point `place` counts the events, and 0 is the start. */

const UNRATED = { mu: 25, sigma: 25 / 3 };
const HEIGHT = 230;
const MARGIN = { top: 10, right: 26, bottom: 26, left: 30 };
const LABEL_WIDTH = 64;
// With more, the bands would hide each other.
export const MOST_BANDS = 2;
// So that colour alone does not tell the lines apart.
const DASHES = ["none", "7 4", "2 3", "12 4", "9 3 2 3", "4 7"];
export const MOST_LINES = DASHES.length;

/** @param {number} index */
export const lineLook = (index) => ({
  style: { "--series": `var(--series-${index})` },
  "stroke-dasharray": DASHES[index],
});

/**
 * A line starts at the event before a player's first.
 * @param {History} history
 * @param {string[]} ids
 * @returns {Point[]}
 */
function pointsOf({ events }, ids) {
  const points = events
    .map(({ tournament, rating }) => ({ place: ids.indexOf(tournament) + 1, ...rating }))
    .filter(({ place }) => place > 0);
  return [{ place: (points[0]?.place ?? 1) - 1, ...UNRATED }, ...points];
}

/**
 * Round figures that take in all the values.
 * @param {number[]} values
 */
function ticksFor(values) {
  const [low, high] = [Math.min(...values) - 0.5, Math.max(...values) + 0.5];
  const step = [1, 2, 5, 10, 20, 50].find((size) => (high - low) / size <= 6) ?? 100;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * Drawn at its true size, so that its text stays legible on a phone.
 * @param {History[]} histories
 * @param {import("./types.js").SeasonEvent[]} events Those that have started, in order.
 * @param {number} width
 */
export function ratingPlot(histories, events, width) {
  const ids = events.map((event) => event.id);
  const lines = histories.map((history) => pointsOf(history, ids));
  const hasBands = lines.length <= MOST_BANDS;
  const ticks = ticksFor(lines.flat().flatMap(({ mu, sigma }) => (hasBands ? [mu - sigma, mu + sigma] : [mu])));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const gap = (width - MARGIN.left - MARGIN.right) / Math.max(events.length, 1);
  const x = (/** @type {number} */ place) => MARGIN.left + place * gap;
  const y = (/** @type {number} */ rating) =>
    MARGIN.top + ((high - rating) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  /** @type {(points: Point[], deviations: number) => string} */
  const path = (points, deviations) =>
    points.map(({ place, mu, sigma }) => `${x(place)},${y(mu + deviations * sigma)}`).join(" ");

  const dates = events.map(({ at }) => new Date(at ?? 0).toLocaleDateString([], { month: "short", day: "numeric" }));
  const labelEvery = Math.ceil(LABEL_WIDTH / gap);
  /** @type {(points: Point[], index: number) => unknown} */
  const line = (points, index) =>
    svg(
      "g",
      lineLook(index),
      hasBands && svg("polygon", { points: `${path(points, 1)} ${path([...points].reverse(), -1)}` }),
      svg("polyline", { points: path(points, 0) }),
      points.slice(1).map(({ place, mu }) => {
        const words = `${histories[index].name} after ${events[place - 1].name}: ${mu.toFixed(1)}`;
        return svg("circle", { cx: x(place), cy: y(mu), r: gap > 12 ? 4 : 1.5 }, svg("title", words));
      }),
    );
  return svg(
    "svg",
    { width, height: HEIGHT, role: "img", "aria-label": "Ratings after each event. The figures follow below." },
    ticks.map((tick) => [
      svg("line.rule", { x1: MARGIN.left, x2: x(events.length), y1: y(tick), y2: y(tick) }),
      svg("text", { x: MARGIN.left - 6, y: y(tick) + 4, "text-anchor": "end" }, String(tick)),
    ]),
    ["Start", ...dates].map(
      (words, place) =>
        place % labelEvery === 0 && svg("text", { x: x(place), y: HEIGHT - 6, "text-anchor": "middle" }, words),
    ),
    lines.map(line),
  );
}
