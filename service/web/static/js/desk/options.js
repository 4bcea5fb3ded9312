// A tournament's options. Only those that its format and game use are shown.

import { field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { FORMATS, TIEBREAKS } from "../shell/words.js";
import { numberIn, numberInput, reveal, tick } from "./forms.js";

const LONGEST_CLOCK = 30 * 24 * 3600;
const DEFAULTS = {
  matches_per_series: 1,
  matches_by_round: {},
  reset: true,
  legs: 1,
  pairing: "auto",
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

function longerRounds(given) {
  const rows = new Map();
  const list = h(".stack.tight");

  function add(key, length) {
    const kind = select(ROUND_KINDS, { value: key.replace(/\d+/, "#"), "aria-label": "Round" });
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

  const adder = h("button.small", { type: "button", onclick: () => add("final", 3).focus() }, "Add a round");
  Object.entries(given).forEach(([key, length]) => add(key, length));
  return {
    element: h("fieldset.stack.tight", h("legend", "Rounds of another length"), list, adder),
    read: () => Object.fromEntries([...rows.values()].map((read) => read())),
  };
}

function tiebreakOrder(given) {
  const own = tick(Array.isArray(given));
  const options = [["", "None"], ...Object.entries(TIEBREAKS)];
  const inputs = Object.keys(TIEBREAKS).map((_, index) => select(options, { value: given?.[index] ?? "" }));
  const order = h(
    ".form-grid",
    { hidden: !own.checked },
    inputs.map((input, index) => field(`Tiebreak ${index + 1}`, input)),
  );
  own.addEventListener("change", () => (order.hidden = !own.checked));
  const hint =
    "Otherwise head to head, score difference and scores for. In a Swiss: Buchholz, Buchholz cut 1 and Sonneborn–Berger.";
  return {
    element: h(".stack.whole", field("Choose the tiebreaks", own, hint), order),
    read: () => (own.checked ? inputs.map((input) => input.value).filter(Boolean) : null),
  };
}

/** Gives {element, read, fit}. `fit(format, refereed)` shows the options that apply. */
export function optionsForm(given = {}) {
  const values = { ...DEFAULTS, ...given };
  const parts = {
    matches_per_series: number(
      "Matches in a series",
      values.matches_per_series,
      { max: 99, required: true },
      "Best of this many.",
    ),
    rounds: number("Rounds", values.rounds, { max: 100, placeholder: "By the size of the field" }),
    pairing: oneOf("Pair each round", values.pairing, [
      ["auto", "When the last ends"],
      ["manual", "When I say so"],
    ]),
    groups: number("Groups", values.groups, { max: 4096, placeholder: "About four in each" }),
    advance: number("Go on from each group", values.advance, { max: 64, required: true }),
    playoff: oneOf("Playoff", values.playoff, Object.entries(FORMATS).slice(0, 2)),
    legs: oneOf("Everyone meets", values.legs, [
      [1, "Once"],
      [2, "Twice"],
    ]),
    ...clocks(values),
    third_place: flag("Play for third place", values.third_place),
    reset: flag("Grand final reset", values.reset, "A second final if the losers’ champion wins the first."),
    check_in: flag("Require check-in", values.check_in, "The start drops whoever has not checked in."),
    matches_by_round: longerRounds(values.matches_by_round),
    tiebreaks: tiebreakOrder(values.tiebreaks),
  };

  function fit(format, refereed) {
    const [swiss, groups] = [format === "swiss", format === "groups"];
    const elimination = groups ? parts.playoff.read() : format;
    const applies = {
      rounds: swiss,
      pairing: swiss,
      groups,
      advance: groups,
      playoff: groups,
      legs: groups || format === "round_robin",
      tiebreaks: !format.endsWith("elimination"),
      third_place: elimination === "single_elimination",
      reset: elimination === "double_elimination",
      turn_seconds: refereed,
      ready_seconds: refereed,
    };
    for (const [name, shown] of Object.entries(applies)) reveal(parts[name].element, shown);
  }

  const read = () =>
    Object.fromEntries(
      Object.entries(parts)
        .filter(([, part]) => !part.element.hidden)
        .map(([name, part]) => [name, part.read()]),
    );
  return {
    element: h(
      ".form-grid",
      Object.values(parts).map((part) => part.element),
    ),
    read,
    fit,
  };
}
