// What each ruling must give, from docs/match-log.md.

import { insist } from "../wrong.js";
import * as game from "./pebble_poking.js";
import { ranksBy } from "./referee.js";
import { checkReview, checkUndoing } from "./reviews.js";

/** @import { Tagged } from "../types.js" */
/** @import { Referee } from "./referee.js" */
/** @import { Decision } from "./state.js" */
/** @typedef {(match: Referee, ruling: Tagged) => void} Effect */

const ENDED = "The match had ended, so this ruling could not be made.";
const MOST_DECISIONS = 500;
const DEEPEST_OVERTURN = 20;

/** @type {(match: Referee, ruling: Tagged | null) => boolean} A dismissal, a warning, or an overturn that comes down to one. */
function isOnlyWords(match, ruling) {
  const chain = match.overturnedBy(ruling);
  const root = chain.length ? chain[chain.length - 1].ruling : ruling;
  return root?.type === "dismiss" || root?.penalty === "warning";
}

/** @param {Referee} match */
function reviewEnding(match) {
  if (match.position.result) checkUndoing(match, [match.position.madeIn]);
}

/** @type {(match: Referee, seats: number[]) => void} */
function forfeit(match, seats) {
  match.checkSeats(seats);
  insist(match.status !== "void", "The match was void, so nobody could forfeit it.");
  insist(
    seats.length && seats.every((seat) => match.remaining.includes(seat)),
    "It forfeits a seat that was not in the match.",
  );
  reviewEnding(match);
  match.depart(seats, "forfeit");
}

/** @type {Effect} */
function foul(match, { seat, penalty }) {
  match.checkSeats([seat]);
  if (penalty === "forfeit") forfeit(match, [seat]);
  if (penalty !== "point") return;
  insist(!match.position.result, ENDED);
  if (match.seeds.pending?.move) match.expect({ type: "point_deferred", seat: 1 - seat });
  else match.awardPoint(1 - seat);
}

/** @type {Effect} */
function setResult(match, { winners, scores }) {
  match.checkSeats(winners);
  const [winner] = winners;
  const fits =
    !scores ||
    (scores.length === 2 && (winners.length ? scores[winner] >= scores[1 - winner] : scores[0] === scores[1]));
  insist(winners.length < 2 && fits, "The result that it states contradicts itself.");
  reviewEnding(match);
  const ranks = ranksBy((seat) => [Number(seat === winner), 0]);
  match.expect({ type: "match_ended", result: { winners, ranks, reason: "ruling" }, scores });
}

/** @type {(match: Referee, version: number) => void} */
function putBack(match, version) {
  const { result, statedScores } = match.positions[version];
  const kept = match.line(match.positions[version]);
  const struck = [...match.line()].filter((made) => !kept.has(made));
  checkUndoing(match, struck);
  match.expect({ type: "play_restored", to_version: version });
  if (!result || match.entry.checks >= 2) match.commit();
  if (result) match.expect({ type: "match_ended", result, scores: statedScores });
}

/** @type {Effect} */
function rewind(match, { to_version }) {
  match.checkEarlier(to_version);
  const { result, madeIn } = match.positions[to_version];
  insist(!result || madeIn !== match.position.madeIn, "It rewinds to the ending that stood already.");
  putBack(match, to_version);
}

/** @type {(match: Referee, decision: Decision) => {goesBack: boolean, resetsPause: boolean}} */
function undoing(match, { version, ruling }) {
  if (match.entry.checks < 2) {
    const goesBack = !isOnlyWords(match, ruling);
    return { goesBack, resetsPause: goesBack && ["pause", "resume", "overturn"].includes(ruling?.type ?? "") };
  }
  const { madeIn } = match.positions[version];
  const paused = match.entries[version - 1].events.find(({ type }) => type === "pause_changed")?.paused;
  const later = [...match.decisions.values()].filter((one) => one.version > version);
  return {
    goesBack: (madeIn === version || paused === false) && match.line().has(madeIn),
    resetsPause: paused === false || (paused === true && later.every(({ wasPaused }) => wasPaused)),
  };
}

/** @type {Effect} */
function overturn(match, { version }) {
  const decision = /** @type {Decision} */ (match.decisions.get(version));
  const { goesBack, resetsPause } = undoing(match, decision);
  if (goesBack && match.positions[version - 1].madeIn !== match.position.madeIn) putBack(match, version - 1);
  if (resetsPause && match.paused !== decision.wasPaused && !match.position.result)
    match.expect({ type: "pause_changed", paused: decision.wasPaused });
}

/** @type {Record<string, Effect>} */
const EFFECTS = {
  dismiss: (_, { dispute }) => insist(dispute !== null, "It dismisses no dispute."),
  foul,
  forfeit: (match, { seats }) => forfeit(match, seats),
  pause(match) {
    insist(!match.position.result, ENDED);
    insist(!match.paused, "It pauses a match that was paused already.");
    match.expect({ type: "pause_changed", paused: true });
  },
  resume(match, { dispute }) {
    insist(match.paused || dispute !== null, "It resumes a match that was not paused.");
    if (match.paused) match.expect({ type: "pause_changed", paused: false });
  },
  void(match) {
    insist(match.status !== "void", "It voids a match that was void already.");
    reviewEnding(match);
    match.endVoid();
  },
  set_result: setResult,
  rewind,
  overturn,
  restart_dice(match) {
    insist(match.seeds.joint, "It restarts the dice of a match that has no joint dice.");
    insist(!match.position.result, ENDED);
    match.commit();
  },
};

/** @type {Effect} */
function checkStanding(match, ruling) {
  match.checkRule(ruling.rule);
  if (ruling.dispute !== null) {
    const dispute = match.openDispute(ruling.dispute);
    insist(dispute, "It names a dispute that was not open.");
    checkReview(match, dispute.version);
  }
  if (ruling.type === "overturn") {
    insist(
      match.decisions.get(ruling.version)?.overturned === false,
      "It overturns something that was no standing ruling.",
    );
    checkUndoing(match, [ruling.version]);
  }
  insist(!match.directions.void || isOnlyWords(match, ruling), "It changes a match that its tournament had made void.");
}

/** @type {Effect} */
export function rule(match, ruling) {
  checkStanding(match, ruling);
  const { position, remaining, paused, decisions, entry } = match;
  const isOverLimit =
    decisions.size >= MOST_DECISIONS ||
    match.overturnedBy(ruling).filter((one) => one.ruling?.type === "overturn").length >= DEEPEST_OVERTURN;
  const listed = game.OFFENCES.get(ruling.offence?.toLowerCase().replaceAll(" ", "_"));
  match.expect({
    type: "ruling_made",
    by: entry.actor,
    ruling: { ...ruling, cascade: false, rule: ruling.rule ?? listed },
  });
  EFFECTS[ruling.type](match, ruling);
  match.forfeitThoseWhoLeft();

  const settlesSomething =
    ruling.dispute !== null ||
    (ruling.type === "resume" && paused) ||
    (match.position.result && !position.result) ||
    match.remaining.length < remaining.length;
  insist(entry.checks < 2 || !isOverLimit || settlesSomething, "The match had reached its limit of rulings.");
}
