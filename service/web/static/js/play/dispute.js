// Raising a dispute about an entry, or an appeal if the entry is a ruling.

import { onlyWaits } from "../match/live_match.js";
import { isRuling, sentence } from "../match/story.js";
import { sendAsShown } from "../shell/confirming.js";
import { dialog, field, form, refuse, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";

const LONGEST_CLAIM = 2000;
const OPTION_LENGTH = 70;

const shortened = (text) => (text.length > OPTION_LENGTH ? `${text.slice(0, OPTION_LENGTH)}…` : text);

/** Why a dispute of this entry would be refused, if it would. */
function bar({ view }, entry) {
  if (!isRuling(entry)) {
    if (view.may_dispute) return null;
    const waits = view.open_disputes.some(({ seat, appeal }) => seat === view.you && !appeal);
    return waits ? "You have a dispute open already." : "You have raised all three of your disputes in this match.";
  }
  if (view.may_appeal.includes(entry.version)) return null;
  if (entry.struck) return "That ruling has been undone already.";
  const waits = view.open_disputes.some(({ seat, version }) => seat === view.you && version === entry.version);
  return waits ? "Your appeal against that ruling is open already." : "The organizer decided this on appeal, which is final.";
}

export function raiseDispute(match, version = null) {
  const [quote, meaning] = [h("blockquote"), h("p.hint")];
  const about = h("select", { onchange: () => describe() });
  const chosen = () => match.entries[about.value - 1];
  let shown;
  const claim = h("textarea", { rows: 3, required: true, maxlength: LONGEST_CLAIM });
  const rules = Object.entries(match.game.rules).map(([id, { text, ruling }]) => [
    id,
    `${id}: ${shortened(plainWords(text || ruling))}`,
  ]);
  const rule = select([["", "I don't know"], ...rules]);

  function listEntries(selected) {
    const option = (entry) =>
      h("option", { value: entry.version }, `${entry.version}. ${entry.struck ? "(struck) " : ""}${shortened(entry.text)}`);
    // A roll of joint dice is listed once, by its outcome, unless it is still pending.
    const pending = match.view.pending_draw?.version ?? match.entries.length;
    const listed = match.entries.filter((entry) => !onlyWaits(entry) || entry.version >= pending || entry.version === selected);
    fill(about, listed.map(option).reverse()).value = selected;
    describe();
  }

  // Moves that follow change nothing about a dispute, but a ruling may have dealt with it.
  const lookAt = (entry) => ({
    version: Math.min(match.view.version, match.entries.length),
    facts: [bar(match, entry), match.entries.findLast(isRuling)?.version],
  });

  function describe() {
    const entry = chosen();
    const count = isRuling(entry)
      ? "This is an appeal, so it does not count towards your three disputes."
      : "You may raise three disputes in a match.";
    const ruling = shown && match.entries.slice(shown.version).findLast(isRuling);
    shown = lookAt(entry);
    fill(quote, sentence(entry), ruling && h("p", h("b", "Since then: "), ruling.text));
    fill(meaning, bar(match, entry) ?? `${count} Play and the clock stop until an official has ruled.`);
    sheet.querySelector("[type=submit]").disabled = Boolean(bar(match, entry));
  }

  async function submit() {
    if (!claim.value.trim()) throw refuse("Say what went wrong.");
    const dispute = { version: chosen().version, claim: claim.value, rule: rule.value || null };
    await sendAsShown({
      shown,
      look: () => match.catchUpWithLog().then(() => lookAt(chosen())),
      send: (version) => match.command("disputes", dispute, { version }),
      refresh: () => listEntries(dispute.version),
    });
    sheet.closest("dialog")?.close();
    toast("Sent. An official will rule on it.");
  }

  const fields = [field("About", about), quote, field("What went wrong?", claim), field("Rule", rule), meaning];
  const sheet = form("Send to the officials", submit, fields);
  sheet.classList.add("dispute-form");
  listEntries(version ?? (match.entries.findLast((entry) => !bar(match, entry)) ?? match.entries.at(-1)).version);
  dialog(isRuling(chosen()) ? "Appeal" : "Raise a dispute", () => sheet);
}
