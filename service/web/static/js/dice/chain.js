// A hash chain: the SHA-256 of link n + 1 is link n, and link 0 is the anchor.

import { randomHex } from "../shell/api.js";
import { fromHex, sha256, toHex } from "../shell/sha256.js";

/** @import { Chain } from "./types.js" */

/** @type {{last: string, links: Uint8Array[]} | null} The chain in use is worked out once for each visit. */
let latest = null;

/**
 * @param {{last: string, length: number}} chain
 * @param {number} number
 */
export function linkOf({ last, length }, number) {
  if (latest?.last !== last) {
    const links = [fromHex(last)];
    while (links.length <= length) links.push(sha256(links[links.length - 1]));
    latest = { last, links: links.reverse() };
  }
  return toHex(latest.links[number]);
}

/** @type {(link: string, previous: string | null) => boolean} */
export const follows = (link, previous) => /^[0-9a-f]{64}$/.test(link) && toHex(sha256(fromHex(link))) === previous;

/**
 * @param {{seat: number, length: number, madeFor: string}} purpose
 * @returns {Chain}
 */
export function newChain(purpose) {
  const secret = { last: randomHex(32), length: purpose.length };
  return { ...purpose, ...secret, anchor: linkOf(secret, 0), spent: [] };
}
