// What an audit report says of restores and damage.

import { zoned } from "../audit/words.js";
import { h } from "../shell/dom.js";

/**
 * @typedef {{at: string, backup_at: string, version: number}} Restore
 * @typedef {{stream: string, version: number}} Gap
 */

/** @param {Restore} restore */
const restoreNotice = ({ at, backup_at, version }) =>
  h(
    "p.notice.warning",
    h("strong", `The operator claims a restore on ${zoned(at)}. `),
    `Its backup was made on ${zoned(backup_at)}, and held ${version ? `this record up to entry ${version}` : "nothing of this match"}. `,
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
