// Every match of one series, and how each ended.

import { act, dialog } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";

/** @import {Series, Tournament} from "./types.js" */
/** @typedef {{seats: {name: string}[], scores: number[], result: {winners: number[], reason: string} | null}} Match */

/** @type {Record<string, string>} */
const ENDINGS = { resigned: "by resignation", forfeit: "by forfeit", timeout: "on time", ruling: "by a ruling" };

/** @param {Match} match */
function ending({ seats, scores, result }) {
  if (!result) return "not finished";
  const [winner] = result.winners;
  if (result.reason === "void") return "void";
  if (winner === undefined) return ["forfeit", "timeout"].includes(result.reason) ? "nobody won" : "a draw";
  const [own, other] = [scores[winner], scores[1 - winner]];
  return `${seats[winner].name} won ${ENDINGS[result.reason] ?? (own > other ? `${own}–${other}` : "")}`.trim();
}

/**
 * @param {Tournament} tournament
 * @param {Series} series
 */
function overruling(tournament, { decided_by: by, winner, outcome }) {
  const result = winner ? `${tournament.nameOf(winner)} won` : outcome === "draw" ? "a draw" : "nobody won";
  if (by === "hand") return `An official entered this result: ${result}. It counts, whatever the matches below say.`;
  if (by === "calendar") return `Its window closed with only one entrant ready, so ${result} by forfeit.`;
  return by === "rules" && `An entrant left the tournament, so ${result} by forfeit.`;
}

/**
 * @param {import("../shell/api.js").Api} api
 * @param {Tournament} tournament
 * @param {Series} series
 * @param {(id: string) => object} toMatch
 */
export function matchesDialog(api, tournament, series, toMatch) {
  const note = overruling(tournament, series);
  const endings = series.matches.map(() => h("span.grow"));
  const list = h(
    "ul.plain.lines",
    series.matches.map((id, index) => h("li", h("a", toMatch(id), `Match ${index + 1}`), endings[index])),
  );
  dialog(tournament.describe(series.id), () => [note && h("p.notice", note), list]);
  const tell = async (/** @type {string} */ id, /** @type {number} */ index) =>
    fill(endings[index], ending(await api.get(`/v1/matches/${id}`)));
  act(list, () => Promise.all(series.matches.map(tell)));
}
