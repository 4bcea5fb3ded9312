// What the desk needs to know about each format that a stage can have.

/**
 * @typedef {object} StageFormat
 * @property {string[]} options
 * @property {string} [usualTiebreaks] If it ranks by points.
 * @property {("full" | "half" | "zero")[]} [byes] Those that can be booked.
 * @property {string} [lateEntry] What becomes of a late entrant, if it takes any.
 * @property {boolean} [atTables] It is played in heats, not in pairs.
 */

const SERIES = ["matches_per_series", "matches_by_round", "schedule"];
const INTO_A_BYE = "They take the place of a bye, while there is one.";
const FROM_NEXT_ROUND = "They join from the next round.";

/** @type {Record<string, StageFormat>} */
export const STAGE_FORMATS = {
  swiss: {
    options: [...SERIES, "rounds", "pairing", "points", "tiebreaks"],
    usualTiebreaks: "Buchholz, Buchholz cut 1 and Sonneborn–Berger",
    byes: ["half", "full", "zero"],
    lateEntry: FROM_NEXT_ROUND,
  },
  round_robin: {
    options: [...SERIES, "legs", "ranked_by", "points", "tiebreaks"],
    usualTiebreaks: "head to head, score difference and scores for",
  },
  heats: {
    options: ["table_size", "rounds", "seating", "pairing", "points_by_rank", "tiebreaks", "schedule"],
    usualTiebreaks: "wins and head to head",
    byes: ["zero"],
    lateEntry: FROM_NEXT_ROUND,
    atTables: true,
  },
  single_elimination: { options: [...SERIES, "third_place"], lateEntry: INTO_A_BYE },
  double_elimination: { options: [...SERIES, "grand_final", "reset"], lateEntry: INTO_A_BYE },
};

/** @param {{format: string}} stage */
export const formatOf = (stage) => STAGE_FORMATS[stage.format];

/** @typedef {{min_seats: number, max_seats: number}} Seats */

/**
 * Whether a game can be played in a stage.
 * @param {{format: string}} stage
 * @param {Seats} seats
 */
export const suits = (stage, seats) => (formatOf(stage)?.atTables ? seats.max_seats > 2 : seats.min_seats <= 2);

/** @param {Seats} seats */
export const usualTableSize = (seats) => Math.min(Math.max(4, seats.min_seats), seats.max_seats);

/** An elimination has no table to go on from. @param {{format: string}} stage */
export const mustBeLast = (stage) => !formatOf(stage).usualTiebreaks;
