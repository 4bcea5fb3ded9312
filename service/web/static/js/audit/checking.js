// Whether the record verifies, and how to check that without this server.

import { button } from "../shell/controls.js";
import { download, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { counted } from "../shell/words.js";

/** @typedef {"match" | "tournament"} Noun */

/** @param {Record<string, unknown>} facts */
export const factList = (facts) =>
  h(
    "dl.facts",
    Object.entries(facts).map(([name, value]) => Boolean(value) && [h("dt", name), h("dd", value)]),
  );

/**
 * @param {import("./types.js").Audit} audit
 * @param {Noun} noun
 * @param {string} [game]
 */
export function verdict({ verified, problem, version, moves_by_officials: moves }, noun, game) {
  if (!verified) {
    return h("p.notice.danger.verdict", h("strong", "The record does not verify"), plainWords(problem ?? ""));
  }
  const isElsewhere = game === "reported";
  return h(
    "p.notice.verdict",
    h("strong", "The record verifies"),
    `The ${noun}’s log has ${counted(version, "entry", "entries")}`,
    noun === "tournament" && !isElsewhere ? ", and each match has a log of its own, numbered from 1. " : ". ",
    isElsewhere
      ? "This server checked every entry again. The games were played elsewhere, so each result is a player’s or an official’s word."
      : "This server played every entry again by the rules, and each hash, roll and result agrees. ",
    moves > 0 && h("b", `Officials, not players, sent ${counted(moves, "move")}: see “Who played” below.`),
  );
}

/**
 * @param {object} record
 * @param {import("./types.js").Api} record.api
 * @param {string} record.path
 * @param {Noun} record.noun
 * @param {boolean} record.hasExport A match has none until it ends.
 * @param {string} [record.commitment]
 */
export async function checkingSection({ api, path, noun, hasExport, commitment }) {
  const [receipt, { public_key: key }] = await Promise.all([api.get(`${path}/receipt`), api.get("/v1/signing-key")]);
  const file = `${noun}.json`;
  const save = async () => download(file, await api.file(`${path}/export`));
  return h(
    "section.stack.tight.checking",
    h("h2", "Check it yourself"),
    h(
      "p",
      hasExport ? "Save" : "Once the match has ended, save",
      ` the signed export from this report’s page as ${file}. This command checks it with no server:`,
    ),
    h("p", h("code.command", `cairn verify ${file} --public-key ${key}`)),
    hasExport && h(".row.no-print", button("Save the signed export", save, { class: "small" })),
    h("p.hint", "The 64 digits are this server’s public key. Compare them with a copy that you have reason to trust."),
    factList({
      [`Hash of ${noun} entry ${receipt.version}`]: h("code", receipt.hash),
      "Its signature": h("code", receipt.signature),
      "Commitment to the dice": commitment && h("code", commitment),
    }),
  );
}
