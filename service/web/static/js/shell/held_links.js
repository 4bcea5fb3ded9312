// The players' links that this browser holds: one phone may play for several organizers, or be shared.

import { load, save } from "./storage.js";

/**
 * @typedef {object} HeldLink
 * @property {string} player
 * @property {string} organizer
 * @property {string} name
 * @property {string} token
 * @property {string} [latest] An event's name, which tells apart one person's links for several organizers.
 * @property {boolean} [unsaved] It was made here, and its owner has no copy yet.
 */

/**
 * The one that was used last comes first.
 * @returns {HeldLink[]}
 */
export const heldLinks = () => load("players") ?? [];

/** @param {string | null} token */
export const heldLink = (token) => heldLinks().find((link) => link.token === token);

/** @param {HeldLink} link */
export function holdLink(link) {
  save("players", [
    { ...heldLink(link.token), ...link },
    ...heldLinks().filter(({ player }) => player !== link.player),
  ]);
}

/** @param {string} token */
export function forgetLink(token) {
  save(
    "players",
    heldLinks().filter((link) => link.token !== token),
  );
  if (load("token") === token) save("token", null);
}

/**
 * The way to a player's home, or to their page of one event.
 * @param {string} token
 * @param {string} [tournament]
 */
export const addressOf = (token, tournament) =>
  `/play${tournament ? `/${tournament}` : ""}#token=${encodeURIComponent(token)}`;
