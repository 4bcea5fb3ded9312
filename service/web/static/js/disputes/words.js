// Entrants' reports and disputes, as people and the API say them.

import { isolated } from "../people/words.js";

/** @import { Report } from "../tournament/types.js" */

/**
 * "Ada won 3–1", with the winner's score first.
 * @param {Pick<Report, "winner" | "scores">} report
 * @param {(string | null)[]} entrants The order of the scores.
 * @param {(id: string) => string} nameOf
 */
export function reportWords({ winner, scores }, entrants, nameOf) {
  const figures = scores && (winner && entrants[1] === winner ? [...scores].reverse() : scores).join("–");
  if (!winner) return figures ? `a draw, ${figures}` : "a draw";
  return `${nameOf(winner)} won${figures ? ` ${figures}` : ""}`;
}

/**
 * "Bo reports: Ada won 3–1."
 * @param {Report} report
 * @param {(string | null)[]} entrants
 * @param {{nameOf: (id: string) => string}} tournament
 */
export function reportSentence(report, entrants, tournament) {
  const nameOf = (/** @type {string} */ id) => isolated(tournament.nameOf(id));
  return `${nameOf(report.entrant)} reports: ${reportWords(report, entrants, nameOf)}.`;
}

/**
 * How a dispute names this act. One entry can close the windows of several of an entrant's series.
 * @param {import("./types.js").Disputable} act
 */
export const subjectOf = ({ type, series, version }) => (type === "missed_window" ? { series } : { version });
