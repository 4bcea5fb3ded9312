// A player's receipts, kept in the browser. Their file is the JSON array that `cairn verify --receipts` takes.

import { download } from "../shell/dom.js";
import { load, save } from "../shell/storage.js";

export class Receipts {
  #holder;

  /** `me` is the answer of GET /v1/me. */
  constructor(me) {
    this.#holder = `receipts.${me.tournament ?? me.match}.${me.id}`;
  }

  // Each stream has a list of its own, so that a move rewrites only its match's.
  #streams = () => load(this.#holder) ?? [];
  #of = (stream) => load(`${this.#holder}.${stream}`) ?? [];

  keep(receipt) {
    const { stream, version, hash } = receipt;
    const kept = this.#of(stream);
    // Two hashes for one version would be proof of a rewritten log, so both stay.
    if (kept.some((one) => one.version === version && one.hash === hash)) return;
    save(`${this.#holder}.${stream}`, [...kept, receipt]);
    if (!this.#streams().includes(stream)) save(this.#holder, [...this.#streams(), stream]);
  }

  all() {
    return this.#streams().flatMap(this.#of);
  }

  download() {
    download("cairn-receipts.json", new Blob([JSON.stringify(this.all(), null, 1)], { type: "application/json" }));
  }
}
