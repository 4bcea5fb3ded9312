// Fetches what the check needs, for a match that a page is showing.

import { hasEnded, matchPath } from "../match/live_match.js";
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
    if (!hasEnded(await api.get(path)))
      return await checkRunning(await api.all(`${path}/log`, "entries"), { publicKey, held });
    const file = await api.file(`${path}/export`);
    return { ...(await checkExport(await file.text(), { match: view.id, publicKey, held })), file };
  } catch (error) {
    const { code, version } = /** @type {any} */ (error);
    if (!(error instanceof Refusal) || code !== "damaged") throw error;
    return wrongReport(new Wrong("The server says that its own copy is damaged.", version));
  }
}
