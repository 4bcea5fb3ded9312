// The entry in dispute among its neighbours, and the board just before it, just after it and now.

import { drawBoard } from "../games/board.js";
import { act } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { entryLine } from "./cases.js";

const NEIGHBOURS = 3;

function neighbours({ api, path, match }, dispute) {
  const inQuestion = entryLine(match.id, dispute.entry, true);
  const entries = h("ol.plain.entries", inQuestion);
  act(entries, async () => {
    const after = Math.max(0, dispute.version - NEIGHBOURS - 1);
    const limit = dispute.version - after + NEIGHBOURS;
    const log = await api.get(`${path}/replay?every_entry=true&after=${after}&limit=${limit}`);
    // The audit's own copy of the entry may show officials more than the log does.
    fill(
      entries,
      log.steps.map((entry) =>
        entry.version === dispute.version
          ? entryLine(match.id, { ...dispute.entry, note: entry.note }, true)
          : entryLine(match.id, entry),
      ),
    );
  });
  return entries;
}

function boards({ match, audit }, dispute) {
  const moments = [
    [`Before entry ${dispute.version}`, dispute.before],
    ["After it", dispute.after],
    ["Now", audit.now],
  ].filter(([, moment]) => moment);
  const board = h("div");
  const chips = moments.map(([label], index) =>
    h("button.small", { type: "button", onclick: () => show(index) }, label),
  );

  async function show(chosen) {
    chips.forEach((chip, index) => chip.setAttribute("aria-pressed", index === chosen));
    fill(board, await drawBoard({ ...match, ...moments[chosen][1], waiting_on: [], legal_moves: [], pending_draw: null }));
  }
  show(moments.length - 2);
  return [h(".row", { role: "group", "aria-label": "Moment" }, chips), board];
}

export const momentInQuestion = (desk, dispute) => [neighbours(desk, dispute), boards(desk, dispute)];
