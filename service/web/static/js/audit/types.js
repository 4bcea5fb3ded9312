// What the API says of audits, rulings and officials.

/** @typedef {import("../shell/api.js").Api} Api */
/** @typedef {{role: string, id: string, name: string | null, key?: string, cohost?: boolean}} Person */
/** @typedef {{text: string, ruling: string | null}} Rule */
/** @typedef {{text: string, matches: string[]}} Line */

/**
 * @typedef {object} Step
 * @property {string} kind
 * @property {string} at
 * @property {string | null} match
 * @property {number} version
 * @property {string} place
 * @property {Line[]} before
 * @property {string} text
 * @property {string | null} words
 * @property {string | null} rule
 * @property {Rule | null} rule_text
 * @property {string | null} about
 * @property {number | null} about_version
 * @property {string[]} effects
 * @property {Line[]} voided
 * @property {boolean} is_open
 * @property {number | null} overturned_in
 * @property {boolean} self_judged
 */

/** @typedef {{title: string, steps: Step[], ending: Line[]}} Case */
/** @typedef {{match: string, title: string, moves_by_officials: number, text: string}} StoodIn */
/** @typedef {{cases: Case[], stand_ins: StoodIn[], ending: Line[]}} Story */
/** @typedef {{version: number, series: string | null, changed: {series: string}[]}} BracketChange */

/**
 * @typedef {object} Act
 * @property {number} version
 * @property {string} type
 * @property {string} at
 * @property {Person} by
 * @property {string | null} reason
 * @property {string} text
 * @property {BracketChange | null} bracket
 */

/**
 * @typedef {object} Audit
 * @property {number} version
 * @property {boolean} verified
 * @property {string | null} problem
 * @property {Story} story
 * @property {number} moves_by_officials
 * @property {string | null} dice
 * @property {{match: string, version: number, at: string, text: string}[]} thrown_away
 * @property {Act[]} [acts]
 * @property {BracketChange[]} [corrections]
 */

export {};
