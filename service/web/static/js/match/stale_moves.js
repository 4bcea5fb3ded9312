// A move that was put together on one view of the table is made only while what it rested on still holds.

import { Refusal } from "../shell/api.js";

/** @import { LiveMatch } from "./live_match.js" */

export const tableChanged = () =>
  new Refusal({
    status: 409,
    code: "stale_view",
    detail: "The table changed while you were choosing, so nothing was played. Look again and choose.",
  });

/**
 * The page may be behind the server, so the move names the version that `stillHolds` was asked about.
 * An entry that changed nothing of concern, such as a rival's secret order, only costs another try.
 * @param {LiveMatch} match
 * @param {object} move
 * @param {(view: object) => boolean} stillHolds
 */
export async function sendUnlessStale(match, move, stillHolds) {
  while (stillHolds(match.view)) {
    const { version } = match.view;
    try {
      return await match.command("moves", move, { version });
    } catch (refusal) {
      if (/** @type {{code?: string}} */ (refusal).code !== "version_mismatch") throw refusal;
      await match.catchUp();
      if (match.view.version === version) break;
    }
  }
  throw tableChanged();
}
