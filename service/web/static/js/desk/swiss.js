// Pairing a Swiss round or seating a round of heats, and taking one back.

import { dialog, field, refuse, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { isActive } from "../tournament/model.js";
import { pairings } from "../tournament/series.js";
import { askFirst, preview } from "./as_shown.js";
import { byesOf, byeWords } from "./byes.js";
import { formatOf } from "./formats.js";
import { linesIn, opener, previewedForm } from "./forms.js";

const MOST_NAMED = 8;

const seedOf = (tournament, id) => tournament.seedIn({ stage: tournament.stage }, id);

function seedsIn(tournament, lines) {
  const entrantAt = (seed) => {
    const id = tournament.currentStage.entrants.find((one) => seedOf(tournament, one) === Number(seed));
    if (!id) throw refuse(`Nobody has seed ${seed}.`);
    return id;
  };
  return lines.map((line) => (line.match(/\d+/g) ?? []).map(entrantAt));
}

/** `expected` must each have a place, and `excused` must not. */
function checkPlaces(tournament, placed, expected, excused) {
  const named = (ids) => {
    const names = ids.slice(0, MOST_NAMED).map((id) => `${tournament.nameOf(id)} (seed ${seedOf(tournament, id)})`);
    return listed(ids.length > MOST_NAMED ? [...names, `${ids.length - MOST_NAMED} more`] : names);
  };
  const faults = [
    ["Listed more than once", [...new Set(placed.filter((id, index) => placed.indexOf(id) !== index))]],
    ["Listed, but excused or gone", placed.filter((id) => excused.includes(id) || !isActive(tournament.entrantsById.get(id)))],
    ["Neither listed nor excused", expected.filter((id) => !placed.includes(id))],
  ].filter(([, ids]) => ids.length > 0);
  if (faults.length) throw refuse(faults.map(([fault, ids]) => `${fault}: ${named(ids)}.`).join(" "));
}

/** Lines of two seeds make a pair, and a line of one is the bye. */
function pairedByHand(rows, lines) {
  const wrong = rows.findIndex((row) => row.length < 1 || row.length > 2);
  if (wrong >= 0) throw refuse(`“${lines[wrong]}” must hold two seeds, or one for the bye.`);
  const byes = rows.filter((row) => row.length === 1);
  if (byes.length > 1) throw refuse("Only one entrant can have the bye.");
  return { pairs: rows.filter((row) => row.length === 2), bye: byes[0]?.[0] ?? null };
}

const PAIRS = {
  verb: "Pair",
  undo: "Unpair",
  preview: "Preview the pairings",
  excuses: [
    ["half_point_byes", "Half-point bye"],
    ["sitting_out", "Sits out"],
  ],
  byHand: {
    label: "Pairs of seeds",
    hint: "Two seeds on each line. A seed alone has the bye.",
    example: "1 4\n2 3\n5",
    request: pairedByHand,
  },
  exhausted: "Every round that is left would hold a rematch, so the Swiss ends here.",
  end: "End the Swiss",
  contests: "series",
};
const TABLES = {
  verb: "Seat",
  undo: "Unseat",
  preview: "Preview the tables",
  excuses: [["sitting_out", "Sits out"]],
  byHand: {
    label: "Tables of seeds",
    hint: "One table on each line, in the order of its seats.",
    example: "1 4 5 8\n2 3 6 7",
    request: (tables) => ({ tables }),
  },
  exhausted: "Those who are left cannot fill the game’s tables, so the heats end here.",
  end: "End the heats",
  contests: "heats",
};

const pairsOf = (contests) => contests.map((one) => [one.stage, one.entrants, one.bye_kind]);
const roundOf = (tournament, stage, round) => tournament.contestsOf(stage).filter((one) => one.round === round);

function pairDialog(desk, way) {
  const { tournament } = desk;
  const next = tournament.round + 1;
  const players = tournament.currentStage.entrants.map((id) => tournament.entrantsById.get(id)).filter(isActive);
  const attendance = players.map(({ id }) => {
    const booked = byesOf(tournament, id).find((bye) => bye.round === next);
    return select([["", booked ? `Booked: ${byeWords(booked).toLowerCase()}` : "Plays"], ...way.excuses]);
  });
  const byHand = h("textarea", { rows: 5, placeholder: way.byHand.example });
  const who = (state) => players.filter((_, index) => attendance[index].value === state).map((one) => one.id);

  dialog(`${way.verb} round ${next}`, (close) => {
    async function look() {
      const lines = linesIn(byHand);
      const rows = seedsIn(desk.tournament, lines);
      const request = {
        ...Object.fromEntries(way.excuses.map(([state]) => [state, who(state)])),
        ...(lines.length > 0 && way.byHand.request(rows, lines)),
      };
      if (lines.length > 0) {
        const now = desk.tournament;
        const excused = way.excuses.flatMap(([state]) => who(state));
        const plays = (id) =>
          isActive(now.entrantsById.get(id)) && !excused.includes(id) && !byesOf(now, id).some((bye) => bye.round === next);
        checkPlaces(now, rows.flat(), now.currentStage.entrants.filter(plays), excused);
      }
      const contestsIn = ({ series, heats }) => [...series, ...heats];
      const previewed = await preview(desk, "/rounds", request, (one) => [one.round, pairsOf(contestsIn(one))]);
      const { round } = previewed.planned;
      const confirm = (again) => previewed.confirm(again).then(close);
      if (round === null) return { effect: h("p", way.exhausted), label: way.end, confirm };
      const effect = pairings(desk.tournament, contestsIn(previewed.planned), {});
      return { effect, label: `${way.verb} round ${round}`, confirm };
    }
    return previewedForm(
      way.preview,
      look,
      h(
        "details",
        h("summary", "Excuse entrants from this round"),
        h(
          ".form-grid",
          players.map((one, index) => field(`${seedOf(tournament, one.id)}. ${one.name}`, attendance[index])),
        ),
      ),
      h("details", h("summary", `${way.verb} by hand`), field(way.byHand.label, byHand, way.byHand.hint)),
    );
  }).classList.add("roomy");
}

const hasStarted = (series) => series.status === "playing" || ["hand", "matches", "import"].includes(series.decided_by);

function unpairing(tournament, contests, way) {
  const undone = `${way.undo.toLowerCase()}ed`;
  if (!contests.length) return `It has been ${undone} already.`;
  if (contests.some(hasStarted)) return `It has started, so it cannot be ${undone}.`;
  const pairs = contests.slice(0, MOST_NAMED).map((one) => tournament.sides(one).join(" v "));
  const all = listed(contests.length > MOST_NAMED ? [...pairs, `${contests.length - MOST_NAMED} more`] : pairs);
  return `Its ${way.contests} are withdrawn, and it waits until you ${way.verb.toLowerCase()} it again: ${all}.`;
}

export function roundControls(desk) {
  const { tournament } = desk;
  const stage = tournament.currentStage;
  if (!desk.organizes || !stage.round_by_round || tournament.status !== "running") return null;
  const way = formatOf(stage).atTables ? TABLES : PAIRS;
  const { round } = stage;
  const newest = roundOf(tournament, stage, round);
  if (newest.every((one) => one.status === "finished")) {
    return opener(`${way.verb} round ${round + 1}…`, "pair", () => pairDialog(desk, way), { class: "primary" });
  }
  const unpair = () =>
    askFirst(desk, {
      title: `${way.undo} round ${round}?`,
      label: way.undo,
      words: (now) => unpairing(now, roundOf(now, now.currentStage, round), way),
      facts: (now) => pairsOf(now.contestsOf(now.currentStage).filter((one) => one.round >= round)),
      route: `/rounds/${round}`,
      method: "DELETE",
    });
  return !newest.some(hasStarted) && opener(`${way.undo} round ${round}…`, "pair", unpair);
}
