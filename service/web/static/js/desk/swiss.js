// Pairing a Swiss round, and taking one back.

import { dialog, field, refuse, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { isActive } from "../tournament/model.js";
import { pairings } from "../tournament/series.js";
import { confirmDialog, linesIn, opener, previewedForm } from "./forms.js";

const ATTENDANCE = [
  ["", "Plays"],
  ["half_point_byes", "Half-point bye"],
  ["sitting_out", "Sits out"],
];

/** Lines of two seeds make a pair, and a line of one is the bye. */
function pairedByHand(tournament, lines) {
  if (!lines.length) return {};
  const entrantAt = (seed) => {
    const entrant = tournament.entrants.find((one) => one.seed === Number(seed));
    if (!entrant) throw refuse(`Nobody has seed ${seed}.`);
    return entrant.id;
  };
  const rows = lines.map((line) => (line.match(/\d+/g) ?? []).map(entrantAt));
  const wrong = rows.findIndex((row) => row.length < 1 || row.length > 2);
  if (wrong >= 0) throw refuse(`“${lines[wrong]}” must hold two seeds, or one for the bye.`);
  const byes = rows.filter((row) => row.length === 1);
  if (byes.length > 1) throw refuse("Only one entrant can have the bye.");
  return { pairs: rows.filter((row) => row.length === 2), bye: byes[0]?.[0] ?? null };
}

function pairDialog(desk) {
  const { tournament } = desk;
  const players = tournament.entrants.filter(isActive);
  const attendance = players.map(() => select(ATTENDANCE));
  const byHand = h("textarea", { rows: 5, placeholder: "1 4\n2 3\n5" });
  const who = (state) => players.filter((_, index) => attendance[index].value === state).map((one) => one.id);

  dialog(`Pair round ${tournament.round + 1}`, (close) => {
    async function look() {
      const request = {
        half_point_byes: who("half_point_byes"),
        sitting_out: who("sitting_out"),
        ...pairedByHand(tournament, linesIn(byHand)),
      };
      const { round, series } = await desk.dryRun("/rounds", request);
      const confirm = async () => {
        await desk.command("/rounds", request);
        close();
      };
      if (round === null)
        return {
          effect: h("p", "Every round that is left would hold a rematch, so the Swiss ends here."),
          label: "End the Swiss",
          confirm,
        };
      return { effect: pairings(tournament, series, {}), label: `Pair round ${round}`, confirm };
    }
    return previewedForm(
      "Preview the pairings",
      look,
      h(
        "details",
        h("summary", "Excuse entrants from this round"),
        h(
          ".form-grid",
          players.map((one, index) => field(`${one.seed}. ${one.name}`, attendance[index])),
        ),
      ),
      h(
        "details",
        h("summary", "Pair by hand"),
        field("Pairs of seeds", byHand, "Two seeds on each line. A seed alone has the bye."),
      ),
    );
  }).classList.add("roomy");
}

export function swissControls(desk) {
  const { tournament } = desk;
  if (!desk.organizes || tournament.format !== "swiss" || tournament.status !== "running") return null;
  const { round } = tournament;
  const newest = tournament.series.filter((series) => series.round === round);
  if (newest.every((series) => series.status === "finished")) {
    return opener(`Pair round ${round + 1}…`, "pair", () => pairDialog(desk), { class: "primary" });
  }
  const started = newest.some(
    (series) => series.status === "playing" || series.decided_by === "hand" || series.decided_by === "matches",
  );
  const unpair = () =>
    confirmDialog(
      `Unpair round ${round}?`,
      "Its series are withdrawn, and it waits until you pair it again.",
      "Unpair",
      () => desk.command(`/rounds/${round}`, {}, "DELETE"),
    );
  return !started && opener(`Unpair round ${round}…`, "pair", unpair);
}
