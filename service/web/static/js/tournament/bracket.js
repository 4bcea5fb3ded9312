// Any format's bracket on a page that scrolls: trees, groups or rounds, with a way to pick a part of a large one.

import { select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { grouped, isKnockout, isLive } from "./model.js";
import { pairings } from "./series.js";
import { groupRows, standingsTable } from "./standings.js";
import { branches, drawTree, treesOf } from "./tree.js";

const MOST_CHIPS = 12;
const MOST_ROWS = 64;
const MOST_GROUPS = 16;
// Up to this many series of a table are all shown at once.
const FEW_SERIES = 30;

export const tableSeries = (tournament) => tournament.series.filter((one) => !isKnockout(one));
export const inRounds = (series) => grouped(series, (one) => one.round).sort((a, b) => a[0].round - b[0].round);
export const inGroups = (series) => grouped(series, (one) => one.group).sort((a, b) => a[0].group - b[0].group);

export function currentRound(rounds) {
  const index = rounds.findIndex((round) => round.some(isLive));
  return index < 0 ? rounds.length - 1 : index;
}

/** Gives the index of the chosen label, and the control that chooses. */
function chooser(look, key, name, labels, usual = 0) {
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
    h("h2", { class: !titled && "visually-hidden" }, tree.title),
    startChooser,
    partChooser,
    h(".scroll", frame, drawTree(tournament, parts[part].rounds, look)),
  );
}

function tableSection(tournament, series, look) {
  const { group } = series[0];
  const rounds = inRounds(series);
  const labels = series.length > FEW_SERIES ? rounds.map((round) => String(round[0].round)) : [];
  const withSought = rounds.findIndex((round) => round.some(({ id }) => id === look.sought));
  const usual = withSought < 0 ? currentRound(rounds) : withSought;
  const [index, roundChooser] = chooser(look, `round of ${group}`, "Round", labels, usual);
  const shown = labels.length ? [rounds[index]] : tournament.format === "swiss" ? rounds.reverse() : rounds;
  return h(
    "section.stack",
    h("h2", { class: !group && "visually-hidden" }, group ? `Group ${group}` : "Table"),
    h(
      ".table-stage",
      h(
        ".stack",
        roundChooser,
        shown.map((round) => h("div", h("h3.eyebrow", `Round ${round[0].round}`), pairings(tournament, round, look))),
      ),
      tournament.standings.length > 0 &&
        standingsTable(tournament, group ? groupRows(tournament, group) : tournament.standings, look, Boolean(group)),
    ),
  );
}

export function drawBracket(tournament, look) {
  const trees = treesOf(tournament);
  const groups = inGroups(tableSeries(tournament));
  const labels = groups.length > MOST_GROUPS ? groups.map((series) => `Group ${series[0].group}`) : [];
  const withFound = Math.max(
    0,
    groups.findIndex((series) => series.some(holdsFound(look))),
  );
  const [index, groupChooser] = chooser(look, "group", "Group", labels, withFound);
  const tables = [
    groupChooser,
    (labels.length ? [groups[index]] : groups).map((series) => tableSection(tournament, series, look)),
  ];
  const playoff = trees.map((tree) => treeSection(tournament, tree, look, trees.length + groups.length > 1));
  const playoffIsOn = trees[0]?.rounds[0].some((series) => series.entrants.some(Boolean));
  return h(".stack.loose", playoffIsOn ? [playoff, tables] : [tables, playoff]);
}
