// Recording a dispute about the tournament's own act, for an entrant who brings it to the desk.

import { reasonInput } from "../desk/forms.js";
import { act, dialog, field, form, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { subjectOf } from "./words.js";

/** @import { Desk } from "../desk/as_shown.js" */
/** @import { Disputable } from "./types.js" */

/** @param {Desk} desk */
export function recordingDialog(desk) {
  const entrants = desk.tournament.entrants.map(({ id, name }) => [id, name]);
  const entrant = select([["", "Choose…"], ...entrants], { required: true });
  const [about, claim] = [select([], { required: true }), reasonInput(true)];
  const none = h(
    "p.hint",
    { hidden: true },
    "Nothing of theirs can be disputed here. A match’s play is disputed in it.",
  );
  /** @type {Disputable[]} */
  let acts = [];

  async function listActs() {
    const id = entrant.value;
    const found = id ? (await desk.api.get(`${desk.tournament.path}/entrants/${id}/disputes`)).may_dispute : [];
    if (id !== entrant.value) return listActs();
    acts = found;
    fill(
      about,
      acts.map(({ text }) => h("option", text)),
    );
    none.hidden = !id || acts.length > 0;
  }
  entrant.addEventListener("change", () => {
    fill(about);
    act(entrant, listActs);
  });

  dialog("Record a dispute", (/** @type {() => void} */ close) => {
    async function record() {
      const subject = subjectOf(acts[about.selectedIndex]);
      await desk.command("/disputes", { ...subject, entrant: entrant.value, claim: claim.value });
      close();
      toast("The dispute is recorded.");
    }
    const fields = [field("For", entrant), field("About", about), none, field("Their claim", claim)];
    return form("Record the dispute", record, fields);
  });
}
