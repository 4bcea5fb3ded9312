// What a ruling would do, from its dry run.

import { bracketEffects } from "../desk/effects.js";
import { isRuling } from "../match/story.js";
import { h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { Tournament } from "../tournament/model.js";
import { beforeAndAfter } from "./cases.js";

/** @import { Api } from "../shell/api.js" */
/**
 * @typedef {object} MatchDesk
 * @property {Api} api
 * @property {string} path
 * @property {{version: number, rulings: {version: number}[]}} audit
 * @property {(route: string, body: object, version?: number) => Promise<any>} command
 *
 * @typedef {{type: string, dispute: string | null, to_version?: number}} Ruling
 * @typedef {{version: number, open_disputes: {id: string, version: number}[]}} View
 */

/**
 * The open disputes and the latest ruling at that view, which the page may not have heard of yet.
 * @param {MatchDesk} desk
 * @param {View} view
 */
export async function casesAt({ api, path, audit }, view) {
  const since = view.version > audit.version ? await api.all(`${path}/log?after=${audit.version}`, "entries") : [];
  const rulings = [...audit.rulings, ...since.filter(isRuling)].filter(({ version }) => version <= view.version);
  return [view.open_disputes.map(({ id }) => id), rulings.at(-1)?.version];
}

/**
 * @param {Ruling} ruling
 * @param {View} before
 * @param {{to_version?: number}[]} events
 */
function struckEntries(ruling, before, events) {
  const kept = events.find((event) => event.to_version)?.to_version;
  if (!kept) return null;
  const disputed = before.open_disputes.find(({ id }) => id === ruling.dispute)?.version ?? Infinity;
  const span = kept + 1 < before.version ? `entries ${kept + 1} to ${before.version}` : `entry ${before.version}`;
  return [
    kept < before.version && h("p", `Whatever was played in ${span} is struck.`),
    disputed <= kept && h("p.notice.warning", `Entry ${disputed}, which is the one in dispute, is kept.`),
  ];
}

/**
 * What the ruling would do to the rest of the tournament. Its own match is shown apart.
 * @param {string} own The match's series or heat.
 * @param {{affected: string[], bracket?: {changed: {series: string}[]}}} planned
 */
const beyond = (own, { affected, bracket }) => ({
  ...bracket,
  affected,
  changed: bracket?.changed.filter(({ series }) => series !== own),
});

/**
 * Gives the `effect` to show, the series that are `affected`, and the `version` and `facts` that a confirmation carries.
 * @param {MatchDesk} desk
 * @param {Ruling} ruling
 */
export async function previewRuling(desk, ruling) {
  const planned = await desk.command("rulings?dry_run=true", ruling);
  const after = planned.match;
  const before = await desk.api.get(`${desk.path}?at=${after.version - 1}`);
  const tournament = after.tournament && (await Tournament.read(desk.api, `/v1/tournaments/${after.tournament}`));
  const awaited = after.waiting_on.map((/** @type {number} */ seat) => after.seats[seat].name);
  // What changes with every move is left out where it does not matter, or a brisk match could never be stopped.
  const playsOn = before.status === "playing" && after.status === "playing";
  const effect = h(
    ".stack",
    ruling.type === "pause"
      ? h("p", "Play and the clock stop until an official resumes the match.")
      : beforeAndAfter(before, after, after.seats, ["Now", "After the ruling"]),
    struckEntries(ruling, before, planned.events),
    !playsOn && awaited.length > 0 && h("p", `The match then waits for ${listed(awaited)}.`),
    after.open_disputes.length > 0 && h("p.notice.warning", "A dispute stays open, so play does not go on yet."),
    tournament && bracketEffects(tournament, beyond(after.series, planned)),
  );
  const facts = [effect.textContent, planned.affected, await casesAt(desk, before)];
  return { effect, affected: planned.affected, version: before.version, facts };
}
