// What an audit report says of restores and damage.

import { h } from "../shell/dom.js";
import { spelled, when } from "../shell/words.js";
import { inOrder, isDispute, quoted, who } from "./cases.js";

/**
 * @typedef {{at: string, backup_at: string, version: number}} Restore
 * @typedef {{stream: string, version: number}} Gap
 */

/** @param {Restore} restore */
const restoreNotice = ({ at, backup_at, version }) =>
  h(
    "p.notice.warning",
    h("strong", `The operator claims a restore on ${when(at)}. `),
    `Its backup was made on ${when(backup_at)}, and held ${version ? `this record up to entry ${version}` : "nothing of this match"}. `,
    "Whatever happened between the two was undone, so a receipt from that time may not fit.",
  );

/** @param {Gap} gap */
const gapNotice = ({ stream, version }) =>
  h(
    "p.notice.danger",
    h("strong", "A gap in the record. "),
    `Entry ${version} of `,
    h("a", { href: `/audit/${stream}` }, "one of its matches"),
    " is damaged, so the export leaves that match out.",
  );

/** @param {{restores: Restore[], gaps?: Gap[]}} audit */
export const mishaps = ({ restores, gaps = [] }) => [...gaps.map(gapNotice), ...restores.map(restoreNotice)];

/**
 * Disputes and rulings in their own words alone, for a match whose seats and scores cannot be read.
 * @param {string} title
 * @param {any[]} items
 */
export const salvagedCases = (title, items) =>
  items.length > 0 &&
  h(
    "section.stack",
    h("h2", title),
    inOrder(items, []).map((item) =>
      h(
        "article.card.case",
        h("h3", isDispute(item) ? `${item.player} disputes entry ${item.version}` : `Ruling: ${spelled(item.type)}`),
        h("p.hint", `${isDispute(item) ? "Raised" : `By ${who(item.by)}`}, ${when(item.at)}`),
        quoted(isDispute(item) ? item.claim : item.reason),
        h("p", isDispute(item) ? item.entry.text : item.text),
      ),
    ),
  );
