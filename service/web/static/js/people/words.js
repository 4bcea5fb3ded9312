// Sign-up and a player's place in an event, as people say them.

import { counted, listed, ordinal } from "../shell/words.js";
import { moment } from "../tournament/times.js";

/** @import { OwnEvent, Tournament } from "./types.js" */

/** @type {Record<string, string>} */
const OUT = {
  withdrawn: "You have withdrawn.",
  disqualified: "You were disqualified.",
  absent: "You were not checked in, and it started without you.",
};

/**
 * Keeps a name in right-to-left script from reordering the sentence around it.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Tournament} tournament */
export const takesSignUps = ({ status, options }) => status === "registration" && options.sign_up !== "closed";

/** @param {OwnEvent} event */
export const isOver = (event) => ["finished", "cancelled"].includes(event.tournament_status);

/** @param {{places_left: number | null}} event */
export const joinVerb = ({ places_left }) => (places_left === 0 ? "Join the waiting list" : "Join");

/**
 * What someone who joins can expect.
 * @param {{places_left: number | null, waiting?: number}} event
 * @param {string} signUp
 */
export function roomWords({ places_left: left, waiting }, signUp) {
  const full = waiting ? `It is full, with ${waiting} waiting for a place.` : "It is full.";
  const room = left !== null && (left ? `${counted(left, "place")} left.` : full);
  return [room, signUp === "approval" && "The organizer approves each sign-up."].filter(Boolean).join(" ");
}

/** @param {OwnEvent} event */
function nextContest({ title, opponents, station, called, overdue, opens_at: opens, closes_at: closes }) {
  const against = opponents.length
    ? `v ${listed(opponents.map(({ name }) => isolated(name)))}`
    : "opponent to be decided";
  const opening = opens && !called && new Date(opens) > new Date() && `Opens ${moment(opens)}.`;
  const window = overdue ? "It is overdue." : opening || (closes && `Closes ${moment(closes)}.`);
  return [`${title}: ${against}${station ? `, at ${isolated(station)}` : ""}.`, window].filter(Boolean).join(" ");
}

/**
 * Where a player stands in one event, in a sentence or two.
 * @param {OwnEvent} event
 */
export function standingWords(event) {
  const { tournament_status: status, sign_up: signUp, position, rank, starts_at: starts } = event;
  if (event.damaged) return "Its stored record is damaged. Tell the organizer.";
  if (status === "cancelled") return "It was cancelled.";
  if (signUp !== "entered" && status !== "registration") return "It started before you got a place.";
  if (signUp === "pending") return "The organizer has yet to approve your sign-up.";
  if (signUp === "waiting") return `You are ${ordinal(position)} on the waiting list.`;
  if (OUT[event.status ?? ""]) return OUT[event.status ?? ""];
  if (status === "finished") return rank ? `You finished ${ordinal(rank)}.` : "It is over.";
  if (status === "registration")
    return `You are ${event.status === "checked_in" ? "checked in" : "entered"}.${starts ? ` It starts on ${moment(starts)}.` : ""}`;
  if (status === "paused") return "It is paused.";
  return event.title ? nextContest(event) : "Nothing to play just now.";
}
