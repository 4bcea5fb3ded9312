// The fields of what a match stores. Reading one refuses any other field, and fills in those that were left out.

import { isObject } from "./json.js";
import { insist } from "./wrong.js";

/** @typedef {(value: any, field: string) => any} Shape */

/** @type {(holds: (value: any) => boolean) => Shape} */
const where = (holds) => (value, field) => {
  insist(holds(value), value === undefined ? `It lacks “${field}”.` : `Its “${field}” is not one that Cairn allows.`);
  return value;
};

/** @type {(least?: number, most?: number) => Shape} */
export const integer = (least = -Infinity, most = Infinity) =>
  where((value) => Number.isInteger(value) && value >= least && value <= most);
/** @type {(least?: number, most?: number) => Shape} */
export const text = (least = 0, most = Infinity) =>
  where(
    (value) =>
      typeof value === "string" && value.length >= least && (value.length <= most || [...value].length <= most),
  );
/** @type {(...choices: unknown[]) => Shape} */
export const oneOf = (...choices) => where((value) => choices.includes(value));
/** @type {(item: Shape) => Shape} */
export const list = (item) => (value, field) =>
  where(Array.isArray)(value, field).map((/** @type {unknown} */ one) => item(one, field));
/** @type {(shape: Shape) => Shape} */
export const nullable = (shape) => (value, field) => (value == null ? null : shape(value, field));
/** @type {(shape: Shape, fallback?: unknown) => Shape} */
export const optional =
  (shape, fallback = null) =>
  (value, field) =>
    value === undefined ? fallback : shape(value, field);

/** @type {(fields: Record<string, Shape>) => Shape} */
export const object = (fields) => (value, field) => {
  for (const key of Object.keys(where(isObject)(value, field)))
    insist(Object.hasOwn(fields, key), `It has a field “${key}” that Cairn never writes.`);
  return Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, shape(value[key], key)]));
};

/** @type {(types: Record<string, Record<string, Shape>>, common?: Record<string, Shape>) => Shape} */
export const tagged =
  (types, common = {}) =>
  (value, field) => {
    where((value) => isObject(value) && Object.hasOwn(types, value.type))(value, field);
    return object({ type: text(), ...common, ...types[value.type] })(value, field);
  };

const flag = oneOf(true, false);
const anyObject = where(isObject);
const anyTagged = where((value) => isObject(value) && typeof value.type === "string");
const seconds = nullable(integer(1, 31_622_400));
const integerOrNull = where((value) => value === null || Number.isInteger(value));
const seat = integer();

export const ACTOR = object({
  role: oneOf("organizer", "referee", "player", "system"),
  id: text(),
  for_seat: nullable(seat),
  key: optional(text()),
  player: optional(text()),
});

export const DIRECTIONS = object({
  version: integer(),
  held: optional(flag, false),
  called: optional(flag, true),
  void: optional(flag, false),
  clocks: nullable(object({ turn_seconds: integerOrNull, ready_seconds: integerOrNull })),
  has_window: optional(flag, false),
  left: optional(list(seat), []),
});

export const RULING = tagged(
  {
    dismiss: {},
    foul: {
      seat,
      offence: where(
        (value) => typeof value === "string" && /^(?=.{1,40}$)[\p{L}\p{N}_][\p{L}\p{N}_ '-]*\n?$/su.test(value),
      ),
      penalty: oneOf("warning", "point", "forfeit"),
    },
    forfeit: { seats: list(seat) },
    pause: {},
    resume: {},
    void: {},
    set_result: { winners: list(seat), scores: nullable(list(integer(-1_000_000, 1_000_000))) },
    rewind: { to_version: integer() },
    overturn: { version: integer() },
    restart_dice: {},
  },
  {
    reason: text(1, 2000),
    dispute: nullable(text(0, 100)),
    rule: nullable(text()),
    cascade: optional((value, field) => (Array.isArray(value) ? list(text()) : nullable(flag))(value, field), false),
  },
);

const SETUP = object({
  match: text(),
  game: text(),
  rules_version: integer(),
  settings: anyObject,
  seats: integer(1, 1000),
  owner: text(),
  visibility: oneOf("unlisted", "public", "private"),
  turn_seconds: seconds,
  ready_seconds: seconds,
  berth: nullable(
    object({
      tournament: text(),
      slot: object({ series: text(), pairing: integer(), number: integer() }),
      entrants: list(text()),
    }),
  ),
  joint_dice: optional(flag, false),
});

const COMMAND = tagged({
  create: { setup: SETUP, directions: nullable(DIRECTIONS) },
  ready: { seat: nullable(seat), nonce: nullable(text(0, 256)), anchor: nullable(text()) },
  link: { seat: nullable(seat), link: text() },
  move: { move: anyTagged },
  dispute: { id: text(), version: integer(), claim: text(), seat: nullable(seat), rule: nullable(text()) },
  ruling: { ruling: RULING, affected: optional(list(text()), []) },
  check_clock: { up_since: text() },
  reseed: {},
  direct: { directions: DIRECTIONS },
  replace_token: { seat },
  amend_text: { key: text(), erased: flag },
});

export const BODY = object({
  at: text(),
  actor: ACTOR,
  command: COMMAND,
  events: list(anyTagged),
  salt: text(),
  checks: optional(oneOf(1, 2), 1),
});
