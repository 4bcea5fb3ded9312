// The draw, as it is shown before the start.

import { button, dialog, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { drawBracket } from "../tournament/bracket.js";
import { Tournament } from "../tournament/model.js";
import { preview } from "./as_shown.js";
import { setupOf } from "./setup.js";

/** @param {import("../tournament/types.js").TournamentFields} planned */
const factsOf = (planned) => [
  { ...setupOf(planned), visibility: null, description: null, starts_at: null },
  planned.entrants.map(({ id, seed, status }) => [id, seed, status === "absent"]),
  planned.series.map((one) => [one.entrants, one.bye_kind]),
  planned.heats.map((one) => one.entrants),
  planned.pending > 0,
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
    const isLate = tournament.contests.some(({ closes_at: closes }) => closes && Date.parse(closes) < Date.now());
    start = confirm;
    look.redraw();
    fill(
      warnings,
      desk.hasUnsavedSetup?.() &&
        h("p.notice.warning", "Setup has changes that are not saved. This draw is without them."),
      isLate && h("p.notice.warning", "The calendar has windows that have closed already. Their play will be overdue."),
      absent.length > 0 && h("p.notice.warning", `Not checked in, and so left out: ${listed(absent)}.`),
      planned.pending > 0 && h("p.notice.warning", "Some sign-ups await your approval. This draw is without them."),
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
