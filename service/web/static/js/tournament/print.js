// The tournament on paper. The page cuts its own sheets, to a size that both A4 and US Letter hold.

import { fill, h } from "../shell/dom.js";
import { when } from "../shell/words.js";
import { drawRound, inGroups, inRounds } from "./bracket.js";
import { fitType, isTooTall } from "./fitting.js";
import { description } from "./heading.js";
import { isHeat, paged } from "./model.js";
import { scoringNote, stageList } from "./stages.js";
import { champion, entrantList, stageTables, standingsTable } from "./standings.js";
import { zoneNote } from "./times.js";
import { branches, drawTree, treesOf } from "./tree.js";

const [TREE_ROWS, TREE_COLUMNS, TABLE_ROWS, CARDS, SEATS_IN_A_COLUMN, NAMES] = [16, 5, 32, 36, 24, 72];
const [SMALLEST_TYPE, USUAL_TYPE] = [5, 13];
// The share of a sheet below which it would look empty.
const SPARSE = 0.2;

const tableParts = (tournament, { title, rows, stage, group }) =>
  paged(title, rows, TABLE_ROWS, (part) => [
    standingsTable(tournament, part, {}, { stage, group }),
    stage && (group ?? 1) === 1 && part.at(-1) === rows.at(-1) && scoringNote(stage),
  ]);

function roundParts(tournament, round) {
  const [first] = round;
  const title = isHeat(first) && round.length > 1 ? `Round ${first.round}` : first.title;
  const cards = isHeat(first) ? 2 * Math.ceil(SEATS_IN_A_COLUMN / first.entrants.length) : CARDS;
  return paged(tournament.inStage(tournament.stageOf(first), title), round, cards, (part) =>
    drawRound(tournament, part, {}),
  );
}

function stageParts(tournament, stage) {
  if (!stage.has_table) {
    return treesOf(tournament, stage)
      .flatMap((tree) => branches(tree, TREE_ROWS, TREE_COLUMNS))
      .map(({ title, rounds }) => ({
        title: tournament.inStage(stage, title),
        draw: () => drawTree(tournament, rounds, {}),
      }));
  }
  const groups = inGroups(tournament.contestsOf(stage));
  return stageTables(tournament, stage).flatMap((table) => {
    const own = groups.find(([first]) => !table.group || first.group === table.group) ?? [];
    const rounds = inRounds(own).flatMap((round) => roundParts(tournament, round));
    return table.group ? [...tableParts(tournament, table), ...rounds] : [...rounds, ...tableParts(tournament, table)];
  });
}

/** [{title, draw}], each small enough for a sheet. */
function partsOf(tournament) {
  const about = [
    tournament.description && { title: "About", draw: () => description(tournament) },
    tournament.hasStages && { title: "Stages", draw: () => stageList(tournament) },
  ].filter(Boolean);
  if (!tournament.stage)
    return [...about, ...paged("Entrants", tournament.entrants, NAMES, (part) => entrantList(part, {}))];
  const title = tournament.hasStages ? "Standings of the whole event" : "Standings";
  const hasMoreToSay = tournament.stage > 1 || !tournament.currentStage.has_table;
  return [
    ...about,
    ...tournament.stages.flatMap((stage) => stageParts(tournament, stage)),
    ...(hasMoreToSay ? tableParts(tournament, { title, rows: tournament.standings }) : []),
  ];
}

/**
 * Fills each sheet with as many parts as it holds.
 * Smaller type fits in a part that is too tall by itself, or whose move would leave a sheet all but empty.
 */
function layOut(pile, parts, heading) {
  const numbers = [];
  let body;
  const addSheet = () => {
    body = h(".sheet-body", { style: { "font-size": `${USUAL_TYPE}px` } });
    numbers.push(h("span.muted"));
    pile.append(h("section.sheet", h("header", heading(), numbers.at(-1)), body));
  };
  fill(pile);
  addSheet();
  for (const part of parts) {
    const element = h("section", h("h2", part.title), part.draw());
    body.append(element);
    const taken = element.getBoundingClientRect().top - body.getBoundingClientRect().top;
    if (isTooTall(body) && taken > SPARSE * body.clientHeight) {
      addSheet();
      body.append(element);
    }
    if (isTooTall(body)) fitType(body, SMALLEST_TYPE, USUAL_TYPE);
  }
  numbers.forEach((number, index) => fill(number, `Sheet ${index + 1} of ${numbers.length}`));
}

export function printView(main, { gameName }) {
  const pile = h(".scroll.sheets", { tabindex: 0, role: "region", "aria-label": "Sheets" });
  const actions = h(
    ".row.no-print.print-actions",
    h("a.button", { href: location.pathname.replace(/\/print\/?$/, "") }, "Back"),
    h("button.primary", { type: "button", onclick: () => print() }, "Print"),
  );
  fill(main, actions, pile);
  return (tournament) => {
    const facts = `${tournament.summary(gameName)} · ${when(Date.now())}`;
    const top = scrollY;
    layOut(pile, partsOf(tournament), () => [
      h("div", h("h1", tournament.name), h("p.muted", facts), tournament.hasTimes && h("p.muted.zone", zoneNote())),
      champion(tournament),
    ]);
    scrollTo(0, top);
  };
}
