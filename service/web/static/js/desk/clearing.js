// Clearing junk sign-ups at once.

import { dialog, field, refuse, select, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted, when } from "../shell/words.js";
import { preview } from "./as_shown.js";
import { previewedForm, tick } from "./forms.js";

/** @import { Desk, SignUp } from "./sign_ups.js" */

const MOST_NAMED = 50;

/**
 * Only those who are ticked are cleared, so someone who signs up while this is open is spared.
 * @param {Desk} desk
 * @param {SignUp[]} signUps In order of arrival.
 */
export function clearDialog(desk, signUps) {
  const mayGo = (/** @type {SignUp} */ one) => desk.tournament.status === "registration" || one.status !== "entered";
  const suspects = signUps.filter((one) => one.newcomer && !one.confirmed && mayGo(one));
  const ticks = suspects.map(() => tick());
  const tickFrom = () => {
    for (const [index, input] of ticks.entries()) input.checked = from.value !== "" && index >= Number(from.value);
  };
  const starts = suspects.map(({ name, at }, index) => [String(index), `${name}, ${when(at)}`]);
  const from = select([["", "Nobody"], ...starts], { oninput: tickFrom });

  dialog("Clear junk sign-ups", (/** @type {() => void} */ close) => {
    async function look() {
      const chosen = suspects.filter((_, index) => ticks[index].checked);
      if (!chosen.length) throw refuse("Tick the sign-ups that are junk.");
      const entrants = chosen.map(({ entrant }) => entrant);
      const { confirm } = await preview(desk, "/sign-ups/clear", { entrants }, ({ cleared }) => cleared);
      const count = counted(chosen.length, "sign-up");
      const named = chosen.slice(0, MOST_NAMED).map(({ name }, index) => [index > 0 && ", ", h("bdi", name)]);
      const effect = [
        h("p", "Their names are erased, their links stop working, and their places go to those who wait."),
        h("p.small", named, chosen.length > MOST_NAMED && ` and ${chosen.length - MOST_NAMED} more`),
      ];
      const clear = async (/** @type {() => Promise<void>} */ again) => {
        await confirm(again);
        close();
        toast(`Cleared ${count}.`);
      };
      return { effect, label: `Clear ${count}`, grave: true, confirm: clear };
    }
    return previewedForm(
      "Preview",
      look,
      field(
        "Tick everyone from",
        from,
        "Only newcomers whom you have not confirmed are listed. Untick any who are real.",
      ),
      h(
        ".stack.tight.tick-list",
        suspects.map(({ name }, index) => field(h("bdi", name), ticks[index])),
      ),
    );
  });
}
