// What each command of a Pebble Poking match must give, from docs/match-log.md and docs/joint-dice.md.

import { same } from "../json.js";
import { microseconds } from "../times.js";
import { insist } from "../wrong.js";
import * as game from "./pebble_poking.js";
import { checkAppeal } from "./reviews.js";
import { rule } from "./rulings.js";

/** @import { Tagged } from "../types.js" */
/** @import { Referee } from "./referee.js" */
/** @typedef {(match: Referee, command: Tagged) => void} Decide */

const DISPUTES_OF_A_SEAT = 3;

/** @type {(match: Referee, named: number | null) => number} */
function actingSeat(match, named) {
  const { role, for_seat } = match.entry.actor;
  const seat = role === "player" ? for_seat : named;
  insist(seat != null, "It does not say which seat the official acts for.");
  insist(named === null || named === seat, "A player acts in it for the other seat.");
  match.checkSeats([seat]);
  return seat;
}

/** @type {Decide} */
function create(match, { setup }) {
  match.expect({ type: "match_created", game: setup.game });
  match.commit();
}

/** @type {Decide} */
function ready(match, { seat, nonce, anchor }) {
  insist(match.status === "waiting" && !match.seeds.pending, "It readies a seat when nobody was being waited for.");
  const seats = seat === null && match.entry.actor.role !== "player" ? match.awaited : [actingSeat(match, seat)];
  for (const seat of seats) match.expect({ type: "seat_ready", seat, nonce, anchor });
  if (match.awaited.length) return;
  if (match.seeds.joint) match.askForLinks(null);
  else match.start();
}

/** @param {Referee} match */
function countMove(match) {
  match.change({ moves: match.position.moves + 1 });
  if (!match.position.result && match.position.moves >= match.settings.move_limit) match.end("move_limit");
}

/** @type {Decide} */
function makeMove(match, move) {
  const isDrawn = move.type !== "keep" && move.value === null;
  const value = isDrawn ? match.seeds.roll(game.SIDES, match.step) : move.value;
  match.dice += Number(isDrawn);
  for (const event of game.eventsOf(match.position.table, { ...move, value }, match.settings)) match.expect(event);
  match.endIfOver();
  match.awardWaitingPoints();
  countMove(match);
}

/** @type {Decide} */
function move(match, command) {
  const sent = game.MOVE(command.move, "move");
  const move = { ...sent, seat: actingSeat(match, sent.seat) };
  insist(!match.position.result, "It is a move after the end of the match.");
  match.everPlayed = true;
  if (move.type === "resign") {
    match.depart([move.seat], "resigned");
    return countMove(match);
  }
  insist(match.status === "playing", "It is a move while play was paused or had not started.");
  insist(!match.seeds.pending, "It is a move while another was still waiting for its links.");
  game.checkMove(match.position.table, move, match.settings);
  if (match.seeds.joint && move.type !== "keep") match.askForLinks(move);
  else makeMove(match, move);
}

/** @type {Decide} */
function link(match, { seat, link }) {
  const { pending } = match.seeds;
  insist(pending, "It gives a link when none was owed.");
  insist(match.status !== "paused", "It gives a link while play was paused.");
  match.expect({ type: "link_given", seat: actingSeat(match, seat), number: pending.number, link });
  if (match.awaited.length) return;
  if (pending.move) makeMove(match, pending.move);
  else match.start();
}

/** @type {Decide} */
function dispute(match, { id, version, claim, seat: named, rule }) {
  const seat = actingSeat(match, named);
  const appeal = match.decisions.has(version);
  match.checkEarlier(version);
  match.checkRule(rule);
  if (appeal) checkAppeal(match, seat, version);
  const own = match.disputes.filter((one) => one.actor.role === "player" && one.seat === seat && one.appeal === appeal);
  if (match.entry.actor.role !== "player")
    match.checkLimit(100, ({ command, actor }) => command.type === "dispute" && actor.role !== "player");
  else if (appeal) insist(match.entry.checks < 2 || own.length < 50, "A player may appeal only 50 times.");
  else
    insist(
      own.length < DISPUTES_OF_A_SEAT && own.every(({ closedIn }) => closedIn),
      "A player may raise three disputes, one at a time (rule ALL-6).",
    );
  match.expect({ type: "dispute_raised", id, seat, version, claim, rule, appeal });
}

/** @type {Decide} */
function checkClock(match, { up_since }) {
  if (match.clock.metOutage(microseconds(up_since))) return match.expect({ type: "clock_restarted", since: up_since });
  const seats = match.clock.late;
  insist(seats.length, "The clock acts in it, though nobody's time had run out (rule ALL-9).");
  match.expect({ type: "timed_out", seats });
  match.depart(seats, "timeout");
}

/** @type {Decide} */
function direct(match, command) {
  const standing = match.directions;
  const directions = { ...command.directions, ...(match.everPlayed && { clocks: standing.clocks }) };
  if (standing.void || standing.version > directions.version) return;
  if (same({ ...directions, version: 0 }, { ...standing, version: 0 })) return;
  match.expect({ type: "directed", directions });
  if (directions.void && match.status !== "void") match.endVoid();
  match.forfeitThoseWhoLeft();
}

/** @type {Decide} */
function replaceToken(match, { seat }) {
  insist(!match.setup.berth, "It replaces a seat's token, which a tournament's match does not have.");
  match.checkSeats([seat]);
  match.checkLimit(100, ({ command }) => command.type === "replace_token" && command.seat === seat);
  match.expect({ type: "token_replaced", seat });
}

/** @type {Decide} */
function amendText(match, { key, erased }) {
  const last = match.entries.filter(({ command }) => command.type === "amend_text" && command.key === key).at(-1);
  if (!erased || last?.command.erased) match.checkLimit(1000, ({ command }) => command.type === "amend_text");
  match.expect({ type: "text_amended", key, erased });
}

/** @type {Record<string, Decide>} */
const COMMANDS = {
  create,
  ready,
  move,
  link,
  dispute,
  ruling: (match, { ruling }) => rule(match, ruling),
  check_clock: checkClock,
  reseed: (match) => match.position.result ?? match.commit(),
  direct,
  replace_token: replaceToken,
  amend_text: amendText,
};

/** @param {Referee} match */
export const decide = (match) => COMMANDS[match.entry.command.type](match, match.entry.command);
