// Logged times, which are finer than a `Date`.

import { insist } from "./wrong.js";

export const SECOND = 1_000_000;
const WRITTEN = /^(?!0000)(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{6}))?Z$/;

/** @param {string} time */
export function microseconds(time) {
  const [, whole, fraction = 0] = WRITTEN.exec(time) ?? [];
  const date = new Date(`${whole}Z`);
  // A `Date` takes 30 February for a day in March.
  insist(date.toJSON()?.startsWith(whole), `“${time}” is not a time as Cairn writes them.`);
  return date.getTime() * 1000 + Number(fraction);
}
