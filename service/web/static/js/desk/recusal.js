// What an official may not do here, so that the desk does not offer it.

import { Refusal } from "../shell/api.js";

/** @import { Desk } from "./as_shown.js" */
/** @import { Api } from "../shell/api.js" */
/** @import { Heat, Series } from "../tournament/types.js" */

// The server tries each with every possible result. The rest are asked about when they are opened.
const MOST_ASKED = 20;

export const RECUSED = "This bears on your own series, opponent or place, so another official decides it.";
const FINAL = "The organizer has made this final, so no referee may change it.";

/**
 * The entrant that the official at this desk is, if they play.
 * @param {Pick<Desk, "me" | "tournament">} desk
 */
export const ownEntrant = ({ me, tournament }) =>
  (me.player && tournament.entrants.find(({ player }) => player === me.player)?.id) || null;

/**
 * Those of these series and heats that the official must leave to another.
 * @param {Api} api
 * @param {string} tournament
 * @param {string[]} ids
 * @returns {Promise<string[]>}
 */
export async function recusedFrom(api, tournament, ids) {
  const asked = encodeURIComponent(ids.slice(0, MOST_ASKED).join());
  return ids.length ? (await api.get(`/v1/tournaments/${tournament}/recusals?contests=${asked}`)).contests : [];
}

/**
 * Why the official may not decide it, or null.
 * @param {Desk} desk
 * @param {Series | Heat} contest
 * @param {string[]} recused
 */
export function whyNotTheirs(desk, contest, recused) {
  const own = ownEntrant(desk);
  if (recused.includes(contest.id) || (own && contest.entrants.includes(own))) return RECUSED;
  return contest.final && !desk.organizes ? FINAL : null;
}

/**
 * Why this command is not the official's to give, or null. An organizer who does not play is never asked about.
 * @param {Desk} desk
 * @param {string} route
 * @param {object} body
 * @returns {Promise<string | null>}
 */
export async function whyForbidden(desk, route, body) {
  return desk.organizes && !ownEntrant(desk) ? null : whyRefused(desk.dryRun(route, body));
}

/**
 * Why a dry run was forbidden. Null if it passed, or failed for another cause.
 * @param {Promise<unknown>} dryRun
 * @returns {Promise<string | null>}
 */
export async function whyRefused(dryRun) {
  try {
    await dryRun;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (Reflect.get(error, "status") === 403) return Reflect.get(error, "detail");
  }
  return null;
}

/**
 * Whether an official must leave this match to another.
 * @param {{api: Api, me: {player: string | null}}} official
 * @param {{tournament: string | null, series: string | null, seats: {entrant: string | null}[]}} match
 */
export async function isRecusedFromMatch({ api, me }, { tournament, series, seats }) {
  if (!me.player || !tournament) return false;
  const { entrant, contests } = await api.get(`/v1/tournaments/${tournament}/recusals?contests=${series}`);
  return contests.length > 0 || (entrant !== null && seats.some((seat) => seat.entrant === entrant));
}
