// Times as the official's own clock shows them: a stage's calendar, and one series' or heat's window.

import { field, refuse, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { isHeat } from "../tournament/model.js";
import { hasWindow, windowWords, zoneNote } from "../tournament/times.js";
import { askFirst } from "./as_shown.js";
import { decision } from "./deciding.js";
import { numberInput, optionalPart, reasonInput } from "./forms.js";

/** @import {Dispute} from "../disputes/types.js" */
/** @import {Desk} from "./as_shown.js" */
/** @import {Heat, Series, Tournament} from "../tournament/types.js" */
/** @typedef {{first_round_at: string | null, round_seconds: number}} Schedule */

export const WEEK = 7 * 24 * 3600;
/** @type {[number, string][]} */
const UNITS = [
  [WEEK, "weeks"],
  [24 * 3600, "days"],
  [3600, "hours"],
  [60, "minutes"],
  [1, "seconds"],
];

/** @param {Date} date */
const onTheClock = (date) => new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/**
 * A time that is not edited is read back as it was given, with its seconds.
 * @param {string} label
 * @param {string | null | undefined} time
 * @param {{required?: boolean, hint?: string}} [more]
 */
export function timeField(label, time, { required = false, hint } = {}) {
  const first = time ? onTheClock(new Date(time)) : "";
  const input = h("input", { type: "datetime-local", value: first, required, max: "2999-12-31T23:59" });
  const typed = () => (Number.isNaN(Date.parse(input.value)) ? null : new Date(input.value));
  input.addEventListener("input", () => {
    const date = typed();
    const isSkipped = date && onTheClock(date) !== input.value;
    input.setCustomValidity(isSkipped ? "There is no such time: the clocks go forward then." : "");
  });
  const isEdited = () => input.value !== first;
  const read = () => (isEdited() ? typed()?.toISOString() : time) ?? null;
  return { element: field(label, input, hint), read, isEdited };
}

/** @param {Schedule | null | undefined} given */
export function scheduleFields(given) {
  const seconds = given?.round_seconds ?? WEEK;
  const [size] = UNITS.find(([one]) => seconds % one === 0) ?? [1];
  const opens = timeField("Round 1 opens", given?.first_round_at, { required: true, hint: zoneNote() });
  const length = numberInput({ value: seconds / size, min: 1, required: true });
  const unit = select(UNITS, { value: size });
  const note =
    "A window closes as the next opens. If the series has not started, whoever alone said ready wins, and " +
    "anything else is marked overdue. When the clocks change for summer or winter, the hour shifts with them.";
  return optionalPart({
    label: "Play to a calendar",
    hint: "Each round gets a window in which to play.",
    isOn: Boolean(given),
    fields: [opens.element, h(".pair", field("A round lasts", length), field("Unit", unit)), h("p.hint.whole", note)],
    read: () => ({ first_round_at: opens.read(), round_seconds: length.value * unit.value }),
  });
}

/**
 * @param {Desk} desk
 * @param {Series | Heat} contest
 * @param {Dispute | null} [dispute] The one that this upholds.
 */
export function windowDialog(desk, contest, dispute = null) {
  const reason = reasonInput(true);
  const opens = timeField("Opens", contest.opens_at, { required: hasWindow(contest) });
  const closes = timeField("Closes", contest.closes_at, { required: true });

  /** @param {Tournament} tournament */
  function words(tournament) {
    const now = tournament.seriesById.get(contest.id);
    const what = tournament.describe(contest.id);
    if (!now) return `${what}.`;
    if (now.status === "finished") return `${what}. It has its result, so its window no longer matters.`;
    if (!hasWindow(now)) return `${what}. It has no window, and can be played at any time.`;
    return `${what}. Its window is ${windowWords(now)}${now.overdue ? ", and it is overdue" : ""}.`;
  }

  /** @param {Tournament} tournament */
  function body(tournament) {
    if (!opens.isEdited() && !closes.isEdited()) throw refuse("Change one of the times first.");
    // A time that was left alone stays as another official may have set it.
    const now = tournament.seriesById.get(contest.id) ?? contest;
    const from = (opens.isEdited() ? opens.read() : now.opens_at) ?? new Date().toISOString();
    const until = closes.isEdited() ? closes.read() : now.closes_at;
    if (Date.parse(until) <= Date.parse(from)) throw refuse("A window must open before it closes.");
    const ruling = dispute && { dispute: dispute.id, reason: reason.value };
    return { opens_at: opens.isEdited() ? opens.read() : null, closes_at: closes.isEdited() ? until : null, ...ruling };
  }

  return askFirst(desk, {
    title: "Move the window",
    label: "Move the window",
    words,
    route: `/${isHeat(contest) ? "heats" : "series"}/${contest.id}/schedule`,
    body,
    fields: h(
      ".stack",
      decision(desk, dispute).head,
      h(".form-grid", opens.element, closes.element),
      h("p.hint", zoneNote(), " The rest of the round keeps its window."),
      dispute && field("Reason for the ruling", reason),
    ),
  });
}
