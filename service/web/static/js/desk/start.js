// The draw, as it is shown before the start.

import { button, dialog, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { drawBracket } from "../tournament/bracket.js";
import { Tournament } from "../tournament/model.js";
import { preview } from "./as_shown.js";

/** @param {import("../tournament/types.js").TournamentFields & Record<string, unknown>} planned */
const factsOf = ({ game, format, settings, options, absent, series, entrants }) => [
  [game, format, settings, options, absent],
  entrants.map(({ id, seed }) => [id, seed]),
  series.map((one) => one.entrants),
];

/** @param {import("./as_shown.js").Desk & {hasUnsavedSetup?: () => boolean}} desk */
export async function startDialog(desk) {
  const [warnings, notes, bracket] = [h(".stack"), h("div"), h("div")];
  /** @type {(again: () => Promise<void>) => Promise<unknown>} */
  let start;

  async function show() {
    const { planned, confirm } = await preview(desk, "/start", undefined, factsOf);
    const tournament = new Tournament(planned, planned.series);
    const absent = planned.absent.map((/** @type {string} */ id) => tournament.nameOf(id));
    const look = { chosen: {}, redraw: () => fill(bracket, drawBracket(tournament, look)) };
    start = confirm;
    look.redraw();
    fill(
      warnings,
      desk.hasUnsavedSetup?.() &&
        h("p.notice.warning", "Setup has changes that are not saved. This draw is without them."),
      absent.length > 0 && h("p.notice.warning", `Not checked in, and so left out: ${listed(absent)}.`),
    ).hidden = !warnings.children.length;
  }

  await show();
  dialog("Start with this draw?", (/** @type {() => void} */ close) => {
    const confirm = async () => {
      await start(show);
      close();
      toast("The tournament has started.");
    };
    return [
      warnings,
      h(".row", button("Start the tournament", confirm, { class: "primary", place: notes }), notes),
      bracket,
    ];
  }).classList.add("roomy");
}
