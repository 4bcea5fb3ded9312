// A player's receipts, kept in the browser. Their file is the JSON array that `cairn verify --receipts` takes.

import { download } from "../shell/dom.js";
import { load, namesFrom, save } from "../shell/storage.js";

/** Those for one stream, whichever of this browser's players they were given to. */
export const receiptsFor = (stream) =>
  namesFrom("receipts.")
    .filter((name) => name.endsWith(`.${stream}`))
    .flatMap((name) => load(name) ?? []);

export const downloadReceipts = (receipts) =>
  download("cairn-receipts.json", new Blob([JSON.stringify(receipts, null, 1)], { type: "application/json" }));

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
    downloadReceipts(this.all());
  }
}
