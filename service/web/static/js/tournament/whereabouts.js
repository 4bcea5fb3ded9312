// Whom an entrant plays next and where, or why there is nobody.

import { isActive, isKnockout, isLive } from "./model.js";

/** @import {Entrant, Series, Tournament} from "./types.js" */

/** @type {Record<string, string>} */
const LEFT = { withdrawn: "has withdrawn", disqualified: "is disqualified", absent: "did not check in" };

/**
 * @param {Tournament} tournament
 * @param {Series} series
 * @param {string} id
 */
function opponentIn(tournament, series, id) {
  const side = 1 - series.entrants.indexOf(id);
  const known = series.entrants[side];
  if (known) return tournament.nameOf(known);
  const [, takes, number] = series.placeholders[side]?.match(/^(Winner|Loser) of (\d+)$/) ?? [];
  const source = tournament.series.find((one) => one.number === Number(number));
  if (!source?.entrants.every(Boolean)) return "an opponent who is not known yet";
  return `the ${takes.toLowerCase()} of ${tournament.sides(source).join(" v ")}`;
}

/**
 * @param {Tournament} tournament
 * @param {Series} series
 * @param {string} id
 * @param {boolean} called
 */
function due(tournament, series, id, called) {
  const opponent = opponentIn(tournament, series, id);
  const where = series.station ? `, at ${series.station}` : "";
  if (tournament.status === "paused") return `plays ${opponent} after the pause${where}.`;
  if (series.held || series.disputed) return `plays ${opponent} once a dispute is decided${where}.`;
  if (called) return `plays ${opponent} now${where}.`;
  const needsStation = isLive(series) && tournament.stations.length > 0;
  return `plays ${opponent} next${where}.${needsStation ? " They have not been called to a station yet." : ""}`;
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @param {Series | undefined} last
 */
function idle(tournament, entrant, last) {
  const row = tournament.standings.find((one) => one.entrant === entrant.id);
  const shared = tournament.standings.some((one) => one !== row && one.rank === row?.rank);
  const rank = `${shared ? "shared " : ""}rank ${row?.rank}`;
  if (tournament.champion === entrant.id) return "is the champion.";
  if (tournament.status === "finished") return `finished with ${rank}.`;
  if (last && isKnockout(last)) {
    return row?.rank === 1 ? "is still in, and waits for other series to end." : `has no more to play: ${rank}.`;
  }
  if (tournament.round && tournament.round < (tournament.rounds ?? 0)) {
    const bye = last?.outcome === "bye" && last.round === tournament.round ? "has a bye, and " : "";
    return `${bye}waits for round ${tournament.round + 1} to be paired.`;
  }
  if (entrant.group) {
    const tablesEnded = tournament.series.every((one) => isKnockout(one) || one.status === "finished");
    return tablesEnded ? `did not go on from group ${entrant.group}.` : "waits for the groups to end.";
  }
  return `has no more to play, and has ${rank} so far.`;
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @param {Series[]} called The series whose time it is.
 * @returns {{words: string, series?: Series}} `words` go on from the entrant's name.
 */
export function whereaboutsOf(tournament, entrant, called) {
  if (!isActive(entrant)) return { words: `${LEFT[entrant.status]}.` };
  if (tournament.status === "cancelled") return { words: "has no more to play: the tournament was cancelled." };
  if (tournament.status === "registration") {
    const mustCheckIn = tournament.options.check_in && entrant.status !== "checked_in";
    return { words: `is entered${mustCheckIn ? ", and has yet to check in" : ""}. The draw is made at the start.` };
  }
  const own = tournament.series.filter((one) => one.entrants.includes(entrant.id));
  const open = own.filter((one) => one.status !== "finished");
  const series = open.find((one) => one.station) ?? open.find((one) => called.includes(one)) ?? open[0];
  if (!series) return { words: idle(tournament, entrant, own.at(-1)) };
  return { words: due(tournament, series, entrant.id, called.includes(series)), series };
}
