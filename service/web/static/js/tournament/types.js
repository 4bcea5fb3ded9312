// The shapes that a tournament's pages share. openapi.yaml has every field.

/** @typedef {{id: string, name: string, seed: number | null, status: string, group: number | null, player?: string | null}} Entrant */

/**
 * @typedef {object} Series
 * @property {string} id
 * @property {number} number
 * @property {number} revision
 * @property {number} stage
 * @property {string} title
 * @property {string} bracket
 * @property {number | null} group
 * @property {number} round
 * @property {(string | null)[]} entrants
 * @property {(string | null)[]} placeholders
 * @property {string} status
 * @property {string | null} outcome
 * @property {string | null} winner
 * @property {number[] | null} scores
 * @property {number} best_of
 * @property {string | null} decided_by
 * @property {string[]} matches
 * @property {string | null} station
 * @property {boolean} disputed
 * @property {boolean} held
 * @property {string | null} winner_to
 * @property {string | null} loser_to
 * @property {"full" | "half" | "zero" | null} bye_kind
 * @property {string | null} opens_at
 * @property {string | null} closes_at
 * @property {boolean} overdue
 * @property {Report[]} reports
 * @property {string | null} report_stands_at
 * @property {string[]} disputes The open ones about the tournament's own acts.
 * @property {boolean} final No referee may change it.
 */

/** @typedef {{entrant: string, winner: string | null, scores: number[] | null, at: string}} Report */

/**
 * @typedef {object} HeatFields
 * @property {number} position
 * @property {string[]} entrants In seat order, as are `ranks` and `points`.
 * @property {string[]} absent
 * @property {number[] | null} ranks
 * @property {number[] | null} points
 *
 * @typedef {"id" | "number" | "revision" | "stage" | "round" | "title" | "status" | "decided_by" | "matches"} Played
 * @typedef {"station" | "disputed" | "held" | "opens_at" | "closes_at" | "overdue" | "disputes" | "final"} Called
 * @typedef {HeatFields & Pick<Series, Played | Called>} Heat
 */

/**
 * @typedef {object} StageOptions
 * @property {number | null} [rounds]
 * @property {number | null} [groups]
 * @property {{first_round_at: string, round_seconds: number} | null} [schedule]
 * @property {number | null} [table_size]
 * @property {number[] | null} [points_by_rank]
 * @property {string} [ranked_by]
 * @property {{win: number, draw: number, loss: number, bye?: number | null} | null} [points]
 *
 * @typedef {object} Stage
 * @property {number} number
 * @property {string} name
 * @property {string} format
 * @property {"pending" | "running" | "finished"} status
 * @property {StageOptions} options
 * @property {number | null} advance
 * @property {number} size
 * @property {string[]} entrants
 * @property {string[][]} groups
 * @property {number | null} round
 * @property {number | null} rounds
 * @property {boolean} round_by_round
 * @property {boolean} has_table
 * @property {string[]} tiebreaks
 * @property {string[]} qualifiers
 */

/** @typedef {{entrant: string, name: string, rank: number, goes_on: boolean, stage: number | null, group: number | null}} Standing */

/**
 * @typedef {object} TournamentFields
 * @property {string} id
 * @property {string} name
 * @property {number} version
 * @property {string} status
 * @property {string | null} champion
 * @property {number | null} round
 * @property {number | null} rounds
 * @property {string} game
 * @property {string} format
 * @property {object} settings
 * @property {string} visibility
 * @property {string | null} description
 * @property {string | null} starts_at
 * @property {"challonge" | null} imported_from
 * @property {{check_in: boolean, turn_seconds: number | null, ready_seconds: number | null}} options
 * @property {number} pending Sign-ups that await approval.
 * @property {Entrant[]} entrants
 * @property {{id: string}[]} referees
 * @property {string[]} disputes The open ones about its own acts.
 * @property {Series[]} series
 * @property {Heat[]} heats
 * @property {Stage[]} stages
 * @property {number | null} stage
 * @property {Standing[]} standings
 * @property {{id: string, name: string, series: string | null}[]} stations
 */

/** @typedef {import("./model.js").Tournament & TournamentFields} Tournament */

/**
 * How a page shows its tournament.
 * @typedef {object} Look
 * @property {Set<string | null>} [found] Entrants to mark.
 * @property {string | null} [sought] The series to bring into view.
 * @property {(series: Series) => void} [onSeries] Makes every series with two entrants a button.
 * @property {(heat: Heat) => void} [onHeat] Makes every heat a button.
 * @property {(series: Series) => void} [onMatches] Makes series lead to their matches.
 * @property {(id: string) => object} [toMatch] The attributes of a link to a match.
 * @property {Record<string, number>} [chosen] The parts that the visitor picked.
 * @property {() => void} [redraw]
 */

export {};
