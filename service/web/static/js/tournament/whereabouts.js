// Whom an entrant plays next and where, or why there is nobody.

import { BYES, listed } from "../shell/words.js";
import { isActive, isHeat, isKnockout, isLive, isReported } from "./model.js";
import { awaitsWindow, moment, windowWords } from "./times.js";

/** @import {Entrant, Series, Tournament} from "./types.js" */

/** @type {Record<string, string>} */
const LEFT = { withdrawn: "has withdrawn", disqualified: "is disqualified", absent: "did not check in" };

/**
 * @param {Tournament} tournament
 * @param {Series} series
 * @param {string} id
 */
function opponentIn(tournament, series, id) {
  if (isHeat(series)) return listed(series.entrants.filter((one) => one !== id).map((one) => tournament.nameOf(one)));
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
  const seat = isHeat(series) ? `, in seat ${series.entrants.indexOf(id) + 1}` : "";
  const where = (series.station ? `, at ${series.station}` : "") + seat;
  if (tournament.status === "paused") return `plays ${opponent} after the pause${where}.`;
  if (series.reports?.length > 1) return `and ${opponent} have reported different results. An official will decide.`;
  if (isReported(series) && !series.held) return `has played ${opponent}. The reported result is not confirmed yet.`;
  if (series.held || series.disputed) return `plays ${opponent} once a dispute is decided${where}.`;
  if (series.overdue) return `is overdue against ${opponent}${where}. An official will decide what happens.`;
  if (awaitsWindow(series)) return `plays ${opponent} next, ${windowWords(series)}.`;
  if (called && series.closes_at && series.status === "ready")
    return `plays ${opponent} by ${moment(series.closes_at)}${where}.`;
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
  const stage = tournament.currentStage;
  if (row?.stage && row.stage < stage.number) {
    const from = row.group ? `group ${row.group}` : tournament.stageName(tournament.stages[row.stage - 1]);
    return `did not go on from ${from}: ${rank}.`;
  }
  const hasBye = last?.outcome === "bye" && last.stage === stage.number && last.round === stage.round;
  const bye = hasBye ? `has a ${BYES[last.bye_kind ?? "full"].toLowerCase()}, and ` : "";
  if (stage.round !== null && stage.round < (stage.rounds ?? 0))
    return `${bye}waits for round ${stage.round + 1} to be ${stage.format === "heats" ? "seated" : "paired"}.`;
  if (stage.advance) {
    const ending = stage.groups.length ? "the groups" : "this stage";
    return `${bye}waits for ${ending} to end, ${row?.goes_on ? "in" : "outside"} the places that go on.`;
  }
  return hasBye ? `${bye}has ${rank} so far.` : `has no more to play, and has ${rank} so far.`;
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
  /** @type {Series[]} */
  const own = tournament.contests.filter((one) => one.entrants.includes(entrant.id));
  const open = own.filter((one) => one.status !== "finished");
  const series = open.find((one) => one.station) ?? open.find((one) => called.includes(one) && !one.overdue) ?? open[0];
  if (!series) return { words: idle(tournament, entrant, own.at(-1)) };
  const owed = open.filter((one) => one.overdue && one !== series && one.entrants.every(Boolean));
  const opponents = listed(owed.map((one) => opponentIn(tournament, one, entrant.id)));
  const overdue = owed.length ? ` Overdue: against ${opponents}.` : "";
  return { words: due(tournament, series, entrant.id, called.includes(series)) + overdue, series };
}
