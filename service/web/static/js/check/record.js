// The checks that need no game's rules: the chain, who may send what, the seals and the manifest.

import { fromHex, sha256, toHex, utf8 } from "../shell/sha256.js";
import { readStrictly, same } from "./json.js";
import { BODY } from "./shapes.js";
import { microseconds, SECOND } from "./times.js";
import { about, insist } from "./wrong.js";

/** @import { Entry, Export } from "./types.js" */

const FORMATS = ["cairn-export-1", "cairn-export-2"];
const OTHER_KINDS_PARTS = ["matches", "tournaments", "players", "table"];
const NO_HASH = "00".repeat(32);
// Release 0.1.0 dated entries and exports by the clock of whichever machine served them.
const OLD_GRACE = 15 * 60 * SECOND;
const PEOPLE = ["player", "referee", "organizer"];
/** @type {Record<string, string[]>} */
const SENDERS = {
  ready: PEOPLE,
  move: PEOPLE,
  dispute: PEOPLE,
  link: ["player"],
  ruling: ["referee", "organizer"],
  check_clock: ["system"],
  reseed: ["system"],
  direct: ["system"],
  replace_token: ["organizer"],
  amend_text: ["organizer"],
};

/**
 * @param {string} text
 * @returns {Export}
 */
export function readExport(text) {
  const { value } = readStrictly(text, "The record");
  insist(FORMATS.includes(value.format), "The record is in a format that this page does not know.");
  insist(value.entries.length > 0, "The record has no entries.");
  insist(
    !value.gaps?.length && OTHER_KINDS_PARTS.every((part) => value[part] == null),
    "The record has parts that do not belong to a match.",
  );
  return value;
}

/**
 * @param {Export["entries"][number]} stored
 * @param {Entry | undefined} last
 * @returns {Entry}
 */
export function readEntry({ version, body, hash }, last) {
  insist(version === (last?.version ?? 0) + 1, "It is missing, or out of its place.");
  insist(
    toHex(sha256(fromHex(last?.hash ?? NO_HASH), utf8(body))) === hash,
    "Its hash does not fit its contents and the entries before it, so something was changed.",
  );
  const { value, hasFraction } = readStrictly(body, "It");
  if (!last) value.command = { type: "create", ...value.command };
  const entry = { version, hash, ...BODY(value, "body") };
  insist(!hasFraction || entry.command.setup?.game === "jailers", "It has a fraction where a whole number belongs.");
  insist(microseconds(entry.at) >= microseconds((last ?? entry).at), "It is dated before the entry before it.");
  insist(entry.checks >= (last?.checks ?? 1), "It claims an older release's checks than the entry before it.");
  insist((entry.command.type === "create") === !last, "A match is created by its first entry, and by no other.");
  return entry;
}

/**
 * @param {Entry} entry
 * @param {Record<string, any>} setup
 */
export function checkActor({ actor, command, checks }, { owner, seats, berth }) {
  const { role, id, for_seat: seat = null, key } = actor;
  const senders = SENDERS[command.type] ?? [berth ? "system" : "organizer"];
  insist(senders.includes(role), `Its command is not one that the ${role} may give.`);
  if (role === "system") return;
  const isKnown = {
    organizer: id === owner,
    referee: Boolean(berth),
    player: seat !== null && id === (berth ? berth.entrants[seat] : `seat_${seat}`),
  }[role];
  insist(isKnown && (seat === null || (seat >= 0 && seat < seats)), `Its ${role} is not one of this match's.`);
  insist(key == null || (role === "organizer" && checks >= 2), "It names a key, though its sender can have none.");
}

/**
 * @param {Export} record
 * @param {Entry[]} entries
 */
export function checkSeals({ texts }, entries) {
  const events = entries.flatMap(({ version, events }) => events.map((event) => ({ version, event })));
  const erased = new Set(events.map(({ event }) => event.type === "text_amended" && event.erased && event.key));
  for (const { version, event } of events) {
    if (!["dispute_raised", "ruling_made"].includes(event.type)) continue;
    about(version, () => {
      const [seal, words] = event.ruling ? [event.ruling.reason, "reason"] : [event.claim, "claim"];
      const { text, salt } = texts[`sealed:${seal}`] ?? {};
      if (text == null) insist(erased.has(`sealed:${seal}`), `Its ${words} is gone, and no entry erases it.`);
      else insist(toHex(sha256(fromHex(salt ?? ""), utf8(text))) === seal, `Its ${words} has been reworded.`);
    });
  }
}

/** @param {Entry[]} entries */
export function checkEnded(entries) {
  const last = entries
    .flatMap(({ events }) => events)
    .filter(({ type }) => ["match_ended", "play_restored"].includes(type))
    .at(-1);
  insist(
    last?.type === "match_ended",
    "It is missing: the record stops before the match has ended.",
    entries.length + 1,
  );
  return last;
}

/**
 * JavaScript's own order is by UTF-16 units, which differs from that of code points. UTF-8's does not.
 * @template T
 * @param {Record<string, T>} byKey
 */
function inOrder(byKey) {
  const hex = (/** @type {string} */ key) => toHex(utf8(key));
  return Object.entries(byKey).sort(([one], [other]) => (hex(one) < hex(other) ? -1 : 1));
}

/** @param {Pick<Export, "names" | "texts">} record */
export function wordsDigest({ names, texts }) {
  const fields = [
    ...inOrder(names).flatMap(([id, name]) => ["name", id, name, null]),
    ...inOrder(texts).flatMap(([key, { text, salt }]) => ["text", key, text, salt]),
  ];
  const written = fields.map((field) => (field == null ? "-\n" : `${utf8(field).length}:${field}\n`));
  return toHex(sha256(utf8(`cairn-words-v1\n${written.join("")}`)));
}

/**
 * @param {Export} record
 * @param {Entry[]} entries
 */
export function checkManifest(record, entries) {
  const { heads, words_digest, exported_at } = record.manifest;
  const { version, hash } = entries[entries.length - 1];
  insist(
    same(
      heads.map(({ stream, version, hash }) => [stream, version, hash]),
      [[entries[0].command.setup.match, version, hash]],
    ),
    "The record does not end with the entry that its signature is for.",
  );
  insist(wordsDigest(record) === words_digest, "The record's names or texts are not those that its signature is for.");
  const exported = microseconds(exported_at);
  for (const { at, checks, version } of entries) {
    const second = Math.floor(microseconds(at) / SECOND) * SECOND;
    insist(second <= exported + (checks < 2 ? OLD_GRACE : 0), "It is dated after the record was exported.", version);
  }
  for (const [key, { text }] of Object.entries(record.texts)) {
    if (!/^(restore|look):/.test(key) || text === null) continue;
    const { at, backup_at = at } = readStrictly(text, "A note beside the record").value;
    for (const time of [at, backup_at]) microseconds(time);
  }
}

/**
 * When the operator says that a backup was restored, of those times that would have undone that entry.
 * @param {Export} record
 * @param {number} version
 * @returns {string[]}
 */
export const restoresBefore = ({ texts }, version) =>
  Object.entries(texts)
    .map(([key, { text }]) => key.startsWith("restore:") && text && JSON.parse(text))
    .filter((restore) => restore && restore.version < version)
    .map(({ at }) => at);
