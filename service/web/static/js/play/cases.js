// What the tournament has decided about an entrant: disputing it, the ruling, and the appeal.

import { who } from "../disputes/cases.js";
import { reportWords, subjectOf } from "../disputes/words.js";
import { isolated } from "../people/words.js";
import { button, dialog, field, form, refuse, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { when } from "../shell/words.js";

/** @import { Act, Cases, Disputable, Dispute } from "../disputes/types.js" */
/** @import { Reporter } from "./reporting.js" */
/** @import { Tournament } from "../tournament/types.js" */
/** @typedef {{entrant: string, may_dispute: Disputable[]}} Me */

const LONGEST_CLAIM = 2000;
// The rest are a tap away.
const LATEST_ACTS = 2;
const GONE = "Nothing was sent: an official has decided this anew since you looked. Close this to see how.";

/**
 * @param {Reporter} reporter
 * @param {Disputable} act
 * @param {string} title
 */
function disputeDialog({ api, tournament, onDone }, act, title) {
  const path = `/v1/tournaments/${tournament}`;
  const claim = h("textarea", { rows: 3, required: true, maxlength: LONGEST_CLAIM });
  dialog(title, (/** @type {() => void} */ close) => {
    async function submit() {
      if (!claim.value.trim()) throw refuse("Say what went wrong.");
      /** @type {Me} */
      const now = await api.get(`${path}/me`);
      const ofEntry = now.may_dispute.filter(({ version }) => version === act.version);
      if (!ofEntry.some(({ series }) => series === act.series)) throw refuse(GONE);
      const { receipt } = await api.post(`${path}/disputes`, { ...subjectOf(act), claim: claim.value });
      close();
      toast("Sent. An official will rule on it.");
      await onDone(receipt);
    }
    const sheet = form("Send to the officials", submit, h("blockquote", act.text), field("What went wrong?", claim));
    sheet.classList.add("dispute-form");
    return sheet;
  });
}

/**
 * @param {Reporter} reporter
 * @param {Disputable} act
 * @param {boolean} isRuling
 */
function disputeButton(reporter, act, isRuling) {
  const label = isRuling || act.type === "disqualify" ? "Appeal" : "Dispute";
  const attributes = { class: "small", "data-key": `dispute-${act.version}-${act.series}` };
  return button(label, () => disputeDialog(reporter, act, label), attributes);
}

/**
 * @param {Dispute} dispute
 * @param {{me: Me, tournament: Tournament}} entrant
 */
function complaint({ reports, entrants, entrant, player, claim }, { me, tournament }) {
  const nameOf = (/** @type {string} */ id) =>
    id === me.entrant ? "you" : isolated(tournament.entrants.find((one) => one.id === id)?.name ?? "…");
  const speaker = (/** @type {string} */ id) => (id === me.entrant ? "You" : nameOf(id));
  if (reports.length)
    return reports.map((one) => h("p", `${speaker(one.entrant)} reported: ${reportWords(one, entrants, nameOf)}.`));
  const says = `${entrant === me.entrant ? "You" : isolated(player)} said:`;
  return claim === null ? h("p.muted", "The claim was erased.") : h("p", `${says} “`, h("bdi", claim), "”");
}

/** @param {Act} ruling */
const ruled = ({ text, reason, at, by, overturned_in: overturned }) => [
  h("p", h("strong", overturned ? "Ruling, since changed: " : "Ruling: "), text),
  reason && h("blockquote", reason),
  h("p.hint", `By ${isolated(who(by))}, ${when(at)}`),
];

/**
 * @param {Reporter} reporter
 * @param {Dispute} dispute
 * @param {{me: Me, tournament: Tournament, cases: Cases}} entrant
 */
function caseNotice(reporter, dispute, entrant) {
  const ruling = entrant.cases.tournament_rulings.find(({ version }) => version === dispute.closed_in);
  const appeal = entrant.me.may_dispute.find(({ version }) => version === dispute.closed_in);
  const waiting = dispute.holds
    ? "An official has yet to rule."
    : "An official has yet to rule. Play goes on meanwhile.";
  return h(
    ".notice.own-case",
    { class: !ruling && "warning" },
    dispute.contested && !ruling && h("p.eyebrow", dispute.title),
    ruling ? ruled(ruling) : h("p", h("strong", "In dispute. "), waiting),
    appeal && h(".row", disputeButton(reporter, appeal, true)),
    h(".small", !ruling && dispute.act && h("p", dispute.act.text), complaint(dispute, entrant)),
  );
}

/**
 * Open disputes first, then rulings and what may be disputed, the newest first.
 * @param {Reporter} reporter
 * @param {{me: Me, tournament: Tournament, cases: Cases}} entrant
 */
export function ownCases(reporter, entrant) {
  const disputes = entrant.cases.tournament_disputes;
  const acts = entrant.me.may_dispute.filter(
    ({ version }) => !disputes.some((one) => one.closed_in === version || (one.version === version && !one.closed_in)),
  );
  const actNotice = (/** @type {Disputable} */ act) =>
    h(
      ".notice.ruling",
      h("p", act.text, act.reason && [" “", h("bdi", act.reason), "”"]),
      disputeButton(reporter, act, false),
    );
  const notices = [
    ...disputes.map((one) => ({ order: one.closed_in ?? Infinity, element: caseNotice(reporter, one, entrant) })),
    ...acts.map((act) => ({ order: act.version, element: actNotice(act) })),
  ]
    .sort((a, b) => b.order - a.order || 0)
    .map(({ element }) => element);
  const open = disputes.filter((one) => one.status === "open").length;
  return { latest: notices.splice(0, Math.max(open, LATEST_ACTS)), earlier: notices };
}
