// A move that was put together on one view of the table is made only while what it rested on still holds.

import { Refusal } from "../shell/api.js";
import { sendAsShown } from "../shell/confirming.js";

/** @import { LiveMatch } from "./live_match.js" */

export const tableChanged = () =>
  new Refusal({
    status: 409,
    code: "stale_view",
    detail: "The table changed while you were choosing, so nothing was played. Look again and choose.",
  });

/**
 * The page may be behind the server, so the move names the version that `stillHolds` was asked about.
 * @param {LiveMatch} match
 * @param {object} move
 * @param {(view: object) => boolean} stillHolds
 */
export async function sendUnlessStale(match, move, stillHolds) {
  const lookAt = () => ({ version: match.view.version, facts: stillHolds(match.view) });
  const shown = lookAt();
  if (!shown.facts) throw tableChanged();
  return sendAsShown({
    shown,
    look: () => match.catchUp().then(lookAt),
    send: (version) => match.command("moves", move, { version }),
    refresh: () => Promise.reject(tableChanged()),
  });
}
