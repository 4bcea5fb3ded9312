// A match's state as docs/match-log.md describes it, and what each event does to it.

import { microseconds } from "../times.js";
import { Clock } from "./clock.js";
import * as game from "./pebble_poking.js";

/** @import { Seeds } from "../seeds.js" */
/** @import { Actor, Entry, Tagged } from "../types.js" */

/** @typedef {{winners: number[], ranks: number[], reason: string}} Result */
/**
 * All that a rewind puts back.
 * @typedef {object} Position
 * @property {game.Table} table
 * @property {boolean} begun
 * @property {number} moves
 * @property {number[][]} departures
 * @property {number[]} waitingPoints
 * @property {Result | null} result
 * @property {number[] | null} statedScores
 * @property {number} madeIn
 * @property {Position | null} parent
 */
/** @typedef {{version: number, actor: Actor, ruling: Tagged | null, wasPaused: boolean, overturned: boolean}} Decision */
/**
 * @typedef {{id: string, seat: number, version: number, appeal: boolean, actor: Actor, stopsPlay: boolean,
 *   closedIn: number | null}} Dispute
 */

const NO_DIRECTIONS = { version: 0, held: false, called: true, void: false, clocks: null, has_window: false, left: [] };

export class State {
  /** @type {Position[]} The one that stood after each entry, by its version. */
  positions = [];
  /** @type {Map<number, Decision>} */
  decisions = new Map();
  /** @type {Dispute[]} */
  disputes = [];
  /** @type {Entry[]} Those before the one that is being worked out. */
  entries = [];
  paused = false;
  step = 0;
  /** Whether play has ever started, or a move been made. */
  everPlayed = false;
  hasGameEvent = false;

  /**
   * @param {Entry} first
   * @param {Seeds} seeds
   */
  constructor(first, seeds) {
    const { setup, directions } = first.command;
    this.entry = first;
    this.seeds = seeds;
    this.setup = setup;
    this.settings = game.readSettings(setup);
    /** @type {Record<string, any>} */
    this.directions = directions ?? NO_DIRECTIONS;
    this.clock = new Clock(this);
    /** @type {Position} */
    this.position = {
      table: game.newTable(this.settings),
      begun: false,
      moves: 0,
      departures: [],
      waitingPoints: [],
      result: null,
      statedScores: null,
      madeIn: 1,
      parent: null,
    };
  }

  get inPlay() {
    return this.seeds.inPlay;
  }

  get remaining() {
    return game.SEATS.filter((seat) => !this.position.departures.flat().includes(seat));
  }

  get status() {
    const { result } = this.position;
    if (result) return result.reason === "void" ? "void" : "finished";
    const awaitsRuling = this.disputes.some(({ closedIn, stopsPlay }) => stopsPlay && !closedIn);
    if (this.paused || this.directions.held || awaitsRuling) return "paused";
    return this.inPlay ? "playing" : "waiting";
  }

  get awaited() {
    if (this.position.result) return [];
    if (this.seeds.pending) return this.seeds.owing;
    return this.inPlay ? game.awaited(this.position.table) : this.remaining.filter((seat) => !this.seeds.isReady(seat));
  }

  /** The entries that made a position, and each that it came from. */
  line(position = this.position) {
    const line = new Set();
    for (let /** @type {Position | null} */ one = position; one; one = one.parent) line.add(one.madeIn);
    return line;
  }

  /** @param {Partial<Position>} changes */
  change(changes, from = this.position) {
    const { version } = this.entry;
    this.position = { ...from, ...changes, madeIn: version, parent: from.madeIn === version ? from.parent : from };
  }

  /** @param {Tagged} event */
  apply(event) {
    const { position, entry } = this;
    switch (event.type) {
      case "secret_committed":
        this.step = 0;
        return this.clock.onNewSecret();
      case "seat_ready":
        this.clock.see(event.seat);
        return this.change({});
      case "play_started":
        this.everPlayed = true;
        this.clock.onStart();
        return this.change({ begun: true });
      case "draw_pending":
        return event.move ? undefined : this.clock.onStart();
      case "link_given":
        return this.clock.onLink(event.seat);
      case "seats_left":
        return this.change({ departures: [...position.departures, event.seats] });
      case "match_ended":
        this.paused = false;
        return this.change({ result: event.result, statedScores: event.scores });
      case "point_deferred":
        return this.change({ waitingPoints: [...position.waitingPoints, event.seat] });
      case "play_restored":
        return this.change({}, this.positions[event.to_version]);
      case "dispute_raised": {
        const { id, seat, version, appeal } = event;
        const stopsPlay = entry.actor.role !== "player" || !this.directions.left.includes(seat);
        return void this.disputes.push({ id, stopsPlay, seat, version, appeal, actor: entry.actor, closedIn: null });
      }
      case "ruling_made":
      case "timed_out":
        return this.#decide(event.ruling ?? null);
      case "pause_changed":
        this.paused = event.paused;
        return;
      case "clock_restarted":
        return this.clock.extend(microseconds(event.since));
      case "directed":
        this.directions = event.directions;
        return this.clock.onDirections(event.directions.clocks);
      default:
        if (!game.EVENTS.includes(event.type)) return;
        this.hasGameEvent = true;
        this.change({ table: game.after(position.table, event, this.settings) });
    }
  }

  /** @param {Tagged | null} ruling */
  #decide(ruling) {
    const { version, actor } = this.entry;
    this.decisions.set(version, { version, actor, ruling, wasPaused: this.paused, overturned: false });
    for (const dispute of this.disputes) if (dispute.id === ruling?.dispute) dispute.closedIn ??= version;
    for (const [depth, decision] of this.overturnedBy(ruling).entries()) decision.overturned = depth % 2 === 0;
  }

  /** @param {string} id */
  openDispute(id) {
    return this.disputes.find((dispute) => dispute.id === id && !dispute.closedIn);
  }

  /**
   * The decision that an overturn names, the one that this overturned in its turn, and so on.
   * @param {Tagged | null} ruling
   */
  overturnedBy(ruling) {
    const chain = [];
    for (let above = ruling; above?.type === "overturn"; above = chain[chain.length - 1].ruling)
      chain.push(/** @type {Decision} */ (this.decisions.get(above.version)));
    return chain;
  }
}
