// A confirmation carries what it showed. If that has changed, nothing is done and it is shown afresh.

import { Refusal } from "./api.js";

/** @typedef {{version: number, facts: unknown}} Look What was shown, as JSON, and the stream's version then. */

export const changedMeanwhile = () =>
  new Refusal({
    status: 409,
    code: "stale_view",
    detail: "This changed while you were looking, so nothing was done. Check it and confirm again.",
  });

/**
 * An entry that changed none of the facts only costs another try.
 * @template {Look} L
 * @template T
 * @param {object} confirmation
 * @param {L} confirmation.shown
 * @param {() => Promise<L>} confirmation.look Reads it from the server again.
 * @param {(version: number) => Promise<T>} confirmation.send Makes the command, with `version` as its If-Match.
 * @param {(now: L) => unknown} confirmation.refresh Shows it as it has become.
 * @param {boolean} [confirmation.lookFirst] For facts that can change while the stream's version does not.
 * @returns {Promise<T>}
 */
export async function sendAsShown({ shown, look, send, refresh, lookFirst = false }) {
  try {
    if (!lookFirst) return await send(shown.version);
  } catch (refusal) {
    const { code = "" } = /** @type {{code?: string}} */ (refusal);
    if (!["version_mismatch", "cascade_changed", "cascade_required"].includes(code)) throw refusal;
  }
  const now = await look();
  if ((lookFirst || now.version !== shown.version) && JSON.stringify(now.facts) === JSON.stringify(shown.facts))
    return sendAsShown({ shown: now, look, send, refresh });
  await refresh(now);
  throw changedMeanwhile();
}
