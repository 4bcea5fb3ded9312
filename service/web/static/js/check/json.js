// Reading and comparing JSON.

import { insist } from "./wrong.js";

const TOKENS = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|(-?\d[\d.eE+-]*)|[{}]/g;
const HALF_A_PAIR = /\p{Surrogate}/u;

/**
 * Refuses what two programs could read differently, such as a key that comes twice.
 * `hasFraction` is whether some number is written with a point or an exponent, as an integer must not be.
 * @param {string} text
 * @param {string} subject What to call the text, at the start of a sentence.
 */
export function readStrictly(text, subject) {
  const value = JSON.parse(text);
  const ambiguous = (/** @type {string} */ what) => `${subject} can be read in two ways: it has ${what}.`;
  /** @type {Set<string>[]} */
  const open = [];
  let hasFraction = false;
  for (const [token, quoted, colon, number] of text.matchAll(TOKENS)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (number) {
      const isInteger = !/[.eE]/.test(number);
      const fits = isInteger
        ? Number.isSafeInteger(Number(number)) && number !== "-0"
        : Number.isFinite(Number(number));
      insist(fits, ambiguous(`the number ${number}`));
      hasFraction ||= !isInteger;
    } else {
      const string = JSON.parse(quoted);
      insist(!HALF_A_PAIR.test(string), ambiguous("half of a character"));
      if (!colon) continue;
      const keys = open[open.length - 1];
      insist(!keys.has(string), ambiguous(`“${string}” twice`));
      keys.add(string);
    }
  }
  return { value, hasFraction };
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Whether two values are equal, where a field that is null is the same as one left out.
 * @param {unknown} one
 * @param {unknown} other
 * @param {(value: unknown, key: string) => boolean} [mayBeAlone] Other fields that only one of them need have.
 * @returns {boolean}
 */
export function same(one, other, mayBeAlone = () => false) {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, i) => same(item, other[i], mayBeAlone));
  if (!isObject(one) || !isObject(other)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every(
    (key) =>
      same(one[key], other[key], mayBeAlone) ||
      ((one[key] == null || other[key] == null) && mayBeAlone(one[key] ?? other[key], key)),
  );
}
