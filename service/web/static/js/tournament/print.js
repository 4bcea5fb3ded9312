// The tournament on paper: a large tree is cut into branches that each fit a page.

import { fill, h } from "../shell/dom.js";
import { when } from "../shell/words.js";
import { inGroups, inRounds, tableSeries } from "./bracket.js";
import { pairings } from "./series.js";
import { champion, entrantList, groupRows, standingsTable } from "./standings.js";
import { branches, drawTree, treesOf } from "./tree.js";

const ROWS = 16;
const COLUMNS = 5;

function tableSheets(tournament, series) {
  const { group } = series[0];
  return [
    group &&
      h(
        "section.stack.sheet",
        h("h2", `Group ${group}`),
        standingsTable(tournament, groupRows(tournament, group), {}, true),
      ),
    inRounds(series).map((round) => h("section.sheet", h("h3", round[0].title), pairings(tournament, round, {}))),
  ];
}

export const printView =
  (main, { gameName }) =>
  (tournament) =>
    fill(
      main,
      h(
        ".stack.loose",
        h(
          "header.row.spread",
          h("div", h("h1", tournament.name), h("p.muted", `${tournament.summary(gameName)} · ${when(Date.now())}`)),
          h(
            ".row.no-print",
            h("a.button", { href: `/t/${tournament.id}`, "data-key": "back" }, "Back"),
            h("button.primary", { type: "button", "data-key": "print", onclick: () => print() }, "Print"),
          ),
        ),
        champion(tournament),
        inGroups(tableSeries(tournament)).map((series) => tableSheets(tournament, series)),
        treesOf(tournament)
          .flatMap((tree) => branches(tree, ROWS, COLUMNS))
          .map((part) =>
            h(
              "section.stack.sheet",
              h("h2", part.title),
              h(".scroll", { tabindex: 0 }, drawTree(tournament, part.rounds, {})),
            ),
          ),
        tournament.series.length
          ? h("section.stack", h("h2", "Standings"), standingsTable(tournament, tournament.standings, {}))
          : h("section", h("h2", "Entrants"), entrantList(tournament.entrants, {})),
      ),
    );
