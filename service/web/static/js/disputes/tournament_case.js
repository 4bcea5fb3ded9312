// A dispute about the tournament's own act, at the desk, with the ways to rule on it.

import { precedents } from "../casebook/precedents.js";
import { windowDialog } from "../desk/calendar.js";
import { complaintOf, decision, headline } from "../desk/deciding.js";
import { standingDialog } from "../desk/entrant.js";
import { opener, reasonInput } from "../desk/forms.js";
import { qualifiersDialog } from "../desk/qualifiers.js";
import { eraseButton } from "../desk/records.js";
import { resultDialog } from "../desk/result.js";
import { button, dialog, field, form, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { when } from "../shell/words.js";
import { isActive } from "../tournament/model.js";
import { hasWindow } from "../tournament/times.js";
import { who } from "./cases.js";

/** @import { Desk } from "../desk/as_shown.js" */
/** @import { Act, Dispute } from "./types.js" */

/**
 * A dispute never changes and is closed once, so the server's refusal of a closed one is all the check that it needs.
 * @param {Desk} desk
 * @param {{type: "dismiss" | "hold", dispute: string, title: string, words: unknown}} ruling
 */
function rulingDialog(desk, { type, dispute, title, words }) {
  const reason = reasonInput(true);
  return dialog(title, (/** @type {() => void} */ close) => {
    async function rule() {
      await desk.command("/rulings", { type, dispute, reason: reason.value });
      close();
      toast("The ruling is made.");
    }
    return form(title, rule, words, field("Reason", reason, "The players read this, and the audit keeps it."));
  });
}

/**
 * For a disqualified entrant's dispute, in a match too.
 * @param {Desk} desk
 * @param {{id: string, player: string}} dispute
 */
export function holdButton(desk, { id, player }) {
  const words = h("p", `Whatever the dispute of ${player} could change, and has not started, waits for the ruling.`);
  const title = "Hold what rests on it";
  return opener(`${title}…`, `hold-${id}`, () => rulingDialog(desk, { type: "hold", dispute: id, title, words }));
}

export const NOT_HOLDING = "They are disqualified, so nothing waits for this dispute unless an official says so.";

/** @typedef {{label: string, type: string, open: () => HTMLElement | Promise<HTMLElement>}} Way To rule, by its dialog. */

/**
 * @param {Desk} desk
 * @param {Dispute} dispute
 * @returns {Way[]}
 */
function waysToUphold(desk, dispute) {
  const { tournament } = desk;
  if (dispute.about === "qualifiers") {
    const open = () => qualifiersDialog(desk, Number(dispute.stage), dispute);
    return [{ label: "Name other qualifiers", type: "name_qualifiers", open }];
  }
  if (dispute.about === "entrant") {
    const entrant = tournament.entrantsById.get(dispute.entrant);
    const open = () => standingDialog(desk, entrant, "reinstate", dispute);
    return !entrant || isActive(entrant) ? [] : [{ label: "Reinstate", type: "reinstate", open }];
  }
  const contest = tournament.seriesById.get(dispute.series);
  if (!contest || String(contest.entrants) !== String(dispute.entrants)) return [];
  const isDecided = contest.status === "finished";
  const result = {
    label: isDecided ? "Change the result" : "Decide the result",
    type: dispute.about === "heat" ? "enter_ranks" : "enter_result",
    open: () => resultDialog(desk, contest, dispute),
  };
  const moreTime = { label: "Give more time", type: "move_window", open: () => windowDialog(desk, contest, dispute) };
  return !isDecided && hasWindow(contest) && !dispute.contested ? [result, moreTime] : [result];
}

/**
 * @param {Desk} desk
 * @param {Dispute} dispute
 */
function rulings(desk, dispute) {
  const effect = dispute.contested ? "Both reports are dropped, and they report again." : "What is in dispute stands.";
  const words = [decision(desk, dispute).head, h("p", effect)];
  const dismiss = () =>
    rulingDialog(desk, { type: "dismiss", dispute: dispute.id, title: "Dismiss the dispute", words });

  /** @type {(way: Way, index: number) => HTMLElement} */
  function control({ label, type, open }, index) {
    // They are fetched first, so that the dialog does not move under the pointer.
    async function openWithPrecedents() {
      const earlier = precedents(desk.api);
      await earlier.show({ type, inDispute: { stream: desk.tournament.id, version: dispute.version } });
      (await open()).lastElementChild?.append(earlier.element);
    }
    const look = index === 0 && type !== "dismiss" ? "small primary" : "small";
    return button(`${label}…`, openWithPrecedents, { class: look, "data-key": `${type}-${dispute.id}` });
  }
  const ways = [...waysToUphold(desk, dispute), { label: "Dismiss", type: "dismiss", open: dismiss }];
  return h(".row", ways.map(control), !dispute.holds && holdButton(desk, dispute));
}

/**
 * @param {string} label
 * @param {Act} act
 */
const actLines = (label, act) => [
  h(
    "p",
    h("b", `${label}: `),
    act.text,
    act.self_judged && [" ", h("span.badge.warning", "Reviewed their own decision")],
    act.overturned_in && [" ", h("span.badge", "Since changed")],
  ),
  act.reason && h("blockquote.muted", act.reason),
  ["organizer", "referee"].includes(act.by.role) && h("p.hint", `By ${who(act.by)}, ${when(act.at)}`),
];

/**
 * @param {Desk} desk
 * @param {Dispute} dispute
 * @param {{ruling?: Act, barred?: string | null}} more `barred` says why it is not this official's to decide.
 */
export function tournamentCase(desk, dispute, { ruling, barred }) {
  const isOpen = dispute.status === "open";
  const eraser = (/** @type {number} */ version, /** @type {string} */ what) =>
    eraseButton(desk.api, desk.tournament.path, version, what, desk.refresh);
  const erasers = [
    dispute.claim && eraser(dispute.raised_in, "claim"),
    ruling?.reason && eraser(ruling.version, "reason"),
  ];
  return h(
    "article.card.case",
    { class: isOpen && "is-open" },
    h("span.eyebrow", dispute.title),
    h("h3", headline(dispute)),
    h("p.hint", `Raised ${when(dispute.at)}`),
    complaintOf(desk, dispute),
    dispute.act && actLines("In dispute", dispute.act),
    ruling && actLines("Ruling", ruling),
    isOpen && !dispute.holds && h("p.hint", NOT_HOLDING),
    isOpen && !desk.readsOnly && (barred ? h("p.notice", barred) : rulings(desk, dispute)),
    !isOpen && desk.organizes && erasers.some(Boolean) && h(".row", erasers),
  );
}
