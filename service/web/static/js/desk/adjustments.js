// What the organizer can still change once the tournament has started.

import { field, refuse } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { moment, zoneNote } from "../tournament/times.js";
import { askFirst } from "./as_shown.js";
import { timeField } from "./calendar.js";
import { numberIn, numberInput, opener } from "./forms.js";
import { clocks } from "./options.js";

/** @import {Desk} from "./as_shown.js" */
/** @import {Tournament} from "../tournament/types.js" */
/** @typedef {Record<string, {element: Node, read: () => unknown}>} Parts */

/**
 * Gives a function that reads only what was edited, so that the rest stays as another desk may have set it.
 * @param {Parts} parts
 */
function editsOf(parts) {
  const read = () => Object.entries(parts).map(([name, part]) => [name, part.read()]);
  const first = Object.fromEntries(read());
  return () => {
    const edits = read().filter(([name, value]) => value !== first[/** @type {string} */ (name)]);
    if (!edits.length) throw refuse("Nothing has been changed yet.");
    return Object.fromEntries(edits);
  };
}

/** @param {Parts} parts */
const elementsOf = (parts) => Object.values(parts).map((part) => part.element);

/** @param {{description?: string | null, starts_at?: string | null}} given */
export function announcementFields({ description, starts_at: startsAt }) {
  const text = h("textarea", { rows: 3, maxlength: 2000, value: description });
  return {
    description: {
      element: field("Description (optional)", text, "For those who come to play: where, what to bring, prizes."),
      read: () => text.value.trim() || null,
    },
    starts_at: timeField("Start time (optional)", startsAt, {
      hint: `${zoneNote()} It is only announced: you start the tournament yourself.`,
    }),
  };
}

/** @param {Desk} desk */
function announcementDialog(desk) {
  const parts = announcementFields(desk.tournament);
  askFirst(desk, {
    title: "Description and start time",
    label: "Save",
    words: ({ description, starts_at: startsAt }) =>
      `${startsAt ? `It is announced for ${moment(startsAt)}` : "It has no start time"}, and ${
        description ? `described as “${description}”` : "has no description."
      }`,
    route: "",
    method: "PATCH",
    body: editsOf(parts),
    fields: h(".stack", elementsOf(parts)),
  });
}

/** @param {Tournament} tournament */
function roundsWords(tournament) {
  const stage = tournament.currentStage;
  const name = tournament.stageName(stage);
  if (!stage.round_by_round) return `${name} is running, and its rounds cannot be changed.`;
  const isOver = tournament.contestsOf(stage).every((/** @type {{status: string}} */ one) => one.status === "finished");
  const end = isOver ? "at once" : "when its results are in";
  const shortest = stage.round > 0 ? ` With ${counted(stage.round, "round")} it ends ${end}.` : "";
  return `${name} is at round ${stage.round} of ${stage.rounds}.${shortest}`;
}

/** @param {Desk} desk */
function roundsDialog(desk) {
  const input = numberInput({ value: desk.tournament.rounds, max: 100, required: true });
  askFirst(desk, {
    title: "Fewer or more rounds",
    label: "Set the rounds",
    words(tournament) {
      input.min = tournament.round || 1;
      return roundsWords(tournament);
    },
    route: "",
    method: "PATCH",
    body: () => ({ options: { rounds: numberIn(input) } }),
    fields: field("Rounds in all", input),
  });
}

/** @param {Desk} desk */
function clocksDialog(desk) {
  const parts = clocks(desk.tournament.options);
  const edits = editsOf(parts);
  const limit = (/** @type {number | null} */ seconds) => (seconds ? counted(seconds, "second") : "no limit");
  askFirst(desk, {
    title: "Change the clocks",
    label: "Set the clocks",
    words: ({ options }) =>
      `For a turn: ${limit(options.turn_seconds)}. To get ready: ${limit(options.ready_seconds)}. ` +
      "A change applies to the matches that have not started.",
    route: "",
    method: "PATCH",
    body: () => ({ options: edits() }),
    fields: h(".form-grid", elementsOf(parts)),
  });
}

/** @param {Desk} desk */
export function adjustmentControls(desk) {
  const { underWay, rounds, game, status } = desk.tournament;
  if (!desk.organizes || status === "registration") return null;
  return [
    underWay && Boolean(rounds) && opener("Rounds…", "rounds", () => roundsDialog(desk)),
    underWay && game !== "reported" && opener("Clocks…", "clocks", () => clocksDialog(desk)),
    opener("Description…", "description", () => announcementDialog(desk)),
  ];
}
