// The shapes that a season's pages share. openapi.yaml has every field.

/** @typedef {{mu: number, sigma: number}} Rating */

/**
 * @typedef {object} SeasonEvent
 * @property {string} id
 * @property {string} name
 * @property {string | null} game
 * @property {string | null} status
 * @property {string | null} visibility
 * @property {string | null} at
 * @property {number} entrant_count
 * @property {number} unlinked
 * @property {boolean} damaged
 */

/**
 * @typedef {object} Season
 * @property {string} id
 * @property {number} version
 * @property {string} revision
 * @property {string} name
 * @property {number[]} points_by_rank
 * @property {number | null} best
 * @property {string} visibility
 * @property {SeasonEvent[]} tournaments
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} player
 * @property {string} name
 * @property {number} points
 * @property {Rating} rating
 * @property {number} events
 * @property {number} counted
 * @property {number} results
 */

/** @typedef {{tournament: string, rank: number | null, points: number | null, counted: boolean, rating: Rating}} Appearance */
/** @typedef {{player: string, name: string, events: Appearance[]}} History */
/** @typedef {{id: string, name: string, event_count: number, damaged: boolean}} ListedSeason */
/** @typedef {import("../shell/api.js").Api} Api */

export {};
