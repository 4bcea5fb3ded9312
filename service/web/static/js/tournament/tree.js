// An elimination as a tree. A tree is a list of rounds, and a round a list of series from the top down.

import { h } from "../shell/dom.js";
import { chunks, grouped } from "./model.js";
import { seriesCard } from "./series.js";
import { hasWindow, windowLines } from "./times.js";

function roundsOf(series, ...brackets) {
  return brackets.flatMap((bracket) => {
    const own = series
      .filter((one) => one.bracket === bracket)
      .sort((a, b) => a.round - b.round || a.position - b.position);
    return grouped(own, (one) => one.round);
  });
}

/** [{title, rounds}]: one tree, or the two of a double elimination. */
export function treesOf(tournament, stage) {
  const series = tournament.contestsOf(stage);
  const upper = roundsOf(series, "winners", "final", "third_place");
  const lower = roundsOf(series, "losers");
  const title = lower.length ? "Winners bracket" : tournament.hasStages ? tournament.stageName(stage) : "Bracket";
  return [
    { title, rounds: upper },
    { title: "Losers bracket", rounds: lower },
  ].filter((tree) => tree.rounds.length);
}

/** Cuts a tree into whole branches of at most so many rows and columns, each with a title. */
export function branches({ title, rounds }, rows, columns) {
  const parts = [];
  while (rounds.length) {
    const count = Math.ceil(rounds[0].length / rows);
    const band = rounds.slice(0, columns).filter((round) => round.length >= count);
    const slices = band.map((round) => chunks(round, round.length / count));
    for (let index = 0; index < count; index++) {
      const label = band[0][0].title + (count > 1 ? `, part ${index + 1} of ${count}` : " onwards");
      parts.push({ title: label, label, rounds: slices.map((slice) => slice[index]) });
    }
    rounds = rounds.slice(band.length);
  }
  return parts.length === 1 ? [{ ...parts[0], title }] : parts;
}

export function drawTree(tournament, rounds, look) {
  const leadsOn = (index) => rounds[index] && rounds[index + 1] && rounds[index + 1][0].bracket !== "third_place";
  const dated = rounds.some((round) => round.some(hasWindow));
  const column = (round, index) =>
    h(
      ".round",
      {
        class: [
          leadsOn(index - 1) && "fed",
          leadsOn(index) && "feeds",
          leadsOn(index) && rounds[index + 1].length < round.length && "halves",
        ],
      },
      h(
        "h3",
        round[0].title,
        round[0].best_of > 1 && h("span", ` · best of ${round[0].best_of}`),
        dated && (windowLines(tournament.windowOfRound(round[0])) ?? h("span.window")),
      ),
      h(
        ".slots",
        round.map((series) => h(".slot", seriesCard(tournament, series, look))),
      ),
    );
  return h(".tree", rounds.map(column));
}
