// Why the match before this one ended, where it was not played out. The next match takes the screen within seconds.

import { eventIn, matchPath } from "../match/live_match.js";
import { overruling, readSeries } from "../match/series.js";
import { load, save } from "../shell/storage.js";

/** @import { Api } from "../shell/api.js" */
/** @import { SeriesMatch } from "../match/series.js" */

const NOT_PLAYED_OUT = ["forfeit", "timeout", "resigned", "ruling", "void"];

/** @type {WeakMap<SeriesMatch, string>} */
const endings = new WeakMap();

/** @typedef {{entrant: string, match: string}} Me */

/**
 * A round robin makes its matches at once, so the order of the list is only a guess for a browser that saw none of them.
 * @param {SeriesMatch[]} matches
 * @param {Me} me
 */
function matchBefore(matches, me) {
  const name = `latest-matches.${me.entrant}`;
  /** @type {string[]} */
  const seen = (load(name) ?? []).filter((/** @type {string} */ id) => id !== me.match);
  save(name, [me.match, ...seen.slice(0, 1)]);
  const ended = matches.filter(({ id, result }) => id !== me.match && result);
  const match = ended.find(({ id }) => id === seen[0]) ?? ended[0];
  // A ruling that reopens a match voids the later ones of its series, and speaks for itself.
  const now = matches.findIndex(({ id }) => id === me.match);
  return match?.series === matches[now]?.series && matches.indexOf(match) < now ? null : match;
}

/**
 * @param {Api} api
 * @param {SeriesMatch[]} matches The entrant's, newest first.
 * @param {Me} me
 * @returns {Promise<{match: SeriesMatch, text: string} | null>}
 */
export async function unplayedEnding(api, matches, me) {
  const match = matchBefore(matches, me);
  if (!match?.result || !NOT_PLAYED_OUT.includes(match.result.reason)) return null;
  // A void match's own log does not say what the tournament made of its series.
  if (!endings.has(match) && match.result.reason === "void") {
    const words = overruling(await readSeries(api, match.tournament, match.series), match);
    if (words) endings.set(match, words);
  }
  if (!endings.has(match)) {
    /** @type {{text: string}[]} */
    const entries = await api.all(`${matchPath(match.id)}/log`, "entries").catch((refusal) => {
      if (refusal.code === "damaged") return [];
      throw refusal;
    });
    endings.set(match, entries.filter((entry) => eventIn(entry, "match_ended")).at(-1)?.text ?? "");
  }
  const text = endings.get(match);
  return text ? { match, text } : null;
}
