// The answer to "Check this match".

import { downloadReceipts, receiptsFor } from "../play/receipts.js";
import { button, dialog } from "../shell/controls.js";
import { download, h } from "../shell/dom.js";
import { checkMatch } from "./check_match.js";

/** @import { Finding } from "./types.js" */

const VERDICTS = {
  sound: { tone: null, title: "This match checks out", more: "Nothing is wrong in what this browser could check." },
  doubtful: {
    tone: "warning",
    title: "Something needs a look",
    more: "The record holds together, but it leaves a question open.",
  },
  wrong: { tone: "danger", title: "Something is wrong", more: null },
  running: {
    tone: null,
    title: "Nothing is wrong so far",
    more: "Most of the check has to wait until the match has ended.",
  },
};
const GROUPS = [
  { outcome: "doubt", title: "To look at", sign: "!" },
  { outcome: "passed", title: "Checked", sign: "✓" },
  { outcome: "unchecked", title: "Not checked", sign: "–" },
];
const WHAT_NOW = "Save these files and show them to the organizer. Anyone can run “cairn verify” on them.";
const OWN_CODE =
  "This check ran in your browser, with code that came from the same server. " +
  "To trust nothing of the server's, run “cairn verify” on these files elsewhere.";

const styled = new Promise((resolve) =>
  document.head.append(
    h("link", { rel: "stylesheet", href: "/static/css/check.css", onload: resolve, onerror: resolve }),
  ),
);

/** @type {(group: (typeof GROUPS)[number], findings: Finding[]) => unknown} */
function section({ outcome, title, sign }, findings) {
  const items = findings
    .filter((finding) => finding.outcome === outcome)
    .map(({ topic, text }) => h("li", h("span.sign", { "aria-hidden": true }, sign), h("b", topic), h("p", text)));
  return items.length > 0 && h("section.findings", { class: outcome }, h("h3.eyebrow", title), h("ul.plain", items));
}

/** @param {any} match A `LiveMatch`. */
export async function showCheck(match) {
  const [{ verdict, problem, findings, file }] = await Promise.all([checkMatch(match), styled]);
  const { tone, title, more } = VERDICTS[verdict];
  const { id } = match.view;
  const receipts = receiptsFor(id);
  const small = { class: "small" };
  const unchecked = findings.filter(({ outcome }) => outcome === "unchecked").map(({ topic }) => topic.toLowerCase());
  const answer = h(
    ".notice.verdict",
    { class: tone, tabindex: -1, "data-verdict": verdict },
    h("h3", title),
    h("p", more ?? problem),
    // On a phone the list of them is below the first screen.
    verdict === "sound" && unchecked.length > 0 && h("p.small", h("b", "Not checked: "), `${unchecked.join("; ")}.`),
  );
  const files = [
    file && button("Save the record", () => download(`${id}.json`, file), small),
    receipts.length > 0 && button("Save your receipts", () => downloadReceipts(receipts), small),
  ].filter(Boolean);
  const sheet = dialog("Check this match", () => [
    answer,
    GROUPS.map((group) => section(group, findings)),
    files.length > 0 && [h("p.small.muted", problem ? WHAT_NOW : OWN_CODE), h(".row", files)],
  ]);
  // A dialog begins at its first button, which here is far below the answer.
  answer.focus();
  sheet.scrollTo(0, 0);
}
