// The shapes of an export, as docs/verification.md gives them, and of what the check says of one.

/** @typedef {{type: string} & Record<string, any>} Tagged A command, a move, a ruling or an event. */
/** @typedef {{role: string, id: string, for_seat?: number | null, key?: string, player?: string}} Actor */
/**
 * A stored entry, with its body read.
 * @typedef {{version: number, hash: string, at: string, actor: Actor, command: Tagged, events: Tagged[], checks: number}} Entry
 */
/** @typedef {{stream: string, version: number, hash: string}} Head */
/** @typedef {Head & {key_id: string, signature: string}} Receipt */
/**
 * @typedef {object} Export
 * @property {string} format
 * @property {string} public_key
 * @property {{version: number, body: string, hash: string}[]} entries
 * @property {Record<string, string | null>} names
 * @property {Record<string, {text: string | null, salt: string | null}>} texts
 * @property {{exported_at: string, heads: Head[], words_digest: string, key_id: string, signature: string}} manifest
 */
/**
 * What a browser holds of a match. `view` and `log` are what its page shows at this moment.
 * @typedef {import("../match/own_record.js").Own & {receipts: Receipt[], view?: any, log?: ShownEntry[]}} Held
 */
/** @typedef {{version: number, hash: string, events: Tagged[]}} ShownEntry */
/**
 * One line of the answer. A `doubt` is something that only the player can explain.
 * @typedef {{topic: string, outcome: "passed" | "unchecked" | "doubt", text: string}} Finding
 */
/**
 * `version` is the entry that `problem` is about, if it is about one.
 * @typedef {object} Report
 * @property {"sound" | "doubtful" | "wrong" | "running"} verdict
 * @property {string | null} problem
 * @property {number | null} version
 * @property {Finding[]} findings
 * @property {Blob} [file] The export that was checked, which a second request might not bring again.
 */

export {};
