// The calendar, in the reader's own time zone.

import { h } from "../shell/dom.js";

/** @typedef {{opens_at?: string | null, closes_at?: string | null}} Window */

/** @type {Intl.DateTimeFormatOptions} */
const PARTS = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const THIS_YEAR = new Intl.DateTimeFormat([], PARTS);
const ANY_YEAR = new Intl.DateTimeFormat([], { ...PARTS, year: "numeric" });

/**
 * "Mon 4 Jan, 19:00", with the year if it is not this one.
 * @param {string} time
 */
export function moment(time) {
  const date = new Date(time);
  return (date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : ANY_YEAR).format(date);
}

export const zoneNote = () =>
  `Times are in the ${THIS_YEAR.resolvedOptions().timeZone.replaceAll("_", " ")} time zone.`;

/** @param {Window} window */
export const hasWindow = (window) => Boolean(window.opens_at || window.closes_at);

/**
 * Whether it waits for its window to open. One that only waits for an entrant does not.
 * @param {Window & {status: string, entrants: (string | null)[]}} contest
 */
export const awaitsWindow = ({ status, opens_at: opens, entrants }) =>
  status === "pending" && Boolean(opens) && (entrants.every(Boolean) || Date.parse(opens ?? "") > Date.now());

/**
 * The window that a stage's schedule gives a round that is not paired yet.
 * @param {import("./types.js").Stage} stage
 * @param {number} round
 * @returns {Window}
 */
export function plannedWindow({ options: { schedule } }, round) {
  if (!schedule) return {};
  const after = (/** @type {number} */ rounds) =>
    new Date(Date.parse(schedule.first_round_at) + rounds * schedule.round_seconds * 1000).toISOString();
  return { opens_at: after(round - 1), closes_at: after(round) };
}

/**
 * "from Mon 4 Jan, 19:00 until Mon 11 Jan, 19:00", or nothing without a window.
 * @param {Window} window
 */
export const windowWords = ({ opens_at: opens, closes_at: closes }) =>
  [opens && `from ${moment(opens)}`, closes && `until ${moment(closes)}`].filter(Boolean).join(" ");

/** @param {Window | undefined} window */
export function windowLines(window) {
  if (!window || !hasWindow(window)) return null;
  const { opens_at: opens, closes_at: closes } = window;
  return h(
    "span.window",
    opens && h("time", { datetime: opens }, `${Date.parse(opens) < Date.now() ? "Opened" : "Opens"} ${moment(opens)}`),
    " ",
    closes &&
      h("time", { datetime: closes }, `${Date.parse(closes) < Date.now() ? "Closed" : "Closes"} ${moment(closes)}`),
  );
}

/**
 * The window that most of a round shares. An official may have moved the others.
 * @param {Window[]} round
 * @returns {Window}
 */
export function usualWindow(round) {
  const counts = new Map();
  let [usual, most] = [{}, 0];
  for (const one of round.filter(hasWindow)) {
    const key = `${one.opens_at} ${one.closes_at}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (counts.get(key) > most) [usual, most] = [one, counts.get(key)];
  }
  return usual;
}

/**
 * A series' or a heat's window, if it is not that of its round.
 * @param {Window} own
 * @param {Window} usual
 */
export const movedWindow = (own, usual) =>
  own.opens_at === usual.opens_at && own.closes_at === usual.closes_at ? null : windowLines(own);
