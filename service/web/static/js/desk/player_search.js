// Finding and describing the organizer's players.

import { ifMatch } from "../shell/api.js";
import { sendAsShown } from "../shell/confirming.js";
import { field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { counted } from "../shell/words.js";
import { choices, textInput } from "./forms.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Listed } from "../people/types.js" */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {number} version
 * @property {string} name
 * @property {boolean} confirmed
 * @property {string | null} external_id
 * @property {{tournament: string, name: string, rank: number | null}[]} events
 * @property {{name: string}[]} merged
 */

const MOST_OFFERED = 8;

/** @param {Listed} player */
export const aboutPlayer = ({ event_count: events, confirmed, external_id: external }) =>
  [counted(events, "event"), !confirmed && "not confirmed", external && `id ${external}`].filter(Boolean).join(" · ");

/**
 * Someone who was merged away is read as the player they became.
 * @param {Api} api
 * @param {string} id
 * @returns {Promise<Player>}
 */
export const readPlayer = (api, id) => api.get(`/v1/players/${id}`);

/**
 * Makes a command about the first of these players, unless any of them has changed from how they were `shown`.
 * @param {Api} api
 * @param {{route: string, body?: object, shown: Player[], showAgain: (now: Player[]) => unknown}} command
 */
export async function commandPlayer(api, { route, body, shown, showAgain }) {
  const lookAt = (/** @type {Player[]} */ players) => ({
    players,
    version: players[0].version,
    facts: players.map(({ id, name, events, merged }) => [
      id,
      name,
      events.map(({ tournament }) => tournament),
      merged,
    ]),
  });
  const look = async () => lookAt(await Promise.all(shown.map(({ id }) => readPlayer(api, id))));
  const send = (/** @type {number} */ version) =>
    api.post(`/v1/players/${shown[0].id}/${route}`, body, { headers: ifMatch(version) });
  return sendAsShown({ shown: lookAt(shown), look, send, refresh: (now) => showAgain(now.players), lookFirst: true });
}

/**
 * A search of the roster, and a choice among those found. `read()` gives the chosen player's id.
 * @param {Api} api
 * @param {{name?: string, except?: Set<string | null | undefined>}} which
 */
export function playerChoice(api, { name = "", except = new Set() }) {
  const found = h("div");
  let read = () => /** @type {string | undefined} */ (undefined);
  const search = refresher(async () => {
    const query = new URLSearchParams({ limit: "50", ...(input.value.trim() && { q: input.value.trim() }) });
    /** @type {{players: Listed[]}} */
    const { players } = await api.get(`/v1/players?${query}`);
    const offered = players.filter(({ id }) => !except.has(id)).slice(0, MOST_OFFERED);
    const options = offered.map((one) => [one.id, one.name, aboutPlayer(one)]);
    const choice = choices("Player", options, { chosen: [read()] });
    read = () => choice.read()[0];
    fill(found, offered.length ? choice.element : h("p.muted", "No other player has that name. Try a part of it."));
  }, 200);
  const input = textInput({ type: "search", value: name, oninput: search });
  search();
  return { element: h(".stack", field("Find a player", input), found), read: () => read() };
}
