// The shapes that the pages about players share. openapi.yaml has every field.

/** @typedef {"entered" | "waiting" | "pending"} SignUpStatus */

/**
 * One of a player's events, and where they stand in it.
 * @typedef {object} OwnEvent
 * @property {string} tournament
 * @property {string} name
 * @property {string} game
 * @property {string} tournament_status
 * @property {string | null} starts_at
 * @property {string} entrant
 * @property {SignUpStatus} sign_up
 * @property {number | null} position In the waiting list.
 * @property {number | null} rank
 * @property {boolean} damaged
 * @property {string | null} status The entrant's.
 * @property {string | null} match
 * @property {string | null} series
 * @property {import("../play/reporting.js").Reportable[]} reportable
 * @property {string[]} disputes The open ones that concern them.
 * @property {string | null} title
 * @property {string | null} station
 * @property {boolean} called
 * @property {boolean} overdue
 * @property {string | null} opens_at
 * @property {string | null} closes_at
 * @property {{name: string}[]} opponents
 */

/**
 * @typedef {object} OpenEvent
 * @property {string} tournament
 * @property {string} name
 * @property {string} game
 * @property {string | null} starts_at
 * @property {string} sign_up
 * @property {number | null} places_left
 */

/**
 * What /v1/me says to a player's own token.
 * @typedef {{id: string, name: string, player: string, organizer: string, events: OwnEvent[], open: OpenEvent[]}} Me
 */

/** @typedef {{id: string, name: string, confirmed: boolean, external_id: string | null, event_count: number}} Listed */

/**
 * @typedef {object} SignUpFields
 * @property {string} organizer
 * @property {number | null} places_left
 * @property {number} waiting
 * @property {{sign_up: string, capacity: number | null}} options
 *
 * @typedef {import("../tournament/types.js").Tournament & SignUpFields} Tournament
 */

export {};
