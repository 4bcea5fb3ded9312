// What the dice of any game rest on: the committed secret, and the seats' nonces or their chains of links.

import { fromHex, hmacSha256, joined, sha256, toHex, u32, utf8 } from "../shell/sha256.js";
import { same } from "./json.js";
import { insist } from "./wrong.js";

/** @import { Entry, Tagged } from "./types.js" */

const WORDS = 2 ** 32;
const NO_LINK = new Uint8Array(32);
// The events that need no secret to be settled. Any other is the game's own, and may hold a draw.
const NOT_PLAY = [
  ...["match_created", "match_ended", "dispute_raised", "ruling_made", "timed_out", "pause_changed", "clock_restarted"],
  ...["directed", "token_replaced", "text_amended", "point_awarded", "points_won", "point_deferred"],
];
const NOT_STARTED = "It holds a move or a deal, though play had not started.";
export const TOO_SOON = "It takes a die or a deal before every player's link is in.";

/** @type {(value: unknown) => boolean} */
const is32Bytes = (value) => typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
/** @type {(hex: string) => string} */
const hashOf = (hex) => toHex(sha256(fromHex(hex)));

/** Follows a match's events, and refuses those that would let anyone choose a draw. */
export class Seeds {
  /** How many secrets and links have been checked. */
  counts = { secrets: 0, links: 0 };
  /** @type {{number: number, missing: number[], seat: number | null, move: Tagged | null} | null} */
  pending = null;
  /** Whether play has started under this secret. */
  inPlay = false;
  /** The number of the link that the latest draw under this secret asked for. */
  number = 0;
  /** @type {{version: number, seat: number | null, not_recorded: number[]}[]} */
  dropped = [];

  #secret = "";
  /** @type {({nonce?: string, anchor?: string, link?: string} | undefined)[]} What each seat gave under this secret. */
  #given = [];
  #secrets = new Set();
  #anchorsAndLinks = new Set();
  #seats;
  #remainingAfter;
  #name;

  /**
   * @param {{seats: number, joint_dice?: boolean}} setup
   * @param {(seat: number) => string} name
   */
  constructor({ seats, joint_dice }, name) {
    this.#seats = Array.from({ length: seats }, (_, seat) => seat);
    this.#remainingAfter = [{ version: 1, seats: this.#seats }];
    this.joint = joint_dice === true;
    this.#name = name;
  }

  /** @param {number} seat */
  isReady(seat) {
    return this.#given[seat] !== undefined;
  }

  /**
   * @param {Tagged} event
   * @param {Entry} entry
   */
  follow(event, entry) {
    switch (event.type) {
      case "secret_committed":
        return this.#commit(event);
      case "seat_ready":
        return this.#ready(event, entry);
      case "draw_pending":
        return this.#ask(event);
      case "link_given":
        return this.#link(event, entry);
      case "seats_left":
        return this.#remain(
          entry,
          this.#remaining.filter((seat) => !event.seats.includes(seat)),
        );
      case "play_restored":
        return this.#remain(
          entry,
          this.#remainingAfter.filter(({ version }) => version <= event.to_version).at(-1)?.seats ?? [],
        );
      case "draw_dropped":
        this.dropped.push({ version: entry.version, seat: event.seat ?? null, not_recorded: event.not_recorded });
        this.pending = null;
        return;
      case "play_started":
        insist(
          this.#remaining.every((seat) => this.isReady(seat)),
          "Play starts before every player is ready.",
        );
        insist(!this.joint || (this.pending && !this.owing.length), "Play starts before every player's link is in.");
        [this.pending, this.inPlay] = [null, true];
        return;
      default:
        insist(NOT_PLAY.includes(event.type) || (this.inPlay && !this.pending), this.joint ? TOO_SOON : NOT_STARTED);
    }
  }

  /** The seats whose link the pending draw waits for. */
  get owing() {
    return this.pending?.missing.filter((seat) => this.#remaining.includes(seat)) ?? [];
  }

  get #remaining() {
    return this.#remainingAfter[this.#remainingAfter.length - 1].seats;
  }

  /** @type {(entry: Entry, seats: number[]) => void} */
  #remain({ version }, seats) {
    this.#remainingAfter.push({ version, seats });
  }

  /**
   * The first die of an entry. With joint dice it settles the pending draw.
   * @param {number} sides
   * @param {number} step
   */
  roll(sides, step) {
    const seats = this.#seats.map((seat) => {
      const { nonce, link } = this.#given[seat] ?? {};
      if (this.joint) return link ? fromHex(link) : NO_LINK;
      const bytes = utf8(nonce ?? "");
      return joined(u32(bytes.length), bytes);
    });
    const prefix = utf8(this.joint ? "cairn-joint-dice-v1\n" : "cairn-dice-v1\n");
    this.pending = null;
    for (let n = 0; ; n++) {
      const digest = hmacSha256(fromHex(this.#secret), prefix, ...seats, u32(step), u32(n));
      const word = new DataView(digest.buffer).getUint32(0);
      if (word < WORDS - (WORDS % sides)) return (word % sides) + 1;
    }
  }

  /** @param {Tagged} event */
  #commit({ secret, commitment }) {
    insist(is32Bytes(secret) && hashOf(secret) === commitment, "Its secret is not the one that was committed to.");
    insist(!this.#secrets.has(secret), "It uses a secret again, whose dice were known by then.");
    insist(!this.pending, "It throws a pending roll or deal away without saying so.");
    this.#secrets.add(secret);
    this.#secret = secret;
    this.#given = [];
    [this.number, this.inPlay] = [0, false];
    this.counts.secrets += 1;
  }

  /** @type {(event: Tagged, entry: Entry) => void} */
  #ready({ seat, nonce, anchor }, { actor, command }) {
    insist(this.#seats.includes(seat) && !this.isReady(seat), "It readies a seat that cannot get ready.");
    insist(
      command.type === "ready" && same(nonce, command.nonce) && same(anchor, command.anchor),
      `What it records for ${this.#name(seat)} is not what was sent.`,
    );
    if (this.joint) {
      insist(actor.role === "player" && actor.for_seat === seat, `Somebody else gave ${this.#name(seat)}'s anchor.`);
      insist(is32Bytes(anchor) && nonce == null, `${this.#name(seat)} got ready without a proper anchor.`);
      insist(!this.#anchorsAndLinks.has(anchor), `${this.#name(seat)}'s anchor had been seen in this match before.`);
      this.#anchorsAndLinks.add(anchor);
    } else insist(anchor == null, "It has an anchor, though the match has no joint dice.");
    this.#given[seat] = { nonce, anchor };
  }

  /** @param {Tagged} event */
  #ask({ number, seats, seat, move }) {
    insist(this.joint && !this.pending && number === this.number + 1, "It asks for links out of turn.");
    insist(same(seats, this.#remaining), "It does not ask every player for a link.");
    this.number = number;
    this.pending = { number, missing: seats, seat: seat ?? null, move: move ?? null };
  }

  /** @type {(event: Tagged, entry: Entry) => void} */
  #link({ seat, number, link }, { actor, command }) {
    const [pending, given, who] = [this.pending, this.#given[seat], this.#name(seat)];
    insist(given && pending && this.owing.includes(seat) && number === pending.number, `${who} owed no such link.`);
    insist(actor.role === "player" && actor.for_seat === seat, `Somebody else gave ${who}'s link.`);
    insist(
      command.type === "link" &&
        command.link === link &&
        is32Bytes(link) &&
        hashOf(link) === (given.link ?? given.anchor),
      `${who}'s link is forged: it does not belong to the chain that they began with.`,
    );
    given.link = link;
    pending.missing = pending.missing.filter((other) => other !== seat);
    this.#anchorsAndLinks.add(link);
    this.counts.links += 1;
  }
}
