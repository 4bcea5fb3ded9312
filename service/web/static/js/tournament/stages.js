// A tournament's stages in words: what each is, how it is scored, and who goes on.

import { h } from "../shell/dom.js";
import { counted, figure, listed, statusBadge, TIEBREAKS } from "../shell/words.js";
import { moment } from "./times.js";

/** @import {Stage, Tournament} from "./types.js" */

/** @type {Record<string, string>} */
const TIEBREAK_MEANINGS = {
  head_to_head: "results between those who are level",
  score_difference: "score difference",
  scores_for: "total score",
  wins: "number of wins",
  buchholz: `${TIEBREAKS.buchholz} (opponents’ points)`,
  buchholz_cut_1: `${TIEBREAKS.buchholz_cut_1} (opponents’ points, without the lowest)`,
  median_buchholz: `${TIEBREAKS.median_buchholz} (opponents’ points, without the highest and the lowest)`,
  sonneborn_berger: `${TIEBREAKS.sonneborn_berger} (opponents’ points, weighted by the result against each)`,
};

/**
 * "The best 2 of each group go on", or null in the last stage.
 * @param {Stage} stage
 */
export function advanceWords({ advance, groups, options }) {
  if (!advance) return null;
  const from = (groups.length || options.groups || 1) > 1 ? " of each group" : "";
  return advance === 1 ? `The winner${from} goes on` : `The best ${advance}${from} go on`;
}

/** @param {Stage} stage */
function pointsWords({ format, options: { points, points_by_rank: byRank } }) {
  if (byRank) return `Places score ${listed(byRank.map(figure))} points, from first down. Tied places share theirs.`;
  if (format === "heats")
    return "A place scores a point for each entrant below it, scaled up at a smaller table. Tied places share theirs.";
  const { win = 1, draw = 0.5, loss = 0, bye = null } = points ?? {};
  const others = [`a draw ${figure(draw)}`, `a loss ${figure(loss)}`];
  if (bye !== null && bye !== win) others.push(`a bye ${figure(bye)}`);
  return `${listed([`A win scores ${figure(win)}`, ...others])}.`;
}

/**
 * How a stage's table is reckoned.
 * @param {Stage} stage
 */
export function scoringNote(stage) {
  const first = stage.format === "round_robin" && stage.options.ranked_by;
  const order = first && first !== "points" && ` The table is ranked by ${TIEBREAK_MEANINGS[first]}.`;
  const meanings = stage.tiebreaks.filter((id) => id !== first).map((id) => TIEBREAK_MEANINGS[id]);
  const ties = meanings.length > 0 && ` Ties are broken by ${meanings.join(", then ")}.`;
  return stage.has_table && h("p.table-note.scoring", pointsWords(stage), order, ties);
}

/**
 * Those who have gone on from a stage, in the order of their new seeds.
 * @param {Tournament} tournament
 * @param {Stage} stage
 */
export function qualifiersNote(tournament, { qualifiers, number }) {
  if (!qualifiers.length) return null;
  const names = qualifiers.map((id, index) => [index > 0 && ", ", h("bdi", tournament.nameOf(id))]);
  const next = tournament.stageName(tournament.stages[number]);
  return h("details.qualifiers", { open: qualifiers.length <= 16 }, h("summary", `Went on to ${next}`), h("p", names));
}

/**
 * Every stage in order, if there are several. With `goTo`, one that has begun is a button.
 * @param {Tournament} tournament
 * @param {(stage: Stage) => void} [goTo]
 */
export function stageList(tournament, goTo) {
  /** @param {Stage} stage */
  const item = (stage) => {
    const name = tournament.stageName(stage);
    const begun = stage.status !== "pending";
    const from = !begun && stage.options.schedule && `From ${moment(stage.options.schedule.first_round_at)}`;
    const facts = [begun && counted(stage.size, "entrant"), from, advanceWords(stage)].filter(Boolean).join(" · ");
    const attributes = { type: "button", "data-key": `stage-${stage.number}`, onclick: () => goTo?.(stage) };
    return h(
      "li",
      { "aria-current": tournament.underWay && stage.number === tournament.stage ? "step" : null },
      goTo && begun ? h("button", attributes, name) : h("b", name),
      stage.status === "finished" && [" ", statusBadge(stage.status)],
      h("span.muted", facts),
    );
  };
  return tournament.hasStages && h("ol.stage-list", { "aria-label": "Stages" }, tournament.stages.map(item));
}
