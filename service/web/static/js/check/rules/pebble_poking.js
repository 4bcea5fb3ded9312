// The rules of Pebble Poking, from docs/pebble-poking-log.md.

import { integer, nullable, object, oneOf, optional, tagged } from "../shapes.js";
import { insist } from "../wrong.js";

/** @import { Tagged } from "../types.js" */

/** @typedef {{points_to_win: number, perks: number, perk_timing: string, dice: string, move_limit: number}} Settings */
/**
 * @typedef {object} Table
 * @property {number[]} points
 * @property {number[]} perksLeft
 * @property {string} phase
 * @property {(number | null)[]} agility
 * @property {number} attacker
 * @property {number | null} strength
 * @property {number | null} pending A roll that may still be replaced.
 */

export const SEATS = [0, 1];
export const SIDES = 20;
export const RULES = /^(ALL-[1-9]|PP-[1-5])$/;
export const OFFENCES = new Map(Object.entries({ magic: "PP-5", weapon: "PP-5" }));
export const EVENTS = [
  "rolled",
  "kept",
  "substituted",
  "agility_tied",
  "attack_won",
  "poked",
  "blocked",
  "point_awarded",
];

const SETTINGS = object({
  points_to_win: optional(integer(1, 50), 3),
  perks: optional(integer(0, 1000), 3),
  perk_timing: optional(oneOf("after_roll", "before_roll"), "after_roll"),
  dice: optional(oneOf("server", "table"), "server"),
  move_limit: optional(integer(1, 20_000), 2000),
});
const step = nullable(oneOf("agility", "strength", "defense"));
const value = nullable(integer(1, SIDES));
export const MOVE = tagged(
  { roll: { step, value }, substitute: { step, value }, keep: { step }, resign: {} },
  { seat: nullable(integer(0, 1)) },
);
const NEW_TURN = { phase: "agility", agility: [null, null], attacker: -1, strength: null, pending: null };

/**
 * @param {Record<string, any>} setup
 * @returns {Settings}
 */
export function readSettings(setup) {
  const settings = SETTINGS(setup.settings, "settings");
  insist(setup.seats === SEATS.length, "Pebble Poking is for two.");
  insist(!setup.joint_dice || settings.dice === "server", "It has joint dice and table dice at once.");
  return settings;
}

/** @type {(settings: Settings) => Table} */
export const newTable = ({ perks }) => ({ points: [0, 0], perksLeft: [perks, perks], ...NEW_TURN });

/** @type {(table: Table, settings: Settings) => boolean} */
export const isOver = ({ points }, { points_to_win }) => Math.max(...points) >= points_to_win;

/** @param {Table} table */
export function awaited({ phase, agility, attacker }) {
  if (phase === "agility") return SEATS.filter((seat) => agility[seat] === null);
  return [phase === "strength" ? attacker : 1 - attacker];
}

/**
 * @param {Table} table
 * @param {Tagged} move With its `seat`.
 * @param {Settings} settings
 */
export function checkMove(table, { type, seat, step, value }, settings) {
  insist(awaited(table).includes(seat), "It is a move out of turn (rule ALL-1).");
  insist(step === null || step === table.phase, `It is a move for ${step}, when ${table.phase} was due (rule PP-3).`);
  if (type === "keep") return insist(table.pending !== null, "It keeps a roll, though none was waiting (rule PP-4).");
  if (settings.dice === "table") insist(value !== null, "It does not say what the die showed.");
  else insist(value === null, "It names its own die, though the match has no table dice.");
  if (type === "roll") return insist(table.pending === null, "It rolls again without spending a perk (rule PP-4).");
  insist(table.perksLeft[seat] > 0, "It spends a perk, though none was left (rule PP-4).");
  insist(table.phase !== "agility", "It spends a perk on agility (rule PP-4).");
  insist(
    settings.perk_timing === "before_roll" || table.pending !== null,
    "It spends a perk before the roll, though this match has them spent after it (rule PP-4).",
  );
}

/** @type {(table: Table, event: Tagged, settings: Settings) => boolean} */
const stands = ({ perksLeft }, { type, seat }, { perk_timing }) =>
  type !== "rolled" || perk_timing === "before_roll" || perksLeft[seat] === 0;

/**
 * The events of a move that the rules allow.
 * @param {Table} table
 * @param {Tagged} move With its `seat`, and its die as `value`.
 * @param {Settings} settings
 * @returns {Tagged[]}
 */
export function eventsOf(table, { type, seat, value }, settings) {
  const { phase, attacker, strength, pending } = table;
  const die = type === "keep" ? pending : value;
  const made = { type: { roll: "rolled", keep: "kept" }[type] ?? "substituted", seat, step: phase, value: die };
  if (phase === "agility") {
    const other = table.agility[1 - seat];
    if (other === null) return [made];
    return [
      made,
      other === die ? { type: "agility_tied" } : { type: "attack_won", seat: die > other ? seat : 1 - seat },
    ];
  }
  if (strength === null || !stands(table, made, settings)) return [made];
  const clash = strength > die ? { type: "poked", seat: attacker } : { type: "blocked", seat };
  return [made, { ...clash, strength, defense: die }];
}

/** @type {<T>(pair: T[], seat: number, value: T) => T[]} */
const withSeat = (pair, seat, value) => pair.map((old, index) => (index === seat ? value : old));

/** @type {(table: Table, event: Tagged, settings: Settings) => Table} */
export function after(table, event, settings) {
  const { type, seat, value } = event;
  const scored = { points: withSeat(table.points, seat, table.points[seat] + 1) };
  switch (type) {
    case "point_awarded":
      return { ...table, ...scored };
    case "poked":
      return { ...table, ...scored, ...NEW_TURN };
    case "blocked":
    case "agility_tied":
      return { ...table, ...NEW_TURN };
    case "attack_won":
      return { ...table, attacker: seat, phase: "strength" };
  }
  if (table.phase === "agility") return { ...table, agility: withSeat(table.agility, seat, value) };
  if (!stands(table, event, settings)) return { ...table, pending: value };
  const perksLeft = withSeat(table.perksLeft, seat, table.perksLeft[seat] - Number(type === "substituted"));
  return { ...table, perksLeft, pending: null, phase: "defense", strength: table.strength ?? value };
}
