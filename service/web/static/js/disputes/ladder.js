// What the ladder of appeal keeps from a referee in one match, so that the ruling form does not offer it.

import { whyRefused } from "../desk/recusal.js";

/** @import { Api } from "../shell/api.js" */
/** @typedef {{version: number, overturned_in: number | null}} Ruling */

// Each costs a dry run. An older one is refused when it is previewed.
const MOST_RULINGS_ASKED = 8;

export class Ladder {
  /** @type {Map<string, string | null>} */
  #refusals = new Map();
  #askedOf = "";

  /**
   * @param {{api: Api, organizes: boolean}} official
   * @param {string} path
   */
  constructor(official, path) {
    this.official = official;
    this.path = path;
  }

  /**
   * Asks the server by dry runs, and again only when a dispute, a ruling or the result has come.
   * @param {{result: {winners: number[]} | null, open_disputes: {id: string, appeal: boolean}[]}} match
   * @param {{disputes: object[], rulings: Ruling[]}} audit
   */
  async check({ result, open_disputes: open }, { disputes, rulings }) {
    const facts = JSON.stringify([disputes.length, rulings.length, result]);
    if (this.official.organizes || facts === this.#askedOf) return;
    const standing = rulings.filter((one) => !one.overturned_in).slice(-MOST_RULINGS_ASKED);
    const trials = [
      ...open.filter(({ appeal }) => appeal).map(({ id }) => ({ key: id, type: "dismiss", dispute: id })),
      ...standing.map(({ version }) => ({ key: String(version), type: "overturn", version })),
      ...(result ? [{ key: "result", type: "set_result", winners: result.winners }] : []),
    ];
    const answers = await Promise.all(
      trials.map(({ key: _, ...ruling }) =>
        whyRefused(this.official.api.post(`${this.path}/rulings?dry_run=true`, { ...ruling, reason: "A trial." })),
      ),
    );
    this.#refusals = new Map(trials.map(({ key }, index) => [key, answers[index]]));
    this.#askedOf = facts;
  }

  /** @param {{id: string}} dispute */
  whyNotClose({ id }) {
    return this.#refusals.get(id);
  }

  /** @param {Ruling} ruling */
  mayOverturn({ version, overturned_in: overturned }) {
    return !overturned && !this.#refusals.get(String(version));
  }

  whyNotChangeResult() {
    return this.#refusals.get("result");
  }
}
