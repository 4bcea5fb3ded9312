// The log's entries as people read them.

import { h } from "../shell/dom.js";
import { eventIn } from "./live_match.js";

const TONES = { dispute: "warning", appeal: "warning", ruling: "good", blunder: "danger" };

export const isRuling = (entry) => Boolean(eventIn(entry, "ruling_made", "timed_out"));

/** What marks an entry out: "dispute", "appeal", "ruling", "blunder", or null. */
export function markOf(entry) {
  const dispute = eventIn(entry, "dispute_raised");
  if (dispute) return dispute.appeal ? "appeal" : "dispute";
  return isRuling(entry) ? "ruling" : entry.blunder ? "blunder" : null;
}

/** Whose key or link made an official's entry. A ruling says so itself. */
const author = (entry) =>
  entry.actor_name && !eventIn(entry, "ruling_made") && h("span.muted.small", " By ", h("bdi", entry.actor_name), ".");

/** A step of the replay has a note where its player did not do it themselves, or gave no nonce. */
const note = (entry) => entry.note && h("span.small.stand-in", " ", entry.note);

export const byline = (entry) => [note(entry), author(entry)];

export function sentence(entry) {
  const mark = markOf(entry);
  return [
    mark && [h("span.badge", { class: TONES[mark] }, mark), " "],
    entry.struck ? [h("span.badge", "struck"), " ", h("s.struck", entry.text)] : entry.text,
  ];
}

export const storyLine = (entry) => [h("span.entry-number", entry.version), h("span", sentence(entry), note(entry))];
