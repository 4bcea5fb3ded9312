// Raising a dispute about an entry, or an appeal if the entry is a ruling.

import { isRuling } from "../match/story.js";
import { dialog, field, form, refuse, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";

const LONGEST_CLAIM = 2000;
const OPTION_LENGTH = 70;

const shortened = (text) => (text.length > OPTION_LENGTH ? `${text.slice(0, OPTION_LENGTH)}…` : text);

export function raiseDispute(match, version = match.entries.length) {
  const entries = [...match.entries].reverse();
  const [quote, meaning] = [h("blockquote"), h("p.hint")];
  const about = select(
    entries.map((entry) => [entry.version, `${entry.version}. ${shortened(entry.text)}`]),
    { value: version, onchange: () => describe() },
  );
  const claim = h("textarea", { rows: 3, required: true, maxlength: LONGEST_CLAIM });
  const rules = Object.entries(match.game.rules).map(([id, { text, ruling }]) => [
    id,
    `${id}: ${shortened((text || ruling).replaceAll("`", ""))}`,
  ]);
  const rule = select([["", "I don't know"], ...rules]);

  function describe() {
    const entry = entries[about.selectedIndex];
    fill(quote, entry.text);
    fill(
      meaning,
      isRuling(entry)
        ? "This is an appeal, so it does not count towards your three disputes."
        : "You may raise three disputes in a match.",
      " Play and the clock stop until an official has ruled.",
    );
  }

  async function send(close) {
    if (!claim.value.trim()) throw refuse("Say what went wrong.");
    await match.command("disputes", { version: Number(about.value), claim: claim.value, rule: rule.value || null });
    close();
    toast("Sent. An official will rule on it.");
  }

  describe();
  dialog(isRuling(match.entries[version - 1]) ? "Appeal" : "Raise a dispute", (close) =>
    form(
      "Send to the officials",
      () => send(close),
      field("About", about),
      quote,
      field("What went wrong?", claim),
      field("Rule", rule),
      meaning,
    ),
  );
}
