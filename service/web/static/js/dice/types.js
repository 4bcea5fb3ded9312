// What this browser stores of a match with joint dice, and what it reads from the log.

/**
 * A pending entry as the log tells it: all that a link given for it would settle.
 * @typedef {object} Request
 * @property {number} version
 * @property {string} hash
 * @property {number} number Of the link that it asks for.
 * @property {string} commitment
 * @property {(string | null)[]} anchors
 * @property {number | null} seat Null for the opening, as is `move`.
 * @property {Record<string, unknown> | null} move
 */
/**
 * @typedef {object} Draw
 * @property {Request} request
 * @property {Set<number>} owed The seats whose links have not come.
 * @property {number} [droppedIn] The entry that threw it away.
 */
/** @typedef {{stream: string, version: number, hash: string}} Receipt */
/**
 * Why a chain gives no more links, and the entry that shows it.
 * @typedef {{kind: "commitment" | "rewritten" | "irregular" | "dropped", version: number}} Stop
 */
/**
 * @typedef {object} Chain
 * @property {number} seat
 * @property {string} anchor
 * @property {string} last Its last link, from which all others follow.
 * @property {number} length
 * @property {string} madeFor The commitment that the page showed then.
 * @property {{request: Request, receipt: Receipt}[]} spent Place n holds what link n + 1 was given for.
 * @property {Stop} [stop]
 */
/** @typedef {{version: number, hash: string, actor: any, events: any[], text: string}} Entry */

export {};
