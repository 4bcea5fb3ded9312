// The joint dice as the log tells them. The page works out for itself what is pending and who owes a link.

import { follows } from "./chain.js";

/** @import { Draw, Entry } from "./types.js" */

const DICE = ["rolled", "substituted"];

export class DiceLog {
  /** The newest entry that has been read. */
  version = 0;
  /** @type {Map<number, Draw>} By the entry that made it pending. */
  draws = new Map();
  /** @type {Map<string, string>} The commitment that each anchor was given under. */
  commitments = new Map();

  // The rest is of the newest commitment.
  commitment = "";
  /** @type {(string | null)[]} */
  anchors = [];
  /** @type {Draw | null} */
  pending = null;
  /** @type {number | null} The first entry that joint dice do not allow. */
  irregularIn = null;
  /** @type {Map<number, string>} The newest link, or else the anchor, of each seat that is still playing. */
  #newest = new Map();
  #asked = 0;

  #seats;
  #outcomes;

  /** @param {{seats: number, hides: boolean}} match In a game that hides something, only the opening takes links. */
  constructor({ seats, hides }) {
    this.#seats = seats;
    this.#outcomes = ["play_started", ...(hides ? [] : DICE)];
  }

  /** @param {Entry[]} entries The whole log, which has only grown since the last call. */
  read(entries) {
    for (const entry of entries.slice(this.version))
      for (const event of entry.events) if (!this.#apply(event, entry)) this.irregularIn ??= entry.version;
    this.version = entries.length;
    return this;
  }

  /**
   * Says whether the event is in order.
   * @param {any} event
   * @param {Entry} entry
   */
  #apply(event, entry) {
    const { pending } = this;
    if (this.#outcomes.includes(event.type)) {
      this.pending = null;
      return pending?.owed.size === 0;
    }
    if (pending && ["draw_dropped", "secret_committed", "match_ended"].includes(event.type)) {
      pending.droppedIn = entry.version;
      this.pending = null;
    }
    switch (event.type) {
      case "secret_committed":
        return this.#commit(event.commitment);
      case "seat_ready":
        return this.#anchor(event);
      case "draw_pending":
        return this.#ask(event, entry);
      case "link_given":
        return this.#link(event);
      case "seats_left":
        return this.#leave(event.seats);
      default:
        return true;
    }
  }

  /** @param {string} commitment */
  #commit(commitment) {
    this.commitment = commitment;
    this.anchors = Array(this.#seats).fill(null);
    this.irregularIn = null;
    this.#newest.clear();
    this.#asked = 0;
    return true;
  }

  /** @param {{seat: number, anchor: string}} ready */
  #anchor({ seat, anchor }) {
    if (this.#asked > 0 || this.anchors[seat] !== null || !anchor || this.commitments.has(anchor)) return false;
    this.anchors[seat] = anchor;
    this.#newest.set(seat, anchor);
    this.commitments.set(anchor, this.commitment);
    return true;
  }

  /**
   * @param {{number: number, seat: number | null, move: Record<string, unknown> | null}} event
   * @param {Entry} entry
   */
  #ask({ number, seat, move }, { version, hash }) {
    const isNext = !this.pending && number === this.#asked + 1 && (number === 1) === (move === null);
    const request = { version, hash, number, commitment: this.commitment, anchors: [...this.anchors], seat, move };
    this.pending = { request, owed: new Set(this.#newest.keys()) };
    this.draws.set(version, this.pending);
    this.#asked += 1;
    return isNext;
  }

  /** @param {{seat: number, link: string}} given */
  #link({ seat, link }) {
    const isOwed = this.pending?.owed.delete(seat) && follows(link, this.#newest.get(seat) ?? null);
    this.#newest.set(seat, link);
    return isOwed;
  }

  /** @param {number[]} seats */
  #leave(seats) {
    for (const seat of seats) {
      this.#newest.delete(seat);
      this.pending?.owed.delete(seat);
    }
    return true;
  }
}
