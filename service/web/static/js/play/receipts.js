// A player's receipts, kept in the browser. Their file is the JSON array that `cairn verify --receipts` takes.

import { isRecent } from "../match/own_record.js";
import { download } from "../shell/dom.js";
import { load, namesFrom, save } from "../shell/storage.js";

// In characters. Safari gives a site about 2.5 million, which links and notes need too.
const ROOM = 1_000_000;

/** When room is short, an older match keeps only its newest receipt, which vouches for every entry before it. */
function makeRoom() {
  const lists = namesFrom("receipts.").map((name) => [name, load(name) ?? []]);
  if (JSON.stringify(lists).length < ROOM) return;
  for (const [name, list] of lists) {
    const match = list[0]?.stream;
    const versions = new Set(list.map(({ version }) => version));
    const provesRewriting = versions.size < list.length;
    if (!match?.startsWith("m_") || list.length === 1 || isRecent(match) || provesRewriting) continue;
    save(name, [list.reduce((newest, one) => (one.version > newest.version ? one : newest))]);
  }
}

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
    if (!kept.length) makeRoom();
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
