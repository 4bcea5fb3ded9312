// A match's place in its series: which of how many, the score so far, and whether the tournament goes by its result.

import { h } from "../shell/dom.js";
import { follow, refresher } from "../shell/live.js";
import { ordinal } from "../shell/words.js";

/** @import { Api } from "../shell/api.js" */
/**
 * @typedef {object} Series
 * @property {string} id
 * @property {string} title
 * @property {(string | null)[]} entrants
 * @property {string[]} matches
 * @property {number} best_of
 * @property {number[] | null} scores
 * @property {string | null} winner
 * @property {string | null} outcome
 * @property {"matches" | "hand" | "rules" | "calendar" | null} decided_by
 * @property {boolean} held
 * @property {boolean} disputed
 * @property {string | null} winner_to
 * @property {string | null} loser_to
 * @property {number[] | null} [ranks] Only a heat has them, and it has no `best_of`, `winner` or `outcome`.
 *
 * @typedef {object} SeriesMatch
 * @property {string} id
 * @property {string} status
 * @property {string} tournament
 * @property {string} series
 * @property {number | null} [you]
 * @property {{name: string, entrant: string}[]} seats
 * @property {{winners: number[], reason: string} | null} result
 */

const CAUSES = {
  hand: "An official set the result of this series",
  rules: "A player’s leaving decided this series",
  calendar: "Time ran out with only one player ready for this series",
};

/** @param {{status: number}} refusal */
function unlessMissing(refusal) {
  if (refusal.status === 404) return null;
  throw refusal;
}

/**
 * The series or the heat that has this id. Null for one that the bracket has dropped, as when a round is unpaired.
 * @param {Api} api
 * @param {string} tournament
 * @param {string} id
 * @returns {Promise<Series | null>}
 */
export async function readSeries(api, tournament, id) {
  const read = (/** @type {string} */ kind) =>
    api.get(`/v1/tournaments/${tournament}/${kind}/${id}`).catch(unlessMissing);
  return (await read("series")) ?? read("heats");
}

/**
 * Whether a tournament's entry names any of these series or entrants.
 * @param {{events: object[]}} entry
 * @param {string[]} ids
 */
export function mentions({ events }, ids) {
  const text = JSON.stringify(events);
  return ids.some((id) => text.includes(`"${id}"`));
}

/**
 * Calls `draw` now and whenever the match's series changes.
 * @param {Api} api
 * @param {SeriesMatch} view
 * @param {(series: Series | null) => void} draw
 */
export async function followSeries(api, view, draw) {
  const path = `/v1/tournaments/${view.tournament}`;
  // The match is worth showing even if its tournament cannot be read. The feed then says why.
  const { version } = await api.get(`${path}/receipt`).catch(() => ({ version: 0 }));
  const refresh = refresher(async () => draw(await readSeries(api, view.tournament, view.series)));
  /** @param {{events: object[]}[]} entries */
  const onEntries = (entries) => entries.some((entry) => mentions(entry, [view.series])) && refresh();
  follow(api, path, { after: version, onEntries });
  await refresh();
}

/**
 * @param {SeriesMatch} view
 * @param {string | null | undefined} entrant
 */
const nameOf = (view, entrant) => `\u2068${view.seats.find((seat) => seat.entrant === entrant)?.name}\u2069`;

/**
 * @param {Series} series
 * @param {SeriesMatch} view
 */
function score({ entrants, scores, decided_by: decidedBy }, view) {
  if (!scores || scores.every((won) => won === 0) || (decidedBy && decidedBy !== "matches")) return null;
  const you = view.you == null ? -1 : entrants.indexOf(view.seats[view.you].entrant);
  const side = you < 0 ? scores.indexOf(Math.max(...scores)) : you;
  const [own, other] = [scores[side], scores[1 - side]];
  const figures = `${own}–${other}`;
  if (own === other) return `${decidedBy ? "the series ended level" : "level"} at ${figures}`;
  if (you < 0) return `${nameOf(view, entrants[side])} ${decidedBy ? "won the series" : "leads"} ${figures}`;
  if (decidedBy) return `you ${own > other ? "won" : "lost"} the series ${figures}`;
  return `you ${own > other ? "lead" : "trail"} ${figures}`;
}

/**
 * "Match 2 of 3, you trail 0–1", or null where a series is one match.
 * @param {Series | null} series
 * @param {SeriesMatch} view
 */
export function seriesLine(series, view) {
  const number = (series?.matches.indexOf(view.id) ?? -1) + 1;
  if (!series || !number || "ranks" in series || (series.best_of === 1 && series.matches.length === 1)) return null;
  // A drawn match of an elimination is played again.
  const place =
    number > series.best_of
      ? `Match ${number}, a decider`
      : `Match ${number} of ${Math.max(series.best_of, series.matches.length)}`;
  return [place, series.best_of > 1 && score(series, view)].filter(Boolean).join(", ");
}

/**
 * @param {Series} heat
 * @param {SeriesMatch} view
 */
function heatWords({ ranks, entrants, decided_by: decidedBy }, view) {
  const places = view.seats
    .map(({ entrant }) => ({ entrant, rank: ranks?.[entrants.indexOf(entrant)] ?? 0 }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entrant, rank }) => `${nameOf(view, entrant)} ${ordinal(rank)}`);
  const cause = decidedBy === "hand" ? "An official set the places of this heat" : "Players left the tournament";
  return `${cause}: ${places.join(", ")}.`;
}

/**
 * What the tournament goes by, if that is not how this match ended.
 * @param {Series | null} series
 * @param {SeriesMatch} view
 */
export function overruling(series, view) {
  if (!view.result || !series?.decided_by || series.decided_by === "matches") return null;
  if (!view.seats.every(({ entrant }) => series.entrants.includes(entrant))) return null;
  if (series.ranks) return heatWords(series, view);
  const winner = view.seats[view.result.winners[0]]?.entrant ?? null;
  if (series.best_of === 1 && view.status !== "void" && winner === series.winner) return null;
  const cause = CAUSES[series.decided_by];
  const level = series.outcome === "draw" ? "it is a draw" : "nobody wins it";
  const result = series.winner ? `${nameOf(view, series.winner)} wins it` : level;
  return `${cause}: ${result}.`;
}

/**
 * @param {Series | null} series
 * @param {SeriesMatch} view
 */
export function correctionNote(series, view) {
  const words = overruling(series, view);
  return words && h("p.notice.warning.correction", `${words} The tournament goes by that, not by this match.`);
}
