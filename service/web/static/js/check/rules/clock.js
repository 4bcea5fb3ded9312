// When each awaited seat runs out of time.

import { microseconds, SECOND } from "../times.js";

/** @import { State } from "./state.js" */

export class Clock {
  /** @type {Map<number, number>} */
  #due = new Map();
  /** @type {number | null} */
  #stoppedAt = null;
  /** @type {Map<number, number>} */
  #lastSeen = new Map();
  /** In a league's window no clock runs until the players are there together. */
  #apart = false;
  #wasPending = false;
  #state;
  #turn;
  #ready;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    this.#turn = state.setup.turn_seconds;
    this.#ready = state.setup.ready_seconds;
  }

  get #now() {
    return microseconds(this.#state.entry.at);
  }

  get #allowance() {
    const { inPlay, directions, seeds } = this.#state;
    if (inPlay) return this.#apart ? 0 : this.#turn * SECOND;
    if (!directions.called) return 0;
    return (this.#ready ?? (seeds.pending && !this.#apart ? this.#turn : 0)) * SECOND;
  }

  /** @param {number} seat */
  see(seat) {
    if (this.#state.setup.berth) this.#lastSeen.set(seat, this.#now);
  }

  onNewSecret() {
    this.#apart = false;
    this.#due.clear();
  }

  /** When play starts, or the opening of joint dice begins to wait for links. */
  onStart() {
    this.#due.clear();
    this.#lookWhoIsThere();
  }

  /** @param {number} seat */
  onLink(seat) {
    if (!this.#apart && this.#state.inPlay) return;
    this.see(seat);
    this.#lookWhoIsThere();
  }

  /** @param {{turn_seconds: number | null, ready_seconds: number | null} | null} clocks */
  onDirections(clocks) {
    if (!clocks || (clocks.turn_seconds === this.#turn && clocks.ready_seconds === this.#ready)) return;
    [this.#turn, this.#ready] = [clocks.turn_seconds, clocks.ready_seconds];
    this.#due.clear();
    this.#stoppedAt = null;
  }

  #lookWhoIsThere() {
    const { directions, remaining } = this.#state;
    const isAway = (/** @type {number} */ seat) =>
      this.#now - (this.#lastSeen.get(seat) ?? Infinity) > this.#turn * SECOND;
    this.#apart = Boolean(directions.has_window && this.#turn) && remaining.some(isAway);
  }

  /** Call it after each entry's events. */
  settle() {
    const { entry, awaited, position, status, seeds } = this.#state;
    if (this.#wasPending !== Boolean(seeds.pending)) this.#due.clear();
    this.#wasPending = Boolean(seeds.pending);
    if (entry.command.type === "move") {
      const seat = entry.actor.for_seat ?? 0;
      this.#due.delete(seat);
      if (this.#apart) {
        this.see(seat);
        this.#lookWhoIsThere();
      }
    }
    const [now, allowance] = [this.#now, this.#allowance];
    const stoppedFor = now - (this.#stoppedAt ?? now);
    const isOn = allowance > 0 && !position.result;
    const dueOf = (/** @type {number} */ seat) => {
      const due = this.#due.get(seat);
      return due === undefined ? now + allowance : due + stoppedFor;
    };
    this.#due = new Map(isOn ? awaited.map((seat) => [seat, dueOf(seat)]) : []);
    this.#stoppedAt = isOn && status === "paused" ? now : null;
  }

  get #running() {
    return this.#stoppedAt === null ? [...this.#due] : [];
  }

  /**
   * Whether some seat's time met an outage that ended then.
   * @param {number} upSince
   */
  metOutage(upSince) {
    return this.#running.some(([, due]) => due < upSince + this.#allowance);
  }

  /** @param {number} since */
  extend(since) {
    for (const [seat, due] of this.#due) this.#due.set(seat, Math.max(due, since + this.#allowance));
  }

  /** The seats whose time ran out first, if anyone's has. */
  get late() {
    const earliest = Math.min(this.#now, ...this.#running.map(([, due]) => due));
    return this.#running.filter(([, due]) => due === earliest).map(([seat]) => seat);
  }
}
