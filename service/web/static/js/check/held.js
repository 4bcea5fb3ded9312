// Holds a match's log to what this browser kept: its receipts, what it sent, and what it was shown.

import { notedIn } from "../match/own_record.js";
import { counted, listed } from "../shell/words.js";
import { same } from "./json.js";
import { insist } from "./wrong.js";

/** @import { Sent } from "../match/own_record.js" */
/** @import { Referee } from "./rules/referee.js" */
/** @import { Entry, Finding, Held, ShownEntry, Tagged } from "./types.js" */

/** @type {Record<string, string>} The command that each route logs. */
const COMMANDS = { ready: "ready", moves: "move", links: "link" };
/** @type {Record<string, string>} */
const SHOWN = {
  secret_committed: "another commitment",
  seat_ready: "another nonce or anchor",
  draw_pending: "another pending move",
  coin_flipped: "another coin",
};
// The server names the seat, and copies a deck's cards into the move that brings it.
const FILLED_IN = ["seat", "cards", "definitions", "legendary", "ex", "heal", "terrain", "pokemon", "energies"];
const MOST_LISTED = 5;

/**
 * What needs no bodies, and so can be checked while the match runs.
 * @param {ShownEntry[]} entries
 * @param {Held} held
 */
export function checkReceiptsAndShown(entries, { receipts, shown, log = [] }) {
  for (const { version, hash } of [...receipts].sort((a, b) => a.version - b.version)) {
    const entry = entries[version - 1];
    insist(entry, "You hold a receipt for it, but the record ends before it.", version);
    insist(entry.hash === hash, "Your receipt gives it another hash, so it or an earlier one was rewritten.", version);
  }
  for (const { version, event } of [...shown, ...notedIn(log)].sort((a, b) => a.version - b.version)) {
    const isLogged = entries[version - 1]?.events.some((one) => same(one, event, (_, key) => key === "secret"));
    const what = SHOWN[event.type] ?? `a roll of ${event.value}`;
    insist(isLogged, `This browser was shown ${what} there, which the record does not have.`, version);
  }
  for (const { version, hash } of log)
    insist(entries[version - 1]?.hash === hash, "This page was shown it otherwise than the record has it.", version);
}

/**
 * @param {Held["boards"]} boards
 * @param {Referee} referee
 */
export function checkBoards(boards, { positions }) {
  for (const { version, dice } of boards) {
    const table = positions[version]?.table;
    const isLogged = table && same(dice, [...table.agility, table.strength, table.pending]);
    insist(isLogged, "This browser's board showed other dice there than the record has.", version);
  }
}

/**
 * A sound record of some other game would prove nothing about the match that the page shows.
 * @param {Record<string, any>} view
 * @param {{entries: Entry[], result: unknown, referee: Referee | null}} replayed
 */
export function checkView(view, { entries, result, referee }) {
  const { game, joint_dice } = entries[0].command.setup;
  insist(
    view.game === game && view.joint_dice === joint_dice && same(view.settings, referee?.settings ?? view.settings),
    "Its game, dice or settings are not those that this page shows.",
    1,
  );
  if (view.version !== entries.length) return;
  const scores = referee ? (referee.position.statedScores ?? referee.position.table.points) : view.scores;
  insist(same([view.result, view.scores], [result, scores]), "The result on this page is not the one in the record.");
}

/** @type {(value: unknown) => boolean} A default, which either side may leave out. */
const isBlank = (value) => !value || (typeof value === "object" && Object.values(value).every(isBlank));

/** @type {(sent: Sent["body"], logged: Tagged) => boolean} */
function isSameMove(sent, logged) {
  const isFilledIn = (/** @type {string} */ key) =>
    sent[key] == null && FILLED_IN.includes(key) && (key === "seat" || "definitions" in logged);
  // The effects that a Pokémon player states have defaults that are not blank.
  const hasSameEffects = same(sent.effects ?? [], logged.effects ?? [], () => true);
  const mayBeAlone = (/** @type {unknown} */ value, /** @type {string} */ key) => isBlank(value) || isFilledIn(key);
  return hasSameEffects && same({ ...sent, effects: null }, { ...logged, effects: null }, mayBeAlone);
}

/** @type {(entry: Entry, seat: number) => boolean} */
const isInNameOf = ({ actor, command }, seat) =>
  actor.role === "player" && actor.for_seat === seat && Object.values(COMMANDS).includes(command.type);

/** @type {(entry: Entry | undefined, sent: Sent) => boolean} */
function logs(entry, { seat, route, body }) {
  if (!entry || !isInNameOf(entry, seat) || entry.command.type !== COMMANDS[route]) return false;
  const { command } = entry;
  if (route === "moves") return isSameMove(body, command.move);
  return ["nonce", "anchor", "link"].every((field) => same(body[field], command[field]));
}

/** @type {(sent: Sent) => string} */
const nounFor = ({ route, body }) => (route === "ready" ? (body.anchor ? "anchor" : "nonce") : COMMANDS[route]);

/**
 * Gives each entry that this browser sent, with what was sent.
 * @param {Entry[]} entries
 * @param {Sent[]} sent
 */
function claim(entries, sent) {
  /** @type {Map<Entry, Sent>} */
  const claimed = new Map();
  for (const one of sent) {
    if (!one.version) continue;
    const entry = entries[one.version - 1];
    insist(logs(entry, one), `It is not the ${nounFor(one)} that this browser sent.`, one.version);
    claimed.set(entry, one);
  }
  // A command whose answer was lost may or may not have been made.
  for (const one of sent.filter(({ version }) => !version)) {
    const entry = entries.find((entry) => entry.version > one.after && !claimed.has(entry) && logs(entry, one));
    if (entry) claimed.set(entry, one);
  }
  return claimed;
}

/** @param {{version: number}[]} entries */
function numbered(entries) {
  const more = entries.length - MOST_LISTED;
  const versions = entries.slice(0, MOST_LISTED).map(({ version }) => String(version));
  return `${entries.length > 1 ? "entries" : "entry"} ${listed(more > 0 ? [...versions, `${more} more`] : versions)}`;
}

/**
 * @param {Entry[]} entries
 * @param {Held} held
 * @param {(seat: number) => string} name
 * @returns {Finding[]}
 */
export function checkHeld(entries, held, name) {
  checkReceiptsAndShown(entries, held);
  const sent = held.sent.filter(({ route }) => route in COMMANDS);
  const claimed = claim(entries, sent);
  const findings = [summary(held, [...claimed.values()])];
  /** @type {(topic: string, text: string) => void} */
  const doubt = (topic, text) => findings.push({ topic, outcome: "doubt", text });

  if (held.view?.you != null && !sent.length)
    findings.push({
      topic: "Your own moves",
      outcome: "unchecked",
      text: "This browser has no note of sending any. Run the check on the device that you played on.",
    });
  for (const seat of new Set(sent.map(({ seat }) => seat))) {
    const others = entries.filter((entry) => isInNameOf(entry, seat) && !claimed.has(entry));
    if (others.length)
      doubt(
        `Sent in ${name(seat)}'s name`,
        `This browser did not send ${numbered(others)}. That is fine if you also played from another browser or ` +
          "device, or this one's storage was cleared. Otherwise somebody else played as you.",
      );
    const byOfficials = entries.filter(
      ({ actor, command }) => command.type === "move" && actor.role !== "player" && actor.for_seat === seat,
    );
    if (byOfficials.length)
      findings.push({
        topic: "Moves that an official made for you",
        outcome: "unchecked",
        text: `An official made ${numbered(byOfficials)} for ${name(seat)}. Only you can say whether that was your wish.`,
      });
  }

  const logged = new Set(entries.map(({ command }) => command.link));
  const lost = sent.find(({ route, body }) => route === "links" && !logged.has(body.link));
  if (lost)
    doubt(
      "A link that was not recorded",
      `This browser sent a link after entry ${lost.after}, and the record does not have it. It may have come too ` +
        "late. But the server may also have seen the roll or deal, and thrown it away.",
    );
  return findings;
}

/**
 * @param {Held} held
 * @param {Sent[]} [found] What this browser sent that is in the log.
 * @returns {Finding}
 */
export function summary({ receipts, shown }, found = []) {
  const nouns = found.map(nounFor);
  const dice = shown.filter(({ event }) => ["rolled", "substituted"].includes(event.type));
  /** @type {[number, string, string?][]} */
  const counts = [
    [new Set(receipts.map(({ version }) => version)).size, "receipt"],
    ...["nonce", "anchor", "link", "move"].map(
      (noun) => /** @type {[number, string]} */ ([nouns.filter((one) => one === noun).length, noun]),
    ),
    [new Set(dice.map(({ version }) => version)).size, "die that it was shown", "dice that it was shown"],
  ];
  const kept = counts.filter(([count]) => count).map(([count, one, many]) => counted(count, one, many));
  if (kept.length)
    return { topic: "What this browser kept", outcome: "passed", text: `The record agrees with ${listed(kept)}.` };
  return {
    topic: "Whether the record was rewritten",
    outcome: "unchecked",
    text: "This browser holds nothing from playing this match. Only a player's own can show that.",
  };
}
