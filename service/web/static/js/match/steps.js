// The replay's steps. They carry a whole state each, so they are read only when someone needs them.

import { hasEnded } from "./live_match.js";

export class Steps {
  #match;
  #steps = [];
  #telling = 0;
  #reading = Promise.resolve();

  constructor(match) {
    this.#match = match;
  }

  /** The step, or as much of it as the log has. */
  at(version) {
    return this.#known()[version - 1] ?? this.#match.entries[version - 1];
  }

  /** The version through which the steps have been read. */
  get count() {
    return this.#known().length;
  }

  /** Up to this version, the steps say what the log does not: which moves were blunders. */
  get neededThrough() {
    const { view, entries } = this.#match;
    return hasEnded(view) && view.game === "utensils" ? entries.length : 0;
  }

  /** Resolves once every step through `version` is here. */
  through(version) {
    const read = async () => {
      while (this.count < version) {
        const { api, path, telling } = this.#match;
        const { steps } = await api.get(`${path}/replay?after=${this.count}`);
        if (!steps.length) return;
        if (telling === this.#match.telling) for (const step of steps) this.#steps[step.version - 1] = step;
      }
    };
    this.#reading = this.#reading.then(read, read);
    return this.#reading;
  }

  #known() {
    if (this.#telling !== this.#match.telling) [this.#steps, this.#telling] = [[], this.#match.telling];
    return this.#steps;
  }
}
