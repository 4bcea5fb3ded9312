// Pairing a Swiss round, and taking one back.

import { dialog, field, refuse, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { isActive } from "../tournament/model.js";
import { pairings } from "../tournament/series.js";
import { askFirst, preview } from "./as_shown.js";
import { linesIn, opener, previewedForm } from "./forms.js";

const MOST_NAMED = 8;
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

const pairsOf = (series) => series.map((one) => one.entrants);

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
      const previewed = await preview(desk, "/rounds", request, ({ round, series }) => [round, pairsOf(series)]);
      const { round, series } = previewed.planned;
      const confirm = (again) => previewed.confirm(again).then(close);
      if (round === null)
        return {
          effect: h("p", "Every round that is left would hold a rematch, so the Swiss ends here."),
          label: "End the Swiss",
          confirm,
        };
      return { effect: pairings(desk.tournament, series, {}), label: `Pair round ${round}`, confirm };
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

const hasStarted = (series) => series.status === "playing" || ["hand", "matches"].includes(series.decided_by);

function unpairing(tournament, round) {
  const series = tournament.series.filter((one) => one.round === round);
  if (!series.length) return "It has been unpaired already.";
  if (series.some(hasStarted)) return "It has started, so it cannot be unpaired.";
  const pairs = series.slice(0, MOST_NAMED).map((one) => tournament.sides(one).join(" v "));
  const all = listed(series.length > MOST_NAMED ? [...pairs, `${series.length - MOST_NAMED} more`] : pairs);
  return `Its series are withdrawn, and it waits until you pair it again: ${all}.`;
}

export function swissControls(desk) {
  const { tournament } = desk;
  if (!desk.organizes || tournament.format !== "swiss" || tournament.status !== "running") return null;
  const { round } = tournament;
  const newest = tournament.series.filter((series) => series.round === round);
  if (newest.every((series) => series.status === "finished")) {
    return opener(`Pair round ${round + 1}…`, "pair", () => pairDialog(desk), { class: "primary" });
  }
  const unpair = () =>
    askFirst(desk, {
      title: `Unpair round ${round}?`,
      label: "Unpair",
      words: (now) => unpairing(now, round),
      facts: (now) => pairsOf(now.series.filter((series) => series.round >= round)),
      route: `/rounds/${round}`,
      method: "DELETE",
    });
  return !newest.some(hasStarted) && opener(`Unpair round ${round}…`, "pair", unpair);
}
