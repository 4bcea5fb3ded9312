// Every stage on a page that scrolls: trees, groups or rounds, with a way to pick a part of a large one.

import { select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { grouped, isHeat } from "./model.js";
import { pairings } from "./series.js";
import { qualifiersNote, scoringNote, stageList } from "./stages.js";
import { groupRows, standingsTable } from "./standings.js";
import { windowLines } from "./times.js";
import { branches, drawTree, treesOf } from "./tree.js";

const MOST_CHIPS = 12;
const MOST_ROWS = 64;
const MOST_GROUPS = 16;
// Up to this many series of a table are all shown at once.
const FEW_SERIES = 30;

export const inRounds = (series) => grouped(series, (one) => one.round).sort((a, b) => a[0].round - b[0].round);
export const inGroups = (series) => grouped(series, (one) => one.group).sort((a, b) => a[0].group - b[0].group);

/** "Round 2", with the length of its series. A final table of one round goes by its own name. */
export function roundTitle(tournament, round) {
  const [first] = round;
  if (isHeat(first) && round.length === 1 && tournament.stageOf(first).rounds === 1) return first.title;
  return `Round ${first.round}${first.best_of > 1 ? ` · best of ${first.best_of}` : ""}`;
}

export const drawRound = (tournament, round, look) => [
  windowLines(tournament.windowOfRound(round[0])),
  pairings(tournament, round, look),
];

export function currentRound(rounds) {
  const index = rounds.findIndex((round) => round.some((one) => one.status !== "finished" && !one.overdue));
  return index < 0 ? rounds.length - 1 : index;
}

/** Gives the index of the chosen label, and the control that chooses. */
export function chooser(look, key, name, labels, usual = 0) {
  const index = look.chosen[key] < labels.length ? look.chosen[key] : usual;
  const choose = (choice) => {
    look.chosen[key] = choice;
    look.redraw();
  };
  const chip = (label, at) =>
    h(
      "button.small",
      { type: "button", "aria-pressed": at === index, "data-key": `${key}-${at}`, onclick: () => choose(at) },
      label,
    );
  const control =
    labels.length > MOST_CHIPS
      ? select([...labels.entries()], {
          value: index,
          "aria-label": name,
          "data-key": key,
          onchange: (event) => choose(+event.target.value),
        })
      : labels.map(chip);
  return [
    index,
    labels.length > 1 && h(".row.chooser", { role: "group", "aria-label": name }, h("span.muted.small", name), control),
  ];
}

const holdsFound = (look) => (series) =>
  look.sought ? series.id === look.sought : series.entrants.some((id) => look.found?.has(id));

function treeSection(tournament, tree, look, titled) {
  const tag = tournament.hasStages ? "h3" : "h2";
  const starts = tree.rounds.filter((round, index) => index === 0 || (tree.rounds[0].length > 8 && round.length >= 4));
  const [start, startChooser] = chooser(
    look,
    `${tree.title} from`,
    "From",
    starts.map((round) => round[0].title.replace(/^(Winners|Losers) r/, "R")),
  );
  const parts = branches({ ...tree, rounds: tree.rounds.slice(start) }, MOST_ROWS, Infinity);
  const withFound = Math.max(
    0,
    parts.findIndex((part) => part.rounds.flat().some(holdsFound(look))),
  );
  const [part, partChooser] = chooser(
    look,
    `${tree.title} part`,
    "Part",
    parts.map((one) => one.label),
    withFound,
  );
  const frame = {
    class: parts[part].rounds[0].length > 16 && "tall",
    "data-key": tree.title,
    tabindex: 0,
    role: "region",
    "aria-label": tree.title,
  };
  return h(
    "section.stack",
    (titled || !tournament.hasStages) && h(tag, { class: !titled && "visually-hidden" }, tree.title),
    startChooser,
    partChooser,
    h(".scroll", frame, drawTree(tournament, parts[part].rounds, look)),
  );
}

function tableSection(tournament, stage, series, look) {
  const { group } = series[0];
  const rounds = inRounds(series);
  const isLong = series.flatMap((one) => one.entrants).length > 2 * FEW_SERIES;
  const labels = isLong ? rounds.map((round) => String(round[0].round)) : [];
  const withSought = rounds.findIndex((round) => round.some(({ id }) => id === look.sought));
  const usual = withSought < 0 ? currentRound(rounds) : withSought;
  const [index, roundChooser] = chooser(look, `round of ${stage.number}.${group}`, "Round", labels, usual);
  const shown = labels.length ? [rounds[index]] : stage.round_by_round ? rounds.reverse() : rounds;
  const rows = groupRows(tournament, stage, group);
  return h(
    "section.stack",
    group ? h(tournament.hasStages ? "h3" : "h2", `Group ${group}`) : !tournament.hasStages && h("h2.visually-hidden", "Table"),
    h(
      ".table-stage",
      h(
        ".stack",
        roundChooser,
        shown.map((round) => h("div", h("h3.eyebrow", roundTitle(tournament, round)), drawRound(tournament, round, look))),
      ),
      rows.length > 0 && standingsTable(tournament, rows, look, { stage, group }),
    ),
  );
}

function tablesOf(tournament, stage, look) {
  const groups = inGroups(tournament.contestsOf(stage));
  const rows = tournament.standingsOf(stage);
  if (!groups.length) {
    const table = rows.length > 0 && standingsTable(tournament, rows, look, { stage });
    return [h("p.muted", "Round 1 has not been drawn yet."), table];
  }
  const labels = groups.length > MOST_GROUPS ? groups.map((series) => `Group ${series[0].group}`) : [];
  const withFound = Math.max(
    0,
    groups.findIndex((series) => series.some(holdsFound(look))),
  );
  const [index, groupChooser] = chooser(look, `group of ${stage.number}`, "Group", labels, withFound);
  return [
    groupChooser,
    (labels.length ? [groups[index]] : groups).map((series) => tableSection(tournament, stage, series, look)),
    scoringNote(stage),
  ];
}

function stageSection(tournament, stage, look) {
  const trees = treesOf(tournament, stage);
  return h(
    "section.stack.stage-section",
    { "data-stage": stage.number },
    tournament.hasStages && h("h2", tournament.stageName(stage)),
    qualifiersNote(tournament, stage),
    stage.has_table
      ? tablesOf(tournament, stage, look)
      : trees.map((tree) => treeSection(tournament, tree, look, trees.length > 1)),
  );
}

/** The newest stage comes first, and one that is only laid out ahead comes last. */
export function drawBracket(tournament, look) {
  const begun = tournament.stages.filter(({ status }) => status !== "pending").reverse();
  const ahead = tournament.stages.filter((stage) => !begun.includes(stage) && tournament.contestsOf(stage).length);
  const goTo = ({ number }) => whole.querySelector(`[data-stage="${number}"]`).scrollIntoView();
  const whole = h(
    ".stack.loose",
    stageList(tournament, goTo),
    [...begun, ...ahead].map((stage) => stageSection(tournament, stage, look)),
  );
  return whole;
}
