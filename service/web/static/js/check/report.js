// Runs every check on a match's export, and says in plain words what was and was not checked.

import { when } from "../shell/words.js";
import { findingsOf } from "./findings.js";
import { checkBoards, checkHeld, checkReceiptsAndShown, checkView, summary } from "./held.js";
import { same } from "./json.js";
import { checkActor, checkEnded, checkManifest, checkSeals, readEntry, readExport, restoresBefore } from "./record.js";
import { decide } from "./rules/commands.js";
import { Referee } from "./rules/referee.js";
import { Seeds } from "./seeds.js";
import { checkSignatures, signedManifest, signedReceipt } from "./signatures.js";
import { about, insist, Wrong } from "./wrong.js";

/** @import { Entry, Export, Finding, Held, Report, ShownEntry } from "./types.js" */

/** @type {Held} */
const NOTHING_HELD = { receipts: [], sent: [], shown: [], boards: [] };
const ENTRIES_BETWEEN_BREATHS = 500;

/** @type {(wrong: Wrong) => Report} */
export const wrongReport = ({ message, version }) => ({
  verdict: "wrong",
  problem: version ? `Entry ${version} is wrong. ${message}` : message,
  version,
  findings: [],
});

/** @type {(check: () => Promise<Report>) => Promise<Report>} */
const reporting = (check) =>
  check().catch((error) => (error instanceof Wrong ? wrongReport(error) : Promise.reject(error)));

/**
 * Isolated, so that a name written from right to left leaves the sentence in order.
 * @type {(record: Export, setup: Record<string, any>) => (seat: number) => string}
 */
const naming =
  ({ names }, { berth }) =>
  (seat) =>
    `\u2068${names[berth?.entrants[seat] ?? `seat_${seat}`] ?? `Player ${seat + 1}`}\u2069`;

/**
 * Checks each entry in turn, so that the first fault is the one that is named.
 * @param {Export} record
 * @param {string} match
 */
async function replay(record, match) {
  const first = about(1, () => readEntry(record.entries[0], undefined));
  const { setup } = first.command;
  const isThisMatch = setup.match === match && same(first.events[0], { type: "match_created", game: setup.game });
  insist(isThisMatch, "It creates another match than this one.", 1);
  insist(!setup.joint_dice || first.checks >= 2, "It has joint dice, which the release that it claims did not.", 1);
  const name = naming(record, setup);
  const seeds = new Seeds(setup, name);
  const isKnown = setup.game === "pebble_poking";
  insist(!isKnown || setup.rules_version === 1, "It names rules that Pebble Poking never had.", 1);
  const referee = isKnown ? about(1, () => new Referee(first, seeds)) : null;
  /** @type {Entry[]} */
  const entries = [];
  for (const [index, stored] of record.entries.entries()) {
    about(index + 1, () => {
      const entry = index ? readEntry(stored, entries[index - 1]) : first;
      checkActor(entry, setup);
      if (referee) referee.check(entry, decide);
      else for (const event of entry.events) seeds.follow(event, entry);
      insist(seeds.counts.secrets > 0, "It commits to no secret.");
      entries.push(entry);
    });
    // A match can have thousands of entries, and the page must go on answering.
    if (entries.length % ENTRIES_BETWEEN_BREATHS === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { entries, seeds, referee, name };
}

/**
 * A conflict with what this browser holds has one innocent cause, which the operator may claim.
 * @template T
 * @param {Export} record
 * @param {() => T} check
 */
function mindingRestores(record, check) {
  try {
    return check();
  } catch (error) {
    const restore = error instanceof Wrong && error.version && restoresBefore(record, error.version).pop();
    if (restore)
      error.message += ` The operator says that a backup was restored on ${when(restore)}, which undid it. That is only their word.`;
    throw error;
  }
}

/**
 * @param {string} text The export of an ended match.
 * @param {{match: string, publicKey: string, held?: Held}} expected The match's id, and the server's key.
 */
export const checkExport = (text, { match, publicKey, held = NOTHING_HELD }) =>
  reporting(async () => {
    const record = about(null, () => readExport(text));
    const { entries, seeds, referee, name } = await replay(record, match);
    const own = about(null, () => mindingRestores(record, () => checkHeld(entries, held, name)));
    about(null, () => {
      checkSeals(record, entries);
      const { result } = checkEnded(entries);
      insist(
        record.public_key.toLowerCase() === publicKey,
        "The record is signed with another key than this server's.",
      );
      checkManifest(record, entries);
      if (referee) mindingRestores(record, () => checkBoards(held.boards, referee));
      if (held.view) checkView(held.view, { entries, result, referee });
    });
    const signatures = await checkSignatures(publicKey, [
      signedManifest(record.manifest),
      ...held.receipts.map(signedReceipt),
    ]);
    const findings = [...findingsOf({ entries, seeds, referee, name }), ...own, signatures];
    const doubt = findings.find(({ outcome }) => outcome === "doubt");
    return { verdict: doubt ? "doubtful" : "sound", problem: doubt?.text ?? null, version: null, findings };
  });

/**
 * A match that has not ended has no export, only the log that its pages are shown.
 * @param {ShownEntry[]} log
 * @param {{publicKey: string, held: Held}} expected
 */
export const checkRunning = (log, { publicKey, held }) =>
  reporting(async () => {
    checkReceiptsAndShown(log, held);
    /** @type {Finding[]} */
    const findings = [
      summary(held),
      {
        topic: "The record, the dice and the rules",
        outcome: "unchecked",
        text: "Until the match ends its record is sealed, since it holds the secret behind the dice and cards to come. Check again then.",
      },
    ];
    if (held.receipts.length) findings.push(await checkSignatures(publicKey, held.receipts.map(signedReceipt)));
    return { verdict: "running", problem: null, version: null, findings };
  });
