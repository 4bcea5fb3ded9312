// What `GET /v1/matches/{id}/analysis` answers. Chances and gains are seat 0's.

/**
 * @typedef {object} Step
 * @property {number} version
 * @property {number} win_chance
 * @property {number | null} seat
 * @property {number} luck
 * @property {number} cost
 * @property {"keep" | "substitute" | null} better_move
 * @property {string | null} step
 * @property {number | null} roll
 * @property {number} outside_play
 * @property {boolean} counts
 */

/**
 * @typedef {object} Split
 * @property {number} start
 * @property {number} luck
 * @property {number[]} choices
 * @property {number} resignation
 * @property {number} outside_play
 * @property {number} end
 */

/** @typedef {{version: number, split: Split, steps: Step[]}} Analysis */

export {};
