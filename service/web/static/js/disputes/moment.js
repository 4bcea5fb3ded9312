// The entry in dispute among its neighbours, and the table just before and after it.

import { act } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { beforeAndAfter, entryLine } from "./cases.js";

const NEIGHBOURS = 3;

export function momentInQuestion({ api, path, match }, dispute) {
  const entries = h("ol.plain.entries", entryLine(match.id, dispute.entry, true));
  act(entries, async () => {
    const after = Math.max(0, dispute.version - NEIGHBOURS - 1);
    const log = await api.get(`${path}/log?after=${after}&limit=${dispute.version - after + NEIGHBOURS}`);
    // The audit's own copy of the entry may show officials more than the log does.
    fill(entries, log.entries.map((entry) => (entry.version === dispute.version ? entryLine(match.id, dispute.entry, true) : entryLine(match.id, entry))));
  });
  return [entries, beforeAndAfter(dispute.before, dispute.after, match.seats)];
}
