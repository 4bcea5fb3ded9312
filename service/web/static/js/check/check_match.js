// Fetches what the check needs, for a match that a page is showing.

import { matchPath } from "../match/live_match.js";
import { ownRecord } from "../match/own_record.js";
import { receiptsFor } from "../play/receipts.js";
import { Refusal } from "../shell/api.js";
import { checkExport, checkRunning, wrongReport } from "./report.js";
import { Wrong } from "./wrong.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Report, ShownEntry } from "./types.js" */

/**
 * Throws a `Refusal` if the server cannot be asked.
 * @param {{api: Api, view: any, entries: ShownEntry[]}} match A `LiveMatch`.
 * @returns {Promise<Report>}
 */
export async function checkMatch({ api, view, entries }) {
  const path = matchPath(view.id);
  // Taken before the record is fetched, so that all of it must be in the record.
  const held = { ...ownRecord(view.id), receipts: receiptsFor(view.id), view, log: [...entries] };
  const { public_key: publicKey } = await api.get("/v1/signing-key");
  try {
    const text = await api.file(`${path}/export`).then(
      (/** @type {Blob} */ file) => file.text(),
      (/** @type {any} */ refusal) => (refusal.code === "wrong_state" ? null : Promise.reject(refusal)),
    );
    if (text !== null) return await checkExport(text, { match: view.id, publicKey, held });
    return await checkRunning(await api.all(`${path}/log`, "entries"), { publicKey, held });
  } catch (error) {
    const { code, version } = /** @type {any} */ (error);
    if (!(error instanceof Refusal) || code !== "damaged") throw error;
    return wrongReport(new Wrong("The server says that its own copy is damaged.", version));
  }
}
