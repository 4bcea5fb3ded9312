// What this browser sent to a match and was shown of it, kept so that "Check this match" can hold the log to it.

import { randomHex } from "../shell/api.js";
import { forget, load, namesFrom, save } from "../shell/storage.js";

/** @typedef {{type: string} & Record<string, any>} Event */
/**
 * A command of `seat`, sent when the match was at version `after`. It has a `version` once the server has accepted it.
 * @typedef {{seat: number, route: string, body: Record<string, any>, after: number, version?: number}} Sent
 */
/** @typedef {{version: number, event: Event}} Shown */
/** @typedef {{version: number, dice: (number | null)[]}} Board Pebble Poking's: both agilities, the strength, and the roll that may be replaced. */
/** @typedef {{sent: Sent[], shown: Shown[], boards: Board[]}} Own */

const PREFIX = "own.";
// A browser gives a site a few megabytes, which tokens and receipts need too.
const MATCHES_KEPT = 30;
// The dice, and the events that they rest on. An anchor vouches for its links.
const NOTED = ["secret_committed", "seat_ready", "draw_pending", "rolled", "substituted", "coin_flipped"];

/**
 * A secret is left out, since it shows only once the match has ended.
 * @param {{version: number, events: Event[]}[]} entries
 * @returns {Shown[]}
 */
export const notedIn = (entries) =>
  entries.flatMap(({ version, events }) =>
    events.filter(({ type }) => NOTED.includes(type)).map(({ secret: _, ...event }) => ({ version, event })),
  );

/**
 * What every tab and visit has kept of the match, oldest first.
 * @param {string} match
 * @returns {Own}
 */
export function ownRecord(match) {
  /** @type {Own[]} */
  const parts = namesFrom(`${PREFIX}${match}.`).sort().map(load).filter(Boolean);
  return {
    sent: parts.flatMap(({ sent }) => sent),
    shown: parts.flatMap(({ shown }) => shown),
    boards: parts.flatMap(({ boards }) => boards),
  };
}

/** @param {string} match */
export const isRecent = (match) => namesFrom(`${PREFIX}${match}.`).length > 0;

function forgetOldMatches() {
  const names = namesFrom(PREFIX).map((name) => name.split("."));
  const newestFirst = names.sort((a, b) => Number(b[2]) - Number(a[2])).map(([, match]) => match);
  const old = new Set([...new Set(newestFirst)].slice(MATCHES_KEPT));
  for (const name of names) if (old.has(name[1])) forget(name.join("."));
}

/** Each writes under a name of its own, so that two tabs never overwrite one another. */
export class Recorder {
  #name;
  #known;
  /** @type {Own} */
  #own = { sent: [], shown: [], boards: [] };

  /** @param {string} match */
  constructor(match) {
    this.#name = `${PREFIX}${match}.${Date.now()}.${randomHex(4)}`;
    this.#known = new Set(ownRecord(match).shown.map((shown) => JSON.stringify(shown)));
    forgetOldMatches();
  }

  /**
   * Call it before the command leaves, and then tell the command's fate if it becomes known.
   * @param {Sent} sent
   */
  sending(sent) {
    this.#own.sent.push(sent);
    this.#save();
    return {
      /** @param {number} version */
      accepted: (version) => {
        sent.version = version;
        this.#save();
      },
      refused: () => {
        // Whoever has seen a link can use it, whatever they answered.
        if (sent.route === "links") return;
        this.#own.sent = this.#own.sent.filter((one) => one !== sent);
        this.#save();
      },
    };
  }

  /**
   * Two tellings of one entry both stay, since at most one can be true.
   * @param {{version: number, events: Event[]}[]} entries
   */
  showing(entries) {
    const fresh = notedIn(entries).filter((shown) => !this.#known.has(JSON.stringify(shown)));
    for (const shown of fresh) this.#known.add(JSON.stringify(shown));
    this.#own.shown.push(...fresh);
    if (fresh.length) this.#save();
  }

  /**
   * A board draws its dice from the view, which a server could make differ from the events.
   * @param {{game: string, version: number, state: any}} view
   */
  showingBoard({ game, version, state }) {
    if (game !== "pebble_poking") return;
    const dice = [...state.agility, state.strength, state.pending];
    if (String(dice) === String(this.#own.boards.at(-1)?.dice)) return;
    this.#own.boards.push({ version, dice });
    this.#save();
  }

  #save() {
    save(this.#name, this.#own);
  }
}
