// Every dispute that awaits a ruling, across all of an organizer's events, the longest waiting first.

import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { when } from "../shell/words.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Queued } from "./types.js" */

/** @param {Queued} dispute */
const queued = ({ id, tournament, tournament_name: name, match, text, claim, at, holds }) =>
  h(
    "a.card.case.is-open",
    { href: match ? `#match=${match}` : `#t=${tournament}&tab=disputes`, "data-key": id },
    h("span.eyebrow", h("bdi", name ?? "Single match")),
    h("h3", text),
    claim && h("blockquote", claim),
    h("p.hint", when(at), !holds && " · Nothing waits for it"),
  );

/**
 * Hidden while there is none.
 * @param {Api} api
 */
export function disputeQueue(api) {
  const element = h("section.stack", { hidden: true, "aria-label": "Open disputes" });
  const update = refresher(async () => {
    /** @type {Queued[]} */
    const open = await api.all("/v1/disputes", "disputes");
    await handsOff();
    const cards = h(".grid", { style: { "--column": "20rem" } }, open.map(queued));
    fill(element, h("h2", "Open disputes"), cards).hidden = !open.length;
  });
  return { element, update };
}
