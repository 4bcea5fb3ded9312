// A tournament's own acts and the disputes about them. openapi.yaml has every field.

/** @import { Report } from "../tournament/types.js" */

/**
 * @typedef {{role: string, id: string, name: string | null, cohost: boolean}} Person
 *
 * @typedef {object} Act
 * @property {number} version
 * @property {string} type
 * @property {string} at
 * @property {Person} by
 * @property {string | null} reason
 * @property {string | null} dispute
 * @property {boolean} final
 * @property {boolean} self_judged
 * @property {number | null} overturned_in
 * @property {string} text
 *
 * @typedef {object} Dispute
 * @property {string} id
 * @property {"series" | "heat" | "entrant" | "qualifiers"} about
 * @property {string | null} series
 * @property {number | null} stage
 * @property {string} title
 * @property {"open" | "closed"} status
 * @property {boolean} appeal
 * @property {boolean} holds
 * @property {number} version
 * @property {number} raised_in
 * @property {number | null} closed_in
 * @property {string} at
 * @property {string} entrant
 * @property {string} player
 * @property {string | null} claim
 * @property {boolean} contested
 * @property {Report[]} reports
 * @property {string[]} entrants Those of its series or heat, in the order of the scores.
 * @property {Act | null} act
 * @property {string} text
 *
 * @typedef {{tournament_disputes: Dispute[], tournament_rulings: Act[]}} Cases
 * @typedef {{version: number, type: string, series: string | null, appeal: boolean, text: string, reason: string | null}} Disputable
 *
 * @typedef {object} Queued
 * @property {string} id
 * @property {string | null} tournament
 * @property {string | null} tournament_name
 * @property {string | null} match
 * @property {string} at
 * @property {string} player
 * @property {string | null} claim
 * @property {boolean} appeal
 * @property {boolean} holds
 * @property {string} text
 */

export {};
