// What the API says of rulings across events.

/** @typedef {import("../shell/api.js").Api} Api */

/**
 * @typedef {object} Ruling
 * @property {string | null} match
 * @property {string | null} tournament
 * @property {string | null} tournament_name
 * @property {number} version
 * @property {string} game
 * @property {string} type
 * @property {string | null} rule
 * @property {string} at
 * @property {import("../audit/types.js").Person} by
 * @property {string} text
 * @property {string | null} reason
 * @property {string | null} claim
 * @property {{entrant: string | null, player: string | null, name: string}[]} players
 * @property {boolean} appealed
 * @property {number | null} overturned_in
 * @property {string} url
 */

/**
 * @typedef {object} OfficialRecord
 * @property {string} id
 * @property {string} name
 * @property {number} rulings
 * @property {number} appealed
 * @property {number} overturned
 * @property {{player: string | null, entrant: string | null, name: string, for: number, against: number}[]} players
 * @property {string[]} tournaments
 */

/** @typedef {Record<string, string | null | undefined>} Filters */

export {};
