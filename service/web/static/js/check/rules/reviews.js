// Who may review a ruling, and which rulings may be appealed.

import { insist } from "../wrong.js";

/** @import { Actor } from "../types.js" */
/** @import { Decision, State } from "./state.js" */

/** @type {(one: Actor, other: Actor) => boolean} */
function isSamePerson(one, other) {
  if (one.player && one.player === other.player) return true;
  return one.key && other.key ? one.key === other.key : one.id === other.id;
}

/** @type {(match: State, version: number) => Decision[]} The rulings that closed appeals against that entry. */
const answersTo = (match, version) =>
  match.disputes.flatMap(
    (one) => (one.appeal && one.version === version && match.decisions.get(one.closedIn ?? 0)) || [],
  );

/** @type {(match: State, version: number) => Decision | undefined} The decision whose appeal that entry closed. */
const answeredBy = (match, version) =>
  match.decisions.get(match.disputes.find(({ appeal, closedIn }) => appeal && closedIn === version)?.version ?? 0);

/** @type {(decision: Decision) => boolean} */
const isOrganizers = ({ actor }) => actor.role === "organizer";

/**
 * Refuses a referee who may not review that entry, if it is a decision.
 * @param {State} match
 * @param {number} version
 */
export function checkReview(match, version) {
  const { actor } = match.entry;
  const decision = match.decisions.get(version);
  if (!decision || actor.role === "organizer") return;
  const isUnderAppeal = match.disputes.some((one) => one.version === version && !one.closedIn);
  const answered = answeredBy(match, version);
  insist(
    !isOrganizers(decision) && !answersTo(match, version).some((one) => isOrganizers(one) && !one.overturned),
    `A referee reviews the ruling of entry ${version}, which the organizer made or upheld (rule ALL-6).`,
  );
  insist(
    !(isUnderAppeal && isSamePerson(decision.actor, actor)) && !(answered && isSamePerson(answered.actor, actor)),
    "A referee decides an appeal against their own ruling (rule ALL-6).",
  );
}

/**
 * Refuses a referee who may not undo those entries, or a dismissal that left one of them standing.
 * @param {State} match
 * @param {number[]} versions
 */
export function checkUndoing(match, versions) {
  for (const version of versions) checkReview(match, version);
  if (match.entry.checks < 2 || match.entry.actor.role === "organizer") return;
  const { result, madeIn } = match.position;
  const upheld = new Set(versions.filter((version) => match.decisions.has(version) || (result && version === madeIn)));
  // Disputes are in order, so one about a dismissal comes after the one that it dismissed.
  for (const { version, closedIn } of match.disputes) {
    const answer = match.decisions.get(closedIn ?? 0);
    if (!upheld.has(version) || answer?.ruling?.type !== "dismiss" || answer.overturned) continue;
    insist(!isOrganizers(answer), `A referee undoes what the organizer upheld in entry ${closedIn} (rule ALL-6).`);
    upheld.add(answer.version);
  }
}

/**
 * @param {State} match
 * @param {number} seat
 * @param {number} version Of a decision.
 */
export function checkAppeal(match, seat, version) {
  insist(
    !match.disputes.some((one) => one.seat === seat && one.version === version && !one.closedIn),
    "That seat's appeal against the ruling was open already.",
  );
  const isFinalAnswer = answeredBy(match, version) && match.decisions.get(version)?.actor.role === "organizer";
  insist(
    !isFinalAnswer && !answersTo(match, version).some(isOrganizers),
    "It appeals against what the organizer decided on appeal, which is final (rule ALL-6).",
  );
}
