// Works out an entry's events one by one, holding each to the one that was logged. It has the steps that commands share.

import { isObject, same } from "../json.js";
import { TOO_SOON } from "../seeds.js";
import { ACTOR, DIRECTIONS, RULING } from "../shapes.js";
import { insist } from "../wrong.js";
import * as game from "./pebble_poking.js";
import { State } from "./state.js";

/** @import { Shape } from "../shapes.js" */
/** @import { Entry, Tagged } from "../types.js" */

const THROW_AWAY = ["play_restored", "secret_committed", "match_ended"];
const DICE = ["rolled", "substituted"];
/** @type {Record<string, Shape>} Fields of events that may leave out their defaults. */
const NESTED = { by: ACTOR, ruling: RULING, directions: DIRECTIONS, move: game.MOVE };

/** @type {(event: Tagged) => string[]} Those that must be written, even where they are null. */
const fieldsOf = (event) => {
  const optional = { seat_ready: "anchor", match_ended: "scores" }[event.type];
  return Object.keys(event)
    .filter((key) => key !== optional)
    .sort();
};

/** @type {(event: Tagged) => string} */
const spoken = ({ type }) => `“${type.replaceAll("_", " ")}”`;

/** @type {(one: number[], other: number[]) => boolean} */
const isBetter = (one, other) => one[0] > other[0] || (one[0] === other[0] && one[1] > other[1]);

/**
 * Equals share a rank.
 * @param {(seat: number) => number[]} merit Two numbers, of which the second breaks ties.
 */
export const ranksBy = (merit) =>
  game.SEATS.map((seat) => 1 + game.SEATS.filter((other) => isBetter(merit(other), merit(seat))).length);

export class Referee extends State {
  /** How many dice have been worked out. */
  dice = 0;
  #matched = 0;

  /**
   * @param {Entry} entry
   * @param {(referee: Referee) => void} decide Calls `expect` for each event that the command gives.
   */
  check(entry, decide) {
    [this.entry, this.#matched, this.hasGameEvent] = [entry, 0, false];
    decide(this);
    const extra = entry.events[this.#matched];
    if (extra) insist(false, this.#difference(null, extra));
    insist(this.#matched, "Its command does nothing, so it should not have been logged.");
    if (this.hasGameEvent && this.inPlay) this.step += 1;
    this.positions[entry.version] = this.position;
    this.entries.push(entry);
    this.clock.settle();
  }

  /** @param {Tagged} event */
  expect(event) {
    const { pending } = this.seeds;
    if (pending && THROW_AWAY.includes(event.type))
      this.expect({ type: "draw_dropped", number: pending.number, seat: pending.seat, not_recorded: pending.missing });
    const logged = this.entry.events[this.#matched++];
    insist(logged, `By the rules ${spoken(event)} should follow, and it does not.`);
    const read = Object.entries(logged).map(([key, value]) => [
      key,
      isObject(value) && Object.hasOwn(NESTED, key) ? NESTED[key](value, key) : value,
    ]);
    const isRight = same(fieldsOf(logged), fieldsOf(event)) && same(Object.fromEntries(read), event);
    if (!isRight) insist(false, this.#difference(event, logged));
    this.seeds.follow(event, this.entry);
    this.apply(event);
  }

  /** @type {(expected: Tagged | null, logged: Tagged) => string} */
  #difference(expected, logged) {
    const isDie = DICE.includes(logged.type);
    if (isDie && this.seeds.joint && !DICE.includes(expected?.type ?? "")) return TOO_SOON;
    if (!expected) return `It records ${spoken(logged)}, which the rules do not give.`;
    if (isDie && this.seeds.joint && ["type", "seat", "step"].some((key) => expected[key] !== logged[key]))
      return "It makes another move than the one that was waiting for its links.";
    if (expected.type !== logged.type) return `It records ${spoken(logged)}, where the rules give ${spoken(expected)}.`;
    if (logged.type === "draw_pending" && !same(expected.move, logged.move))
      return "The move that it makes wait for links is not the one that was sent.";
    if (isDie && expected.value !== logged.value) {
      const source = this.seeds.joint ? "the secret and the players' links give" : "the secret and the nonces give";
      return `It records a roll of ${logged.value}, but ${this.settings.dice === "table" ? "the move says" : source} ${expected.value}.`;
    }
    if (logged.type === "match_ended") return "Its result is not the one that the rules give.";
    return `What it records of ${spoken(logged)} is not what the rules give.`;
  }

  /** The secret is the one value that is taken from the log. `Seeds` holds it to its commitment. */
  commit() {
    const { secret, commitment } = this.entry.events.find(({ type }) => type === "secret_committed") ?? {
      secret: null,
      commitment: null,
    };
    this.expect({ type: "secret_committed", commitment, secret });
  }

  /** @param {string} reason */
  end(reason) {
    const { departures, result, table, statedScores } = this.position;
    const ranks = ranksBy((seat) => {
      const left = departures.findIndex((group) => group.includes(seat));
      return left < 0 ? [Infinity, result ? -result.ranks[seat] : table.points[seat]] : [left, 0];
    });
    const first = this.remaining.filter((seat) => ranks[seat] === 1);
    const winners = first.length === 1 ? first : [];
    this.expect({ type: "match_ended", result: { winners, ranks, reason }, scores: statedScores });
  }

  endVoid() {
    this.expect({ type: "match_ended", result: { winners: [], ranks: [1, 1], reason: "void" }, scores: null });
  }

  endIfOver() {
    if (game.isOver(this.position.table, this.settings)) this.end("points");
  }

  /** @param {number} seat */
  awardPoint(seat) {
    this.expect({ type: "point_awarded", seat });
    this.endIfOver();
  }

  awardWaitingPoints() {
    while (this.position.waitingPoints.length && !this.position.result) {
      const [seat, ...waitingPoints] = this.position.waitingPoints;
      this.change({ waitingPoints });
      this.awardPoint(seat);
    }
  }

  /** @param {Tagged | null} move Null for the opening. */
  askForLinks(move) {
    const number = this.seeds.number + 1;
    this.expect({ type: "draw_pending", number, seats: this.remaining, seat: move?.seat ?? null, move });
  }

  start() {
    this.expect({ type: "play_started", resumed: this.position.begun });
    this.endIfOver();
    this.awardWaitingPoints();
  }

  /**
   * With two seats, whoever leaves ends the match.
   * @param {number[]} seats
   * @param {string} how
   */
  depart(seats, how) {
    this.expect({ type: "seats_left", seats: game.SEATS.filter((seat) => seats.includes(seat)), how });
    this.end(how);
  }

  forfeitThoseWhoLeft() {
    const left = this.remaining.filter((seat) => this.directions.left.includes(seat));
    if (left.length && !this.position.result) this.depart(left, "forfeit");
  }

  /** @param {unknown[]} seats */
  checkSeats(seats) {
    const existing = game.SEATS.filter((seat) => seats.includes(seat));
    insist(existing.length === seats.length, "It names a seat twice, or one that the match does not have.");
  }

  /** @param {number} version */
  checkEarlier(version) {
    insist(version >= 1 && version < this.entry.version, `It is about entry ${version}, which had not been made.`);
  }

  /** @param {string | null} rule */
  checkRule(rule) {
    insist(rule === null || game.RULES.test(rule), "It cites a rule that the game does not have.");
  }

  /**
   * @param {number} most
   * @param {(entry: Entry) => boolean} isOfTheKind
   */
  checkLimit(most, isOfTheKind) {
    if (this.entry.checks < 2) return;
    insist(this.entries.filter(isOfTheKind).length < most, `A match may have only ${most} entries of its kind.`);
  }
}
