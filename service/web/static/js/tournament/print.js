// The tournament on paper. The page cuts its own sheets, to a size that both A4 and US Letter hold.

import { fill, h } from "../shell/dom.js";
import { when } from "../shell/words.js";
import { inGroups, inRounds, tableSeries } from "./bracket.js";
import { fitType, isTooTall } from "./fitting.js";
import { paged } from "./model.js";
import { pairings } from "./series.js";
import { champion, entrantList, groupRows, standingsTable } from "./standings.js";
import { branches, drawTree, treesOf } from "./tree.js";

const [TREE_ROWS, TREE_COLUMNS, TABLE_ROWS, CARDS, NAMES] = [16, 5, 32, 36, 72];
const [SMALLEST_TYPE, USUAL_TYPE] = [5, 13];

/** [{title, draw}], each small enough for a sheet. */
function partsOf(tournament) {
  const table = (title, rows, inGroup) =>
    paged(title, rows, TABLE_ROWS, (part) => standingsTable(tournament, part, {}, inGroup));
  if (!tournament.series.length) return paged("Entrants", tournament.entrants, NAMES, (part) => entrantList(part, {}));
  const tables = inGroups(tableSeries(tournament)).flatMap((series) => {
    const { group } = series[0];
    return [
      ...(group ? table(`Group ${group}`, groupRows(tournament, group), true) : []),
      ...inRounds(series).flatMap((round) =>
        paged(round[0].title, round, CARDS, (part) => pairings(tournament, part, {})),
      ),
    ];
  });
  const trees = treesOf(tournament)
    .flatMap((tree) => branches(tree, TREE_ROWS, TREE_COLUMNS))
    .map(({ title, rounds }) => ({ title, draw: () => drawTree(tournament, rounds, {}) }));
  return [...tables, ...trees, ...table("Standings", tournament.standings)];
}

/** Fills each sheet with as many parts as it holds. A part that is too tall by itself gets smaller type. */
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
    if (isTooTall(body) && body.children.length > 1) {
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
      h("div", h("h1", tournament.name), h("p.muted", facts)),
      champion(tournament),
    ]);
    scrollTo(0, top);
  };
}
