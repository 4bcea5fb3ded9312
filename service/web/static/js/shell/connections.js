// Over HTTP/1.1 a browser opens six connections to a server for all its windows together, and a feed holds one for good.
// So feeds agree among themselves which of them may. BroadcastChannel, unlike Web Locks, works over plain HTTP.

import { randomHex } from "./api.js";

const MOST_FEEDS = 3;

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const isMultiplexed = /^h[23]/.test(navigation?.nextHopProtocol ?? "");

/** A feed's place in the queue: urgent feeds first, and then the oldest. */
export class ConnectionClaim {
  #rank;
  /** @type {Set<string>} A window that crashes stays in here, which only leaves a connection unused. */
  #ahead = new Set();
  #channel = isMultiplexed ? null : new BroadcastChannel("cairn.feeds");

  /**
   * @param {boolean} urgent
   * @param {() => void} onChange Called when `granted` has changed.
   */
  constructor(urgent, onChange) {
    this.#rank = `${urgent ? 0 : 1}.${Date.now()}.${randomHex(4)}`;
    this.#channel?.addEventListener("message", ({ data: { says, rank } }) => {
      const wasGranted = this.granted;
      if (says === "leaving") this.#ahead.delete(rank);
      else if (rank < this.#rank) this.#ahead.add(rank);
      else if (says === "joining") this.#say("here");
      if (this.granted !== wasGranted) onChange();
    });
    this.#say("joining");
  }

  get granted() {
    return this.#ahead.size < MOST_FEEDS;
  }

  release() {
    this.#say("leaving");
    this.#channel?.close();
    this.#channel = null;
  }

  /** @param {"joining" | "here" | "leaving"} says */
  #say(says) {
    this.#channel?.postMessage({ says, rank: this.#rank });
  }
}
