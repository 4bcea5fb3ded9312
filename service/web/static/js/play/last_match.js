// Why the match before this one ended, where it was not played out. The next match takes the screen within seconds.

import { eventIn, matchPath } from "../match/live_match.js";

/** @import { Api } from "../shell/api.js" */
/** @import { SeriesMatch } from "../match/series.js" */

const NOT_PLAYED_OUT = ["forfeit", "timeout", "resigned", "ruling", "void"];

/** @type {WeakMap<SeriesMatch, string>} */
const endings = new WeakMap();

/**
 * @param {Api} api
 * @param {SeriesMatch[]} matches The entrant's, newest first.
 * @param {string} onScreen
 * @returns {Promise<{match: SeriesMatch, text: string} | null>}
 */
export async function unplayedEnding(api, matches, onScreen) {
  const match = matches.find(({ id, result }) => id !== onScreen && result);
  if (!match?.result || !NOT_PLAYED_OUT.includes(match.result.reason)) return null;
  if (!endings.has(match)) {
    /** @type {{text: string}[]} */
    const entries = await api.all(`${matchPath(match.id)}/log`, "entries");
    endings.set(match, entries.filter((entry) => eventIn(entry, "match_ended")).at(-1)?.text ?? "");
  }
  const text = endings.get(match);
  return text ? { match, text } : null;
}
