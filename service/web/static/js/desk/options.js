// The options of a whole event, and of a stage. Only those that its format and game use are shown.

import { field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { FORMATS } from "../shell/words.js";
import { scheduleFields } from "./calendar.js";
import { STAGE_FORMATS, usualTableSize } from "./formats.js";
import { numberIn, numberInput, reveal, tick } from "./forms.js";
import { placePointsField, pointsFields, tiebreakOrder } from "./scoring.js";

const LONGEST_CLOCK = 30 * 24 * 3600;
const DEFAULTS = {
  matches_per_series: 1,
  matches_by_round: {},
  reset: true,
  grand_final: true,
  legs: 1,
  ranked_by: "points",
  pairing: "auto",
  seating: "mixed",
  advance: 2,
  playoff: "single_elimination",
};
const ROUND_KINDS = [
  ["final", "Final"],
  ["semifinal", "Semifinals"],
  ["third_place", "Third place"],
  ["#", "Round number…"],
  ["losers:#", "Losers round number…"],
  ["playoff:#", "Playoff round number…"],
];

function number(label, value, attributes, hint) {
  const input = numberInput({ value, min: 1, ...attributes });
  return { element: field(label, input, hint), read: () => numberIn(input) };
}

function flag(label, value, hint) {
  const input = tick(value);
  return { element: field(label, input, hint), read: () => input.checked };
}

function oneOf(label, value, options) {
  const input = select(options, { value });
  return { element: field(label, input), read: () => options[input.selectedIndex][0] };
}

export const clocks = (values = {}) => ({
  turn_seconds: number(
    "Seconds for a turn",
    values.turn_seconds,
    { max: LONGEST_CLOCK, placeholder: "No limit" },
    "Whoever runs out forfeits.",
  ),
  ready_seconds: number("Seconds to get ready", values.ready_seconds, { max: LONGEST_CLOCK, placeholder: "No limit" }),
});

function longerRounds(given, isOffered) {
  const inUse = Object.keys(given).map((key) => key.replace(/\d+/, "#"));
  const kinds = ROUND_KINDS.filter(([kind]) => isOffered(kind) || inUse.includes(kind));
  const rows = new Map();
  const list = h(".stack.tight");

  function add(key, length) {
    const kind = select(kinds, { value: key.replace(/\d+/, "#"), "aria-label": "Round" });
    const round = numberInput({ value: key.match(/\d+/)?.[0] ?? 1, min: 1, max: 999, "aria-label": "Round number" });
    const bestOf = numberInput({ value: length, min: 1, max: 99, required: true, "aria-label": "Best of" });
    const remove = () => {
      rows.delete(row);
      row.remove();
      adder.focus();
    };
    const row = h(
      ".row.inline-fields",
      kind,
      round,
      "best of",
      bestOf,
      h("button.quiet.small", { type: "button", onclick: remove }, "Remove"),
    );
    const showNumber = () => (round.hidden = !kind.value.includes("#"));
    kind.addEventListener("change", showNumber);
    showNumber();
    rows.set(row, () => [kind.value.replace("#", round.value), numberIn(bestOf)]);
    list.append(row);
    return kind;
  }

  const addOne = () => add(kinds[0][0].replace("#", 1), 3).focus();
  const adder = h("button.small", { type: "button", onclick: addOne }, "Add a round");
  Object.entries(given).forEach(([key, length]) => add(key, length));
  return {
    element: h("fieldset.stack.tight", h("legend", "Rounds of another length"), list, adder),
    read: () => Object.fromEntries([...rows.values()].map((read) => read())),
  };
}

function together(parts) {
  const all = Object.entries(parts);
  return {
    element: h(
      ".form-grid",
      all.map(([, part]) => part.element),
    ),
    read: () => Object.fromEntries(all.filter(([, part]) => !part.element.hidden).map(([name, part]) => [name, part.read()])),
  };
}

function reportingFields(given) {
  const hint = "The opponent confirms or contests. Reports that differ come to you as a dispute.";
  const isOn = flag("Players report their results", given.self_report, hint);
  const minutes = number(
    "Minutes to answer a report",
    given.confirm_seconds && given.confirm_seconds / 60,
    { min: 1 / 60, max: LONGEST_CLOCK / 60, step: "any", placeholder: "No limit" },
    "After that, a report that nobody has answered stands.",
  );
  const fit = (isElsewhere = true) => {
    reveal(isOn.element, isElsewhere);
    reveal(minutes.element, isElsewhere && isOn.read());
  };
  isOn.element.addEventListener("change", () => fit());
  const seconds = { ...minutes, read: () => minutes.read() && Math.max(1, Math.round(minutes.read() * 60)) };
  return { parts: { self_report: isOn, confirm_seconds: seconds }, fit };
}

/** Gives {element, read, fit}. `fit(refereed)` shows the clocks for a game that Cairn referees. */
export function eventOptionsForm(given = {}) {
  const timed = clocks(given);
  const checkIn = flag("Require check-in", given.check_in, "The start drops whoever has not checked in.");
  const signUp = oneOf("Sign-up", given.sign_up ?? "closed", [
    ["closed", "Closed: I enter everyone"],
    ["open", "Open: players join"],
    ["approval", "Players ask, I approve"],
  ]);
  const capacity = number("Capacity", given.capacity, { min: 2, placeholder: "No limit" }, "Later sign-ups wait for a place.");
  const reporting = reportingFields(given);
  const fit = (refereed) => {
    for (const part of Object.values(timed)) reveal(part.element, refereed);
    reporting.fit(!refereed);
  };
  return { ...together({ ...timed, check_in: checkIn, sign_up: signUp, capacity, ...reporting.parts }), fit };
}

/** Groups and a playoff are two stages that share one set of options. */
const GROUPS = {
  ...STAGE_FORMATS.round_robin,
  options: [...STAGE_FORMATS.round_robin.options, "groups", "advance", "playoff", "third_place", "reset"],
};

/** Gives {element, read}. A round robin that `isListed` among other stages can be played in groups. */
export function optionsForm(name, given, { seats, isListed = false }) {
  const values = { ...DEFAULTS, ...given };
  const format = STAGE_FORMATS[name] ?? GROUPS;
  const isRoundKind = (kind) =>
    format === GROUPS ||
    kind === "#" ||
    (!format.usualTiebreaks && kind !== "playoff:#" && kind !== (name === "single_elimination" ? "losers:#" : "third_place"));
  const all = {
    matches_per_series: number(
      "Matches in a series",
      values.matches_per_series,
      { max: 99, required: true },
      "Best of this many.",
    ),
    table_size: number(
      "Seats at a table",
      values.table_size,
      { min: seats.min_seats, max: seats.max_seats, placeholder: usualTableSize(seats) },
      "Tables differ by one seat at most.",
    ),
    rounds: number("Rounds", values.rounds, {
      max: 100,
      placeholder: format.atTables ? "3, or 1 at a single table" : "By the size of the field",
    }),
    seating: oneOf("Who sits together", values.seating, [
      ["mixed", "New opponents"],
      ["by_score", "Similar scores"],
    ]),
    pairing: oneOf(format.atTables ? "Seat each round" : "Pair each round", values.pairing, [
      ["auto", "When the last ends"],
      ["manual", "When I say so"],
    ]),
    groups: number("Groups", values.groups, { max: 4096, placeholder: isListed ? "One" : "About four in each" }),
    advance: number("Go on from each group", values.advance, { max: 64, required: true }),
    playoff: oneOf("Playoff", values.playoff, Object.entries(FORMATS).slice(0, 2)),
    legs: oneOf("Everyone meets", values.legs, [
      [1, "Once"],
      [2, "Twice"],
      [3, "Three times"],
    ]),
    ranked_by: oneOf("Rank by", values.ranked_by, [
      ["points", "Points"],
      ["score_difference", "Score difference"],
      ["scores_for", "Scores for"],
    ]),
    points_by_rank: placePointsField(values.points_by_rank),
    third_place: flag("Play for third place", values.third_place),
    grand_final: flag("The two champions meet", values.grand_final, "Otherwise the winners’ champion is first."),
    reset: flag("Grand final reset", values.reset, "A second final if the losers’ champion wins the first."),
    matches_by_round: longerRounds(values.matches_by_round, isRoundKind),
    points: pointsFields(values.points),
    tiebreaks: tiebreakOrder(values.tiebreaks, format),
    schedule: scheduleFields(values.schedule),
  };
  const applies = ([option]) =>
    format.options.includes(option) || (option === "groups" && isListed && name === "round_robin");

  function fitPlayoff() {
    reveal(all.third_place.element, all.playoff.read() === "single_elimination");
    reveal(all.reset.element, all.playoff.read() === "double_elimination");
  }
  all.playoff.element.addEventListener("change", fitPlayoff);
  if (format === GROUPS) fitPlayoff();
  return together(Object.fromEntries(Object.entries(all).filter(applies)));
}
