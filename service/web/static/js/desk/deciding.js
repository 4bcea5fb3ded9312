// What the dialogs that decide something share: the dispute that they uphold, and whether the decision is final.

import { reportSentence } from "../disputes/words.js";
import { isolated } from "../people/words.js";
import { field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { tick } from "./forms.js";

/** @import { Desk } from "./as_shown.js" */
/** @import { Dispute } from "../disputes/types.js" */

/**
 * The claim, or the two reports that differ.
 * @param {Desk} desk
 * @param {Dispute} dispute
 */
export function complaintOf({ tournament }, { reports, entrants, claim }) {
  if (reports.length) return reports.map((one) => h("blockquote", reportSentence(one, entrants, tournament)));
  return claim === null ? h("p.muted", "The words were erased.") : h("blockquote", claim);
}

/** @param {Dispute} dispute */
export const headline = ({ contested, appeal, player }) =>
  contested ? "The two reports differ" : `${isolated(player)} ${appeal ? "appeals" : "disputes it"}`;

/**
 * Gives the `head` and `foot` of a form, and `read(action)` for its request. The organizer's decision is final unless
 * they say not. Their ruling on a dispute always is, but leaves it to any official to enter the result of a replay.
 * @param {Desk} desk
 * @param {Dispute | null} [dispute]
 */
export function decision(desk, dispute = null) {
  const isFinal = tick(true);
  const hint = "Untick it to let a referee correct it, or enter the result of a replay.";
  const offersChoice = desk.organizes && !dispute && desk.tournament.referees.length > 0;
  const heading = dispute && h("p", dispute.act && `${dispute.act.text} `, h("b", `${headline(dispute)}:`));
  return {
    head: dispute && h(".stack.tight", heading, complaintOf(desk, dispute)),
    foot: offersChoice && field("No referee may change this", isFinal, hint),
    read: (action = "") => ({
      ...(desk.organizes && { final: dispute ? action !== "reopen" : isFinal.checked }),
      ...(dispute && { dispute: dispute.id }),
    }),
  };
}
