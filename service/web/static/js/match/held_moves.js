// With joint dice one die is pending at a time. A tap that comes meanwhile is held, and played when that die is in.

import { Refusal } from "../shell/api.js";

/** @import { LiveMatch } from "./live_match.js" */

const overtaken = () =>
  new Refusal({
    status: 409,
    code: "stale_view",
    detail: "The match changed while your move waited for the other die, so it was not played.",
  });

/**
 * Gives `send`, and `update` to call when the match has changed.
 * @param {LiveMatch} match
 * @param {() => void} onHold
 */
export function heldMoves(match, onHold) {
  /** @type {(() => void) | null} */
  let release = null;
  const isPending = () => Boolean(match.view.pending_draw) && match.view.status === "playing";

  /** @type {(move: Record<string, unknown>) => boolean} */
  const isLegal = (move) =>
    match.view.legal_moves.some((/** @type {any} */ legal) =>
      ["type", "seat", "step"].every((field) => legal[field] === move[field]),
    );

  /**
   * @param {Record<string, unknown>} move
   * @param {() => Promise<unknown>} make
   * @returns {Promise<unknown>}
   */
  async function send(move, make) {
    if (isPending()) {
      await new Promise((resolve) => {
        release = () => resolve(null);
        onHold();
      });
      if (!isLegal(move)) throw overtaken();
    }
    const { version, joint_dice: isJoint } = match.view;
    try {
      return await make();
    } catch (refusal) {
      if (!isJoint || match.game.hides || /** @type {any} */ (refusal).code !== "wrong_state") throw refusal;
      // Both tapped at once, and this page had not heard of the other's die.
      await match.catchUp();
      const mayFollow = isPending() ? match.view.pending_draw.seat !== move.seat : isLegal(move);
      if (match.view.version === version || !mayFollow) throw refusal;
      return send(move, make);
    }
  }

  function update() {
    if (isPending()) return;
    release?.();
    release = null;
  }
  return { send, update, isHolding: () => release !== null };
}
