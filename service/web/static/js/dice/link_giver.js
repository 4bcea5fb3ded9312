// A seat's part in joint dice: it makes the chain, and gives each link as soon as the log asks for it.

import { hasEnded } from "../match/live_match.js";
import { ownRecord } from "../match/own_record.js";
import { Refusal } from "../shell/api.js";
import { refuse } from "../shell/controls.js";
import { refresher } from "../shell/live.js";
import { linkOf, newChain } from "./chain.js";
import { DiceLog } from "./dice_log.js";
import { chainInUse, newestOf, review, spend, spentThrough, wasSentHere } from "./spending.js";
import { forgetOldChains, StorageFailure, updateChains } from "./store.js";

/** @import { Chain, Receipt, Request, Stop } from "./types.js" */
/**
 * Why no link can be given, other than a chain's `stop`.
 * @typedef {{kind: "storage" | "lost" | "replaced" | "superseded" | "exhausted" | "receipt" | "view"}
 *   | {kind: "unasked", request: Request}
 *   | {kind: "refused", detail: string}} Hitch
 */

// What another tab has sent takes a moment to show in this one's localStorage.
const OTHER_TAB_MS = 400;
const RETRY_MS = 2000;
const NOT_STORED = "This browser could not store its part of the dice, so you are not ready.";
const READ_FIRST = "Something has changed, so you are not ready yet. Read the warning first.";

/** @type {(match: string) => boolean} */
export const gotReadyHere = (match) => ownRecord(match).sent.some(({ body }) => body.anchor);

/** @type {(match: any) => boolean} Whether a `LiveMatch` may yet ask its seats for a link. */
export const needsLinks = ({ stopped, view, game }) =>
  !stopped && !hasEnded(view) && (!game.hides || view.status === "waiting");

export class LinkGiver {
  onChange = () => {};
  /** @type {Chain[]} As last read from storage. */
  chains = [];
  /** @type {Hitch | null} */
  hitch = null;
  /** Whether storage has been read yet. */
  hasLooked = false;

  #match;
  #seat;
  /** @type {{entries: unknown, log: DiceLog} | null} */
  #read = null;
  /** @type {{log: DiceLog, version: number} | null} */
  #reviewed = null;
  #reached = 0;
  /** @type {Receipt | null} */
  #receipt = null;
  /** @type {Set<string>} By hash, the pending entries whose link is on its way or has arrived. */
  #sent = new Set();
  /** @type {Map<string, string>} Likewise, why a link was refused. */
  #refused = new Map();
  /** @type {Map<string, "suspected" | "asked" | "allowed">} Likewise, the seat's moves that came from elsewhere. */
  #foreign = new Map();

  /** @param {any} match A `LiveMatch`, seen from a seat. */
  constructor(match) {
    this.#match = match;
    this.#seat = match.view.you;
  }

  get log() {
    const { entries, view, game } = this.#match;
    // A log that was read again from its start is another array.
    if (!this.#read || this.#read.entries !== entries)
      this.#read = { entries, log: new DiceLog({ seats: view.seats.length, hides: game.hides }) };
    return this.#read.log.read(entries);
  }

  /** @returns {Stop | null} What the player must know before playing on: a stop that no newer chain has followed. */
  get stop() {
    // A changed record concerns whoever plays here, since the server could also have changed their seat.
    const telling = this.chains.filter(({ seat, stop }) => seat === this.#seat || (stop && stop.kind !== "dropped"));
    return telling.at(-1)?.stop ?? null;
  }

  /** The anchor to get ready with. Its chain is stored by then. */
  async anchor() {
    const { view, game } = this.#match;
    const countStops = (/** @type {Chain[]} */ chains) => chains.filter(({ stop }) => stop).length;
    const known = countStops(this.chains);
    const [seat, madeFor] = [this.#seat, view.commitment];
    try {
      await forgetOldChains();
      const anchor = await this.#change((chains, log) => {
        if (countStops(chains) > known || spentThrough(chains) > log.version) return null;
        const newest = newestOf(chains, seat);
        // A second tap, or another tab's, is the same request.
        if (newest && newest.madeFor === madeFor && !newest.stop) return newest.anchor;
        const chain = newChain({ seat, madeFor, length: game.hides ? 1 : view.settings.move_limit + 1 });
        chains.push(chain);
        return chain.anchor;
      });
      if (anchor) return anchor;
      await this.update();
      throw refuse(READ_FIRST);
    } catch (error) {
      throw error instanceof StorageFailure ? refuse(NOT_STORED) : error;
    }
  }

  /**
   * The player wants the move that was made in their name.
   * @param {Request} request
   */
  allow({ hash }) {
    this.#foreign.set(hash, "allowed");
    return this.update();
  }

  /** Call it whenever the log or the view has changed. */
  update = refresher(async () => {
    if (this.#match.stopped) return;
    try {
      this.hitch = await this.#serve();
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      this.hitch = { kind: "storage" };
      setTimeout(this.update, RETRY_MS);
    }
    this.hasLooked = true;
    this.onChange();
  });

  /**
   * @template T
   * @param {(chains: Chain[], log: DiceLog) => T} change It gets the chains once they are held to the log.
   */
  async #change(change) {
    const { chains, outcome } = await updateChains(this.#match.view.id, (chains) => {
      const { log } = this;
      review(chains, log, this.#reached);
      this.#reviewed = { log, version: log.version };
      return change(chains, log);
    });
    this.chains = chains;
    return outcome;
  }

  /** @returns {Request | null} */
  get #owed() {
    const { pending } = this.log;
    return pending?.owed.has(this.#seat) ? pending.request : null;
  }

  /** @returns {Promise<Hitch | null>} */
  async #serve() {
    const request = this.#owed;
    const isDue = request && !this.#sent.has(request.hash) && this.#match.view.status !== "paused";
    const hitch = isDue ? await this.#give(request) : null;
    if (!isDue && this.#needsReview()) await this.#change(() => null);
    const reached = spentThrough(this.chains);
    if (reached > this.log.version && reached > this.#reached) {
      await this.#match.catchUpWithLog();
      [this.#reached, this.#reviewed] = [reached, null];
      return this.#serve();
    }
    const detail = this.#refused.get(this.#owed?.hash ?? "");
    return this.#standingHitch() ?? hitch ?? (detail ? { kind: "refused", detail } : null);
  }

  /** Storage is left alone while nothing is new, and while a roll that has been served takes its course. */
  #needsReview() {
    const { log } = this;
    if (this.hitch || log !== this.#reviewed?.log || log.irregularIn) return true;
    return log.version > this.#reviewed.version && !this.#sent.has(log.pending?.request.hash ?? "");
  }

  /** @returns {Hitch | null} */
  #standingHitch() {
    const { log, chains } = this;
    if (this.#match.view.result) return null;
    if (this.#viewDiffers()) return { kind: "view" };
    const chain = chainInUse(chains, log, this.#seat);
    if (chain) return (this.#owed?.number ?? 0) > chain.length ? { kind: "exhausted" } : null;
    if (!log.anchors[this.#seat] || !(needsLinks(this.#match) || this.#owed)) return null;
    if (chains.some(({ anchor }) => anchor === log.anchors[this.#seat])) return { kind: "superseded" };
    const triedHere = chains.some(({ seat, madeFor }) => seat === this.#seat && madeFor === log.commitment);
    return { kind: triedHere ? "replaced" : "lost" };
  }

  /** Links go by the log and the board by the view, so the two must tell one story. */
  #viewDiffers() {
    const { version, joint_dice, commitment, anchors, pending_draw: shown } = this.#match.view;
    const { log } = this;
    /** @type {(draw?: Request | null) => unknown} */
    const facts = (draw) => draw && [draw.version, draw.number, draw.seat, draw.move?.type];
    const inView = [joint_dice, commitment, anchors, facts(shown)];
    const inLog = [true, log.commitment, log.anchors, facts(log.pending?.request)];
    return version === log.version && JSON.stringify(inView) !== JSON.stringify(inLog);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Hitch | null>}
   */
  async #give(request) {
    const isWanted = this.#isWanted(request);
    const receipt = isWanted ? await this.#receiptFor(request) : null;
    const link = await this.#change((chains, log) => {
      const chain = chainInUse(chains, log, this.#seat);
      // The log may have moved on while the receipt was fetched.
      if (!chain || this.#owed !== request || this.#viewDiffers()) return null;
      const proof = chain.spent[request.number - 1]?.receipt ?? receipt;
      return proof && spend(chain, request, proof) ? linkOf(chain, request.number) : null;
    });
    if (link) this.#send(link, request);
    if (link || this.#owed !== request) return null;
    if (isWanted) return receipt ? null : { kind: "receipt" };
    return this.#foreign.get(request.hash) === "asked" ? { kind: "unasked", request } : null;
  }

  /**
   * Anyone else's move is served at once. The seat's own must have come from this browser, or be allowed.
   * @param {Request} request
   */
  #isWanted(request) {
    const { view, entries } = this.#match;
    if (request.seat !== this.#seat || this.#foreign.get(request.hash) === "allowed") return true;
    if (wasSentHere(request, ownRecord(view.id).sent, entries)) return true;
    if (this.#foreign.has(request.hash)) return false;
    this.#foreign.set(request.hash, "suspected");
    setTimeout(() => {
      this.#foreign.set(request.hash, "asked");
      this.update();
    }, OTHER_TAB_MS);
    return false;
  }

  /**
   * Null if the server will not sign what it has shown.
   * @param {Request} request
   * @returns {Promise<Receipt | null>}
   */
  async #receiptFor({ version, hash }) {
    if (this.#receipt?.hash === hash) return this.#receipt;
    const receipt = await this.#match.receiptAt(version).catch((/** @type {unknown} */ error) => {
      if (!(error instanceof Refusal) || error.passing) throw error;
    });
    if (receipt?.stream !== this.#match.view.id || receipt.version !== version || receipt.hash !== hash) return null;
    this.#receipt = receipt;
    return receipt;
  }

  /**
   * @param {string} link
   * @param {Request} request
   */
  async #send(link, { hash }) {
    this.#sent.add(hash);
    try {
      await this.#match.command("links", { link });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Another tab may have been first, or play was paused. The log will have said so by the next try.
      setTimeout(() => {
        if (this.#match.view.status !== "paused") this.#refused.set(hash, error.message);
        this.#sent.delete(hash);
        this.update();
      }, RETRY_MS);
    }
  }
}
